"""A table's rows and their chances."""

from bot.presentation.i18n import Words
from bot.presentation.text import code, escape, percent
from rules.tables.table import Table


def table_headline(table: Table, t: Words) -> str:
    return t("table-title", name=escape(table.name), dice=code(table.dice), rows=len(table.rows))


def row_lines(table: Table, most: int | None = None) -> list[str]:
    rows = zip(table.rows[:most], table.chances(), strict=False)
    return [f"`{row.span}` {percent(chance)} {escape(row.text, 300)}" for row, chance in rows]
