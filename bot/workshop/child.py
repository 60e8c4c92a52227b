"""A child process that answers numbered questions, and is killed if one takes too long."""

import asyncio
import itertools
import logging
from collections.abc import Mapping, Sequence
from contextlib import suppress
from contextvars import Context

from bot.workshop.worker import FRAME
from rules.errors import Refusal

START_SECONDS = 60  # a small machine, reading from a cold disk

_log = logging.getLogger(__name__)


class ChildDied(Exception):
    pass


class _Run:
    """One life of the process. It sends frame 0 when it is ready."""

    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self.process = process
        self.alive = True
        self.ready = asyncio.get_running_loop().create_future()
        self.waiting: dict[int, asyncio.Future[bytes | None]] = {0: self.ready}
        # In a context of its own, or the local table would wait for it as part of a request.
        self.reading = Context().run(asyncio.create_task, self._read())

    async def _read(self) -> None:
        assert self.process.stdout
        try:
            with suppress(asyncio.IncompleteReadError):
                while True:
                    number, length = FRAME.unpack(await self.process.stdout.readexactly(FRAME.size))
                    body = await self.process.stdout.readexactly(length)
                    if answer := self.waiting.pop(number, None):
                        answer.set_result(body)
        finally:
            self.alive = False
            for answer in self.waiting.values():
                answer.set_result(None)
        await self.process.communicate()  # closes the pipes

    def kill(self) -> None:
        if self.alive:
            self.alive = False
            with suppress(ProcessLookupError):
                self.process.kill()


class Child:
    def __init__(
        self,
        command: Sequence[str],
        environment: Mapping[str, str],
        idle_seconds: float | None = None,
    ) -> None:
        self._idle_seconds = idle_seconds
        self._asked = 0
        self._is_retiring = False
        self._idle: asyncio.TimerHandle | None = None
        self._command, self._environment = command, environment
        self._run: _Run | None = None
        self._starting = asyncio.Lock()
        self._numbers = itertools.count(1)

    async def ask(self, question: bytes, seconds: float) -> bytes:
        """Returns the process's answer. If it dies first, a new one is asked once more."""
        self._asked += 1
        try:
            return await self._ask(question, seconds)
        except ChildDied:
            _log.warning("A child process died; starting another")
            return await self._ask(question, seconds)
        finally:
            self._asked -= 1
            if self._idle:
                self._idle.cancel()
            if self._is_retiring:
                self.retire()
            elif self._idle_seconds:
                self._idle = asyncio.get_running_loop().call_later(self._idle_seconds, self.retire)

    def retire(self) -> None:
        """Stops the process, once it has no question left to answer."""
        self._is_retiring = self._asked > 0
        if self._run and not self._asked:
            self._run.kill()

    async def _ask(self, question: bytes, seconds: float) -> bytes:
        run, number = await self._running(), next(self._numbers)
        await self._within(run, run.ready, START_SECONDS)
        if not run.alive:
            raise ChildDied
        assert run.process.stdin
        answer = run.waiting[number] = asyncio.get_running_loop().create_future()
        run.process.stdin.write(FRAME.pack(number, len(question)))
        run.process.stdin.write(question)
        return await self._within(run, answer, seconds)

    async def _within(
        self, run: _Run, answer: "asyncio.Future[bytes | None]", seconds: float
    ) -> bytes:
        if not answer.done():
            await asyncio.wait([answer], timeout=seconds)
        if not answer.done():
            _log.warning("Stopped a child process after %g s on one job", seconds)
            run.kill()
            raise Refusal("took-too-long")
        if (body := answer.result()) is None:
            raise ChildDied
        return body

    async def _running(self) -> _Run:
        async with self._starting:
            if not (self._run and self._run.alive):
                pipe = asyncio.subprocess.PIPE
                process = await asyncio.create_subprocess_exec(
                    *self._command, stdin=pipe, stdout=pipe, env=self._environment
                )
                self._run = _Run(process)
            return self._run

    async def aclose(self) -> None:
        if self._idle:
            self._idle.cancel()
        if run := self._run:
            self._run = None
            run.kill()
            await run.reading
