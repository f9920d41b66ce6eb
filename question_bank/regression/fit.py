"""Least squares in whole numbers, so that a fit is exact and the same on every platform."""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from operator import mul
from typing import Any

import numpy as np
from numpy.typing import NDArray

from grader.effort import spend
from grader.rounding import nearest_whole
from question_bank.generation.rejection import RejectedError
from question_bank.regression.data_set import DataSet
from question_bank.regression.names import INTERCEPT
from question_bank.regression.rows import Rows

#: A row whose leverage is this near 1 settles a coefficient alone, and cannot be left out.
_NO_LEVERAGE_LEFT = 1e-6


def settled(value: float) -> float:
    """Without the last digits of a library's result, in which platforms differ."""
    return float(f"{value:.10g}")


class Sums:
    """The sums of products over some rows, which the fits of one data set share."""

    def __init__(self, data: DataSet, rows: Rows, most: int) -> None:
        matrix = _with_intercept([rows[name] for name in (*data.regressors[:most], data.response)])
        #: Of the intercept, the regressors and the response, in units of their last decimals.
        self.products: list[list[int]] = (matrix.T @ matrix).tolist()
        self.count: int = self.products[0][0]
        self._sum: int = self.products[0][-1]
        #: How many of the response's units make 1.
        self.scale: int = 10 ** data.column(data.response).decimals

    @cached_property
    def mean(self) -> Fraction:
        return Fraction(self._sum, self.count * self.scale)

    @cached_property
    def total(self) -> Fraction:
        """The response's sum of squares about its mean."""
        squares = self.count * self.products[-1][-1] - self._sum**2
        return Fraction(squares, self.count * self.scale**2)

    def squares_about(self, centre: Fraction) -> Fraction:
        return self.total + self.count * (self.mean - centre) ** 2


@dataclass(frozen=True, eq=False)
class Fit:
    """The regression on an intercept and the first `k` regressors."""

    data: DataSet
    rows: Rows
    held_out: Rows
    sums: Sums
    #: None if the data set holds out no rows.
    held_out_sums: Sums | None
    k: int
    #: The cross-products of intercept, regressors and response, swept on the first k + 1. Over
    #: `determinant` they hold -(X'X)^-1, the coefficients beside it, and last the residual sum.
    swept: list[list[int]]
    determinant: int

    @property
    def n(self) -> int:
        return self.sums.count

    @property
    def df(self) -> int:
        return self.n - self.k - 1

    @property
    def terms(self) -> tuple[str, ...]:
        return (INTERCEPT, *self.data.regressors[: self.k])

    @property
    def mean(self) -> Fraction:
        return self.sums.mean

    @property
    def total(self) -> Fraction:
        return self.sums.total

    @property
    def _unit(self) -> int:
        """The denominator of a prediction or an error that is worked in whole numbers."""
        return self.determinant * self.sums.scale

    @property
    def residual(self) -> Fraction:
        return Fraction(self.swept[-1][-1], self._unit * self.sums.scale)

    def explained_share(self, weight: int = 1, over: int = 1) -> float:
        """1 - residual / total * weight / over, which is exact until its one division."""
        top, bottom = self.total.as_integer_ratio()
        whole = top * self._unit * self.sums.scale * over
        return (whole - self.swept[-1][-1] * bottom * weight) / whole

    def coefficient(self, term: str) -> tuple[float, float]:
        """Its estimate, and the estimate's variance."""
        if term not in self.terms:
            message = f"{term} is left out of the fit, but its coefficient is used. Raise 'first'"
            raise RejectedError(self.data.place / "first", message, undefined=True)
        index = self.terms.index(term)
        scale = 10 ** self.data.column(term).decimals if index else 1
        spread = -self.swept[index][index] * scale**2 * self.swept[-1][-1]
        return self.swept[index][-1] * scale / self._unit, spread / (self._unit**2 * self.df)

    def column(self, name: str) -> list[float]:
        spend(self.n)
        values: list[float] = (self.rows[name] / 10 ** self.data.column(name).decimals).tolist()
        return values

    def predictions(self, rows: Rows, decimals: int) -> list[int]:
        """In units of the last of those decimals."""
        return [nearest_whole(top * 10**decimals, self._unit) for top in self._predicted(rows)]

    @cached_property
    def fitted(self) -> list[float]:
        return [top / self._unit for top in self._predicted(self.rows)]

    @cached_property
    def residuals(self) -> list[float]:
        observed = self.rows[self.data.response].astype(object) * self.determinant
        return [top / self._unit for top in observed - self._predicted(self.rows)]

    @property
    def unseen(self) -> Sums:
        """The sums over the held-out rows."""
        assert self.held_out_sums
        return self.held_out_sums

    @property
    def held_out_residual(self) -> Fraction:
        """Each error is one weighted sum of its row, so the sums of products give their squares."""
        spend((self.k + 2) ** 2)
        weights = [row[-1] for row in self.swept]
        weights[self.k + 1 :] = [0] * (len(weights) - self.k - 2) + [-self.determinant]
        sums = [sum(map(mul, weights, row)) for row in self.unseen.products]
        return Fraction(sum(map(mul, weights, sums)), self._unit**2)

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


def fit_in_steps(data: DataSet, rows: Rows, held_out: Rows, most: int) -> list[Fit]:
    """The fits with one regressor, with two, and so on. Each sweep adds one."""
    sums = Sums(data, rows, most)
    held_out_sums = Sums(data, held_out, most) if data.holds_out else None
    swept, determinant, fits = sums.products, 1, []
    for k in range(most + 1):
        pivot = swept[k][k]
        if not pivot:
            message = f"{data.regressors[k - 1]} is constant, or repeats the regressors before it"
            raise RejectedError(data.place / "fit", f"{message}. Change it, or add rows")
        swept, determinant = _sweep(swept, k, determinant), pivot
        fits.append(Fit(data, rows, held_out, sums, held_out_sums, k, swept, determinant))
    if not swept[-1][-1]:
        message = f"the model fits {data.response} exactly. Give that a larger 'sd'"
        raise RejectedError(data.place / "fit", message)
    return fits[1:]


def _sweep(matrix: list[list[int]], k: int, previous: int) -> list[list[int]]:
    """Each entry is a minor of the first matrix, so the division leaves no remainder (Bareiss)."""
    spend(3 * len(matrix) ** 2)
    line, pivot = matrix[k], matrix[k][k]
    swept: list[list[int]] = []
    for index, row in enumerate(matrix):
        factor = row[k]
        # The matrix is symmetric, so a row begins with what the rows above have in its column.
        swept.append([above[index] for above in swept])
        for column in range(index, len(row)):
            swept[index].append((row[column] * pivot - factor * line[column]) // previous)
    for index, entry in enumerate(line):
        swept[index][k] = swept[k][index] = entry
    swept[k][k] = -previous
    return swept


def _with_intercept(columns: list[NDArray[np.int64]]) -> NDArray[np.int64]:
    return np.array([np.ones_like(columns[0]), *columns]).T
