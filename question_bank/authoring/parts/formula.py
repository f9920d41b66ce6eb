"""A part whose answer is a typed formula."""

from dataclasses import dataclass
from typing import Literal

from grader.expression import Call, Expression, has_root, walk
from grader.lists import list_function
from question_bank.authoring.compiling import compile_calculation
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
    methods = [calculation.value, *[mistake.wrong.value for mistake in calculation.mistakes]]
    if any(map(_cannot_be_typed, methods)):
        raise (place / "variables").error(
            "a student cannot type a formula that uses a list or root(...). Ask for a number."
        )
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


def _cannot_be_typed(method: Expression) -> bool:
    calls = [node for node in walk(method) if isinstance(node, Call)]
    return has_root(method) or any(list_function(c.function, len(c.arguments)) for c in calls)
