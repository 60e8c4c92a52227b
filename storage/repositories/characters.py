"""Players' characters, and which one each plays where."""

import hashlib
from collections.abc import AsyncIterator
from typing import Any

from rules.characters.character import Character
from rules.text import name_key
from storage.database import Database, Scope
from storage.repository import PersonalRepository

# The channel's choice, or its parent's, or the last one used anywhere.
_PLAYED = """
SELECT key, digest FROM characters WHERE user_id = $1 AND key = coalesce(
    (SELECT key FROM character_channels WHERE user_id = $1 AND channel_id = $2),
    (SELECT key FROM character_channels WHERE user_id = $1 AND channel_id = $3),
    (SELECT key FROM characters WHERE user_id = $1 ORDER BY used DESC LIMIT 1)
)
"""


class Characters(PersonalRepository):
    personal_tables = ("characters", "character_channels")

    async def played(self, user_id: int, channel_id: int, parent_id: int) -> tuple[str, str] | None:
        """Its key, and a digest that changes whenever it does."""
        row = await self._sql.row(_PLAYED, user_id, channel_id, parent_id)
        return (row[0], row[1]) if row else None

    async def find(self, user_id: int, name: str) -> Character | None:
        found = await self.with_digest(user_id, name)
        return found[0] if found else None

    async def with_digest(self, user_id: int, name: str) -> tuple[Character, str] | None:
        sql = "SELECT sheet, digest FROM characters WHERE user_id = $1 AND key = $2"
        row = await self._sql.row(sql, user_id, name_key(name))
        return (Character.model_validate_json(row[0]), row[1]) if row else None

    async def names(self, user_id: int) -> list[str]:
        """The last used first."""
        sql = "SELECT name FROM characters WHERE user_id = $1 ORDER BY used DESC, key"
        return [name for (name,) in await self._sql.rows(sql, user_id)]

    async def save(self, user_id: int, character: Character) -> None:
        sheet = character.model_dump_json()
        digest = hashlib.blake2b(sheet.encode(), digest_size=16).hexdigest()
        await self._sql.write(
            Scope.user(user_id),
            "INSERT INTO characters VALUES ($1, $2, $3, 0, $4, $5) ON CONFLICT (user_id, key)"
            " DO UPDATE SET name = excluded.name, digest = excluded.digest, sheet = excluded.sheet",
            *(user_id, name_key(character.name), character.name, digest, sheet),
        )

    async def use(self, user_id: int, channel_id: int, name: str, interaction_id: int) -> None:
        """An empty name is no character."""
        scope, key = Scope.user(user_id), name_key(name)
        sql = "UPDATE characters SET used = $3 WHERE user_id = $1 AND key = $2"
        await self._sql.write(scope, sql, user_id, key, interaction_id)
        await self._sql.write(
            scope,
            "INSERT INTO character_channels VALUES ($1, $2, $3)"
            " ON CONFLICT (user_id, channel_id) DO UPDATE SET key = excluded.key",
            *(user_id, channel_id, key),
        )

    async def rename(self, user_id: int, old: str, new: str) -> None:
        for table in self.personal_tables:
            sql = f"UPDATE {table} SET key = $3 WHERE user_id = $1 AND key = $2"
            await self._sql.write(Scope.user(user_id), sql, user_id, name_key(old), name_key(new))

    async def delete(self, user_id: int, name: str) -> None:
        await self._delete_named(user_id, name)

    @classmethod
    async def export(cls, database: Database, user_id: int) -> AsyncIterator[tuple[str, Any]]:
        async with database.read() as sql:
            names = await cls(sql).names(user_id)
            chosen = await sql.rows(
                "SELECT channel_id, key FROM character_channels WHERE user_id = $1", user_id
            )

        async def characters() -> AsyncIterator[dict[str, Any]]:
            for name in names:
                async with database.read() as sql:
                    character = await cls(sql).find(user_id, name)
                if character:
                    yield character.model_dump()

        yield "characters", characters()
        yield "characters_by_channel", {str(channel_id): key for channel_id, key in chosen}
