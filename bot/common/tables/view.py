"""A table's rows and their chances."""

from bot.presentation.i18n import Words
from bot.presentation.text import code, escape, percent
from rules.tables.table import Table


def table_headline(table: Table, t: Words) -> str:
    return t("table-title", name=escape(table.name), dice=code(table.dice), rows=len(table.rows))


def row_lines(table: Table, part: slice = slice(None)) -> list[str]:
    rows = zip(table.rows[part], table.chances()[part], strict=True)
    return [f"`{row.span}` {percent(chance)} {escape(row.text, 300)}" for row, chance in rows]
