"""A part that is answered by choosing among statements, or by judging one."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from grader.expression import Expression, Number, names, source
from grader.program import Program
from question_bank.authoring.document import Place
from question_bank.authoring.inheritance import ALWAYS
from question_bank.authoring.parts.common import BasePart, Surroundings, check_keys, common_fields
from question_bank.authoring.schema import PartSpec, StatementSpec
from question_bank.authoring.text import Text

NEVER = Number("0")

_TRUTH = {"yes": ALWAYS, "true": ALWAYS, "no": NEVER, "false": NEVER}
_SUMMARY = re.compile(
    r"\W*(all|none|neither) of (the above|these|the others?)"
    r"( (answers|options|statements|choices))?( (is|are) (true|correct|right))?\W*",
    re.IGNORECASE,
)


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


@dataclass(frozen=True, kw_only=True)
class PartWithStatements(BasePart):
    statements: tuple[Statement, ...]

    @property
    def has_choice_form(self) -> bool:
        return bool(self.statements)

    @property
    def mistake_ids(self) -> list[str]:
        return [statement.id for statement in self.statements]

    @cached_property
    def truths(self) -> Program:
        """For each statement, whether it is offered and whether it holds by itself.

        "All of the above" holds only beside other options, so it is judged when they are chosen.
        """
        pairs = [(s.when, NEVER if s.sums_up == "all" else s.holds) for s in self.statements]
        return Program([condition for pair in pairs for condition in pair])


@dataclass(frozen=True, kw_only=True)
class StatementPart(PartWithStatements):
    type: Literal["choice", "select", "true-false"]

    @property
    def has_choice_form(self) -> bool:
        return self.type == "choice"


def compile_statement_part(
    kind: Literal["choice", "select", "true-false"],
    part_id: str,
    spec: PartSpec,
    place: Place,
    around: Surroundings,
) -> StatementPart:
    check_keys(kind, spec, place, needed={"statements"}, allowed=set())
    statements = compile_statements(spec, place, around)
    return StatementPart(
        **common_fields(part_id, spec, place, around, used=names_in(statements)),
        type=kind,
        statements=statements,
    )


def names_in(statements: tuple[Statement, ...]) -> list[str]:
    return [name for statement in statements for name in names(statement.holds)]


def compile_statements(spec: PartSpec, place: Place, around: Surroundings) -> tuple[Statement, ...]:
    written = spec.statements.items()
    return tuple([_statement(n, each, place / "statements" / n, around) for n, each in written])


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
