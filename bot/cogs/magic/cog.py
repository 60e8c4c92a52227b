from bot.cogs.magic.calls import CallCommands
from bot.cogs.magic.chances import ChanceCommands
from bot.cogs.magic.checks import CheckCommands
from bot.cogs.magic.compare import CompareCommands
from bot.cogs.magic.decks import DeckCommands
from bot.cogs.magic.odds import OddsCommands
from bot.cogs.magic.table.cards import CardCommands
from bot.cogs.magic.table.game import GameCommands
from bot.cogs.magic.table.pad import PadCommands
from bot.interactions.cog import GroupCog


class Magic(
    CheckCommands,
    CallCommands,
    DeckCommands,
    OddsCommands,
    CompareCommands,
    ChanceCommands,
    GameCommands,
    PadCommands,
    CardCommands,
    GroupCog,
    name="mtg",
):
    """MTG de TRPG."""

    help_topic = "mtg"
    help_commands = ("mtg start", "mtg hand", "mtg check", "mtg board", "mtg scene")


COGS = (Magic,)
