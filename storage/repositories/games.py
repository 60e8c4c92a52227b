"""Each channel's game of MTG de TRPG, and the deck that each player brought to it."""

from collections.abc import AsyncIterator
from typing import Any

from rules.caches import cached_within, parsed_size
from rules.magic.cards import Deck
from rules.magic.game import Game
from storage.database import Database, Scope
from storage.quota import require_room
from storage.repository import PersonalRepository


@cached_within(4, parsed_size)  # every roll in the channel looks at it
def game_from(state: str) -> Game:
    return Game.model_validate_json(state)


class Games(PersonalRepository):
    personal_tables = ("mtg_seats", "mtg_games")

    async def find(self, channel_id: int) -> Game | None:
        row = await self._sql.row("SELECT state FROM mtg_games WHERE channel_id = $1", channel_id)
        return game_from(row[0]) if row else None

    async def save(self, channel_id: int, game: Game | None) -> None:
        scope = Scope.scene(channel_id)
        if game is None:
            for table in self.personal_tables:
                await self._sql.write(
                    scope, f"DELETE FROM {table} WHERE channel_id = $1", channel_id
                )
            return
        key = {"channel_id": channel_id}
        await self._put(scope, "mtg_games", key, state=game.model_dump_json())
        sql = "INSERT INTO mtg_seats VALUES ($1, $2, '') ON CONFLICT DO NOTHING"
        await self._sql.write_each(scope, sql, [(user, channel_id) for user in game.users])

    async def save_deck(self, user_id: int, channel_id: int, deck: Deck) -> None:
        """Keeps a copy, since the player's active deck may change for another table."""
        key = {"user_id": user_id, "channel_id": channel_id}
        stored = deck.model_dump_json()
        await require_room(self._sql, Scope.user(user_id), "mtg_seats", key, stored)
        await self._put(Scope.scene(channel_id), "mtg_seats", key, deck=stored)

    async def _channels_of(self, user_id: int) -> list[int]:
        sql = "SELECT channel_id FROM mtg_seats WHERE user_id = $1"
        return [channel_id for (channel_id,) in await self._sql.rows(sql, user_id)]

    async def scopes_of(self, user_id: int) -> list[Scope]:
        channels = await self._channels_of(user_id)
        return [*map(Scope.channel, channels), *map(Scope.scene, channels)]

    async def forget(self, user_id: int, interaction_id: int) -> None:
        """Takes the player out of each game, and ends any that they run."""
        sql = "DELETE FROM mtg_seats WHERE user_id = $1 AND channel_id = $2"
        for channel_id in await self._channels_of(user_id):
            game = await self.find(channel_id)
            goes_on = game and game.runner != user_id
            await self.save(channel_id, game.without(user_id) if game and goes_on else None)
            await self._sql.write(Scope.scene(channel_id), sql, user_id, channel_id)

    @classmethod
    async def export(cls, database: Database, user_id: int) -> AsyncIterator[tuple[str, Any]]:
        async def seats() -> AsyncIterator[dict[str, Any]]:
            sql = "SELECT deck FROM mtg_seats WHERE user_id = $1 AND channel_id = $2"
            games = cls(database.glance())
            for channel_id in await games._channels_of(user_id):
                game = await games.find(channel_id)
                row = await database.glance().row(sql, user_id, channel_id)
                if game and row and (seat := game.seat_of(user_id)):
                    deck = Deck.model_validate_json(row[0]).model_dump() if row[0] else None
                    own = {"name": seat.name, "life": game.life_of(seat), "deck": deck}
                    yield {"channel_id": str(channel_id), "runs_it": game.runner == user_id, **own}

        yield "magic_games", seats()
