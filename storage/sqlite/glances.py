"""Single reads on a connection of their own, which wait for no writer."""

from collections.abc import Iterable
from typing import Any

import aiosqlite
from cachetools import LRUCache

from storage.database import ReadOnly, Scope
from storage.sqlite.batch import numbered
from storage.sqlite.errors import translated

_SCOPES_KEPT, _ANSWERS_KEPT = 2000, 8
_LONGEST_ANSWER = 8000  # characters


class _Fresh(ReadOnly):
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def rows(self, sql: str, *parameters: object) -> list[Any]:
        try:
            return list(await self._connection.execute_fetchall(numbered(sql), parameters))
        except Exception as error:
            raise translated(error) from error


class _Kept(ReadOnly):
    def __init__(self, fresh: _Fresh) -> None:
        self._fresh = fresh
        self._answers: LRUCache[tuple[object, ...], list[Any]] = LRUCache(_ANSWERS_KEPT)

    async def rows(self, sql: str, *parameters: object) -> list[Any]:
        if (rows := self._answers.get(key := (sql, *parameters))) is None:
            rows = await self._fresh.rows(sql, *parameters)
            if sum(len(str(cell)) for row in rows for cell in row) <= _LONGEST_ANSWER:
                self._answers[key] = rows
        return rows


class Glances:
    """No other process writes what players own, so an answer holds until its scope is written."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self.connection = connection
        self._fresh = _Fresh(connection)
        self._kept: LRUCache[Scope, _Kept] = LRUCache(_SCOPES_KEPT)

    def at(self, scope: Scope | None) -> ReadOnly:
        if scope is None:
            return self._fresh
        if (kept := self._kept.get(scope)) is None:
            kept = self._kept[scope] = _Kept(self._fresh)
        return kept

    def forget(self, scopes: Iterable[Scope]) -> None:
        """Drops their answers. A read under way leaves its own where nobody will look again."""
        for scope in scopes:
            self._kept.pop(scope, None)
