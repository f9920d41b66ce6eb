"""The one way in which records are stored: as JSON, by their dataclasses' type hints.

A record is an object of its fields. A field that has its default is left out, so a stored
default must never change. Where a hint allows several records, their `type` field says which.
A fraction is text such as "31/50", a date or time is ISO 8601 text, and bytes are base64.
"""

import json
import math
from base64 import b64decode, b64encode
from collections.abc import Callable, Mapping
from dataclasses import MISSING, Field, dataclass, fields, is_dataclass
from datetime import date, datetime
from fractions import Fraction
from functools import cache, lru_cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

#: The number that key files and drill stores carry.
FORMAT = 2

T = TypeVar("T")


class DamagedError(ValueError):
    """Stored data is not what its type hints describe. The message says where."""


def to_data(value: object, hint: Any = None) -> Any:
    """Lists, dictionaries and scalars. Without a hint, the value's own class is the hint."""
    return _codec(cast(Any, hint or type(value))).write(value)


def from_data(hint: type[T], data: object) -> T:
    read = _codec(cast(Any, hint)).read
    try:
        value: T = read(data)
    except (ValueError, TypeError, ArithmeticError, RecursionError) as error:
        raise DamagedError(str(error)) from None
    return value


def to_json(value: object, hint: Any = None) -> str:
    return json_text(to_data(value, hint))


def from_json(hint: type[T], text: str | bytes) -> T:
    return from_data(hint, json_data(text))


def as_base64(content: bytes) -> str:
    return b64encode(content).decode()


def json_text(data: object, write_bytes: Callable[[bytes], object] = as_base64) -> str:
    """`to_data` leaves bytes as they are, so that a file can keep them somewhere else."""
    return json.dumps(
        data, ensure_ascii=False, allow_nan=False, separators=(",", ":"), default=write_bytes
    )


def json_data(text: str | bytes, read_object: Callable[[Any], object] | None = None) -> Any:
    try:
        return json.loads(text, object_hook=read_object)
    except (ValueError, TypeError, RecursionError) as error:
        raise DamagedError(f"it is not JSON: {error}") from None


@dataclass(frozen=True, slots=True)
class _Codec:
    """How the values of one hint are written and read."""

    write: Callable[[Any], Any]
    read: Callable[[Any], Any]
    #: The classes that its values have, and those that their data has. A union chooses by these.
    classes: tuple[type, ...]
    stored_as: tuple[type, ...]


@cache
def _codec(hint: Any) -> _Codec:
    origin, arguments = get_origin(hint), get_args(hint)
    if hint in _SCALARS:
        return _SCALARS[hint]
    if isinstance(hint, type) and is_dataclass(hint):
        return _record(hint)
    if origin is Literal:
        return _one_of(arguments)
    if origin in (Union, UnionType):
        return _union(arguments)
    if origin is list or (origin is tuple and arguments[-1] is ...):
        return _sequence(origin, _codec(arguments[0]))
    if origin is tuple:
        return _fixed_tuple([_codec(argument) for argument in arguments])
    if origin in (dict, Mapping) and _codec(arguments[0]).stored_as == (str,):
        return _mapping(_codec(arguments[0]), _codec(arguments[1]))
    raise NotImplementedError(f"{hint} cannot be stored. Give it a case in {__name__}.")


def _unexpected(data: object, expected: str) -> DamagedError:
    return DamagedError(f"expected {expected}, and found {data!r:.40}")


def _unchanged(value: T) -> T:
    return value


def _plain(kind: type, name: str) -> _Codec:
    def read(data: object) -> object:
        if type(data) is not kind:
            raise _unexpected(data, name)
        return data

    return _Codec(_unchanged, read, (kind,), (kind,))


def _read_float(data: Any) -> float:
    if type(data) not in (float, int) or not math.isfinite(data):
        raise _unexpected(data, "a number")
    return float(data)


# The same few tolerances and given values recur in every version of a quiz.
@lru_cache(maxsize=4096)
def _read_fraction(data: object) -> Fraction:
    if type(data) is not str:
        raise _unexpected(data, "a fraction")
    numerator, _, denominator = data.partition("/")
    return Fraction(int(numerator), int(denominator or 1))


def _read_bytes(data: Any) -> bytes:
    return data if type(data) is bytes else b64decode(data, validate=True)


_SCALARS: dict[object, _Codec] = {
    NoneType: _plain(NoneType, "nothing"),
    bool: _plain(bool, "true or false"),
    int: _plain(int, "a whole number"),
    str: _plain(str, "text"),
    float: _Codec(float, _read_float, (float, int), (float, int)),
    Fraction: _Codec(str, _read_fraction, (Fraction, int), (str,)),
    bytes: _Codec(_unchanged, _read_bytes, (bytes,), (str, bytes)),
    date: _Codec(date.isoformat, date.fromisoformat, (date,), (str,)),
    datetime: _Codec(datetime.isoformat, datetime.fromisoformat, (datetime,), (str,)),
}


def _one_of(allowed: tuple[object, ...]) -> _Codec:
    kinds = tuple({type(value) for value in allowed})

    def read(data: object) -> object:
        if data not in allowed or type(data) not in kinds:
            raise _unexpected(data, f"one of {allowed}")
        return data

    return _Codec(_unchanged, read, kinds, kinds)


def _sequence(kind: type, element: _Codec) -> _Codec:
    def read(data: object) -> object:
        if type(data) is not list:
            raise _unexpected(data, "a list")
        return kind(map(element.read, data))

    return _Codec(lambda values: list(map(element.write, values)), read, (kind,), (list,))


def _fixed_tuple(elements: list[_Codec]) -> _Codec:
    def write(values: tuple[object, ...]) -> list[object]:
        return [element.write(value) for element, value in zip(elements, values, strict=True)]

    def read(data: object) -> tuple[object, ...]:
        if type(data) is not list or len(data) != len(elements):
            raise _unexpected(data, f"a list of {len(elements)}")
        return tuple([element.read(entry) for element, entry in zip(elements, data, strict=True)])

    return _Codec(write, read, (tuple,), (list,))


def _mapping(names: _Codec, values: _Codec) -> _Codec:
    def write(mapping: Mapping[object, object]) -> dict[str, object]:
        return {names.write(name): values.write(value) for name, value in mapping.items()}

    def read(data: object) -> dict[object, object]:
        if type(data) is not dict:
            raise _unexpected(data, "an object")
        return {names.read(name): values.read(value) for name, value in data.items()}

    return _Codec(write, read, (dict,), (dict,))


def _record(kind: type) -> _Codec:
    # A record may hold another of its own class, so its fields' codecs are found on first use.
    @cache
    def codecs() -> dict[str, _Codec]:
        hints = get_type_hints(kind)
        return {field.name: _codec(hints[field.name]) for field in fields(kind) if field.init}

    defaults = {field.name: _omitted_value(field) for field in fields(kind)}

    def write(record: object) -> dict[str, object]:
        return {
            name: codec.write(value)
            for name, codec in codecs().items()
            if (value := getattr(record, name)) != defaults[name]
        }

    def read(data: object) -> object:
        if type(data) is not dict:
            raise _unexpected(data, "an object")
        known, values = codecs(), {}
        for name, entry in data.items():
            # To pass over a field that a later release added could give a wrong mark.
            if name not in known:
                raise DamagedError(f"{kind.__name__} has no field {name!r:.40}")
            try:
                values[name] = known[name].read(entry)
            except (ValueError, TypeError, ArithmeticError) as error:
                raise DamagedError(f"{name}: {error}") from None
        return kind(**values)

    return _Codec(write, read, (kind,), (dict,))


def _omitted_value(field: Field[object]) -> object:
    if field.name == "type":
        return MISSING
    return field.default if field.default_factory is MISSING else field.default_factory()


def _union(members: tuple[Any, ...]) -> _Codec:
    """Where two members could hold the same data, and `type` does not decide, the first does."""
    by_class = {kind: _codec(m) for m in reversed(members) for kind in _codec(m).classes}
    by_shape = {kind: _codec(m) for m in reversed(members) for kind in _codec(m).stored_as}
    by_type = {
        name: _codec(member)
        for member in members
        if isinstance(member, type) and is_dataclass(member)
        for name in get_args(get_type_hints(member).get("type"))
    }

    def read(data: Any) -> object:
        if by_type and type(data) is dict and "type" in data:
            if data["type"] not in by_type:
                raise _unexpected(data["type"], f"one of the types {tuple(by_type)}")
            return by_type[data["type"]].read(data)
        if type(data) not in by_shape:
            raise _unexpected(data, "something else")
        return by_shape[type(data)].read(data)

    def write(value: object) -> object:
        return by_class[type(value)].write(value)

    return _Codec(write, read, tuple(by_class), tuple(by_shape))
