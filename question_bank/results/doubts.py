"""Cells of a response sheet that may not hold what the student wrote."""

import re
from collections import Counter
from collections.abc import Collection

from question_bank.quiz.sheet import Row, Table, is_error_value

_ENDS_IN_WHOLE_NUMBER = re.compile(r"(?<![.,\d])\d+$")


def doubt_about(text: str, is_shifted: bool) -> str:
    """Why a person must look at the cell, or nothing."""
    if is_shifted:
        return "its row has more cells than the header, as when a decimal comma is not in quotes"
    return "a spreadsheet has turned it into an error" if is_error_value(text) else ""


def shifted_rows(table: Table, answers: Collection[int]) -> set[int]:
    """The numbers of the rows in which a separator inside an answer has moved the later cells."""

    def may_split_a_number(row: Row) -> bool:
        return any(
            row.at(column + 1)[:1].isdigit() and _ENDS_IN_WHOLE_NUMBER.search(row.at(column))
            for column in answers
        )

    header = table.header.cells
    titled = max([index + 1 for index, title in enumerate(header) if title], default=0)
    # Some programs end every row but the header with a separator.
    widths = Counter([len(row.cells) for row in table.rows if not may_split_a_number(row)])
    usual = max([len(header), *[width for width, _ in widths.most_common(1)]])
    return {
        row.number
        for row in table.rows
        if any(row.cells[len(header) :])
        # The cell that was pushed out is empty if the last question was not answered.
        or (table.separator == "," and len(row.cells) > usual)
        # A spreadsheet that opens such a file widens the header with empty cells.
        or (any(row.cells[titled:]) and may_split_a_number(row))
    }
