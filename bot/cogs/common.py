"""Buttons that any command may offer."""

from discord.ext import commands

from bot.replies import Reply
from bot.request import Request
from bot.routing import route
from bot.secret import reveal


class CommonButtons(commands.Cog):
    @route("cancel")
    async def on_cancel(self, request: Request) -> Reply:
        return Reply(request.message_words("cancelled"), private=True, replaces=True)

    @route("reveal")
    async def on_reveal(self, request: Request, key: str) -> Reply:
        return await reveal(request, key)
