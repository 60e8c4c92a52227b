"""Connections to the server, and lending them out."""

import asyncio
import io
import os
import secrets
from collections.abc import AsyncIterator, Awaitable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

import asyncpg

from storage.errors import Fault, StorageError
from storage.location import Server
from storage.postgres.errors import DRIVER_ERRORS, at_connecting, server_errors, translated
from storage.postgres.options import dialling

if TYPE_CHECKING:
    Connection: TypeAlias = asyncpg.Connection[asyncpg.Record]
else:
    Connection = asyncpg.Connection

PATIENCE_SECONDS = 3

_Answer = TypeVar("_Answer")
_SILENT_PULSES = 20
_OLDEST_VERSION = 14  # the first with idle_session_timeout
_FOR_PLAY = {
    "synchronous_commit": "on",
    "tcp_keepalives_idle": "30",  # or a firewall may forget an idle connection
    # So that a process which hangs, or whose machine has gone, does not keep a table locked.
    "idle_in_transaction_session_timeout": "10s",
}
_POOLED = (
    "it is pooled by transaction, which would lose Zorome's locks. Use its direct address, or"
    " session mode"
)

_FEWEST_CONNECTIONS, _MOST_CONNECTIONS = 3, 10
_CONNECTION_LIMIT = """
SELECT CASE WHEN rolsuper THEN total ELSE least(nullif(rolconnlimit, -1), nullif(datconnlimit, -1),
    total - current_setting('superuser_reserved_connections')::int) END
FROM pg_roles, pg_database, CAST(current_setting('max_connections') AS int) AS total
WHERE rolname = session_user AND datname = current_database()
"""

_last_answered: dict[str, str] = {}


async def _dial(server: Server, name: str) -> Connection:
    """Tries each host in turn, and first the one that last answered."""
    try:
        urls, tls, note = dialling(server.url)
    except (OSError, ValueError) as error:  # in a file that the address names
        raise at_connecting(error) from None
    for url in sorted(urls, key=lambda each: each != _last_answered.get(server.url)):
        try:
            connection = await asyncpg.connect(
                url,
                password=server.password,
                ssl=tls,
                timeout=PATIENCE_SECONDS,
                max_cached_statement_lifetime=0,  # for ever, and so with no timer for each
                server_settings={"application_name": name},  # PgBouncer refuses any other here
            )
        except (*DRIVER_ERRORS, ValueError) as error:
            if (failure := at_connecting(error)).fault is not Fault.DOWN:
                break
        else:
            _last_answered[server.url] = url
            return connection
    if note and "certificate" in str(failure):
        raise StorageError(failure.fault, f"{failure}. {note}")
    if "password" in str(failure) and not (server.password or os.environ.get("PGPASSWORD")):
        raise StorageError(failure.fault, f"{failure}. The address has none, nor is PGPASSWORD set")
    raise failure


async def connect(server: Server, name: str = "zorome", **settings: str) -> Connection:
    with server_errors(server):
        connection = await _dial(server, name)
        try:
            await _configure(connection, server, {"lock_timeout": "2s"} | settings)
        except BaseException:
            connection.terminate()
            raise
    return connection


async def _configure(connection: Connection, server: Server, settings: dict[str, str]) -> None:
    if connection.get_server_version().major < _OLDEST_VERSION:
        raise StorageError(Fault.FOREIGN, f"it needs PostgreSQL {_OLDEST_VERSION} or later", server)
    sql = "; ".join(f"SET {name} = '{value}'" for name, value in settings.items())
    await connection.execute(sql, timeout=PATIENCE_SECONDS)


@asynccontextmanager
async def _closing(connection: Connection) -> AsyncIterator[Connection]:
    try:
        yield connection
    finally:
        with suppress(*DRIVER_ERRORS):  # gracefully, so that its locks are free when we return
            await connection.close(timeout=PATIENCE_SECONDS)


async def _backend(connection: Connection) -> int:
    """Asks with no prepared statement, which a pooler would hand on to its next client."""
    answer, sql = io.BytesIO(), "SELECT pg_backend_pid()"
    await connection.copy_from_query(sql, output=answer, timeout=PATIENCE_SECONDS)
    return int(answer.getvalue())


async def _refuse_a_shared_session(server: Server) -> None:
    """A pooler in transaction mode lends one session to several clients, with its locks."""
    async with _closing(await _dial(server, "zorome")) as first:
        if (before := await _backend(first)) == first.get_server_pid():
            return  # there is no pooler
        async with _closing(await _dial(server, "zorome")) as second:
            if await _backend(second) == before or await _backend(first) != before:
                raise StorageError(Fault.UNWRITABLE, _POOLED)


@asynccontextmanager
async def connected(server: Server) -> AsyncIterator[Connection]:
    """Connects for upkeep, whose statements may be long. What is not committed is rolled back."""
    with server_errors(server):
        await _refuse_a_shared_session(server)
        async with _closing(await connect(server)) as connection:
            yield connection


async def _require_a_pool_to_start_on(server: Server) -> None:
    """A pooler keeps its size to itself, and makes whoever is past it wait."""
    async with AsyncExitStack() as stack:
        for lent in range(1, _FEWEST_CONNECTIONS):
            try:
                another = _closing(await _dial(server, "zorome"))
                await _backend(await stack.enter_async_context(another))
            except TimeoutError:
                detail = f"its pooler lends only {lent} now. Raise pool_size to {_MOST_CONNECTIONS}"
                raise StorageError(Fault.DOWN, detail) from None


async def weigh_its_room(connection: Connection, server: Server) -> str:
    """Refuses a limit on connections that no bot could start within, and notes a tight one."""
    if await _backend(connection) != connection.get_server_pid():
        await _require_a_pool_to_start_on(server)
    limit = await connection.fetchval(_CONNECTION_LIMIT)
    said = f"may have only {limit} connections here. Raise the limit to {_MOST_CONNECTIONS}"
    if limit < _FEWEST_CONNECTIONS:
        raise StorageError(Fault.UNWRITABLE, f"this user {said}")
    return f"This user {said}, or a busy bot's commands fail." if limit < _MOST_CONNECTIONS else ""


def storable(values: Sequence[Any]) -> list[Any]:
    """Replaces each NUL, which PostgreSQL's text cannot hold."""
    return [each.replace("\0", "\ufffd") if isinstance(each, str) else each for each in values]


class Link:
    """One process's connections. Once they are cut, asking for one fails at once."""

    def __init__(self, server: Server) -> None:
        self.server = server
        self.name = f"zorome {secrets.token_hex(4)}"  # by which the server can find them all
        self.outage: str | None = None
        self._open: set[Connection] = set()
        self._silences: dict[Connection, int] = {}  # in pulses, of those that owe an answer

    async def connect(self, **settings: str) -> Connection:
        connection = await connect(self.server, self.name, **_FOR_PLAY | settings)
        self._open = {each for each in self._open if not each.is_closed()} | {connection}
        return connection

    async def answer(self, connection: Connection, asked: Awaitable[_Answer]) -> _Answer:
        self._silences[connection] = 0
        try:
            return await asked
        except DRIVER_ERRORS as error:
            raise translated(error) from error
        finally:
            del self._silences[connection]

    def cut_the_silent(self) -> None:
        """Cuts overdue connections at each pulse, which costs less than timing each statement."""
        for connection, pulses in self._silences.items():
            self._silences[connection] = pulses + 1
            if pulses == _SILENT_PULSES:
                connection.terminate()

    def cut(self, reason: str) -> None:
        """Cuts every connection, so that whoever is waiting for an answer gets an error."""
        self.outage = reason
        for connection in self._open:
            connection.terminate()


class Pool:
    """Not asyncpg's, which costs a task for each loan and makes its queue wait out an outage."""

    def __init__(self, link: Link, size: int) -> None:
        self._link = link
        self._room = asyncio.Semaphore(size)
        self._idle: list[Connection] = []

    async def borrow(self) -> Connection:
        await self._room.acquire()
        try:
            while not self._link.outage:
                if not self._idle:  # asyncpg logs an error if it is cancelled while connecting
                    await asyncio.shield(self._add())
                elif not (connection := self._idle.pop()).is_closed():
                    return connection
            raise StorageError(Fault.DOWN, self._link.outage)
        except BaseException:
            self._room.release()
            raise

    async def _add(self) -> None:
        self._idle.append(await self._link.connect())

    def give_back(self, connection: Connection, *, is_clean: bool) -> None:
        """Takes it back, or closes it if it is in mid-work, which makes the server roll back."""
        if is_clean:
            self._idle.append(connection)
        else:
            connection.terminate()
        self._room.release()
