"""Bounding work by counting it, so that what is refused never depends on a machine's speed.

Code whose cost grows with its input calls `spend`. A step is about one exact sum or product of
short numbers. Outside any allowance nothing is counted.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass


class TooMuchWorkError(Exception):
    """The allowance in force has run out."""


@dataclass(slots=True)
class Allowance:
    #: How many are left.
    steps: int


_IN_FORCE: ContextVar[Allowance | None] = ContextVar("allowance", default=None)


@contextmanager
def allowance(steps: int) -> Iterator[Allowance]:
    """One inside another is counted apart, so that a cached result changes no other count."""
    left = Allowance(steps)
    token = _IN_FORCE.set(left)
    try:
        yield left
    finally:
        _IN_FORCE.reset(token)


def spend(steps: int) -> None:
    if left := _IN_FORCE.get():
        left.steps -= steps
        if left.steps < 0:
            raise TooMuchWorkError
