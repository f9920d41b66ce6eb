"""Rosters: who sits the quiz."""

import re
import unicodedata
from dataclasses import dataclass, field, replace
from pathlib import Path

from question_bank.errors import InputError
from question_bank.quiz.roster_systems import CANVAS, RosterSystem
from question_bank.quiz.sheet import (
    Row,
    Table,
    heading,
    is_error_value,
    looks_like_date,
    read_table,
)
from question_bank.watcher import Watcher

#: The headings of a column of ids. Where a table has several, the earliest here is used.
ID_HEADINGS = (
    *("student", "studentid", "studentnumber", "studentno", "idnumber", "sisuserid"),
    *("sisid", "sid", "orgdefinedid", "candidate", "candidatenumber", "matriculationnumber"),
    *("userid", "username", "id", "sisloginid", "loginid"),
)
EMAIL_HEADINGS = ("email", "emailaddress", "mail")
NAME_HEADINGS = ("name", "fullname", "studentname")
#: Where a sheet has no id, an address or else a name serves as one.
STUDENT_HEADINGS = (*ID_HEADINGS, *EMAIL_HEADINGS, *NAME_HEADINGS)

_ROWS_SHOWN = 10


@dataclass(frozen=True, slots=True)
class Student:
    id: str
    name: str = ""
    email: str = ""
    #: The student's ids in the learning system that exported the roster, which its gradebook
    #: needs. The entry "system" holds that system's name.
    system_ids: dict[str, str] = field(default_factory=dict, compare=False)

    def __str__(self) -> str:
        return f"{self.name} ({self.id})" if self.name and self.name != self.id else self.id


def tidy_id(text: str) -> str:
    """The id without the '.0' that a spreadsheet adds. Mere punctuation counts as no id."""
    if not any(character.isalnum() for character in text):
        return ""
    return re.sub(r"^'?(\d+)(?:[.,]0+)?$", r"\1", " ".join(text.split()))


def same_id(text: str) -> str:
    """The form in which ids are compared. Case and leading zeros are dropped, so 007 is 7."""
    text = unicodedata.normalize("NFKC", tidy_id(text)).casefold()
    return (text.lstrip("0") or "0") if text.isdigit() else text


def is_garbled(student_id: str) -> bool:
    """Whether a spreadsheet has turned the id into a date, an error or a number like 2.026E+11."""
    is_rounded = re.fullmatch(r"\d([.,]\d+)?e\+\d+", student_id, re.IGNORECASE)
    return bool(is_rounded) or looks_like_date(student_id) or is_error_value(student_id)


class StudentColumns:
    """Where a table says who each row is."""

    def __init__(self, table: Table) -> None:
        self.system = RosterSystem(table)
        self.name = table.column(*NAME_HEADINGS)
        self.email = table.column(*EMAIL_HEADINGS)
        self.first = table.column("firstname", "givenname", "forename")
        self.last = table.column("lastname", "surname", "familyname")
        present = [heading(cell) for cell in table.header.cells]
        #: The columns of ids, the best first.
        self.ids = [present.index(name) for name in ID_HEADINGS if name in present]
        # Canvas and others head the name "Student" and the id something else.
        if "student" in present and self.ids[1:] and self.name is None:
            texts = [row.at(self.ids[0]) for row in table.rows]
            if self.system.name == CANVAS or _are_names([text for text in texts if text]):
                self.name = self.ids.pop(0)
        self.id = table.column(present[self.ids[0]]) if self.ids else self.email
        if self.id is None:
            self.id = self.name

    def student(self, row: Row) -> Student:
        name = row.at(self.name) or f"{row.at(self.first)} {row.at(self.last)}"
        return Student(self.id_at(row, self.id), " ".join(name.split()), row.at(self.email))

    def id_at(self, row: Row, column: int | None) -> str:
        return tidy_id(self.system.id_at(row, column))

    def system_ids(self, row: Row) -> dict[str, str]:
        """An id that a spreadsheet has garbled is left out, and the system matches by another."""
        ids = self.system.ids(row).items()
        return {kind: tidy_id(text) for kind, text in ids if not is_garbled(text)}


def _are_names(texts: list[str]) -> bool:
    """Whether a column holds names: all have a space, or some do and none has a digit or @."""
    has_space = [" " in text for text in texts]
    return all(has_space) or (any(has_space) and not re.search(r"[\d@]", "".join(texts)))


def read_roster(path: Path, watcher: Watcher | None = None) -> list[Student]:
    watcher = watcher or Watcher()
    table = read_table(
        path,
        lambda cells: any(heading(cell) in STUDENT_HEADINGS for cell in cells),
        "a column headed 'student', with each student's id",
    )
    for note in table.notes:
        watcher.note(note)
    columns = StudentColumns(table)
    listed = _rows_of_students(table, columns, watcher)
    sources = _id_sources(listed, columns)
    students: dict[str, tuple[Student, Row]] = {}
    by_source: dict[int, list[Row]] = {source: [] for source in sources}
    for row in listed:
        source = next((column for column in sources if columns.id_at(row, column)), None)
        if source is None:
            raise table.error(row, "the student's id is empty. Fill it in or delete the row.")
        student = replace(
            columns.student(row), id=columns.id_at(row, source), system_ids=columns.system_ids(row)
        )
        _check(table, row, student)
        _, first = students.setdefault(same_id(student.id), (student, row))
        if first is not row:
            raise table.error(
                row, f"'{student.id}' repeats the id in row {first.number}. Give each its own id."
            )
        by_source[source].append(row)
    if not students:
        raise InputError(f"{path}: it lists no students. Add a row for each.")
    _note_sources(table, by_source, watcher)
    return [student for student, _ in students.values()]


def _rows_of_students(table: Table, columns: StudentColumns, watcher: Watcher) -> list[Row]:
    kept, skipped = [], []
    for row in table.rows:
        student = columns.student(row)
        is_somebody = student.id or student.name or student.email or any(map(row.at, columns.ids))
        if is_somebody and not columns.system.is_no_student(row):
            kept.append(row)
        else:
            skipped.append(row)
    if skipped:
        watcher.note(f"{table.path}: skipped as no student: {_listed(skipped)}.")
    return kept


def _id_sources(rows: list[Row], columns: StudentColumns) -> list[int]:
    """The column that gives the ids, then those that stand in where one of its cells is empty."""
    usable = [c for c in columns.ids if any(columns.id_at(row, c) for row in rows)]
    # An email address is tried before the other ids, since one of those may be a classmate's id.
    ordered = [*usable[:1], columns.email, *usable[1:], columns.id]
    return [column for column in dict.fromkeys(ordered) if column is not None]


def _check(table: Table, row: Row, student: Student) -> None:
    if "e+" in student.id.lower() and is_garbled(student.id):
        raise table.error(
            row, f"a spreadsheet has shortened the id to {student.id}. Format ids as text."
        )
    if errors := [text for text in (student.id, student.name) if is_error_value(text)]:
        raise table.error(row, f"it holds the spreadsheet's error {errors[0]}. Correct the cell.")
    surplus = row.cells[len(table.header.cells) :]
    if any(surplus) or (surplus and student.email and "@" not in student.email):
        raise table.error(row, "it has more cells than the header. Put names in quotes.")


def _note_sources(table: Table, by_source: dict[int, list[Row]], watcher: Watcher) -> None:
    (title, _), *others = [(table.header.at(at), rows) for at, rows in by_source.items() if rows]
    if heading(title) != "student":
        watcher.note(f"{table.path}: the students' ids are taken from the column '{title}'.")
    for other, rows in others:
        watcher.note(
            f"{table.path}: '{title}' is empty in {_listed(rows)}, so '{other}' is the id there."
        )


def _listed(rows: list[Row]) -> str:
    shown = [f"row {row.number} ({next(filter(None, row.cells))})" for row in rows[:_ROWS_SHOWN]]
    more = f" and {len(rows) - _ROWS_SHOWN} more" if rows[_ROWS_SHOWN:] else ""
    return ", ".join(shown) + more
