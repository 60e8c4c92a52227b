"""What has been drawn from each table that a channel deals as a deck."""

from collections.abc import AsyncIterator
from typing import Any

from rules.tables.decks import Drawn
from storage.database import Database, Scope
from storage.repository import PersonalRepository

DECKS_KEPT = 50  # for each channel
_MAKE_ROOM = f"""
DELETE FROM table_draws WHERE channel_id = $1 AND moment <
(SELECT moment FROM table_draws WHERE channel_id = $1
 ORDER BY moment DESC LIMIT 1 OFFSET {DECKS_KEPT - 1})
"""


class Draws(PersonalRepository):
    personal_tables = ("table_draws",)

    async def find(self, channel_id: int, user_id: int, deck: str) -> Drawn | None:
        sql = "SELECT drawn FROM table_draws WHERE channel_id = $1 AND user_id = $2 AND deck = $3"
        row = await self._sql.row(sql, channel_id, user_id, deck)
        return Drawn.model_validate_json(row[0]) if row else None

    async def save(
        self, channel_id: int, user_id: int, deck: str, drawn: Drawn, moment: int
    ) -> None:
        scope, key = (
            Scope.channel(channel_id),
            {"channel_id": channel_id, "user_id": user_id, "deck": deck},
        )
        await self._put(scope, "table_draws", key, drawn=drawn.model_dump_json(), moment=moment)
        await self._sql.write(scope, _MAKE_ROOM, channel_id)

    async def _channels_of(self, user_id: int) -> list[int]:
        sql = "SELECT DISTINCT channel_id FROM table_draws WHERE user_id = $1"
        return [channel_id for (channel_id,) in await self._sql.rows(sql, user_id)]

    async def scopes_of(self, user_id: int) -> list[Scope]:
        return list(map(Scope.channel, await self._channels_of(user_id)))

    async def forget(self, user_id: int, interaction_id: int) -> None:
        sql = "DELETE FROM table_draws WHERE user_id = $1 AND channel_id = $2"
        for channel_id in await self._channels_of(user_id):
            await self._sql.write(Scope.channel(channel_id), sql, user_id, channel_id)

    @classmethod
    async def export(cls, database: Database, user_id: int) -> AsyncIterator[tuple[str, Any]]:
        async def decks() -> AsyncIterator[dict[str, Any]]:
            sql = "SELECT channel_id, deck FROM table_draws WHERE user_id = $1"
            for channel_id, deck in await database.glance().rows(sql, user_id):
                if drawn := await cls(database.glance()).find(channel_id, user_id, deck):
                    yield {"channel_id": str(channel_id), "rows_drawn": drawn.rows}

        yield "tables_dealt", decks()
