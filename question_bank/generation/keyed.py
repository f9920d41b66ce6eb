"""One part's key and mistakes for drawn values, and the precision that keeps them apart."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from grader.precision import Precision
from grader.rounded_routes import USUAL_DIGITS
from grader.rounding import rounded, scaled, unit_of, within
from grader.separation import alike_when_rounded, tolerance_of, too_close
from question_bank.authoring.calculation import Calculation, MistakeTemplate
from question_bank.authoring.parts.common import CalculatedPart
from question_bank.generation.rejection import RejectedError

MAX_PINNED_DIGITS = 6
_ZERO = Fraction(0)
TOO_SMALL = (
    "the key is so small that 0 would be marked correct. Ask for more decimals, narrow the "
    "tolerance, or ask for the answer in a smaller unit"
)


class Keyed(NamedTuple):
    value: Fraction
    precision: Precision
    tolerance: Fraction
    #: The mistakes that apply to this draw.
    mistakes: dict[str, Fraction]
    #: Mistakes that pinned values make impossible to tell from the key.
    left_out: tuple[str, ...] = ()
    #: At one end of an interval, the mistakes that can be told from the key only at the other.
    unclear: Mapping[str, Fraction] = {}
    working_digits: int = USUAL_DIGITS

    @property
    def all_mistakes(self) -> dict[str, Fraction]:
        return {**self.mistakes, **self.unclear}

    @property
    def decimals(self) -> int:
        return self.precision.decimals_for(self.value)

    def in_units(self, value: Fraction) -> int | Fraction:
        """A value as it would be printed, in units of the key's last digit."""
        if not self.precision.is_significant:
            return scaled(value, self.precision.digits)
        return self.precision.rounded(value) / unit_of(self.decimals)


def applicable(
    calculation: Calculation, key: Fraction, results: list[Fraction | None], precision: Precision
) -> dict[str, Fraction]:
    """The mistakes that have a value. A student who expects a count rounds whatever comes out."""
    is_count = precision.is_whole and key.denominator == 1
    return {
        mistake.id: rounded(result, 0) if is_count else result
        for mistake, result in zip(calculation.mistakes, results, strict=True)
        if result is not None
    }


def keyed_as_drawn(
    part: CalculatedPart,
    value: Fraction,
    mistakes: dict[str, Fraction],
    precision: Precision,
    *,
    may_extend: bool,
) -> Keyed:
    """With the digits asked for or one more, if every mistake then stays clear of the key."""
    listed = [wrong.as_integer_ratio() for wrong in mistakes.values()]
    for tried in finer_up_to(precision, precision.digits + may_extend):
        tolerance = tolerance_for(part, value, tried)
        alike = too_close(value, tolerance, listed) or alike_when_rounded(
            value, tried, tolerance, listed
        )
        if not alike:
            return Keyed(value, tried, tolerance, mistakes)
    if _is_lost(value, tolerance):
        raise RejectedError(part.calculation.place, TOO_SMALL)
    raise too_like_the_key(part.calculation.by_id[list(mistakes)[alike[0]]])


def too_like_the_key(mistake: MistakeTemplate) -> RejectedError:
    return RejectedError(
        mistake.place,
        f"the mistake '{mistake.id}' equals the key or is too close to tell from it. Correct its "
        "value, give it a 'when', list it under 'ignore', or ask for more decimals",
    )


def keyed_as_pinned(
    part: CalculatedPart,
    value: Fraction,
    mistakes: dict[str, Fraction],
    precision: Precision,
    most: int = MAX_PINNED_DIGITS,
) -> Keyed:
    """With as many more digits as help, and without the mistakes that none would."""
    listed = [wrong.as_integer_ratio() for wrong in mistakes.values()]
    tolerances = {
        tried: tolerance_for(part, value, tried) for tried in finer_up_to(precision, most)
    }
    close = {tried: too_close(value, tolerances[tried], listed) for tried in tolerances}
    best = min(close, key=lambda tried: (_is_lost(value, tolerances[tried]), len(close[tried])))
    left_out = tuple([name for index, name in enumerate(mistakes) if index in close[best]])
    kept = {name: wrong for name, wrong in mistakes.items() if name not in left_out}
    return Keyed(value, best, tolerances[best], kept, left_out)


def finer_up_to(precision: Precision, most_digits: int) -> list[Precision]:
    """The precision, then each finer one. A whole number stays whole."""
    more = 0 if precision.is_whole else most_digits - precision.digits
    return [precision, *[precision.finer(by) for by in range(1, more + 1)]]


def is_lost_in_rounding(keyed: Keyed) -> bool:
    return _is_lost(keyed.value, keyed.tolerance)


def _is_lost(value: Fraction, tolerance: Fraction) -> bool:
    return bool(value) and within(value, _ZERO, tolerance)


def tolerance_for(part: CalculatedPart, value: Fraction, precision: Precision) -> Fraction:
    amount, share = part.tolerance
    return tolerance_of(value, precision, share * abs(value) if share else amount)
