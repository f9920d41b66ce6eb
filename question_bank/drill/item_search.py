"""Finding a drill's item: in the form that suits a level, or so that a mistake is possible."""

from collections.abc import Iterable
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


def item_at_level(source: ItemSource, template: str, level: int, seed: str) -> Item:
    with_options = source.items(template, "choice", seed) if level == 0 else ()
    typed = source.items(template, "number" if level < _EXAM_LEVEL else "written", seed)
    return next(chain(with_options, typed))


def item_showing(
    source: ItemSource, template: str, mistake: TrackedMistake, seed: str
) -> Item | None:
    """An item with a part in which the mistake can be made, whichever of several it was."""
    # A mistake that was picked from a list is typed once it has been avoided there. One of several
    # is typed from the start, because a few options seldom offer them all.
    is_choice = mistake.made_in_choice and not mistake.right_on and mistake.diagnosis.is_certain
    forms: tuple[Form, ...] = ("choice", "number") if is_choice else ("number", "choice")
    for form in forms:
        items = source.items(template, form, seed, mistake.diagnosis.candidates[0])
        if item := _first_showing(mistake, islice(items, MOST_TRIES)):
            return item
    return None


def _first_showing(mistake: TrackedMistake, items: Iterable[Item]) -> Item | None:
    """It has a new setting, if one turns up soon."""
    found = None
    for tries, item in enumerate(items):
        if any(mistake.is_possible_among(mistakes_in(item, part)) for part in item.parts):
            found = item
            if not mistake.last_setting or setting_of(item) != mistake.last_setting:
                break
        if found and tries >= TRIES_FOR_A_NEW_SETTING:
            break
    return found
