"""Buttons that any command may offer."""

from bot.common.secret import reveal, view_secret
from bot.interactions.cog import Cog, route
from bot.interactions.request import Request
from bot.presentation.replies import Reply


class CommonButtons(Cog):
    @route("cancel")
    async def on_cancel(self, request: Request) -> Reply:
        return Reply(request.message_words("cancelled"), private=True, replaces=True)

    @route("reveal")
    async def on_reveal(self, request: Request, key: str) -> Reply:
        return await reveal(request, key)

    @route("secret")
    async def on_view(self, request: Request, to: int, key: str) -> Reply:
        return await view_secret(request, to, key)
