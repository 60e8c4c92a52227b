"""The cache of card facts. They do not change, so it never expires."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain

from rules.magic.building import Catalogue
from rules.magic.cards import Card
from storage.database import Scope
from storage.repository import Repository, marks

CARD_CACHE = Scope("card cache")

_KEYS_AT_ONCE = 400  # older SQLite takes 999 parameters


@dataclass(frozen=True, slots=True)
class CardRecord:
    card: Card
    ranks: dict[str, int]  # by name key; where two cards share one, the lower rank keeps it
    printing: tuple[str, str] | None
    cost: str = ""
    type: str = ""


class Cards(Repository):
    other_tables = ("cards", "card_names", "card_printings", "card_types")

    async def save(self, records: Sequence[CardRecord]) -> None:
        await self._sql.write_each(
            CARD_CACHE,
            "INSERT INTO cards VALUES ($1, $2, $3, $4, $5) ON CONFLICT (name) DO UPDATE SET"
            " mana_value = excluded.mana_value, colours = excluded.colours,"
            " land_colours = excluded.land_colours,"
            " japanese = coalesce(nullif(excluded.japanese, ''), cards.japanese)",
            [record.card for record in records],
        )
        await self._sql.write_each(
            CARD_CACHE,
            "INSERT INTO card_names VALUES ($1, $2, $3) ON CONFLICT (key) DO UPDATE"
            " SET rank = excluded.rank, name = excluded.name WHERE excluded.rank < card_names.rank",
            [(key, rank, r.card.name) for r in records for key, rank in r.ranks.items()],
        )
        await self._sql.write_each(
            CARD_CACHE,
            "INSERT INTO card_printings VALUES ($1, $2, $3)"
            " ON CONFLICT (set_code, number) DO UPDATE SET name = excluded.name",
            [(*record.printing, record.card.name) for record in records if record.printing],
        )
        await self._sql.write_each(
            CARD_CACHE,
            "INSERT INTO card_types VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
            [(record.card.name, record.cost, record.type) for record in records if record.type],
        )

    async def types(self, names: Iterable[str]) -> dict[str, tuple[str, str]]:
        """Returns the cost and the type line of each card that has them here."""
        found, wanted = dict[str, tuple[str, str]](), list(set(names))
        for start in range(0, len(wanted), _KEYS_AT_ONCE):
            some = wanted[start : start + _KEYS_AT_ONCE]
            sql = f"SELECT * FROM card_types WHERE name IN ({marks(len(some))})"
            found |= {name: (cost, kind) for name, cost, kind in await self._sql.rows(sql, *some)}
        return found

    async def find(self, keys: Iterable[str], printings: Iterable[tuple[str, str]]) -> Catalogue:
        found, names, pairs = Catalogue(), list(keys), list(printings)
        for start in range(0, len(names), _KEYS_AT_ONCE):
            some = names[start : start + _KEYS_AT_ONCE]
            rows = await self._sql.rows(
                "SELECT key, cards.* FROM card_names JOIN cards USING (name)"
                f" WHERE key IN ({marks(len(some))})",
                *some,
            )
            found.names |= {key: Card(*facts) for key, *facts in rows}
        for start in range(0, len(pairs), _KEYS_AT_ONCE):
            flat = list(chain(*pairs[start : start + _KEYS_AT_ONCE]))
            wanted = ", ".join(f"({marks(2, first)})" for first in range(1, len(flat), 2))
            rows = await self._sql.rows(
                f"SELECT set_code, number, cards.* FROM (VALUES {wanted}) AS wanted"
                " CROSS JOIN card_printings JOIN cards USING (name)"
                " WHERE set_code = wanted.column1 AND number = wanted.column2",
                *flat,
            )
            found.printings |= {(code, number): Card(*facts) for code, number, *facts in rows}
        return found

    async def names(self) -> list[str]:
        sql = "SELECT name FROM cards UNION ALL SELECT japanese FROM cards WHERE japanese <> ''"
        return [name for (name,) in await self._sql.rows(sql)]

    async def count(self) -> tuple[int, int]:
        """Returns how many cards there are, and how many have a Japanese name."""
        total, japanese = await self._sql.row(
            "SELECT count(*), count(nullif(japanese, '')) FROM cards"
        )
        return total, japanese
