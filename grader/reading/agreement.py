"""One answer from the several numbers of a text: its working, its result and any restatement."""

from dataclasses import replace
from typing import NamedTuple

from grader.reading.arithmetic import Reading
from grader.reading.spelling import UnreadableError
from grader.rounding import rounded, within
from grader.units.conversion import SAME, Conversion


class Quantity(NamedTuple):
    """One stretch of maths, with its units."""

    reading: Reading
    #: The unit that ends it, if that is its only one.
    unit: Conversion | None = None
    #: The units inside working, such as 2 kg * 3 m/s^2.
    inner: tuple[Conversion, ...] = ()


def agreed(quantities: list[Quantity], *, exactly: bool) -> Reading:
    """Every number must be the same answer. The most precise bare one stands."""
    results = [q for q in quantities if q.reading.decimals is not None]
    if not results and any(unit != SAME for q in quantities for unit in q.inner):
        raise UnreadableError("its working has units, so give its result too")
    units = [q.unit for q in results or quantities if q.unit]
    for unit in units:
        if unit.doubt:
            raise UnreadableError(unit.doubt)
    if len({unit.fault for unit in units}) > 1:
        raise UnreadableError("its units are of different kinds")
    # A number with no unit is in the result's, as in "310 * 1.7 = 527 mN", or in the asked one.
    for usual in dict.fromkeys([*units[:1], SAME]):
        readings = [
            q.reading.converted((q.unit if q in (results or quantities) else None) or usual)
            for q in quantities
        ]
        answer = min(reversed(readings), key=lambda r: (r.step is None, r.step))
        if all(_agrees(reading, answer, exactly) for reading in readings):
            return replace(answer, has_unit=True, unit_fault=units[0].fault) if units else answer
    raise UnreadableError("it holds two different answers")


def _agrees(other: Reading, answer: Reading, exactly: bool) -> bool:
    if exactly or answer.step is None or other.value == answer.value:
        return other.value == answer.value
    if other.step is None:  # Working, of which the answer is the rounded result.
        return within(other.value, answer.value, answer.step)
    in_steps = (answer.value - other.conversion.shift) / other.step
    return other.has_two_digits and rounded(in_steps, 0) == other.digits
