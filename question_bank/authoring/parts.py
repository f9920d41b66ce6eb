"""One part of a template, checked and compiled."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Literal

from grader.expression import Expression, Number, names, source
from grader.program import Program
from question_bank.authoring.calculation import Calculation, compile_calculation
from question_bank.authoring.document import Place
from question_bank.authoring.formulas import FormulaShelf
from question_bank.authoring.inheritance import ALWAYS, all_of
from question_bank.authoring.parameters import number_in
from question_bank.authoring.schema import Form, PartSpec, PartType, StatementSpec
from question_bank.authoring.scope import Scope
from question_bank.authoring.symbols import spellings_of
from question_bank.authoring.text import Text

DEFAULT_DECIMALS = 3
NEVER = Number("0")

_TRUTH = {"yes": ALWAYS, "true": ALWAYS, "no": NEVER, "false": NEVER}
_SUMMARY = re.compile(
    r"\W*(all|none|neither) of (the above|these|the others?)"
    r"( (answers|options|statements|choices))?( (is|are) (true|correct|right))?\W*",
    re.IGNORECASE,
)
_COMMON_KEYS = {"question", "type", "form", "marks", "options", "hint", "solution"}
_NUMBER_KEYS = {"name", "routes", "decimals", "tolerance", "unit", "possible", "option"}
#: For each type of part, the keys that it needs and those that it may have.
_KEYS: dict[PartType, tuple[set[str], set[str]]] = {
    "number": ({"answer"}, {"mistakes", "ignore", *_NUMBER_KEYS}),
    "formula": ({"answer", "variables"}, {"mistakes", "ignore", "decimals"}),
    "choice": ({"statements"}, set()),
    "select": ({"statements"}, set()),
    "true-false": ({"statements"}, set()),
    "written": ({"answer", "scheme"}, {"statements"}),
}


@dataclass(frozen=True, slots=True)
class Statement:
    id: str
    title: str
    wordings: tuple[Text, ...]
    also: tuple[str, ...]
    holds: Expression
    when: Expression
    why: Text | None
    #: `holds` as text, where it rests on an earlier part.
    carried_condition: str
    #: Whether it stays after the shuffled options.
    last: bool
    #: Set for "All of the above" and "None of the above", which speak of the other options.
    sums_up: Literal["all", "none"] | None


@dataclass(frozen=True)
class PartTemplate:
    id: str
    place: Place
    type: PartType
    form: Form | None
    marks: float
    question: Text | None
    hint: Text | None
    solution: Text | None
    options: int | None
    #: For each name that it uses and that is the answer to an earlier part, that part.
    carries: dict[str, str]
    calculation: Calculation | None
    name: str | None
    decimals: int
    #: The stated tolerance: an amount, and a share of the key.
    tolerance: tuple[Fraction, Fraction]
    percent: bool
    option: Text | None
    spellings: dict[str, tuple[str, ...]]
    symbols: dict[str, str]
    statements: tuple[Statement, ...]
    model_answer: Text | None
    scheme: tuple[tuple[Text, float], ...]

    @cached_property
    def truths(self) -> Program:
        """For each statement, whether it is offered and whether it holds by itself.

        "All of the above" holds only beside other options, so it is judged when they are chosen.
        """
        pairs = [(s.when, NEVER if s.sums_up == "all" else s.holds) for s in self.statements]
        return Program([condition for pair in pairs for condition in pair])

    @cached_property
    def method(self) -> Program:
        """Whether the values are in the answer's domain, and the answer."""
        assert self.calculation
        conditions = [rule.condition for rule in self.calculation.domain]
        return Program([all_of(conditions), self.calculation.value])


@dataclass(frozen=True, slots=True)
class Surroundings:
    """What a part takes from its template."""

    scope: Scope
    shelf: FormulaShelf
    symbols: dict[str, str]
    decimals: int | None
    #: The named answers of earlier parts, and those parts.
    earlier: dict[str, str]
    is_only_part: bool


def compile_part(part_id: str, spec: PartSpec, place: Place, around: Surroundings) -> PartTemplate:
    scope, kind = around.scope, _checked_type(spec, place)
    calculation = None
    if kind in ("number", "formula"):
        calculation = compile_calculation(spec, place, scope, around.shelf, around.symbols)
        _check_variables(spec, place, calculation)
    statements = [
        _statement(name, statement, place / "statements" / name, around)
        for name, statement in spec.statements.items()
    ]
    used = (
        calculation.all_inputs if calculation else [n for s in statements for n in names(s.holds)]
    )
    scheme = [
        (scope.text(point.point, place / "scheme" / index), point.marks)
        for index, point in enumerate(spec.scheme)
    ]
    results = ("answer", "working") if calculation else ()
    written = spec.answer if kind == "written" else None
    question = None if around.is_only_part else spec.question
    decimals = [spec.decimals, around.decimals, DEFAULT_DECIMALS]
    return PartTemplate(
        id=part_id,
        place=place,
        type=kind,
        form=spec.form,
        marks=spec.marks or sum([marks for _, marks in scheme]) or 1.0,
        question=scope.optional_text(question, place / "question"),
        hint=scope.optional_text(spec.hint, place / "hint"),
        solution=scope.optional_text(spec.solution, place / "solution", *results),
        options=spec.options,
        carries={name: part for name, part in around.earlier.items() if name in used},
        calculation=calculation,
        name=spec.name,
        decimals=next(stated for stated in decimals if stated is not None),
        tolerance=_tolerance(spec.tolerance or "0", place / "tolerance"),
        percent=spec.unit == "percent",
        option=scope.optional_text(spec.option, place / "option", "value"),
        spellings={name: spellings_of(name, around.symbols) for name in spec.variables},
        symbols=around.symbols,
        statements=tuple(statements),
        model_answer=scope.optional_text(written, place / "answer"),
        scheme=tuple(scheme),
    )


def _checked_type(spec: PartSpec, place: Place) -> PartType:
    clues: list[tuple[object, PartType]] = [
        (spec.scheme, "written"),
        (spec.statements, "choice"),
        (spec.variables, "formula"),
    ]
    kind = spec.type or next((kind for clue, kind in clues if clue), "number")
    needed, allowed = _KEYS[kind]
    for key in sorted(needed):
        if not getattr(spec, key):
            raise place.error(f"'{key}' is missing. A {kind} question needs it.")
    given = spec.model_fields_set & set(PartSpec.model_fields)
    for key in sorted(given - needed - allowed - _COMMON_KEYS):
        raise (place / key).error(f"a {kind} question has no use for '{key}'. Remove it.")
    return kind


def _check_variables(spec: PartSpec, place: Place, calculation: Calculation) -> None:
    if spec.variables and set(spec.variables) != set(calculation.inputs):
        wanted = ", ".join(calculation.inputs)
        raise (place / "variables").error(f"list the names that the answer uses: [{wanted}].")


def _tolerance(text: str, place: Place) -> tuple[Fraction, Fraction]:
    number = number_in(text.strip().removesuffix("%"))
    if number is None or number < 0:
        raise place.error(f"write the tolerance like 0.01 or 1%, not '{text}'.")
    amount, nothing = Fraction(number), Fraction(0)
    return (nothing, amount / 100) if text.strip().endswith("%") else (amount, nothing)


def _statement(name: str, spec: StatementSpec, place: Place, around: Surroundings) -> Statement:
    scope = around.scope
    holds = _TRUTH.get(spec.holds.lower()) or scope.expression(spec.holds, place / "holds")
    if holds != ALWAYS and not spec.why:
        raise place.error(f"'{name}' can be false, so it needs a 'why' that says why it is.")
    title = around.shelf.plain(spec.title or "", place / "title")
    summary = next(filter(None, map(_SUMMARY.fullmatch, spec.text)), None)
    return Statement(
        id=name,
        title=title,
        wordings=tuple([scope.text(text, place / "text" / i) for i, text in enumerate(spec.text)]),
        also=tuple(spec.also),
        holds=holds,
        when=scope.expression(spec.when, place / "when") if spec.when else ALWAYS,
        why=scope.optional_text(spec.why, place / "why"),
        carried_condition=source(holds) if set(names(holds)) & set(around.earlier) else "",
        last=spec.last or bool(summary),
        sums_up=None if not summary else "all" if summary[1].lower() == "all" else "none",
    )
