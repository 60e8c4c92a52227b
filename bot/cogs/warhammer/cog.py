from bot.cogs.warhammer.again import AgainCommands
from bot.cogs.warhammer.army_commands import ArmyCommands
from bot.cogs.warhammer.attacks import AttackCommands
from bot.cogs.warhammer.compare import CompareCommands
from bot.cogs.warhammer.kill import KillCommands
from bot.cogs.warhammer.matrix import MatrixCommands
from bot.cogs.warhammer.profiles import ProfileCommands
from bot.interactions.cog import GroupCog


class Warhammer(
    AgainCommands,
    ArmyCommands,
    MatrixCommands,
    KillCommands,
    AttackCommands,
    CompareCommands,
    ProfileCommands,
    GroupCog,
    name="40k",
):
    """Warhammer 40,000."""

    help_topic = "40k"


COGS = (Warhammer,)
