"""The one connection, and the transactions that take turns on it."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from pathlib import Path
from typing import Self

import aiosqlite

from storage.assault import AssaultRepository
from storage.cards import CardRepository
from storage.errors import AlreadyHandled, Fault, StorageError, file_errors, translated
from storage.magic import MagicRepository
from storage.memos import MemoRepository
from storage.migrate import migrate, migrations
from storage.profiles import ProfileRepository
from storage.repository import Repository
from storage.servers import ServerRepository

_LOCK_PATIENCE_SECONDS = 1.0


class Transaction(Repository):
    def __init__(self, connection: aiosqlite.Connection) -> None:
        super().__init__(connection)
        self.assault = AssaultRepository(connection)
        self.cards = CardRepository(connection)
        self.magic = MagicRepository(connection)
        self.memos = MemoRepository(connection)
        self.profiles = ProfileRepository(connection)
        self.servers = ServerRepository(connection)

    async def claim(self, interaction_id: int) -> None:
        """Save the id with the change, or raise AlreadyHandled if it has been saved before."""
        sql = "INSERT INTO handled VALUES (?) ON CONFLICT DO NOTHING RETURNING 1"
        if not await self._run(sql, interaction_id):
            raise AlreadyHandled


class Database:
    """aiosqlite queues statements, not transactions, so one lock covers reads and writes."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._transaction = Transaction(connection)
        self._lock = asyncio.Lock()
        self._lockouts = 0

    @classmethod
    async def open(cls, path: Path) -> Self:
        await asyncio.to_thread(migrate, path, migrations())
        with file_errors(path):
            connection = await aiosqlite.connect(
                path, isolation_level=None, timeout=_LOCK_PATIENCE_SECONDS
            )
            try:
                await connection.executescript(
                    "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON"
                )
            except BaseException:
                await connection.close()
                raise
        return cls(connection)

    async def aclose(self) -> None:
        async with self._lock:
            await self._connection.close()

    def read(self) -> AbstractAsyncContextManager[Transaction]:
        return self._begin("BEGIN")

    def write(self) -> AbstractAsyncContextManager[Transaction]:
        return self._begin("BEGIN IMMEDIATE")

    @asynccontextmanager
    async def _begin(self, begin: str) -> AsyncIterator[Transaction]:
        lockouts = self._lockouts
        async with self._lock:
            # Writers queued behind a lock-out fail with it, rather than each wait its own second.
            if lockouts != self._lockouts and begin != "BEGIN":
                raise StorageError(Fault.LOCKED, "database is locked")
            try:
                await self._connection.execute_fetchall(begin)
                yield self._transaction
                await self._connection.commit()
            except BaseException as error:
                # Queued before the first suspension, so it runs even if we are cancelled again.
                with suppress(sqlite3.Error):
                    await self._connection.rollback()
                if not isinstance(error, sqlite3.Error):
                    raise
                failure = translated(error)
                self._lockouts += failure.fault is Fault.LOCKED
                raise failure from error
