from bot.cogs.dice import chat
from bot.cogs.dice.calls import CallCommands
from bot.cogs.dice.games import OtherGames, TheD20
from bot.cogs.dice.odds import OddsCommands
from bot.cogs.dice.rolls import RollCommands
from bot.cogs.dice.systems import SystemCommands
from bot.interactions.cog import Cog
from bot.interactions.request import Request
from bot.presentation.replies import Reply


class EverydayDice(RollCommands, OddsCommands, CallCommands, SystemCommands, Cog):
    """Rolls between checks."""

    help_topic = "dice"
    help_commands = ("roll", "odds", "system", "char set", "log")

    async def hear(self, request: Request, text: str, *, is_addressed: bool) -> Reply | None:
        return await chat.hear(request, text, is_addressed=is_addressed)


COGS = (EverydayDice, TheD20, OtherGames)
