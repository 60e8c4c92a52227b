"""Rolls a table, with the dice and the other tables in its rows, under one budget."""

import re
from bisect import bisect_right
from collections.abc import Generator
from typing import NamedTuple

from rules.dice import Dice
from rules.errors import Refusal
from rules.notation.line import folded
from rules.notation.parser import parse
from rules.notation.rolling import roll
from rules.notation.tree import Expression
from rules.tables.table import Table

MAX_DRAWS = 100  # tables and dice, in all
MAX_NESTING = 10

_MOST_DICE = 2000
_MOST_TEXT = 20_000
_DICE = r"\d*[dDｄＤ]\d+(?:k[hl]\d+)?(?:[-+*x×＋](?:\d*[dD])?\d+)*"
_INSIDE = re.compile(
    rf"(?:\[\[?|\{{)?(?<![A-Za-z\d])(?P<dice>{_DICE})(?![A-Za-z\d])(?:\]\]?|\}})?"
    r"|[\[{［｛【]\[?(?P<name>[^\[\]{}［］｛｝【】]{1,60})\]?[\]}］｝】]"
)


class Thrown(NamedTuple):
    dice: str
    total: int


class Drawn(NamedTuple):
    table: str
    thrown: Thrown
    pieces: list["str | Thrown | Drawn"]


# It yields the name of a table that it may need, and is sent that table, or None.
Drawing = Generator[str, Table | None, Drawn]


class Drawer:
    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._draws = self._thrown = self._length = 0

    def _throw(self, text: str, expression: Expression) -> Thrown:
        self._thrown += sum(pool.size for pool in expression.pools)
        self._spend(0)
        return Thrown(text, roll(expression, self._dice).total)

    def _spend(self, length: int) -> None:
        self._draws += 1
        self._length += length
        if self._draws > 2 * MAX_DRAWS or self._thrown > _MOST_DICE or self._length > _MOST_TEXT:
            raise Refusal("table-swells", limit=MAX_DRAWS)

    def draw(self, table: Table, depth: int = 0) -> Drawing:
        if depth > MAX_NESTING:
            raise Refusal("table-too-deep", name=table.name, limit=MAX_NESTING)
        thrown = self._throw(table.dice, parse(folded(table.dice)))
        row = table.rows[bisect_right(table.rows, thrown.total, key=lambda row: row.low) - 1]
        self._spend(len(row.text))
        if len(row.text) <= 60 and (other := (yield row.text)) and other.name != table.name:
            return Drawn(table.name, thrown, [(yield from self.draw(other, depth + 1))])
        pieces: list[str | Thrown | Drawn] = []
        done = 0
        for match in _INSIDE.finditer(row.text):
            if piece := (yield from self._piece(match, depth)):
                pieces += [row.text[done : match.start()], piece]
                done = match.end()
        return Drawn(table.name, thrown, [*pieces, row.text[done:]])

    def _piece(
        self, match: re.Match[str], depth: int
    ) -> Generator[str, Table | None, Thrown | Drawn | None]:
        if match["name"]:
            other = yield match["name"]
            return (yield from self.draw(other, depth + 1)) if other else None
        try:
            expression = parse(folded(match["dice"]))
        except Refusal:  # such as 0d6, which is then only text
            return None
        return self._throw(match["dice"], expression)
