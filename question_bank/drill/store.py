"""What a drill asks of the place where answers are kept. `sqlite` is one such place."""

from collections.abc import Iterator
from contextlib import AbstractContextManager
from datetime import datetime
from typing import Protocol

from question_bank.drill.records import AskedQuestion, Attempt, Reason, Sitting, Terms
from question_bank.drill.standing import Standing
from question_bank.errors import InputError
from question_bank.model.item import Item


class StoreError(InputError):
    """The store cannot be read or written. Nothing in it was changed."""


class Store(Protocol):
    def history_of(self, learner: str) -> "History":
        """A learner who is new has an empty one."""


class History(Protocol):
    """One learner's questions, answers and sittings. It gives no way to reach another's.

    Each method is one transaction, or part of the one that `writing` opened.
    """

    def writing(self) -> AbstractContextManager[object]:
        """Nothing else changes this history during the block, and it is saved when that ends."""

    def setting(self, name: str) -> str:
        """It is empty if it was never put."""

    def put_setting(self, name: str, value: str) -> None: ...

    def add_question(
        self,
        item: Item,
        reason: Reason,
        *,
        hunts: str = "",
        sitting: int | None = None,
        bookmark: str | None = None,
    ) -> AskedQuestion: ...

    def questions_asked(self) -> int: ...

    def last_asked(self, item: Item) -> int:
        """The latest question that had this item's template and seed, or else 0."""

    def question(self, number: int) -> AskedQuestion | None: ...

    def bookmarked(self, bookmark: str) -> AskedQuestion | None:
        """The latest question with this bookmark."""

    def questions_in(self, sitting: int) -> list[AskedQuestion]: ...

    def put_hints(self, question: int, part: str, taken: int) -> None: ...

    def put_answer(self, question: int, part: str, text: str, at: datetime) -> None: ...

    def answered_at(self, question: int, part: str) -> datetime | None: ...

    def drop_answer(self, question: int, part: str) -> None: ...

    def answers_stored(self) -> int: ...

    def answers(self) -> Iterator[tuple[str, AskedQuestion, str]]:
        """Each answer's time, question and part, in the order in which they were given."""

    def add_attempt(self, question: int, attempt: Attempt) -> None: ...

    def unexplained(self, among_last: int) -> list[int]:
        """The questions of those latest attempts that were incorrect, the latest first."""

    def standing(self) -> Standing:
        """The result of `Standing.after` for every attempt in turn."""

    def add_sitting(self, terms: Terms) -> int: ...

    def hand_in(self, sitting: int) -> None: ...

    def sittings(self) -> list[Sitting]:
        """The latest first."""
