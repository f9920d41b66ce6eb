"""How many digits an answer is asked to, and how a number is printed to them."""

import re
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from grader.rounding import printed, rounded, scaled, unit_of

#: A number whose first digit is worth less than ten to this power is printed with a power of ten.
_LEAST_PLAIN_EXPONENT = -4
_POWER_OF_TEN = re.compile(r"(?<=\d)e(-?\d+)")
_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


class Precision(NamedTuple):
    """A number of decimals, or of significant figures."""

    digits: int
    is_significant: bool = False

    def __str__(self) -> str:
        kind = "significant figure" if self.is_significant else "decimal place"
        return f"{self.digits} {kind}{'' if self.digits == 1 else 's'}"

    @property
    def is_whole(self) -> bool:
        return not self.digits

    @property
    def significant(self) -> int:
        return self.digits if self.is_significant else 0

    def finer(self, by: int = 1) -> "Precision":
        return Precision(self.digits + by, self.is_significant)

    def decimals_for(self, value: Fraction) -> int:
        """The place of the value's last digit: 2 for hundredths, and -2 for hundreds."""
        if not self.is_significant:
            return self.digits
        decimals = self.digits - 1 - exponent_of(value)
        # 9.996 becomes 10.0, which has one decimal fewer.
        return decimals - 1 if abs(scaled(value, decimals)) == 10**self.digits else decimals

    def unit(self, value: Fraction) -> Fraction:
        """What one in the value's last digit is worth."""
        return unit_of(self.decimals_for(value))

    def rounded(self, value: Fraction) -> Fraction:
        return rounded(value, self.decimals_for(value))

    def printed(self, value: Fraction) -> str:
        """As it could be typed. 48100 would hide its figures, so it is 4.81e4."""
        decimals = self.decimals_for(value)
        exponent = self.digits - 1 - decimals
        if not self.is_significant or (decimals >= 0 and exponent >= _LEAST_PLAIN_EXPONENT):
            return printed(value, decimals)
        return f"{printed(value * unit_of(exponent), self.digits - 1)}e{exponent}"

    def shown(self, value: Fraction) -> str:
        return as_shown(self.printed(value))

    def briefly(self, value: Fraction) -> str:
        """Printed without trailing zeros."""
        digits, e, exponent = self.printed(value).partition("e")
        return (digits.rstrip("0").rstrip(".") if "." in digits else digits) + e + exponent


def precision_of(decimals: int, significant: int) -> Precision:
    """From a key's two fields, of which `significant` is 0 where decimals were asked for."""
    return Precision(significant, True) if significant else Precision(decimals)


def exponent_of(value: Fraction) -> int:
    """The power of ten of the first digit, and 0 for zero."""
    size = abs(value)
    guess = Decimal(size.numerator).adjusted() - Decimal(size.denominator).adjusted()
    return guess - (0 < size < unit_of(-guess))


def as_shown(text: str) -> str:
    """With 4.81e-19 written as 4.81 × 10⁻¹⁹."""
    return _POWER_OF_TEN.sub(lambda power: f" × 10{power[1].translate(_RAISED)}", text)


def as_latex(text: str) -> str:
    return _POWER_OF_TEN.sub(r" \\times 10^{\1}", text) if "e" in text else text
