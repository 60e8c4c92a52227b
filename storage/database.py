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
from storage.servers import ServerRepository
from storage.statements import BatchingConnection, Repository, Statements

_LOCK_PATIENCE_SECONDS = 1.0


class Transaction(Repository):
    def __init__(self, statements: Statements) -> None:
        super().__init__(statements)
        self.assault = AssaultRepository(statements)
        self.cards = CardRepository(statements)
        self.magic = MagicRepository(statements)
        self.memos = MemoRepository(statements)
        self.profiles = ProfileRepository(statements)
        self.servers = ServerRepository(statements)

    async def claim(self, interaction_id: int) -> None:
        """Save the id with the change. If it has been saved before, AlreadyHandled follows."""
        sql = "INSERT INTO handled VALUES (?) ON CONFLICT DO NOTHING"
        self._sql.write(sql, interaction_id, if_unchanged=AlreadyHandled())


class Database:
    """aiosqlite queues statements, not transactions, so one lock covers reads and writes."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._lock = asyncio.Lock()
        self._lockouts = 0

    @classmethod
    async def open(cls, path: Path) -> Self:
        await asyncio.to_thread(migrate, path, migrations())
        with file_errors(path):
            connection = await aiosqlite.connect(
                path,
                isolation_level=None,
                timeout=_LOCK_PATIENCE_SECONDS,
                factory=BatchingConnection,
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

    async def scrub(self) -> None:
        """Empty the WAL, where deleted text would stay readable. A backup under way can stop it."""
        async with self._lock:
            with suppress(sqlite3.Error):
                await self._connection.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")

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
            statements = Statements(self._connection)
            statements.write(begin)
            try:
                yield Transaction(statements)
                await statements.rows("COMMIT")
            except BaseException as error:
                # Queued before the first suspension, so it runs even if we are cancelled again.
                with suppress(sqlite3.Error):
                    await self._connection.rollback()
                if not isinstance(error, sqlite3.Error):
                    raise
                failure = translated(error)
                self._lockouts += failure.fault is Fault.LOCKED
                raise failure from error
