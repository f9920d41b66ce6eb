"""Finding a drill's item: in the form that suits a level, or so that a mistake is possible."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice

from question_bank.drill.item_source import ItemSource
from question_bank.drill.records import mistakes_in, setting_of
from question_bank.drill.standing import TrackedMistake
from question_bank.model.item import Item
from question_bank.model.listing import Form

#: A true-false part shows one statement of many, and no request can force which.
MOST_TRIES = 60
TRIES_FOR_A_NEW_SETTING = 8
_EXAM_LEVEL = 4


@dataclass(frozen=True, slots=True, kw_only=True)
class ItemSearch:
    source: ItemSource
    seed: str
    #: The number of the question that last showed an item, or 0 if none has.
    last_asked: Callable[[Item], int]
    #: Whether the student would rather type than choose, whatever their level.
    prefers_typing: bool

    def at_level(self, template: str, level: int) -> Item | None:
        is_choice = level == 0 and not self.prefers_typing
        with_options = self._items(template, "choice") if is_choice else ()
        typed = self._items(template, "number" if level < _EXAM_LEVEL else "written")
        return next(chain(with_options, typed), None)

    def showing(self, template: str, mistake: TrackedMistake) -> Item | None:
        """An item with a part in which the mistake can be made, whichever of several it was."""
        # A mistake that was picked from a list is typed once it has been avoided there. One of
        # several is typed from the start, because a few options seldom offer them all.
        was_picked = mistake.made_in_choice and mistake.diagnosis.is_certain
        is_choice = was_picked and not mistake.right_on and not self.prefers_typing
        forms: tuple[Form, ...] = ("choice", "number") if is_choice else ("number", "choice")
        for form in forms:
            items = self._items(template, form, mistake.diagnosis.candidates[0])
            if item := _first_showing(mistake, islice(items, MOST_TRIES)):
                return item
        return None

    def _items(self, template: str, form: Form, mistake: str = "") -> Iterator[Item]:
        """Items that the student has met come after all others, and the oldest of them first."""
        met: dict[int, Item] = {}
        for item in self.source.items(template, form, self.seed, mistake):
            if number := self.last_asked(item):
                met[number] = item
            else:
                yield item
        yield from (met[number] for number in sorted(met))


def _first_showing(mistake: TrackedMistake, items: Iterable[Item]) -> Item | None:
    """It has a new setting, if one turns up soon."""
    first = None
    for tries, item in enumerate(items):
        if any(mistake.is_possible_among(mistakes_in(item, part)) for part in item.parts):
            if not mistake.last_setting or setting_of(item) != mistake.last_setting:
                return item
            first = first or item
        if first and tries >= TRIES_FOR_A_NEW_SETTING:
            break
    return first
