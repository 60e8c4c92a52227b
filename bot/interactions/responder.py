"""Gets an answer to Discord: in time, as private as it should be, and with dead buttons removed."""

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord

from bot.interactions import payloads
from bot.interactions.clock import DiscordClock, Moment
from bot.interactions.errors import Expired
from bot.interactions.posted import NETWORK_ERRORS, Post, PostedMessages
from bot.presentation.i18n import Words
from bot.presentation.replies import Form, Reply

# Of the three seconds that Discord allows. The network needs its share.
_SURE_UNTIL, _DEFER_AT, _HOPELESS_AFTER = 1.0, 1.5, 2.5
_LEAST_PATIENCE = 0.25  # a form cannot follow a deferral, so even a late one gets its chance

_UNKNOWN_MESSAGE, _ALREADY_ACKNOWLEDGED = 10008, 40060
_FILES_REFUSED = (40005, 50013)  # too large; missing permissions
_SLOW_UPLOAD_BYTES = 200_000  # on a home uplink, more could miss Discord's three seconds

_log = logging.getLogger(__name__)

_Send = Callable[[Reply, Words, int], Awaitable[int | None]]


def is_visiting(interaction: discord.Interaction) -> bool:
    """Says whether it comes through some user's own install, in a server without the bot."""
    return interaction.guild_id is not None and not interaction.is_guild_integration()


class Responder:
    def __init__(
        self, interaction: discord.Interaction, clock: DiscordClock, posted: PostedMessages
    ) -> None:
        self._interaction, self._clock, self._posted = interaction, clock, posted
        self._received = time.time()  # which, unlike a monotonic clock, runs on in a suspend
        self.acknowledged_at: float | None = None
        self._tried_to_defer = False
        self._thinking_in_private: bool | None = None  # None unless a message says "thinking"
        self.found_acknowledged = False  # by an earlier try of ours, or by an earlier process
        self._written: set[int | None] = set()
        self._turn = asyncio.Lock()  # a deferral and an answer must not both be the first response

    @property
    def _acknowledged(self) -> bool:
        return self.acknowledged_at is not None

    def _note_acknowledged(self) -> None:
        self.acknowledged_at = self.acknowledged_at or time.perf_counter()

    def patience(self) -> float:
        """Returns how long the answer may take before it must be deferred."""
        age = self._clock.age(self._interaction.id)
        return _DEFER_AT if math.isinf(age) else max(_DEFER_AT - age, _LEAST_PATIENCE)

    async def secure(self, private: bool) -> None:
        if self._clock.age(self._interaction.id) > _SURE_UNTIL:
            await self.defer(private)
            if not self._acknowledged:
                raise Expired

    def check(self) -> None:
        if not self._acknowledged and self._clock.age(self._interaction.id) > _HOPELESS_AFTER:
            raise Expired

    async def defer(self, private: bool) -> None:
        async with self._turn:
            await self._defer(private)

    async def _defer(self, private: bool) -> None:
        if self._acknowledged:
            return
        thinking, asked = self._interaction.message is None, Moment.now()
        self._tried_to_defer = True
        if thinking:
            self._thinking_in_private = private
        try:
            made = await self._interaction.response.defer(thinking=thinking, ephemeral=private)
        except NETWORK_ERRORS as error:
            if getattr(error, "code", 0) == _ALREADY_ACKNOWLEDGED:
                self._note_acknowledged()
                self.found_acknowledged = True
            else:  # it may have gone through all the same, and the answer will find out
                _log.warning("Could not acknowledge an interaction: %s", error)
            return
        self._note_acknowledged()
        if thinking and made and made.message_id:
            self._clock.learn(made.message_id, asked)

    async def answer(self, answer: Reply | Form, t: Words) -> None:
        async with self._turn:
            if isinstance(answer, Form):
                await self._open(answer, t)
                return
            size = sum(len(file.data) for file in answer.files) + sum(map(len, answer.lines))
            if size > _SLOW_UPLOAD_BYTES:
                await self._defer(answer.private)
            sent, _ = await self._deliver(self._first, answer, t)
            for later in sent.then:
                if (await self._deliver(self._send, later, t))[0] is not later:
                    break
        for amendment in answer.amends:
            await self._posted.amend(amendment, self._channel(), self._written)

    def _channel(self) -> discord.PartialMessageable | None:
        """Returns it only if the bot is there, and may see it."""
        interaction = self._interaction
        may_see = interaction.app_permissions.view_channel or interaction.guild_id is None
        if not (may_see and interaction.is_guild_integration()):
            return None
        return interaction.client.get_partial_messageable(interaction.channel_id or 0)

    async def _deliver(
        self, send: _Send, reply: Reply, t: Words, *, attach: bool = True
    ) -> tuple[Reply, int | None]:
        """Returns what was sent in the end, and its message."""
        file_limit = self._interaction.filesize_limit if attach else 0
        if reply.without_files and any(len(file.data) > file_limit for file in reply.files):
            reply = reply.without_files
        try:
            message_id = await send(reply, t, file_limit)
        except discord.HTTPException as error:
            if error.code == _ALREADY_ACKNOWLEDGED and not self._acknowledged:
                # An earlier request went through though it seemed to fail: a deferral, or this.
                self._note_acknowledged()
                if not self._tried_to_defer:
                    return reply, None
                return await self._deliver(send, reply, t, attach=attach)
            if attach and (error.code in _FILES_REFUSED or error.status == 413):
                return await self._deliver(send, reply, t, attach=False)
            raise
        self._written.add(message_id)
        if reply.subject and message_id:
            channel = None if reply.private else self._channel()
            post = Post(self._interaction.followup, channel, t, self._received)
            self._posted.add(reply.subject, message_id, post)
        if reply.posted and message_id:
            await reply.posted(message_id, t)
        return reply, message_id

    async def _open(self, form: Form, t: Words) -> None:
        if self._acknowledged:
            await self._first(Reply(t("form-too-late"), private=True), t, 0)
        else:
            await self._interaction.response.send_modal(payloads.modal(form))
            self._note_acknowledged()

    async def _first(self, reply: Reply, t: Words, file_limit: int) -> int | None:
        interaction, source = self._interaction, self._interaction.message
        if source and source.flags.ephemeral and not (reply.private or reply.keeps_prompt):
            # A private prompt has led to a public result, and has had its use.
            await self._defer(True)
            return await self._send_in_place_of_original(reply, t, file_limit)
        try:
            if self._acknowledged and self._thinking_in_private is not None:
                if reply.private == self._thinking_in_private:
                    return await self._edit(reply, t, file_limit)
                # Deferring fixed the privacy of the first message, so this must be a second.
                await interaction.edit_original_response(content="…")
                return await self._send_in_place_of_original(reply, t, file_limit)
            if source and reply.replaces:
                return await self._edit(reply, t, file_limit)
        except discord.NotFound as error:
            if error.code != _UNKNOWN_MESSAGE:
                raise
        return await self._send(reply, t, file_limit)

    async def _send_in_place_of_original(
        self, reply: Reply, t: Words, file_limit: int
    ) -> int | None:
        was_acknowledged = self._acknowledged  # if not, the reply itself becomes the original
        message_id = await self._send(reply, t, file_limit)
        if was_acknowledged:
            self._thinking_in_private = None
            with suppress(*NETWORK_ERRORS):
                await self._interaction.delete_original_response()
        return message_id

    async def _edit(self, reply: Reply, t: Words, file_limit: int) -> int | None:
        interaction = self._interaction
        arguments = payloads.message(reply, t, file_limit=file_limit, edit=True)
        if self._acknowledged:
            edited = await interaction.edit_original_response(**arguments)
            self._thinking_in_private = None
            return edited.id
        await interaction.response.edit_message(**arguments)
        self._note_acknowledged()
        return interaction.message.id if interaction.message else None

    async def _send(self, reply: Reply, t: Words, file_limit: int) -> int | None:
        arguments = payloads.message(reply, t, file_limit=file_limit)
        if self._acknowledged:
            return (await self._interaction.followup.send(wait=True, **arguments)).id
        asked = Moment.now()
        sent = await self._interaction.response.send_message(**arguments)
        self._note_acknowledged()
        if sent.message_id:
            self._clock.learn(sent.message_id, asked)
        return sent.message_id
