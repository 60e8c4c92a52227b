from bot.cogs.assault.calls import CallCommands
from bot.cogs.assault.checks import CheckCommands
from bot.cogs.assault.combat import CombatCommands
from bot.cogs.assault.log import LogCommands
from bot.cogs.assault.odds import OddsCommands
from bot.cogs.assault.sessions import SessionCommands
from bot.interactions.cog import GroupCog


class Assault(
    CheckCommands,
    CallCommands,
    CombatCommands,
    SessionCommands,
    LogCommands,
    OddsCommands,
    GroupCog,
    name="ae",
):
    """Assault Engine."""

    help_topic = "ae"
    help_commands = ("ae session start", "ae roll", "ae bet", "ae call", "ae status")


COGS = (Assault,)
