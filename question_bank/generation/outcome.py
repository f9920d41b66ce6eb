"""One part's key and mistakes for drawn values, and the decimals that keep them apart."""

from fractions import Fraction
from typing import NamedTuple

from grader.bands import alike_when_rounded, tolerance_of, too_close
from grader.rounding import within
from question_bank.authoring.parts.common import CalculatedPart
from question_bank.generation.rejection import RejectedError

MAX_PINNED_DECIMALS = 6
_ZERO = Fraction(0)
TOO_SMALL = (
    "the key is so small that 0 would be marked correct. Ask for more decimals, narrow the "
    "tolerance, or ask for the answer in a smaller unit"
)


class Outcome(NamedTuple):
    value: Fraction
    decimals: int
    tolerance: Fraction
    #: The mistakes that apply to this draw.
    mistakes: dict[str, Fraction]
    #: Mistakes that pinned values make impossible to tell from the key.
    left_out: tuple[str, ...] = ()


def drawn_outcome(
    part: CalculatedPart,
    value: Fraction,
    mistakes: dict[str, Fraction],
    decimals: int,
    *,
    may_extend: bool,
) -> Outcome:
    """With the decimals asked for or one more, if every mistake then stays clear of the key."""
    listed = [wrong.as_integer_ratio() for wrong in mistakes.values()]
    for places in (decimals, decimals + 1) if may_extend and decimals else (decimals,):
        tolerance = _tolerance(part, value, places)
        alike = too_close(value, tolerance, listed) or alike_when_rounded(
            value, places, tolerance, listed
        )
        if not alike:
            return Outcome(value, places, tolerance, mistakes)
    if _is_lost(value, tolerance):
        raise RejectedError(part.calculation.place, TOO_SMALL)
    culprit = next(m for m in part.calculation.mistakes if m.id == list(mistakes)[alike[0]])
    raise RejectedError(
        culprit.place,
        f"the mistake '{culprit.id}' equals the key or is too close to tell from it. Correct its "
        "value, give it a 'when', list it under 'ignore', or ask for more decimals",
    )


def pinned_outcome(
    part: CalculatedPart,
    value: Fraction,
    mistakes: dict[str, Fraction],
    decimals: int,
    most: int = MAX_PINNED_DECIMALS,
) -> Outcome:
    """With as many more decimals as help, and without the mistakes that none would."""
    most = max(decimals, most) if decimals else 0
    listed = [wrong.as_integer_ratio() for wrong in mistakes.values()]
    tolerances = {places: _tolerance(part, value, places) for places in range(decimals, most + 1)}
    close = {places: too_close(value, tolerances[places], listed) for places in tolerances}
    places = min(close, key=lambda p: (_is_lost(value, tolerances[p]), len(close[p])))
    left_out = tuple([name for index, name in enumerate(mistakes) if index in close[places]])
    kept = {name: wrong for name, wrong in mistakes.items() if name not in left_out}
    return Outcome(value, places, tolerances[places], kept, left_out)


def is_lost_in_rounding(outcome: Outcome) -> bool:
    return _is_lost(outcome.value, outcome.tolerance)


def _is_lost(value: Fraction, tolerance: Fraction) -> bool:
    return bool(value) and within(value, _ZERO, tolerance)


def _tolerance(part: CalculatedPart, value: Fraction, decimals: int) -> Fraction:
    amount, share = part.tolerance
    return tolerance_of(value, decimals, share * abs(value) if share else amount)
