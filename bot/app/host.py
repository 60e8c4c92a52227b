"""Runs the bot as a process, from log-in to a clean exit."""

import asyncio
import gc
import logging
import signal
import sys
from contextlib import AsyncExitStack, aclosing, nullcontext, suppress
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import cast

import discord

from bot.app.client import Zorome
from bot.app.starting import UNREACHABLE, mistake_in
from bot.settings import HostError, Misconfigured, Settings
from bot.workshop.memory import return_large_blocks
from bot.workshop.queue import ProcessWorker
from rules.dice import SystemDice
from storage.database import Database
from storage.engines import open_database
from storage.errors import Fault, StorageError
from storage.sqlite.files import exclusive

_CLOSE_SECONDS = 3.8
_LONGEST_WAIT_SECONDS = 60
_SWITCH_SECONDS = 0.0001  # how long each read or write waits, while a thread is working
_OBJECTS_BETWEEN_COLLECTIONS = 10_000  # a few commands in flight pass the default of 700

_log = logging.getLogger(__name__)


def run(settings: Settings, token: str) -> None:
    return_large_blocks()
    sys.setswitchinterval(_SWITCH_SECONDS)
    with exclusive(settings.database) if isinstance(settings.database, Path) else nullcontext():
        try:
            with asyncio.Runner(loop_factory=_new_loop) as runner:
                runner.run(_serve(settings, token))
        except (discord.DiscordException, *UNREACHABLE) as error:
            if cure := mistake_in(error):
                raise Misconfigured(cure) from None
            is_refused = isinstance(error, discord.HTTPException) and error.status == 400
            kind = Misconfigured if is_refused else HostError
            raise kind(f"Could not connect to Discord: {error}") from None


def _new_loop() -> asyncio.AbstractEventLoop:
    """Uses uvloop if it is installed, which is only where it has wheels."""
    library = import_module("uvloop") if find_spec("uvloop") else asyncio
    return cast(asyncio.AbstractEventLoop, library.new_event_loop())


async def _serve(settings: Settings, token: str) -> None:
    loop = asyncio.get_running_loop()
    stop = asyncio.Event()
    # Not loop.add_signal_handler, which Windows lacks.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(stop.set))
    async with AsyncExitStack() as stack:
        monitor, database, wait = None, None, 1
        if settings.metrics:
            from bot.app.monitoring import monitoring  # most hosts need not load its library

            monitor = await stack.enter_async_context(monitoring(settings.metrics))
        while not stop.is_set():
            try:
                database = database or await _open(settings, stack)
                bot = Zorome(settings, database, SystemDice(), ProcessWorker())
                if monitor:
                    monitor.watch(bot)
                await _run_until(stop, bot, token)
            except Exception as failure:
                # A machine that has just booted may have no network yet.
                if not (place := _out_of_reach(failure)):
                    raise
                reason = str(failure).partition("\n")[0][:200] or "no answer"
                _log.warning("Cannot reach %s (%s); trying again in %d s", place, reason, wait)
                with suppress(TimeoutError):
                    await asyncio.wait_for(stop.wait(), wait)
                wait = min(2 * wait, _LONGEST_WAIT_SECONDS)


async def _open(settings: Settings, stack: AsyncExitStack) -> Database:
    return await stack.enter_async_context(aclosing(await open_database(settings.database)))


def _out_of_reach(failure: Exception) -> str | None:
    if isinstance(failure, StorageError):
        return "the database" if failure.fault is Fault.DOWN else None
    if mistake_in(failure):
        return None
    is_limited = getattr(failure, "status", 0) == 429
    return "Discord" if is_limited or isinstance(failure, UNREACHABLE) else None


async def _run_until(stop: asyncio.Event, bot: Zorome, token: str) -> None:
    """Runs until stopped, or until another process has its shards and this must stand by."""
    running = asyncio.create_task(_connect(bot, token))
    displaced = asyncio.create_task(bot.services.database.peers.wait_until_displaced())
    tasks = running, displaced, asyncio.create_task(stop.wait())
    await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    failure = running.exception() if running.done() else None
    with suppress(TimeoutError, AttributeError):  # the latter if it never got as far as login
        await asyncio.wait_for(bot.close(), _CLOSE_SECONDS)
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
    if failure:
        raise failure


async def _connect(bot: Zorome, token: str) -> None:
    await bot.login(token)
    gc.freeze()  # all that is loaded stays, so full collections need not pause rolls to walk it
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    await bot.connect()
