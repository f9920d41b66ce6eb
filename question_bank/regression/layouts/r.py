"""R's `summary(lm(...))`, at its default of four significant digits."""

import math
import sys
from collections.abc import Sequence

import numpy as np

from question_bank.regression.fit import Fit
from question_bank.regression.names import INTERCEPT
from question_bank.regression.statistics import statistic

_DIGITS = 4
_HEADINGS = {"b": "Estimate", "se": "Std. Error", "t": "t value", "p": "Pr(>|t|)"}
_STARS = ((0.001, "***"), (0.01, "**"), (0.05, "*"), (0.1, "."))
_LEGEND = "Signif. codes:  0 ‘***’ 0.001 ‘**’ 0.01 ‘*’ 0.05 ‘.’ 0.1 ‘ ’ 1"
#: R breaks the line of the call at the first chance past this.
_CALL_WIDTH = 60


def summary(fit: Fit) -> dict[str, str]:
    return {
        "k": str(fit.k),
        "df": str(fit.df),
        "s": _alike([float(f"{statistic(fit, 's'):.{_DIGITS}g}")], 7)[0],
        **{name: f"{statistic(fit, name):.{_DIGITS}g}" for name in ("R2", "adjusted", "F")},
        "p": _p_values([statistic(fit, "p")], _DIGITS)[0],
    }


def coefficients(fit: Fit, _kinds: Sequence[str], _terms: Sequence[str]) -> dict[str, str]:
    """Every cell, because R sets the digits of one column by another."""
    b, se, t, p = [[statistic(fit, f"{kind}_{term}") for term in fit.terms] for kind in _HEADINGS]
    least = min([abs(value) for value in b + se if value])
    places = max(1, _DIGITS - 1 - math.floor(math.log10(least)))
    texts = [
        *_alike([round(value, places) for value in b + se], _DIGITS),
        *_alike([round(value, _DIGITS - 1) for value in t], _DIGITS),
        *_p_values(p, _DIGITS - 1),
    ]
    names = [f"{kind}_{term}" for kind in _HEADINGS for term in fit.terms]
    return dict(zip(names, texts, strict=True))


def lines(fit: Fit, cells: dict[str, str]) -> list[str]:
    cell = {name: cells[name].rjust(_DIGITS + 1) for name in ("R2", "adjusted", "F")}
    bottom = [
        f"Residual standard error: {cells['s']} on {cells['df']} degrees of freedom",
        f"Multiple R-squared:  {cell['R2']},\tAdjusted R-squared:  {cell['adjusted']}".expandtabs(),
        f"F-statistic: {cell['F']} on {cells['k']} and {cells['df']} DF,  p-value: {cells['p']}",
    ]
    if f"b_{INTERCEPT}" not in cells:
        return bottom
    top = ["Call:", *_call(fit), "", "Residuals:", *_quartiles(fit), ""]
    return [*top, "Coefficients:", *_table(fit, cells), "", *bottom]


def _call(fit: Fit) -> list[str]:
    *others, last = fit.terms[1:]
    pieces = [*[f"{term} + " for term in others], f"{last}, ", f"data = {fit.data.name})"]
    rows = [f"lm(formula = {fit.data.response} ~ "]
    for piece in pieces:
        if len(rows[-1]) > _CALL_WIDTH:
            rows.append("    ")
        rows[-1] += piece
    return rows


def _quartiles(fit: Fit) -> list[str]:
    values = np.quantile(fit.residuals, [0, 0.25, 0.5, 0.75, 1]).tolist()
    places = max(0, math.floor(_DIGITS + 1.5 - math.log10(max(map(abs, values)))))
    texts = _alike([round(value, places) for value in values], _DIGITS)
    width = max(len("Median"), *map(len, texts))
    rows = (["Min", "1Q", "Median", "3Q", "Max"], texts)
    return [" ".join([text.rjust(width) for text in row]) for row in rows]


def _table(fit: Fit, cells: dict[str, str]) -> list[str]:
    names = ["", "(Intercept)", *fit.terms[1:]]
    rows = [name.ljust(max(map(len, names))) for name in names]
    for kind, heading in _HEADINGS.items():
        column = [heading, *[cells[f"{kind}_{term}"] for term in fit.terms]]
        width = max(map(len, column))
        rows = [f"{row} {text.rjust(width)}" for row, text in zip(rows, column, strict=True)]
    stars = ["", *[_stars(fit, term, cells[f"p_{term}"]) for term in fit.terms]]
    rows = [f"{row} {mark}" for row, mark in zip(rows, stars, strict=True)]
    return [*rows, "---", _LEGEND] if any(stars) else rows


def _stars(fit: Fit, term: str, cell: str) -> str:
    """None beside a blanked p-value, which they would give away."""
    p = statistic(fit, f"p_{term}")
    return next((stars for limit, stars in _STARS if p <= limit and cell[-1].isdigit()), "")


def _alike(values: Sequence[float], digits: int) -> list[str]:
    """R's `format`: the decimals that the neediest value wants, or powers of ten if shorter."""
    parts = [f"{abs(value):.{digits - 1}e}".split("e") for value in values]
    needs = [(max(1, len(m.replace(".", "").rstrip("0"))), int(power)) for m, power in parts]
    decimals = max(0, *[needed - power - 1 for needed, power in needs])
    plain = [f"{value + 0.0:.{decimals}f}" for value in values]
    powers = [f"{value + 0.0:.{max(needs)[0] - 1}e}" for value in values]
    return plain if max(map(len, plain)) <= max(map(len, powers)) else powers


def _p_values(values: list[float], digits: int) -> list[str]:
    """R's `format.pval`: small and large values are formatted apart, and the least as a bound."""
    epsilon = sys.float_info.epsilon
    texts: dict[float, str] = {}
    for low, high in ((epsilon, 1e-4), (1e-4, 2)):
        if group := [value for value in values if low <= value < high]:
            texts |= dict(zip(group, _alike(group, digits), strict=True))
    is_tight = max(map(len, texts.values())) <= 6 if texts else digits <= 3
    bound = f"<{'' if is_tight else ' '}{epsilon:.{max(1, digits - 2)}g}"
    return [texts.get(value, bound) for value in values]
