"""The distributions against scipy, from the centre to far tails and from 1 to a million df."""

import subprocess
import sys
from fractions import Fraction
from itertools import product

import pytest
from scipy import stats

from grader import distributions
from grader.expression import parse
from grader.program import evaluate

DF = (0.5, 1, 2, 3, 7.5, 19, 20, 120, 492, 10_000, 1_000_000)
PROBABILITIES = (1e-30, 1e-9, 0.001, 0.025, 0.3, 0.499, 0.6, 0.95, 0.995, 1 - 1e-9)
CONTINUOUS = [
    *[("t", stats.t, (df,)) for df in DF],
    *[("chi2", stats.chi2, (df,)) for df in DF],
    *[("f", stats.f, pair) for pair in product((1, 3, 20, 492), (1, 2, 19, 492, 10_000))],
]


def close_to(expected):
    # scipy itself is out by up to 1e-9 in the far tails of F(1, 1) and of a large chi-square.
    return pytest.approx(expected, rel=2e-9, abs=0)


@pytest.mark.parametrize(("name", "reference", "df"), CONTINUOUS)
def test_continuous_distributions(name, reference, df):
    cdf, tail, quantile = (
        getattr(distributions, f"{name}_{f}") for f in ("cdf", "tail", "quantile")
    )
    for p in PROBABILITIES:
        point = quantile(p, *df)
        below, above = reference.cdf(point, *df), reference.sf(point, *df)
        assert (below, above) == close_to((p, 1 - p))
        assert (cdf(point, *df), tail(point, *df)) == close_to((below, above))


@pytest.mark.parametrize("p", [1e-300, *PROBABILITIES])
def test_normal(p):
    assert distributions.normal_quantile(p) == close_to(stats.norm.ppf(p))
    assert distributions.normal_cdf(stats.norm.ppf(p)) == close_to(p)


@pytest.mark.parametrize("n", [1, 5, 40, 1000, 100_000])
@pytest.mark.parametrize("p", [0, 0.001, 0.3, 0.5, 0.99, 1])
def test_binomial(n, p):
    for x in (-1, 0, 1, int(n * p * 0.98), int(n * p), int(n * p) + 3, n, n + 1):
        assert distributions.binomial_pmf(x, n, p) == close_to(stats.binom.pmf(x, n, p))
        assert distributions.binomial_cdf(x, n, p) == close_to(stats.binom.cdf(x, n, p))


@pytest.mark.parametrize("mean", [0, 0.01, 1, 4.5, 60, 5000])
def test_poisson(mean):
    for x in (-1, 0, 1, int(mean * 0.8), int(mean), int(mean * 1.2) + 9):
        assert distributions.poisson_pmf(x, mean) == close_to(stats.poisson.pmf(x, mean))
        assert distributions.poisson_cdf(x, mean) == close_to(stats.poisson.cdf(x, mean))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("binomial_pmf(2, 4, 0.5)", "3/8"),
        ("binomial_cdf(1.5, 3, 0.1)", "0.972"),
        ("t_cdf(1, 1)", "3/4"),
        ("t_quantile(0.5, 9)", "0"),
        ("t_tail(0, 9)", "1/2"),
        ("f_tail(1, 7, 7)", "1/2"),
        ("f_tail(0, 3, 7)", "1"),
        ("f_quantile(0, 3, 7)", "0"),
        ("chi2_tail(1e99, 3)", "0"),
    ],
)
def test_short_values_are_exact(text, expected):
    assert evaluate(parse(text), {}) == Fraction(expected)


@pytest.mark.parametrize(
    "text",
    [
        *("f_tail(-1, 3, 7)", "f_cdf(1, 0, 7)", "t_cdf(1, -2)", "chi2_tail(1, 1e10)"),
        *("t_quantile(1, 5)", "t_quantile(0, 5)", "chi2_quantile(1.2, 5)", "normal_quantile(0)"),
        *("binomial_pmf(1.5, 4, 0.5)", "binomial_cdf(1, 4.5, 0.5)", "binomial_cdf(1, 4, 2)"),
        *("poisson_pmf(1, -1)", "poisson_pmf(0.5, 1)"),
    ],
)
def test_undefined_values(text):
    assert evaluate(parse(text), {}) is None


def test_the_grader_needs_only_the_standard_library():
    script = """
import importlib, pkgutil, grader
for module in pkgutil.walk_packages(grader.__path__, "grader."):
    importlib.import_module(module.name)
from grader.stored import evaluate_stored
print(float(evaluate_stored("t_cdf(1, 1)", {})))
"""
    # Without the site module, no installed package can be imported.
    done = subprocess.run([sys.executable, "-S", "-c", script], capture_output=True, check=True)
    assert done.stdout.strip() == b"0.75"
