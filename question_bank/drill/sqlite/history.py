"""One learner's `History`, in an SQLite file."""

import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from question_bank.drill.records import AskedQuestion, Attempt, Reason, Sitting, Terms
from question_bank.drill.sqlite.database import Database
from question_bank.drill.standing import RULES, Standing
from question_bank.model.codec import DamagedError, from_json, to_json
from question_bank.model.item import Item
from question_bank.model.packing import decompressed


@dataclass(frozen=True, slots=True)
class SqliteHistory:
    """The first parameter of every statement is the learner."""

    database: Database
    learner: str

    def writing(self) -> AbstractContextManager[object]:
        return self.database.transaction(write=True)

    def setting(self, name: str) -> str:
        rows = self._rows("SELECT value FROM settings WHERE learner = ? AND name = ?", name)
        return rows[0][0] if rows else ""

    def put_setting(self, name: str, value: str) -> None:
        self._write("REPLACE INTO settings VALUES (?, ?, ?)", name, value)

    def add_question(
        self,
        item: Item,
        reason: Reason,
        *,
        hunts: str = "",
        sitting: int | None = None,
        bookmark: str | None = None,
    ) -> AskedQuestion:
        with self.writing():
            number = self.questions_asked() + 1
            row = (number, reason, hunts, sitting, bookmark, _variant(item), packed(item))
            self._write("INSERT INTO questions VALUES (?, ?, ?, ?, ?, ?, ?, ?)", *row)
        return AskedQuestion(id=number, item=item, reason=reason, hunts=hunts, sitting=sitting)

    def questions_asked(self) -> int:
        return self._number("SELECT max(id) FROM questions WHERE learner = ?")

    def last_asked(self, item: Item) -> int:
        query = "SELECT max(id) FROM questions WHERE learner = ? AND variant = ?"
        return self._number(query, _variant(item))

    def question(self, number: int) -> AskedQuestion | None:
        return next(iter(self._questions("id = ?", number)), None)

    def bookmarked(self, bookmark: str) -> AskedQuestion | None:
        return next(iter(self._questions("bookmark = ? ORDER BY id DESC LIMIT 1", bookmark)), None)

    def questions_in(self, sitting: int) -> list[AskedQuestion]:
        return self._questions("sitting = ? ORDER BY id", sitting)

    def _questions(self, condition: str, value: object) -> list[AskedQuestion]:
        def by_part(column: str, table: str, number: int) -> dict[str, Any]:
            query = f"SELECT part, {column} FROM {table} WHERE learner = ? AND question = ?"
            return dict(self._rows(query, number))

        columns = "id, reason, hunts, sitting, item"
        query = f"SELECT {columns} FROM questions WHERE learner = ? AND {condition}"
        with self.database.transaction():
            return [
                AskedQuestion(
                    id=number,
                    item=unpacked(item),
                    reason=reason,
                    hunts=hunts,
                    sitting=sitting,
                    answers=by_part("text", "answers", number),
                    hints=by_part("taken", "hints", number),
                    verdicts={
                        part: from_json(Attempt, attempt).verdict
                        for part, attempt in by_part("attempt", "attempts", number).items()
                    },
                )
                for number, reason, hunts, sitting, item in self._rows(query, value)
            ]

    def put_hints(self, question: int, part: str, taken: int) -> None:
        self._write("REPLACE INTO hints VALUES (?, ?, ?, ?)", question, part, taken)

    def put_answer(self, question: int, part: str, text: str, at: datetime) -> None:
        when = at.isoformat(timespec="seconds")
        self._write("REPLACE INTO answers VALUES (?, ?, ?, ?, ?)", question, part, text, when)

    def answered_at(self, question: int, part: str) -> datetime | None:
        query = "SELECT at FROM answers WHERE learner = ? AND question = ? AND part = ?"
        rows = self._rows(query, question, part)
        return datetime.fromisoformat(rows[0][0]) if rows else None

    def drop_answer(self, question: int, part: str) -> None:
        statement = "DELETE FROM answers WHERE learner = ? AND question = ? AND part = ?"
        self._write(statement, question, part)

    def answers_stored(self) -> int:
        return self._number("SELECT count(*) FROM answers WHERE learner = ?")

    def answers(self) -> Iterator[tuple[str, AskedQuestion, str]]:
        """No lock is held between one answer and the next."""
        query = "SELECT at, question, part FROM answers WHERE learner = ? ORDER BY rowid"
        for at, number, part in self._rows(query):
            if (question := self.question(number)) and part in question.answers:
                yield at, question, part

    def add_attempt(self, question: int, attempt: Attempt) -> None:
        with self.writing():
            row = (question, attempt.verdict.part, to_json(attempt))
            self._write("INSERT INTO attempts VALUES (NULL, ?, ?, ?, ?)", *row)
            self._keep_standing()

    def standing(self) -> Standing:
        """The stored summary of the log, brought up to date from the log where it is behind."""
        standing, through = Standing(), 0
        with self.database.transaction() as connection:
            query = "SELECT standing, through FROM standings WHERE learner = ? AND rules = ?"
            for row in self._rows(query, RULES):
                with suppress(DamagedError):  # The log can give it again.
                    standing, through = from_json(Standing, row[0]), row[1]
            query = "SELECT attempt FROM attempts WHERE learner = ? AND id > ? ORDER BY id"
            for (attempt,) in connection.execute(query, (self.learner, through)):
                standing = standing.after(from_json(Attempt, attempt))
        return standing

    def replay(self) -> None:
        """Sum the log up afresh, as is needed once its attempts have been rewritten."""
        with self.writing():
            self._write("DELETE FROM standings WHERE learner = ?")
            self._keep_standing()

    def _keep_standing(self) -> None:
        through = self._number("SELECT max(id) FROM attempts WHERE learner = ?")
        row = (RULES, through, to_json(self.standing()))
        self._write("REPLACE INTO standings VALUES (?, ?, ?, ?)", *row)

    def add_sitting(self, terms: Terms) -> int:
        with self.writing():
            number = self._number("SELECT max(id) FROM sittings WHERE learner = ?") + 1
            self._write("INSERT INTO sittings VALUES (?, ?, ?, 0)", number, to_json(terms))
        return number

    def hand_in(self, sitting: int) -> None:
        self._write("UPDATE sittings SET handed_in = 1 WHERE learner = ? AND id = ?", sitting)

    def sittings(self) -> list[Sitting]:
        query = """
            SELECT id, terms, handed_in, (
                SELECT total(json_extract(attempt, '$.verdict.marks'))
                FROM questions CROSS JOIN attempts
                WHERE questions.learner = ?1 AND sitting = sittings.id
                    AND attempts.learner = ?1 AND question = questions.id
            ) FROM sittings WHERE learner = ?1 ORDER BY id DESC
        """
        with self.database.transaction():
            return [
                Sitting(number, from_json(Terms, terms), bool(handed_in), round(marks, 4))
                for number, terms, handed_in, marks in self._rows(query)
            ]

    def _rows(self, query: str, *values: object) -> list[Any]:
        with self.database.transaction() as connection:
            return connection.execute(query, (self.learner, *values)).fetchall()

    def _number(self, query: str, *values: object) -> int:
        return int(self._rows(query, *values)[0][0] or 0)

    def _write(self, statement: str, *values: object) -> None:
        with self.database.transaction(write=True) as connection:
            connection.execute(statement, (self.learner, *values))


def _variant(item: Item) -> str:
    return f"{item.full_template} {item.seed}"


def packed(item: Item) -> bytes:
    return zlib.compress(to_json(item).encode())


def unpacked(content: object) -> Item:
    if not isinstance(content, bytes):
        raise DamagedError("an item is not compressed")
    return from_json(Item, decompressed(content))
