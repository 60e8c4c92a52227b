"""The one path that every command, click and form takes."""

import asyncio
import logging
import time
from collections import OrderedDict
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

import discord

from bot.errors import explain
from bot.replies import Form, Reply
from bot.request import Request
from bot.responder import NETWORK_ERRORS
from bot.routing import Job
from rules.errors import Refusal

_DEFER_AFTER_SECONDS = 1.5  # Discord allows three, and the network needs its share
_REMEMBERED_IDS = 5000  # older repeats are caught by the database
_INVALID_BODY = 50035

_log = logging.getLogger("bot.commands")


class Dispatcher:
    def __init__(self) -> None:
        self._recent: OrderedDict[int, None] = OrderedDict()
        self._in_flight: set[asyncio.Task[Any]] = set()
        self._stopping = False

    async def serve(self, request: Request, name: str, job: Job) -> None:
        # The gateway can deliver an event twice, and the copy must not race the original to reply.
        if request.interaction.id in self._recent:
            _log.info("%s duplicate 0 ms", name)
            return
        self._recent[request.interaction.id] = None
        if len(self._recent) > _REMEMBERED_IDS:
            self._recent.popitem(last=False)
        await self._track(self._serve(request, name, job))

    async def drain(self, seconds: float) -> None:
        """Refuse new work, and give what is in flight `seconds` to finish."""
        self._stopping = True
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self._in_flight:
                    await asyncio.wait(self._in_flight)
        for task in self._in_flight:
            task.cancel()

    def _track(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._in_flight.add(task)
        task.add_done_callback(self._in_flight.discard)
        return task

    async def _serve(self, request: Request, name: str, job: Job) -> None:
        started = time.perf_counter()
        watchdog = asyncio.get_running_loop().call_later(
            _DEFER_AFTER_SECONDS, lambda: self._track(request.responder.defer())
        )
        answer: Reply | Form
        try:
            if self._stopping:
                raise Refusal("restarting")
            answer, outcome = await job(request), "ok"
        except Exception as error:
            answer, outcome = explain(error, request.words, name)
        finally:
            watchdog.cancel()
        try:
            await request.responder.answer(answer)
        except Exception as error:
            outcome = await self._undelivered(request, name, outcome, error)
        _log.info("%s %s %.0f ms", name, outcome, 1000 * (time.perf_counter() - started))

    async def _undelivered(
        self, request: Request, name: str, outcome: str, error: Exception
    ) -> str:
        our_fault = isinstance(error, discord.HTTPException) and error.code == _INVALID_BODY
        if isinstance(error, NETWORK_ERRORS) and not our_fault:
            # What was committed stands, and the status commands show it.
            _log.warning("The reply to %s was lost: %s", name, error)
            return f"{outcome},reply-lost"
        reply, outcome = explain(error, request.words, name)
        with suppress(*NETWORK_ERRORS):
            await request.responder.answer(reply)
        return outcome
