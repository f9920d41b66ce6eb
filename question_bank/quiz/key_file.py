"""key.json: all that grading needs. It is written and read a version at a time.

It is one JSON object: `format`, `plan`, `packer` and `versions`. A version's items are packed,
and stay so in memory until they are needed.
"""

import json
import zlib
from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import ijson

from question_bank.errors import InputError
from question_bank.files import LARGE_BUFFER
from question_bank.model.codec import (
    FORMAT,
    DamagedError,
    as_base64,
    from_data,
    from_json,
    json_text,
    to_data,
)
from question_bank.model.format_1 import with_subject
from question_bank.model.item import Item
from question_bank.model.packing import PackedItems, Packer, decompressed
from question_bank.quiz.quiz import Plan, Quiz, Version, packer_for
from question_bank.quiz.roster import Student

KEY_FILE = "key.json"


@dataclass(frozen=True, slots=True, kw_only=True)
class _StoredVersion:
    code: str
    student: Student | None = None
    answers: tuple[str, ...]
    items: tuple[bytes, ...] = ()


def write_key_file(quiz: Quiz, folder: Path) -> None:
    packer = packer_for(quiz.versions)
    # Packing finds the pictures, so it comes before the packer is written.
    versions = [
        _StoredVersion(
            code=version.code,
            student=version.student,
            answers=version.answers,
            items=version.packed_items(packer).content,
        )
        for version in quiz.versions
    ]
    content = {
        "format": FORMAT,
        "plan": to_data(quiz.plan),
        "packer": to_data(packer),
        "versions": [to_data(version) for version in versions],
    }
    with (folder / KEY_FILE).open("w", LARGE_BUFFER, encoding="utf-8", newline="\n") as file:
        json.dump(content, file, ensure_ascii=False, indent=0, default=as_base64)


def read_key_file(folder: Path) -> Quiz:
    path = folder / KEY_FILE
    if not path.is_file():
        raise InputError(f"{folder}: it has no {KEY_FILE}. Name the folder that 'qbank quiz' made.")
    try:
        return _read(path)
    except DamagedError as error:
        raise InputError(
            f"{path}: it is damaged, or is not a quiz's key file ({error}). Restore it from a copy."
        ) from None


def _read(path: Path) -> Quiz:
    found = _field(path, "format")
    if type(found) is not int or found < 1:
        raise DamagedError("it has no format number")
    if found > FORMAT:
        raise InputError(
            f"{path}: it has format {found}, and this release reads up to {FORMAT}. Upgrade qbank."
        )
    plan = from_data(Plan, _field(path, "plan"))
    packer = None if found == 1 else from_data(Packer, _field(path, "packer"))
    with closing(_values(path, "versions.item")) as entries:
        versions = [_version(e, packer) if packer else _format_1_version(e) for e in entries]
    if not versions:
        raise DamagedError("it has no versions")
    columns = len(plan.columns)
    for version in versions:
        if len(version.answers) != columns:
            raise DamagedError(f"version {version.code} does not have {columns} answers")
    return Quiz(plan, tuple(versions))


def _field(path: Path, name: str) -> object:
    with closing(_values(path, name)) as values:
        return next(values, None)


def _values(path: Path, place: str) -> Generator[Any, None, None]:
    """The JSON values at `place`, an ijson prefix. The file is read only as far as is needed."""
    with path.open("rb") as file:
        try:
            yield from ijson.items(file, place, use_float=True)
        except (ijson.JSONError, UnicodeError):
            raise DamagedError("it is not whole JSON") from None


def _version(entry: object, packer: Packer) -> Version:
    stored = from_data(_StoredVersion, entry)
    return Version(stored.code, stored.student, stored.answers, PackedItems(packer, stored.items))


def _format_1_version(entry: object) -> Version:
    """Format 1 had no packer, and held each item as plain JSON."""
    if not isinstance(entry, dict) or "items" not in entry:
        raise DamagedError("a version has no items")
    items = _Format1Items(zlib.compress(json_text(entry.pop("items")).encode(), level=1))
    stored = from_data(_StoredVersion, entry)
    return Version(stored.code, stored.student, stored.answers, items)


@dataclass(frozen=True, slots=True)
class _Format1Items:
    compressed: bytes

    def unpacked(self) -> tuple[Item, ...]:
        return tuple(map(with_subject, from_json(tuple[Item, ...], decompressed(self.compressed))))
