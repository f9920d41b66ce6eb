"""A part that is answered in prose and marked by a person."""

from dataclasses import dataclass
from typing import Literal

from question_bank.authoring.document import Place
from question_bank.authoring.parts.common import Surroundings, check_keys, common_fields
from question_bank.authoring.parts.statements import (
    PartWithStatements,
    compile_statements,
    names_in,
)
from question_bank.authoring.schema import PartSpec
from question_bank.authoring.text import Text


@dataclass(frozen=True, kw_only=True)
class WrittenPart(PartWithStatements):
    """If it has statements, it can also be asked as a choice."""

    type: Literal["written"] = "written"
    model_answer: Text
    scheme: tuple[tuple[Text, float], ...]


def compile_written(
    part_id: str, spec: PartSpec, place: Place, around: Surroundings
) -> WrittenPart:
    check_keys("written", spec, place, needed={"answer", "scheme"}, allowed={"statements"})
    assert spec.answer
    statements = compile_statements(spec, place, around)
    scheme = [
        (around.scope.text(point.point, place / "scheme" / index), point.marks)
        for index, point in enumerate(spec.scheme)
    ]
    return WrittenPart(
        **common_fields(part_id, spec, place, around, used=names_in(statements)),
        statements=statements,
        model_answer=around.scope.text(spec.answer, place / "answer"),
        scheme=tuple(scheme),
    )
