"""A paper: one person's attempt at an assignment, on numbers of its own."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Select, and_, bindparam, select, update

from question_bank.course.assignments import ASSIGNMENT_COLUMNS, Assignment, assignment_in
from question_bank.course.course import Course
from question_bank.course.people import PERSON_COLUMNS, Person, person_in
from question_bank.course.rules import Extension, Rules
from question_bank.course.tables import (
    assignments,
    extensions,
    paper_answers,
    paper_items,
    papers,
    people,
)
from question_bank.drill.sittings import GRACE
from question_bank.drill.sql_history import unpacked
from question_bank.model.codec import from_json
from question_bank.model.item import Item
from question_bank.results.outcomes import Outcome


@dataclass(frozen=True, slots=True, kw_only=True)
class Paper:
    id: int
    assignment: Assignment
    person: Person
    extension: Extension
    #: Counted from 1.
    attempt: int
    code: str
    #: A first paper is drawn before it is started.
    started: datetime | None
    handed_in: datetime | None
    revision: int
    #: Its marks as last worked out, unless something has changed since.
    outcome: Outcome | None

    @property
    def is_preview(self) -> bool:
        return self.person.role != "student"

    @property
    def ends(self) -> datetime | None:
        """By the rules as they now stand, so that extra time reaches a paper under way."""
        rules = self.assignment.rules
        rules = Rules(minutes=rules.minutes) if self.is_preview else rules
        return self.started and rules.end_for(self.extension, self.started)

    def is_finished(self, now: datetime) -> bool:
        """A paper that has run out counts as handed in, with the answers that were saved."""
        return bool(self.handed_in or (self.ends and now > self.ends + GRACE))

    def is_running(self, now: datetime) -> bool:
        return self.started is not None and not self.is_finished(now)

    def shows_results(self, now: datetime) -> bool:
        return self.is_finished(now) and (self.is_preview or self.assignment.shows_results(now))


_OWN_EXTENSION = and_(
    extensions.c.assignment == papers.c.assignment, extensions.c.person == papers.c.person
)
#: With a condition, its rows are for `paper_in`.
PAPERS: Select[*tuple[Any, ...]] = (
    select(papers, *ASSIGNMENT_COLUMNS, *PERSON_COLUMNS, extensions.c.terms)
    .select_from(papers.join(assignments).join(people).outerjoin(extensions, _OWN_EXTENSION))
    .order_by(papers.c.person, papers.c.assignment, papers.c.attempt)
)
_ITEMS = (
    select(*paper_items.c["question", "item"])
    .where(paper_items.c.paper == bindparam("number"))
    .where(paper_items.c.question.in_(bindparam("questions", expanding=True)))
    .order_by(paper_items.c.question)
)


def paper_in(row: Any) -> Paper:
    return Paper(
        id=row.id,
        assignment=assignment_in(row),
        person=person_in(row),
        extension=from_json(Extension, row.terms) if row.terms else Extension(),
        attempt=row.attempt,
        code=row.code,
        started=row.started,
        handed_in=row.handed_in,
        revision=row.revision,
        outcome=from_json(Outcome, row.outcome) if row.outcome else None,
    )


def find_papers(course: Course, *conditions: Any) -> list[Paper]:
    return [paper_in(row) for row in course.database.rows(PAPERS.where(*conditions))]


def find_paper(course: Course, number: int) -> Paper | None:
    return next(iter(find_papers(course, papers.c.id == number)), None)


def papers_of_class(course: Course, assignment: Assignment, *conditions: Any) -> list[Paper]:
    """Without the staff's previews."""
    of_class = (papers.c.assignment == assignment.id, people.c.role == "student")
    return find_papers(course, *of_class, *conditions)


def items_on(course: Course, paper: Paper, only: Sequence[int] = ()) -> dict[int, Item]:
    """By the question's number, in order."""
    wanted = list(only or [question.number for question in paper.assignment.plan.questions])
    with course.database.transaction() as connection:
        rows = connection.execute(_ITEMS, {"number": paper.id, "questions": wanted}).all()
    return {question: unpacked(item) for question, item in rows}


def answers_on(course: Course, paper: Paper) -> dict[str, str]:
    """By column."""
    query = select(paper_answers).where(paper_answers.c.paper == paper.id)
    return {row.part: row.text for row in course.database.rows(query) if row.text}


def hand_in(course: Course, paper: Paper) -> None:
    """For good: no extension reopens it."""
    if not paper.handed_in:
        when = min(filter(None, (course.clock(), paper.ends)))
        is_out = (papers.c.id == paper.id, papers.c.handed_in.is_(None))
        course.database.write(update(papers).where(*is_out).values(handed_in=when))
