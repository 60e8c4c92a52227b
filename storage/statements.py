"""One transaction's statements, in as few trips to aiosqlite's thread as they allow.

A trip costs more than a statement, and the lock is held throughout. So a write waits, and travels
with the next read or with the commit. An error in it surfaces there, still inside the transaction.
"""

import sqlite3
from collections.abc import Sequence
from typing import Any, NamedTuple, cast

import aiosqlite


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
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._waiting: list[_Write] = []

    def write(self, sql: str, *parameters: object, if_unchanged: Exception | None = None) -> None:
        self._waiting.append(_Write(sql, [parameters], if_unchanged))

    def write_each(self, sql: str, rows: Sequence[Sequence[object]]) -> None:
        self._waiting.append(_Write(sql, rows, None))

    async def rows(self, sql: str, *parameters: object) -> list[Any]:
        writes, self._waiting = self._waiting, []
        return cast(
            list[Any], await self._connection.execute_fetchall(sql, _Trip(writes, parameters))
        )

    async def row(self, sql: str, *parameters: object) -> Any:
        rows = await self.rows(sql, *parameters)
        return rows[0] if rows else None


class Repository:
    """Valid only inside the transaction that handed it out."""

    def __init__(self, statements: Statements) -> None:
        self._sql = statements
