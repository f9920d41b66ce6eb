"""Probability distributions, in floating point and with the standard library alone.

Each raises ValueError for arguments at which it is undefined. The smaller tail is always worked
out directly, never as 1 less the other, so it keeps its digits however small it is.
"""

import math
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import count, islice
from statistics import NormalDist
from typing import NamedTuple

from grader.search import crossing

#: The most degrees of freedom or trials, and the largest Poisson mean.
MAX_SIZE = 10**9
_MAX_TERMS = 200_000
_NEGLIGIBLE = 3e-16
_STIRLING_SERIES = (1 / 12, -1 / 360, 1 / 1260, -1 / 1680, 1 / 1188, -691 / 360360, 1 / 156)
#: Quantiles are sought between 2 to the minus this power and 2 to this power.
_WIDEST_POWER = 1000


class _Tails(NamedTuple):
    below: float
    above: float


def normal_cdf(z: float) -> float:
    return math.erfc(-z / math.sqrt(2)) / 2


def normal_quantile(p: float) -> float:
    return NormalDist().inv_cdf(p)


def t_cdf(t: float, df: float) -> float:
    return t_tail(-t, df)


def t_tail(t: float, df: float) -> float:
    beyond = f_tail(t * t, 1, df) / 2
    return beyond if t > 0 else 1 - beyond


def t_quantile(p: float, df: float) -> float:
    both_tails = _Tails(abs(2 * p - 1), 2 * min(p, 1 - p))
    return math.copysign(math.sqrt(_quantile(both_tails, _f_tails, 1, df)), p - 0.5)


def f_cdf(f: float, df1: float, df2: float) -> float:
    return _f_tails(f, df1, df2).below


def f_tail(f: float, df1: float, df2: float) -> float:
    return _f_tails(f, df1, df2).above


def f_quantile(p: float, df1: float, df2: float) -> float:
    return _quantile(_Tails(p, 1 - p), _f_tails, df1, df2)


def chi2_cdf(x: float, df: float) -> float:
    return _chi2_tails(x, df).below


def chi2_tail(x: float, df: float) -> float:
    return _chi2_tails(x, df).above


def chi2_quantile(p: float, df: float) -> float:
    return _quantile(_Tails(p, 1 - p), _chi2_tails, df)


def binomial_pmf(x: float, n: float, p: float) -> float:
    _require(_is_binomial(n, p) and x % 1 == 0)
    if p in (0, 1) or not n:
        return float(x == n * p)
    if not 0 <= x <= n:
        return 0.0
    return _beta_factor(x + 1, n - x + 1, p, 1 - p) / ((n + 1) * p * (1 - p))


def binomial_cdf(x: float, n: float, p: float) -> float:
    _require(_is_binomial(n, p))
    most = math.floor(x)
    return _beta_tails(most + 1, n - most, p, 1 - p).above if 0 <= most < n else float(most >= n)


def poisson_pmf(x: float, mean: float) -> float:
    _require(0 <= mean <= MAX_SIZE and x % 1 == 0)
    return _gamma_factor(x + 1, mean) / mean if mean and x >= 0 else float(x == 0)


def poisson_cdf(x: float, mean: float) -> float:
    _require(0 <= mean <= MAX_SIZE)
    return _gamma_tails(math.floor(x) + 1, mean).above if x >= 0 else 0.0


def _is_binomial(n: float, p: float) -> bool:
    return 0 <= n <= MAX_SIZE and n % 1 == 0 and 0 <= p <= 1


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError("the distribution is undefined there")


@lru_cache(maxsize=1024)
def _f_tails(f: float, df1: float, df2: float) -> _Tails:
    _require(f >= 0 and 0 < df1 <= MAX_SIZE and 0 < df2 <= MAX_SIZE)
    scaled = f * df1 / df2
    if math.isinf(scaled):
        return _Tails(1.0, 0.0)
    return _beta_tails(df1 / 2, df2 / 2, scaled / (1 + scaled), 1 / (1 + scaled))


def _chi2_tails(x: float, df: float) -> _Tails:
    _require(x >= 0 and 0 < df <= MAX_SIZE)
    return _gamma_tails(df / 2, x / 2)


@lru_cache(maxsize=4096)
def _quantile(wanted: _Tails, tails: Callable[..., _Tails], *df: float) -> float:
    """The point of a distribution on the positive numbers that has the wanted tails."""
    _require(wanted.below >= 0 and wanted.above > 0)

    def excess(x: float) -> float:
        found = tails(x, *df)
        return found.below - wanted.below if wanted.below < 0.5 else wanted.above - found.above

    # Steps that double find two powers of 2 around it, and halving makes them neighbours.
    direction = 1 if excess(1) < 0 else -1
    if not wanted.below:
        return 0.0
    near, far = 0, direction
    while direction * excess(2.0**far) < 0:
        _require(abs(far) < _WIDEST_POWER)
        near, far = far, direction * min(2 * abs(far), _WIDEST_POWER)
    while abs(far - near) > 1:
        middle = (near + far) // 2
        near, far = (middle, far) if direction * excess(2.0**middle) < 0 else (near, middle)
    return crossing(excess, 2.0**near, 2.0**far)


def _beta_tails(a: float, b: float, x: float, y: float) -> _Tails:
    """The regularised incomplete beta function at x. `y` is 1 - x, which may have more digits."""
    if not x or not y:
        return _Tails(x, y)
    if x * (b + 1) < y * (a + 1):
        below = _beta_below(a, b, x, y)
        return _Tails(below, 1 - below)
    above = _beta_below(b, a, y, x)
    return _Tails(1 - above, above)


def _beta_below(a: float, b: float, x: float, y: float) -> float:
    """By DiDonato and Morris's continued fraction, which stays accurate when a or b is large."""
    shift = a * y - b * x + 1

    def terms() -> Iterator[tuple[float, float]]:
        for m in count(1):
            shared = m * (b - m) * x / (a + 2 * m - 1)
            top = shared * (a + m - 1) * (a + b + m - 1) * x / (a + 2 * m - 1)
            yield top, m + shared + (a + m) * (shift + m * (1 + y)) / (a + 2 * m + 1)

    return _beta_factor(a, b, x, y) / _continued_fraction(a * shift / (a + 1), terms())


def _gamma_tails(a: float, x: float) -> _Tails:
    """The regularised incomplete gamma function at x."""
    if not x:
        return _Tails(0.0, 1.0)
    if x > a + 1:
        terms = ((m * (a - m), x - a + 2 * m + 1) for m in count(1))
        above = _gamma_factor(a, x) / _continued_fraction(x - a + 1, terms)
        return _Tails(1 - above, above)
    total = term = 1 / a
    for m in range(1, _MAX_TERMS):
        term *= x / (a + m)
        total += term
        if term < _NEGLIGIBLE * total / 4:
            below = _gamma_factor(a, x) * total
            return _Tails(below, 1 - below)
    raise ValueError("the series does not settle")


def _continued_fraction(first: float, terms: Iterator[tuple[float, float]]) -> float:
    """first + a1/(b1 + a2/(b2 + ...)) for the terms (a, b), by Lentz's method."""
    value, upper, lower = first, first, 0.0
    for top, bottom in islice(terms, _MAX_TERMS):
        upper, lower = bottom + top / upper, 1 / (bottom + top * lower)
        value *= upper * lower
        if abs(upper * lower - 1) < _NEGLIGIBLE:
            return value
    raise ValueError("the continued fraction does not settle")


def _beta_factor(a: float, b: float, x: float, y: float) -> float:
    """x^a y^b / B(a, b), without the large logarithms whose difference would lose digits."""
    n = a + b
    errors = _stirling_error(n) - _stirling_error(a) - _stirling_error(b)
    power = errors - _deviance(a, n * x) - _deviance(b, n * y)
    return math.sqrt(a * b / (math.tau * n)) * math.exp(power)


def _gamma_factor(a: float, x: float) -> float:
    """x^a e^-x / Gamma(a), in the same way."""
    return math.sqrt(a / math.tau) * math.exp(-_stirling_error(a) - _deviance(a, x))


@lru_cache(maxsize=1024)
def _stirling_error(a: float) -> float:
    """What Stirling's formula lacks of ln Gamma(a)."""
    if a < 10:
        return math.log(math.gamma(a) * math.exp(a) / a**a * math.sqrt(a / math.tau))
    return sum([factor * a ** -(2 * k + 1) for k, factor in enumerate(_STIRLING_SERIES)])


def _deviance(a: float, mean: float) -> float:
    """a ln(a/mean) + mean - a. Where the two are close those terms cancel, so a series is used."""
    ratio = (a - mean) / (a + mean)
    if abs(ratio) > 0.2:
        return a * math.log(a / mean) + mean - a
    return (a - mean) * ratio + 2 * a * sum([ratio**k / k for k in range(3, 27, 2)])
