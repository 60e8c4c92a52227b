"""Transactions on a server that other processes write to as well."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Collection, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager, suppress
from typing import Any, Self, TypeVar
from weakref import WeakValueDictionary

from storage.database import (
    ID_SECOND,
    IDS_KEPT_FOR,
    ReadOnly,
    Scope,
    Statements,
    Transaction,
    require_scope,
)
from storage.errors import AlreadyHandled, Fault, StorageError
from storage.location import Server
from storage.postgres.connections import Connection, Link, Pool, connected, storable, weigh_its_room
from storage.postgres.locks import begin_holding
from storage.postgres.migrate import migrate, require_the_right_to_play
from storage.postgres.options import dialling
from storage.postgres.peers import NEWS, ServerPeers

_TRANSACTIONS, _GLANCES = 6, 3  # connections; apart, so that a glance waits for no writer
_SETTLE_SECONDS = 60
_RETRY_SECONDS = 0.25
# xmin is the transaction that wrote the row.
_CLAIM = "INSERT INTO handled VALUES ($1) ON CONFLICT DO NOTHING RETURNING xmin"
_PRUNE = """
DELETE FROM handled WHERE interaction_id IN (SELECT interaction_id FROM handled
WHERE interaction_id BETWEEN 0 AND $1 ORDER BY interaction_id LIMIT 2000 FOR UPDATE SKIP LOCKED)
"""

_Answer = TypeVar("_Answer")

_log = logging.getLogger(__name__)


class _Transaction:
    def __init__(
        self, link: Link, connection: Connection, scopes: Collection[Scope], pruned_at: int
    ) -> None:
        self._link, self._connection, self._scopes = link, connection, scopes
        self.pruned_at = pruned_at
        self.stamps: dict[Scope, int] = {}  # never handed on, as another process may come between
        self.failure: StorageError | None = None
        self.receipt: tuple[int, int] | None = None  # the first id claimed, and its xmin

    async def _await(self, answer: Awaitable[_Answer]) -> _Answer:
        try:
            return await self._link.answer(self._connection, answer)
        except StorageError as error:
            self.failure = error
            raise

    async def run(self, sql: str, *parameters: object) -> str:
        return await self._await(self._connection.execute(sql, *storable(parameters)))

    async def rows(self, sql: str, *parameters: object) -> list[Any]:
        return await self._await(self._connection.fetch(sql, *storable(parameters)))

    async def row(self, sql: str, *parameters: object) -> Any:
        rows = await self.rows(sql, *parameters)
        return rows[0] if rows else None

    async def write(self, scope: Scope, sql: str, *parameters: object) -> None:
        require_scope(scope, self._scopes)
        await self.run(sql, *parameters)

    async def write_each(self, scope: Scope, sql: str, rows: Sequence[Sequence[object]]) -> None:
        require_scope(scope, self._scopes)
        if rows:
            await self._await(self._connection.executemany(sql, list(map(storable, rows))))

    async def write_one(self, scope: Scope, sql: str, *parameters: object) -> None:
        require_scope(scope, self._scopes)
        if (await self.run(sql, *parameters)).endswith(" 0"):
            self.failure = StorageError(Fault.CONFLICT, "a row changed under us")
            raise self.failure

    async def claim(self, interaction_id: int) -> None:
        if not (row := await self.row(_CLAIM, interaction_id)):
            raise AlreadyHandled
        self.receipt = self.receipt or (interaction_id, row[0])
        if interaction_id > self.pruned_at + ID_SECOND:
            self.pruned_at = interaction_id
            await self.run(_PRUNE, interaction_id - IDS_KEPT_FOR)

    async def announce(self, scope: Scope) -> None:
        await self.write(scope, "SELECT pg_notify($1, $2)", NEWS, f"{scope.kind}:{scope.id}")


class _Glance(ReadOnly):
    def __init__(self, link: Link) -> None:
        self._link, self._pool = link, Pool(link, _GLANCES)

    async def rows(self, sql: str, *parameters: object) -> list[Any]:
        connection, is_clean = await self._pool.borrow(), False
        try:
            rows = await self._link.answer(connection, connection.fetch(sql, *storable(parameters)))
            is_clean = True
        finally:
            self._pool.give_back(connection, is_clean=is_clean)
        return rows


class _InDoubt(Exception):
    """A commit was sent, and no answer came."""


class PostgresDatabase:
    """Each scope is an advisory lock, held until its transaction ends."""

    def __init__(self, link: Link) -> None:
        self._link = link
        self._pool = Pool(link, _TRANSACTIONS)
        self._glance = _Glance(link)
        self._queues: WeakValueDictionary[Scope, asyncio.Lock] = WeakValueDictionary()
        self._pruned_at = 0
        self.peers = ServerPeers(link, self._glance)

    @classmethod
    async def open(cls, server: Server) -> Self:
        async with connected(server) as connection:
            if tight := await weigh_its_room(connection, server):
                _log.warning(tight)
            await require_the_right_to_play(connection)
            await connection.execute("BEGIN")
            await migrate(connection)
            await connection.execute("COMMIT")
        if note := dialling(server.url).note:
            _log.info(note)
        database = cls(Link(server))
        try:
            await database.peers.start()
        except BaseException:
            await database.aclose()
            raise
        return database

    async def aclose(self) -> None:
        await self.peers.aclose()
        self._link.cut("it has been closed")

    def glance(self, at: Scope | None = None) -> Statements:
        """Keeps no answer, since another process may have just changed it."""
        return self._glance

    async def scrub(self) -> None:
        """Does nothing: the server reuses the space of deleted rows in its own time."""

    def read(self) -> AbstractAsyncContextManager[Transaction]:
        return self._transaction("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY", ())

    @asynccontextmanager
    async def write(self, *scopes: Scope) -> AsyncIterator[Transaction]:
        async with AsyncExitStack() as stack:
            # One busy table queues here, and does not take every connection to queue there.
            for scope in sorted(set(scopes)):
                await stack.enter_async_context(self._queues.setdefault(scope, asyncio.Lock()))
            try:
                async with self._transaction(begin_holding(scopes), scopes) as transaction:
                    yield transaction
            except _InDoubt:
                pass
            else:
                self._pruned_at = max(self._pruned_at, transaction.pruned_at)
                return
        assert transaction.receipt
        await self._settle(scopes, *transaction.receipt)

    @asynccontextmanager
    async def _transaction(
        self, begin: str, scopes: Collection[Scope]
    ) -> AsyncIterator[_Transaction]:
        connection, is_clean = await self._pool.borrow(), False
        transaction = _Transaction(self._link, connection, scopes, self._pruned_at)
        try:
            try:
                await transaction.run(begin)
                yield transaction
                if transaction.failure:  # it was caught, and COMMIT would roll back in silence
                    raise transaction.failure
            except Exception:
                with suppress(StorageError):
                    await transaction.run("ROLLBACK")
                    is_clean = True
                raise
            was_sent = not connection.is_closed()
            try:
                await transaction.run("COMMIT")
            except StorageError as error:
                # A write with no claim can safely be made twice, so it need not be settled.
                if error.fault is Fault.DOWN and was_sent and transaction.receipt:
                    raise _InDoubt from error
                raise
            is_clean = True
        finally:
            self._pool.give_back(connection, is_clean=is_clean)

    async def _settle(self, scopes: Collection[Scope], interaction_id: int, writer: int) -> None:
        """Returns if the commit went through. Having its scopes again proves that it has ended."""
        give_up_at = time.monotonic() + _SETTLE_SECONDS
        while True:
            try:
                async with self._transaction(begin_holding(scopes), ()) as transaction:
                    sql = "SELECT xmin FROM handled WHERE interaction_id = $1"
                    row = await transaction.row(sql, interaction_id)
                break
            except StorageError as error:
                if time.monotonic() > give_up_at:
                    raise StorageError(Fault.UNSURE, f"a commit got no answer: {error}") from error
                await asyncio.sleep(_RETRY_SECONDS)
        if row is None:
            raise StorageError(Fault.DOWN, "the connection broke before the commit")
        if row[0] != writer:
            raise AlreadyHandled
