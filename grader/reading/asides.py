"""Taking out what holds digits or signs but is no part of the answer, such as "(3 d.p.)"."""

import re

from grader.reading.wording import WORD, Wording
from grader.reading.words import CURRENCIES

_CURRENCY = re.compile(
    rf"(?:\b(?:US|AU?|CA?|NZ|HK|S|R))?\\?\$|[€£¥₹₪]|\b(?i:{'|'.join(sorted(CURRENCIES))})(?![a-zA-Z])"
)
_COUNT = r"(?:\d|one|two|three|four|five|six)"
_PRECISION = (
    r"(?:d\.? ?ps?|s\.? ?f|dec(?:imals?|\.)?(?: places?)?|places?|digits?"
    r"|sig(?:nificant|\.)? ?(?:fig(?:ure)?s?|digits?))\b\.?"
)
_UNIT = r"(?:[kcmnμ]?[mgsl]|k?[jnw]|h|hr|min|mol|k|v|pa)(?:\^?\(?-?[1-4]\)?)?"

_ASIDES = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in [
        # The number of the question: "Q1:", "(b)", "1.".
        r"^(?:(?:q|question|part) ?(?:\d+[a-z]?|[a-z]) ?[:)]|q\d+[a-z]?\.? |\(?[a-h]\))",
        r"^[1-9]\. (?=-?\d*\.\d)",
        # A remark on precision: "3 d.p.", "two significant figures".
        rf"(?<![\w.,]){_COUNT} ?{_PRECISION}",
        # A level of significance or confidence: "at the 5% level".
        r"\bat (?:the |a )?\d+ ?% (?:significance |confidence )?level",
        # The index of a label: "F(3, 492) =", "BIC(2) =", "Model 2:".
        r"(?<=[a-z])_? ?\( ?\d+ ?[,;] ?\d+ ?\)(?= ?(?:[=:]|is\b))",
        r"(?<=[a-z]{3})(?<!sqrt)(?<!exp)(?<!abs)(?<!log)\(\d\)(?= ?=)",
        r"(?<=model) \d(?= ?(?:[=:]|is\b))",
        # A unit made of several, or with a power: "m/s", "kg m^-3".
        rf"(?<=\d)(?: (?=[a-zμ ]+[-/^])|(?=[a-zμ]+/)){_UNIT}(?:[/* ]{_UNIT}){{0,3}}\.?$",
    ]
]
_GIVEN = re.compile(rf"({WORD}) ?= ?(-?\d+(?:\.\d+)?)(?=(?:[,;] | and | so ).*[=:].*\d)")


def without_currency(text: str) -> str:
    """A space stands in for each sign or code, so that no letter is left against the digits."""
    return _CURRENCY.sub(" ", text)


def without_asides(text: str) -> str:
    for aside in _ASIDES:
        text = aside.sub(" ", text)
    return " ".join(text.split())


def without_givens(text: str, wording: Wording) -> str:
    """Values that are copied from the question ahead of the answer, as in "n = 30, so s = 2"."""
    return _GIVEN.sub(
        lambda found: "" if (found[1].lower(), found[2]) in wording.givens else found[0], text
    )
