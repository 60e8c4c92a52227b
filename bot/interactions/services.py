"""All that a request can call on."""

from dataclasses import dataclass, field

from bot.scryfall.client import Scryfall
from bot.workshop.queue import Workshop
from rules.dice import Dice
from storage.database import Database
from storage.repositories.servers import ServerSettings


@dataclass(frozen=True, slots=True)
class Services:
    database: Database
    dice: Dice
    workshop: Workshop
    scryfall: Scryfall
    server_settings: dict[int, ServerSettings] = field(default_factory=dict)  # all, by server
