"""The `summary()` of an OLS fit in statsmodels, without its date and time."""

import math
import textwrap
from collections.abc import Sequence

import numpy as np

from question_bank.regression.fit import Fit, settled
from question_bank.regression.names import INTERCEPT, OF_COEFFICIENT
from question_bank.regression.statistics import statistic

_WIDTH = 78
_FORMATS = {
    **dict.fromkeys(("n", "k", "df"), "d"),
    **dict.fromkeys(("R2", "adjusted"), ".3f"),
    **dict.fromkeys(("F", "AIC", "BIC"), "#.4g"),
    "p": "#.3g",
    "log_likelihood": "#.5g",
}
_HEADINGS = ("coef", "std err", "t", "P>|t|", "[0.025", "0.975]")
_WIDTHS = (11, 11, 11, 11, 12, 12)
_LARGE_CONDITION = 1000


def summary(fit: Fit) -> dict[str, str]:
    return {name: format(statistic(fit, name), form) for name, form in _FORMATS.items()}


def coefficients(fit: Fit, kinds: Sequence[str], terms: Sequence[str]) -> dict[str, str]:
    cells = {}
    for term in terms:
        for kind in kinds:
            value = statistic(fit, f"{kind}_{term}")
            style = "f" if kind == "p" or 1e-4 <= abs(value) < 1e4 else "g"
            cells[f"{kind}_{term}"] = f"{value:.{4 if kind == 'b' else 3}{style}}"
    return cells


def lines(fit: Fit, cells: dict[str, str]) -> list[str]:
    top = [
        "OLS Regression Results".center(_WIDTH),
        "=" * _WIDTH,
        _pair("Dep. Variable:", fit.data.response, "R-squared:", cells["R2"]),
        _pair("Model:", "OLS", "Adj. R-squared:", cells["adjusted"]),
        _pair("Method:", "Least Squares", "F-statistic:", cells["F"]),
        _pair("Date:", "", "Prob (F-statistic):", cells["p"]),
        _pair("Time:", "", "Log-Likelihood:", cells["log_likelihood"]),
        _pair("No. Observations:", cells["n"], "AIC:", cells["AIC"]),
        _pair("Df Residuals:", cells["df"], "BIC:", cells["BIC"]),
        _pair("Df Model:", cells["k"]),
        _pair("Covariance Type:", "nonrobust"),
    ]
    if f"b_{INTERCEPT}" not in cells:
        return [*top, "=" * _WIDTH]
    stub = max(10, *map(len, fit.terms))

    def row(name: str, entries: list[str] | tuple[str, ...]) -> str:
        return name.ljust(stub) + "".join(map(str.rjust, entries, _WIDTHS))

    rows = [
        row(name, [cells[f"{kind}_{term}"] for kind in OF_COEFFICIENT])
        for name, term in zip(["Intercept", *fit.terms[1:]], fit.terms, strict=True)
    ]
    width = stub + sum(_WIDTHS)
    return [*top, "=" * width, row("", _HEADINGS), "-" * width, *rows, *_diagnostics(fit)]


def _pair(label: str, value: str, other_label: str = "", other: str = "") -> str:
    left = label + value.rjust(37 - len(label))
    return f"{left}   {other_label}{other.rjust(38 - len(other_label))}"


def _diagnostics(fit: Fit) -> list[str]:
    errors, n = np.array(fit.residuals), fit.n
    second, third, fourth = [float(np.mean(errors**power)) for power in (2, 3, 4)]
    skew, kurtosis = round(third / second**1.5, 10) + 0.0, settled(fourth / second**2)
    omnibus = settled(_skew_z(skew, n) ** 2 + _kurtosis_z(kurtosis, n) ** 2)
    jarque_bera = settled(n / 6 * (skew**2 + (kurtosis - 3) ** 2 / 4))
    durbin_watson = settled(float(np.sum(np.diff(errors) ** 2)) / (n * second))
    scales = [1, *[10 ** fit.data.column(term).decimals for term in fit.terms[1:]]]
    condition = settled(float(np.linalg.cond(fit.design(fit.rows) / scales)))
    tails = [settled(math.exp(-value / 2)) for value in (omnibus, jarque_bera)]
    notes = textwrap.wrap(
        "[1] Standard Errors assume that the covariance matrix of the errors is correctly "
        "specified.",
        _WIDTH,
    )
    if condition > _LARGE_CONDITION:
        notes += textwrap.wrap(
            f"[2] The condition number is large, {condition:.3g}. This might indicate that there "
            "are strong multicollinearity or other numerical problems.",
            80,
        )
    return [
        "=" * _WIDTH,
        _pair("Omnibus:", f"{omnibus:.3f}", "Durbin-Watson:", f"{durbin_watson:.3f}"),
        _pair("Prob(Omnibus):", f"{tails[0]:.3f}", "Jarque-Bera (JB):", f"{jarque_bera:.3f}"),
        _pair("Skew:", f"{skew:.3f}", "Prob(JB):", f"{tails[1]:#.3g}"),
        _pair("Kurtosis:", f"{kurtosis:.3f}", "Cond. No.", f"{condition:#.3g}"),
        "=" * _WIDTH,
        "",
        "Notes:",
        *notes,
    ]


def _skew_z(skew: float, n: int) -> float:
    """D'Agostino's transformation to a normal score."""
    scaled = skew * math.sqrt((n + 1) * (n + 3) / (6 * (n - 2)))
    beta = 3 * (n * n + 27 * n - 70) * (n + 1) * (n + 3) / ((n - 2) * (n + 5) * (n + 7) * (n + 9))
    w2 = math.sqrt(2 * (beta - 1)) - 1
    return math.asinh(scaled * math.sqrt((w2 - 1) / 2)) / math.sqrt(math.log(w2) / 2)


def _kurtosis_z(kurtosis: float, n: int) -> float:
    """Anscombe and Glynn's transformation to a normal score."""
    variance = 24 * n * (n - 2) * (n - 3) / ((n + 1) ** 2 * (n + 3) * (n + 5))
    score = (kurtosis - 3 * (n - 1) / (n + 1)) / math.sqrt(variance)
    skew = 6 * (n * n - 5 * n + 2) / ((n + 7) * (n + 9))
    skew *= math.sqrt(6 * (n + 3) * (n + 5) / (n * (n - 2) * (n - 3)))
    a = 6 + 8 / skew * (2 / skew + math.sqrt(1 + 4 / skew**2))
    root = math.cbrt((1 - 2 / a) / (1 + score * math.sqrt(2 / (a - 4))))
    return (1 - 2 / (9 * a) - root) / math.sqrt(2 / (9 * a))
