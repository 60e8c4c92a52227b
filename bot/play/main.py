"""`zorome play`."""

import asyncio
import hashlib
import sys
import tempfile
from collections.abc import AsyncIterator, Callable
from contextlib import aclosing, asynccontextmanager, suppress
from pathlib import Path
from typing import Any

from bot.app.client import Zorome
from bot.play.dice import TableDice
from bot.play.errors import LineError
from bot.play.history import History
from bot.play.output import JsonOutput, TextOutput
from bot.play.simulator import simulate
from bot.play.table import LocalTable
from bot.play.terminal import piped_lines, prompted_lines
from bot.play.web.server import serve_page
from bot.presentation.i18n import words
from bot.settings import Settings
from storage.database import Database
from storage.engines import open_database
from storage.location import Location
from storage.sqlite.files import exclusive


class ThreadWorker:
    """Runs jobs where fixed dice reach them. Nobody else waits, so there is no time limit."""

    async def run(self, job: Callable[..., Any], arguments: Any, seconds: float) -> Any:
        return await asyncio.to_thread(job, *arguments)

    async def aclose(self) -> None:
        pass


class _LocalBot(Zorome):
    async def take_shards(self) -> None:
        """Takes none, so that it can play beside a bot that is running."""


def local_bot(settings: Settings, database: Database, dice: TableDice) -> Zorome:
    return _LocalBot(settings, database, dice, ThreadWorker())


def _file_of(settings: Settings, location: Location) -> Path:
    """Returns the path beside which the table's messages and its lock are kept."""
    if isinstance(location, Path):
        return location
    return settings.data / "tables" / hashlib.sha256(location.url.encode()).hexdigest()[:16]


@asynccontextmanager
async def open_table(
    settings: Settings, location: Location, seed: int | None
) -> AsyncIterator[tuple[LocalTable, History]]:
    dice = TableDice(seed)
    settings = settings.model_copy(update={"dev_guild": None, "shards": None})
    async with (
        aclosing(await open_database(location)) as database,
        simulate(local_bot(settings, database, dice)) as simulator,
    ):
        table = LocalTable(simulator, dice)
        history = History(table, _file_of(settings, location))
        history.load()
        try:
            yield table, history
        finally:
            history.save()


async def _read_and_answer(table: LocalTable, history: History, as_json: bool) -> None:
    output = JsonOutput() if as_json else TextOutput()
    interactive = not as_json and sys.stdin.isatty() and sys.stdout.isatty()

    def greet() -> None:
        if isinstance(output, TextOutput):
            output.console.print(output.styled(words(table.language)("play-greeting") + "\n"))

    if interactive:
        greet()
    async for line in prompted_lines(table) if interactive else piped_lines():
        word = line.strip().lower()
        if word in ("quit", "exit"):
            return
        if word in ("help", "?") and not as_json:
            greet()
            continue
        try:
            if answer := await table.run(line):
                history.save()
                output.show(answer, words(table.language))
        except LineError as error:
            output.error(str(error) if as_json else error.told(words(table.language)))


def play(
    settings: Settings, *, database: Location | None, seed: int | None, as_json: bool, web: bool
) -> None:
    async def session(location: Location) -> None:
        with_chat = settings.model_copy(update={"chat": "all"})
        async with open_table(with_chat, location, seed) as (table, history):
            await (serve_page(table, history) if web else _read_and_answer(table, history, as_json))

    with tempfile.TemporaryDirectory(prefix="zorome-db-") as scratch, suppress(BrokenPipeError):
        location = database or Path(scratch) / "play.db"
        with exclusive(_file_of(settings, location)):
            asyncio.run(session(location))
