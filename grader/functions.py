"""The built-in functions, on pairs of integers: numerator, and a positive denominator."""

import math
import operator
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal

from grader import distributions
from grader.effort import spend
from grader.rounding import nearest_whole

Ratio = tuple[int, int]

UNDEFINED: Ratio = (0, 0)
TRUE: Ratio = (1, 1)
FALSE: Ratio = (0, 1)
#: A power that is longer than this, or far from 1, is worked in floating point.
MAX_POWER_BITS = 20_000
#: A step whose denominator is longer than this counts as undefined, which bounds the work.
LONGEST_DENOMINATOR = 2**50_000
MAX_PLACES = 20
MAX_COUNTED = 1_000
# Platforms' maths libraries disagree in the last bits; this many digits are the same on all.
IRRATIONAL_DIGITS = 13


@dataclass(frozen=True, slots=True)
class Function:
    apply: Callable[..., Ratio]
    least: int = 1
    most: int = 1
    #: Whether it can give a value although an argument is undefined.
    lazy: bool = False
    #: In the steps that `grader.effort` counts.
    cost: int = 12


def _real(function: Callable[..., float]) -> Callable[..., Ratio]:
    def apply(*arguments: Ratio) -> Ratio:
        try:
            result = function(*[top / bottom for top, bottom in arguments])
            return Decimal(f"{result:.{IRRATIONAL_DIGITS}g}").as_integer_ratio()
        except (ValueError, ArithmeticError):
            return UNDEFINED

    return apply


def _distribution(function: Callable[..., float], arguments: int, tries: int = 1) -> Function:
    """`tries` is about how many probabilities it works out: a quantile is searched for."""

    def counted(point: float, *parameters: float) -> float:
        # A series needs more terms as the distribution's parameters grow.
        size = min(max(map(abs, parameters), default=0), distributions.MAX_SIZE)
        spend(tries * math.isqrt(int(size)))
        return function(point, *parameters)

    return Function(_real(counted), arguments, arguments, cost=40 * tries)


def _counting(function: Callable[..., int]) -> Callable[..., Ratio]:
    def apply(*arguments: Ratio) -> Ratio:
        if any(top % bottom or not 0 <= top // bottom <= MAX_COUNTED for top, bottom in arguments):
            return UNDEFINED
        return function(*[top // bottom for top, bottom in arguments]), 1

    return apply


def _square_root(value: Ratio) -> Ratio:
    top, bottom = value
    if top >= 0 and (root := math.isqrt(top * bottom)) ** 2 == top * bottom:
        return root, bottom
    return _real(math.sqrt)(value)


def _power(base: Ratio, exponent: Ratio) -> Ratio:
    whole, remainder = divmod(exponent[0], exponent[1])
    if remainder:
        return _real(math.pow)(base, exponent)
    common = math.gcd(*base)
    top, bottom = base[0] // common, base[1] // common
    lengths = sorted([top.bit_length(), bottom.bit_length()])
    if max(lengths[1], 20 * (lengths[1] - lengths[0])) * abs(whole) > MAX_POWER_BITS:
        return _real(math.pow)(base, exponent)
    if whole >= 0:
        return top**whole, bottom**whole
    if not top:
        return UNDEFINED
    return (bottom if top > 0 else -bottom) ** -whole, abs(top) ** -whole


def _round(value: Ratio, decimals: Ratio = FALSE) -> Ratio:
    places = decimals[0] // decimals[1]
    return _round_to(value, places) if abs(places) <= MAX_PLACES else UNDEFINED


def _round_to(value: Ratio, places: int) -> Ratio:
    top, bottom = value
    if places < 0:
        return nearest_whole(top, bottom * 10**-places) * 10**-places, 1
    unit = 10**places
    # This is `nearest_whole`, written out because each draw rounds dozens of steps.
    units = (2 * abs(top) * unit + bottom) // (2 * bottom)
    return (-units if top < 0 else units), unit


def _significant(value: Ratio, digits: Ratio) -> Ratio:
    """Whole numbers stay as they are: nobody rounds a count."""
    top, bottom = value
    count = digits[0] // digits[1]
    if not top % bottom or not 0 < count <= MAX_PLACES:
        return value
    return _round_to(value, count - 1 - math.floor(math.log10(abs(top)) - math.log10(bottom)))


def _comparison(holds: Callable[[int, int], bool]) -> Function:
    return Function(lambda a, b: TRUE if holds(a[0] * b[1], b[0] * a[1]) else FALSE, 2, 2)


def _extreme(sign: int) -> Function:
    def apply(best: Ratio, *others: Ratio) -> Ratio:
        for other in others:
            if sign * (other[0] * best[1] - best[0] * other[1]) > 0:
                best = other
        return best

    return Function(apply, 2, 50)


def _truth(value: Ratio) -> Ratio:
    return UNDEFINED if not value[1] else TRUE if value[0] else FALSE


def _if(condition: Ratio, then: Ratio, otherwise: Ratio) -> Ratio:
    return UNDEFINED if not condition[1] else then if condition[0] else otherwise


FUNCTIONS: dict[str, Function] = {
    "negative": Function(lambda a: (-a[0], a[1])),
    "^": Function(_power, 2, 2),
    "<": _comparison(operator.lt),
    "<=": _comparison(operator.le),
    ">": _comparison(operator.gt),
    ">=": _comparison(operator.ge),
    "==": _comparison(operator.eq),
    "!=": _comparison(operator.ne),
    "and": Function(lambda a, b: _if(a, _truth(b), FALSE), 2, 2, lazy=True),
    "or": Function(lambda a, b: _if(a, TRUE, _truth(b)), 2, 2, lazy=True),
    "not": Function(lambda a: FALSE if a[0] else TRUE),
    "if": Function(_if, 3, 3, lazy=True),
    "sqrt": Function(_square_root),
    "ln": Function(_real(math.log)),
    "log10": Function(_real(math.log10)),
    "exp": Function(_real(math.exp)),
    "sin": Function(_real(math.sin)),
    "cos": Function(_real(math.cos)),
    "tan": Function(_real(math.tan)),
    "factorial": Function(_counting(math.factorial)),
    "comb": Function(_counting(math.comb), 2, 2),
    "abs": Function(lambda a: (abs(a[0]), a[1])),
    "sign": Function(lambda a: ((a[0] > 0) - (a[0] < 0), 1)),
    "min": _extreme(-1),
    "max": _extreme(1),
    "round": Function(_round, 1, 2),
    "significant": Function(_significant, 2, 2),
    "floor": Function(lambda a: (a[0] // a[1], 1)),
    "ceil": Function(lambda a: (-(-a[0] // a[1]), 1)),
    "whole": Function(lambda a: FALSE if a[0] % a[1] else TRUE),
    "normal_cdf": _distribution(distributions.normal_cdf, 1),
    "normal_quantile": _distribution(distributions.normal_quantile, 1),
    "t_cdf": _distribution(distributions.t_cdf, 2),
    "t_tail": _distribution(distributions.t_tail, 2),
    "t_quantile": _distribution(distributions.t_quantile, 2, tries=10),
    "f_cdf": _distribution(distributions.f_cdf, 3),
    "f_tail": _distribution(distributions.f_tail, 3),
    "f_quantile": _distribution(distributions.f_quantile, 3, tries=10),
    "chi2_cdf": _distribution(distributions.chi2_cdf, 2),
    "chi2_tail": _distribution(distributions.chi2_tail, 2),
    "chi2_quantile": _distribution(distributions.chi2_quantile, 2, tries=10),
    "binomial_pmf": _distribution(distributions.binomial_pmf, 3),
    "binomial_cdf": _distribution(distributions.binomial_cdf, 3),
    "poisson_pmf": _distribution(distributions.poisson_pmf, 2),
    "poisson_cdf": _distribution(distributions.poisson_cdf, 2),
}
