"""The formulas that a quiz's questions call, for printing with the paper."""

from collections.abc import Sequence

from grader.expression import Call, Name
from question_bank.authoring.bank import Bank
from question_bank.authoring.parts import FormulaPart, calculated_in
from question_bank.authoring.template import Template
from question_bank.authoring.working import steps_of
from question_bank.watcher import Watcher


def formula_sheet(
    templates: Sequence[Template], bank: Bank, watcher: Watcher
) -> tuple[tuple[str, str], ...]:
    """Each title with its LaTeX. A formula that a question asks for is left off."""
    lines: dict[str, tuple[str, str]] = {}
    asked: set[str] = set()
    for template in templates:
        shelf = bank.around(template.path).shelf
        for part in calculated_in(template.parts):
            for use in part.calculation.uses:
                file = shelf.files[use.formula.name]
                own = {n: shelf.plain(text, file.place) for n, text in file.spec.symbols.items()}
                call = Call(file.name, tuple(map(Name, file.arguments)))
                step = steps_of(call, {}, shelf, part.symbols | own, "")[-1]
                title = shelf.plain(file.spec.title or file.name.replace("_", " "), file.place)
                lines.setdefault(file.name, (title, step.in_symbols))
                if isinstance(part, FormulaPart):
                    asked.add(file.name)
    for name in sorted(asked):
        watcher.note(f"The formula sheet leaves out {name}, because a question asks for it.")
    return tuple([line for name, line in lines.items() if name not in asked])
