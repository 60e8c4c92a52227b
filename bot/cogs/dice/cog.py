from bot.cogs.dice.odds import OddsCommands
from bot.cogs.dice.rolls import RollCommands
from bot.interactions.cog import Cog


class EverydayDice(RollCommands, OddsCommands, Cog):
    """Rolls between checks."""

    help_topic = "dice"


COGS = (EverydayDice,)
