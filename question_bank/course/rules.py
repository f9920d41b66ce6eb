"""When an assignment may be sat, for how long and how often, and when its results are shown."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from question_bank.errors import InputError

Feedback = Literal["after-deadline", "at-once", "on-release"]
Counting = Literal["best", "last"]
MAX_MINUTES, MAX_ATTEMPTS = 10_080, 20


@dataclass(frozen=True, slots=True, kw_only=True)
class Extension:
    """What one student has beyond the rules."""

    due: datetime | None = None
    #: They are added to the time limit and to the due time.
    minutes: int = 0
    attempts: int = 0

    def __post_init__(self) -> None:
        _check_range("Extra minutes", self.minutes, 0, MAX_MINUTES)
        _check_range("Extra attempts", self.attempts, 0, MAX_ATTEMPTS)


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    #: Without it, the assignment is a draft that no student sees.
    opens: datetime | None = None
    due: datetime | None = None
    minutes: int | None = None
    attempts: int = 1
    counting: Counting = "best"
    feedback: Feedback = "after-deadline"

    def __post_init__(self) -> None:
        if self.minutes is not None:
            _check_range("The time limit in minutes", self.minutes, 1, MAX_MINUTES)
        _check_range("The number of attempts", self.attempts, 1, MAX_ATTEMPTS)
        if self.opens and self.due and self.due < self.opens:
            raise InputError(
                "It would be due before it opens. Give a later due time, or an earlier opening."
            )

    def due_for(self, extension: Extension) -> datetime | None:
        if self.due is None:
            return None
        return max(self.due, extension.due or self.due) + timedelta(minutes=extension.minutes)

    def end_for(self, extension: Extension, started: datetime) -> datetime | None:
        """When an attempt runs out: at its time limit or the due time, whichever is first."""
        limit = self.minutes and started + timedelta(minutes=self.minutes + extension.minutes)
        return min([end for end in (limit, self.due_for(extension)) if end], default=None)

    def is_open_for(self, extension: Extension, now: datetime) -> bool:
        due = self.due_for(extension)
        return self.opens is not None and self.opens <= now and (due is None or now < due)


def _check_range(what: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise InputError(f"{what} must be from {least} to {most:,}, not {value}.")
