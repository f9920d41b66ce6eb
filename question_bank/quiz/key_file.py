"""key.json: all that grading needs. It is written and read a version at a time."""

from dataclasses import asdict
from pathlib import Path

import ijson
from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

from question_bank.errors import InputError
from question_bank.files import LARGE_BUFFER
from question_bank.quiz.quiz import Plan, Quiz, Version, pack
from question_bank.quiz.roster import Student

KEY_FILE = "key.json"
FORMAT = 1


def write_key_file(quiz: Quiz, folder: Path) -> None:
    with (folder / KEY_FILE).open("wb", LARGE_BUFFER) as file:
        plan = TypeAdapter(Plan).dump_json(quiz.plan)
        file.write(b'{"format": %d,\n"plan": %s,\n"versions": [' % (FORMAT, plan))
        for index, version in enumerate(quiz.versions):
            student = _record(version.student) if version.student else None
            record = {"code": version.code, "student": student, "answers": version.answers}
            start = to_json(record).removesuffix(b"}")
            file.write(b'%s\n%s, "items": %s}' % (b"," * bool(index), start, version.items_json()))
        file.write(b"\n]}\n")


def _record(student: Student) -> dict[str, object]:
    """Most rosters have no system's ids, and the field is then left out."""
    return {name: value for name, value in asdict(student).items() if value != {}}


def read_key_file(folder: Path) -> Quiz:
    path = folder / KEY_FILE
    if not path.is_file():
        raise InputError(f"{folder}: it has no {KEY_FILE}. Name the folder that 'qbank quiz' made.")

    def first(name: str) -> object:
        with path.open("rb") as file:
            return next(ijson.items(file, name, use_float=True), None)

    try:
        stored = first("format")
        if isinstance(stored, int) and stored > FORMAT:
            raise InputError(
                f"{path}: it has format {stored}, and this release reads up to {FORMAT}. "
                "Upgrade qbank."
            )
        if stored != FORMAT:
            raise damaged(path)
        plan = TypeAdapter(Plan).validate_python(first("plan"))
        with path.open("rb") as file:
            versions = [
                Version(
                    entry["code"],
                    entry["student"] and Student(**entry["student"]),
                    tuple(entry["answers"]),
                    pack(to_json(entry["items"])),
                )
                for entry in ijson.items(file, "versions.item", use_float=True)
            ]
    except (ijson.JSONError, ValidationError, KeyError, TypeError, UnicodeError):
        raise damaged(path) from None
    return Quiz(plan, tuple(versions))


def damaged(path: Path) -> InputError:
    return InputError(
        f"{path}: it is damaged, or is not a quiz's key file. Restore it from a copy."
    )
