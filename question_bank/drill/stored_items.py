"""Items and mock exams that were drawn in advance, for where no template can be compiled."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from question_bank.drill.answer_kinds import answer_kind
from question_bank.drill.item_source import DrawnPaper
from question_bank.drill.records import mistakes_in
from question_bank.generation.stream import Stream
from question_bank.model.item import Item
from question_bank.model.listing import Form, Listing


@dataclass(frozen=True, slots=True)
class StoredItems:
    """An `ItemSource`."""

    #: From easy to hard.
    templates: Sequence[Listing]
    #: A template's items, by its full id, in every form that students should meet.
    items_of: Callable[[str], Sequence[Item]]

    def listings(self) -> Sequence[Listing]:
        return self.templates

    def all_listings(self) -> Sequence[Listing]:
        return self.templates

    def withholds(self, item: Item) -> bool:
        return False

    def items(
        self, template: str, form: Form | None, seed: str, mistake: str = ""
    ) -> Iterator[Item]:
        stored = self.items_of(template)
        if mistake:
            stored = [i for i in stored if any(mistake in mistakes_in(i, p) for p in i.parts)]
        return iter(Stream(seed, "stored item").shuffled(_nearest_to(form, stored)))


def _nearest_to(form: Form | None, items: Sequence[Item]) -> list[Item]:
    """An item does not say in which form it was asked for, but its parts show that."""
    if form == "choice":
        return [item for item in items if all(answer_kind(p.key).options for p in item.parts)]

    def fit(item: Item) -> tuple[int, int]:
        controls = [answer_kind(part.key).control for part in item.parts]
        typed, written = controls.count("line"), controls.count("written")
        return (written, typed) if form == "written" else (typed, -written)

    best = max(map(fit, items), default=None)
    return [item for item in items if fit(item) == best]


@dataclass(frozen=True, slots=True, kw_only=True)
class StoredExam:
    """An `Exam` whose papers are given out in turn."""

    id: str
    title: str
    question_count: int
    papers: Callable[[], Sequence[DrawnPaper]]

    def paper(self, seed: str, turn: int = 0) -> DrawnPaper:
        papers = self.papers()
        return papers[turn % len(papers)]
