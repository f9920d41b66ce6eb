"""Least squares in whole numbers, so that a fit is exact and the same on every platform."""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from grader.effort import spend
from question_bank.generation.rejection import RejectedError
from question_bank.regression.data_set import DataSet
from question_bank.regression.names import INTERCEPT
from question_bank.regression.rows import Rows

#: A row whose leverage is this near 1 settles a coefficient alone, and cannot be left out.
_NO_LEVERAGE_LEFT = 1e-6


def settled(value: float) -> float:
    """Without the last digits of a library's result, in which platforms differ."""
    return float(f"{value:.10g}")


@dataclass(frozen=True, eq=False)
class Fit:
    """The regression on an intercept and the first `k` regressors."""

    data: DataSet
    rows: Rows
    held_out: Rows
    k: int
    #: The cross-products of intercept, regressors and response, swept on the first k + 1. Over
    #: `determinant` they hold -(X'X)^-1, the coefficients beside it, and last the residual sum.
    swept: list[list[int]]
    determinant: int

    @property
    def n(self) -> int:
        return len(self.rows[self.data.response])

    @property
    def df(self) -> int:
        return self.n - self.k - 1

    @property
    def terms(self) -> tuple[str, ...]:
        return (INTERCEPT, *self.data.regressors[: self.k])

    @cached_property
    def _scale(self) -> int:
        return int(10 ** self.data.column(self.data.response).decimals)

    @cached_property
    def mean(self) -> Fraction:
        return Fraction(int(self.rows[self.data.response].sum()), self.n * self._scale)

    @cached_property
    def total(self) -> Fraction:
        return self.squares_about(self.mean, self.rows)

    @cached_property
    def residual(self) -> Fraction:
        return Fraction(self.swept[-1][-1], self.determinant * self._scale**2)

    def squares_about(self, centre: Fraction | None, rows: Rows) -> Fraction:
        """Of the response; with no centre, about the rows' own mean."""
        y = rows[self.data.response]
        count, mean = len(y), Fraction(int(y.sum()), len(y) * self._scale)
        own = Fraction(int(y @ y), self._scale**2) - count * mean**2
        return own if centre is None else own + count * (mean - centre) ** 2

    def coefficient(self, term: str) -> tuple[Fraction, Fraction]:
        """Its estimate, and the estimate's variance."""
        if term not in self.terms:
            message = f"{term} is left out of the fit, but its coefficient is used. Raise 'first'"
            raise RejectedError(self.data.place / "first", message, undefined=True)
        index = self.terms.index(term)
        scale = 10 ** self.data.column(term).decimals if index else 1
        estimate = Fraction(self.swept[index][-1] * scale, self.determinant * self._scale)
        inverse = Fraction(-self.swept[index][index] * scale**2, self.determinant)
        return estimate, inverse * self.residual / self.df

    def column(self, name: str, rows: Rows) -> list[Fraction]:
        spend(8 * len(rows[name]))
        scale = 10 ** self.data.column(name).decimals
        return [Fraction(units, scale) for units in rows[name].tolist()]

    def predictions(self, rows: Rows) -> list[Fraction]:
        return [Fraction(top, self.determinant * self._scale) for top in self._predicted(rows)]

    @cached_property
    def residuals(self) -> list[float]:
        return [top / (self.determinant * self._scale) for top in self._errors(self.rows)]

    @cached_property
    def held_out_residual(self) -> Fraction:
        errors = self._errors(self.held_out)
        return Fraction(errors @ errors, (self.determinant * self._scale) ** 2)

    @cached_property
    def press(self) -> float:
        """The sum of squared errors when each row is predicted from a fit to all the others."""
        design = self.design(self.rows).astype(float)
        design[:, 1:] -= design[:, 1:].mean(axis=0)
        spare = 1 - (np.linalg.qr(design)[0] ** 2).sum(axis=1)
        if spare.min() < _NO_LEVERAGE_LEFT:
            raise ZeroDivisionError
        return settled(math.fsum((self.residuals / spare) ** 2))

    def design(self, rows: Rows) -> NDArray[np.int64]:
        return _with_intercept([rows[name] for name in self.terms[1:]])

    def _predicted(self, rows: Rows) -> Any:
        spend(len(rows[self.data.response]) * (self.k + 4))
        estimates = np.array([row[-1] for row in self.swept[: self.k + 1]], object)
        return self.design(rows).astype(object) @ estimates

    def _errors(self, rows: Rows) -> Any:
        return rows[self.data.response].astype(object) * self.determinant - self._predicted(rows)


def fit_in_steps(data: DataSet, rows: Rows, held_out: Rows, most: int) -> list[Fit]:
    """The fits with one regressor, with two, and so on. Each sweep adds one."""
    matrix = _with_intercept([rows[name] for name in (*data.regressors[:most], data.response)])
    swept, determinant, fits = (matrix.T @ matrix).tolist(), 1, []
    for k in range(most + 1):
        pivot = swept[k][k]
        if not pivot:
            message = f"{data.regressors[k - 1]} is constant, or repeats the regressors before it"
            raise RejectedError(data.place / "fit", f"{message}. Change it, or add rows")
        swept, determinant = _sweep(swept, k, determinant), pivot
        fits.append(Fit(data, rows, held_out, k, swept, determinant))
    if not swept[-1][-1]:
        message = f"the model fits {data.response} exactly. Give that a larger 'sd'"
        raise RejectedError(data.place / "fit", message)
    return fits[1:]


def _sweep(matrix: list[list[int]], k: int, previous: int) -> list[list[int]]:
    """Each entry is a minor of the first matrix, so the division leaves no remainder (Bareiss)."""
    spend(3 * len(matrix) ** 2)
    line, pivot = matrix[k], matrix[k][k]
    swept = [
        [
            (entry * pivot - row[k] * other) // previous
            for entry, other in zip(row, line, strict=True)
        ]
        for row in matrix
    ]
    for index, entry in enumerate(line):
        swept[index][k] = swept[k][index] = entry
    swept[k][k] = -previous
    return swept


def _with_intercept(columns: list[NDArray[np.int64]]) -> NDArray[np.int64]:
    return np.array([np.ones_like(columns[0]), *columns]).T
