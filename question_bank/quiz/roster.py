"""Rosters: who sits the quiz."""

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from question_bank.errors import InputError
from question_bank.quiz.sheet import Row, Table, heading, looks_like_date, read_table
from question_bank.watcher import Watcher

#: In order of preference.
ID_HEADINGS = (
    *("student", "studentid", "studentnumber", "studentno", "idnumber", "sisuserid"),
    *("candidate", "candidatenumber", "matriculationnumber", "userid", "username", "id"),
)
EMAIL_HEADINGS = ("email", "emailaddress", "mail")
NAME_HEADINGS = ("name", "fullname", "studentname")
#: Where a sheet has no id, an address or else a name serves as one.
STUDENT_HEADINGS = (*ID_HEADINGS, *EMAIL_HEADINGS, *NAME_HEADINGS)


@dataclass(frozen=True, slots=True)
class Student:
    id: str
    name: str = ""
    email: str = ""

    def __str__(self) -> str:
        return f"{self.name} ({self.id})" if self.name and self.name != self.id else self.id


def tidy_id(text: str) -> str:
    """Without the '.0' that a spreadsheet gives a number. A lone dash is no id."""
    if not any(character.isalnum() for character in text):
        return ""
    return re.sub(r"^'?(\d+)(?:[.,]0+)?$", r"\1", " ".join(text.split()))


def same_id(text: str) -> str:
    """What is left of an id after a spreadsheet or a typist has been at it: 007 is 7."""
    text = unicodedata.normalize("NFKC", tidy_id(text)).casefold()
    return (text.lstrip("0") or "0") if text.isdigit() else text


def is_garbled(student_id: str) -> bool:
    """Whether a spreadsheet has shortened it to the like of 2.026E+11, or made a date of it."""
    is_rounded = re.fullmatch(r"\d([.,]\d+)?e\+\d+", student_id, re.IGNORECASE)
    return bool(is_rounded) or looks_like_date(student_id)


class StudentColumns:
    """Where a table says who each row is."""

    def __init__(self, table: Table) -> None:
        self.id = table.column(*STUDENT_HEADINGS)
        self.name = table.column(*NAME_HEADINGS)
        self.email = table.column(*EMAIL_HEADINGS)
        self.first = table.column("firstname", "givenname", "forename")
        self.last = table.column("lastname", "surname", "familyname")
        # Canvas and others head the name "Student" and the id something else.
        other = table.column(*ID_HEADINGS[1:])
        is_named = all(" " in row.at(self.id) or not row.at(self.id) for row in table.rows)
        if other not in (None, self.id) and self.name is None and is_named:
            self.id, self.name = other, self.id

    def student(self, row: Row) -> Student:
        name = row.at(self.name) or f"{row.at(self.first)} {row.at(self.last)}"
        return Student(tidy_id(row.at(self.id)), " ".join(name.split()), row.at(self.email))


def read_roster(path: Path, watcher: Watcher | None = None) -> list[Student]:
    watcher = watcher or Watcher()
    table = read_table(
        path,
        lambda cells: any(heading(cell) in STUDENT_HEADINGS for cell in cells),
        "a column headed 'student', with each student's id",
    )
    columns = StudentColumns(table)
    rows: dict[str, Row] = {}
    for row in table.rows:
        student = columns.student(row)
        if heading(row.cells[0]) == "pointspossible":  # The second header of a Canvas gradebook.
            continue
        if "e+" in student.id.lower() and is_garbled(student.id):
            raise table.error(
                row, f"a spreadsheet has shortened the id to {student.id}. Format ids as text."
            )
        if not student.id:
            raise table.error(row, "the student's id is empty. Fill it in or delete the row.")
        if any(row.cells[len(table.header.cells) :]):
            raise table.error(row, "it has more cells than the header. Put names in quotes.")
        if (first := rows.setdefault(same_id(student.id), row)) is not row:
            raise table.error(
                row, f"'{student.id}' repeats the id in row {first.number}. Give each its own id."
            )
    if not rows:
        raise InputError(f"{path}: it lists no students. Add a row for each.")
    if (title := table.header.at(columns.id)).casefold() != "student":
        watcher.note(f"{path}: the students' ids are taken from the column '{title}'.")
    return [columns.student(row) for row in rows.values()]
