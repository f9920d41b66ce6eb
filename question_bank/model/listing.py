"""What is known of a template without compiling it, which is enough to choose one."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from question_bank.model.ids import full_id, skill_id
from question_bank.model.item import Item

Tier = Literal["easy", "medium", "hard", "exam"]
TIERS: tuple[Tier, ...] = ("easy", "medium", "hard", "exam")
#: How a template is asked: typed, as multiple choice, or with its written parts.
Form = Literal["number", "choice", "written"]


@dataclass(frozen=True, slots=True)
class Listing:
    id: str
    title: str
    tier: str
    skills: tuple[str, ...]
    outcomes: tuple[str, ...]
    subject: str

    @classmethod
    def of(cls, item: Item) -> "Listing":
        return cls(item.template, item.title, item.tier, item.skills, item.outcomes, item.subject)

    @property
    def full_id(self) -> str:
        return full_id(self.subject, self.id)

    @property
    def full_skills(self) -> tuple[str, ...]:
        return tuple([skill_id(self.subject, skill) for skill in self.skills])


def easiest_first(listings: Iterable[Listing]) -> list[Listing]:
    return sorted(listings, key=lambda each: (TIERS.index(each.tier), each.id, each.subject))
