"""What was read of a table, and its file."""

from bot.common.tables.view import row_lines
from bot.presentation.i18n import Words
from bot.presentation.replies import File
from bot.presentation.text import code
from rules.tables.reading import Read
from rules.tables.table import Table

_SHOWN_WHOLE = 5  # rows


def reading_lines(read: Read, t: Words) -> list[str]:
    table = read.table
    if len(table.rows) <= _SHOWN_WHOLE:
        lines = row_lines(table)
    else:
        lines = [*row_lines(table, slice(3)), "…", *row_lines(table, slice(-1, None))]
    if read.is_list:
        lines.append(t("table-read-as-list"))
    if read.guessed_dice:
        lines.append(t("table-guessed"))
    if read.has_columns:
        lines.append(t("table-read-columns"))
    if read.has_weights:
        lines.append(t("table-read-weights"))
    quoted = {
        "table-dates": read.dates,
        "table-wrapped": read.wrapped,
        "table-skipped": read.skipped,
    }
    return lines + [t(key, lines=_some(each, t)) for key, each in quoted.items() if each]


def _some(lines: list[str], t: Words) -> str:
    shown = [code(line, 40) for line in lines[:5]]
    return t.join([*shown, "…"] if lines[5:] else shown)


def table_file(table: Table, name: str = "table.txt") -> File:
    return File(name, table.written().encode())
