"""Making a course: from a roster, or as a copy of another."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from sqlalchemy import func, insert, select, text

from question_bank.course import tables
from question_bank.course.course import Course, Settings, empty_course, finish
from question_bank.course.links import links_for, start_file
from question_bank.course.people import enrol, find_people
from question_bank.quiz.roster import Student

_ROWS_AT_ONCE = 500


def new_course(
    folder: Path, settings: Settings, roster: Sequence[Student], public_address: str = ""
) -> str:
    """The instructor's link. Everyone's is in links.csv."""
    with empty_course(folder, settings) as course:
        with course.database.transaction(write=True):
            course.store("public address", public_address)
            enrol(course, [Student("instructor")], "instructor")
            enrol(course, roster, "student")
        finish(course)
        start_file(course)
        return links_for(course, find_people(course))[0][1]


def copy_course(course: Course, folder: Path, database: str) -> None:
    """As it was at one moment, even while it is being served. Every link works in the copy."""
    with empty_course(folder, replace(course.settings, database=database)) as copy:
        with (
            course.database.transaction() as source,
            copy.database.transaction(write=True) as target,
        ):
            if not course.database.is_sqlite:
                source.execute(text("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"))
            for table in tables.metadata.sorted_tables:
                found = source.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE))
                for rows in found.mappings().partitions():
                    target.execute(insert(table), [dict(row) for row in rows])
                if table.autoincrement_column is not None and not copy.database.is_sqlite:
                    counter = func.pg_get_serial_sequence(table.name, "id")
                    target.execute(select(func.setval(counter, func.max(table.c.id))))
        finish(copy)
