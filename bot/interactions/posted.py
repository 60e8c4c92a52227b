"""Recent messages that may need amending. A courtesy only: a stale click is refused regardless."""

import logging
import time
from collections.abc import Container, Hashable
from typing import Any, NamedTuple

import aiohttp
import discord
from cachetools import FIFOCache, TTLCache

from bot.interactions import payloads
from bot.presentation.i18n import Words, words
from bot.presentation.replies import Amendment

NETWORK_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)

_CAPACITY, _COPIES = 1000, 5
_TOKEN_SECONDS = 14.5 * 60  # of its fifteen minutes
_SHUNNED_SECONDS = 3600
_TOKEN_EXPIRED = (50027, 10015)

_log = logging.getLogger(__name__)


class Post(NamedTuple):
    webhook: discord.Webhook | None
    channel: discord.PartialMessageable | None  # if it can be edited through that
    words: Words
    since: float = 0  # when its webhook's token was given


class PostedMessages:
    def __init__(self) -> None:
        self._posts: FIFOCache[Hashable, FIFOCache[int, Post]] = FIFOCache(_CAPACITY)
        # Messages that have gone, and channels that are closed to the bot.
        self._out_of_reach: TTLCache[int, None] = TTLCache(_CAPACITY, _SHUNNED_SECONDS)

    def add(self, subject: Hashable, message_id: int, post: Post) -> None:
        self._posts.setdefault(subject, FIFOCache(_COPIES))[message_id] = post

    async def amend(
        self,
        amendment: Amendment,
        channel: discord.PartialMessageable | None,
        but: Container[int | None],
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
            if not await self._edit(post, message_id, changes):
                posts.pop(message_id, None)

    async def _edit(self, post: Post, message_id: int, changes: dict[str, Any]) -> bool:
        """Says whether it is worth another try. Refused requests count toward a ban."""
        if message_id in self._out_of_reach:
            return False
        try:
            if post.webhook and time.time() - post.since < _TOKEN_SECONDS:
                await post.webhook.edit_message(message_id, **changes)
            elif post.channel and post.channel.id not in self._out_of_reach:
                await post.channel.get_partial_message(message_id).edit(**changes)
            else:
                return False
        except NETWORK_ERRORS as error:
            if post.webhook and getattr(error, "code", 0) in _TOKEN_EXPIRED:
                return await self._edit(post._replace(webhook=None), message_id, changes)
            _log.info("An earlier message could not be brought up to date: %s", error)
            if (status := getattr(error, "status", 0)) in (401, 403, 404):
                self._out_of_reach[message_id] = None
            if status == 403 and post.channel:
                self._out_of_reach[post.channel.id] = None
        return message_id not in self._out_of_reach
