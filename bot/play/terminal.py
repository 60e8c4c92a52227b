"""Where lines come from: a prompt with completion and history, or a pipe."""

import asyncio
import sys
import threading
from collections.abc import AsyncGenerator, AsyncIterator, Iterable

from platformdirs import user_state_path
from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory, History, InMemoryHistory

from bot.play.completion import suggestions
from bot.play.table import LocalTable
from rules.text import decode


class TableCompleter(Completer):
    def __init__(self, table: LocalTable) -> None:
        self._table = table

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterable[Completion]:
        return ()  # the prompt asks only for the other

    async def get_completions_async(
        self, document: Document, event: CompleteEvent
    ) -> AsyncGenerator[Completion, None]:
        typed = document.text_before_cursor
        for line, label, about in await suggestions(self._table, typed):
            yield Completion(line, -len(typed), label, about)


def _history() -> History:
    try:
        path = user_state_path("zorome", appauthor=False, ensure_exists=True) / "play-history"
        path.touch()
    except OSError:
        return InMemoryHistory()
    return FileHistory(path)


async def prompted_lines(table: LocalTable) -> AsyncIterator[str]:
    session: PromptSession[str] = PromptSession(history=_history(), completer=TableCompleter(table))
    while True:
        try:
            yield await session.prompt_async([("bold ansigreen", f"{table.actor.name}> ")])
        except KeyboardInterrupt:
            continue
        except EOFError:
            return


async def piped_lines() -> AsyncIterator[str]:
    loop = asyncio.get_running_loop()
    lines: asyncio.Queue[bytes | None] = asyncio.Queue()

    def read() -> None:
        # Its own handle, since a thread blocked on sys.stdin would abort the interpreter's exit.
        with open(sys.stdin.fileno(), "rb", closefd=False) as stream:
            for line in stream:
                loop.call_soon_threadsafe(lines.put_nowait, line)
        loop.call_soon_threadsafe(lines.put_nowait, None)

    threading.Thread(target=read, daemon=True).start()
    while (line := await lines.get()) is not None:
        try:
            text = decode(line)
        except UnicodeError:
            text = repr(line)  # no command, so the table answers with an error
        yield text
