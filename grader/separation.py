"""How far credit reaches from a key, and how far a mistake must be from it to be told apart."""

from fractions import Fraction
from itertools import islice

from grader.functions import Ratio
from grader.precision import Precision
from grader.rounding import Shortened, nearest_whole, shortened, those_within, within

#: Credit reaches this share of the target, or this many units of the last decimal if wider.
NEAR_SHARE = Fraction(1, 20)
NEAR_UNITS = 3
#: A mistake must be more than this many tolerances from the key.
SEPARATION = 3


def tolerance_of(value: Fraction, precision: Precision, stated: Fraction) -> Fraction:
    """One unit of the last digit, or the stated tolerance if wider.

    With no decimals only the nearest whole number is right, so a count has no tolerance at all.
    """
    unit = Fraction(value.denominator != 1, 2) if precision.is_whole else precision.unit(value)
    return max(unit, stated) if stated else unit


def too_close(value: Fraction, tolerance: Fraction, mistakes: list[Ratio]) -> list[int]:
    """The indices of the mistakes that cannot be told from the key."""
    reach = Fraction(SEPARATION * tolerance.numerator, tolerance.denominator)
    return those_within(mistakes, value, reach)


def alike_when_rounded(
    value: Fraction, precision: Precision, tolerance: Fraction, mistakes: list[Ratio]
) -> list[int]:
    """Mistakes that a student who gives too few digits could be confused with, either way."""
    forms = enumerate(islice(shortened(value, precision.decimals_for(value)), precision.digits))
    usual = [form for step, form in forms if not step or abs(form.digits) >= 10]
    if not usual:
        return []
    return _rounding_to(usual[0], mistakes) + _confused(usual[1:], value, tolerance, mistakes)


def alike_at_any_rounding(
    value: Fraction, decimals: int, tolerance: Fraction, mistakes: list[Ratio]
) -> list[int]:
    """The same for a student who gives one digit, or rounds to tens or hundreds."""
    return _confused(list(shortened(value, decimals)), value, tolerance, mistakes)


def _confused(
    forms: list[Shortened], value: Fraction, tolerance: Fraction, mistakes: list[Ratio]
) -> list[int]:
    """No mistake may round into the key's band, and no coarse key may fall in a mistake's."""
    alike = []
    for form in forms:
        if within(coarse := form.value, value, tolerance):
            alike += _rounding_to(form, mistakes)
        elif abs(form.digits) >= 10:
            alike += those_within(mistakes, coarse, tolerance)
    return alike


def _rounding_to(form: Shortened, mistakes: list[Ratio]) -> list[int]:
    digits, unit, scale = form
    return [i for i, (a, b) in enumerate(mistakes) if nearest_whole(a * scale, b * unit) == digits]
