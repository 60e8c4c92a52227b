"""The optional endpoint for a health check and for Prometheus."""

import errno
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest

from bot.app.client import Zorome
from bot.settings import HostError, Misconfigured

_BUCKETS = (0.025, 0.05, 0.1, 0.25, 0.5, 1, 1.5, 2, 3)  # Discord allows three seconds
_TEXT_FORMAT = {"Content-Type": "text/plain; version=0.0.4; charset=utf-8"}


class Monitor:
    """It outlives a client, since each try at logging in has a new one."""

    def __init__(self) -> None:
        self._bot: Zorome | None = None
        own = self._registry = CollectorRegistry()
        self._commands = Counter(
            "zorome_commands", "Commands, clicks and forms", ["name", "outcome"], registry=own
        )
        self._waits = Histogram(
            "zorome_acknowledge_seconds",
            "From taking an interaction to Discord accepting our first answer",
            buckets=_BUCKETS,
            registry=own,
        )
        for name, about, read in (
            ("shards", "Shards that this process runs", self._shards),
            ("shards_up", "Those that are connected", self._shards_up),
            ("standing_by", "1 while another process has the shards", self._is_standing_by),
            ("database_up", "0 while the database is out of reach", self._is_database_up),
            ("queue_depth", "Heavy jobs and charts, running or waiting", self._queue_depth),
        ):
            Gauge(f"zorome_{name}", about, registry=own).set_function(read)

    def watch(self, bot: Zorome) -> None:
        self._bot, bot.dispatcher.observer = bot, self._observe

    def _observe(self, name: str, outcome: str, seconds: float | None) -> None:
        kind = "lost" if outcome.endswith("reply-lost") else outcome.partition(":")[0]
        self._commands.labels(name, kind).inc()
        if seconds is not None:
            self._waits.observe(seconds)

    def _shards(self) -> int:
        return (self._bot and (len(self._bot.shard_ids or ()) or self._bot.shard_count)) or 0

    def _shards_up(self) -> int:
        return sum(not each.is_closed() for each in self._bot.shards.values()) if self._bot else 0

    def _is_standing_by(self) -> bool:
        return bool(self._bot and self._bot.is_standing_by)

    def _is_database_up(self) -> bool:
        return bool(self._bot and self._bot.services.database.peers.is_reachable)

    def _queue_depth(self) -> int:
        return self._bot.services.workshop.depth if self._bot else 0

    async def health(self, request: web.Request) -> web.Response:
        up, shards = self._shards_up(), self._shards()
        facts = {"standing_by": self._is_standing_by(), "database_up": self._is_database_up()}
        # A restart helps neither a standby nor a database that is down.
        status = 200 if 0 < up == shards or facts["standing_by"] else 503
        return web.json_response({"shards": shards, "shards_up": up} | facts, status=status)

    async def metrics(self, request: web.Request) -> web.Response:
        return web.Response(body=generate_latest(self._registry), headers=_TEXT_FORMAT)


@asynccontextmanager
async def monitoring(address: str) -> AsyncIterator[Monitor]:
    monitor, app, (host, _, port) = Monitor(), web.Application(), address.rpartition(":")
    app.add_routes([web.get("/health", monitor.health), web.get("/metrics", monitor.metrics)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host.strip("[]"), int(port)).start()
        except OSError as error:
            kind = HostError if error.errno == errno.EADDRINUSE else Misconfigured
            raise kind(f"Cannot listen on ZOROME_METRICS {address}: {error.strerror}.") from None
        yield monitor
    finally:
        await runner.cleanup()
