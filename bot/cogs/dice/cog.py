from discord.ext import commands

from bot.cogs.dice.odds import OddsCommands
from bot.cogs.dice.rolls import RollCommands


class EverydayDice(RollCommands, OddsCommands, commands.Cog):
    """Rolls between checks."""
