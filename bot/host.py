"""Runs the bot as a process, from log-in to a clean exit."""

import asyncio
import gc
import signal
from contextlib import aclosing, suppress

import aiohttp
import discord

from bot.client import Zorome
from bot.memory import return_large_blocks
from bot.settings import HostError, Settings
from bot.workshop import Workshop
from rules.dice import SystemDice
from storage.database import Database
from storage.files import exclusive

_CLOSE_SECONDS = 3.8


def run(settings: Settings, token: str) -> None:
    return_large_blocks()
    with exclusive(settings.database):
        try:
            asyncio.run(_serve(settings, token))
        except discord.LoginFailure:
            raise HostError(
                "Discord refused DISCORD_TOKEN. Reset the token on the Bot page of the"
                " Developer Portal, and put the new one in .env."
            ) from None
        except (discord.DiscordException, aiohttp.ClientError, OSError) as error:
            raise HostError(f"Could not connect to Discord: {error}") from None


async def _serve(settings: Settings, token: str) -> None:
    loop = asyncio.get_running_loop()
    stop = asyncio.Event()
    # Not loop.add_signal_handler, which Windows lacks.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(stop.set))
    async with aclosing(await Database.open(settings.database)) as database:
        bot = Zorome(settings, database, SystemDice(), Workshop())
        running = asyncio.create_task(_connect(bot, token))
        stopping = asyncio.create_task(stop.wait())
        await asyncio.wait((running, stopping), return_when=asyncio.FIRST_COMPLETED)
        failure = running.exception() if running.done() else None
        with suppress(TimeoutError, AttributeError):  # the latter if it never got as far as login
            await asyncio.wait_for(bot.close(), _CLOSE_SECONDS)
        running.cancel()
        stopping.cancel()
        await asyncio.gather(running, stopping, return_exceptions=True)
    if failure:
        raise failure


async def _connect(bot: Zorome, token: str) -> None:
    await bot.login(token)
    gc.freeze()  # all that is loaded stays, so full collections need not pause rolls to walk it
    await bot.connect()
