"""Changing an assignment's rules and extensions, without reopening a paper whose key is out."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from sqlalchemy import delete

from question_bank.course.assignments import Assignment, change, extensions_to, locked
from question_bank.course.course import Course
from question_bank.course.papers import hand_in, papers_of_class
from question_bank.course.people import Person
from question_bank.course.rules import Extension
from question_bank.course.tables import extensions, papers
from question_bank.errors import InputError
from question_bank.model.codec import to_json


def set_rules(
    course: Course, assignment: Assignment, *, may_reopen: bool = False, **changes: Any
) -> None:
    with _rescheduling(course, assignment, may_reopen) as current:
        change(course, assignment, rules=to_json(replace(current.rules, **changes)))


def extend(
    course: Course,
    assignment: Assignment,
    person: Person,
    extension: Extension,
    *,
    may_reopen: bool,
) -> None:
    """It takes the place of any that the student had."""
    if person.role != "student":
        raise InputError(f"{person.student} is not a student.")
    with _rescheduling(course, assignment, may_reopen):
        terms = to_json(extension)
        course.database.put(extensions, assignment=assignment.id, person=person.id, terms=terms)


def close(course: Course, assignment: Assignment) -> None:
    """It is due now for everyone, whatever their extensions."""
    now = course.clock()
    with _rescheduling(course, assignment, may_reopen=False) as current:
        if current.rules.opens and not current.is_over(now):
            _hand_in_all(course, current)
            course.database.write(delete(extensions).where(extensions.c.assignment == current.id))
            rules = replace(current.rules, opens=min(current.rules.opens, now), due=now)
            change(course, assignment, rules=to_json(rules))


@contextmanager
def _rescheduling(course: Course, assignment: Assignment, may_reopen: bool) -> Iterator[Assignment]:
    """Every change is made within this, which keeps the deadline true."""
    now = course.clock()
    with course.database.transaction(write=True):
        before = locked(course, assignment)
        if was_released := before.is_released(now):
            _hand_in_all(course, before)
        yield before
        after = locked(course, assignment)
        granted = [Extension(), *extensions_to(course, assignment).values()]
        deadline = max(filter(None, map(after.rules.due_for, granted)), default=None)
        if (
            was_released
            and not may_reopen
            and not replace(after, deadline=deadline).is_released(now)
        ):
            raise InputError(
                "The results are out, and that would reopen the quiz or hide them. Nothing was "
                "changed. If you mean it, tick the box that says so."
            )
        change(course, assignment, deadline=deadline)


def _hand_in_all(course: Course, assignment: Assignment) -> None:
    is_out = (papers.c.started.is_not(None), papers.c.handed_in.is_(None))
    for paper in papers_of_class(course, assignment, *is_out):
        hand_in(course, paper)
