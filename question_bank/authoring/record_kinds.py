"""The kinds of record that other packages add to templates. They are found by name."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Any

from pydantic import BaseModel

#: Each of these modules has a tuple named `KINDS`.
_MODULES = ("question_bank.regression.kinds",)


@dataclass(frozen=True, slots=True)
class RecordKind:
    #: A parameter with any of these YAML keys is of this kind.
    keys: tuple[str, ...]
    spec: type[BaseModel]
    #: Makes a `Record` from the name, the spec, its place, the scope and the parameters above.
    #: It adds the record's fields to the scope.
    compile: Callable[..., Any]


@cache
def record_kinds() -> tuple[RecordKind, ...]:
    return tuple([kind for module in _MODULES for kind in import_module(module).KINDS])
