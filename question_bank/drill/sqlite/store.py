"""A `Store` that is one SQLite file. It can hold any number of learners."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from question_bank.drill.sql_history import SqlHistory
from question_bank.drill.sqlite import format_1
from question_bank.drill.sqlite.database import Database
from question_bank.drill.store import StoreError
from question_bank.model.listing import Listing

#: The learner of `qbank drill`, `serve` and `progress`, who was the only one in format 1.
OWNER = format_1.LEARNER


class SqliteStore:
    def __init__(self, path: Path | None) -> None:
        """Without a path it lives in memory."""
        self.database = Database(path, upgrade=format_1.upgrade)

    def close(self) -> None:
        self.database.connection.close()

    def history_of(self, learner: str) -> SqlHistory:
        return SqlHistory(self.database, learner)

    def recognise(self, listings: Sequence[Listing]) -> None:
        """Give these templates' subjects to any questions that format 1 stored without one."""
        # A store that cannot be written can still be read, and this is tried again next time.
        with suppress(StoreError):
            format_1.place(self.database, listings)
