from discord.ext import commands

from bot.cogs.warhammer.attacks import AttackCommands
from bot.cogs.warhammer.compare import CompareCommands
from bot.cogs.warhammer.profiles import ProfileCommands


class Warhammer(AttackCommands, CompareCommands, ProfileCommands, commands.GroupCog, name="40k"):
    """Warhammer 40,000."""
