"""One transaction's statements, in as few trips to aiosqlite's thread as they allow.

A trip costs more than a statement, and the lock is held throughout. So a write waits, and travels
with the next read or with the commit. An error in it surfaces there, before anything is saved.
"""

import sqlite3
from collections.abc import Sequence
from typing import Any, NamedTuple, cast

import aiosqlite

from storage.errors import AlreadyHandled, Fault, StorageError, translated


class _Write(NamedTuple):
    sql: str
    rows: Sequence[Sequence[object]]
    if_unchanged: Exception | None


class _Trip(NamedTuple):
    writes: list[_Write]
    parameters: Sequence[object]


class BatchingConnection(sqlite3.Connection):
    """Runs on aiosqlite's thread, which hands it the parameters untouched."""

    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        if isinstance(parameters, _Trip):
            for write in parameters.writes:
                changed = sum(self.execute(write.sql, row).rowcount for row in write.rows)
                if write.if_unchanged and not changed:
                    raise write.if_unchanged
            parameters = parameters.parameters
        return super().execute(sql, parameters)


class Statements:
    """Raises AlreadyHandled, or else a StorageError after which the transaction is lost."""

    def __init__(self, connection: aiosqlite.Connection, begin: str) -> None:
        self._connection = connection
        self._waiting: list[_Write] = []
        self._since_savepoint = 0  # where in `_waiting` the open savepoint's own writes start
        self.write(begin)

    def write(self, sql: str, *parameters: object, if_unchanged: Exception | None = None) -> None:
        self._waiting.append(_Write(sql, [parameters], if_unchanged))

    def write_each(self, sql: str, rows: Sequence[Sequence[object]]) -> None:
        self._waiting.append(_Write(sql, rows, None))

    def open_savepoint(self) -> None:
        self.write("SAVEPOINT one")
        self._since_savepoint = len(self._waiting)

    def close_savepoint(self, *, keep: bool) -> None:
        if not keep:
            del self._waiting[self._since_savepoint :]
            self.write("ROLLBACK TO one")
        for index, write in enumerate(self._waiting):
            if isinstance(write.if_unchanged, AlreadyHandled):
                # It will now fail in someone else's turn, so it must fail everyone's.
                failure = StorageError(Fault.CONFLICT, "an interaction was repeated")
                self._waiting[index] = write._replace(if_unchanged=failure)
        self.write("RELEASE one")

    async def rows(self, sql: str, *parameters: object) -> list[Any]:
        trip, self._waiting, self._since_savepoint = _Trip(self._waiting, parameters), [], 0
        try:
            return cast(list[Any], await self._connection.execute_fetchall(sql, trip))
        except (AlreadyHandled, StorageError):
            raise
        except Exception as error:
            raise translated(error) from error

    async def row(self, sql: str, *parameters: object) -> Any:
        rows = await self.rows(sql, *parameters)
        return rows[0] if rows else None


class Repository:
    """Valid only inside the transaction that handed it out."""

    def __init__(self, statements: Statements) -> None:
        self._sql = statements
