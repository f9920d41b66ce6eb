"""Where a drill gets its items and its mock exams: from a bank, or from items drawn earlier."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

from question_bank.model.item import Item
from question_bank.model.listing import Form, Listing


class ItemSource(Protocol):
    """Templates and mistakes are named by their full ids."""

    def listings(self) -> Sequence[Listing]:
        """The templates that it can ask, from easy to hard."""

    def all_listings(self) -> Sequence[Listing]:
        """Those, and any that it knows but does not ask. A learner may have met them before."""

    def withholds(self, item: Item) -> bool:
        """Whether an item that was asked earlier would give away the key of a quiz just now."""

    def items(
        self, template: str, form: Form | None, seed: str, mistake: str = ""
    ) -> Iterator[Item]:
        """Items in an order that the seed decides, perhaps without end.

        There may be none in the form `choice`, and none at all while a quiz asks the template.
        With a mistake, it favours items in which that can be made, and may give none.
        """


@dataclass(frozen=True, slots=True, kw_only=True)
class DrawnPaper:
    title: str
    instructions: str = ""
    #: Each formula's title and its LaTeX.
    formula_sheet: tuple[tuple[str, str], ...] = ()
    items: tuple[Item, ...]

    @property
    def marks(self) -> float:
        return round(sum([item.marks for item in self.items]), 4)


class Exam(Protocol):
    """Something that can be sat many times, on a fresh paper each time."""

    @property
    def id(self) -> str: ...

    @property
    def title(self) -> str: ...

    @property
    def question_count(self) -> int: ...

    def paper(self, seed: str, turn: int = 0) -> DrawnPaper:
        """`turn` counts the learner's earlier sittings of it."""
