"""Heavy work has a bounded queue and a share per player, and charts give way to answers."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.charts import Bars
from bot.workshop import Workshop
from rules.errors import Refusal

CHART = Bars("title", "x", [1, 2], [0.5, 0.5])


async def test_under_pressure():
    workshop, gate = Workshop(lambda: ThreadPoolExecutor(1)), threading.Event()

    async def queue(*players):
        jobs = [asyncio.create_task(workshop.run(player, gate.wait, 30)) for player in players]
        await asyncio.sleep(0)
        return jobs

    jobs = await queue(1, 1)
    with pytest.raises(Refusal, match="busy-with-yours"):
        await workshop.run(1, int)
    jobs += await queue(*range(2, 10))
    assert await workshop.draw(99, CHART) is None
    jobs += await queue(*range(10, 32))
    with pytest.raises(Refusal, match="'busy'"):
        await workshop.run(99, int)
    gate.set()
    assert await asyncio.gather(*jobs) == [True] * 32
    assert (await workshop.draw(1, CHART)).startswith(b"\x89PNG")
    workshop.close()


async def test_a_dropped_chart_leaves_the_answer(game):
    async def dropped(user_id, chart):
        return None

    game.bot.workshop.draw = dropped
    answer = await game.ok("/40k odds", "fill")
    assert "20.74" in answer.text and not answer.files
