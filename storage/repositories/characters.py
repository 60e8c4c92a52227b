"""Players' characters, and which one each plays where."""

import hashlib
from collections.abc import AsyncIterator
from typing import Any

from rules.characters.character import Character
from rules.text import name_key
from storage.database import Database, Scope
from storage.repository import PersonalRepository
from storage.shelf import Shelf

# The channel's choice, or its parent's, or the last one used anywhere.
_PLAYED = """
SELECT key, digest FROM characters WHERE user_id = $1 AND key = coalesce(
    (SELECT key FROM character_channels WHERE user_id = $1 AND channel_id = $2),
    (SELECT key FROM character_channels WHERE user_id = $1 AND channel_id = $3),
    (SELECT key FROM characters WHERE user_id = $1 ORDER BY used DESC LIMIT 1)
)
"""


class Characters(Shelf[Character], PersonalRepository):
    personal_tables = ("characters", "character_channels")
    model = Character
    table, json_column, order = "characters", "sheet", "used DESC, key"
    linked_tables = ("character_channels",)

    async def played(self, user_id: int, channel_id: int, parent_id: int) -> tuple[str, str] | None:
        """Returns the key of the one in play, and a digest that changes whenever it does."""
        row = await self._sql.row(_PLAYED, user_id, channel_id, parent_id)
        return (row[0], row[1]) if row else None

    async def with_digest(self, user_id: int, name: str) -> tuple[Character, str] | None:
        sql = "SELECT sheet, digest FROM characters WHERE user_id = $1 AND key = $2"
        row = await self._sql.row(sql, user_id, name_key(name))
        return (Character.model_validate_json(row[0]), row[1]) if row else None

    async def save(self, user_id: int, character: Character) -> None:
        sheet = character.model_dump_json()
        digest = hashlib.blake2b(sheet.encode(), digest_size=16).hexdigest()
        await self._save(user_id, character.name, if_new={"used": 0}, digest=digest, sheet=sheet)

    async def use(self, user_id: int, channel_id: int, name: str, interaction_id: int) -> None:
        """Puts the character in play in the channel. An empty name is no character."""
        scope, key = Scope.user(user_id), name_key(name)
        sql = "UPDATE characters SET used = $3 WHERE user_id = $1 AND key = $2"
        await self._sql.write(scope, sql, user_id, key, interaction_id)
        place = {"user_id": user_id, "channel_id": channel_id}
        await self._put(scope, "character_channels", place, key=key)

    async def rename(self, user_id: int, old: str, new: str) -> None:
        for table in self.personal_tables:
            sql = f"UPDATE {table} SET key = $3 WHERE user_id = $1 AND key = $2"
            await self._sql.write(Scope.user(user_id), sql, user_id, name_key(old), name_key(new))

    @classmethod
    async def export(cls, database: Database, user_id: int) -> AsyncIterator[tuple[str, Any]]:
        async with database.read() as sql:
            chosen = await sql.rows(
                "SELECT channel_id, key FROM character_channels WHERE user_id = $1", user_id
            )
        yield "characters", (each.model_dump() async for each in cls.each(database, user_id))
        yield "characters_by_channel", {str(channel_id): key for channel_id, key in chosen}
