"""Words that give a change its sign, as in "22.1% lower" and "it rises by 3"."""

import re
from fractions import Fraction

from grader.reading.spelling import UnreadableError
from grader.reading.unit_marks import MARK
from grader.reading.wording import Change
from grader.reading.words import DOWN, UP

_WORDS = UP | DOWN
_DIRECTION = "|".join(sorted(_WORDS))
#: Only these shapes state a change. "Up to 3", "lower than 3" and "3 or more" state bounds.
_STATED = re.compile(
    rf"(?:(?<=[\d%])(?: points?)?|(?<={MARK})),? (?:an? )?(?P<after>{_DIRECTION})\b"
    r"(?: than\b(?!.*\d))?"
    rf"|(?<=[\d%]|{MARK}) \((?:an? )?(?P<aside>{_DIRECTION})\)"
    rf"|\b(?P<before>{_DIRECTION})(?: in \w+)?(?: by| of| is| ?[=:])? ?"
    r"(?=(?:about |approximately |roughly )?[-+]?[\d.])",
    re.IGNORECASE,
)


def split_direction(text: str) -> tuple[str, int]:
    """The text without its word of direction, and 1 for up, -1 for down or 0 for no such word."""
    found = None if _WORDS.isdisjoint(re.findall(r"[a-z]+", text.lower())) else _STATED.search(text)
    if not found:
        return text, 0
    word = found["after"] or found["aside"] or found["before"]
    return f"{text[: found.start()]} {text[found.end() :]}".strip(), 1 if word.lower() in UP else -1


def directed(value: Fraction, direction: int, asked: Change | None) -> Fraction:
    """The value with the sign that the question's own way of asking gives it."""
    if asked == "signed" and direction < 0:
        return -abs(value)
    agrees = asked == "fall" if direction < 0 else asked in ("rise", "signed")
    if not agrees or value < 0:
        raise UnreadableError("its words leave the sign unclear, so write the number with its sign")
    return value
