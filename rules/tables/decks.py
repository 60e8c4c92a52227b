"""A table as a deck, and the standard packs. A card is drawn at random from those that are left."""

import re
from bisect import bisect_left
from itertools import accumulate

from rules.dice import Dice
from rules.errors import Refusal
from rules.model import Frozen
from rules.tables.table import Row, Table
from rules.text import name_key

_CARDS = [suit + rank for suit in "♠♥♦♣" for rank in ("A", *map(str, range(2, 11)), "J", "Q", "K")]
_PACKS = {
    ("cards", "トランプ", "deck", "playing cards", "card", "とらんぷ"): _CARDS,
    ("cards with jokers", "ジョーカー入りトランプ", "jokers"): [*_CARDS, "🃏 ⚫", "🃏 🔴"],
}
_ONE_DIE = re.compile(r"1?d(?!66)(?:\d+|%|\(66\))(?:[-+]\d+)?", re.I)


class Drawn(Frozen):
    revision: str  # of the table that they are from
    rows: dict[int, int] = {}  # noqa: RUF012 - how many cards of each have gone


def pack_names(*, japanese: bool) -> list[str]:
    return [names[japanese] for names in _PACKS]


def pack(name: str) -> Table | None:
    for names, cards in _PACKS.items():
        if name_key(name) in map(name_key, names):
            rows = tuple(Row(n, n, card) for n, card in enumerate(cards, 1))
            return Table(name=names[0], dice=f"1d{len(rows)}", rows=rows)
    return None


def keeps_its_weights(table: Table) -> bool:
    return bool(_ONE_DIE.fullmatch(table.dice))


def cards_left(table: Table, drawn: Drawn) -> list[int]:
    """Counts them by row. On one die, a row has a card for each of its rolls; otherwise one."""
    has_copies = keeps_its_weights(table)
    return [
        (row.high - row.low + 1 if has_copies else 1) - drawn.rows.get(place, 0)
        for place, row in enumerate(table.rows)
    ]


def draw(table: Table, drawn: Drawn, count: int, dice: Dice) -> tuple[Drawn, list[Row]]:
    left, gone, cards = cards_left(table, drawn), dict(drawn.rows), []
    if count > sum(left):
        raise Refusal("table-too-few-cards", left=sum(left))
    for _ in range(count):
        place = bisect_left(list(accumulate(left)), dice.roll(1, sum(left))[0])
        left[place], gone[place] = left[place] - 1, gone.get(place, 0) + 1
        cards.append(table.rows[place])
    return drawn.but(rows=gone), cards
