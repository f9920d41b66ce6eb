"""A part whose answer is an interval. Each end is compiled as a number of its own."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from grader.expression import LIST, Call, ExpressionError, call, parse, source
from grader.key import END_NAMES, end_id, printed_interval
from grader.precision import Precision, as_shown
from grader.units.asked import with_unit
from question_bank.authoring.calculation import MistakeTemplate, Remark
from question_bank.authoring.document import Place
from question_bank.authoring.inheritance import ALWAYS, MistakenMethod, all_of
from question_bank.authoring.parts.common import (
    BasePart,
    CalculatedPart,
    Surroundings,
    check_keys,
    common_fields,
)
from question_bank.authoring.parts.number import NUMBER_KEYS, NumberPart, compile_number
from question_bank.authoring.schema import PartSpec
from question_bank.authoring.text import Text


@dataclass(frozen=True, kw_only=True)
class IntervalPart(BasePart):
    type: Literal["interval"] = "interval"
    #: The lower end, then the upper. They list the same mistakes.
    ends: tuple[NumberPart, NumberPart]

    @property
    def calculated(self) -> tuple[CalculatedPart, ...]:
        return self.ends

    def told(self, precision: Precision, ends: Sequence[Fraction]) -> str:
        """An interval as a student is told it."""
        return with_unit(as_shown(printed_interval(ends, precision)), self.ends[0].asked_unit)


def pair_in(text: str | None) -> tuple[str, str] | None:
    """The two expressions of `[low, high]`, if the text has that form."""
    try:
        match parse(text or ""):
            case Call(function, (low, high)) if function == LIST:
                return source(low), source(high)
    except ExpressionError:
        pass  # The fault is reported where the text is compiled.
    return None


def compile_interval(
    part_id: str, spec: PartSpec, place: Place, around: Surroundings
) -> IntervalPart:
    check_keys("interval", spec, place, needed={"answer"}, allowed=NUMBER_KEYS)

    def compiled(index: int, without: Collection[str]) -> NumberPart:
        its_own = _spec_of_end(index, spec, place, without)
        return compile_number(end_id(part_id, END_NAMES[index]), its_own, place, around)

    # To ignore or reword a mistake that one end inherits is no fault of the other end.
    altered = {*spec.ignore, *[name for name, m in spec.mistakes.items() if m.value is None]}
    listed = [compiled(index, altered).calculation.by_id.keys() for index in (0, 1)]
    low, high = compiled(0, listed[1] - listed[0]), compiled(1, listed[0] - listed[1])
    used = [*low.calculation.all_inputs, *high.calculation.all_inputs]
    return IntervalPart(
        **common_fields(part_id, spec, place, around, used=used, is_calculated=True),
        ends=(_with_all_mistakes(low, high, "min"), _with_all_mistakes(high, low, "max")),
    )


def _spec_of_end(index: int, spec: PartSpec, place: Place, without: Collection[str]) -> PartSpec:
    def end_of(text: str | None, at: Place) -> str:
        if pair := pair_in(text):
            return pair[index]
        raise at.error("an interval has two ends, so write this as [low, high].")

    mistakes = {
        name: m.model_copy(update={"value": pair[index]}) if (pair := pair_in(m.value)) else m
        for name, m in spec.mistakes.items()
        if name not in without
    }
    changes = {
        "answer": end_of(spec.answer, place / "answer"),
        "name": spec.name and end_of(spec.name, place / "name"),
        "routes": [end_of(route, place / "routes" / i) for i, route in enumerate(spec.routes)],
        "mistakes": mistakes,
        "ignore": [name for name in spec.ignore if name not in without],
    }
    return spec.model_copy(update=changes)


def _with_all_mistakes(end: NumberPart, other: NumberPart, extreme: str) -> NumberPart:
    """A mistake may move one end alone, or swap the two. A student writes the lesser first."""
    own, theirs = end.calculation, other.calculation

    def at_this_end(mistake: MistakeTemplate) -> MistakeTemplate:
        methods = [
            made.wrong
            if (made := each.by_id.get(mistake.id))
            else MistakenMethod(each.value, ALWAYS)
            for each in (own, theirs)
        ]
        value = call(extreme, *[method.value for method in methods])
        wrong = MistakenMethod(value, all_of([method.when for method in methods]))
        # An explanation can speak only of the formulas that its own end calls.
        why = mistake.why if mistake.id in own.by_id else Remark(Text("", end.place, ()), None)
        return replace(mistake, wrong=wrong, method=source(value), why=why)

    mistakes = tuple(map(at_this_end, (theirs.by_id | own.by_id).values()))
    carries = other.carries | end.carries
    return replace(end, calculation=replace(own, mistakes=mistakes), carries=carries)
