"""Each channel's turn order."""

from collections.abc import AsyncIterator
from typing import Any, NamedTuple

from rules.caches import cached_within, parsed_size
from rules.magic.game import Game
from rules.scene.order import TurnOrder
from rules.scene.people import figures_by, people, without_player
from storage.database import Database, Scope
from storage.repositories.games import game_from
from storage.repository import PersonalRepository


@cached_within(8, parsed_size)  # every roll in a fight looks at its order
def _order(state: str) -> TurnOrder:
    return TurnOrder.model_validate_json(state)


class Outline(NamedTuple):
    """Whether anything is being played in a channel."""

    order: TurnOrder | None = None  # if it is running
    has_session: bool = False
    game: Game | None = None


class TurnOrders(PersonalRepository):
    personal_tables = ("turn_order_players", "turn_orders")
    other_tables = ("turn_order_posts",)

    async def outline(self, channel_id: int) -> Outline:
        order, has_session, game = await self.stored(channel_id)
        return Outline(order if order and not order.ended else None, has_session, game)

    async def stored(self, channel_id: int) -> tuple[TurnOrder | None, bool, Game | None]:
        """Reads only what `Scope.scene` covers. The order may have ended."""
        state, session, game = await self._sql.row(
            "SELECT (SELECT state FROM turn_orders WHERE channel_id = $1),"
            " (SELECT id FROM ae_sessions WHERE channel_id = $1 AND NOT ended),"
            " (SELECT state FROM mtg_games WHERE channel_id = $1)",
            channel_id,
        )
        order = _order(state) if state else None
        return order, session is not None, game_from(game) if game else None

    async def post(self, channel_id: int) -> tuple[int, str] | None:
        """Returns the message that shows the order, and its language."""
        sql = "SELECT message_id, language FROM turn_order_posts WHERE channel_id = $1"
        row = await self._sql.row(sql, channel_id)
        return (row[0], row[1]) if row else None

    async def save_post(self, channel_id: int, message_id: int, language: str) -> None:
        await self._sql.write(
            Scope.channel(channel_id),
            "INSERT INTO turn_order_posts VALUES ($1, $2, $3) ON CONFLICT (channel_id) DO UPDATE"
            " SET message_id = excluded.message_id, language = excluded.language"
            " WHERE turn_order_posts.message_id < excluded.message_id",
            *(channel_id, message_id, language),
        )

    async def find(self, channel_id: int) -> TurnOrder | None:
        row = await self._sql.row("SELECT state FROM turn_orders WHERE channel_id = $1", channel_id)
        return _order(row[0]) if row else None

    async def save(self, channel_id: int, order: TurnOrder) -> None:
        scope = Scope.scene(channel_id)
        await self._delete(channel_id)
        sql = "INSERT INTO turn_orders VALUES ($1, $2)"
        await self._sql.write(scope, sql, channel_id, order.model_dump_json())
        rows = [(channel_id, user) for user in people(order)]
        await self._sql.write_each(scope, "INSERT INTO turn_order_players VALUES ($1, $2)", rows)

    async def _delete(self, channel_id: int) -> None:
        for table in self.personal_tables:
            sql = f"DELETE FROM {table} WHERE channel_id = $1"
            await self._sql.write(Scope.scene(channel_id), sql, channel_id)

    async def channels_of(self, user_id: int) -> list[int]:
        sql = "SELECT channel_id FROM turn_order_players WHERE user_id = $1"
        return [channel_id for (channel_id,) in await self._sql.rows(sql, user_id)]

    async def scopes_of(self, user_id: int) -> list[Scope]:
        channels = await self.channels_of(user_id)
        return [*map(Scope.channel, channels), *map(Scope.scene, channels)]

    async def forget(self, user_id: int, interaction_id: int) -> None:
        """Takes the player out of each order, and deletes any that they run."""
        for channel_id in await self.channels_of(user_id):
            order = await self.find(channel_id)
            if order and order.starter != user_id:
                await self.save(channel_id, without_player(order, user_id))
            else:
                await self._delete(channel_id)

    @classmethod
    async def export(cls, database: Database, user_id: int) -> AsyncIterator[tuple[str, Any]]:
        async def orders() -> AsyncIterator[dict[str, Any]]:
            async with database.read() as sql:
                channels = await cls(sql).channels_of(user_id)
            for channel_id in channels:
                async with database.read() as sql:
                    order = await cls(sql).find(channel_id)
                if order:
                    notes = [note for each in order.fighters for note in each.notes]
                    yield {
                        "channel_id": str(channel_id),
                        "started_it": order.starter == user_id,
                        "fighters": [
                            each.model_dump(exclude={"user", "maker", "notes"})
                            for each in figures_by(order, user_id)
                        ],
                        "notes": [note.text for note in notes if note.author == user_id],
                    }

        yield "turn_orders", orders()
