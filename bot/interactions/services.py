"""All that a request can call on."""

from dataclasses import dataclass, field

from bot.bcdice.host import BCDice
from bot.datasheets.cache import Datasheets
from bot.scryfall.client import Scryfall
from bot.workshop.queue import Workshop
from rules.dice import DiceSource
from storage.database import Database
from storage.repositories.servers import ChannelSettings, ServerSettings


@dataclass(frozen=True, slots=True)
class Services:
    database: Database
    dice: DiceSource
    workshop: Workshop
    scryfall: Scryfall
    bcdice: BCDice
    datasheets: Datasheets
    reads_chat: bool = False  # every message, where a channel asks for it
    recent_rolls: dict[int, list[str]] = field(default_factory=dict)  # by user, the newest first
    # Every server's and channel's, so that a plain roll needs no database.
    server_settings: dict[int, ServerSettings] = field(default_factory=dict)
    channel_settings: dict[int, ChannelSettings] = field(default_factory=dict)
