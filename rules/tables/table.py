"""A table as it is stored. It is checked when it is built, so every roll has exactly one row."""

from math import gcd
from typing import NamedTuple

import numpy as np

from rules.distribution import Distribution
from rules.errors import Refusal
from rules.model import Frozen
from rules.notation.line import folded
from rules.notation.odds import distribution
from rules.notation.parser import parse

MAX_TABLES = 200
MAX_ROWS = 2000
MAX_ROW = 2000
MAX_TEXT = 300_000
MAX_RESULTS = 10_000


class Row(NamedTuple):
    low: int
    high: int
    text: str

    @property
    def span(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}-{self.high}"


class Table(Frozen):
    name: str
    dice: str
    rows: tuple[Row, ...]  # ascending

    def results(self) -> Distribution:
        return results_of(self.dice)

    def chances(self) -> list[float]:
        results = self.results()
        ends = np.searchsorted(results.values, [(r.low, r.high + 1) for r in self.rows])
        return [float(results.chances[start:stop].sum()) for start, stop in ends]

    def written(self) -> str:
        """BCDice's format, with ranges."""
        rows = [f"{row.span}:{row.text}".replace("\n", "\\n") for row in self.rows]
        return "\n".join([self.name, self.dice, *rows, ""])


def results_of(dice: str) -> Distribution:
    return distribution(parse(folded(dice)))


def one_die(sides: int) -> str:
    return "1d(66)" if sides == 66 else f"1d{sides}"


def weighted_table(name: str, weighted: list[tuple[float, str]]) -> Table:
    """Gives each row its share of a small die. A weight of 0 has none."""
    shares = [(round(weight * 10**6), text) for weight, text in weighted if weight]
    if len(shares) < 2:
        raise Refusal("table-too-few-rows")
    unit, rows, high = gcd(*(share for share, _ in shares)) or 1, [], 0
    if not unit % 10**6 and sum(weight for weight, _ in weighted) <= MAX_ROWS:
        unit = 10**6  # as a deck, a weight is then so many cards
    for share, text in shares:
        rows.append(Row(high + 1, high := high + share // unit, text))
    if high > MAX_RESULTS:
        raise Refusal("table-too-many-rows", limit=MAX_ROWS)
    return build_table(name, one_die(high), rows)


def build_table(name: str, dice: str, rows: list[Row]) -> Table:
    if sum(len(row.text) for row in rows) > MAX_TEXT:
        raise Refusal("table-too-large", limit=MAX_TEXT)
    if len(rows) > MAX_ROWS:
        raise Refusal("table-too-many-rows", limit=MAX_ROWS)
    for row in rows:
        if len(row.text) > MAX_ROW:
            raise Refusal("table-too-long", row=row.span, limit=MAX_ROW)
    table = Table(name=name, dice=dice, rows=tuple(sorted(rows)))
    values = table.results().values
    if len(values) > MAX_RESULTS:
        raise Refusal("table-too-many-rows", limit=MAX_ROWS)
    owners = np.full(len(values), -1)
    for place, row in enumerate(table.rows):
        start, stop = np.searchsorted(values, (row.low, row.high + 1))
        if start >= stop or row.low < values[0] or row.high > values[-1]:
            raise Refusal("table-impossible", row=row.span, dice=dice)
        if owners[start] >= 0:
            first = table.rows[owners[start]].span
            raise Refusal("table-overlap", first=first, second=row.span, roll=str(values[start]))
        owners[start:stop] = place
    if len(missing := values[owners < 0]):
        runs = np.split(missing, np.flatnonzero(np.diff(missing) > 1) + 1)
        spans = [Row(int(run[0]), int(run[-1]), "").span for run in runs[:8]]
        raise Refusal("table-gap", rolls=", ".join(spans) + " …" * (len(runs) > 8), dice=dice)
    return table
