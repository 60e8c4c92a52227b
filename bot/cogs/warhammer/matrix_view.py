"""A matrix as a few lines, a picture and a spreadsheet."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from bot.cogs.warhammer.questions import Read
from bot.cogs.warhammer.rules_view import situation
from bot.presentation.charts import Grid
from bot.presentation.i18n import Words
from bot.presentation.spreadsheet import Cell as Value
from bot.presentation.spreadsheet import csv_bytes
from bot.presentation.text import decimal, escape, one_line, percent, whole_percent
from rules.warhammer.armies.matrix import Cell
from rules.warhammer.armies.sheets import Party

Measure = Literal["slain", "destroy", "points", "wounds"]

_LINES, _BRIEFED = 6, 5
_AN_ANSWER = 1 / 3  # of a target's wounds, on average
_ICONS = {"shooting": "🔫", "melee": "⚔️"}


class Entrant(NamedTuple):
    name: str
    short: str
    side: Read
    points: int


class Matrix(NamedTuple):
    attackers: list[Entrant]
    targets: list[Entrant]
    cells: list[list[Cell | None]]
    measure: Measure

    def points(self, row: int, column: int) -> float:
        """Returns the points removed for each 100 spent. A wounded model counts for its share."""
        cell, spent = self.cells[row][column], self.attackers[row].points
        return 100 * cell.share_lost * self.targets[column].points / spent if cell and spent else 0

    def value(self, row: int, column: int) -> float:
        if (cell := self.cells[row][column]) is None:
            return 0
        if self.measure == "points":
            return self.points(row, column)
        return {"slain": cell.slain, "destroy": cell.wipe, "wounds": cell.wounds}[self.measure]

    def ranked(self, column: int) -> list[tuple[int, Cell]]:
        found = [(row, cell) for row, cells in enumerate(self.cells) if (cell := cells[column])]
        return sorted(
            found, key=lambda each: (-round(self.value(each[0], column), 4), -each[1].share_lost)
        )

    @property
    def dearest_first(self) -> list[int]:
        return sorted(range(len(self.targets)), key=lambda column: -self.targets[column].points)


def plain_measure(cells: list[list[Cell | None]]) -> Measure:
    """Counts the slain, unless some target is unlikely to lose a model to anything."""
    most = [
        max(cell.slain if cell else 0 for cell in column) for column in zip(*cells, strict=True)
    ]
    return "slain" if min(most) >= 0.5 else "wounds"


def situation_lines(attackers: Sequence[Party], targets: Sequence[Party], t: Words) -> list[str]:
    parties = [*attackers, *targets]
    said = [situation(name, t) for party in parties for name in party.said]
    said += [t("wh-denied", name=name) for party in parties for name in party.denied]
    said += [t("wh-ruled-out", name=situation(n, t)) for e in parties for n in e.ruled_out]
    said += [t("wh-damaged")] if any(party.squads[0].wounds_left for party in attackers) else []
    said += [name for party in parties for name in party.detachments]
    said += [
        t("wh-in-either-phase", words=e.words)
        if all(p.words == e.words for p in attackers)
        else e.words
        for e in parties
        if e.words
    ]
    return (
        [t("wh-matrix-with", names=t.join([escape(n) for n in dict.fromkeys(said)]))]
        if said
        else []
    )


def stratagem_notes(parties: Sequence[Party], t: Words) -> list[str]:
    """Owns up to a stratagem that several units are counted with."""
    uses = Counter(
        held.rule.name
        for party in parties
        for held in party.rules
        if held.rule.source == "stratagem" and held.rule.name in party.switches
    )
    return [t("wh-stratagem-for-all", name=escape(name)) for name, n in uses.items() if n > 1]


def _icons(cell: Cell) -> str:
    return _ICONS[cell.phase] + ("☢️" if cell.is_hazardous else "")


def briefing_lines(table: Matrix, t: Words) -> list[str]:
    """Names what takes most from each of the dearest targets, and those that nothing dents."""
    answers, unanswered = [], []
    for rank, column in enumerate(table.dearest_first):
        name = escape(table.targets[column].short)
        row, cell = max(table.ranked(column), key=lambda e: e[1].share_lost, default=(0, None))
        if not cell or cell.share_lost < _AN_ANSWER:
            unanswered.append(name)
        if cell and rank < _BRIEFED:
            best = f"{_icons(cell)} {escape(table.attackers[row].short)}"
            answers.append(f"**{name}** ← {best} {whole_percent(cell.share_lost)}")
    lines = [t("wh-briefing", answers=" · ".join(answers))]
    return [*lines, t("wh-briefing-none", names=t.join(unanswered))] if unanswered else lines


def _figure(table: Matrix, row: int, column: int) -> str:
    value = table.value(row, column)
    return percent(value) if table.measure == "destroy" else decimal(value)


def headline(table: Matrix, attackers: str, targets: str, t: Words) -> str:
    return t(
        "wh-matrix",
        army=escape(attackers),
        against=escape(targets),
        measure=t(f"choice-{table.measure}"),
    )


def lines(table: Matrix, t: Words) -> list[str]:
    def entry(row: int, column: int, cell: Cell, name: str) -> str:
        return f"{_icons(cell)} {escape(name)} **{_figure(table, row, column)}**"

    if len(table.targets) == 1:
        found = [
            f"{entry(row, 0, cell, table.attackers[row].name)} · "
            + t(
                "wh-matrix-cell",
                wounds=decimal(cell.wounds),
                slain=decimal(cell.slain),
                wipe=percent(cell.wipe),
            )
            for row, cell in table.ranked(0)
        ]
    else:
        columns = table.dearest_first
        if len(table.attackers) == 1:
            columns.sort(key=lambda column: -table.value(0, column))
        found = [
            f"**{escape(table.targets[column].short)}** ← "
            + " · ".join(entry(row, column, cell, table.attackers[row].short) for row, cell in best)
            for column in columns
            if (best := table.ranked(column)[:2])
        ]
    notes = [t("wh-matrix-more", count=len(found) - _LINES)] if len(found) > _LINES else []
    if any(c and c.is_approximate for row in table.cells for c in row):
        notes.append(t("wh-matrix-approximate"))
    if any(c and c.is_hazardous for row in table.cells for c in row):
        notes.append(t("wh-matrix-hazardous"))
    return [*found[:_LINES], f"-# {' '.join([*notes, t('wh-matrix-abilities')])}"]


def picks(table: Matrix) -> list[tuple[str, int, int, Cell]]:
    """Returns the best into each target, then the second best, and so on."""
    found = [
        (rank, order, row, column, cell)
        for order, column in enumerate(table.dearest_first)
        for rank, (row, cell) in enumerate(table.ranked(column))
    ]
    return [
        (
            f"{one_line(attacker.short, 40)} → {one_line(target.short, 40)} "
            + _figure(table, row, column)
            + (" ☢️" if cell.is_hazardous else ""),
            row,
            column,
            cell,
        )
        for _, _, row, column, cell in sorted(found)
        for attacker, target in [(table.attackers[row], table.targets[column])]
    ]


def chart(table: Matrix, t: Words) -> tuple[Grid, str]:
    """Shades each column against its own best, since that is the question."""
    columns = table.dearest_first
    values = [
        [table.value(row, column) for column in columns] for row in range(len(table.attackers))
    ]
    best = [max(column) or 1 for column in zip(*values, strict=True)]
    if len(values) == 1:
        best = [max(values[0]) or 1] * len(columns)
    shades = [[value / most for value, most in zip(row, best, strict=True)] for row in values]
    order = sorted(range(len(values)), key=lambda row: -sum(shades[row]))

    def text(value: float, cell: Cell | None) -> str:
        return number(value) + ("*" if cell.is_hazardous else "") if cell else ""

    def number(value: float) -> str:
        if table.measure == "destroy":
            return "<1" if 0 < value < 0.005 else whole_percent(value)[:-1]
        return f"{value:.1f}" if table.measure != "points" and value < 9.95 else f"{value:.0f}"

    texts = [[text(values[r][n], table.cells[r][c]) for n, c in enumerate(columns)] for r in order]
    title = t(f"choice-{table.measure}")
    grid = Grid(
        title,
        [table.targets[c].short for c in columns],
        [table.attackers[r].short for r in order],
        [shades[r] for r in order],
        texts,
    )
    return grid, t("wh-matrix-alt", title=title)


def spreadsheet(table: Matrix, t: Words) -> bytes:
    sheet: list[list[Value]] = [list(t("wh-matrix-columns").split(","))]
    for row, attacker in enumerate(table.attackers):
        for column, target in enumerate(table.targets):
            line: list[Value] = [attacker.name, attacker.points, target.name, target.points or None]
            if cell := table.cells[row][column]:
                figures = cell.slain, cell.wipe, cell.share_lost
                line += [t(f"wh-phase-{cell.phase}"), *(round(each, 6) for each in figures)]
                line.append(round(table.points(row, column), 2) if target.points else None)
                line += [round(cell.wounds, 6), int(cell.is_hazardous)]
            sheet.append(line + [None] * (len(sheet[0]) - len(line)))
    return csv_bytes(sheet)
