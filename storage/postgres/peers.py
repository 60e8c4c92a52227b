"""The one connection that holds a process's shards, hears the others, and notices an outage."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from storage.database import Follower, Scope, Shards, Statements
from storage.errors import Fault, StorageError
from storage.postgres.connections import PATIENCE_SECONDS, Connection, Link
from storage.postgres.errors import server_errors
from storage.postgres.locks import hold_open, take_shards

NEWS = "zorome"

_PULSE_SECONDS = 0.5
_LEASE = "15s"  # after that long with no pulse, the server frees our shards for a standby
_GRACE_SECONDS = 5  # after an outage, for those who were running to take their shards back
_OUT = "the database is down, or only just back"
_END_OUR_OTHERS = """
SELECT pg_terminate_backend(pid, 1000) FROM pg_stat_activity
WHERE application_name = $1 AND pid <> pg_backend_pid()
"""
_PAUSE = """
INSERT INTO zorome_limits AS l VALUES ($1, clock_timestamp() + make_interval(secs => $2))
ON CONFLICT (name) DO UPDATE SET free_at = greatest(l.free_at, excluded.free_at)
"""
_TAKE_TURN = f"{_PAUSE} WHERE l.free_at <= clock_timestamp() RETURNING 1"
_WAIT = "SELECT date_part('epoch', free_at - clock_timestamp()) FROM zorome_limits WHERE name = $1"

_log = logging.getLogger(__name__)


class ServerPeers:
    def __init__(self, link: Link, statements: Statements) -> None:
        self.follower: Follower | None = None
        self._displaced = asyncio.Event()
        self._link, self._sql = link, statements
        self._connection: Connection
        self._using = asyncio.Lock()
        self._shards: Shards | None = None
        self._grace_until = 0.0
        self._news: asyncio.Queue[Scope | None] = asyncio.Queue()
        self._tasks: list[asyncio.Task[None]] = []

    @property
    def is_reachable(self) -> bool:
        return self._link.outage is None

    async def start(self) -> None:
        await self._connect()
        self._tasks = [asyncio.create_task(self._watch()), asyncio.create_task(self._pass_on())]

    async def aclose(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def hold(self, shards: Shards) -> str | None:
        if self._shards == shards:
            return None
        if self._link.outage or time.monotonic() < self._grace_until:
            return _OUT
        try:
            async with self._using, self._answering():
                if obstacle := await take_shards(self._connection, shards):
                    return obstacle
                self._shards = shards
        except StorageError as error:
            self._link.cut(str(error))  # in case they were granted after all
            return _OUT
        return None

    async def wait_until_displaced(self) -> None:
        await self._displaced.wait()
        self._displaced.clear()

    async def turn(self, name: str, seconds: float) -> float:
        while not await self._sql.row(_TAKE_TURN, name, seconds):
            if (wait := float((await self._sql.row(_WAIT, name))[0])) > 0:
                return wait
        return 0

    async def pause(self, name: str, seconds: float) -> None:
        await self._sql.row(_PAUSE, name, seconds)

    @asynccontextmanager
    async def _answering(self) -> AsyncIterator[None]:
        with server_errors(self._link.server):
            async with asyncio.timeout(PATIENCE_SECONDS):
                yield

    async def _connect(self) -> None:
        connection = self._connection = await self._link.connect(idle_session_timeout=_LEASE)
        async with self._answering():
            # If only the network failed, our old connections still hold their locks.
            await connection.execute(_END_OUR_OTHERS, self._link.name)
            await connection.add_listener(NEWS, self._hear)
        async with self._answering():
            await hold_open(connection)
            if self._shards and await take_shards(connection, self._shards):
                self._shards = None
                self._displaced.set()

    def _hear(self, connection: object, pid: int, channel: str, text: object) -> None:
        kind, _, number = str(text).rpartition(":")
        self._news.put_nowait(Scope(kind, int(number)))

    async def _watch(self) -> None:
        while True:
            await asyncio.sleep(_PULSE_SECONDS)
            self._link.cut_the_silent()
            try:
                async with self._using:
                    await (self._recover() if self._link.outage else self._pulse())
            except StorageError as error:
                if self._link.outage != str(error):
                    _log.warning("The database %s is out of reach: %s", self._link.server, error)
                self._link.cut(str(error))

    async def _pulse(self) -> None:
        if self._connection.is_closed():
            raise StorageError(Fault.DOWN, "it closed the connection")
        async with self._answering():
            await self._connection.execute("SELECT")

    async def _recover(self) -> None:
        await self._connect()
        self._link.outage, self._grace_until = None, time.monotonic() + _GRACE_SECONDS
        self._news.put_nowait(None)
        _log.warning("The database %s is back", self._link.server)

    async def _pass_on(self) -> None:
        while True:
            scope = await self._news.get()
            while self.follower:
                with suppress(StorageError):
                    await self.follower(scope)
                    break
                await asyncio.sleep(_PULSE_SECONDS)
