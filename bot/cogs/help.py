"""/help."""

from typing import Literal, get_args

from discord.ext import commands

from bot.i18n import Words
from bot.replies import Button, Reply, address
from bot.request import Request
from bot.routing import command, route
from rules.errors import Refusal

Topic = Literal["start", "dice", "ae", "40k", "mtg"]


def _page(topic: str, t: Words) -> Reply:
    headline, *lines = t(f"help-{topic}").splitlines()
    buttons = [
        Button(t(f"choice-{other}"), address("help", t, other), disabled=other == topic)
        for other in get_args(Topic)
    ]
    return Reply(headline, lines, buttons=[buttons[:2], buttons[2:]], private=True, replaces=True)


class Help(commands.Cog):
    @command(private=True)
    async def help(self, request: Request, topic: Topic = "start") -> Reply:
        return _page(topic, request.words)

    @route("help")
    async def on_topic(self, request: Request, topic: str) -> Reply:
        if topic not in get_args(Topic):
            raise Refusal("button-gone")
        return _page(topic, request.message_words)
