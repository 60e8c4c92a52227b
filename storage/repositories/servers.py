"""What is kept per server and channel: settings, and which commands were last sent."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeVar

from rules.model import Frozen
from storage.database import Scope
from storage.repository import Repository

COMMAND_SYNCS = Scope("command syncs")

_Model = TypeVar("_Model", bound=Frozen)


@lru_cache(maxsize=1024)  # most servers and channels choose alike
def _parsed(model: type[Frozen], stored: str) -> Any:
    return model.model_validate_json(stored)


@dataclass(frozen=True, slots=True)
class ServerSettings:
    """One flat JSON object, of which each game's own model reads the keys that it declares."""

    stored: str = "{}"

    def of(self, model: type[_Model]) -> _Model:
        part: _Model = _parsed(model, self.stored)
        return part


class ChannelSettings(Frozen):
    system: str = ""  # BCDice's id
    chat: bool | None = None  # whether plain messages are rolled
    day: int = 0  # the id of the Keeper's latest /char day

    def under(self, parent: "ChannelSettings") -> "ChannelSettings":
        """Returns a thread's settings, which follow its parent's where it has not chosen."""
        return self.but(
            system=self.system or parent.system,
            chat=parent.chat if self.chat is None else self.chat,
            day=max(self.day, parent.day),
        )


class Servers(Repository):
    other_tables = ("server_settings", "channel_settings", "command_syncs")

    async def all_settings(self) -> dict[int, ServerSettings]:
        rows = await self._sql.rows("SELECT guild_id, settings FROM server_settings")
        return {guild_id: ServerSettings(stored) for guild_id, stored in rows}

    async def settings(self, guild_id: int) -> ServerSettings:
        sql = "SELECT settings FROM server_settings WHERE guild_id = $1"
        row = await self._sql.row(sql, guild_id)
        return ServerSettings(row[0]) if row else ServerSettings()

    async def save_settings(self, guild_id: int, settings: ServerSettings) -> None:
        scope, key = Scope.server(guild_id), {"guild_id": guild_id}
        await self._put(scope, "server_settings", key, settings=settings.stored)

    async def all_channels(self) -> dict[int, ChannelSettings]:
        rows = await self._sql.rows("SELECT channel_id, settings FROM channel_settings")
        return {channel: _parsed(ChannelSettings, text) for channel, text in rows}

    async def channel(self, channel_id: int) -> ChannelSettings:
        sql = "SELECT settings FROM channel_settings WHERE channel_id = $1"
        row = await self._sql.row(sql, channel_id)
        return ChannelSettings.model_validate_json(row[0]) if row else ChannelSettings()

    async def save_channel(self, channel_id: int, settings: ChannelSettings) -> None:
        scope, key = Scope.channel(channel_id), {"channel_id": channel_id}
        await self._put(scope, "channel_settings", key, settings=settings.model_dump_json())

    async def command_syncs(self, application_id: int) -> dict[int, str]:
        sql = "SELECT guild_id, fingerprint FROM command_syncs WHERE application_id = $1"
        return dict(await self._sql.rows(sql, application_id))

    async def save_command_syncs(self, application_id: int, fingerprints: dict[int, str]) -> None:
        sql = "DELETE FROM command_syncs WHERE application_id = $1"
        await self._sql.write(COMMAND_SYNCS, sql, application_id)
        rows = [(application_id, *item) for item in fingerprints.items()]
        sql = "INSERT INTO command_syncs VALUES ($1, $2, $3)"
        await self._sql.write_each(COMMAND_SYNCS, sql, rows)
