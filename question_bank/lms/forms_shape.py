"""Knowing a form's sheet by its shape, because its own headings are in its owner's language."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from question_bank.quiz.roster import tidy_id
from question_bank.quiz.sheet import Table, heading

TIME_HEADINGS = ("timestamp", "completiontime")

#: Microsoft's first five columns. The first counts the responses, and is nobody's id.
_COUNT, _STARTED, _FINISHED, _ADDRESS, _NAME = range(5)
#: A date and a time of day are five numbers or a few more, in whatever order and script.
_MOMENT = re.compile(r"\D{0,12}(?:\d{1,6}\D{1,12}){4,8}\d{1,6}\D{0,12}")


@dataclass(frozen=True, slots=True)
class FormShape:
    #: The column that says when a row was handed in.
    time: int | None
    #: What the form's own columns hold, by their places. An empty role is of no use in grading.
    roles: dict[int, str] = field(default_factory=dict)
    #: The form's word for a respondent who did not sign in.
    no_address: str = ""


def shape_of(table: Table) -> FormShape | None:
    """None unless Google Forms or Microsoft Forms wrote the table."""
    headings = [heading(cell) for cell in table.header.cells]
    if "completiontime" in headings:
        counts = {index: "" for index, name in enumerate(headings) if name == "id"}
        return FormShape(table.column(*TIME_HEADINGS), counts)
    if "timestamp" in headings:
        return FormShape(table.column(*TIME_HEADINGS))
    times = [index for index in range(len(headings)) if _has_moments(table, index)]
    words = {row.at(_ADDRESS) for row in table.rows if "@" not in row.at(_ADDRESS)} - {""}
    if times[:2] == [_STARTED, _FINISHED] and _has_counts(table, _COUNT) and len(words) <= 1:
        roles = {_COUNT: "", _STARTED: "", _FINISHED: "", _ADDRESS: "email", _NAME: "name"}
        return FormShape(_FINISHED, roles, "".join(words))
    # Somebody may have moved Microsoft's columns, and then its addresses must vouch for it.
    if times[1:] and "id" in headings and _has_counts(table, count := headings.index("id")):
        has_addresses = any(most_cells(table, at, is_address) for at in range(len(headings)))
        return FormShape(times[1], {count: ""}) if has_addresses else None
    return FormShape(0, {0: ""}) if times[:1] == [0] else None


def is_address(cell: str) -> bool:
    return re.fullmatch(r"[^@\s]+@[^@\s]+", cell) is not None


def most_cells(table: Table, column: int, fits: Callable[[str], bool]) -> bool:
    """Whether most of a column's filled cells fit. A row that was typed in later may not."""
    cells = [row.at(column) for row in table.rows if row.at(column)]
    return 2 * sum(map(fits, cells)) > len(cells)


def companion_of(titles: list[str], index: int) -> int | None:
    """The question whose points or feedback a column holds, as in 'Q1 [Puntos]' or 'Punkte: Q1'."""
    for earlier in range(max(0, index - 2), index):
        title = re.escape(titles[earlier])
        if title and re.fullmatch(rf"{title} \[[^]]+\]|\D+?(?: [-–] | ?: ){title}", titles[index]):
            return earlier
    return None


def _has_moments(table: Table, column: int) -> bool:
    return most_cells(table, column, lambda cell: _MOMENT.fullmatch(cell) is not None)


def _has_counts(table: Table, column: int) -> bool:
    return most_cells(table, column, lambda cell: tidy_id(cell).isdigit())
