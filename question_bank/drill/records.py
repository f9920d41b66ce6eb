"""What a drill asks and what it keeps, as plain data.

Stores hold attempts and terms as JSON, so a field that is added needs a default, and none may be
renamed. Templates, skills and mistakes are named by their full ids, such as regression/n-minus-k.
"""

import re
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Literal

from grader.diagnosis import Diagnosis, diagnoses
from grader.verdict import Verdict
from question_bank.drill.answer_kinds import answer_kind, is_written
from question_bank.model.item import Item, Part
from question_bank.model.listing import Listing

Reason = Literal["new", "review", "mistake", "practice", "sitting"]
#: Why a question is asked. It does not name the mistake, since that would be a hint.
REASONS: dict[Reason, str] = {
    "new": "New skill",
    "review": "Due for review",
    "mistake": "Back to an earlier mistake",
    "practice": "Practice",
    "sitting": "Timed paper",
}
#: The kind of sitting in which the student marks their own written answers.
MOCK = "mock"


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
    #: The verdict's mistakes, which it names by their short ids.
    mistakes: tuple[str, ...] = ()
    #: Only on the attempt that finishes its question.
    score: Score | None = None

    @property
    def diagnoses(self) -> list[Diagnosis]:
        return diagnoses(replace(self.verdict, mistakes=self.mistakes))


@dataclass(frozen=True, slots=True, kw_only=True)
class AskedQuestion:
    """An item as it was asked, and how far the student has got. The mappings are by part."""

    id: int
    item: Item
    reason: Reason
    #: The mistake that it was chosen to bring back.
    hunts: str = ""
    sitting: int | None = None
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
        return is_written(part.key) and part.id in self.answers and part.id not in self.verdicts

    def mark(self, part: Part, text: str) -> Verdict:
        """With the answers to earlier parts, so that they are followed through."""
        index = self.item.parts.index(part)
        earlier = [self.answers.get(other.id, "") for other in self.item.parts[:index]]
        verdict = self.item.mark(*earlier, text)[index]
        if verdict.lacks_evidence and self.sitting is None:
            # No instructor will look, and asking again would point to the other option.
            return replace(verdict, status="incorrect")
        return verdict


@dataclass(frozen=True, slots=True, kw_only=True)
class Terms:
    """What stands at the head of a timed paper."""

    #: Which rules it is sat under, such as `MOCK`.
    kind: str
    #: The id of the exam that the paper was drawn from.
    exam: str
    title: str
    instructions: str = ""
    formula_sheet: tuple[tuple[str, str], ...] = ()
    marks: float
    starts: datetime
    ends: datetime


@dataclass(frozen=True, slots=True)
class Sitting:
    id: int
    terms: Terms
    is_handed_in: bool
    #: The marks so far, which are none until it is marked.
    marks: float


def needs_retyping(part: Part, verdict: Verdict) -> bool:
    """Whether it is only the way in which the answer was typed that stops it being marked."""
    return verdict.status == "review" and not verdict.lacks_evidence and not is_written(part.key)


def mistakes_in(item: Item, part: Part) -> dict[str, str]:
    """The title of each mistake that an answer to this part could show."""
    return {item.full_id(name): title for name, title in answer_kind(part.key).mistakes.items()}


def setting_of(item: Item) -> str:
    """The story that an item tells: its given values that are words."""
    return "; ".join([text for text in item.given.values() if re.search(r"[^\W\d]", text)])


def skills_of(listing: Listing) -> tuple[str, ...]:
    """A template that names no skill is a skill of its own."""
    return listing.full_skills or (listing.full_id,)
