"""Papers' marks, from the same grading function as a response sheet's."""

import random
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import bindparam, select, update

from question_bank.course import tables
from question_bank.course.assignments import Assignment, folder_of
from question_bank.course.course import Course
from question_bank.course.papers import Paper, answers_on, items_on, papers_of_class
from question_bank.course.quiz_folders import Amendment
from question_bank.course.tables import papers
from question_bank.errors import InputError
from question_bank.model.codec import to_json
from question_bank.model.item import Item
from question_bank.quiz.quiz import Quiz, Version
from question_bank.results.discoveries import ClassDiscovery, Unexplained
from question_bank.results.given_marks import GivenMark
from question_bank.results.grading import Decisions, grade
from question_bank.results.outcomes import Outcome
from question_bank.results.scripts import Script
from question_bank.results.submission import Submission

#: An amendment is tried on this many papers that nobody has started, in case it fails on them.
_UNSTARTED_PAPERS_TRIED = 20
_KEEPING = update(papers).where(
    papers.c.id == bindparam("number"), papers.c.revision == bindparam("as_marked")
)


@dataclass(frozen=True, slots=True)
class MarkedPaper:
    script: Script
    #: As they were marked, and so re-keyed if need be.
    items: tuple[Item, ...]


@dataclass(frozen=True, slots=True)
class MarkChange:
    paper: Paper
    column: str
    before: float
    after: float


def submission_of(course: Course, paper: Paper) -> Submission:
    """With `variants`, grading knows that an empty written answer was not done on paper."""
    return Submission(
        row=paper.id,
        student=paper.person.student,
        code=paper.code,
        answers=answers_on(course, paper),
        variants={question.number: paper.code for question in paper.assignment.plan.questions},
    )


def marks_on(course: Course, paper: Paper) -> dict[str, Any]:
    """By column, the row of the latest mark that a person gave."""
    query = select(tables.marks).where(tables.marks.c.paper == paper.id).order_by(tables.marks.c.id)
    return {row.part: row for row in course.database.rows(query)}


def given_marks(course: Course, paper: Paper) -> list[GivenMark]:
    return [
        GivenMark(
            student=paper.person.student.id,
            column=column,
            marks=row.marks,
            comment=row.comment,
            check=row.check_code,
            given_by=row.given_by,
        )
        for column, row in marks_on(course, paper).items()
    ]


def marked(course: Course, paper: Paper) -> MarkedPaper:
    folder = folder_of(course, paper.assignment)
    with course.database.transaction():
        items, submission = tuple(items_on(course, paper).values()), submission_of(course, paper)
        decisions = Decisions(amendments=folder.amendments, marks=tuple(given_marks(course, paper)))
    quiz = Quiz(paper.assignment.plan, (Version.of(paper.code, paper.person.student, items),))
    found = []
    try:
        grade(quiz, [submission], decisions, on_script=lambda *its: found.append(MarkedPaper(*its)))
    except InputError as error:
        raise folder.plainly(error) from None
    return found[0]


def with_outcomes(course: Course, wanted: Sequence[Paper]) -> list[tuple[Paper, Outcome]]:
    """Only papers that have changed are marked again."""
    found = [(paper, paper.outcome or Outcome.of(marked(course, paper).script)) for paper in wanted]
    fresh = [
        {"number": paper.id, "as_marked": paper.revision, "outcome": to_json(outcome)}
        for paper, outcome in sorted(found, key=lambda entry: entry[0].id)
        if not paper.outcome
    ]
    if fresh:
        with course.database.transaction(write=True) as connection:
            connection.execute(_KEEPING, fresh)
    return found


def finished_papers(course: Course, assignment: Assignment) -> list[tuple[Paper, Outcome]]:
    now, started = (
        course.clock(),
        papers_of_class(course, assignment, papers.c.started.is_not(None)),
    )
    return with_outcomes(course, [paper for paper in started if paper.is_finished(now)])


def sample_of_running(
    course: Course, started: Sequence[Paper], most: int
) -> list[tuple[Paper, Outcome]]:
    """Marking every paper of a large class as it is typed would slow the saves."""
    running = [paper for paper in started if paper.is_running(course.clock())]
    return with_outcomes(course, random.sample(running, min(most, len(running))))


def counted(finished: Sequence[tuple[Paper, Outcome]]) -> dict[int, tuple[Paper, Outcome]]:
    """By person, the attempt that counts."""

    def claim(entry: tuple[Paper, Outcome]) -> tuple[float, int]:
        paper, outcome = entry
        return outcome.total if paper.assignment.rules.counting == "best" else 0, paper.attempt

    return {paper.person.id: (paper, outcome) for paper, outcome in sorted(finished, key=claim)}


def discoveries_in(course: Course, assignment: Assignment) -> list[ClassDiscovery]:
    """Among the attempts that count, as in the export."""
    sat, unexplained = counted(finished_papers(course, assignment)).values(), Unexplained()
    for paper, outcome in sat:
        if outcome.unexplained:
            result = marked(course, paper)
            unexplained.add(result.script, result.items)
        else:
            unexplained.right.update(outcome.right)
    return unexplained.discoveries(len(sat))


def changes_if(
    course: Course, assignment: Assignment, amendments: tuple[Amendment, ...]
) -> list[MarkChange]:
    """The marks that these amendments would change, in place of the present ones."""
    proposed, every = (
        replace(assignment, amendments=amendments),
        papers_of_class(course, assignment),
    )
    folder_of(course, proposed)
    for paper in [paper for paper in every if not paper.started][:_UNSTARTED_PAPERS_TRIED]:
        marked(course, replace(paper, assignment=proposed))
    changes = []
    for paper in [paper for paper in every if paper.started]:
        after = Outcome.of(marked(course, replace(paper, assignment=proposed)).script).marks
        before = dict.fromkeys(after, 0.0)
        with suppress(InputError):  # An amendment that fails on some paper must be removable.
            before = (paper.outcome or Outcome.of(marked(course, paper).script)).marks
        changes += [
            MarkChange(paper, c, before[c], after[c]) for c in after if before[c] != after[c]
        ]
    return changes
