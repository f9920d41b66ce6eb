"""The cells of an xlsx, xls or ods file, within limits."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from question_bank.errors import InputError
from question_bank.quiz.sheet_limits import MAX_CELLS, MAX_ROWS, MAX_UNPACKED_BYTES, too_many_cells

_Sheets = Iterator[tuple[str, Iterable[Sequence[object]]]]


def read_workbook(path: Path, content: bytes) -> dict[str, list[tuple[int, Sequence[object]]]]:
    """By each sheet's name, its rows that are not empty, with their numbers."""
    try:
        is_xlsx = False
        if zipfile.is_zipfile(io.BytesIO(content)):
            _check_size(path, content)
            is_xlsx = "xl/workbook.xml" in zipfile.ZipFile(io.BytesIO(content)).namelist()
        # openpyxl warns of each style and extension that it leaves out.
        with warnings.catch_warnings(action="ignore"):
            sheets = _xlsx_sheets(content) if is_xlsx else _other_sheets(path, content)
            return _filled_rows(path, sheets)
    except (InputError, KeyboardInterrupt, SystemExit):
        raise
    # A damaged file can raise any error in these libraries, and a panic in Rust is no Exception.
    except BaseException as error:
        raise InputError(
            f"{path}: the workbook cannot be opened ({error}). Save it again, as xlsx or CSV."
        ) from None


def _xlsx_sheets(content: bytes) -> _Sheets:
    """openpyxl reads row by row. calamine would hold every empty cell up to the last full one."""
    import openpyxl  # type: ignore[import-untyped]
    from openpyxl.utils.escape import unescape  # type: ignore[import-untyped]

    book = openpyxl.load_workbook(
        io.BytesIO(content), read_only=True, data_only=True, keep_links=False
    )
    if not book.worksheets:
        raise ValueError("it has no sheets, or is in the Strict Open XML format")
    for sheet in book.worksheets:
        # The size that a sheet states is often wrong, and rows would be cut or padded to it.
        sheet.reset_dimensions()
        rows = ([unescape(v) if isinstance(v, str) else v for v in row] for row in sheet.values)
        yield sheet.title, rows


def _other_sheets(path: Path, content: bytes) -> _Sheets:
    from python_calamine import CalamineWorkbook, CellError

    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    for name in book.sheet_names:
        sheet = book.get_sheet_by_name(name, load_merged_cells=False)
        if sheet.height * sheet.width > MAX_CELLS:
            raise too_many_cells(path)
        rows = sheet.iter_rows(preserve_errors=True) if sheet.end else ()
        yield name, ([v.value if isinstance(v, CellError) else v for v in row] for row in rows)


def _filled_rows(path: Path, sheets: _Sheets) -> dict[str, list[tuple[int, Sequence[object]]]]:
    filled: dict[str, list[tuple[int, Sequence[object]]]] = {}
    cells = 0
    for name, rows in sheets:
        filled[name] = []
        for number, row in enumerate(rows, 1):
            cells += len(row)
            if cells > MAX_CELLS or number > MAX_ROWS:
                raise too_many_cells(path)
            if any(value not in (None, "") for value in row):
                filled[name].append((number, row))
    return filled


def _check_size(path: Path, content: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum([entry.file_size for entry in archive.infolist()]) > MAX_UNPACKED_BYTES:
            limit = f"{MAX_UNPACKED_BYTES // 10**6} MB"
            raise InputError(f"{path}: unpacked, it is larger than the limit of {limit}.")
        markup = archive.read("content.xml") if "content.xml" in archive.namelist() else b""
    # An ods file says how often a row or a cell repeats, so a few bytes can stand for millions.
    rows = columns = cells = height = width = 0
    for tag in re.finditer(rb"<table:(table|table-row|(?:covered-)?table-cell)[\s/>][^<]*", markup):
        repeats = re.search(rb"-repeated=.(\d{1,12})", tag[0])
        count = int(repeats[1]) if repeats else 1
        if tag[1] == b"table":
            rows, cells, height, width = 0, cells + height * width, 0, 0
        elif tag[1] == b"table-row":
            rows, columns = rows + count, 0
        else:
            columns += count
            if b"value-type" in tag[0]:
                height, width = rows, max(width, columns)
    if cells + height * width > MAX_CELLS:
        raise too_many_cells(path)
