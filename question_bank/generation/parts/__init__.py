"""Making each part of an item from a kept draw. Each kind of answer has a module."""

from typing import assert_never

from question_bank.authoring.parts import (
    FormulaPart,
    IntervalPart,
    NumberPart,
    PartTemplate,
    StatementPart,
    WrittenPart,
)
from question_bank.generation.parts.formula import formula_part
from question_bank.generation.parts.interval import interval_part
from question_bank.generation.parts.making import Making
from question_bank.generation.parts.number import number_part
from question_bank.generation.parts.statements import statement_part
from question_bank.generation.parts.written import written_part
from question_bank.model.item import Part


def make_part(part: PartTemplate, making: Making) -> Part:
    match part:
        case NumberPart():
            return number_part(part, making)
        case IntervalPart():
            return interval_part(part, making)
        case FormulaPart():
            return formula_part(part, making)
        case StatementPart():
            return statement_part(part, making)
        case WrittenPart():
            return written_part(part, making)
        case _:
            assert_never(part)
