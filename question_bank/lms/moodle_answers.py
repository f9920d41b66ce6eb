"""The answers that Moodle lists for a part, whether it stands alone or in a cloze question."""

from typing import NamedTuple

from grader.bands import bands
from grader.key import ChoiceKey, NumberKey
from grader.marking.choice import weights
from question_bank.lms.wording import UNEXPLAINED, Wording

#: Beyond those asked for, so that a band is the marker's to a ten-thousandth of its width.
_EXTRA_DIGITS = 4


class MoodleAnswer(NamedTuple):
    credit: float
    text: str
    #: Empty except for a number.
    tolerance: str
    feedback: str


def number_answers(key: NumberKey, wording: Wording) -> list[MoodleAnswer]:
    """Moodle takes the first that matches: the key, each known wrong value, then any number."""
    finer = key.precision.finer(_EXTRA_DIGITS)
    answers = [
        MoodleAnswer(
            band.credit,
            finer.briefly(band.centre),
            finer.briefly(band.tolerance),
            wording.inline(band.feedback),
        )
        for band in bands(key)
    ]
    return [*answers, MoodleAnswer(0.0, "*", "0", UNEXPLAINED)]


def choice_answers(key: ChoiceKey, wording: Wording) -> list[MoodleAnswer]:
    credits = [1.0 if option.correct else option.credit for option in key.options]
    return [
        MoodleAnswer(credit, wording.option(key, option), "", wording.why(option))
        for option, credit in zip(
            key.options, weights(key) if key.type == "select" else credits, strict=True
        )
    ]
