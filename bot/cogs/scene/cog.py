from bot.cogs.scene.figures import FigureCommands
from bot.cogs.scene.health import HealthCommands
from bot.cogs.scene.log import LogCommands
from bot.cogs.scene.pads import PadButtons
from bot.cogs.scene.turns import TurnCommands
from bot.common.undo import undo_last
from bot.interactions.cog import Cog, GroupCog, command, route
from bot.interactions.request import Request
from bot.presentation.replies import Reply


class Initiative(FigureCommands, TurnCommands, HealthCommands, PadButtons, GroupCog, name="init"):
    """The turn order."""

    help_topic = "init"
    help_commands = ("init add", "init join", "init next", "init hp", "undo")


class History(LogCommands, Cog):
    """/undo and /log, for any game."""

    @command()
    async def undo(self, request: Request) -> Reply:
        return await undo_last(request)

    @route("scene.undo")
    async def on_undo(self, request: Request, step: int) -> Reply:
        return await undo_last(request, step)


COGS = (Initiative, History)
