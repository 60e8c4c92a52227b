from bot.cogs.dice.odds import OddsCommands
from bot.cogs.dice.rolls import RollCommands
from bot.cogs.dice.systems import SystemCommands
from bot.interactions.cog import Cog


class EverydayDice(RollCommands, OddsCommands, SystemCommands, Cog):
    """Rolls between checks."""

    help_topic = "dice"


COGS = (EverydayDice,)
