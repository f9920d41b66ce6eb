"""The variants that a course's quizzes ask, and that its drill must therefore not show."""

import hashlib
from collections.abc import Iterable

from sqlalchemy import select

from question_bank.authoring.template import Template
from question_bank.course.assignments import Assignment, find_assignments
from question_bank.course.course import Course
from question_bank.course.tables import live_variants
from question_bank.model.item import Item
from question_bank.quiz.practice import Basis, bases_of


def record_as_live(course: Course, assignment: Assignment, bases: Iterable[Basis]) -> None:
    rows = [
        {"digest": digest, "assignment": assignment.id} for digest in sorted(map(_digest, bases))
    ]
    with course.database.transaction(write=True) as connection:
        if rows:
            connection.execute(
                course.database.insertion(live_variants).on_conflict_do_nothing(), rows
            )


class LiveVariants:
    """As they are at one moment.

    Drawn numbers are kept back from when they are drawn until the deadline. A part whose key is the
    same on every paper is kept back only once its quiz opens, or its absence would announce it.
    """

    def __init__(self, course: Course) -> None:
        self._course, now = course, course.clock()
        coming = [each for each in find_assignments(course) if not each.is_over(now)]
        self._coming = {each.id for each in coming}
        self._open = {each.id for each in coming if each.rules.opens and each.rules.opens <= now}

    def gives_away(self, template: Template, item: Item) -> bool:
        if not self._coming:
            return False
        bases = {_digest(basis): basis for basis in bases_of(template, item).values()}
        query = select(live_variants).where(live_variants.c.digest.in_(bases))
        return any(
            row.assignment in (self._coming if bases[row.digest].values else self._open)
            for row in self._course.database.rows(query)
        )


def _digest(basis: Basis) -> str:
    text = "\n".join([basis.template, basis.part, *basis.values])
    return hashlib.sha256(text.encode()).hexdigest()[:24]
