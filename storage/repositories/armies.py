"""Players' Warhammer armies, and the channels where they have shared them."""

import json
from collections.abc import AsyncIterator
from typing import Any, NamedTuple

from rules.text import name_key
from rules.warhammer.armies.sheets import Army
from storage.database import Database, Scope
from storage.repositories.memos import Memos
from storage.repository import PersonalRepository
from storage.shelf import Shelf


class ArmySummary(NamedTuple):
    user_id: int
    name: str
    labels: list[str]  # of its units
    stamp: int  # the interaction that last saved it
    shared_by: str = ""


class Armies(Shelf[Army], PersonalRepository):
    personal_tables = ("wh_shared_armies", "wh_armies")
    model = Army
    table, json_column, order = "wh_armies", "army", "used DESC, key"
    linked_tables = ("wh_shared_armies",)

    async def own(self, user_id: int) -> list[ArmySummary]:
        sql = f"SELECT name, labels, used FROM wh_armies WHERE user_id = $1 ORDER BY {self.order}"
        rows = await self._sql.rows(sql, user_id)
        return [ArmySummary(user_id, name, json.loads(labels), used) for name, labels, used in rows]

    async def shared(self, channel_id: int) -> list[ArmySummary]:
        rows = await self._sql.rows(
            "SELECT a.user_id, name, labels, used, shared_by FROM wh_shared_armies s"
            " JOIN wh_armies a ON a.user_id = s.user_id AND a.key = s.key"
            " WHERE channel_id = $1 ORDER BY used DESC LIMIT 100",
            channel_id,
        )
        return [ArmySummary(row[0], row[1], json.loads(row[2]), row[3], row[4]) for row in rows]

    async def is_shared(self, user_id: int, name: str) -> bool:
        """Says whether it is shared in any channel."""
        sql = "SELECT 1 FROM wh_shared_armies WHERE user_id = $1 AND key = $2 LIMIT 1"
        return bool(await self._sql.row(sql, user_id, name_key(name)))

    async def save(self, user_id: int, army: Army, interaction_id: int) -> None:
        labels = json.dumps([squad.label for squad in army.squads], ensure_ascii=False)
        stored = army.model_dump_json(exclude_defaults=True)
        await self._save(user_id, army.name, used=interaction_id, labels=labels, army=stored)

    async def rename(self, user_id: int, army: Army, name: str, interaction_id: int) -> None:
        """Moves the army to a free name. It stays shared where it was."""
        await self.save(user_id, army.but(name=name), interaction_id)
        if name_key(name) != name_key(army.name):
            await self._sql.write(
                Scope.user(user_id),
                "UPDATE wh_shared_armies SET key = $1 WHERE user_id = $2 AND key = $3",
                *(name_key(name), user_id, name_key(army.name)),
            )
            await self.delete(user_id, army.name)

    async def share(self, user_id: int, name: str, channel_id: int, by: str | None) -> None:
        """Shares the army in the channel; or with no name to go `by`, stops sharing it."""
        scope, key = Scope.user(user_id), (channel_id, user_id, name_key(name))
        sql = "DELETE FROM wh_shared_armies WHERE channel_id = $1 AND user_id = $2 AND key = $3"
        await self._sql.write(scope, sql, *key)
        if by is not None:
            await self._sql.write(
                scope, "INSERT INTO wh_shared_armies VALUES ($1, $2, $3, $4)", *key, by
            )

    async def forget(self, user_id: int, interaction_id: int) -> None:
        titles = await self._sql.rows(
            "SELECT DISTINCT name || ' · ' || shared_by FROM wh_shared_armies"
            " JOIN wh_armies USING (user_id, key) WHERE user_id = $1 LIMIT 100",
            user_id,
        )
        for (title,) in titles:
            await Memos(self._sql).forget_text(user_id, title)
        await super().forget(user_id, interaction_id)

    @classmethod
    async def export(cls, database: Database, user_id: int) -> AsyncIterator[tuple[str, Any]]:
        async with database.read() as sql:
            shared = await sql.rows(
                "SELECT channel_id, key, shared_by FROM wh_shared_armies WHERE user_id = $1",
                user_id,
            )
        armies = cls.each(database, user_id)
        yield "warhammer_armies", (army.model_dump(exclude_defaults=True) async for army in armies)
        yield (
            "warhammer_shared_armies",
            [{"channel_id": str(c), "army": k, "by": by} for c, k, by in shared],
        )
