"""An assignment: a quiz, with its rules, extensions and amendments."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from typing import Any

from sqlalchemy import delete, select, update

from question_bank.course import tables
from question_bank.course.course import Course
from question_bank.course.people import Person
from question_bank.course.quiz_folders import Amendment, ReadFolder
from question_bank.course.rules import Extension, Rules
from question_bank.course.tables import assignments, extensions, papers
from question_bank.drill.sittings import GRACE
from question_bank.errors import InputError
from question_bank.model.codec import from_json, to_json
from question_bank.quiz.quiz import Plan

_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,59}")
#: Every save reads its assignment, which seldom changes.
_decoded = lru_cache(maxsize=256)(from_json)


@dataclass(frozen=True, slots=True, kw_only=True)
class Assignment:
    id: int
    #: Its id in addresses and file names.
    name: str
    plan: Plan
    rules: Rules
    amendments: tuple[Amendment, ...]
    #: The latest time at which it is due from anyone.
    deadline: datetime | None

    def is_over(self, now: datetime) -> bool:
        """Whether nobody can change an answer any more."""
        return self.deadline is not None and now > self.deadline + GRACE

    def is_released(self, now: datetime) -> bool:
        return self.is_over(now) and self.shows_results(now)

    def shows_results(self, now: datetime) -> bool:
        """Whether a student may see the key, working and verdicts of a finished paper."""
        feedback = self.rules.feedback
        return feedback == "at-once" or (feedback == "after-deadline" and self.is_over(now))


#: What a query must select for `assignment_in`.
ASSIGNMENT_COLUMNS = (
    assignments.c.id.label("assignment_id"),
    *assignments.c["name", "plan", "rules", "amendments", "deadline"],
)


def assignment_in(row: Any) -> Assignment:
    return Assignment(
        id=row.assignment_id,
        name=row.name,
        plan=_decoded(Plan, row.plan),
        rules=_decoded(Rules, row.rules),
        amendments=_decoded(tuple[Amendment, ...], row.amendments),
        deadline=row.deadline,
    )


def find_assignments(course: Course, *conditions: Any) -> list[Assignment]:
    query = select(*ASSIGNMENT_COLUMNS).where(*conditions).order_by(assignments.c.id)
    return [assignment_in(row) for row in course.database.rows(query)]


def assignment_named(course: Course, name: str) -> Assignment | None:
    is_name = _NAME.fullmatch(name)
    return (
        next(iter(find_assignments(course, assignments.c.name == name)), None) if is_name else None
    )


def check_name(name: str, taken: Sequence[str]) -> None:
    if not _NAME.fullmatch(name):
        raise InputError(
            f"Use up to 60 letters, digits, - and _ for a quiz's id, not '{name:.70}'."
        )
    # It names a folder of the export, and some systems take no notice of case.
    if name.lower() in [other.lower() for other in taken]:
        raise InputError(f"This course has a quiz '{name}' already. Choose another id.")


def names_in(course: Course, table: Any = tables.assignments) -> list[str]:
    return [row.name for row in course.database.rows(select(table.c.name))]


def copies_of(course: Course, assignment: Assignment) -> bytes:
    query = select(assignments.c.copies).where(assignments.c.id == assignment.id)
    return bytes(course.database.rows(query)[0].copies)


def folder_of(course: Course, assignment: Assignment) -> ReadFolder:
    plan, amendments = assignment.plan, assignment.amendments
    return course.quiz_folders.read(plan, amendments, lambda: copies_of(course, assignment))


def locked(course: Course, assignment: Assignment) -> Assignment:
    """As it now stands. Until the transaction ends, nobody else can change it."""
    query = select(*ASSIGNMENT_COLUMNS).where(assignments.c.id == assignment.id)
    for row in course.database.rows(query.with_for_update(key_share=True)):
        return assignment_in(row)
    raise InputError("That quiz has been deleted.")


def extensions_to(
    course: Course, assignment: Assignment, only: Person | None = None
) -> dict[int, Extension]:
    """By person."""
    query = select(extensions).where(extensions.c.assignment == assignment.id)
    query = query.where(extensions.c.person == only.id) if only else query
    return {row.person: from_json(Extension, row.terms) for row in course.database.rows(query)}


def amend(course: Course, assignment: Assignment, amendments: tuple[Amendment, ...]) -> None:
    with course.database.transaction(write=True):
        if locked(course, assignment).amendments != assignment.amendments:
            raise InputError("Someone has just amended this quiz. Look at it again.")
        change(course, assignment, amendments=to_json(amendments, tuple[Amendment, ...]))
        course.database.write(outdating().where(papers.c.assignment == assignment.id))


def outdating() -> Any:
    """The start of a statement which says that papers must be marked again."""
    return update(papers).values(outcome=None, revision=papers.c.revision + 1)


def remove(course: Course, assignment: Assignment) -> None:
    course.database.write(delete(assignments).where(assignments.c.id == assignment.id))


def change(course: Course, assignment: Assignment, **values: object) -> None:
    course.database.write(
        update(assignments).where(assignments.c.id == assignment.id).values(values)
    )
