"""Signs of currency, put where any other unit stands: after the number."""

import re

from grader.units.phrase import SIGNS
from grader.units.unit import MONEY

_CODES = {"US": "USD", "A": "AUD", "AU": "AUD", "C": "CAD", "CA": "CAD", "NZ": "NZD"}
_CODES |= {"HK": "HKD", "S": "SGD", "R": "BRL"}
_CODE = "USD|CAD|AUD|NZD|HKD|SGD|BRL|EUR|GBP|JPY|CNY|INR|ILS|NIS|CHF"
_COUNTRY = "|".join(_CODES)

#: A pair of dollar signs around maths. In "$5 + $3" the second sign opens a price instead.
_AROUND_MATHS = re.compile(r"(?<![\\\d])(?<!\d )\$\$?((?:\\\$|[^$])+?)(?<![\\ ])\$\$?(?![.,]?\d)")
_DOLLAR = re.compile(rf"(?:\b({_COUNTRY}))?\\?\$")
_AHEAD = re.compile(
    rf"([{SIGNS}]|\b(?i:{_CODE})) ?([-+]?[.,]?\d(?:\d|[.,']\d| \d{{3}}(?!\d))*"
    r"(?:[eE][-+]?\d+| ?[*x] ?10 ?\^ ?(?:\([-+]?\d+\)|[-+]?\d+))?)"
)


def with_dollars_kept(text: str) -> str:
    """Plain spelling drops every dollar sign, so those that mean money get a sign of their own."""
    if "$" not in text:
        return text
    text = _AROUND_MATHS.sub(r"\1", text)
    return _DOLLAR.sub(lambda found: f" {_CODES[found[1]]}" if found[1] else MONEY, text)


def with_currency_after(text: str) -> str:
    """€4.63m becomes 4.63 € m."""
    return " ".join(_AHEAD.sub(r"\2 \1 ", text).split())
