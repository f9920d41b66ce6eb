"""What a drill asks and what it keeps, as plain data.

Stores hold attempts as JSON, so a field that is added needs a default, and none may be renamed.
"""

import re
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Literal

from grader.key import ChoiceKey, Key, WrittenKey
from grader.verdict import Verdict
from question_bank.model.item import Item, Part

Reason = Literal["new", "review", "mistake", "practice", "mock"]
#: Why a question is asked. It does not name the mistake, since that would be a hint.
REASONS: dict[Reason, str] = {
    "new": "New skill",
    "review": "Due for review",
    "mistake": "Back to an earlier slip",
    "practice": "Practice",
    "mock": "Mock exam",
}


@dataclass(frozen=True, slots=True)
class Score:
    """How a whole question went."""

    share: float
    #: The most hints that any one part took.
    hints: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Attempt:
    """One marked answer to one part, with all that the schedule needs to know of its item."""

    #: In the student's own time zone, which decides the day.
    at: datetime
    template: str
    tier: str
    skills: tuple[str, ...]
    setting: str
    reason: Reason
    is_choice: bool
    hints: int
    verdict: Verdict
    #: The title of each mistake that could have been made.
    possible: dict[str, str]
    #: Only on the attempt that finishes its question.
    score: Score | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Question:
    """An item as it was asked, and how far the student has got. The mappings are by part."""

    id: int
    item: Item
    reason: Reason
    #: The mistake that it was chosen to bring back.
    hunts: str = ""
    mock: int | None = None
    answers: dict[str, str] = field(default_factory=dict)
    hints: dict[str, int] = field(default_factory=dict)
    verdicts: dict[str, Verdict] = field(default_factory=dict)

    @property
    def open_part(self) -> Part | None:
        """The first part that has no verdict."""
        return next((part for part in self.item.parts if part.id not in self.verdicts), None)

    @property
    def marks(self) -> float:
        return round(sum([verdict.marks for verdict in self.verdicts.values()]), 4)

    def part(self, part_id: str) -> Part | None:
        return next((part for part in self.item.parts if part.id == part_id), None)

    def hints_shown(self, part: Part) -> tuple[str, ...]:
        return part.hints[: self.hints.get(part.id, 0)]

    def awaits_self_marking(self, part: Part) -> bool:
        is_written = isinstance(part.key, WrittenKey)
        return is_written and part.id in self.answers and part.id not in self.verdicts

    def mark(self, part: Part, text: str) -> Verdict:
        """With the answers to earlier parts, so that they are followed through."""
        index = self.item.parts.index(part)
        earlier = [self.answers.get(other.id, "") for other in self.item.parts[:index]]
        verdict = self.item.mark(*earlier, text)[index]
        if verdict.lacks_evidence and self.mock is None:
            # No instructor will look, and asking again would point to the other option.
            return replace(verdict, status="incorrect")
        return verdict


@dataclass(frozen=True, slots=True, kw_only=True)
class MockPaper:
    """What stands at the head of a mock exam."""

    #: The blueprint's file.
    source: str
    title: str
    instructions: str = ""
    formula_sheet: tuple[tuple[str, str], ...] = ()
    marks: float
    starts: datetime
    ends: datetime


@dataclass(frozen=True, slots=True)
class Mock:
    id: int
    paper: MockPaper
    is_finished: bool
    #: The marks so far, which are none until it is finished.
    marks: float


def possible_mistakes(key: Key) -> dict[str, str]:
    """The title of each mistake that an answer to this part could show."""
    if isinstance(key, WrittenKey):
        return {}
    if isinstance(key, ChoiceKey):
        return {m: t for o in key.options for m, t in zip(o.mistakes, o.titles, strict=True)}
    return {mistake.id: mistake.title for mistake in key.mistakes}


def setting_of(item: Item) -> str:
    """The story that an item tells: its given values that are words."""
    return "; ".join([text for text in item.given.values() if re.search(r"[^\W\d]", text)])


def skills_of(template: str, skills: tuple[str, ...]) -> tuple[str, ...]:
    """A template that names no skill is a skill of its own."""
    return skills or (template,)
