"""The one path that every command, click and form takes."""

import asyncio
import logging
import re
import time
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from dataclasses import replace
from typing import Any

import discord
from cachetools import FIFOCache, LRUCache

from bot.interactions.clock import DiscordClock
from bot.interactions.errors import Offer, explain
from bot.interactions.messages import FILE_LIMIT, MessageResponder
from bot.interactions.posted import NETWORK_ERRORS, PostedMessages
from bot.interactions.request import Request
from bot.interactions.responder import Responder, is_visiting
from bot.interactions.services import Services
from bot.presentation.replies import Form, Reply
from bot.presentation.text import joined, one_line
from rules.errors import Refusal
from storage.database import is_claimed
from storage.errors import AlreadyHandled, StorageError

Job = Callable[[Request], Awaitable[Reply | Form | None]]  # None is silence, even in the log
AnyResponder = Responder | MessageResponder

_REMEMBERED_IDS = 5000  # older repeats are caught by the database
# If only we are cut off, a standby may have our shards. Discord takes the first answer, and ours
# must not say that nothing was changed while the standby changes it.
_YIELD_SECONDS = 0.75
_INVALID_BODY = 50035
_BLOCKED_BY_AUTOMOD = (200000, 240000)  # by a server's rule, or as a harmful link
_JAPANESE = re.compile("[ぁ-ヶ一-龠]")

_log = logging.getLogger("bot.commands")


class Dispatcher:
    def __init__(self, services: Services) -> None:
        self.clock = DiscordClock()
        # Told each one's name, its outcome, and the seconds that it took to acknowledge.
        self.observer: Callable[[str, str, float | None], None] | None = None
        self._services = services
        self._posted = PostedMessages()
        self._recent: FIFOCache[int, None] = FIFOCache(_REMEMBERED_IDS)
        self._in_flight: set[asyncio.Task[Any]] = set()
        self._stopping = False
        self._languages: LRUCache[int, str] = LRUCache(_REMEMBERED_IDS)

    def note_language(self, user_id: int, language: str) -> None:
        """Remembers the language of their last command, since a message gives none."""
        self._languages[user_id] = language

    def overhear(
        self, message: discord.Message, client: discord.Client
    ) -> tuple[Request, MessageResponder] | None:
        if self._stopping:
            return None
        responder = MessageResponder(message, client, self._posted)
        channel, author = message.channel, message.author
        guessed = "ja" if _JAPANESE.search(message.content) else "en"
        request = Request(
            services=self._services,
            deadline=responder,
            id=message.id,
            user_id=author.id,
            name=one_line(author.display_name),
            channel_id=channel.id,
            parent_id=channel.parent_id if isinstance(channel, discord.Thread) else None,
            guild_id=message.guild.id if message.guild else None,
            own_language=self._languages.get(author.id, guessed),
            may_manage=False,
            may_manage_server=False,
            visiting=False,
            file_limit=FILE_LIMIT,
            is_message=True,
        )
        return request, responder

    def receive(
        self,
        interaction: discord.Interaction,
        *,
        private: bool = False,
        message_language: str | None = None,
        message_id: int | None = None,
    ) -> tuple[Request, Responder]:
        responder = Responder(interaction, self.clock, self._posted)
        permissions, guild_id = interaction.permissions, interaction.guild_id
        channel = interaction.channel
        parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
        request = Request(
            services=self._services,
            deadline=responder,
            id=interaction.id,
            user_id=interaction.user.id,
            name=one_line(interaction.user.display_name),
            channel_id=interaction.channel_id or 0,
            parent_id=parent_id,
            guild_id=guild_id,
            own_language="ja" if interaction.locale is discord.Locale.japanese else "en",
            may_manage=guild_id is None
            or permissions.manage_channels
            or (parent_id is not None and permissions.manage_threads),
            may_manage_server=guild_id is not None and permissions.manage_guild,
            visiting=is_visiting(interaction),
            file_limit=interaction.filesize_limit,
            private=private,
            message_language=message_language,
            message_id=message_id,
        )
        self.note_language(request.user_id, request.own_language)
        return request, responder

    async def serve(self, request: Request, responder: AnyResponder, name: str, job: Job) -> None:
        # The gateway can deliver an event twice, and the copy must not race the original to reply.
        if request.id in self._recent:
            _log.info("%s duplicate 0 ms", name)
            return
        self._recent[request.id] = None
        task = asyncio.current_task()  # discord.py gives each event its own
        assert task
        self._in_flight.add(task)
        try:
            await self._serve(request, responder, name, job)
        finally:
            self._in_flight.discard(task)

    async def drain(self, seconds: float) -> None:
        """Refuses new work, and gives what is in flight `seconds` to finish."""
        self._stopping = True
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self._in_flight:
                    await asyncio.wait(self._in_flight)
        for task in self._in_flight:
            task.cancel()

    def _track(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._in_flight.add(task)
        task.add_done_callback(self._in_flight.discard)

    async def _serve(self, request: Request, responder: AnyResponder, name: str, job: Job) -> None:
        started = time.perf_counter()
        watchdog = asyncio.get_running_loop().call_later(
            responder.patience(), lambda: self._track(responder.defer(request.private))
        )
        answer: Reply | Form | None
        try:
            if self._stopping:
                raise Refusal("restarting")
            answer, outcome = await job(request), "ok"
        except Exception as raised:
            # A replayed command may be refused because of its own change: that card has moved.
            is_replay = isinstance(raised, Refusal | Offer) and await self._was_handled(request)
            error = AlreadyHandled() if is_replay else raised
            answer, outcome = explain(error, request.words, name, is_saved=request.is_saved)
            if isinstance(error, AlreadyHandled) and responder.found_acknowledged:
                answer = None  # it would overwrite the first delivery's answer
            if not self._services.database.peers.is_reachable:
                await asyncio.sleep(_YIELD_SECONDS)
        finally:
            watchdog.cancel()
        if answer is None and outcome == "ok":
            return
        if request.missed and isinstance(answer, Reply) and not outcome.startswith("storage"):
            answer = replace(answer, lines=[request.words("names-out-of-reach"), *answer.lines])
        if isinstance(answer, Reply) and outcome == "ok" and (request.amends or request.footnote):
            footer = joined(answer.footer, request.footnote)
            answer = replace(answer, amends=[*answer.amends, *request.amends], footer=footer)
        try:
            if answer:
                is_edit = isinstance(answer, Reply) and answer.replaces
                await responder.answer(answer, request.message_words if is_edit else request.words)
        except Exception as error:
            outcome = await self._undelivered(request, responder, name, outcome, error)
        _log.info("%s %s %.0f ms", name, outcome, 1000 * (time.perf_counter() - started))
        if self.observer:
            moment = responder.acknowledged_at if isinstance(responder, Responder) else None
            self.observer(name, outcome, moment and moment - started)

    async def _was_handled(self, request: Request) -> bool:
        """Says whether an earlier delivery of this request made its change."""
        database = self._services.database
        if request.is_saved or request.missed or not database.peers.is_reachable:
            return False
        with suppress(StorageError):
            return await is_claimed(database.glance(None), request.id)
        return False

    async def _undelivered(
        self, request: Request, responder: AnyResponder, name: str, outcome: str, error: Exception
    ) -> str:
        if isinstance(error, discord.HTTPException) and error.code in _BLOCKED_BY_AUTOMOD:
            notice = request.words("reply-blocked", saved=str(outcome == "ok"))
            with suppress(*NETWORK_ERRORS):
                await responder.answer(Reply(f"⚠️ {notice}", private=True), request.words)
            return f"{outcome},reply-blocked"
        our_fault = isinstance(error, discord.HTTPException) and error.code == _INVALID_BODY
        if isinstance(error, NETWORK_ERRORS) and not our_fault:
            # What was committed stands, and the status commands show it.
            _log.warning("The reply to %s was lost: %s", name, error)
            return f"{outcome},reply-lost"
        reply, outcome = explain(error, request.words, name)
        with suppress(*NETWORK_ERRORS):
            await responder.answer(reply, request.words)
        return outcome
