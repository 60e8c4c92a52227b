"""Where lines come from: a prompt with completion and history, or a pipe."""

import asyncio
import sys
import threading
from collections.abc import AsyncIterator, Iterable

from platformdirs import user_state_path
from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory, History, InMemoryHistory

from bot.play.table import LocalTable
from rules.text import decode


class TableCompleter(Completer):
    def __init__(self, table: LocalTable) -> None:
        self._table = table

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterable[Completion]:
        typed, table = document.text_before_cursor, self._table
        commands = table.simulator.commands()
        lines = {f"/{name}": command["description"] for name, command in commands.items()}
        lines |= {f"click {button['label']}": "" for _, button in table.clickable()[:25]}
        lines |= {f"as {player.name}": "" for player in table.players.values()}
        lines |= dict.fromkeys(("dice", "fill", "say", "lang en", "lang ja", "help", "quit"), "")
        for line, about in lines.items():
            if line.casefold().startswith(typed.casefold()):
                yield Completion(line, -len(typed), display_meta=about)
        word = typed.rpartition(" ")[2]
        for candidate, about in self._options(typed):
            if candidate.startswith(word):
                yield Completion(candidate, -len(word), display_meta=about)

    def _options(self, typed: str) -> Iterable[tuple[str, str]]:
        if typed.startswith("fill "):
            yield from ((f"{n}:", label) for n, (label, _) in self._table.form_fields().items())
        for name, command in self._table.simulator.commands().items():
            if not typed.startswith(f"/{name} "):
                continue
            for option in command.get("options", []):
                prefix = f"{option['name']}:"
                if prefix not in typed:
                    yield prefix, option["description"]
                for choice in option.get("choices", []):
                    named = typed.rpartition(" ")[2].startswith(prefix)
                    if named or (
                        option is command["options"][0] and typed.count(" ") == name.count(" ") + 1
                    ):
                        yield f"{prefix if named else ''}{choice['value']}", choice["name"]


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
