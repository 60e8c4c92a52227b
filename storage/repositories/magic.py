"""Players' decks and libraries, and each channel's bonus table."""

from collections.abc import AsyncIterator
from typing import Any

from rules.caches import cached_within, parsed_size
from rules.magic.bonuses import BonusChart, Ruleset
from rules.magic.cards import Deck
from rules.magic.game import Game
from rules.magic.library import Library
from rules.text import name_key
from storage.database import Database, Scope
from storage.repository import PersonalRepository
from storage.shelf import Shelf


@cached_within(4, parsed_size)  # a move in a game reads it several times
def _deck(stored: str) -> Deck:
    return Deck.model_validate_json(stored)


class Decks(Shelf[Deck], PersonalRepository):
    personal_tables = ("mtg_decks", "mtg_libraries")
    other_tables = ("mtg_tables",)
    model = Deck
    table, json_column = "mtg_decks", "deck"

    async def seat(
        self, user_id: int, channel_id: int, game: Game | None
    ) -> tuple[Deck | None, Library, BonusChart]:
        """Returns all that a check needs: the deck in play, the library and the channel's table."""
        active, library, table, brought = await self._sql.row(
            "SELECT (SELECT deck FROM mtg_decks WHERE user_id = $1 AND active),"
            " (SELECT library FROM mtg_libraries WHERE user_id = $1 AND channel_id = $2),"
            " (SELECT rules FROM mtg_tables WHERE channel_id = $2),"
            " (SELECT deck FROM mtg_seats WHERE user_id = $1 AND channel_id = $2)",
            *(user_id, channel_id),
        )
        own = Library.model_validate_json(library) if library else Library()
        if own.zones and not (brought and game and game.id == own.zones.game):
            own = own.but(zones=None, seen=(), hidden=(), checks=())
        deck = brought if own.zones else active
        usual = BonusChart(rules=Ruleset.POP) if game else BonusChart()
        chart = BonusChart.model_validate_json(table) if table else usual
        return _deck(deck) if deck else None, own, chart

    async def active(self, user_id: int) -> Deck | None:
        sql = "SELECT deck FROM mtg_decks WHERE user_id = $1 AND active"
        row = await self._sql.row(sql, user_id)
        return _deck(row[0]) if row else None

    async def libraries(self, user_id: int) -> dict[int, Library]:
        sql = "SELECT channel_id, library FROM mtg_libraries WHERE user_id = $1"
        rows = await self._sql.rows(sql, user_id)
        return {channel_id: Library.model_validate_json(text) for channel_id, text in rows}

    async def players(self, channel_id: int, limit: int) -> list[int]:
        """Returns those with a library there, the busiest first."""
        sql = "SELECT user_id FROM mtg_libraries WHERE channel_id = $1"
        sql += " ORDER BY revision DESC LIMIT $2"
        return [user_id for (user_id,) in await self._sql.rows(sql, channel_id, limit)]

    async def save_library(self, user_id: int, channel_id: int, library: Library) -> None:
        await self._sql.write_one(
            Scope.user(user_id),
            "INSERT INTO mtg_libraries VALUES ($1, $2, $3, $4) ON CONFLICT (user_id, channel_id)"
            " DO UPDATE SET revision = excluded.revision, library = excluded.library"
            " WHERE mtg_libraries.revision = excluded.revision - 1",
            *(user_id, channel_id, library.revision, library.model_dump_json()),
        )

    async def save_table(self, channel_id: int, table: BonusChart) -> None:
        scope, key = Scope.channel(channel_id), {"channel_id": channel_id}
        await self._put(scope, "mtg_tables", key, rules=table.model_dump_json())

    async def deck_names(self, user_id: int) -> dict[str, bool]:
        """Returns each deck's name, and whether it is the active one."""
        sql = "SELECT name, active FROM mtg_decks WHERE user_id = $1 ORDER BY key"
        return {name: bool(active) for name, active in await self._sql.rows(sql, user_id)}

    async def save(self, user_id: int, deck: Deck) -> None:
        await self._save(user_id, deck.name, if_new={"active": False}, deck=deck.model_dump_json())

    async def activate(self, user_id: int, name: str) -> None:
        """Makes it the active deck. A name that the player has no deck under leaves none."""
        scope = Scope.user(user_id)
        sql = "UPDATE mtg_decks SET active = FALSE WHERE user_id = $1 AND active"
        await self._sql.write(scope, sql, user_id)
        sql = "UPDATE mtg_decks SET active = TRUE WHERE user_id = $1 AND key = $2"
        await self._sql.write(scope, sql, user_id, name_key(name))

    @classmethod
    async def export(cls, database: Database, user_id: int) -> AsyncIterator[tuple[str, Any]]:
        async with database.read() as sql:
            is_active = await cls(sql).deck_names(user_id)
            libraries = await cls(sql).libraries(user_id)

        def exported(deck: Deck) -> dict[str, Any]:
            cards = [e.card._asdict() | {"copies": e.copies, "keys": e.keys} for e in deck.entries]
            active = is_active.get(deck.name, False)
            return deck.model_dump(exclude={"entries"}) | {"active": active, "cards": cards}

        yield "magic_decks", (exported(deck) async for deck in cls.each(database, user_id))
        yield (
            "magic_libraries",
            {str(id_): each.model_dump(mode="json") for id_, each in libraries.items()},
        )
