"""CSV in which text stays text and numbers stay numbers."""

import csv
from collections.abc import Iterable
from decimal import Decimal
from io import StringIO

Cell = str | int | Decimal | None

_FORMULA_SIGNS = tuple("=+-@＝＋－＠")
_CONTROLS = tuple("\t\r\n\0")


def write_csv(rows: Iterable[Iterable[Cell]]) -> str:
    text = StringIO()
    csv.writer(text).writerows(map(_disarm, row) for row in rows)
    return text.getvalue()


def _disarm(cell: Cell) -> Cell:
    """Spreadsheets run text that begins like a formula, even in quotes, unless ' comes first."""
    if isinstance(cell, str) and (
        cell.startswith(_CONTROLS) or cell.lstrip().startswith(_FORMULA_SIGNS)
    ):
        return f"'{cell}"
    return cell
