"""The geometry of a number key, for those who must agree with the marker: drawing and exports."""

import math
from fractions import Fraction
from itertools import islice
from operator import attrgetter
from typing import NamedTuple

from grader.functions import Ratio
from grader.key import NumberKey
from grader.marking.explanation import explanation
from grader.marking.number import mark_number
from grader.marking.target import SEPARATION
from grader.precision import Precision
from grader.reading.number import Reading
from grader.rounding import (
    Shortened,
    coarse_forms,
    nearest_whole,
    scaled,
    shortened,
    those_within,
    unit_of,
    within,
)
from grader.verdict import Status

_AND_A_HALF = Fraction(3, 2)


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


class Band(NamedTuple):
    """Values within `tolerance` of `centre`, ends included, and what they earn."""

    centre: Fraction
    tolerance: Fraction
    status: Status
    credit: float
    mistakes: tuple[str, ...]
    feedback: str

    def ends(self, decimals: int) -> tuple[Fraction, Fraction]:
        """The least and greatest value of so many decimals in the band, or else the nearest one."""
        unit = unit_of(decimals)
        low = math.ceil((self.centre - self.tolerance) / unit)
        high = math.floor((self.centre + self.tolerance) / unit)
        if low > high:
            low = high = scaled(self.centre, decimals)
        return low * unit, high * unit


def bands(key: NumberKey) -> list[Band]:
    """The key, its coarse forms, then each mistake. The first band that holds a value decides."""
    found = [Band(key.value, key.tolerance, "correct", 1.0, (), "Correct.")]
    for form in dict.fromkeys([] if key.is_count else coarse_forms(key.value, key.decimals)):
        if not within(form, key.value, key.tolerance):
            given = mark_number(key, [Reading(form, key.decimals)], None)
            credit = round(given.marks / key.marks, 3)
            found.append(Band(form, Fraction(0), given.status, credit, (), given.feedback))
    return found + _mistake_bands(key)


def _mistake_bands(key: NumberKey) -> list[Band]:
    """As in marking, a value that fits several mistakes names them all and earns the least."""
    found: dict[Ratio, Band] = {}
    mistakes = sorted(key.mistakes, key=attrgetter("credit"))
    values = [mistake.value.as_integer_ratio() for mistake in mistakes]
    for mistake, value in zip(mistakes, values, strict=True):
        tolerance = key.sized_for(mistake.value).tolerance
        # A band can catch another mistake's printed value, which is up to half a unit from its own.
        near = [mistakes[i] for i in those_within(values, mistake.value, tolerance * _AND_A_HALF)]
        named = [mistake, *[other for other in near if other is not mistake]]
        ids, why = tuple([each.id for each in named]), explanation(named)
        band = Band(mistake.value, tolerance, "mistake", mistake.credit, ids, why)
        found.setdefault(value, band)
    return list(found.values())
