"""The table in a file: a workbook, or text with any usual delimiter, under any title."""

import csv
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO, StringIO
from itertools import islice
from zipfile import BadZipFile, ZipFile, is_zipfile

from python_calamine import (
    CalamineError,
    CalamineWorkbook,
    MergedCellsNotSupported,
    SheetVisibleEnum,
)

from exercises.courses.rosters.columns import rate_header
from exercises.courses.rosters.errors import RosterError
from grading.decoding import decode_text

MAX_BYTES = 10 * 2**20
MAX_ROWS = 20_000
_MAX_UNPACKED = 100 * 2**20
_MAX_COLUMNS = 1000
_MAX_CELLS = 2_000_000
_HEADER_WITHIN = 50
_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\x00\x1a"))
_TOO_LARGE = "The workbook is too large. Save the list alone, as CSV."
_NO_HEADER = (
    "No row of headings names a column of student numbers. Save the list as CSV or an Excel "
    "workbook, with headings such as student_id, name, email, group."
)


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    cells: list[str]


def read_table(data: bytes) -> list[Row]:
    """The row of headings, then every row beneath it that is not blank."""
    if len(data) > MAX_BYTES:
        raise RosterError(f"A roster may be up to {MAX_BYTES // 2**20} MB. This file is larger.")
    if not data.strip():
        raise RosterError("The file is empty.")
    rows = _read_workbook(data) if data.startswith(_WORKBOOK_MARKS) else _read_text(data)
    header = _find_header(rows)
    if header is None:
        raise RosterError(_NO_HEADER)
    table = [row for row in rows if row.line >= header.line and any(row.cells)]
    if len(table) > MAX_ROWS:
        raise RosterError(f"A roster may have up to {MAX_ROWS:,} rows. This one has more.")
    return table


def _find_header(rows: list[Row]) -> Row | None:
    best = max(rows[:_HEADER_WITHIN], key=_rate, default=None)
    return best if _rate(best) else None


def _rate(row: Row | None) -> int:
    return rate_header(row.cells[:_MAX_COLUMNS]) if row else 0


def _read_text(data: bytes) -> list[Row]:
    text = decode_text(data)

    def rate(delimiter: str) -> int:
        return _rate(_find_header(list(islice(_split(text, delimiter), _HEADER_WITHIN))))

    rows = _split(text, max(",;\t|", key=rate), strict=True)
    return list(islice((row for row in rows if any(row.cells)), _HEADER_WITHIN + MAX_ROWS + 1))


def _split(text: str, delimiter: str, *, strict: bool = False) -> Iterator[Row]:
    lines = (line.rstrip(" \r\n") + "\n" for line in StringIO(text, newline=""))
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for cells in reader:
            yield Row(line, [_tidy(cell) for cell in cells])
            line = reader.line_num + 1
    except csv.Error:
        if strict:
            raise RosterError(f'Line {line}: a quotation mark (") is out of place.') from None


def _read_workbook(data: bytes) -> list[Row]:
    try:
        if is_zipfile(BytesIO(data)):
            unpacked = sum(each.file_size for each in ZipFile(BytesIO(data)).infolist())
            if unpacked > _MAX_UNPACKED:
                raise RosterError(_TOO_LARGE)
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        sheets = {
            sheet.name: _read_sheet(book, sheet.name)
            for sheet in book.sheets_metadata
            if sheet.visible == SheetVisibleEnum.Visible
        }
    except (CalamineError, BadZipFile):
        raise RosterError(
            "The file cannot be opened as a workbook. It may be damaged or have a password. "
            "Save it again, as CSV or .xlsx."
        ) from None
    lists = [name for name, rows in sheets.items() if _find_header(rows)]
    if len(lists) > 1:
        raise RosterError(
            f"Several sheets list students: {', '.join(lists)}. Save the one you want as CSV."
        )
    return sheets[lists[0]] if lists else []


def _read_sheet(book: CalamineWorkbook, name: str) -> list[Row]:
    try:
        sheet = book.get_sheet_by_name(name, load_merged_cells=True)
        merged = sheet.merged_cell_ranges
    except MergedCellsNotSupported:
        sheet, merged = book.get_sheet_by_name(name, load_merged_cells=False), []
    last_row, last_column = sheet.end or (0, 0)
    if (last_row + 1) * (last_column + 1) > _MAX_CELLS:
        raise RosterError(_TOO_LARGE)
    rows = sheet.to_python(skip_empty_area=False)
    # One cell merged down a column, as a group's name often is, belongs to each of its rows.
    for (top, column), (bottom, right) in merged:
        if column == right <= last_column:
            for row in rows[top + 1 : bottom + 1]:
                row[column] = rows[top][column]
    return [Row(line, [_tidy(cell) for cell in row]) for line, row in enumerate(rows, 1)]


def _tidy(cell: object) -> str:
    # A workbook holds every number as a float. Past 15 digits, it has lost some.
    if isinstance(cell, float):
        cell = f"{cell:.15g}"
    return " ".join(unicodedata.normalize("NFC", str(cell)).translate(_INVISIBLE).split())
