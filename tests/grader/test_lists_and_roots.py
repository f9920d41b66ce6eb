import math
from fractions import Fraction

import pytest
from scipy import optimize

from grader.effort import allowance
from grader.expression import parse, source, substitute
from grader.program import Program, evaluate
from grader.rounded_routes import FOUR_DIGITS, RoundedRoutes

VALUES = {f"x[{i}]": Fraction(entry) for i, entry in enumerate([100, 400, 200, 300], 1)}


def value(text):
    return evaluate(parse(text), VALUES)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("sum(x)", "1000"),
        ("count(x) + count(range(0, 2))", "7"),
        ("sum(x * [1, 0, -1, 0.5])", "50"),
        ("sum(x / 2^range(1, 4))", "193.75"),
        ("sum(1 / -x)", "-1/48"),
        ("median(x) + median([3, 1, 2])", "252"),
        ("max(x) - min(x)", "300"),
        ("sum(max(x - 250, 0))", "200"),
        ("sum(x > 150)", "3"),
        ("sum(if(x == 100, 0, 300 / (x - 100)))", "5.5"),
        ("x[2] + x[count(x)] + (2 * x)[1] + [7, 8][2]", "908"),
        ("-x[1]^2", "-10000"),
    ],
)
def test_lists_are_worked_exactly(text, expected):
    assert value(text) == Fraction(expected)
    assert parse(source(parse(text))) == parse(text)


@pytest.mark.parametrize(
    "text",
    [
        *("sum(3)", "sum(x + [1, 2])", "sum(1 / (x - 100))", "x[0]", "x[5]", "x[1.5]"),
        *("sum(range(2, 1))", "sum(range(1, 2.5))", "sum(range(1, 1e30))", "sum([x, 1])"),
    ],
)
def test_undefined_values(text):
    assert value(text) is None


def test_a_list_can_be_a_result():
    program = Program(map(parse, ["x / 100", "1 / (x - 100)", "sum(x)"]))
    assert program.run_lists(VALUES) == [[1, 4, 2, 3], None, 1000]


def test_thirty_years_of_monthly_payments_are_summed():
    annuity = (1 - 1.005**-360) / 0.005
    assert float(value("sum(1 / 1.005^range(1, 360))")) == pytest.approx(annuity, rel=1e-12)


def test_a_student_may_round_each_term_of_a_sum():
    results = RoundedRoutes(("sum(x / 3)",), VALUES).results(FOUR_DIGITS)
    assert Fraction("33.33") + Fraction("133.3") + Fraction("66.67") + 100 in [
        Fraction(*result) for result in results
    ]


def _npv(rate):
    return sum(flow / (1 + rate) ** year for year, flow in enumerate([100, 400, 200, 300], 1)) - 800


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "root(r, sum(x / (1 + r)^range(1, 4)) = 800, 0, 1)",
            optimize.brentq(_npv, 0, 1, xtol=1e-15),
        ),
        ("root(a, a^2 = 2, 2, 0)", math.sqrt(2)),
        ("root(a, cos(a) = a, 0, 1)", 0.7390851332151607),
        ("root(a, a^9 = 1e-27, 0, 1000)", 0.001),
        ("root(a, exp(a) = 1e30, -200, 200)", 30 * math.log(10)),
        ("root(a, a * 1e19 = 1.6, 0, 1)", 1.6e-19),
    ],
)
def test_roots(text, expected):
    assert float(value(text)) == pytest.approx(expected, rel=1e-11, abs=0)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("root(r, 110 / (1 + r) = 100, 0, 1)", "0.1"),
        ("root(r, sum(x / (1 + r)^range(1, 4)) = 1000, -0.5, 1)", "0"),
        ("root(a, a = 3, 3, 4) + root(a, a = 4, 3, 4)", "7"),
    ],
)
def test_a_short_root_is_exact(text, expected):
    assert value(text) == Fraction(expected)


@pytest.mark.parametrize(
    "text",
    [
        "root(a, a^2 = 2, -3, 3)",
        "root(a, 1 / (a - 0.3) = 0, 0, 1)",
        "root(a, floor(a) = 0.5, 0, 2)",
        "root(a, ln(a) = 1, 0, 9)",
        "root(a, a = 1, 0, 1/0)",
    ],
)
def test_there_is_no_root_without_a_crossing(text):
    assert value(text) is None


def test_the_search_for_a_root_counts_as_work():
    with allowance(10**6) as left:
        value("root(r, sum(x / (1 + r)^range(1, 4)) = 800, 0, 1)")
    assert 500 < 10**6 - left.steps < 10_000


def test_an_unknown_does_not_capture_a_value_of_the_same_name():
    equation = substitute(parse("root(y, 2 * y = price, 0, 9)"), {"price": parse("y + 3")})
    assert evaluate(equation, {"y": Fraction(5)}) == 4
