"""A part whose answer is a typed formula."""

from dataclasses import dataclass
from typing import Literal

from question_bank.authoring.calculation import compile_calculation
from question_bank.authoring.document import Place
from question_bank.authoring.parts.common import (
    CalculatedPart,
    Surroundings,
    check_keys,
    common_fields,
    precision_of,
)
from question_bank.authoring.schema import PartSpec
from question_bank.authoring.symbols import spellings_of


@dataclass(frozen=True, kw_only=True)
class FormulaPart(CalculatedPart):
    type: Literal["formula"] = "formula"
    #: For each variable the ways to type it, the usual one first.
    spellings: dict[str, tuple[str, ...]]


def compile_formula(
    part_id: str, spec: PartSpec, place: Place, around: Surroundings
) -> FormulaPart:
    allowed = {"mistakes", "ignore", "decimals", "significant"}
    check_keys("formula", spec, place, needed={"answer", "variables"}, allowed=allowed)
    calculation = compile_calculation(spec, place, around.scope, around.shelf, around.symbols)
    if set(spec.variables) != set(calculation.inputs):
        wanted = ", ".join(calculation.inputs)
        raise (place / "variables").error(f"list the names that the answer uses: [{wanted}].")
    used = calculation.all_inputs
    return FormulaPart(
        **common_fields(part_id, spec, place, around, used=used, is_calculated=True),
        calculation=calculation,
        precision=precision_of(spec, place, around),
        symbols=around.symbols,
        spellings={name: spellings_of(name, around.symbols) for name in spec.variables},
    )
