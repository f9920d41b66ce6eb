"""Solving an equation numerically, for `root(x, left = right, low, high)`."""

from collections.abc import Callable
from decimal import Decimal

from grader.functions import IRRATIONAL_DIGITS, UNDEFINED, Ratio
from grader.search import crossing

#: At a root, the two sides differ by at most this share of their difference at the ends.
_CLOSE = 1e-7
#: A root that is nearer to zero than this share of either end is zero.
_NEGLIGIBLE = 1e-15


def root_between(difference: Callable[[Ratio], Ratio], low: Ratio, high: Ratio) -> Ratio:
    """Undefined unless the difference changes sign between the ends, by passing through zero."""

    def gap(point: float) -> float:
        top, bottom = difference(point.as_integer_ratio())
        return top / bottom

    try:
        ends = low[0] / low[1], high[0] / high[1]
        found = crossing(gap, *ends)
        # The sign also changes at a jump, and at a pole such as that of 1/x.
        if abs(gap(found)) > _CLOSE * max([abs(gap(end)) for end in ends]):
            return UNDEFINED
    except (ValueError, ArithmeticError):
        return UNDEFINED
    if abs(found) < _NEGLIGIBLE * min(map(abs, ends)):
        return 0, 1
    return Decimal(f"{found:.{IRRATIONAL_DIGITS}g}").as_integer_ratio()
