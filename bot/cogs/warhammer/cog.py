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
    help_commands = ("40k odds", "40k army import", "40k matrix", "40k kill", "40k roll")


COGS = (Warhammer,)
