"""Items and mock exams that were drawn in advance, for where no template can be compiled."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from question_bank.drill.answer_kinds import answer_kind
from question_bank.drill.item_source import DrawnPaper
from question_bank.drill.records import mistakes_in
from question_bank.generation.stream import Stream
from question_bank.model.item import Item
from question_bank.model.listing import Form, Listing, easiest_first


class StoredItems:
    """An `ItemSource`. Give it each template in every form that students should meet."""

    def __init__(self, items: Iterable[Item]) -> None:
        self._items: dict[str, list[Item]] = {}
        listings = {}
        for item in items:
            listing = Listing.of(item)
            listings[listing.full_id] = listing
            self._items.setdefault(listing.full_id, []).append(item)
        self._listings = easiest_first(listings.values())

    def listings(self) -> list[Listing]:
        return self._listings

    def all_listings(self) -> list[Listing]:
        return self._listings

    def items(
        self, template: str, form: Form | None, seed: str, mistake: str = ""
    ) -> Iterator[Item]:
        stored = self._items[template]
        if mistake:
            stored = [i for i in stored if any(mistake in mistakes_in(i, p) for p in i.parts)]
        return iter(Stream(seed, "stored item").shuffled(_nearest_to(form, stored)))


def _nearest_to(form: Form | None, items: list[Item]) -> list[Item]:
    """An item does not say in which form it was asked for, but its parts show that."""
    if form == "choice":
        return [item for item in items if all(answer_kind(p.key).options for p in item.parts)]

    def fit(item: Item) -> tuple[int, int]:
        controls = [answer_kind(part.key).control for part in item.parts]
        typed, written = controls.count("line"), controls.count("written")
        return (written, typed) if form == "written" else (typed, -written)

    best = max(map(fit, items), default=None)
    return [item for item in items if fit(item) == best]


@dataclass(frozen=True, slots=True)
class StoredExam:
    """An `Exam` with one or more papers, of which each sitting gets one."""

    id: str
    papers: tuple[DrawnPaper, ...]

    @property
    def title(self) -> str:
        return self.papers[0].title

    @property
    def question_count(self) -> int:
        return len(self.papers[0].items)

    def paper(self, seed: str) -> DrawnPaper:
        return Stream(seed, "stored paper").pick(self.papers)
