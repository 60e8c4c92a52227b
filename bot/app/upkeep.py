"""`zorome backup`, `restore` and `copy`."""

import asyncio
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Any, TypeVar

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from bot.settings import HostError
from storage import backup, copying
from storage.location import Location

_Result = TypeVar("_Result")


def _run(work: Callable[[copying.Progress], Coroutine[Any, Any, _Result]]) -> _Result:
    columns, console = (*Progress.get_default_columns(), MofNCompleteColumn()), Console(stderr=True)
    display = Progress(*columns, console=console)
    bar = display.add_task("Rows")

    def show(done: int, total: int) -> None:
        display.update(bar, completed=done, total=total)
        display.start()

    try:
        return asyncio.run(work(show))
    finally:
        if display.live.is_started:
            display.stop()


def back_up(database: Location, path: Path) -> None:
    print(f"Backed up {database} to {_run(lambda show: backup.back_up(database, path, show))}")


def restore(database: Location, path: Path) -> None:
    kept = _run(lambda show: backup.restore(database, path, show))
    print(f"Restored {database} from {path}")
    if kept:
        print(f"What it replaced is kept as {kept}")


def copy(source: Location, destination: Location) -> None:
    if source == destination:
        raise HostError("The source and the destination are the same database.")
    rows = _run(lambda show: copying.copy(source, destination, show))
    print(f"Copied {rows:,} rows from {source} to {destination}. The counts and ledgers match.")
    print("To use the copy, set ZOROME_DATABASE to it.")
