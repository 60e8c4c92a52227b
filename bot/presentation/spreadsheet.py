"""CSV that opens correctly in Excel, in Japan too."""

import csv
import io
from collections.abc import Iterable

from rules.text import normalise

Cell = str | int | float | None

CSV_START = "\ufeff"  # without it, Japanese Excel reads the file as Shift_JIS


def _as_text(cell: Cell) -> Cell:
    if isinstance(cell, str) and normalise(cell).lstrip().startswith(("=", "+", "-", "@")):
        return f"'{cell}"
    return cell


def csv_text(rows: Iterable[Iterable[Cell]]) -> str:
    buffer = io.StringIO()
    csv.writer(buffer).writerows(map(_as_text, row) for row in rows)
    return buffer.getvalue()


def csv_bytes(rows: Iterable[Iterable[Cell]]) -> bytes:
    return (CSV_START + csv_text(rows)).encode()
