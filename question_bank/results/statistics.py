"""Classical item statistics, on a table of marks: a row for each student, a column a question."""

from collections.abc import Sequence

import numpy as np

Marks = Sequence[Sequence[float]]

_NO_VARIANCE = 1e-12


def corrected_correlations(marks: Marks) -> list[float | None]:
    """Each question against the total of the others. None where either does not vary."""
    table = np.array(marks, dtype=float)
    rests = table.sum(axis=1, keepdims=True) - table
    return [
        float(np.corrcoef(own, rest)[0, 1]) if min(own.var(), rest.var()) > _NO_VARIANCE else None
        for own, rest in zip(table.T, rests.T, strict=True)
    ]


def cronbach_alpha(marks: Marks) -> float | None:
    table = np.array(marks, dtype=float)
    count, total_variance = table.shape[1], table.sum(axis=1).var()
    if count < 2 or total_variance <= _NO_VARIANCE:
        return None
    return float(count / (count - 1) * (1 - table.var(axis=0).sum() / total_variance))


def chance_of_at_least(count: int, chances: Sequence[float]) -> float:
    """That so many of these independent events happen."""
    exactly = np.ones(1)
    for chance in chances:
        exactly = np.convolve(exactly, [1 - chance, chance])
    return float(exactly[count:].sum())
