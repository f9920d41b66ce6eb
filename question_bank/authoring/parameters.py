"""The kinds of parameter: a range, a list, and a value derived from others."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Any

from grader.expression import names
from grader.program import Program
from question_bank.authoring.document import Place
from question_bank.authoring.inheritance import expand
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
class Entry:
    """One text, number or record of a list."""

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


Parameter = Range | Pool | Derived


def number_in(text: str) -> Decimal | None:
    """The number, with its trailing zeros, if the text is one and has few enough decimals."""
    text = text.strip().replace("−", "-")
    number = Decimal(text) if _NUMBER.fullmatch(text) else None
    return number if number is not None and decimals_of(number) <= MAX_DECIMALS else None


def decimals_of(number: Decimal) -> int:
    return max(0, -int(number.as_tuple().exponent))


def compile_parameter(
    name: str, spec: _PlainSpec, place: Place, scope: Scope, shared: SharedLists
) -> Parameter:
    """Check one parameter, and add its names to the scope."""
    if isinstance(spec, RangeSpec):
        return _range(name, spec, place, scope)
    if isinstance(spec, ValueSpec):
        value = scope.expression(spec.value, place / "value")
        scope.roots[name] = scope.roots_of(value)
        return Derived(name, place, Program([value]), spec.decimals)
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
    with faults_at(place, spec):
        meaning = scope.inline(scope.parse(spec, place))
        program = Program([expand(meaning, scope.formulas)])
    scope.roots[name], scope.shorthands[name] = scope.roots_of(meaning), meaning
    return Derived(name, place, program, None)


def _range(name: str, spec: RangeSpec, place: Place, scope: Scope) -> Range:
    step = number_in(spec.step or "1")
    if step is None or step <= 0:
        raise (place / "step").error(f"'step' must be a number above 0, not '{spec.step}'.")
    ends = [scope.expression(spec.low, place / "from"), scope.expression(spec.high, place / "to")]
    first = number_in(spec.low)
    if spec.step is None and first is not None and first % 1:
        raise place.error(f"'{name}' is not a count, so give it a step, such as step: 0.01.")
    decimals = max(decimals_of(step), decimals_of(first or step))
    unit, units = 10**decimals, int(step.scaleb(decimals))
    bounds: tuple[int, int] | Program = Program(ends)
    if first is not None and not names(ends[1]):
        last = Program(ends).run({})[1]
        if last is None or last < first:
            raise place.error(f"'{name}' runs from {spec.low} down to {spec.high}. Swap them.")
        bounds = (int(first * unit), int(last * unit // 1))
    scope.roots[name] = frozenset([name])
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
    roots = frozenset([name] if len(entries) > 1 else [])
    numeric = [key for key in first.exact if all(key in entry.exact for entry in entries)]
    scope.roots.update(dict.fromkeys(numeric, roots))
    if name not in numeric:
        scope.words.add(name)
    return Pool(name, place, tuple(entries))
