import asyncio

import pytest

from tests.bot.player import playing


@pytest.fixture
async def open_game(tmp_path):
    """Opens games in a task of their own: simcord must be entered and left in one context."""
    done, hosts = asyncio.Event(), []

    async def host(ready, options):
        async with playing(tmp_path / "game.db", **options) as game:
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
