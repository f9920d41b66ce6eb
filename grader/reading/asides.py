"""Taking out what holds digits or signs but is no part of the answer, such as "(3 d.p.)"."""

import re

from grader.reading.unit_marks import MARK
from grader.reading.wording import WORD, QuestionWording

_COUNT = r"(?:\d|one|two|three|four|five|six)"
_PRECISION = (
    r"(?:d\.? ?ps?|s\.? ?f|dec(?:imals?|\.)?(?: places?)?|places?|digits?"
    r"|sig(?:nificant|\.)? ?(?:fig(?:ure)?s?|digits?))\b\.?"
)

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
        # The index of a label: "P(3, 4) =", "cost(2) =".
        r"(?<=[a-z])_? ?\( ?\d+ ?[,;] ?\d+ ?\)(?= ?(?:[=:]|is\b))",
        r"(?<=[a-z]{3})(?<!sqrt)(?<!exp)(?<!abs)(?<!log)\(\d\)(?= ?=)",
    ]
]
_COMPARED = r" ?(?:[<>]=?|[≤≥=]) ?"
_END = r"-?\d+(?:\.\d+)?"
#: A probability that is named by its event, ahead of its value: "P(X ≥ 3) =", "P(1 < Z < 2) is".
_PROBABILITY = re.compile(
    rf"\bPr? ?\( ?(?:{_END}{_COMPARED})?[a-z]{_COMPARED}{_END} ?\)(?=.*=| ?:| is\b)", re.IGNORECASE
)
#: A label that the question numbers, as in "Plan 2: 350".
_NUMBERED = re.compile(r"\b([^\W\d]{3,}) \d(?= ?(?:[=:]|is\b))")
_GIVEN = re.compile(rf"({WORD}) ?= ?(-?\d+(?:\.\d+)?){MARK}?(?=(?:[,;] | and | so ).*[=:].*\d)")


def without_asides(text: str, wording: QuestionWording) -> str:
    text = _PROBABILITY.sub("P", text)
    for aside in _ASIDES:
        text = aside.sub(" ", text)
    text = _NUMBERED.sub(lambda found: found[1] if wording.numbers(found[1]) else found[0], text)
    return " ".join(text.split())


def without_givens(text: str, wording: QuestionWording) -> str:
    """Values that are copied from the question ahead of the answer, as in "n = 30, so s = 2"."""
    return _GIVEN.sub(
        lambda found: "" if (found[1].lower(), found[2]) in wording.givens else found[0], text
    )
