"""Starts and stops the real bot."""

import asyncio
import os
import sys
import time
from contextlib import asynccontextmanager, suppress

import psutil

from storage.location import locate
from tests.rig.discord import TOKEN, stand_in
from tests.support import ROOT

# The console script's own entry point, with discord.py's two addresses turned to the stand-in.
_LAUNCH = """
import os, sys, discord, yarl
discord.http.Route.BASE = os.environ["STAND_IN"] + "/api/v10"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["STAND_IN_GATEWAY"])
"""
_ZOROME = "from bot.cli import main\nsys.exit(main())"

# Code to run first. A supervisor, which has done the imports, so that a restart takes no time.
RESTARTING = """
import os, bot.app.host, bot.app.shards, bot.app.catalogue
bot.app.catalogue.modules("cog")
bot.app.shards._LOGIN_SECONDS = 0
while child := os.fork():
    os.waitpid(child, 0)
"""


class Bot:
    def __init__(
        self, discord, folder, *, source=ROOT, watch="", program=_ZOROME, url=None, shard=None
    ):
        """`watch` is code to run in its process first. With no `url`, it has a file."""
        self.discord, self.folder = discord, folder
        self._source, self._code, self._url = source, watch + _LAUNCH + program, url
        self.database = locate(url) if url else folder / "zorome.db"
        self.shards = range(discord.shards) if shard is None else [shard]
        self._range = {} if shard is None else {"ZOROME_SHARDS": f"{shard}/{discord.shards}"}
        self.process, self.log = None, []

    async def spawn(self, *arguments, token=TOKEN, stdin=asyncio.subprocess.DEVNULL, **more):
        settings = {
            "PYTHONPATH": str(self._source),
            "STAND_IN": self.discord.url,
            "STAND_IN_GATEWAY": self.discord.gateway_url,
            "DISCORD_TOKEN": token,
            "ZOROME_DATABASE": self._url or str(self.database),
            "ZOROME_DATA": str(self.folder / "data"),
            "ZOROME_SCRYFALL_URL": "off",
        }
        inherited = {
            name: value for name, value in os.environ.items() if not name.startswith("ZOROME_")
        }
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-c", self._code, *map(str, arguments)),
            stdin=stdin,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
            cwd=self.folder,
            env=inherited | settings | self._range | more,
            start_new_session=True,
        )

    async def run(self, *arguments, **options):
        """A command that ends by itself: its exit code and output."""
        process = await self.spawn(*arguments, **options)
        output, _ = await asyncio.wait_for(process.communicate(), 60)
        return process.returncode, output.decode()

    async def launch(self, *arguments, **options):
        self.process = await self.spawn(*arguments, **options)
        self._reading = asyncio.create_task(self._read(self.process))

    async def start(self):
        await self.logs_in(self.launch())

    async def logs_in(self, after):
        (last := self.discord.online[self.shards[-1]]).clear()
        await after
        online = asyncio.create_task(last.wait())
        await asyncio.wait([online, self._reading], timeout=60, return_when="FIRST_COMPLETED")
        online.cancel()
        assert last.is_set(), "".join(self.log[-50:])

    async def crash(self):
        """For one that is RESTARTING. Returns when the next has logged in."""

        async def kill():
            psutil.Process(self.process.pid).children()[0].kill()

        await self.logs_in(kill())

    async def _read(self, process):
        async for line in process.stdout:
            self.log.append(line.decode())

    async def exit_code(self, seconds=30):
        """Waits for its output to close too, which it does only when its worker has gone."""
        await asyncio.wait_for(asyncio.shield(self._reading), seconds)
        return await self.process.wait()

    async def kill(self):
        with suppress(ProcessLookupError, psutil.NoSuchProcess):
            supervised = psutil.Process(self.process.pid).children() * (RESTARTING in self._code)
            for process in (self.process, *supervised):
                process.kill()
        await self.exit_code()

    async def logged(self, text):
        for _ in range(3000):
            if any(text in line for line in self.log):
                return
            await asyncio.sleep(0.01)
        raise AssertionError(f"{text!r} is not in the log:\n{''.join(self.log)}")

    def cpu_seconds(self):
        """Of all its threads, but not of what it has started."""
        return time.clock_gettime(~self.process.pid << 3 | 2)  # Linux's clock for that process

    def family(self):
        own = psutil.Process(self.process.pid)
        return [own, *own.children(True)]

    def megabytes(self, family=None):
        """Resident memory, of the bot and of everything that it has started."""
        total = 0
        for each in family or self.family():
            with suppress(psutil.NoSuchProcess):
                total += each.memory_info().rss
        return total / 1e6


@asynccontextmanager
async def started(bot):
    try:
        await bot.start()
        yield bot
    finally:
        await bot.kill()


@asynccontextmanager
async def running(folder, shards=1, *, conditions=None, **options):
    async with (
        stand_in(shards, **conditions or {}) as discord,
        started(Bot(discord, folder, **options)) as bot,
    ):
        yield bot


@asynccontextmanager
async def two_processes(folder, url, **options):
    """A shard each, on one PostgreSQL."""
    async with (
        stand_in(2, max_concurrency=2) as discord,
        started(Bot(discord, folder, url=url, shard=0, **options)) as first,
        started(Bot(discord, folder, url=url, shard=1, **options)) as second,
    ):
        yield first, second
