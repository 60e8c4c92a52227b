"""Each player's saved Warhammer attacks and targets."""

from enum import StrEnum

from storage.statements import Repository


class Side(StrEnum):
    ATTACK = "attack"
    TARGET = "target"


class ProfileRepository(Repository):
    async def saved(self, user_id: int) -> dict[Side, dict[str, str]]:
        """Profile text by name key."""
        profiles: dict[Side, dict[str, str]] = {side: {} for side in Side}
        sql = "SELECT side, name, profile FROM wh_profiles WHERE user_id = ? ORDER BY name"
        for side, name, profile in await self._sql.rows(sql, user_id):
            profiles[Side(side)][name] = profile
        return profiles

    async def save(self, user_id: int, side: Side, name: str, profile: str) -> None:
        self._sql.write(
            "REPLACE INTO wh_profiles VALUES (?, ?, ?, ?)", user_id, side, name, profile
        )

    async def delete(self, user_id: int, side: Side, name: str) -> None:
        sql = "DELETE FROM wh_profiles WHERE user_id = ? AND side = ? AND name = ?"
        self._sql.write(sql, user_id, side, name)

    async def forget(self, user_id: int) -> None:
        self._sql.write("DELETE FROM wh_profiles WHERE user_id = ?", user_id)
