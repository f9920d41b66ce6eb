"""The value of one stretch of maths that has no words in it."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction

from grader.expression import ExpressionError, LimitError, names, parse
from grader.program import evaluate
from grader.reading.spelling import UnreadableError
from grader.units.conversion import SAME, Conversion


@dataclass(frozen=True, slots=True)
class Reading:
    #: In the asked unit, and with a percentage already divided by 100.
    value: Fraction
    #: The place of the last digit typed: 3 for 0.541 and -3 for 4.81e5. None for arithmetic.
    decimals: int | None
    percent: bool = False
    #: Whether it stands alone in brackets, which in accounts mean a minus.
    bracketed: bool = False
    has_unit: bool = False
    #: How the value was reached from the number as typed.
    conversion: Conversion = SAME
    #: For a unit of the wrong dimension, a sentence that says so. The value is then as typed.
    unit_fault: str = ""

    def converted(self, conversion: Conversion) -> "Reading":
        if conversion.factor == 1 and not conversion.shift:
            return self
        value = self.value * conversion.factor + conversion.shift
        decimals = None if self.decimals is None else self.decimals - _places(conversion.factor)
        return replace(self, value=value, decimals=decimals, conversion=conversion)

    @property
    def is_converted(self) -> bool:
        return self.conversion != SAME

    @property
    def as_typed(self) -> Fraction:
        return (self.value - self.conversion.shift) / self.conversion.factor

    @property
    def step(self) -> Fraction | None:
        """What the last digit typed is worth in the asked unit: 0.36 for 25.0 m/s in km/h."""
        if self.decimals is None:
            return None
        factor = self.conversion.factor
        return factor / Fraction(10) ** (self.decimals + _places(factor))

    @property
    def digits(self) -> Fraction:
        """The digits typed, as a whole number: 250 for 25.0."""
        return (self.value - self.conversion.shift) / (self.step or 1)

    @property
    def has_two_digits(self) -> bool:
        return abs(self.digits) >= 10


def _places(factor: Fraction) -> int:
    """How many places the factor moves a decimal point."""
    return (Decimal(factor.numerator) / factor.denominator).adjusted()


DIGITS = r"(?<!\d)(?:\d++(?:\.\d*+)?|\.\d+)(?:[eE][-+]?\d+)?"
#: A number with its sign and percent sign, and no arithmetic.
BARE = re.compile(rf"[-+]? ?({DIGITS}) ?%?")
#: The commonest answer by far, which is read without the parser.
SIMPLE = re.compile(r"\s*-?[0-9]{0,15}\.?[0-9]{1,15}\s*", re.ASCII)
#: The functions and constants that count as maths among words.
MATHS_WORD = r"(?:sqrt|ln|exp|abs)(?= ?\()|π|pi(?!\w)|e(?= ?\^)"
NOT_ONE_NUMBER = "it could not be read as one number"

_CONSTANTS = {"π": "(3.141592653589793)", "pi": "(3.141592653589793)", "e": "(2.718281828459045)"}
_CONSTANT = re.compile(r"π|\bpi\b|\be\b")
#: Pasting drops a superscript, so that 5.41 × 10⁻¹ arrives as 5.41 × 10-1, and 10³ as 103.
_LOST_SUPERSCRIPT = re.compile(r"[-+]? ?(?:[\d.]+ \* 10 [-+] \d\d?|\d\.\d+ \* 10[1-9]\d?)")
_TIMES_POWER_OF_TEN = re.compile(r"([-+]? ?[\d.]+) \* 10 \^ (\( )?([-+]? ?\d+)(?(2) \))")
_DIVIDED_BY_MULTIPLE_OF_PI = re.compile(r"/ [\d.]+ (?:π|pi)")


def value_of(maths: str) -> Reading:
    """The maths is a bare number, or has a space between each symbol and the next."""
    if SIMPLE.fullmatch(maths):
        whole, _, decimals = maths.strip().partition(".")
        return Reading(Fraction(int(whole + decimals), 10 ** len(decimals)), len(decimals))
    if maths.endswith("%") and SIMPLE.fullmatch(maths[:-1]):
        number = value_of(maths[:-1])
        return Reading(number.value / 100, (number.decimals or 0) + 2, percent=True)
    if _LOST_SUPERSCRIPT.fullmatch(maths):
        raise UnreadableError("its power of ten may have lost a ^")
    if _DIVIDED_BY_MULTIPLE_OF_PI.search(maths):
        raise UnreadableError("it can be read two ways, and needs brackets around its divisor")
    if found := _TIMES_POWER_OF_TEN.fullmatch(maths):
        maths = f"{found[1]}e{found[3].replace(' ', '')}"
    value = _evaluated(maths)
    bare = BARE.fullmatch(maths)
    if not bare:
        return Reading(value, None)
    percent = maths.endswith("%")
    places = -int(Decimal(bare[1]).as_tuple().exponent) + 2 * percent
    return Reading(value, places, percent)


def _evaluated(maths: str) -> Fraction:
    maths = _CONSTANT.sub(lambda found: _CONSTANTS[found[0]], maths)
    try:
        expression = parse(re.sub(rf"({DIGITS}) ?%", r"(\1/100)", maths))
        if names(expression):
            raise UnreadableError(NOT_ONE_NUMBER)
        value = evaluate(expression, {})
    except LimitError as error:
        raise UnreadableError(str(error)) from None
    except ExpressionError:
        raise UnreadableError(NOT_ONE_NUMBER) from None
    if value is None:
        raise UnreadableError("its arithmetic has no value, or one too large to use")
    return value
