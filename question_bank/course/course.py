"""A course's folder, which says where its database and its banks are, and the course once open."""

import secrets
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import Self

from sqlalchemy import select

from question_bank.authoring.bank import Bank, load_bank
from question_bank.course import tables
from question_bank.course.database import Database
from question_bank.course.quiz_folders import QuizFolders
from question_bank.course.times import zone_named
from question_bank.errors import InputError
from question_bank.files import write_text
from question_bank.model.codec import DamagedError, from_json, to_json

SETTINGS_FILE, DATABASE_FILE, LINKS_FILE = "course.json", "course.sqlite", "links.csv"
LOOPBACK, USUAL_PORT = "127.0.0.1", 8766


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    title: str
    time_zone: str
    #: A URL. Without one, the database is a file in the course's folder.
    database: str = ""
    banks: tuple[str, ...] = ()
    notation: str | None = None
    #: The subjects that students drill on, and the blueprints that they may sit as mock exams.
    subjects: tuple[str, ...] = ()
    mocks: tuple[str, ...] = ()


def _time_now() -> datetime:
    return datetime.now(UTC)


class Course:
    """Threads may share one. All that can change is in the database."""

    def __init__(self, folder: Path, settings: Settings) -> None:
        self.folder, self.settings = folder, settings
        self.zone = zone_named(settings.time_zone)
        #: The time in UTC, in which an hour is an hour even when the clocks change.
        self.clock: Callable[[], datetime] = _time_now
        self.database = Database(settings.database or folder / DATABASE_FILE)
        self._scratch = tempfile.TemporaryDirectory(prefix="qbank-course-")
        self.quiz_folders = QuizFolders(Path(self._scratch.name))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.database.close()
        self._scratch.cleanup()

    @cached_property
    def bank(self) -> Bank:
        return load_bank(*self.settings.banks, notation=self.settings.notation)

    def local_time(self) -> datetime:
        return self.clock().astimezone(self.zone)

    def stored(self, name: str) -> str:
        query = select(tables.properties.c.value).where(tables.properties.c.name == name)
        return next((row.value for row in self.database.rows(query)), "")

    def store(self, name: str, value: str) -> None:
        self.database.put(tables.properties, name=name, value=value)


def open_course(folder: Path) -> Course:
    path = folder / SETTINGS_FILE
    if not path.is_file():
        raise InputError(
            f"{folder} has no {SETTINGS_FILE}. Name a folder that 'qbank course new' made."
        )
    try:
        settings = from_json(Settings, path.read_bytes())
    except DamagedError as error:
        raise InputError(f"{path}: it is damaged ({error}). Restore it from a copy.") from None
    if not settings.database and not (folder / DATABASE_FILE).is_file():
        raise InputError(f"{folder / DATABASE_FILE} is gone. Restore the course from a copy.")
    return Course(folder, settings)


def empty_course(folder: Path, settings: Settings) -> Course:
    """The folder becomes a course's only with `finish`, so a failed attempt can be made again."""
    for name in (SETTINGS_FILE, LINKS_FILE):
        if (folder / name).exists():
            raise InputError(f"{folder / name} exists already. Name a new folder.")
    zone_named(settings.time_zone)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not settings.database:
        (folder / DATABASE_FILE).touch(mode=0o600)
    course = Course(folder, settings)
    if course.stored("secret"):
        with course:
            raise InputError("That database holds a course already. Name an empty one.")
    return course


def finish(course: Course) -> None:
    if not course.stored("secret"):
        course.store("secret", secrets.token_hex(32))
    # It may hold the database's password.
    (course.folder / SETTINGS_FILE).touch(mode=0o600)
    write_text(course.folder / SETTINGS_FILE, to_json(course.settings) + "\n")
