"""Upgrading a store of format 1, which had one learner and knew nothing of subjects.

Built-in questions get their subject at once. A question from a user's own bank waits in the table
`unplaced`, under the subject `own`, until the store is opened with that bank.
"""

from collections.abc import Sequence
from dataclasses import replace
from sqlite3 import Connection
from typing import Any

from grader.diagnosis import Diagnosis
from grader.key import Key, NumberKey
from grader.verdict import Verdict
from question_bank.drill.records import MOCK, Attempt, Terms, mistakes_in, skills_of
from question_bank.drill.sql_history import SqlHistory, packed, unpacked
from question_bank.drill.sqlite.database import Database
from question_bank.model.codec import DamagedError, from_data, from_json, json_data, to_json
from question_bank.model.format_1 import with_subject
from question_bank.model.ids import OWN
from question_bank.model.item import Item, Part
from question_bank.model.listing import Listing

LEARNER = "owner"

#: A table comes before those that it refers to, so that they can be dropped in this order.
_TABLES = ("learner", "attempts", "answers", "hints", "questions", "mocks", "settings")
_COPIES = (
    "INSERT INTO settings SELECT ?, name, value FROM old_settings",
    "INSERT INTO questions SELECT ?, id, replace(reason, 'mock', 'sitting'), hunts, mock, bookmark,"
    " '', item FROM old_questions",
    "INSERT INTO hints SELECT ?, question, part, taken FROM old_hints",
    "INSERT INTO answers SELECT ?, question, part, text, at FROM old_answers ORDER BY rowid",
    "INSERT INTO attempts SELECT id, ?, question, part, attempt FROM old_attempts",
)


def upgrade(database: Database) -> None:
    """It runs in one transaction, so a failure leaves the file as it was."""
    with database.transaction(write=True) as connection:
        for table in _TABLES:
            connection.execute(f"ALTER TABLE {table} RENAME TO old_{table}")
        database.create_tables()
        for number, paper, finished in connection.execute("SELECT * FROM old_mocks").fetchall():
            row = (LEARNER, number, to_json(_terms(_object(paper))), finished)
            connection.execute("INSERT INTO sittings VALUES (?, ?, ?, ?)", row)
        for statement in _COPIES:
            connection.execute(statement, (LEARNER,))
        for number, content in connection.execute("SELECT id, item FROM old_questions"):
            item = with_subject(unpacked(content))
            _upgrade_attempts(connection, number, item)
            _rewrite(connection, number, item)
            if item.subject == OWN:
                known_by = (number, item.template, item.title, " ".join(item.skills))
                connection.execute("INSERT INTO unplaced VALUES (?, ?, ?, ?)", known_by)
        for table in _TABLES:
            connection.execute(f"DROP TABLE old_{table}")
        SqlHistory(database, LEARNER).replay()


def place(database: Database, listings: Sequence[Listing]) -> None:
    with database.transaction() as connection:
        waiting = connection.execute("SELECT * FROM unplaced").fetchall()
    found = {number: s for number, *known_by in waiting if (s := _subject(listings, *known_by))}
    if not found:
        return
    history = SqlHistory(database, LEARNER)
    with database.transaction(write=True) as connection:
        for number, subject in found.items():
            if question := history.question(number):
                as_stored = replace(question.item, subject="", inherited_from={})
                _rewrite(connection, number, with_subject(as_stored, subject))
            connection.execute("DELETE FROM unplaced WHERE question = ?", (number,))
        history.replay()


def _subject(listings: Sequence[Listing], template: str, title: str, skills: str) -> str | None:
    """The one subject with such a template. Its title or its skills may have changed since."""
    same_id = [each for each in listings if each.id == template]
    same_title = [each for each in same_id if each.title == title]
    found = same_title or [each for each in same_id if " ".join(each.skills) == skills]
    return found[0].subject if len(found) == 1 else None


def _terms(paper: dict[str, Any]) -> Terms:
    exam = paper.pop("source", None)
    return from_data(Terms, paper | {"kind": MOCK, "exam": exam})


def _upgrade_attempts(connection: Connection, question: int, item: Item) -> None:
    for number, stored in _attempts(connection, question):
        data = _object(stored)
        if data.get("reason") == "mock":
            data["reason"] = "sitting"
        attempt = from_data(Attempt, data)
        if "together" not in data["verdict"]:
            together = _made_together(attempt.verdict, _part_of(attempt, item).key)
            attempt = replace(attempt, verdict=replace(attempt.verdict, together=together))
        _put_attempt(connection, number, attempt)


def _made_together(verdict: Verdict, key: Key) -> bool:
    """Whether several false statements were ticked, or a number is that of a pair of mistakes."""
    if len(verdict.mistakes) < 2:
        return False
    if not isinstance(key, NumberKey) or verdict.value is None:
        return key.type == "select"
    named = set(verdict.mistakes)
    pairs = [abs(p.value - verdict.value) for p in key.pairs if set(p.mistakes) == named]
    singles = [abs(m.value - verdict.value) for m in key.mistakes if m.id in named]
    return bool(pairs) and min(pairs) < min(singles)


def _rewrite(connection: Connection, question: int, item: Item) -> None:
    """Store the item, and give its subject to every id that came from it."""
    which = (LEARNER, question)
    query = "SELECT hunts FROM questions WHERE learner = ? AND id = ?"
    (hunts,) = connection.execute(query, which).fetchone()
    hunted = [item.full_id(name.rpartition("/")[2]) for name in hunts.split(" or ") if name]
    statement = "UPDATE questions SET item = ?, hunts = ? WHERE learner = ? AND id = ?"
    connection.execute(statement, (packed(item), Diagnosis.among(hunted).id, *which))
    listing = Listing.of(item)
    for number, stored in _attempts(connection, question):
        attempt = from_json(Attempt, stored)
        attempt = replace(
            attempt,
            template=listing.full_id,
            skills=skills_of(listing),
            possible=mistakes_in(item, _part_of(attempt, item)),
            mistakes=tuple(map(item.full_id, attempt.verdict.mistakes)),
        )
        _put_attempt(connection, number, attempt)


def _attempts(connection: Connection, question: int) -> list[tuple[int, str]]:
    query = "SELECT id, attempt FROM attempts WHERE learner = ? AND question = ?"
    return connection.execute(query, (LEARNER, question)).fetchall()


def _put_attempt(connection: Connection, number: int, attempt: Attempt) -> None:
    connection.execute("UPDATE attempts SET attempt = ? WHERE id = ?", (to_json(attempt), number))


def _part_of(attempt: Attempt, item: Item) -> Part:
    for part in item.parts:
        if part.id == attempt.verdict.part:
            return part
    raise DamagedError("an attempt is at a part that its question lacks")


def _object(text: str) -> dict[str, Any]:
    if not isinstance(data := json_data(text), dict):
        raise DamagedError("expected an object")
    return data
