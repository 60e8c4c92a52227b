"""Each player's saved Warhammer attacks and targets."""

from enum import StrEnum

from storage.repository import Repository


class Side(StrEnum):
    ATTACK = "attack"
    TARGET = "target"


class ProfileRepository(Repository):
    async def saved(self, user_id: int) -> dict[Side, dict[str, str]]:
        """Profile text by name key."""
        profiles: dict[Side, dict[str, str]] = {side: {} for side in Side}
        sql = "SELECT side, name, profile FROM wh_profiles WHERE user_id = ? ORDER BY name"
        for side, name, profile in await self._run(sql, user_id):
            profiles[Side(side)][name] = profile
        return profiles

    async def save(self, user_id: int, side: Side, name: str, profile: str) -> None:
        await self._run(
            "REPLACE INTO wh_profiles VALUES (?, ?, ?, ?)", user_id, side, name, profile
        )

    async def delete(self, user_id: int, side: Side, name: str) -> None:
        sql = "DELETE FROM wh_profiles WHERE user_id = ? AND side = ? AND name = ?"
        await self._run(sql, user_id, side, name)

    async def forget(self, user_id: int) -> None:
        await self._run("DELETE FROM wh_profiles WHERE user_id = ?", user_id)
