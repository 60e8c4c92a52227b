import asyncio
import logging
import os
from contextlib import aclosing

import pytest
from hypothesis import HealthCheck, settings

from bot.datasheets.cache import load
from storage.engines import open_database
from tests.bot.player import playing
from tests.postgres import running_cluster

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--whole", action="store_true", help="crawl every name and datasheet")
    parser.addoption("--rig", action="store_true", help="also start, fault and kill the real bot")
    parser.addoption("--postgres", action="store_true", help="start a server, and play on that")


def pytest_collection_modifyitems(config, items):
    for item in items:
        if item.path.parent.name in ("rig", "crawler") or item.path.name == "test_cli.py":
            item.add_marker(pytest.mark.slow)
        if item.path.parent.name == "rig" and not any(map(config.getoption, ("rig", "postgres"))):
            item.add_marker(pytest.mark.skip(reason="needs --rig"))
    # With a server, only what touches a database is run again.
    if config.getoption("postgres"):
        stateful = {"location", "cluster"}
        items[:] = [item for item in items if stateful & set(item.fixturenames)]


@pytest.fixture(scope="session")
def cluster(request):
    if not request.config.getoption("postgres"):
        pytest.skip("needs --postgres")
    with running_cluster() as running:
        yield running


@pytest.fixture
async def server(cluster):
    """The location of an empty PostgreSQL database."""
    return await cluster.empty_database("test")


@pytest.fixture
def location(request, tmp_path):
    """Of an empty database, on the engine under test."""
    if request.config.getoption("postgres") and not request.node.get_closest_marker("sqlite"):
        return request.getfixturevalue("server")
    return tmp_path / "test.db"


@pytest.fixture(scope="session")
def datasheets_folder(tmp_path_factory):
    return tmp_path_factory.mktemp("datasheets")


@pytest.fixture(scope="session")
def catalogue(datasheets_folder):
    return load(datasheets_folder)


@pytest.fixture(autouse=True)
def extracted_once(monkeypatch, datasheets_folder):
    monkeypatch.setattr("bot.datasheets.cache.load", lambda _: load(datasheets_folder))


@pytest.fixture(autouse=True)
def own_environment(monkeypatch, tmp_path):
    """A developer's token and settings must never reach a test."""
    for name in list(os.environ):
        if name.startswith("ZOROME_") or name == "DISCORD_TOKEN":
            monkeypatch.delenv(name)
    monkeypatch.setenv("ZOROME_SCRYFALL_URL", "off")
    monkeypatch.setenv("ZOROME_DATA", str(tmp_path / "data"))


@pytest.fixture(autouse=True)
def no_logged_errors(request, caplog):
    """The bot logs what it cannot handle, so a logged error is a failed test."""
    yield
    if not request.node.get_closest_marker("logs_errors"):
        errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
        assert not errors, [logging.Formatter().format(record) for record in errors]


@pytest.fixture
async def database(location):
    async with aclosing(await open_database(location)) as opened:
        yield opened


@pytest.fixture
async def open_game(location):
    """Opens games in a task of their own: simcord must be entered and left in one context."""
    done, hosts = asyncio.Event(), []

    async def host(ready, options):
        async with playing(location, **options) as game:
            ready.set_result(game)
            await done.wait()

    async def start(**options):
        ready = asyncio.get_running_loop().create_future()
        hosts.append(asyncio.create_task(host(ready, options)))
        await asyncio.wait([ready, hosts[-1]], return_when=asyncio.FIRST_COMPLETED)
        return ready.result() if ready.done() else hosts[-1].result()

    yield start
    done.set()
    await asyncio.gather(*hosts)


@pytest.fixture
async def game(open_game):
    return await open_game()
