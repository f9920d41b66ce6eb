"""The geometry of a number key, for those who must agree with the marker: drawing and exports."""

import math
from fractions import Fraction
from functools import cache
from itertools import islice, pairwise
from operator import attrgetter, truediv
from typing import NamedTuple

from grader.functions import Ratio
from grader.key import NumberKey
from grader.marking.explanation import explanation
from grader.marking.number import mark_number
from grader.marking.target import SEPARATION
from grader.reading.number import Reading
from grader.rounding import (
    Shortened,
    coarse_forms,
    nearest_whole,
    scaled,
    shortened,
    those_within,
    within,
)
from grader.verdict import Status


def tolerance_of(value: Fraction, decimals: int, stated: Fraction) -> Fraction:
    """One unit of the last decimal, or the stated tolerance if wider.

    With no decimals only the nearest whole number is right, so a count has no tolerance at all.
    """
    unit = _unit(decimals) if decimals else Fraction(value.denominator != 1, 2)
    return max(unit, stated) if stated else unit


@cache
def _unit(decimals: int) -> Fraction:
    return Fraction(1, 10**decimals)


def too_close(value: Fraction, tolerance: Fraction, mistakes: list[Ratio]) -> list[int]:
    """The indices of the mistakes that cannot be told from the key."""
    reach = Fraction(SEPARATION * tolerance.numerator, tolerance.denominator)
    return those_within(mistakes, value, reach)


def alike_when_rounded(
    value: Fraction, decimals: int, tolerance: Fraction, mistakes: list[Ratio]
) -> list[int]:
    """Mistakes that a student who gives too few decimals could be confused with, either way."""
    forms = enumerate(islice(shortened(value, decimals), decimals))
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
        scale = 10**decimals
        low = math.ceil((self.centre - self.tolerance) * scale)
        high = math.floor((self.centre + self.tolerance) * scale)
        if low > high:
            low = high = scaled(self.centre, decimals)
        return Fraction(low, scale), Fraction(high, scale)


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
    # A band can catch another mistake's printed value, which is up to half a unit from its own.
    reach = float(key.tolerance) * 1.5
    mistakes = sorted(key.mistakes, key=attrgetter("credit"))
    places = [truediv(*mistake.value.as_integer_ratio()) for mistake in mistakes]
    crowded = {p for pair in pairwise(sorted(places)) if pair[1] - pair[0] <= reach for p in pair}
    found: dict[float, Band] = {}
    for mistake, place in zip(mistakes, places, strict=True):
        ids: tuple[str, ...] = (mistake.id,)
        why = mistake.why
        if place in crowded:
            others = zip(mistakes, places, strict=True)
            named = [
                mistake,
                *[m for m, p in others if abs(p - place) <= reach and m is not mistake],
            ]
            ids, why = tuple([m.id for m in named]), explanation(named)
        found.setdefault(
            place, Band(mistake.value, key.tolerance, "mistake", mistake.credit, ids, why)
        )
    return list(found.values())
