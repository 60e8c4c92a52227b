"""What is kept per Discord server: its settings, and which commands it was last sent."""

from typing import Literal

from rules.assault.d100 import Ruleset
from rules.model import Frozen
from storage.statements import Repository


class ServerSettings(Frozen):
    language: Literal["auto", "en", "ja"] = "auto"
    edition: Literal[10, 11] = 10
    rules: Ruleset = Ruleset.BASIC


class ServerRepository(Repository):
    async def all_settings(self) -> dict[int, ServerSettings]:
        rows = await self._sql.rows("SELECT guild_id, settings FROM server_settings")
        return {guild_id: ServerSettings.model_validate_json(text) for guild_id, text in rows}

    async def settings(self, guild_id: int) -> ServerSettings:
        row = await self._sql.row(
            "SELECT settings FROM server_settings WHERE guild_id = ?", guild_id
        )
        return ServerSettings.model_validate_json(row[0]) if row else ServerSettings()

    async def save_settings(self, guild_id: int, settings: ServerSettings) -> None:
        sql = "REPLACE INTO server_settings VALUES (?, ?)"
        self._sql.write(sql, guild_id, settings.model_dump_json())

    async def command_syncs(self, application_id: int) -> dict[int, str]:
        sql = "SELECT guild_id, fingerprint FROM command_syncs WHERE application_id = ?"
        return dict(await self._sql.rows(sql, application_id))

    async def save_command_syncs(self, application_id: int, fingerprints: dict[int, str]) -> None:
        self._sql.write("DELETE FROM command_syncs WHERE application_id = ?", application_id)
        rows = [(application_id, *item) for item in fingerprints.items()]
        self._sql.write_each("INSERT INTO command_syncs VALUES (?, ?, ?)", rows)
