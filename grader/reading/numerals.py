"""Decimal marks and digit grouping, in any country's habit."""

import re

from grader.reading.spelling import UnreadableError

#: Digits with whatever may separate them. A space or apostrophe counts only before three digits.
NUMERAL = re.compile(
    r"(?<![\w.,])[1-9]\d{0,2}(?:[ ']\d{3}(?!\d))+(?:[.,]\d+)?(?![/\d])"
    r"|(?:\d+|(?<![\w)%.]))(?:[.,]\d+)+"
)
#: Decimals in threes, as in 0.540 833.
_GROUPED_DECIMALS = re.compile(r"(?<=\d[.,])(?:\d{3} )+\d{1,3}(?![\d/%]|[.,]\d)")
_TWO_WAYS = re.compile(r"[1-9]\d{0,2},\d{3}")
_GROUPED_BY_COMMAS = re.compile(r"[1-9]\d{0,2}(?:,\d{2,3})*,\d{3}(?:\.\d+)?")
_GROUPED_BY_POINTS = re.compile(r"[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?")


def with_points(text: str) -> list[str]:
    """The text with decimal points and no grouping: two texts if it has the like of 1,274."""
    text = _GROUPED_DECIMALS.sub(lambda found: found[0].replace(" ", ""), text)
    texts = [
        NUMERAL.sub(lambda found: _numeral(found[0], comma_groups=False), text),
        NUMERAL.sub(lambda found: _numeral(found[0], comma_groups=True), text),
    ]
    return texts[:1] if texts[0] == texts[1] else texts


def _numeral(text: str, *, comma_groups: bool) -> str:
    if _TWO_WAYS.fullmatch(text):
        return text.replace(",", "" if comma_groups else ".")
    text = text.replace(" ", "").replace("'", "")
    if text.count(",") + text.count(".") <= 1:
        return text.replace(",", ".")
    if _GROUPED_BY_COMMAS.fullmatch(text):
        return text.replace(",", "")
    if _GROUPED_BY_POINTS.fullmatch(text):
        return text.replace(".", "").replace(",", ".")
    raise UnreadableError("its commas and points do not make one number")
