"""The parts of a template, checked and compiled. Each kind of answer has a module and a class."""

from collections.abc import Iterable
from typing import assert_never

from question_bank.authoring.document import Place
from question_bank.authoring.parts.common import CalculatedPart, Surroundings
from question_bank.authoring.parts.formula import FormulaPart, compile_formula
from question_bank.authoring.parts.interval import IntervalPart, compile_interval, pair_in
from question_bank.authoring.parts.number import NumberPart, compile_number
from question_bank.authoring.parts.statements import StatementPart, compile_statement_part
from question_bank.authoring.parts.written import WrittenPart, compile_written
from question_bank.authoring.schema import PartSpec, PartType

__all__ = [
    "FormulaPart",
    "IntervalPart",
    "NumberPart",
    "PartTemplate",
    "StatementPart",
    "Surroundings",
    "WrittenPart",
    "calculated_in",
    "compile_part",
    "numbers_in",
]

PartTemplate = NumberPart | IntervalPart | FormulaPart | StatementPart | WrittenPart


def compile_part(part_id: str, spec: PartSpec, place: Place, around: Surroundings) -> PartTemplate:
    match kind := spec.type or _implied_type(spec):
        case "number":
            return compile_number(part_id, spec, place, around)
        case "interval":
            return compile_interval(part_id, spec, place, around)
        case "formula":
            return compile_formula(part_id, spec, place, around)
        case "choice" | "select" | "true-false":
            return compile_statement_part(kind, part_id, spec, place, around)
        case "written":
            return compile_written(part_id, spec, place, around)
        case _:
            assert_never(kind)


def _implied_type(spec: PartSpec) -> PartType:
    if spec.scheme:
        return "written"
    if spec.statements:
        return "choice"
    if spec.variables:
        return "formula"
    return "interval" if pair_in(spec.answer) else "number"


def calculated_in(parts: Iterable[PartTemplate]) -> list[CalculatedPart]:
    """Each value that the parts work out, in order."""
    return [each for part in parts for each in part.calculated]


def numbers_in(parts: Iterable[PartTemplate]) -> list[NumberPart]:
    return [each for each in calculated_in(parts) if isinstance(each, NumberPart)]
