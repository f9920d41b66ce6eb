"""What the parts of every kind have in common."""

from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import TypedDict

from grader.precision import Precision
from grader.program import Program
from question_bank.authoring.calculation import Calculation
from question_bank.authoring.document import Place
from question_bank.authoring.formulas import FormulaShelf
from question_bank.authoring.inheritance import all_of
from question_bank.authoring.schema import PartSpec, PartType
from question_bank.authoring.scope import Scope
from question_bank.authoring.text import Text
from question_bank.model.listing import Form

DEFAULT_DECIMALS = 3

_COMMON_KEYS = {"question", "type", "form", "marks", "options", "hint", "solution"}


@dataclass(frozen=True, kw_only=True)
class BasePart:
    id: str
    place: Place
    form: Form | None
    marks: float
    question: Text | None
    hint: Text | None
    solution: Text | None
    options: int | None
    #: For each name that it uses and that is the answer to an earlier part, that part.
    carries: dict[str, str]

    @property
    def calculated(self) -> tuple["CalculatedPart", ...]:
        """Each value that must be worked out to key this part."""
        return ()

    @property
    def has_choice_form(self) -> bool:
        """Whether it has wrong answers to offer as the options of a choice of one."""
        return any(each.calculation.mistakes for each in self.calculated)

    @property
    def mistake_ids(self) -> list[str]:
        listed = [mistake.id for each in self.calculated for mistake in each.calculation.mistakes]
        return list(dict.fromkeys(listed))

    @cached_property
    def common_mistakes(self) -> list[str]:
        """The ids of those that multiple choice should offer."""
        listed = [m.id for each in self.calculated for m in each.calculation.mistakes if m.common]
        return list(dict.fromkeys(listed))


@dataclass(frozen=True, kw_only=True)
class CalculatedPart(BasePart):
    calculation: Calculation
    precision: Precision
    #: The stated tolerance: an amount, and a share of the key.
    tolerance: tuple[Fraction, Fraction] = (Fraction(0), Fraction(0))
    symbols: dict[str, str]
    #: What later parts call its answer.
    name: str | None = None

    @property
    def calculated(self) -> tuple["CalculatedPart", ...]:
        return (self,)

    @cached_property
    def method(self) -> Program:
        """Whether the values are in the answer's domain, and the answer."""
        conditions = [rule.condition for rule in self.calculation.domain]
        return Program([all_of(conditions), self.calculation.value])


@dataclass(frozen=True, slots=True)
class Surroundings:
    """What a part takes from its template."""

    scope: Scope
    shelf: FormulaShelf
    symbols: dict[str, str]
    #: The keys at the top of the template, some of which hold for every part.
    top: PartSpec
    #: The named answers of earlier parts, and those parts.
    earlier: dict[str, str]
    is_only_part: bool


class CommonFields(TypedDict):
    id: str
    place: Place
    form: Form | None
    marks: float
    question: Text | None
    hint: Text | None
    solution: Text | None
    options: int | None
    carries: dict[str, str]


def common_fields(
    part_id: str,
    spec: PartSpec,
    place: Place,
    around: Surroundings,
    *,
    used: Collection[str],
    is_calculated: bool = False,
) -> CommonFields:
    """`used` holds the names that the part's key rests on."""
    scope, question = around.scope, None if around.is_only_part else spec.question
    results = ("answer", "working") if is_calculated else ()
    return CommonFields(
        id=part_id,
        place=place,
        form=spec.form,
        marks=spec.marks or sum([point.marks for point in spec.scheme]) or 1.0,
        question=scope.optional_text(question, place / "question"),
        hint=scope.optional_text(spec.hint, place / "hint"),
        solution=scope.optional_text(spec.solution, place / "solution", *results),
        options=spec.options,
        carries={name: part for name, part in around.earlier.items() if name in used},
    )


def precision_of(spec: PartSpec, place: Place, around: Surroundings) -> Precision:
    """The part's own, or else the one at the top of the template."""
    for stated in (spec, around.top):
        if stated.significant and stated.decimals is not None:
            raise (place / "significant").error("give 'decimals' or 'significant', not both.")
        if stated.significant:
            return Precision(stated.significant, is_significant=True)
        if stated.decimals is not None:
            return Precision(stated.decimals)
    return Precision(DEFAULT_DECIMALS)


def check_keys(
    kind: PartType, spec: PartSpec, place: Place, *, needed: set[str], allowed: set[str]
) -> None:
    for key in sorted(needed):
        if not getattr(spec, key):
            raise place.error(f"'{key}' is missing. A {kind} question needs it.")
    given = spec.model_fields_set & set(PartSpec.model_fields)
    for key in sorted(given - needed - allowed - _COMMON_KEYS):
        raise (place / key).error(f"a {kind} question has no use for '{key}'. Remove it.")
