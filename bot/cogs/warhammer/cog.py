from bot.cogs.warhammer.attacks import AttackCommands
from bot.cogs.warhammer.compare import CompareCommands
from bot.cogs.warhammer.profiles import ProfileCommands
from bot.interactions.cog import GroupCog


class Warhammer(AttackCommands, CompareCommands, ProfileCommands, GroupCog, name="40k"):
    """Warhammer 40,000."""

    help_topic = "40k"


COGS = (Warhammer,)
