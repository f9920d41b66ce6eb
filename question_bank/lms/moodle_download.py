"""Moodle's download from a quiz's Results, Responses."""

import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise

from question_bank.lms.attempts import (
    CellReader,
    Names,
    Reply,
    SystemAttempt,
    number_in,
    submissions,
)
from question_bank.lms.chronology import oldest_first
from question_bank.lms.moodle_cells import NOTHING, is_untouched, read_stripped, read_whole
from question_bank.lms.variants import Stem
from question_bank.quiz.quiz import Quiz
from question_bank.quiz.roster import same_id
from question_bank.quiz.sheet import Row, Table, heading
from question_bank.results.submission import Submission
from question_bank.results.system_marks import NOT_YET_GRADED
from question_bank.watcher import Watcher

#: Such as Grade/10.00, in any language.
_GRADE = re.compile(r"[^\W\d]+ ?/ ?(\d+[.,]\d+|\d+)")
#: Such as Frage 1, or Q. 1 /1.00.
_FIRST = re.compile(r"\D+ 1\b")
_NUMBERED = re.compile(r"(question|response)(\d+)")


def is_header(cells: list[str]) -> bool:
    headings = set(map(heading, cells))
    if "response1" in headings:
        return not headings.isdisjoint(["startedon", "started", "timetaken"])
    # Another report or another language, which deserves a message of its own.
    return any(_GRADE.fullmatch(a) and _FIRST.match(b) for a, b in pairwise(cells[5:]))


def read(table: Table, quiz: Quiz, watcher: Watcher) -> list[Submission]:
    """From a CSV file or a workbook."""
    found = _read(table, quiz, read_stripped, watcher)
    watcher.note(
        f"In {table.path} Moodle cuts an answer short at a '<', as in p<0.05. Answers that may "
        "have been cut go to review. To avoid that, download the responses as 'HTML table'."
    )
    return found


def read_page(table: Table, quiz: Quiz, watcher: Watcher) -> list[Submission]:
    """From the download that Moodle calls HTML table."""
    return _read(table, quiz, read_whole, watcher)


def _read(table: Table, quiz: Quiz, read_cell: CellReader, watcher: Watcher) -> list[Submission]:
    state = table.column("state", "status")
    finished = [r for r in table.rows if r.at(state).lower() in ("finished", "submitted")]
    layout = _Layout(table, quiz, state)
    ordered = oldest_first(finished, table.column("startedon", "started"))
    attempts = [layout.attempt(row) for row in ordered or finished]
    counts = Counter([same_id(attempt.student.id) for attempt in attempts])
    if ordered is None and any(count > 1 for count in counts.values()):
        watcher.note(f"{table.path}: its dates are unclear, so attempts count in the rows' order.")
    if any(not attempt.ids for attempt in attempts):
        watcher.note(
            f"{table.path} gives no address or id for some students, so two with one name count "
            "as one. Add a column 'ID number' to tell them apart."
        )
    done = {row.number for row in finished}
    for row in table.rows:
        if row.number not in done:
            attempt = layout.unfinished(row)
            if same_id(attempt.student.id) in counts:
                watcher.note(
                    f"{attempt.student} also has an unfinished attempt (row {row.number})."
                )
            else:
                attempts.append(attempt)
    return submissions("Moodle", table, attempts, quiz, read_cell, watcher)


class _Layout:
    """Where the download keeps each thing."""

    def __init__(self, table: Table, quiz: Quiz, state: int | None) -> None:
        self._state, self._names, self._marks = state, Names(quiz), quiz.plan.total
        self._pairs = _question_columns(table)
        if state is None:
            raise table.error(table.header, "it has no column 'State'. Download it again.")
        self._name = [table.column("firstname"), table.column("lastname", "surname")]
        self._ids = {
            "idnumber": table.column("idnumber"),
            "username": table.column("username"),
            "email": table.column("emailaddress", "email"),
        }
        grades = [(i, _GRADE.fullmatch(cell)) for i, cell in enumerate(table.header.cells)]
        self._grade = next(((i, number_in(found[1])) for i, found in grades if found), (None, None))

    def attempt(self, row: Row) -> SystemAttempt:
        replies = [Reply(Stem.of(row.at(text)), row.at(cell)) for text, cell in self._pairs]
        # An attempt with no answers must stay empty, so that it displaces none that has some.
        if all(is_untouched(reply.cell) for reply in replies):
            replies = [replace(reply, cell=NOTHING) for reply in replies]
        return replace(self._named(row), replies=replies, total=self._total(row))

    def _total(self, row: Row) -> float | None:
        """Moodle's grade, on the scale of the quiz's marks."""
        column, out_of = self._grade
        if not out_of or row.at(column) in ("", NOTHING):
            return None
        grade = number_in(row.at(column))
        return NOT_YET_GRADED if grade is None else round(grade / out_of * self._marks, 4)

    def unfinished(self, row: Row) -> SystemAttempt:
        state = row.at(self._state)
        why = "made no attempt" if state in ("", NOTHING) else f"has no finished attempt ({state})"
        return replace(self._named(row), withheld=f"{why}, and is not graded.")

    def _named(self, row: Row) -> SystemAttempt:
        ids = {
            name: row.at(at) for name, at in self._ids.items() if row.at(at) not in ("", NOTHING)
        }
        name, others = " ".join(map(row.at, self._name)), ("idnumber", "username")
        student = self._names.student(name, ids.get("email", ""), *[ids.get(o, "") for o in others])
        return SystemAttempt(row=row.number, student=student, ids=ids)


def _question_columns(table: Table) -> list[tuple[int, int]]:
    """For each question of an attempt, the columns of its text and of the response."""
    places: dict[str, dict[str, int]] = {"question": {}, "response": {}}
    for index, cell in enumerate(table.header.cells):
        if found := _NUMBERED.fullmatch(heading(cell)):
            places[found[1]][found[2]] = index
    texts, responses = places.values()
    if not responses:
        raise table.error(
            table.header,
            "this is from Moodle, but has no column 'Response 1'. With Moodle set to English, open "
            "the quiz's Results, choose Responses, and tick 'question text' and 'response'.",
        )
    if texts.keys() != responses.keys():
        raise table.error(
            table.header,
            "it lacks the question text, which says which variant each student had. In Moodle's "
            "Responses report tick 'question text' under 'Display options', press 'Show report' "
            "and download it again.",
        )
    return [(texts[number], column) for number, column in responses.items()]
