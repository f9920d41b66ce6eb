"""Finding where a function crosses zero, in a bounded number of tries."""

from collections.abc import Callable

MAX_TRIES = 200
#: The search ends when the bracket is this narrow, as a share of the numbers at its ends.
_NARROW = 4e-16


def crossing(function: Callable[[float], float], low: float, high: float) -> float:
    """A point between `low` and `high` at which the function changes sign.

    This is false position with the Illinois rule. Every fourth try halves the bracket instead,
    unless the three before it did, so the search is never much slower than bisection.
    Raises ValueError if the function has one sign at both ends.
    """
    kept, latest = low, high
    at_kept, at_latest = function(kept), function(latest)
    if not at_kept:
        return kept
    if at_latest and (at_kept > 0) == (at_latest > 0):
        raise ValueError("the function has one sign at both ends")
    earlier_width = abs(high - low)
    for tries in range(1, MAX_TRIES + 1):
        width = abs(latest - kept)
        if not at_latest or width <= _NARROW * abs(latest):
            break
        share = at_latest / (at_latest - at_kept)
        if tries % 4 == 0:
            share = 0.5 if width > earlier_width / 2 else share
            earlier_width = width
        # A try that is too near the latest one to differ from it would learn nothing.
        least = _NARROW * abs(latest) / width / 2
        point = latest + min(max(share, least), 1 - least) * (kept - latest)
        at_point = function(point)
        if (at_point > 0) == (at_latest > 0):
            at_kept /= 2
        else:
            kept, at_kept = latest, at_latest
        latest, at_latest = point, at_point
    return latest
