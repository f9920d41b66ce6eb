"""Lists of numbers: how they are stored, and the functions that make and reduce them.

Arithmetic and every other function work on a list entry by entry.
"""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cmp_to_key
from itertools import count, takewhile

from grader.expression import ENTRY, LIST
from grader.functions import FUNCTIONS, LONGEST_DENOMINATOR, UNDEFINED, Ratio

MAX_LENGTH = 500

#: A number or a list. A list that cannot be made is one undefined number.
Value = Ratio | list[Ratio]


@dataclass(frozen=True, slots=True)
class ListFunction:
    apply: Callable[..., Value]
    least: int = 1
    most: int = 1


def entry_name(name: str, position: int) -> str:
    """Draws and keys hold only numbers, so a list is stored as flows[1], flows[2] and so on."""
    return f"{name}[{position}]"


def stored(names: Iterable[str], values: Mapping[str, Fraction]) -> dict[str, Fraction]:
    """Those of the values that these numbers and lists are stored in."""
    return {key: values[key] for name in names for key in _keys(name, values)}


def value_named(name: str, values: Mapping[str, Fraction]) -> Value:
    found = [values[key].as_integer_ratio() for key in _keys(name, values)]
    return found[0] if name in values else found


def _keys(name: str, values: Mapping[str, Fraction]) -> list[str]:
    if name in values:
        return [name]
    entries = takewhile(values.__contains__, (entry_name(name, i) for i in count(1)))
    return list(entries) or [name]


def _literal(*entries: Value) -> Value:
    return [UNDEFINED if isinstance(entry, list) else entry for entry in entries]


def _whole(value: Value) -> int | None:
    if isinstance(value, list) or not value[1] or value[0] % value[1]:
        return None
    return value[0] // value[1]


def _range(low: Value, high: Value) -> Value:
    first, last = _whole(low), _whole(high)
    if first is None or last is None or not 0 <= last - first < MAX_LENGTH:
        return UNDEFINED
    return [(number, 1) for number in range(first, last + 1)]


def _entry(entries: Value, position: Value) -> Value:
    index = _whole(position)
    if isinstance(entries, list) and index and 1 <= index <= len(entries):
        return entries[index - 1]
    return UNDEFINED


def _reducing(reduce: Callable[[list[Ratio]], Ratio]) -> ListFunction:
    def apply(entries: Value) -> Ratio:
        if isinstance(entries, list) and UNDEFINED not in entries:
            return reduce(entries)
        return UNDEFINED

    return ListFunction(apply)


def _sum(entries: list[Ratio]) -> Ratio:
    """Over the least common denominator, since the product of all of them is far too long."""
    top, bottom = 0, 1
    for own_top, own_bottom in entries:
        common = math.gcd(bottom, own_bottom)
        top = top * (own_bottom // common) + own_top * (bottom // common)
        bottom *= own_bottom // common
        if bottom > LONGEST_DENOMINATOR:
            return UNDEFINED
    return top, bottom


def _median(entries: list[Ratio]) -> Ratio:
    def difference(a: Ratio, b: Ratio) -> int:
        return a[0] * b[1] - b[0] * a[1]

    ordered, middle = sorted(entries, key=cmp_to_key(difference)), len(entries) // 2
    top, bottom = _sum([ordered[middle], ordered[-1 - middle]])
    return top, 2 * bottom


#: These take or give a list as a whole. `min` and `max` do so only when given one argument.
LIST_FUNCTIONS: dict[str, ListFunction] = {
    LIST: ListFunction(_literal, 1, MAX_LENGTH),
    ENTRY: ListFunction(_entry, 2, 2),
    "range": ListFunction(_range, 2, 2),
    "count": _reducing(lambda entries: (len(entries), 1)),
    "sum": _reducing(_sum),
    "median": _reducing(_median),
    "min": _reducing(lambda entries: FUNCTIONS["min"].apply(*entries)),
    "max": _reducing(lambda entries: FUNCTIONS["max"].apply(*entries)),
}


def list_function(name: str, argument_count: int) -> ListFunction | None:
    return None if name in FUNCTIONS and argument_count > 1 else LIST_FUNCTIONS.get(name)
