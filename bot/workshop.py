"""Heavy work, off the event loop: one worker, a bounded queue, and a share for each player."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import contextmanager
from typing import TypeVar, TypeVarTuple

from bot.charts import Chart, render
from bot.memory import return_large_blocks
from rules.errors import Refusal

_QUEUE_LIMIT = 32
_JOBS_PER_PLAYER = 2
_CHART_QUEUE_LIMIT = 6
_DEADLINE_SECONDS = 60  # a backstop, with room for a slow machine's first chart

_Result = TypeVar("_Result")
_Arguments = TypeVarTuple("_Arguments")

_log = logging.getLogger(__name__)


def worker_process() -> Executor:
    """A process, since a thread would hold the interpreter lock against every roll."""
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), initializer=_start_worker)


def _start_worker() -> None:
    # Ctrl-C and systemd signal the whole group, and the bot still needs us while it drains.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    return_large_blocks()
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


@contextmanager
def _counted(waiting: Counter[int], user_id: int) -> Iterator[None]:
    waiting[user_id] += 1
    try:
        yield
    finally:
        waiting[user_id] -= 1
        if not waiting[user_id]:
            del waiting[user_id]


class Workshop:
    def __init__(self, make_executor: Callable[[], Executor] = worker_process) -> None:
        self._make_executor = make_executor
        self._executor: Executor | None = None
        self._worker = asyncio.Lock()
        self._easel = asyncio.Lock()  # only one chart at a time stands in the answers' queue
        self._jobs: Counter[int] = Counter()
        self._charts: Counter[int] = Counter()

    async def run(
        self, user_id: int, job: Callable[[*_Arguments], _Result], *arguments: *_Arguments
    ) -> _Result:
        """`job` is sent to another process, so it must be a plain function from `rules`."""
        if self._jobs[user_id] >= _JOBS_PER_PLAYER:
            raise Refusal("busy-with-yours")
        if self._jobs.total() >= _QUEUE_LIMIT:
            raise Refusal("busy")
        with _counted(self._jobs, user_id):
            return await self._submit(job, *arguments)

    async def draw(self, user_id: int, chart: Chart) -> bytes | None:
        """None under pressure: the chart is dropped before the answer is."""
        waiting = self._charts.total() + self._jobs.total()
        if self._charts[user_id] or waiting >= _CHART_QUEUE_LIMIT:
            return None
        with _counted(self._charts, user_id):
            async with self._easel:
                try:
                    return await self._submit(render, chart)
                except Exception:
                    _log.exception("Could not draw a chart")
                    return None

    async def _submit(
        self, job: Callable[[*_Arguments], _Result], *arguments: *_Arguments
    ) -> _Result:
        async with self._worker:
            try:
                return await self._execute(job, *arguments)
            except BrokenExecutor:
                _log.warning("The worker process died; starting another")
                self.close()
                return await self._execute(job, *arguments)

    async def _execute(
        self, job: Callable[[*_Arguments], _Result], *arguments: *_Arguments
    ) -> _Result:
        self._executor = self._executor or self._make_executor()
        try:
            async with asyncio.timeout(_DEADLINE_SECONDS):
                return await asyncio.wrap_future(self._executor.submit(job, *arguments))
        except TimeoutError:
            _log.warning("Gave up on %s", job.__name__)
            self.close()
            raise Refusal("took-too-long") from None

    def close(self) -> None:
        if isinstance(self._executor, ProcessPoolExecutor):
            for worker in multiprocessing.active_children():
                worker.kill()  # the exit would otherwise wait for its job
        if self._executor:
            self._executor.shutdown(wait=False, cancel_futures=True)
            self._executor = None
