"""Recent messages with live buttons. A courtesy only: a stale click is refused regardless."""

from collections import OrderedDict
from collections.abc import Hashable
from contextlib import suppress

import aiohttp
import discord

NETWORK_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)

_CAPACITY = 500


class PostedButtons:
    def __init__(self) -> None:
        self._posts: OrderedDict[Hashable, dict[int, discord.Webhook]] = OrderedDict()

    def add(self, subject: Hashable, message_id: int, webhook: discord.Webhook) -> None:
        self._posts.setdefault(subject, {})[message_id] = webhook
        if len(self._posts) > _CAPACITY:
            self._posts.popitem(last=False)

    async def retire(self, subject: Hashable, *, except_message: int | None) -> None:
        for message_id, webhook in self._posts.pop(subject, {}).items():
            if message_id != except_message:
                with suppress(*NETWORK_ERRORS):  # deleted, or its 15-minute token has expired
                    await webhook.edit_message(message_id, view=None)
