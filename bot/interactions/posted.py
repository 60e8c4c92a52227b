"""Recent messages that may need amending. A courtesy only: a stale click is refused regardless."""

from collections.abc import Container, Hashable
from contextlib import suppress
from typing import Any, NamedTuple

import aiohttp
import discord
from cachetools import FIFOCache

from bot.interactions import payloads
from bot.presentation.i18n import Words, words
from bot.presentation.replies import Amendment

NETWORK_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)

_CAPACITY, _COPIES = 1000, 5
_TOKEN_EXPIRED = (50027, 10015)


class Post(NamedTuple):
    webhook: discord.Webhook | None
    channel: discord.PartialMessageable
    words: Words


class PostedMessages:
    def __init__(self) -> None:
        self._posts: FIFOCache[Hashable, FIFOCache[int, Post]] = FIFOCache(_CAPACITY)

    def add(self, subject: Hashable, message_id: int, post: Post) -> None:
        self._posts.setdefault(subject, FIFOCache(_COPIES))[message_id] = post

    async def amend(
        self, amendment: Amendment, channel: discord.PartialMessageable, but: Container[int | None]
    ) -> None:
        """Edits the messages on a subject, `but` for those that have just been written."""
        if amendment.stored and amendment.stored[0] not in self._posts.get(amendment.subject, ()):
            message_id, language = amendment.stored
            self.add(amendment.subject, message_id, Post(None, channel, words(language)))
        if not (posts := self._posts.get(amendment.subject)):
            return
        replies = {
            id_: (post, amendment.render(post.words))
            for id_, post in posts.items()
            if id_ not in but
        }
        for message_id, (_, reply) in replies.items():
            if reply.subject != amendment.subject:
                del posts[message_id]
        for message_id, (post, reply) in replies.items():
            changes = payloads.message(reply, post.words, file_limit=0, edit=True)
            if not reply.headline:
                del changes["content"]
            with suppress(*NETWORK_ERRORS):  # deleted, or out of our reach
                await _edit(post, message_id, changes)


async def _edit(post: Post, message_id: int, changes: dict[str, Any]) -> None:
    try:
        if post.webhook:
            await post.webhook.edit_message(message_id, **changes)
            return
    except discord.HTTPException as error:
        if error.code not in _TOKEN_EXPIRED:
            return
    # After 15 minutes, it takes access to the channel.
    await post.channel.get_partial_message(message_id).edit(**changes)
