"""One connection on which transactions take turns, and one for glances."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

import aiosqlite
from cachetools import LRUCache

from storage.database import (
    ID_SECOND,
    IDS_KEPT_FOR,
    Scope,
    Statements,
    Transaction,
    is_claimed,
    require_scope,
)
from storage.errors import AlreadyHandled, Fault, StorageError
from storage.sqlite.alone import Alone
from storage.sqlite.batch import Batch, BatchingConnection, Share, query, writes
from storage.sqlite.errors import file_errors
from storage.sqlite.glances import Glances
from storage.sqlite.migrate import migrate, migrations
from storage.sqlite.wal import DURABLY, checkpoint_if_due, empty_log

_LOCK_PATIENCE_SECONDS = 1.0
_STAMPS_KEPT = 10_000
_PRUNE = (
    "DELETE FROM handled WHERE interaction_id IN (SELECT interaction_id FROM handled"
    " WHERE interaction_id BETWEEN 0 AND $1 ORDER BY interaction_id LIMIT 2000)"
)


@dataclass(slots=True)
class _Claims:
    newest: int  # no id above it has been claimed, so a later one needs no look-up
    pruned_at: int = 0


class _Transaction:
    def __init__(self, batch: Batch, share: Share, scopes: Sequence[Scope], claims: _Claims):
        self._batch, self._share, self._scopes, self._claims = batch, share, scopes, claims
        self.stamps: dict[Scope, int] = {}

    async def rows(self, sql: str, *parameters: object) -> list[Any]:
        self._batch.add(self._share, query(sql, parameters))
        rows: list[Any] = await self._batch.travel()
        if failure := self._batch.failure or self._share.failure:
            raise failure
        return rows

    async def row(self, sql: str, *parameters: object) -> Any:
        rows = await self.rows(sql, *parameters)
        return rows[0] if rows else None

    async def write(self, scope: Scope, sql: str, *parameters: object) -> None:
        await self.write_each(scope, sql, [parameters])

    async def write_each(self, scope: Scope, sql: str, rows: Sequence[Sequence[object]]) -> None:
        require_scope(scope, self._scopes)
        if rows:
            self._batch.add(self._share, writes(sql, rows))

    async def write_one(self, scope: Scope, sql: str, *parameters: object) -> None:
        require_scope(scope, self._scopes)
        self._batch.add(self._share, writes(sql, [parameters], conditional=True))

    async def claim(self, interaction_id: int) -> None:
        claims = self._claims
        if interaction_id > claims.newest:
            claims.newest = interaction_id
        elif await is_claimed(self, interaction_id):
            raise AlreadyHandled
        if interaction_id > claims.pruned_at + ID_SECOND:
            claims.pruned_at = interaction_id
            self._batch.add(self._share, writes(_PRUNE, [(interaction_id - IDS_KEPT_FOR,)]))
        self._batch.add(self._share, writes("INSERT INTO handled VALUES ($1)", [(interaction_id,)]))

    async def announce(self, scope: Scope) -> None:
        require_scope(scope, self._scopes)


@dataclass(slots=True)
class _Group:
    batch: Batch
    over: asyncio.Task[None]
    scopes: set[Scope] = field(default_factory=set)
    commit: asyncio.Task[None] | None = None


class SQLiteDatabase:
    """aiosqlite queues statements, not transactions, so one lock covers reads and writes.

    Writes that are waiting together share one commit, which is most of their cost. None returns
    or is seen by a read until that commit is on disk.
    """

    def __init__(
        self,
        connection: aiosqlite.Connection,
        reader: aiosqlite.Connection,
        path: Path,
        newest_claim: int,
    ) -> None:
        self.peers = Alone()
        self._glances = Glances(reader)
        self._connection = connection
        self._path = path.resolve()
        self._claims = _Claims(newest_claim)
        self._lock = asyncio.Lock()
        self._group: _Group | None = None
        self._lockouts = 0
        self._stamps: LRUCache[Scope, int] = LRUCache(_STAMPS_KEPT)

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
                    f"{DURABLY}; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON"
                )
                ((newest,),) = await connection.execute_fetchall(
                    "SELECT coalesce(max(interaction_id), 0) FROM handled"
                )
                reader = await aiosqlite.connect(
                    path, isolation_level=None, timeout=_LOCK_PATIENCE_SECONDS
                )
            except BaseException:
                await connection.close()
                raise
        return cls(connection, reader, path, newest)

    async def aclose(self) -> None:
        async with self._lock:
            await self._end_group()
            await self._glances.connection.close()
            await self._connection.close()

    def glance(self, at: Scope | None = None) -> Statements:
        return self._glances.at(at)

    async def scrub(self) -> None:
        async with self._lock:
            await self._end_group()
            batch = Batch(self._connection, "SELECT 1")  # in no transaction
            batch.add(None, lambda connection: empty_log(connection, self._path))
            await batch.travel()

    @asynccontextmanager
    async def read(self) -> AsyncIterator[Transaction]:
        async with self._lock:
            await self._end_group()
            try:
                yield _Transaction(Batch(self._connection, "BEGIN"), Share(), (), self._claims)
            finally:
                # Queued before the first suspension, so it runs even if we are cancelled again.
                with suppress(sqlite3.Error):
                    await self._connection.rollback()

    @asynccontextmanager
    async def write(self, *scopes: Scope) -> AsyncIterator[Transaction]:
        lockouts, refusal = self._lockouts, None
        async with self._lock:
            if self._group and (self._group.commit or self._group.batch.failure):
                await self._end_group()
            # Writers queued behind a lock-out fail with it, rather than each wait its own second.
            if lockouts != self._lockouts:
                raise StorageError(Fault.LOCKED, "database is locked")
            group = self._group = self._group or _Group(
                Batch(self._connection, "BEGIN IMMEDIATE"),
                asyncio.create_task(self._end_group_in_turn()),
            )
            group.scopes.update(scopes)
            share, finished = group.batch.open_share(), False
            transaction = _Transaction(group.batch, share, scopes, self._claims)
            transaction.stamps = {s: self._stamps[s] for s in scopes if s in self._stamps}
            try:
                yield transaction
                finished = True
                self._stamps.update(transaction.stamps)
            except Exception as error:
                refusal = error
            finally:
                group.batch.close_share(share, keep=finished)
        # A refusal waits too: it may tell of a change that is not yet on disk.
        await asyncio.shield(group.over)
        if problem := group.batch.failure or share.failure or refusal:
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
        batch = group.batch
        batch.add(None, sqlite3.Connection.commit)
        batch.add(None, lambda connection: checkpoint_if_due(connection, self._path))
        await batch.travel()
        self._glances.forget(group.scopes)
        if batch.failure or batch.has_lost_a_share:
            self._stamps.clear()
        self._group = None
        if batch.failure and batch.failure.fault is Fault.LOCKED:
            self._lockouts += 1
