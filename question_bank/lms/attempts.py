"""From the attempts in a download, each with the variants that it drew, to submissions."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from question_bank.errors import InputError
from question_bank.lms.asking import System
from question_bank.lms.variants import Stem, Variant, variant_of
from question_bank.quiz.quiz import Quiz
from question_bank.quiz.roster import Student, same_id, tidy_id
from question_bank.quiz.sheet import Table
from question_bank.results.submission import Submission
from question_bank.results.system_marks import OTHER_ATTEMPT
from question_bank.watcher import Watcher

_NOT_DRAWN = "the download has no variant of this question for this attempt"
_DRAWN_TWICE = "this attempt has more than one variant of this question"
_OTHER_NUMBERS = "the question had other numbers than in this folder, which may be the wrong one"


class CellReading(NamedTuple):
    """One part's answer, with any reason why a person must look at it."""

    text: str
    doubt: str = ""


#: A cell to a reading for each of the variant's parts.
CellReader = Callable[[Variant, str], list[CellReading]]


@dataclass(frozen=True, slots=True)
class Reply:
    """One question of an attempt."""

    stem: Stem
    cell: str
    marks: float | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class SystemAttempt:
    row: int
    student: Student
    ids: dict[str, str]
    replies: list[Reply] = field(default_factory=list)
    total: float | None = None
    withheld: str = ""


class Names:
    """Of the several ids that a system has for a student, the one that the roster uses."""

    def __init__(self, quiz: Quiz) -> None:
        students = [version.student for version in quiz.versions if version.student]
        self._known = {same_id(text): s for s in students for text in (s.id, s.email) if text}

    def serial(self, number: str, name: str) -> str:
        """A system's own count of its users, unless it is another student's id by chance."""
        listed = self._known.get(same_id(number))
        if not listed or (listed.id == number and _may_be_one_person(listed.name, name)):
            return number
        return ""

    def student(self, name: str, email: str, *ids: str) -> Student:
        name = " ".join(name.split())
        given = [tidy_id(text) for text in (*ids, email) if text]
        known = [text for text in given if same_id(text) in self._known]
        # Two students can share a name, so it serves as an id only where there is no other.
        return Student([*known, *given, name][0], name, email)


def _may_be_one_person(listed: str, given: str) -> bool:
    words = [set(re.findall(r"\w+", name.casefold())) for name in (listed, given)]
    return words[0] <= words[1] or words[1] <= words[0]


def submissions(
    system: System,
    table: Table,
    attempts: list[SystemAttempt],
    quiz: Quiz,
    read_cell: CellReader,
    watcher: Watcher,
) -> list[Submission]:
    """`attempts` are oldest first, and so is the result."""
    numbers = {question.number for question in quiz.plan.questions}
    made: list[Submission] = []
    by_version: dict[str, list[tuple[int, Reply]]] = {}
    for attempt in attempts:
        own = [
            r
            for r in attempt.replies
            if r.stem.version in quiz.by_code and r.stem.number in numbers
        ]
        if len(own) < len(attempt.replies):
            watcher.note(
                f"{table.path} has questions that are not from this quiz. They are left out."
            )
        for reply in () if attempt.withheld else own:
            by_version.setdefault(reply.stem.version, []).append((len(made), reply))
        made.append(_unread(attempt, own, quiz))
    if not by_version and any(not attempt.withheld for attempt in attempts):
        raise InputError(
            f"{table.path}: no question in it starts with a code of this quiz, such as "
            f"{quiz.versions[0].code}-1. Name the quiz folder that was imported into {system}."
        )
    # A version at a time, because unpacking one is the slow step.
    for code, replies in by_version.items():
        items = quiz.by_code[code].items()
        for index, reply in replies:
            place = reply.stem.number - 1
            variant = variant_of(system, quiz.plan.questions[place], code, items[place])
            made[index] = _with(made[index], variant, reply, read_cell)
    for submission in made:
        for column, doubt in submission.doubts.items():
            if doubt in (_NOT_DRAWN, _DRAWN_TWICE, _OTHER_NUMBERS):
                watcher.note(f"In some attempts {column} goes to review: {doubt}.")
    return _with_other_totals(made)


def _with_other_totals(made: list[Submission]) -> list[Submission]:
    """The system's gradebook may hold any attempt, so each gets the others' totals."""
    totals: dict[str, dict[int, float]] = {}
    for each in made:
        if "total" in each.system_marks:
            totals.setdefault(same_id(each.student.id), {})[each.row] = each.system_marks["total"]

    def others(own: Submission) -> dict[str, float]:
        by_row = totals.get(same_id(own.student.id), {})
        return {f"{OTHER_ATTEMPT}{row}": total for row, total in by_row.items() if row != own.row}

    return [replace(each, system_marks=each.system_marks | others(each)) for each in made]


def _unread(attempt: SystemAttempt, own: list[Reply], quiz: Quiz) -> Submission:
    """All but the answers. A question that was not drawn just once is a doubt, never a zero."""
    blank = Submission(
        row=attempt.row, student=attempt.student, code="", answers={}, system_ids=attempt.ids
    )
    if attempt.withheld or not own:
        reason = attempt.withheld or "is not graded: no question in the attempt is from this quiz."
        return replace(blank, withheld=reason)
    drawn, counts = (
        {r.stem.number: r.stem.version for r in own},
        Counter([r.stem.number for r in own]),
    )
    doubts = {
        column: _DRAWN_TWICE if counts[question.number] else _NOT_DRAWN
        for question in quiz.plan.questions
        if counts[question.number] != 1
        for column in question.marks
    }
    marks = {
        f"q{r.stem.number}": r.marks
        for r in own
        if r.marks is not None and counts[r.stem.number] == 1
    }
    if attempt.total is not None and not doubts and len(own) == len(attempt.replies):
        marks["total"] = attempt.total
    return replace(
        blank,
        code=" ".join([f"{version}-{number}" for number, version in sorted(drawn.items())]),
        answers=dict.fromkeys(quiz.plan.columns, ""),
        doubts=doubts,
        variants={q.number: drawn.get(q.number, own[0].stem.version) for q in quiz.plan.questions},
        system_marks=marks,
    )


def _with(submission: Submission, variant: Variant, reply: Reply, read: CellReader) -> Submission:
    answers, doubts = dict(submission.answers), dict(submission.doubts)
    if not reply.stem.fits(variant.item):
        doubts |= dict.fromkeys(variant.parts, _OTHER_NUMBERS)
    for column, reading in zip(variant.parts, read(variant, reply.cell), strict=True):
        answers[column] = " | ".join(filter(None, [answers[column], reading.text]))
        if reading.doubt:
            doubts.setdefault(column, reading.doubt)
    as_choice = submission.as_choice.union(variant.replaced)
    return replace(submission, answers=answers, doubts=doubts, as_choice=as_choice)


def number_in(cell: str) -> float | None:
    """A mark that a system wrote, with a point or a comma."""
    text = cell.replace(",", ".")
    return float(text) if text.removeprefix("-").replace(".", "", 1).isdecimal() else None
