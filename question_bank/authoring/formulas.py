"""Formula files, checked and turned into the grader's formulas."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from grader.expression import Call, Name, parse
from grader.functions import FUNCTIONS
from question_bank.authoring.document import Place, read
from question_bank.authoring.inheritance import ALWAYS, Formula, MistakenMethod
from question_bank.authoring.schema import FormulaSpec
from question_bank.authoring.scope import Scope, faults_at
from question_bank.authoring.text import Context, Text

MAX_CALL_DEPTH = 10


@dataclass(frozen=True, slots=True)
class FormulaFile:
    name: str
    arguments: tuple[str, ...]
    spec: FormulaSpec
    place: Place


def read_formula_file(path: Path) -> FormulaFile:
    spec, place = read(path, FormulaSpec)
    with faults_at(place / "formula", spec.formula):
        heading = parse(spec.formula)
    given = heading.arguments if isinstance(heading, Call) else ()
    arguments = tuple(dict.fromkeys([node.name for node in given if isinstance(node, Name)]))
    if not isinstance(heading, Call) or len(arguments) != len(given):
        raise (place / "formula").error("write a name and its arguments, as in area(w, h).")
    if not heading.function.isidentifier() or heading.function in (*FUNCTIONS, "solve"):
        raise (place / "formula").error(f"'{heading.function}' is built in. Choose another name.")
    return FormulaFile(heading.function, arguments, spec, place)


class FormulaShelf(Mapping[str, Formula]):
    """A bank's formulas by name. Each is checked when it is first needed."""

    def __init__(self, files: dict[str, FormulaFile], notation: Context) -> None:
        self.files = files
        self.notation = notation
        self._ready: dict[str, Formula] = {}
        self._underway: list[str] = []

    def __iter__(self) -> Iterator[str]:
        return iter(self.files)

    def __len__(self) -> int:
        return len(self.files)

    def __getitem__(self, name: str) -> Formula:
        if name not in self._ready:
            file = self.files[name]
            if name in self._underway or len(self._underway) >= MAX_CALL_DEPTH:
                chain = " -> ".join([*self._underway, name])
                raise (file.place / "value").error(
                    f"formulas may not be circular or nest over {MAX_CALL_DEPTH} deep: {chain}."
                )
            self._underway.append(name)
            try:
                self._ready[name] = self._checked(file)
            finally:
                self._underway.pop()
        return self._ready[name]

    def plain(self, text: str, place: Place) -> str:
        """Text that is the same in every draw, such as a title or a symbol, in the notation."""
        return Text(text, place, self.notation).render(self.notation)

    def used(self) -> list[FormulaFile]:
        """The files of the formulas that templates have called so far."""
        return [self.files[name] for name in self._ready]

    def scope(self, name: str) -> Scope:
        """The names that one formula's own expressions and texts may use."""
        return Scope(
            self, set(self.notation), dict.fromkeys(self.files[name].arguments, frozenset())
        )

    def _checked(self, file: FormulaFile) -> Formula:
        scope, mistakes = self.scope(file.name), {}
        for name, mistake in file.spec.mistakes.items():
            place = file.place / "mistakes" / name
            if mistake.value is None:
                raise place.error(f"the mistake '{name}' needs a 'value'.")
            when = scope.parse(mistake.when, place / "when") if mistake.when else ALWAYS
            mistakes[name] = MistakenMethod(scope.parse(mistake.value, place / "value"), when)
        value = scope.parse(file.spec.value, file.place / "value")
        return Formula(file.name, file.arguments, value, mistakes)
