"""Recent messages with live buttons. A courtesy only: a stale click is refused regardless."""

from collections import OrderedDict
from collections.abc import Hashable
from contextlib import suppress
from typing import Any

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

    async def retire(
        self, subject: Hashable, *, except_message: int | None, shrink: bool = False
    ) -> None:
        changes: dict[str, Any] = {"view": None} | ({"embeds": []} if shrink else {})
        posts = self._posts.pop(subject, {})
        if shrink and except_message in posts:
            self._posts[subject] = {except_message: posts[except_message]}
        for message_id, webhook in posts.items():
            if message_id != except_message:
                with suppress(*NETWORK_ERRORS):  # deleted, or its 15-minute token has expired
                    await webhook.edit_message(message_id, **changes)
