"""The parameter that is a record: named numbers, with a text, figures and files.

A data set is one, and so is a table or a plot of it. Other packages supply the kinds of record,
and this is all that authoring, generation and checking know of them.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from pathlib import Path
from typing import Protocol

from question_bank.authoring.document import Place
from question_bank.authoring.text import Context
from question_bank.errors import InputError
from question_bank.model.item import DataFile, Figure


class DrawnRecord(Protocol):
    """A record in one draw. Its `repr` is the Markdown that `<< name >>` prints."""

    @property
    def numbers(self) -> Mapping[str, Decimal]:
        """The fields that were asked for, as printed."""

    @property
    def figures(self) -> Sequence[Figure]: ...

    @property
    def files(self) -> Sequence[DataFile]: ...


@dataclass(frozen=True, slots=True)
class Above:
    """What the parameters above a record came to. A record's own seed is among `given`."""

    exact: Mapping[str, Fraction]
    shown: Context
    given: Mapping[str, str]
    records: Mapping[str, DrawnRecord]


@dataclass(frozen=True, slots=True)
class Visible:
    """What a template's questions show to the student."""

    records: Sequence["Record"]
    #: The parameters that are printed whole.
    whole: set[str]
    #: The fields that a student can read, count or compute, such as `out.n`.
    fields: set[str]


class RecordSource(Protocol):
    """What draws and checks one record."""

    def draw(self, fields: list[str], above: Above) -> DrawnRecord:
        """Raises RejectedError if this try is of no use."""

    def visible_fields(self, whole: set[str]) -> list[str]:
        """The fields that a student can find when these parameters are printed whole."""

    def faults(self, visible: Visible) -> list[InputError]: ...

    def warnings(self, visible: Visible) -> list[InputError]: ...


@dataclass(frozen=True, slots=True)
class Record:
    name: str
    place: Place
    source: RecordSource


@dataclass(frozen=True, slots=True)
class SeededRecord(Record):
    """A record that is random in itself, as a data set is. Its seed pins it."""

    #: The author's file that it reads, by its name in the template and by its path.
    sample: tuple[str, Path] | None
    #: The name of the file that students get with it.
    file: str | None
