"""Players' Warhammer armies, and the channels where they have shared them."""

import json
from collections.abc import AsyncIterator
from typing import Any, NamedTuple

from rules.text import name_key
from rules.warhammer.armies.sheets import Army
from storage.database import Database, Scope
from storage.repository import PersonalRepository


class Listed(NamedTuple):
    user_id: int
    name: str
    labels: list[str]  # of its units
    shared_by: str = ""


class Armies(PersonalRepository):
    personal_tables = ("wh_shared_armies", "wh_armies")

    async def own(self, user_id: int) -> list[Listed]:
        """The latest first."""
        sql = "SELECT name, labels FROM wh_armies WHERE user_id = $1 ORDER BY used DESC, key"
        rows = await self._sql.rows(sql, user_id)
        return [Listed(user_id, name, json.loads(labels)) for name, labels in rows]

    async def shared(self, channel_id: int) -> list[Listed]:
        rows = await self._sql.rows(
            "SELECT a.user_id, name, labels, shared_by FROM wh_shared_armies s"
            " JOIN wh_armies a ON a.user_id = s.user_id AND a.key = s.key"
            " WHERE channel_id = $1 ORDER BY used DESC LIMIT 100",
            channel_id,
        )
        return [Listed(user, name, json.loads(labels), by) for user, name, labels, by in rows]

    async def find(self, user_id: int, name: str) -> Army | None:
        sql = "SELECT army FROM wh_armies WHERE user_id = $1 AND key = $2"
        row = await self._sql.row(sql, user_id, name_key(name))
        return Army.model_validate_json(row[0]) if row else None

    async def save(self, user_id: int, army: Army, interaction_id: int) -> None:
        labels = json.dumps([squad.label for squad in army.squads], ensure_ascii=False)
        await self._sql.write(
            Scope.user(user_id),
            "INSERT INTO wh_armies VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (user_id, key)"
            " DO UPDATE SET name = excluded.name, used = excluded.used, labels = excluded.labels,"
            " army = excluded.army",
            *(user_id, name_key(army.name), army.name, interaction_id, labels),
            army.model_dump_json(exclude_defaults=True),
        )

    async def share(self, user_id: int, name: str, channel_id: int, by: str | None) -> None:
        """With no name to go `by`, it is shared no longer."""
        scope, key = Scope.user(user_id), (channel_id, user_id, name_key(name))
        sql = "DELETE FROM wh_shared_armies WHERE channel_id = $1 AND user_id = $2 AND key = $3"
        await self._sql.write(scope, sql, *key)
        if by is not None:
            await self._sql.write(
                scope, "INSERT INTO wh_shared_armies VALUES ($1, $2, $3, $4)", *key, by
            )

    async def delete(self, user_id: int, name: str) -> None:
        await self._delete_named(user_id, name)

    @classmethod
    async def export(cls, database: Database, user_id: int) -> AsyncIterator[tuple[str, Any]]:
        async with database.read() as sql:
            listed = await cls(sql).own(user_id)
            shared = await sql.rows(
                "SELECT channel_id, key, shared_by FROM wh_shared_armies WHERE user_id = $1",
                user_id,
            )

        async def armies() -> AsyncIterator[dict[str, Any]]:
            for each in listed:
                async with database.read() as sql:
                    army = await cls(sql).find(user_id, each.name)
                if army:
                    yield army.model_dump(exclude_defaults=True)

        yield "warhammer_armies", armies()
        yield (
            "warhammer_shared_armies",
            [{"channel_id": str(c), "army": k, "by": by} for c, k, by in shared],
        )
