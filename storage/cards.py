"""The cache of card facts. They do not change, so it never expires."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rules.magic.building import Catalogue
from rules.magic.cards import Card
from storage.statements import Repository


@dataclass(frozen=True, slots=True)
class CardRecord:
    card: Card
    ranks: dict[str, int]  # by name key; where two cards share one, the lower rank keeps it
    printing: tuple[str, str] | None


class CardRepository(Repository):
    async def save(self, records: Sequence[CardRecord]) -> None:
        self._sql.write_each(
            "INSERT INTO cards VALUES (?, ?, ?, ?, ?) ON CONFLICT (name) DO UPDATE SET"
            " mana_value = excluded.mana_value, colours = excluded.colours,"
            " land_colours = excluded.land_colours,"
            " japanese = coalesce(nullif(excluded.japanese, ''), japanese)",
            [record.card for record in records],
        )
        self._sql.write_each(
            "INSERT INTO card_names VALUES (?, ?, ?) ON CONFLICT (key) DO UPDATE"
            " SET rank = excluded.rank, name = excluded.name WHERE excluded.rank < rank",
            [(key, rank, r.card.name) for r in records for key, rank in r.ranks.items()],
        )
        self._sql.write_each(
            "REPLACE INTO card_printings VALUES (?, ?, ?)",
            [(*record.printing, record.card.name) for record in records if record.printing],
        )

    async def find(self, keys: Iterable[str], printings: Iterable[tuple[str, str]]) -> Catalogue:
        named = await self._sql.rows(
            "SELECT key, cards.* FROM card_names JOIN cards USING (name)"
            " WHERE key IN (SELECT value FROM json_each(?))",
            json.dumps(list(keys)),
        )
        printed = await self._sql.rows(
            "SELECT set_code, number, cards.* FROM json_each(?) CROSS JOIN card_printings"
            " ON set_code = json_extract(value, '$[0]') AND number = json_extract(value, '$[1]')"
            " JOIN cards USING (name)",
            json.dumps(list(printings)),
        )
        return Catalogue(
            {key: Card(*facts) for key, *facts in named},
            {(set_code, number): Card(*facts) for set_code, number, *facts in printed},
        )

    async def names(self) -> list[str]:
        sql = "SELECT group_concat(name || char(10) || japanese, char(10)) FROM cards"
        return list(filter(None, ((await self._sql.row(sql))[0] or "").split("\n")))

    async def count(self) -> tuple[int, int]:
        """How many cards there are, and how many have a Japanese name."""
        total, japanese = await self._sql.row(
            "SELECT count(*), count(nullif(japanese, '')) FROM cards"
        )
        return total, japanese
