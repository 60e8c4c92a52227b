"""Each channel's turn order."""

from collections.abc import AsyncIterator
from typing import Any

from rules.turns.order import TurnOrder, players, without_player
from storage.database import Database, Scope
from storage.repository import PersonalRepository


class TurnOrders(PersonalRepository):
    personal_tables = ("turn_order_players", "turn_orders")

    async def find(self, channel_id: int) -> TurnOrder | None:
        row = await self._sql.row("SELECT state FROM turn_orders WHERE channel_id = $1", channel_id)
        return TurnOrder.model_validate_json(row[0]) if row else None

    async def save(self, channel_id: int, order: TurnOrder) -> None:
        scope = Scope.channel(channel_id)
        await self._delete(channel_id)
        sql = "INSERT INTO turn_orders VALUES ($1, $2)"
        await self._sql.write(scope, sql, channel_id, order.model_dump_json())
        rows = [(channel_id, user) for user in players(order)]
        await self._sql.write_each(scope, "INSERT INTO turn_order_players VALUES ($1, $2)", rows)

    async def _delete(self, channel_id: int) -> None:
        for table in self.personal_tables:
            sql = f"DELETE FROM {table} WHERE channel_id = $1"
            await self._sql.write(Scope.channel(channel_id), sql, channel_id)

    async def scopes_of(self, user_id: int) -> list[Scope]:
        sql = "SELECT channel_id FROM turn_order_players WHERE user_id = $1"
        return [Scope.channel(channel_id) for (channel_id,) in await self._sql.rows(sql, user_id)]

    async def forget(self, user_id: int, interaction_id: int) -> None:
        """Takes the player out of each order, and deletes any that they started."""
        for _, channel_id in await self.scopes_of(user_id):
            order = await self.find(channel_id)
            if order and order.starter != user_id:
                await self.save(channel_id, without_player(order, user_id))
            else:
                await self._delete(channel_id)

    @classmethod
    async def export(cls, database: Database, user_id: int) -> AsyncIterator[tuple[str, Any]]:
        async def orders() -> AsyncIterator[dict[str, Any]]:
            async with database.read() as sql:
                scopes = await cls(sql).scopes_of(user_id)
            for _, channel_id in scopes:
                async with database.read() as sql:
                    order = await cls(sql).find(channel_id)
                if order:
                    notes = [note for each in order.fighters for note in each.notes]
                    yield {
                        "channel_id": str(channel_id),
                        "started_it": order.starter == user_id,
                        "fighters": [
                            each.model_dump(exclude={"user", "notes"})
                            for each in order.fighters
                            if each.user == user_id
                        ],
                        "notes": [note.text for note in notes if note.author == user_id],
                    }

        yield "turn_orders", orders()
