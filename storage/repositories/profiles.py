"""Each player's saved Warhammer attacks and targets."""

from collections.abc import AsyncIterator
from enum import StrEnum
from typing import Any, TypeAlias

from storage.database import Database, Scope
from storage.quota import require_room
from storage.repository import PersonalRepository


class Side(StrEnum):
    ATTACK = "attack"
    TARGET = "target"


Saved: TypeAlias = dict[Side, dict[str, str]]  # profile text, by name key


class Profiles(PersonalRepository):
    personal_tables = ("wh_profiles",)

    async def saved(self, user_id: int) -> Saved:
        profiles: Saved = {side: {} for side in Side}
        sql = "SELECT side, name, profile FROM wh_profiles WHERE user_id = $1 ORDER BY name"
        for side, name, profile in await self._sql.rows(sql, user_id):
            profiles[Side(side)][name] = profile
        return profiles

    async def save(self, user_id: int, side: Side, name: str, profile: str) -> None:
        key = {"user_id": user_id, "side": side, "name": name}
        await require_room(self._sql, Scope.user(user_id), "wh_profiles", key, profile)
        await self._put(Scope.user(user_id), "wh_profiles", key, profile=profile)

    async def delete(self, user_id: int, side: Side, name: str) -> None:
        sql = "DELETE FROM wh_profiles WHERE user_id = $1 AND side = $2 AND name = $3"
        await self._sql.write(Scope.user(user_id), sql, user_id, side, name)

    @classmethod
    async def export(cls, database: Database, user_id: int) -> AsyncIterator[tuple[str, Any]]:
        async with database.read() as sql:
            saved = await cls(sql).saved(user_id)
        yield "warhammer_profiles", saved
