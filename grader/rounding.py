"""Rounding, half away from zero, and printing."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import count
from typing import NamedTuple


@cache
def unit_of(decimals: int) -> Fraction:
    """What the last digit is worth. Negative decimals stand for tens, hundreds and so on."""
    return Fraction(10) ** -decimals


def scaled(value: Fraction, decimals: int) -> int:
    """The value in whole units of its last decimal: 0.5408 at three decimals is 541."""
    numerator, denominator = value.as_integer_ratio()
    if decimals < 0:
        return nearest_whole(numerator, denominator * 10**-decimals)
    return nearest_whole(numerator * 10**decimals, denominator)


def nearest_whole(numerator: int, denominator: int) -> int:
    units = (2 * abs(numerator) + denominator) // (2 * denominator)
    return -units if numerator < 0 else units


def rounded(value: Fraction, decimals: int) -> Fraction:
    units = scaled(value, decimals)
    return Fraction(units * 10**-decimals) if decimals < 0 else Fraction(units, 10**decimals)


def printed(value: Fraction, decimals: int) -> str:
    """With trailing zeros, an ASCII minus, no grouping, and never as -0.000."""
    if decimals <= 0:
        return str(rounded(value, decimals))
    units = scaled(value, decimals)
    digits = str(units).zfill(decimals + 1 + (units < 0))
    return f"{digits[:-decimals]}.{digits[-decimals:]}"


def printed_briefly(value: Fraction, most_decimals: int) -> str:
    """Without trailing zeros."""
    text = printed(value, most_decimals)
    return text.rstrip("0").rstrip(".") if most_decimals > 0 else text


def within(value: Fraction, target: Fraction, distance: Fraction) -> bool:
    """|value - target| <= distance, in integers because marking and drawing both live on it."""
    (a, b), (c, d) = value.as_integer_ratio(), target.as_integer_ratio()
    e, f = distance.as_integer_ratio()
    return abs(a * d - c * b) * f <= e * b * d


def those_within(ratios: list[tuple[int, int]], target: Fraction, distance: Fraction) -> list[int]:
    """`within` for many values at once, each a numerator and denominator. Gives their indices."""
    (c, d), (e, f) = target.as_integer_ratio(), distance.as_integer_ratio()
    low, high, scale = c * f - e * d, c * f + e * d, d * f
    return [index for index, (a, b) in enumerate(ratios) if low * b <= a * scale <= high * b]


class Shortened(NamedTuple):
    """A number with few digits. Its last digit is worth `unit / scale`, and one of those is 1."""

    digits: int
    unit: int
    scale: int

    @property
    def value(self) -> Fraction:
        return Fraction(self.digits * self.unit, self.scale)


def shortened(value: Fraction, decimals: int) -> Iterator[Shortened]:
    """The value rounded ever further, from one decimal too few until nothing is left of it."""
    top, bottom = value.as_integer_ratio()
    for places in count(decimals - 1, -1):
        unit, scale = (1, 10**places) if places >= 0 else (10**-places, 1)
        if not (digits := nearest_whole(top * scale, bottom * unit)):
            return
        yield Shortened(digits, unit, scale)


def is_rounding_of(typed: Fraction, value: Fraction, decimals: int) -> bool:
    """Whether the value, rounded to fewer decimals than asked or to tens or hundreds, is this."""
    top, bottom = typed.as_integer_ratio()
    return any(d * unit * bottom == top * scale for d, unit, scale in shortened(value, decimals))


def coarse_forms(value: Fraction, decimals: int) -> list[Fraction]:
    """The value rounded to fewer decimals than asked, with two significant digits at least."""
    return [form.value for form in shortened(value, decimals) if abs(form.digits) >= 10]
