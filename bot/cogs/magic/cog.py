from bot.cogs.magic.checks import CheckCommands
from bot.cogs.magic.decks import DeckCommands
from bot.cogs.magic.odds import OddsCommands
from bot.interactions.cog import GroupCog


class Magic(CheckCommands, DeckCommands, OddsCommands, GroupCog, name="mtg"):
    """MTG de TRPG."""

    help_topic = "mtg"


COGS = (Magic,)
