"""Heavy work has a bounded queue, a share per player and a time limit, and charts give way."""

import ast
import asyncio
import importlib
import io
import os
import re
import time
from contextlib import aclosing

import psutil
import pytest
from PIL import Image, ImageColor

from bot.play.main import ThreadWorker
from bot.presentation.charts import COLOURS, Bars
from bot.presentation.charts.rendering import render
from bot.presentation.charts.ticks import x_ticks
from bot.workshop import queue
from bot.workshop.queue import ProcessWorker, Workshop
from rules.errors import Refusal
from rules.notation.parser import parse
from tests.support import ROOT

CHART = Bars("title", "x", [1, 2], [0.5, 0.5])


@pytest.fixture
async def workshop():
    async with aclosing(Workshop(ProcessWorker())) as opened:
        yield opened


def modules_of_jobs():
    for path in (ROOT / "bot").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and ast.unparse(node.func) == "request.compute":
                caller = ".".join(path.relative_to(ROOT).with_suffix("").parts)
                names = vars(importlib.import_module(caller))
                yield eval(ast.unparse(node.args[0]), names).__module__


async def test_no_job_brings_discord_into_the_worker(workshop):
    """It would take 20 MB."""
    modules = set(modules_of_jobs())
    assert "rules.warhammer.odds.chances" in modules
    await workshop.run(1, exec, f"import {', '.join(modules)}", {})
    assert not await workshop.run(1, eval, "'discord' in __import__('sys').modules", {})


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
    assert (await workshop.run(3, parse, "2d6")).text == "2d6"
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


@pytest.mark.parametrize(
    ("low", "high", "labels"),
    [(0.3, 5.7, "1 2 3 4 5"), (-4.8, 37, "0 5 10 15 20 25 30 35"), (6.5, 7.5, "7"),
     (2e9, 7e9, "2e+09 4e+09 6e+09")],
)  # fmt: skip
def test_ticks_are_round_whole_numbers(low, high, labels):
    assert " ".join(x_ticks(low, high).values()) == labels


def test_bars_are_as_tall_as_their_chances():
    image = Image.open(io.BytesIO(render(Bars("$1 合計", "x", [1, 2], [0.25, 0.5])))).convert("RGB")
    blue = ImageColor.getrgb(COLOURS[0])
    short, tall = (sum(image.getpixel((x, y)) == blue for y in range(504)) for x in (250, 600))
    assert short > 100 and abs(tall - 2 * short) <= 2
