"""The cells of a CSV or TSV file, whatever its encoding and separator."""

import csv
import re
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import chardet

from question_bank.errors import InputError
from question_bank.quiz.sheet_limits import MAX_BYTES, MAX_CELLS, too_many_cells

SEPARATORS = (",", ";", "\t", "|")

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
_SAVE_AS_UTF_8 = "save it from a spreadsheet as 'CSV UTF-8' or xlsx"
_WORD_BEYOND_ASCII = re.compile(r"[A-Za-z]{0,20}[^\x00-\x7f][^\s,;|\"]{0,20}")
#: This matches a line with all the empty lines after it, so millions of those are skipped at once.
_LINE = re.compile(r"(?=.)[^\r\n]*([\r\n]*)", re.DOTALL)
#: This is added as a last line. If it turns up inside a cell, a quotation mark was left open.
_END = "\uffff"


class _Record(NamedTuple):
    number: int
    cells: list[str]
    lines: list[str]


def decode(path: Path, content: bytes) -> tuple[str, tuple[str, ...]]:
    """The text, with a note if its letters may be the wrong ones."""
    found = chardet.detect(content, max_bytes=MAX_BYTES, include_encodings=_ENCODINGS)
    encoding = found["encoding"] or "utf-8"
    try:
        text = content.decode(encoding)
    except UnicodeError:
        raise InputError(
            f"{path}: this is not a workbook, or text in UTF-8, UTF-16 or Windows-1252. "
            f"To mend it, {_SAVE_AS_UTF_8}."
        ) from None
    # Nothing in a short file tells Windows-1252 from the encodings of other alphabets.
    if encoding.lower().startswith("utf") or text.isascii():
        return text, ()
    words = [word[0] for word in islice(_WORD_BEYOND_ASCII.finditer(text), 3)]
    note = (
        f"{path} is not UTF-8, and is read as Windows-1252, which gives {', '.join(words)}. "
        f"If those letters are wrong, {_SAVE_AS_UTF_8}, and start again."
    )
    return text, (note,)


def read_delimited(
    path: Path, text: str, header_width: Callable[[Iterator[list[str]]], int]
) -> tuple[str, Iterator[tuple[int, list[str]]]]:
    """The separator, and each row with its number.

    `header_width` counts the columns of the header among some rows, and gives 0 if it finds none.
    """
    if max(map(text.count, SEPARATORS)) > MAX_CELLS:
        raise too_many_cells(path)
    # One student's answer may be longer than the csv module's limit, and must not stop the rest.
    csv.field_size_limit(MAX_BYTES + len(_END))
    # The header is known, so the separator is whichever one reveals it. Nothing is guessed.
    widths = {s: header_width(record.cells for record in _records(text, s)) for s in SEPARATORS}
    separator = max(SEPARATORS, key=widths.__getitem__)

    def rows() -> Iterator[tuple[int, list[str]]]:
        for record in _records(text, separator):
            _check_quotation_marks(path, record, separator, widths[separator])
            yield record.number, record.cells

    return separator, rows()


def _records(text: str, separator: str) -> Iterator[_Record]:
    taken: list[re.Match[str]] = []

    def lines() -> Iterator[str]:
        for line in _LINE.finditer(text):
            taken.append(line)
            yield line[0]
        yield _END

    number = 1
    for cells in csv.reader(lines(), delimiter=separator, skipinitialspace=True):
        if not taken:
            return
        yield _Record(number, cells, [text[line.start() : line.start(1)] for line in taken])
        ends = taken[-1].span(1)
        number += text.count("\n", *ends) + text.count("\r", *ends) - text.count("\r\n", *ends)
        taken.clear()


def _check_quotation_marks(path: Path, record: _Record, separator: str, width: int) -> None:
    """A stray quotation mark joins cells, or whole rows, up to the next one."""
    place = f"{path}, row {record.number}"
    is_joined = len(record.lines) > 1
    is_open = any(cell.endswith(_END) for cell in record.cells[-1:])
    if is_open or ((is_joined or len(record.cells) < width) and _is_malformed(record, separator)):
        raise InputError(f"{place}: a quotation mark is not closed. Remove it.")
    # A separator with a space after it is taken for punctuation in an answer, and is not counted.
    counts = [line.count(separator) - line.count(f"{separator} ") for line in record.lines]
    if is_joined and min(counts) >= width - 1 > 0:
        raise InputError(
            f"{place}: a quotation mark joins {len(counts)} lines that each look like a row. "
            "Remove it, or if they are one answer, put them on one line."
        )


def _is_malformed(record: _Record, separator: str) -> bool:
    try:
        list(csv.reader(record.lines, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return True
    return False
