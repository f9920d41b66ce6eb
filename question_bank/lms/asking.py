"""How each system asks each kind of answer: in a number box, with options, or as free text.

Exports and the readers of downloads know only those three, so a new kind is placed here alone.
"""

from collections.abc import Callable
from fractions import Fraction
from typing import Literal, NamedTuple, assert_never

from grader.key import ChoiceKey, FormulaKey, IntervalKey, Key, NumberKey, WrittenKey
from question_bank.model.item import Item
from question_bank.rendering.terminal import to_line

System = Literal["Moodle", "Canvas", "QTI"]

#: Canvas rounds a typed number to this many decimals.
CANVAS_DECIMALS = 4
#: Moodle widens every band by 1e-28, which is a hundredth of this.
_MOODLE_LEAST_TOLERANCE = Fraction("1e-26")


class FreeText(NamedTuple):
    """An answer that the system can collect and cannot mark."""

    #: A right answer, on one line.
    model: str
    #: What the system would need to ask the part as it was written. An essay needs nothing.
    lacking: str = ""


Asked = NumberKey | ChoiceKey | FreeText


def in_moodle(key: Key, item: Item) -> Asked:
    match key:
        case NumberKey() if _is_too_small_for_moodle(key):
            return FreeText(key.answer, "a key or a mistake so near to 0")
        case NumberKey() | ChoiceKey():
            return key
        case FormulaKey() | IntervalKey():
            return _typed(key)
        case WrittenKey():
            return _essay(key, is_among_others=len(item.parts) > 1)
        case _:
            assert_never(key)


def in_canvas(key: Key, item: Item) -> Asked:
    """A question of several parts is all menus or all typed blanks, and a blank rounds nothing."""
    is_among_others = len(item.parts) > 1
    match key:
        case NumberKey() if is_among_others and _can_be_all_menus(item):
            return FreeText(key.answer, "a typed number among other parts")
        case NumberKey() if not is_among_others and _is_too_small_for_canvas(key):
            return FreeText(key.answer, f"a number with over {CANVAS_DECIMALS} decimals")
        case NumberKey() | ChoiceKey():
            return key
        case FormulaKey() | IntervalKey():
            return _typed(key)
        case WrittenKey():
            return _essay(key, is_among_others=is_among_others)
        case _:
            assert_never(key)


def in_qti(key: Key, item: Item) -> Asked:
    match key:
        case NumberKey() | ChoiceKey():
            return key
        case FormulaKey() | IntervalKey():
            return _typed(key)
        case WrittenKey():
            return FreeText(to_line(key.answer))
        case _:
            assert_never(key)


_RULES: dict[System, Callable[[Key, Item], Asked]] = {
    "Moodle": in_moodle,
    "Canvas": in_canvas,
    "QTI": in_qti,
}


def lacking(system: System, key: Key, item: Item) -> str:
    """What the part needs that the system lacks, or nothing."""
    asked = _RULES[system](key, item)
    return asked.lacking if isinstance(asked, FreeText) else ""


def _typed(key: FormulaKey | IntervalKey) -> FreeText:
    return FreeText(key.answer, f"a typed {key.type}")


def _essay(key: WrittenKey, *, is_among_others: bool) -> FreeText:
    return FreeText(to_line(key.answer), "an essay among other parts" if is_among_others else "")


def _is_too_small_for_moodle(key: NumberKey) -> bool:
    """Moodle would take 0, or any other tiny number, for the key or for one of the mistakes."""
    values = [key.value, *[mistake.value for mistake in key.mistakes]] if key.significant else []
    return any(0 < key.sized_for(value).tolerance < _MOODLE_LEAST_TOLERANCE for value in values)


def _is_too_small_for_canvas(key: NumberKey) -> bool:
    return bool(key.significant) and key.decimals > CANVAS_DECIMALS


def _can_be_all_menus(item: Item) -> bool:
    return all(part.as_choice or isinstance(part.key, ChoiceKey) for part in item.parts)
