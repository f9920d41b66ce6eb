"""One response in a Moodle download, as a reading for each part of its question."""

import re

from grader.key import ChoiceKey
from question_bank.lms.asking import Asked, FreeText, in_moodle
from question_bank.lms.attempts import CellReading
from question_bank.lms.flattened import chosen
from question_bank.lms.variants import Variant

NOTHING = "-"
_PART = re.compile(r"(?:^|; )part (\d+):")
_MIXED_UP = "its parts cannot be told apart"
_CUT_OFF = "Moodle cut it off at a '<', so grade the HTML download or read it in Moodle"
_MAY_BE_CUT = "Moodle may have cut it at a '<', so grade the HTML download or read it in Moodle"


def is_untouched(cell: str) -> bool:
    return cell == NOTHING or (bool(cell) and not _PART.sub("", cell).strip())


def read_whole(variant: Variant, cell: str) -> list[CellReading]:
    """From the HTML download, which holds all that was typed."""
    keys = _asked(variant)
    texts = _by_part(cell, len(keys))
    if len(texts) < len(keys):
        return [CellReading(cell, _MIXED_UP)] * len(keys)
    return [_read(key, texts[number]) for number, key in enumerate(keys, 1)]


def read_stripped(variant: Variant, cell: str) -> list[CellReading]:
    """From any other download. Moodle drops all from a < to the next >, or to the cell's end."""
    keys = _asked(variant)
    if cell == NOTHING:
        return [CellReading("")] * len(keys)
    if not cell:
        return [CellReading("", _CUT_OFF)] * len(keys)  # No answer is a dash, so this began with <.
    if not (texts := _by_part(cell, len(keys))):
        return [CellReading(cell, _MIXED_UP)] * len(keys)
    readings = []
    for number, key in enumerate(keys, 1):
        text, is_last = texts.get(number, ""), number == len(keys)
        if number not in texts or not (is_last or number + 1 in texts):
            readings.append(CellReading(text, _CUT_OFF))
        elif _could_hide_a_cut(key, text, is_last):
            readings.append(CellReading(text, _MAY_BE_CUT))
        else:
            readings.append(_read(key, text))
    return readings


def _asked(variant: Variant) -> list[Asked]:
    return [in_moodle(part.key, variant.item) for part in variant.item.parts]


def _could_hide_a_cut(key: Asked, text: str, is_last: bool) -> bool:
    """Words or a formula may have lost any stretch. An empty last box may have held <0.001."""
    if isinstance(key, ChoiceKey):
        return False
    return isinstance(key, FreeText) if text else is_last


def _by_part(cell: str, parts: int) -> dict[int, str]:
    """The text of each part that the cell has. It is empty if the parts cannot be told apart."""
    if cell == NOTHING:
        return dict.fromkeys(range(1, parts + 1), "")
    if parts == 1:
        return {1: cell}
    _, *pieces = _PART.split(cell)
    texts = dict(zip(map(int, pieces[::2]), map(str.strip, pieces[1::2]), strict=True))
    is_clear = len(texts) == len(pieces) // 2 and all(1 <= number <= parts for number in texts)
    return texts if is_clear else {}


def _read(key: Asked, text: str) -> CellReading:
    return chosen(key, text, ";") if isinstance(key, ChoiceKey) else CellReading(text)
