"""CSV in which text stays text and numbers stay numbers."""

import csv
from collections.abc import Iterable
from decimal import Decimal
from io import StringIO

BYTE_ORDER_MARK = "\ufeff"  # Without it, Excel does not take a file for UTF-8.

_FORMULA_SIGNS = tuple("=+-@＝＋－＠")
_CONTROLS = tuple("\t\r\n\0")


class Symbol(str):
    """A sign of our own, which an importer must get exactly as it is."""


Value = str | int | Decimal | None


def write_csv(rows: Iterable[Iterable[Value]]) -> str:
    text = StringIO()
    csv.writer(text).writerows(map(_disarm, row) for row in rows)
    return text.getvalue()


def _disarm(value: Value) -> Value:
    """Spreadsheets run text that begins like a formula, even in quotes, unless ' comes first."""
    if (
        isinstance(value, str)
        and (value.startswith(_CONTROLS) or value.lstrip().startswith(_FORMULA_SIGNS))
        and not isinstance(value, Symbol)
    ):
        return f"'{value}"
    return value
