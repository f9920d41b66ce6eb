"""Excel's Regression tool in columns of the default width, with its interval printed once."""

from collections.abc import Sequence

from question_bank.regression.fit import Fit
from question_bank.regression.layouts.general import general
from question_bank.regression.names import INTERCEPT, OF_COEFFICIENT, PRINTED_BY
from question_bank.regression.statistics import statistic

_STATISTICS = {
    "Multiple R": "r",
    "R Square": "R2",
    "Adjusted R Square": "adjusted",
    "Standard Error": "s",
    "Observations": "n",
}
_ANOVA = {
    "Regression": ("k", "explained", "explained_ms", "F", "p"),
    "Residual": ("df", "residual", "s2"),
    "Total": ("total_df", "total"),
}
_ANOVA_HEADINGS = ("df", "SS", "MS", "F", "Significance F")
_ANOVA_WIDTHS = (6, 11, 11, 11, 16)
_HEADINGS = ("Coefficients", "Standard Error", "t Stat", "P-value", "Lower 95%", "Upper 95%")
_WIDTHS = (12, 16, 9, 9, 11, 11)


def _cell(fit: Fit, name: str) -> str:
    return general(statistic(fit, name), 8, leading_zero=True).upper()


def summary(fit: Fit) -> dict[str, str]:
    return {name: _cell(fit, name) for name in PRINTED_BY["excel"][0]}


def coefficients(fit: Fit, kinds: Sequence[str], terms: Sequence[str]) -> dict[str, str]:
    names = [f"{kind}_{term}" for term in terms for kind in kinds]
    return {name: _cell(fit, name) for name in names}


def lines(fit: Fit, cells: dict[str, str]) -> list[str]:
    anova = {label: [cells[name] for name in names] for label, names in _ANOVA.items()}
    top = [
        "SUMMARY OUTPUT",
        "",
        "Regression Statistics",
        "-" * 28,
        *[f"{label:<18}{cells[name]:>10}" for label, name in _STATISTICS.items()],
        "",
        "ANOVA",
        *_table(_ANOVA_HEADINGS, anova, _ANOVA_WIDTHS),
    ]
    if f"b_{INTERCEPT}" not in cells:
        return top
    rows = {
        label: [cells[f"{kind}_{term}"] for kind in OF_COEFFICIENT]
        for label, term in zip(["Intercept", *fit.terms[1:]], fit.terms, strict=True)
    }
    return [*top, "", *_table(_HEADINGS, rows, _WIDTHS)]


def _table(
    headings: tuple[str, ...], rows: dict[str, list[str]], widths: tuple[int, ...]
) -> list[str]:
    first, *others = [
        label.ljust(12) + "".join(map(str.rjust, entries, widths))
        for label, entries in [("", list(headings)), *rows.items()]
    ]
    return [first, "-" * len(first), *others]
