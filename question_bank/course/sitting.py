"""Starting a paper, saving its answers and handing it in. The server's clock decides each."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from string import ascii_lowercase

from sqlalchemy import bindparam, select, update

from grader.reading.spelling import is_blank
from question_bank.course.assignments import Assignment, extensions_to, outdating
from question_bank.course.course import Course
from question_bank.course.database import replacement
from question_bank.course.drawing import draw_next_paper
from question_bank.course.papers import PAPERS, Paper, find_papers, hand_in, paper_in
from question_bank.course.people import Person
from question_bank.course.rules import Extension
from question_bank.course.tables import paper_answers, papers
from question_bank.drill.engine import check_length
from question_bank.drill.records import AskedQuestion
from question_bank.drill.sittings import Edit
from question_bank.errors import InputError
from question_bank.model.item import Item
from question_bank.quiz.quiz import Plan

# Saving is most of a server's work, so its statements are built once.
_LOCKED_PAPER = PAPERS.where(papers.c.id == bindparam("number")).with_for_update(
    of=papers, key_share=True
)
_ANSWERS = select(paper_answers).where(paper_answers.c.paper == bindparam("number"))
_OUTDATING = outdating().where(papers.c.id == bindparam("number"))


@dataclass(frozen=True, slots=True)
class Entitlement:
    """Where one person stands with one assignment."""

    assignment: Assignment
    person: Person
    extension: Extension
    #: Their papers, started or not, in order.
    papers: Sequence[Paper]

    @property
    def started(self) -> list[Paper]:
        return [paper for paper in self.papers if paper.started]

    @property
    def due(self) -> datetime | None:
        return self.assignment.rules.due_for(self.extension)

    @property
    def attempts(self) -> int:
        return self.assignment.rules.attempts + self.extension.attempts

    def running(self, now: datetime) -> Paper | None:
        return next((paper for paper in self.papers if paper.is_running(now)), None)

    def can_start(self, now: datetime) -> bool:
        """Staff may preview it at any time."""
        is_open = self.assignment.rules.is_open_for(self.extension, now)
        return self.person.role != "student" or (is_open and len(self.started) < self.attempts)


def entitlement(course: Course, assignment: Assignment, person: Person) -> Entitlement:
    own = find_papers(course, papers.c.assignment == assignment.id, papers.c.person == person.id)
    extension = extensions_to(course, assignment, person).get(person.id, Extension())
    return Entitlement(assignment, person, extension, own)


def start(course: Course, assignment: Assignment, person: Person, attempt: int) -> Paper:
    """The paper that is running, or else that attempt's. Asking twice starts only one."""
    standing = entitlement(course, assignment, person)
    if running := standing.running(course.clock()):
        return running
    if 0 < attempt <= len(standing.started):
        return standing.started[attempt - 1]
    if not standing.can_start(course.clock()):
        raise InputError(
            "You cannot start this quiz: it is not open, or you have no attempts left."
        )
    if len(standing.papers) == len(standing.started):
        draw_next_paper(course, assignment, person, standing.papers)
    own = (papers.c.assignment == assignment.id, papers.c.person == person.id)
    is_next = papers.c.attempt == len(standing.started) + 1
    with course.database.transaction(write=True):
        # Otherwise a later extension would reopen them beside the new one.
        for earlier in standing.started:
            hand_in(course, earlier)
        starting = update(papers).where(*own, is_next, papers.c.started.is_(None))
        course.database.write(starting.values(started=course.clock()))
        return find_papers(course, *own, is_next)[0]


def locked_paper(course: Course, number: int) -> Paper | None:
    """Until the transaction ends, nobody else can change it."""
    with course.database.transaction(write=True) as connection:
        row = connection.execute(_LOCKED_PAPER, {"number": number}).first()
    return paper_in(row) if row else None


def save(course: Course, paper: Paper, edits: Iterable[Edit]) -> dict[str, str] | None:
    """All of a locked paper's answers after the edits, by column. None if it is too late."""
    now, which = course.clock(), {"number": paper.id}
    if not paper.is_running(now):
        return None
    with course.database.transaction(write=True) as connection:
        stored = connection.execute(_ANSWERS, which).all()
        answers, times = {r.part: r.text for r in stored}, {r.part: r.at for r in stored}
        changed = []
        for edit in edits:
            check_length(edit.text)
            column = _column(paper.assignment.plan, edit)
            if column and not edit.is_overtaken(times.get(column), now):
                answers[column] = text = "" if is_blank(edit.text) else edit.text
                changed.append(
                    {"paper": paper.id, "part": column, "text": text, "at": edit.made_at(now)}
                )
        if changed:
            connection.execute(replacement(paper_answers), changed)
            connection.execute(_OUTDATING, which)
    return answers


def _column(plan: Plan, edit: Edit) -> str | None:
    """Parts are lettered in order."""
    columns = next(([*q.marks] for q in plan.questions if q.number == edit.question), [])
    return dict(zip(ascii_lowercase, columns, strict=False)).get(edit.part)


def as_asked(
    plan: Plan, items: Mapping[int, Item], answers: Mapping[str, str]
) -> list[AskedQuestion]:
    """In the form that the drill's pages take."""
    questions = []
    for number, item in items.items():
        parts = zip(item.parts, plan.questions[number - 1].marks, strict=True)
        given = {part.id: answers[column] for part, column in parts if answers.get(column)}
        questions.append(AskedQuestion(id=number, item=item, reason="sitting", answers=given))
    return questions
