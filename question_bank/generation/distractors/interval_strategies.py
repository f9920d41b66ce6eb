"""Blind strategies for intervals, which a student can compare by centre, by width and by ends."""

from collections.abc import Callable
from functools import partial

import numpy as np

from grader.effort import spend
from question_bank.generation.distractors.option_sets import Mask, Numbers, Sets, Strategy

#: Each measure is in units of the last digit, from the lower and the upper end.
_MEASURES: dict[str, Callable[[Numbers, Numbers], Numbers]] = {
    "width": lambda low, high: high - low,
    "centre": lambda low, high: (low + high) / 2,
    "lower end": lambda low, high: low,
    "upper end": lambda low, high: high,
}


def interval_strategies(count: int) -> list[Strategy]:
    strategies = []
    for name in _MEASURES:
        for rank in range(count):
            label = f"the option of rank {rank + 1} by its {name}"
            strategies.append(Strategy(label, partial(_ranked, name, rank)))
        strategies.append(Strategy(f"the commonest {name}", partial(_commonest, [name])))
    both = partial(_commonest, ["width", "centre"])
    return [*strategies, Strategy("the commonest width and centre together", both)]


def _measured(name: str, sets: Sets) -> Numbers:
    spend(2 * len(sets.candidates))
    low, high = np.array([candidate.ends for candidate in sets.candidates], float).T
    return _MEASURES[name](low, high)[sets.places]


def _ranked(name: str, rank: int, sets: Sets) -> Mask:
    values = _measured(name, sets)
    return _are_alike(values, np.sort(values, axis=0)[rank])


def _commonest(names: list[str], sets: Sets) -> Mask:
    measured = [_measured(name, sets) for name in names]
    partners = np.sum([_are_alike(m[:, None], m[None]).sum(axis=1) for m in measured], axis=0)
    return partners == partners.max(axis=0)


def _are_alike(first: Numbers, second: Numbers) -> Mask:
    """Rounding the two ends can move a width by one unit."""
    return abs(first - second) <= 1
