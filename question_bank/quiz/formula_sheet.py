"""The formulas that a quiz's questions call, for printing with the paper."""

from collections import Counter
from collections.abc import Sequence

from grader.expression import Call, Name
from question_bank.authoring.formula_file import FormulaFile
from question_bank.authoring.formulas import FormulaShelf
from question_bank.authoring.lengths import Lengths
from question_bank.authoring.parts import FormulaPart, calculated_in
from question_bank.authoring.steps import Vocabulary
from question_bank.authoring.template import Template
from question_bank.authoring.working import Working
from question_bank.model.ids import short_id, shortest_ids
from question_bank.watcher import Watcher


def formula_sheet(templates: Sequence[Template], watcher: Watcher) -> tuple[tuple[str, str], ...]:
    """Each title with its LaTeX. A formula that a question asks for is left off."""
    lines: dict[str, tuple[str, str]] = {}
    subjects: dict[str, str] = {}
    asked: set[str] = set()
    for template in templates:
        shelf = template.shelf
        for part in calculated_in(template.parts):
            for name in [use.formula.name for use in part.calculation.uses]:
                lines.setdefault(name, _line(shelf.files[name], shelf, part.symbols))
                subjects[name] = shelf.namespace.home(shelf.files[name].place.path).title
                if isinstance(part, FormulaPart):
                    asked.add(name)
    # Another subject's copy of a formula that is asked for would give the answer away too.
    hidden = {lines[name][1] for name in asked}
    left_out = shortest_ids([name for name, (_, latex) in lines.items() if latex in hidden])
    for name in sorted(left_out.values()):
        watcher.note(f"The formula sheet leaves out {name}, because a question asks for it.")
    kept = {name: line for name, line in lines.items() if name not in left_out}
    holders = Counter([title for title, _ in {(t, subjects[n]) for n, (t, _) in kept.items()}])
    return tuple(
        (f"{title} ({subjects[name]})" if holders[title] > 1 else title, latex)
        for name, (title, latex) in kept.items()
    )


def _line(file: FormulaFile, shelf: FormulaShelf, symbols: dict[str, str]) -> tuple[str, str]:
    home = shelf.namespace.home(file.place.path)
    if home != shelf.namespace.subject:
        symbols = shelf.notation.symbols(home, shelf.namespace.subjects)
    call = Call(file.name, tuple(map(Name, file.arguments)))
    words = Vocabulary({}, Lengths(), shelf, symbols | shelf.argument_symbols(file.name))
    title = file.spec.title or short_id(file.name).replace("_", " ")
    return shelf.plain(title, file.place), Working(call, "", words).formula()
