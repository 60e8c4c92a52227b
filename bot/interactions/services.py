"""All that a request can call on."""

from collections.abc import Hashable
from dataclasses import dataclass, field

from cachetools import LRUCache

from bot.bcdice.host import BCDice
from bot.datasheets.cache import Datasheets
from bot.scryfall.client import Scryfall
from bot.workshop.queue import Workshop
from rules.dice import DiceSource
from storage.database import Database, Scope
from storage.repositories.servers import ChannelSettings, Servers, ServerSettings

_PLAYERS_KEPT = 5000


@dataclass(frozen=True, slots=True)
class Services:
    database: Database
    dice: DiceSource
    workshop: Workshop
    scryfall: Scryfall
    bcdice: BCDice
    datasheets: Datasheets
    reads_chat: bool = False  # every message, where a channel asks for it
    command_ids: dict[str, int] = field(default_factory=dict)  # by which one can be clicked
    # By user, the newest first.
    recent_rolls: LRUCache[int, list[str]] = field(default_factory=lambda: LRUCache(_PLAYERS_KEPT))
    # Subjects that are costly to keep up to date, and so are only while a message shows them.
    on_show: LRUCache[Hashable, bool] = field(default_factory=lambda: LRUCache(_PLAYERS_KEPT))
    # Every server's and channel's, so that a plain roll needs no database.
    server_settings: dict[int, ServerSettings] = field(default_factory=dict)
    channel_settings: dict[int, ChannelSettings] = field(default_factory=dict)

    async def renew(self, scope: Scope | None) -> None:
        """Reloads what is kept here of one scope, or of them all."""
        servers = Servers(self.database.glance())
        if scope is None:
            self.server_settings.update(await servers.all_settings())
            self.channel_settings.update(await servers.all_channels())
            self.recent_rolls.clear()  # someone may have asked to be forgotten
        elif scope.kind == "server":
            self.server_settings[scope.id] = await servers.settings(scope.id)
        elif scope.kind == "channel":
            self.channel_settings[scope.id] = await servers.channel(scope.id)
        else:
            self.recent_rolls.pop(scope.id, None)
