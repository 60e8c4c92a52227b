from discord.ext import commands

from bot.cogs.magic.checks import CheckCommands
from bot.cogs.magic.odds import OddsCommands


class Magic(CheckCommands, OddsCommands, commands.GroupCog, name="mtg"):
    """MTG de TRPG."""
