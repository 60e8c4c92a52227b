"""A bounded queue for heavy work, with a share for each player."""

import asyncio
import logging
import os
import pickle
import sys
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import aclosing, asynccontextmanager, contextmanager
from typing import Any, Protocol, TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from bot.presentation.charts import Chart
from bot.presentation.charts.rendering import render
from bot.workshop.child import START_SECONDS, Child
from bot.workshop.memory import tidied_if_long
from rules.errors import Refusal

_QUEUE_LIMIT = 32
_JOBS_PER_PLAYER = 2  # one running, and one waiting for it
_RUNNING_AT_ONCE = 3  # the largest take 50 MB each
_CHART_QUEUE_LIMIT = 6
_JOB_SECONDS = 10

_Result = TypeVar("_Result")
_Arguments = TypeVarTuple("_Arguments")

_log = logging.getLogger(__name__)


class Worker(Protocol):
    async def run(self, job: Callable[..., Any], arguments: Any, seconds: float) -> Any: ...

    async def aclose(self) -> None: ...


class ProcessWorker:
    """Runs jobs in a process. A thread would slow the rolls, and cannot be stopped."""

    def __init__(self) -> None:
        command = [sys.executable, "-P", "-m", "bot.workshop.worker"]
        self._child = Child(command, {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)})

    async def run(self, job: Callable[..., Any], arguments: Any, seconds: float) -> Any:
        # A large pickle takes a turn of the event loop to itself, each way.
        await asyncio.sleep(0)
        with tidied_if_long():
            answer = await self._child.ask(pickle.dumps((job, arguments)), seconds)
        result, error = pickle.loads(answer)
        await asyncio.sleep(0)
        if error:
            raise error
        return result

    async def aclose(self) -> None:
        await self._child.aclose()


def run_once(job: Callable[[*_Arguments], _Result], *arguments: *_Arguments) -> _Result:
    """Runs a job in a worker of its own, before the bot's event loop has started."""

    async def run() -> Any:
        async with aclosing(ProcessWorker()) as worker:
            return await worker.run(job, arguments, START_SECONDS)

    result: _Result = asyncio.run(run())
    return result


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
    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._benches = asyncio.Semaphore(_RUNNING_AT_ONCE)
        self._easel = asyncio.Lock()
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._jobs: Counter[int] = Counter()
        self._charts: Counter[int] = Counter()

    @property
    def depth(self) -> int:
        return self._charts.total() + self._jobs.total()

    @asynccontextmanager
    async def turn(self, user_id: int) -> AsyncIterator[None]:
        """Waits for the player's turn, since each does one long thing at a time."""
        if self._jobs[user_id] >= _JOBS_PER_PLAYER:
            raise Refusal("busy-with-yours")
        if self._jobs.total() >= _QUEUE_LIMIT:
            raise Refusal("busy")
        with _counted(self._jobs, user_id):
            async with self._turns.setdefault(user_id, asyncio.Lock()):
                yield

    async def run(
        self, user_id: int, job: Callable[[*_Arguments], _Result], *arguments: *_Arguments
    ) -> _Result:
        """Runs `job` in another process, so it must be a plain function needing no Discord."""
        async with self.turn(user_id), self._benches:
            result: _Result = await self._worker.run(job, arguments, _JOB_SECONDS)
        return result

    async def draw(self, user_id: int, chart: Chart) -> bytes | None:
        """Draws a chart, or returns None under pressure: it is dropped before the answer is."""
        if self._charts[user_id] or self.depth >= _CHART_QUEUE_LIMIT:
            return None
        with _counted(self._charts, user_id):
            async with self._easel:
                try:
                    image: bytes = await self._worker.run(render, (chart,), _JOB_SECONDS)
                except Exception:
                    _log.exception("Could not draw a chart")
                    return None
        return image

    async def aclose(self) -> None:
        await self._worker.aclose()
