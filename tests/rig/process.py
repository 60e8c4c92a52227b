"""Starts and stops the real bot."""

import asyncio
import os
import sys
from contextlib import asynccontextmanager, suppress

import psutil

from tests.rig.discord import TOKEN, stand_in
from tests.support import ROOT

# The console script's own entry point, with discord.py's two addresses turned to the stand-in.
_LAUNCH = """
import os, sys, discord, yarl
discord.http.Route.BASE = os.environ["STAND_IN"] + "/api/v10"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["STAND_IN_GATEWAY"])
from bot.cli import main
sys.exit(main())
"""


class Bot:
    def __init__(self, discord, folder, source, watch):
        self.discord, self.folder = discord, folder
        self._source, self._watch = source, watch
        self.database = folder / "zorome.db"
        self.process, self.log = None, []

    async def spawn(self, *arguments, token=TOKEN):
        settings = {
            "PYTHONPATH": str(self._source),
            "STAND_IN": self.discord.url,
            "STAND_IN_GATEWAY": self.discord.gateway_url,
            "DISCORD_TOKEN": token,
            "ZOROME_DATABASE": str(self.database),
            "ZOROME_SCRYFALL_URL": "off",
        }
        inherited = {
            name: value for name, value in os.environ.items() if not name.startswith("ZOROME_")
        }
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-c", self._watch + _LAUNCH, *map(str, arguments)),
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
            cwd=self.folder,
            env=inherited | settings,
            start_new_session=True,
        )

    async def run(self, *arguments, **options):
        """A command that ends by itself: its exit code and output."""
        process = await self.spawn(*arguments, **options)
        output, _ = await asyncio.wait_for(process.communicate(), 60)
        return process.returncode, output.decode()

    async def start(self):
        self.discord.online.clear()
        self.process = await self.spawn()
        self._reading = asyncio.create_task(self._read(self.process))
        online = asyncio.create_task(self.discord.online.wait())
        await asyncio.wait([online, self._reading], timeout=60, return_when="FIRST_COMPLETED")
        online.cancel()
        assert self.discord.online.is_set(), "".join(self.log)

    async def _read(self, process):
        async for line in process.stdout:
            self.log.append(line.decode())

    async def exit_code(self, seconds=30):
        """Waits for its output to close too, which it does only when its worker has gone."""
        await asyncio.wait_for(asyncio.shield(self._reading), seconds)
        return await self.process.wait()

    async def kill(self):
        with suppress(ProcessLookupError):
            self.process.kill()
        await self.exit_code()

    async def logged(self, text):
        for _ in range(3000):
            if any(text in line for line in self.log):
                return
            await asyncio.sleep(0.01)
        raise AssertionError(f"{text!r} is not in the log:\n{''.join(self.log)}")

    def megabytes(self):
        """Resident memory, of the bot and of everything that it has started."""
        own = psutil.Process(self.process.pid)
        return sum(each.memory_info().rss for each in (own, *own.children(True))) / 1e6


@asynccontextmanager
async def running(folder, shards=1, *, source=ROOT, watch="", **conditions):
    """`watch` is code to run in the bot's process first."""
    async with stand_in(shards, **conditions) as discord:
        bot = Bot(discord, folder, source, watch)
        try:
            await bot.start()
            yield bot
        finally:
            await bot.kill()
