"""The kinds of parameter: a range, a pool to draw from, a list of numbers, and a derived value."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Any

from grader.expression import Expression, names, source
from grader.lists import entry_name
from grader.program import Program
from question_bank.authoring.document import Place
from question_bank.authoring.schema import (
    MAX_DECIMALS,
    ListSpec,
    RangeSpec,
    SharedListSpec,
    ValueSpec,
)
from question_bank.authoring.scope import Scope, faults_at
from question_bank.errors import suggestion

_NUMBER = re.compile(r"[-+]?(?:\d{1,18}\.?\d{0,18}|\.\d{1,18})(?:[eE][-+]?\d{1,2})?", re.ASCII)

_PlainSpec = RangeSpec | ValueSpec | SharedListSpec | list[str] | list[dict[str, str]] | str
SharedLists = Callable[[str, Place], tuple[ListSpec, Place]]


@dataclass(frozen=True, slots=True)
class Range:
    name: str
    place: Place
    #: The least and greatest values in units of the last decimal, or a program that gives them.
    bounds: tuple[int, int] | Program
    #: In units of the last decimal.
    step: int
    decimals: int
    is_count: bool


@dataclass(frozen=True, slots=True)
class DrawnList:
    name: str
    place: Place
    count: Program
    #: The count as an expression in the parameters above.
    length: Expression
    #: What each entry is drawn from. Its ends may be lists, with an end for each entry.
    each: Range


@dataclass(frozen=True, slots=True)
class Entry:
    """One value of a parameter: a text, a number, a record or a list of numbers."""

    label: str
    shown: Any
    exact: dict[str, Fraction]


@dataclass(frozen=True, slots=True)
class Pool:
    name: str
    place: Place
    entries: tuple[Entry, ...]


@dataclass(frozen=True, slots=True)
class Derived:
    name: str
    place: Place
    program: Program
    #: None for a shorthand, which stays exact.
    decimals: int | None
    is_list: bool


Parameter = Range | DrawnList | Pool | Derived


def number_in(text: str) -> Decimal | None:
    """The number, with its trailing zeros, if the text is one and has few enough decimals."""
    text = text.strip().replace("−", "-")
    number = Decimal(text) if _NUMBER.fullmatch(text) else None
    return number if number is not None and decimals_of(number) <= MAX_DECIMALS else None


def numbers_in(text: str) -> list[Decimal] | None:
    """The numbers, if the text is a list of them with commas between."""
    found = [number_in(piece) for piece in text.split(",")]
    return None if None in found else [number for number in found if number is not None]


def decimals_of(number: Decimal) -> int:
    return max(0, -int(number.as_tuple().exponent))


def compile_parameter(
    name: str, spec: _PlainSpec, place: Place, scope: Scope, shared: SharedLists
) -> Parameter:
    """Check one parameter, and add its names to the scope."""
    if isinstance(spec, RangeSpec):
        if spec.count is not None:
            return _drawn_list(name, spec, spec.count, place, scope)
        low = scope.expression(spec.low, place / "from")
        return _range(name, spec, (low, scope.expression(spec.high, place / "to")), place, scope)
    if isinstance(spec, ValueSpec):
        value = scope.number_or_list(spec.value, place / "value")
        return _derived(name, value, spec.decimals, place, scope)
    if isinstance(spec, SharedListSpec):
        return _pool(name, _shared_entries(name, spec, place, shared), place, scope)
    if isinstance(spec, list):
        if "000" in spec:
            raise place.error("a comma parts a list's entries, so write 1000, not 1,000.")
        return _pool(name, [entry_of(name, entry) for entry in spec], place, scope)
    if number_in(spec) is not None:
        return _pool(name, [entry_of(name, spec)], place, scope)
    if ends := re.fullmatch(r"(\d[\d.]*?) ?(?:[-–]|to|\.\.) ?(\d[\d.]*)", spec.strip()):
        raise place.error(f"write a range as {{from: {ends[1]}, to: {ends[2]}}}.")
    derived = _derived(name, scope.number_or_list(spec, place), None, place, scope)
    scope.shorthands[name] = scope.inline(scope.parse(spec, place))
    return derived


def _derived(
    name: str, value: Expression, decimals: int | None, place: Place, scope: Scope
) -> Derived:
    scope.origins[name] = scope.origins_of(value)
    if length := scope.lengths.of(value):
        scope.lengths.of_lists[name] = length
    return Derived(name, place, Program([value]), decimals, is_list=bool(length))


def _drawn_list(name: str, spec: RangeSpec, count: str, place: Place, scope: Scope) -> DrawnList:
    lengths = scope.lengths
    with faults_at(place / "count", count):
        length = lengths.checked(lengths.with_counts(scope.expression(count, place / "count")))
    low, high = (
        scope.number_or_list(spec.low, place / "from"),
        scope.number_or_list(spec.high, place / "to"),
    )
    for key, end in (("from", low), ("to", high)):
        if (own := lengths.of(end)) and not lengths.are_equal(own, length):
            raise (place / key).error(
                f"'{key}' has {source(own)} entries, and {name} has {source(length)}. "
                "Give one number, or one for each entry."
            )
    each = _range(name, spec, (low, high), place, scope)
    lengths.of_lists[name] = length
    return DrawnList(name, place, Program([length]), length, each)


def _range(
    name: str, spec: RangeSpec, ends: tuple[Expression, Expression], place: Place, scope: Scope
) -> Range:
    step = number_in(spec.step or "1")
    if step is None or step <= 0:
        raise (place / "step").error(f"'step' must be a number above 0, not '{spec.step}'.")
    first = number_in(spec.low)
    if spec.step is None and first is not None and first % 1:
        raise place.error(f"'{name}' is not a count, so give it a step, such as step: 0.01.")
    decimals = max(decimals_of(step), decimals_of(first or step))
    unit, units = 10**decimals, int(step.scaleb(decimals))
    bounds: tuple[int, int] | Program = Program(ends)
    if first is not None and not names(ends[1]) and not scope.lengths.of(ends[1]):
        last = Program(ends).run({})[1]
        if last is None or last < first:
            raise place.error(f"'{name}' runs from {spec.low} down to {spec.high}. Swap them.")
        bounds = (int(first * unit), int(last * unit // 1))
    scope.origins[name] = frozenset([name])
    return Range(name, place, bounds, units, decimals, spec.step is None)


def entry_of(name: str, entry: str | dict[str, str]) -> Entry:
    if isinstance(entry, str):
        number = number_in(entry)
        if number is None:
            return Entry(entry, entry, {})
        return Entry(f"{number:f}", number, {name: Fraction(number)})
    fields = {field: entry_of(f"{name}.{field}", text) for field, text in entry.items()}
    exact = {key: value for field in fields.values() for key, value in field.exact.items()}
    shown = {key: field.shown for key, field in fields.items()}
    return Entry(next(iter(entry.values()), ""), shown, exact)


def list_entry(name: str, numbers: Sequence[Decimal]) -> Entry:
    """A whole list as one value. Its label is the text that pins it."""
    exact = {entry_name(name, i): Fraction(number) for i, number in enumerate(numbers, 1)}
    return Entry(",".join([f"{number:f}" for number in numbers]), list(numbers), exact)


def _shared_entries(
    name: str, spec: SharedListSpec, place: Place, shared: SharedLists
) -> list[Entry]:
    records, _ = shared(spec.name, place / "list")
    entries = {entry.label: entry for entry in [entry_of(name, r) for r in records.root]}
    for label in spec.only:
        if label not in entries:
            raise (place / "only").error(f"no entry is '{label}'. {suggestion(label, entries)}")
    return [entries[label] for label in spec.only or entries]


def _pool(name: str, entries: list[Entry], place: Place, scope: Scope) -> Pool:
    first = entries[0]
    for index, entry in enumerate(entries):
        if isinstance(entry.shown, str) and _NUMBER.fullmatch(entry.shown):
            message = f"{entry.shown} has over {MAX_DECIMALS} decimals. Give it in a smaller unit."
            raise (place / index).error(message)
        if isinstance(first.shown, dict) and (
            not entry.shown or set(entry.shown) ^ set(first.shown)
        ):
            raise (place / index).error(f"every record needs the fields {', '.join(first.shown)}.")
    origins = frozenset([name] if len(entries) > 1 else [])
    numeric = [key for key in first.exact if all(key in entry.exact for entry in entries)]
    scope.origins.update(dict.fromkeys(numeric, origins))
    if len(entries) == 1:
        scope.lengths.constants.update(first.exact)
    elif name in numeric:
        scope.lengths.pools.add(name)
    if name not in numeric:
        scope.words.add(name)
    return Pool(name, place, tuple(entries))
