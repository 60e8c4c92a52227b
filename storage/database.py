"""The one connection, and the transactions that take turns on it."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import aiosqlite

from storage.assault import AssaultRepository
from storage.cards import CardRepository
from storage.errors import AlreadyHandled, Fault, StorageError, file_errors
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
        """Save the id with the change. If it is a repeat, the next read raises AlreadyHandled."""
        sql = "INSERT INTO handled VALUES (?) ON CONFLICT DO NOTHING"
        self._sql.write(sql, interaction_id, if_unchanged=AlreadyHandled())


@dataclass(slots=True)
class _Group:
    statements: Statements
    over: asyncio.Task[None]
    commit: asyncio.Task[None] | None = None
    failure: StorageError | None = None


class Database:
    """aiosqlite queues statements, not transactions, so one lock covers reads and writes.

    Writes that are waiting together share one commit, which is most of their cost. Each is a
    savepoint in it, and none returns or is seen by a read until that commit is on disk.
    """

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._lock = asyncio.Lock()
        self._group: _Group | None = None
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
            await self._end_group()
            await self._connection.close()

    async def scrub(self) -> None:
        """Empty the WAL, where deleted text would stay readable. A backup under way can stop it."""
        async with self._lock:
            await self._end_group()
            with suppress(sqlite3.Error):
                await self._connection.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")

    @asynccontextmanager
    async def read(self) -> AsyncIterator[Transaction]:
        async with self._lock:
            await self._end_group()
            try:
                yield Transaction(Statements(self._connection, "BEGIN"))
            finally:
                await self._roll_back()

    @asynccontextmanager
    async def write(self) -> AsyncIterator[Transaction]:
        lockouts, refusal = self._lockouts, None
        async with self._lock:
            if self._group and self._group.commit:
                await self._end_group()
            # Writers queued behind a lock-out fail with it, rather than each wait its own second.
            if lockouts != self._lockouts:
                raise StorageError(Fault.LOCKED, "database is locked")
            group = self._group = self._group or _Group(
                Statements(self._connection, "BEGIN IMMEDIATE"),
                asyncio.create_task(self._end_group_in_turn()),
            )
            group.statements.open_savepoint()
            try:
                yield Transaction(group.statements)
            except StorageError as failure:
                await self._abandon(failure)
            except Exception as error:
                refusal = error
            except BaseException:
                await self._abandon(StorageError(Fault.CONFLICT, "a write was cancelled"))
                raise
            group.statements.close_savepoint(keep=refusal is None)
        # A refusal waits too: it may tell of a change that is not yet on disk.
        await asyncio.shield(group.over)
        if problem := group.failure or refusal:
            raise problem

    async def _end_group_in_turn(self) -> None:
        """Queues behind everyone who is waiting now, so they are the group."""
        async with self._lock:
            await self._end_group()

    async def _end_group(self) -> None:
        if group := self._group:
            # A task of its own, so that cancelling one caller leaves nobody's commit in doubt.
            group.commit = group.commit or asyncio.create_task(self._commit(group))
            await asyncio.shield(group.commit)

    async def _commit(self, group: _Group) -> None:
        try:
            await group.statements.rows("COMMIT")
            self._group = None
        except StorageError as failure:
            await self._abandon(failure)

    async def _abandon(self, failure: StorageError) -> None:
        assert self._group
        self._group.failure, self._group = failure, None
        self._lockouts += failure.fault is Fault.LOCKED
        await self._roll_back()

    async def _roll_back(self) -> None:
        # Queued before the first suspension, so it runs even if we are cancelled again.
        with suppress(sqlite3.Error):
            await self._connection.rollback()
