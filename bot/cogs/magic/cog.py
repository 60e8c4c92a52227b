from discord.ext import commands

from bot.cogs.magic.checks import CheckCommands
from bot.cogs.magic.decks import DeckCommands
from bot.cogs.magic.odds import OddsCommands


class Magic(CheckCommands, DeckCommands, OddsCommands, commands.GroupCog, name="mtg"):
    """MTG de TRPG."""
