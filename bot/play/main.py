"""`zorome play`."""

import asyncio
import sys
import tempfile
from collections.abc import AsyncIterator, Callable
from contextlib import aclosing, asynccontextmanager, suppress
from pathlib import Path
from typing import Any

from bot.app.client import Zorome
from bot.play.dice import TableDice
from bot.play.history import History
from bot.play.lines import LineError
from bot.play.output import JsonOutput, TextOutput
from bot.play.simulator import simulate
from bot.play.table import LocalTable
from bot.play.terminal import piped_lines, prompted_lines
from bot.play.web.server import serve_page
from bot.presentation.i18n import words
from bot.settings import Settings
from storage.database import Database
from storage.sqlite.driver import SQLiteDatabase
from storage.sqlite.files import exclusive


class ThreadWorker:
    """So that fixed dice reach a heavy roll. Nobody else is waiting, so it has no time limit."""

    async def run(self, job: Callable[..., Any], arguments: Any, seconds: float) -> Any:
        return await asyncio.to_thread(job, *arguments)

    async def aclose(self) -> None:
        pass


def local_bot(settings: Settings, database: Database, dice: TableDice) -> Zorome:
    return Zorome(settings, database, dice, ThreadWorker())


@asynccontextmanager
async def open_table(
    settings: Settings, path: Path, seed: int | None
) -> AsyncIterator[tuple[LocalTable, History]]:
    dice = TableDice(seed)
    settings = settings.model_copy(update={"dev_guild": None})
    async with (
        aclosing(await SQLiteDatabase.open(path)) as database,
        simulate(local_bot(settings, database, dice)) as simulator,
    ):
        table = LocalTable(simulator, dice)
        history = History(table, path)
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
    settings: Settings, *, database: Path | None, seed: int | None, as_json: bool, web: bool
) -> None:
    async def session(path: Path) -> None:
        with_chat = settings.model_copy(update={"chat": "all"})
        async with open_table(with_chat, path, seed) as (table, history):
            await (serve_page(table, history) if web else _read_and_answer(table, history, as_json))

    with tempfile.TemporaryDirectory(prefix="zorome-db-") as scratch, suppress(BrokenPipeError):
        path = database or Path(scratch) / "play.db"
        with exclusive(path):
            asyncio.run(session(path))
