"""Several transactions under one commit, in as few trips to aiosqlite's thread as they allow.

A trip costs more than a statement, and the lock is held throughout. So a write waits, and travels
with the next read or with the commit. Each transaction is a savepoint, and a statement that fails
is blamed on the transaction that made it, whoever's trip it was on.
"""

import re
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, cast

import aiosqlite

from storage.errors import Fault, StorageError
from storage.sqlite.errors import translated

Step = Callable[[sqlite3.Connection], object]

_OWN_FAULTS = (Fault.DEFECT, Fault.CONFLICT)  # the rest are the machine's, and so everyone's


@dataclass(slots=True)
class Share:
    """One transaction's part in a batch."""

    failure: StorageError | None = None


class _Trip:
    """Passed as a statement's parameters, and handed back as its cursor.

    aiosqlite has no public way to run a function on its thread, and a trip for each statement
    nearly doubles the cost of a change: a millisecond more on an Assault Engine roll.
    """

    def __init__(self, batch: "Batch", steps: list[tuple[Share | None, Step]]) -> None:
        self._batch, self._steps = batch, steps
        self._last: Any = None

    def run(self, connection: sqlite3.Connection) -> None:
        batch = self._batch
        for share, step in self._steps:
            if batch.failure or (share and share.failure):
                continue
            try:
                self._last = step(connection)
            except Exception as error:
                failure = translated(error)
                if share and failure.fault in _OWN_FAULTS and connection.in_transaction:
                    share.failure, batch.has_lost_a_share = failure, True
                else:
                    batch.failure = failure
                    with suppress(sqlite3.Error):
                        connection.rollback()

    def fetchall(self) -> Any:
        return self._last


class BatchingConnection(sqlite3.Connection):
    """Runs on aiosqlite's thread, which hands it the parameters untouched."""

    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        if isinstance(parameters, _Trip):
            parameters.run(self)
            return cast(sqlite3.Cursor, parameters)
        return super().execute(sql, parameters)


@lru_cache(maxsize=256)
def numbered(sql: str) -> str:
    return re.sub(r"\$(?=\d)", "?", sql)


def query(sql: str, parameters: Sequence[object]) -> Step:
    return lambda connection: connection.execute(numbered(sql), parameters).fetchall()


def writes(sql: str, rows: Sequence[Sequence[object]], *, conditional: bool = False) -> Step:
    def step(connection: sqlite3.Connection) -> None:
        if not connection.executemany(numbered(sql), rows).rowcount and conditional:
            raise StorageError(Fault.CONFLICT, "a row changed under us")

    return step


class Batch:
    """Failures are recorded on the thread, so that a cancelled caller cannot hide one."""

    def __init__(self, connection: aiosqlite.Connection, begin: str) -> None:
        self.failure: StorageError | None = None
        self.has_lost_a_share = False
        self.connection = connection
        self._waiting: list[tuple[Share | None, Step]] = [(None, query(begin, ()))]

    def add(self, share: Share | None, step: Step) -> None:
        self._waiting.append((share, step))

    def open_share(self) -> Share:
        self.add(None, query("SAVEPOINT share", ()))
        return Share()

    def close_share(self, share: Share, *, keep: bool) -> None:
        def release(connection: sqlite3.Connection) -> None:
            if share.failure or not keep:
                connection.execute("ROLLBACK TO share")
            connection.execute("RELEASE share")

        self.add(None, release)

    async def travel(self) -> Any:
        """Runs all that is waiting, and returns the last step's result."""
        trip, self._waiting = _Trip(self, self._waiting), []
        try:
            return await self.connection.execute_fetchall("", trip)
        except ValueError as error:  # the connection is closed
            self.failure = translated(error)
