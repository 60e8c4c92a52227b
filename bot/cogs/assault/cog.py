from discord.ext import commands

from bot.cogs.assault.checks import CheckCommands
from bot.cogs.assault.log import LogCommands
from bot.cogs.assault.odds import OddsCommands
from bot.cogs.assault.sessions import SessionCommands


class Assault(
    CheckCommands, SessionCommands, LogCommands, OddsCommands, commands.GroupCog, name="ae"
):
    """Assault Engine."""
