"""Stata's `regress`, with the headings of version 17 and later."""

from collections.abc import Sequence

from question_bank.regression.fit import Fit
from question_bank.regression.layouts.general import general
from question_bank.regression.names import INTERCEPT, OF_COEFFICIENT
from question_bank.regression.statistics import statistic

_SUMS = ("explained", "residual", "total", "explained_ms", "s2", "var_y")
_DECIMALS = {"n": 0, "k": 0, "df": 0, "total_df": 0, "F": 2, "p": 4, "R2": 4, "adjusted": 4}
_WIDTHS = (11, 11, 9, 8, 13, 12)


def _number(value: float, room: int) -> str:
    """A place is kept for the sign, whether or not there is one."""
    return general(value, room + (value < 0), leading_zero=False)


def summary(fit: Fit) -> dict[str, str]:
    return {
        **{name: _number(statistic(fit, name), 10) for name in _SUMS},
        **{name: f"{statistic(fit, name):.{places}f}" for name, places in _DECIMALS.items()},
        "s": _number(statistic(fit, "s"), 6),
    }


def coefficients(fit: Fit, kinds: Sequence[str], terms: Sequence[str]) -> dict[str, str]:
    cells = {}
    for term in terms:
        for kind in kinds:
            value, places = statistic(fit, f"{kind}_{term}"), {"t": 2, "p": 3}.get(kind)
            cells[f"{kind}_{term}"] = f"{value:.{places}f}" if places else _number(value, 8)
    return cells


def lines(fit: Fit, cells: dict[str, str]) -> list[str]:
    def source(label: str, squares: str, df: str, mean: str) -> str:
        return f"{label:>12} |{cells[squares]:>12}{cells[df]:>10}{cells[mean]:>12}"

    def coefficient(label: str, term: str) -> str:
        entries = [cells[f"{kind}_{term}"] for kind in OF_COEFFICIENT]
        return f"{label:>12} |{''.join(map(str.rjust, entries, _WIDTHS))}"

    rule = "-" * 13 + "+" + "-" * 34
    sides = [
        ("      Source |       SS           df       MS", "Number of obs", "n"),
        (rule, f"F({cells['k']}, {cells['df']})", "F"),
        (source("Model", "explained", "k", "explained_ms"), "Prob > F", "p"),
        (source("Residual", "residual", "df", "s2"), "R-squared", "R2"),
        (rule, "Adj R-squared", "adjusted"),
        (source("Total", "total", "total_df", "var_y"), "Root MSE", "s"),
    ]
    top = [f"{left:<51}{label:<16}={cells[name]:>10}" for left, label, name in sides]
    if f"b_{INTERCEPT}" not in cells:
        return top
    headings = "Coefficient  Std. err.      t    P>|t|     [95% conf. interval]"
    return [
        *top,
        "",
        "-" * 78,
        f"{fit.data.response:>12} | {headings}",
        "-" * 13 + "+" + "-" * 64,
        *[coefficient(term, term) for term in fit.terms[1:]],
        coefficient("_cons", INTERCEPT),
        "-" * 78,
    ]
