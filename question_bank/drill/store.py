"""The store: questions as asked, answers, and the log of attempts."""

import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from grader.key import Key, NumberKey
from grader.verdict import Verdict
from question_bank.drill.database import Database
from question_bank.drill.learner import RULES, Learner
from question_bank.drill.records import Attempt, Mock, MockPaper, Question, Reason
from question_bank.model.codec import DamagedError, from_json, to_json
from question_bank.model.item import Item


def default_path() -> Path:
    return user_data_path("qbank", appauthor=False) / "drill.sqlite"


class Store:
    """Each method is one transaction, or part of the one that `writing` opened."""

    def __init__(self, path: Path | None) -> None:
        self.database = Database(path)

    def close(self) -> None:
        self.database.connection.close()

    def writing(self) -> AbstractContextManager[object]:
        """No other process writes during the block, and it is on the disk when the block ends."""
        return self.database.transaction(write=True)

    def _rows(self, query: str, *values: object) -> list[Any]:
        with self.database.transaction() as connection:
            return connection.execute(query, values).fetchall()

    def _write(self, statement: str, *values: object) -> int:
        with self.database.transaction(write=True) as connection:
            return connection.execute(statement, values).lastrowid or 0

    def setting(self, name: str) -> str:
        rows = self._rows("SELECT value FROM settings WHERE name = ?", name)
        return rows[0][0] if rows else ""

    def put_setting(self, name: str, value: str) -> None:
        self._write("REPLACE INTO settings VALUES (?, ?)", name, value)

    def add_question(
        self,
        item: Item,
        reason: Reason,
        *,
        hunts: str = "",
        mock: int | None = None,
        bookmark: str | None = None,
    ) -> Question:
        packed = zlib.compress(to_json(item).encode())
        statement = "INSERT INTO questions VALUES (NULL, ?, ?, ?, ?, ?)"
        number = self._write(statement, reason, hunts, mock, bookmark, packed)
        return Question(id=number, item=item, reason=reason, hunts=hunts, mock=mock)

    def questions_asked(self) -> int:
        return int(self._rows("SELECT coalesce(max(id), 0) FROM questions")[0][0])

    def question(self, number: int) -> Question | None:
        return next(iter(self._questions("id = ?", number)), None)

    def bookmarked(self, bookmark: str) -> Question | None:
        """The latest question with this bookmark."""
        return next(iter(self._questions("bookmark = ? ORDER BY id DESC LIMIT 1", bookmark)), None)

    def mock_questions(self, mock: int) -> list[Question]:
        return self._questions("mock = ? ORDER BY id", mock)

    def _questions(self, condition: str, value: object) -> list[Question]:
        def by_part(column: str, table: str, number: int) -> dict[str, Any]:
            query = f"SELECT part, {column} FROM {table} WHERE question = ?"
            return dict(self._rows(query, number))

        query = f"SELECT id, reason, hunts, mock, item FROM questions WHERE {condition}"
        with self.database.transaction():
            return [
                Question(
                    id=number,
                    item=from_json(Item, zlib.decompress(packed)),
                    reason=reason,
                    hunts=hunts,
                    mock=mock,
                    answers=by_part("text", "answers", number),
                    hints=by_part("taken", "hints", number),
                    verdicts={
                        part: self._attempt(number, attempt).verdict
                        for part, attempt in by_part("attempt", "attempts", number).items()
                    },
                )
                for number, reason, hunts, mock, packed in self._rows(query, value)
            ]

    def _attempt(self, question: int, stored: str) -> Attempt:
        """The first release did not log which mistakes were made together. The key shows it."""
        attempt = from_json(Attempt, stored)
        verdict = attempt.verdict
        if len(verdict.mistakes) < 2 or verdict.together:
            return attempt
        ((packed,),) = self._rows("SELECT item FROM questions WHERE id = ?", question)
        parts = from_json(Item, zlib.decompress(packed)).parts
        key = next(part.key for part in parts if part.id == verdict.part)
        return replace(attempt, verdict=replace(verdict, together=_made_together(verdict, key)))

    def put_hints(self, question: int, part: str, taken: int) -> None:
        self._write("REPLACE INTO hints VALUES (?, ?, ?)", question, part, taken)

    def put_answer(self, question: int, part: str, text: str, at: datetime) -> None:
        when = at.isoformat(timespec="seconds")
        self._write("REPLACE INTO answers VALUES (?, ?, ?, ?)", question, part, text, when)

    def drop_answer(self, question: int, part: str) -> None:
        self._write("DELETE FROM answers WHERE question = ? AND part = ?", question, part)

    def answers_stored(self) -> int:
        return int(self._rows("SELECT count(*) FROM answers")[0][0])

    def answers(self) -> Iterator[tuple[str, Question, str]]:
        """Each answer's time, question and part. No lock is held between them."""
        for at, number, part in self._rows("SELECT at, question, part FROM answers ORDER BY rowid"):
            if (question := self.question(number)) and part in question.answers:
                yield at, question, part

    def add_attempt(self, question: int, attempt: Attempt) -> None:
        with self.writing():
            learner = to_json(self.learner().after(attempt))
            row = (question, attempt.verdict.part, to_json(attempt))
            through = self._write("INSERT INTO attempts VALUES (NULL, ?, ?, ?)", *row)
            self._write("REPLACE INTO learner VALUES (?, ?, ?)", RULES, through, learner)

    def learner(self) -> Learner:
        """The stored summary of the log, brought up to date from the log where it is behind."""
        learner, through = Learner(), 0
        with self.database.transaction() as connection:
            for row in self._rows("SELECT learner, through FROM learner WHERE rules = ?", RULES):
                with suppress(DamagedError):  # The log can give it again.
                    learner, through = from_json(Learner, row[0]), row[1]
            query = "SELECT question, attempt FROM attempts WHERE id > ? ORDER BY id"
            for question, attempt in connection.execute(query, (through,)):
                learner = learner.after(self._attempt(question, attempt))
        return learner

    def add_mock(self, paper: MockPaper) -> int:
        return self._write("INSERT INTO mocks (paper) VALUES (?)", to_json(paper))

    def finish_mock(self, mock: int) -> None:
        self._write("UPDATE mocks SET finished = 1 WHERE id = ?", mock)

    def mocks(self) -> list[Mock]:
        """The latest first."""
        query = """
            SELECT id, paper, finished, (
                SELECT total(json_extract(attempt, '$.verdict.marks'))
                FROM questions JOIN attempts ON question = questions.id WHERE mock = mocks.id
            ) FROM mocks ORDER BY id DESC
        """
        with self.database.transaction():
            return [
                Mock(number, from_json(MockPaper, paper), bool(finished), round(marks, 4))
                for number, paper, finished, marks in self._rows(query)
            ]


def _made_together(verdict: Verdict, key: Key) -> bool:
    """Whether several false statements were ticked, or a number is that of a pair of mistakes."""
    if not isinstance(key, NumberKey) or verdict.value is None:
        return key.type == "select"
    named = set(verdict.mistakes)
    pairs = [abs(p.value - verdict.value) for p in key.pairs if set(p.mistakes) == named]
    singles = [abs(m.value - verdict.value) for m in key.mistakes if m.id in named]
    return bool(pairs) and min(pairs) < min(singles)
