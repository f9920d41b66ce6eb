from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from grader.expression import Call, ExpressionError, Name, Number, parse, source
from grader.program import evaluate
from grader.rounding import coarse_forms, is_rounding_of, printed
from question_bank.authoring.latex import latex


def value(text, **names):
    return evaluate(parse(text), {name: Fraction(number) for name, number in names.items()})


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("0.1 + 0.2", "3/10"),
        ("2^3^2", "512"),
        ("-2^2", "-4"),
        ("2^-2", "1/4"),
        ("(-2)^-3", "-1/8"),
        ("8/4/2", "1"),
        ("1 - 2 - 3", "-4"),
        ("1/-2", "-1/2"),
        ("2(3 + 4)(5)", "70"),
        ("sqrt(0.49)", "7/10"),
        ("1 < 2 < 3", "1"),
        ("3 > 2 > 2", "0"),
        ("not 1 > 2 and 2 >= 2", "1"),
        ("0 and 1/0", "0"),
        ("if(1, 5, 1/0)", "5"),
        ("min(3, -1, 2) + max(1, 2)", "1"),
        ("round(-0.3125, 3)", "-313/1000"),
        ("significant(1.20833, 3) + significant(499, 2)", "50021/100"),
        ("comb(5, 2) + factorial(4) + cos(0)", "35"),
        ("floor(-1.5) + ceil(1.5)", "0"),
    ],
)
def test_arithmetic_is_exact(text, expected):
    assert value(text) == Fraction(expected)


@pytest.mark.parametrize(
    "text", ["1/0", "0^-1", "sqrt(-1)", "ln(0)", "9^9^9^9", "exp(1000)", "(-8)^0.5", "1 + 0*(1/0)"]
)
def test_undefined_values(text):
    assert value(text) is None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("f_tail(1.2745, 3, 492)", stats.f.sf(1.2745, 3, 492)),
        ("f_cdf(2, 4, 20)", stats.f.cdf(2, 4, 20)),
        ("f_quantile(0.95, 3, 492)", stats.f.ppf(0.95, 3, 492)),
        ("t_tail(1, 20)", stats.t.sf(1, 20)),
        ("t_cdf(-1.5, 7)", stats.t.cdf(-1.5, 7)),
        ("t_quantile(0.975, 10)", 2.228138852),
        ("normal_quantile(0.975)", 1.959963985),
    ],
)
def test_distributions(text, expected):
    assert float(value(text)) == pytest.approx(expected)


@pytest.mark.parametrize(
    "text",
    ["", "1 +", "(1", "1)", "1 2", "a b", "1..2", "1e999", "(" * 40 + "1" + ")" * 40, "1+" * 200],
)
def test_malformed_or_oversized_expressions_are_refused(text):
    with pytest.raises(ExpressionError):
        parse(text)


trees = st.recursive(
    st.sampled_from([Name("a"), Name("b"), Number("2"), Number("0.5")]),
    lambda inner: (
        st.builds(
            Call, st.sampled_from(["+", "-", "*", "/", "^", "<", "and"]), st.tuples(inner, inner)
        )
        | st.builds(Call, st.sampled_from(["negative", "sqrt", "not"]), st.tuples(inner))
    ),
    max_leaves=10,
)


@given(trees)
def test_source_parses_back_to_the_same_tree(tree):
    assert parse(source(tree)) == tree


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1 - (1 - a)*(b - 1)/(b - 2)", r"1 - \frac{(1 - a)(b - 1)}{b - 2}"),
        ("a - (b - 1)", "a - (b - 1)"),
        ("(a/b)^2", r"\left(\frac{a}{b}\right)^{2}"),
        ("((a - 1)/b)/(a/(2 * b))", r"\frac{(a - 1)/b}{a/(2\,b)}"),
        ("a * 2", r"a \times 2"),
        ("a * -b", "a(-b)"),
        ("(-a)^2", "(-a)^{2}"),
    ],
)
def test_latex(text, expected):
    assert latex(parse(text), str) == expected


@pytest.mark.parametrize(
    ("number", "decimals", "expected"),
    [("0.3125", 3, "0.313"), ("-0.3125", 3, "-0.313"), ("-0.0004", 3, "0.000"), ("2.5", 0, "3")],
)
def test_printing(number, decimals, expected):
    assert printed(Fraction(number), decimals) == expected


def test_coarse_forms_keep_two_significant_digits():
    assert coarse_forms(Fraction("0.08614"), 4) == [Fraction("0.086")]
    assert coarse_forms(Fraction("12.345"), 2) == [Fraction("12.3"), Fraction(12)]


@given(st.integers(-3_000_000, 3_000_000), st.integers(-2, 3))
def test_any_shorter_rounding_is_recognised(units, places):
    exact = Decimal(units) / 997
    typed = Fraction(exact.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP))
    assert is_rounding_of(typed, Fraction(exact), 4) == bool(typed)
    assert not is_rounding_of(typed + Fraction(1, 10**4), Fraction(exact), 4)
