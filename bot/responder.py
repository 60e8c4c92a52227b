"""Gets an answer to Discord: in time, as private as it should be, and with dead buttons removed."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Hashable
from contextlib import suppress
from typing import TYPE_CHECKING

import aiohttp
import discord

from bot import payloads
from bot.i18n import Words
from bot.replies import Form, Reply

if TYPE_CHECKING:
    from bot.client import Zorome

NETWORK_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)

_UNKNOWN_MESSAGE, _ALREADY_ACKNOWLEDGED = 10008, 40060
_FILES_REFUSED = (40005, 50013)  # too large; missing permissions
_SLOW_UPLOAD_BYTES = 200_000  # on a home uplink, more could miss Discord's three seconds

_log = logging.getLogger(__name__)


class PostedButtons:
    """Recent messages with live buttons. A courtesy only: a stale click is refused regardless."""

    _CAPACITY = 500

    def __init__(self) -> None:
        self._posts: OrderedDict[Hashable, dict[int, discord.Webhook]] = OrderedDict()

    def add(self, subject: Hashable, message_id: int, webhook: discord.Webhook) -> None:
        self._posts.setdefault(subject, {})[message_id] = webhook
        if len(self._posts) > self._CAPACITY:
            self._posts.popitem(last=False)

    async def retire(self, subject: Hashable, *, except_message: int | None) -> None:
        for message_id, webhook in self._posts.pop(subject, {}).items():
            if message_id != except_message:
                with suppress(*NETWORK_ERRORS):  # deleted, or its 15-minute token has expired
                    await webhook.edit_message(message_id, view=None)


class Responder:
    def __init__(self, interaction: "discord.Interaction[Zorome]", t: Words, private: bool) -> None:
        self._interaction = interaction
        self._words = t
        self._private = private
        self._acknowledged = self._tried_to_defer = self._thinking = False
        self._turn = asyncio.Lock()  # a deferral and an answer must not both be the first response

    async def defer(self) -> None:
        async with self._turn:
            await self._defer()

    async def _defer(self) -> None:
        if self._acknowledged:
            return
        self._thinking = self._interaction.message is None
        self._tried_to_defer = True
        try:
            await self._interaction.response.defer(thinking=self._thinking, ephemeral=self._private)
            self._acknowledged = True
        except NETWORK_ERRORS as error:
            # It may have gone through all the same. The answer will find out.
            _log.warning("Could not acknowledge an interaction: %s", error)

    async def answer(self, answer: Reply | Form) -> None:
        async with self._turn:
            if isinstance(answer, Form):
                await self._open(answer)
                return
            size = sum(len(file.data) for file in answer.files) + sum(map(len, answer.lines))
            if size > _SLOW_UPLOAD_BYTES:
                await self._defer()
            message_id = await self._deliver(answer, self._interaction.filesize_limit)
            self._note(answer, message_id)
            for later in answer.then:
                self._note(later, await self._send(later, self._interaction.filesize_limit))
        for subject in answer.outdates:
            await self._interaction.client.posted.retire(subject, except_message=message_id)

    async def _deliver(self, reply: Reply, file_limit: int) -> int | None:
        try:
            return await self._first(reply, file_limit)
        except discord.HTTPException as error:
            if error.code == _ALREADY_ACKNOWLEDGED and not self._acknowledged:
                # An earlier request went through though it seemed to fail: a deferral, or this.
                self._acknowledged = True
                return await self._deliver(reply, file_limit) if self._tried_to_defer else None
            if error.code in _FILES_REFUSED and file_limit:
                return await self._deliver(reply, file_limit=0)
            raise

    async def _open(self, form: Form) -> None:
        if self._acknowledged:
            await self._first(Reply(self._words("form-too-late"), private=True), 0)
        else:
            await self._interaction.response.send_modal(payloads.modal(form))
            self._acknowledged = True

    def _note(self, reply: Reply, message_id: int | None) -> None:
        if reply.subject and reply.buttons and message_id:
            interaction = self._interaction
            interaction.client.posted.add(reply.subject, message_id, interaction.followup)

    async def _first(self, reply: Reply, file_limit: int) -> int | None:
        interaction, source = self._interaction, self._interaction.message
        if source and source.flags.ephemeral and not reply.private:
            # A private prompt has led to a public result, and has had its use.
            await self._defer()
            return await self._send_in_place_of_original(reply, file_limit)
        if self._acknowledged and self._thinking and reply.private != self._private:
            # Deferring fixed the privacy of the first message, so this must be a second.
            await interaction.edit_original_response(content="…")
            return await self._send_in_place_of_original(reply, file_limit)
        if source and reply.replaces:
            try:
                await self._edit(reply, file_limit)
                return source.id
            except discord.NotFound as error:
                if error.code != _UNKNOWN_MESSAGE:
                    raise
        return await self._send(reply, file_limit)

    async def _send_in_place_of_original(self, reply: Reply, file_limit: int) -> int | None:
        was_acknowledged = self._acknowledged  # if not, the reply itself becomes the original
        message_id = await self._send(reply, file_limit)
        if was_acknowledged:
            with suppress(*NETWORK_ERRORS):
                await self._interaction.delete_original_response()
        return message_id

    async def _edit(self, reply: Reply, file_limit: int) -> None:
        arguments = payloads.message(reply, self._words, file_limit=file_limit, edit=True)
        if self._acknowledged:
            await self._interaction.edit_original_response(**arguments)
        else:
            await self._interaction.response.edit_message(**arguments)
            self._acknowledged = True

    async def _send(self, reply: Reply, file_limit: int) -> int | None:
        arguments = payloads.message(reply, self._words, file_limit=file_limit)
        if self._acknowledged:
            return (await self._interaction.followup.send(wait=True, **arguments)).id
        sent = await self._interaction.response.send_message(**arguments)
        self._acknowledged = True
        return sent.message_id
