"""A part whose answer is a number."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from grader.units.asked import PERCENT, UnitError, asked_unit
from question_bank.authoring.compiling import compile_calculation
from question_bank.authoring.document import Place
from question_bank.authoring.parameters import number_in
from question_bank.authoring.parts.common import (
    CalculatedPart,
    Surroundings,
    check_keys,
    common_fields,
    precision_of,
)
from question_bank.authoring.schema import PartSpec
from question_bank.authoring.text import Text

NUMBER_KEYS = {
    "mistakes",
    "ignore",
    "name",
    "routes",
    "decimals",
    "significant",
    "tolerance",
    "unit",
    "possible",
}


@dataclass(frozen=True, kw_only=True)
class NumberPart(CalculatedPart):
    type: Literal["number"] = "number"
    percent: bool
    #: Any other unit, as the template writes it.
    unit: str
    option: Text | None

    @property
    def asked_unit(self) -> str:
        return PERCENT if self.percent else self.unit


def compile_number(part_id: str, spec: PartSpec, place: Place, around: Surroundings) -> NumberPart:
    check_keys("number", spec, place, needed={"answer"}, allowed={*NUMBER_KEYS, "option"})
    calculation = compile_calculation(spec, place, around.scope, around.shelf, around.symbols)
    used = calculation.all_inputs
    unit = _unit(spec.unit, place / "unit")
    return NumberPart(
        **common_fields(part_id, spec, place, around, used=used, is_calculated=True),
        calculation=calculation,
        precision=precision_of(spec, place, around),
        symbols=around.symbols,
        name=spec.name,
        tolerance=_tolerance(spec.tolerance or "0", place / "tolerance"),
        percent=unit == PERCENT,
        unit="" if unit == PERCENT else unit,
        option=around.scope.optional_text(spec.option, place / "option", "value"),
    )


def _unit(written: str | None, place: Place) -> str:
    if written is None:
        return ""
    try:
        unit = asked_unit(written)
    except UnitError as error:
        raise place.error(str(error)) from None
    return PERCENT if unit.label == "%" else written


def _tolerance(text: str, place: Place) -> tuple[Fraction, Fraction]:
    number = number_in(text.strip().removesuffix("%"))
    if number is None or number < 0:
        raise place.error(f"write the tolerance like 0.01 or 1%, not '{text}'.")
    amount, nothing = Fraction(number), Fraction(0)
    return (nothing, amount / 100) if text.strip().endswith("%") else (amount, nothing)
