"""Heavy work has a bounded queue, a share per player and a time limit, and charts give way."""

import asyncio
import os
import re
import time
from contextlib import aclosing

import psutil
import pytest

from bot.play.main import ThreadWorker
from bot.presentation.charts import Bars
from bot.workshop import queue
from bot.workshop.queue import ProcessWorker, Workshop
from rules.errors import Refusal
from rules.notation.parser import parse

CHART = Bars("title", "x", [1, 2], [0.5, 0.5])


@pytest.fixture
async def workshop():
    async with aclosing(Workshop(ProcessWorker())) as opened:
        yield opened


async def test_under_pressure():
    gate = asyncio.Event()

    class Gated(ThreadWorker):
        async def run(self, *job):
            await gate.wait()
            return await super().run(*job)

    async def enqueue(*players):
        jobs = [asyncio.create_task(workshop.run(player, int, "7")) for player in players]
        await asyncio.sleep(0)
        return jobs

    workshop = Workshop(Gated())
    jobs = await enqueue(1, 1)
    with pytest.raises(Refusal, match="busy-with-yours"):
        await workshop.run(1, int)
    jobs += await enqueue(*range(2, 10))
    assert await workshop.draw(99, CHART) is None
    jobs += await enqueue(*range(10, 32))
    with pytest.raises(Refusal, match="'busy'"):
        await workshop.run(99, int)
    gate.set()
    assert await asyncio.gather(*jobs) == [7] * 32
    assert (await workshop.draw(1, CHART)).startswith(b"\x89PNG")


async def test_a_light_job_does_not_wait_for_other_players_heavy_ones(workshop):
    endless = "while True: pass"
    heavy = [asyncio.create_task(workshop.run(player, exec, endless)) for player in (1, 1, 2, 2)]
    await asyncio.sleep(0)
    assert (await workshop.run(3, parse, "2d6 x")).text == "2d6"
    assert not any(job.done() for job in heavy)
    for job in heavy:
        job.cancel()


async def test_a_job_past_its_time_is_stopped_and_its_neighbour_is_not_lost(workshop, monkeypatch):
    worker = psutil.Process(await workshop.run(1, os.getpid))
    neighbour = asyncio.create_task(workshop.run(2, time.sleep, 1))
    await asyncio.sleep(0)
    with monkeypatch.context() as patch, pytest.raises(Refusal, match="took-too-long"):
        patch.setattr(queue, "_JOB_SECONDS", 0.2)
        await workshop.run(1, re.match, "(a+)+b", "a" * 99)  # holds the interpreter for ever
    assert await neighbour is None and not worker.is_running()


async def test_a_refusal_comes_back_from_the_worker(workshop):
    with pytest.raises(Refusal, match="dice-unexpected"):
        await workshop.run(1, parse, "banana")


async def test_a_dropped_chart_leaves_the_answer(game):
    async def dropped(user_id, chart):
        return None

    game.bot.services.workshop.draw = dropped
    answer = await game.ok("/40k odds", "fill")
    assert "20.74" in answer.text and not answer.files
