"""Questions for `host.js`. It is started on first use, and stopped when it has been idle."""

import asyncio
import json
import logging
import os
import shutil
import time
from pathlib import Path
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from cachetools import TTLCache

from bot.bcdice.package import package_in
from bot.bcdice.systems import BUILT_IN, Directory, System
from bot.workshop.child import Child, ChildDied
from rules.dice import DiceSource
from rules.errors import Refusal
from rules.open_ended.sword_world import Rating

WALK_SECONDS = 6
WALK_PRECISION = 1e-6
# Refusals that our own dice do not share.
PAST_ITS_LIMITS = ("bcdice-too-many", "bcdice-cut-short", "dice-bad-sides")

_REPEATS_SECONDS = 1.5
_OUTCOMES_KEPT = 12_000
_WALK_KEPT_SECONDS = 3600  # one that a busy machine cut short is then tried again
_IDLE_SECONDS = 600
_BACKSTOP_SECONDS = 10  # host.js stops a runaway itself; this is for a process that hangs
_NODE_OPTIONS = ("--max-old-space-size=48", "--max-semi-space-size=2")
_BUILT_IN = Directory(BUILT_IN)

_log = logging.getLogger(__name__)


class Result(NamedTuple):
    text: str
    secret: bool
    flags: list[str]  # of success, failure, critical and fumble
    steps: list[str]
    outcome: str  # the step that says how it came out, which is usually the last
    is_worded: bool  # the flags were read from its words, since the system set none
    has_dice: bool


class Outcome(NamedTuple):
    text: str  # a result's outcome
    flags: list[str]
    chance: float


class Walk(NamedTuple):
    outcomes: list[Outcome]
    unexplored: float
    by_cases: bool  # and not sequence by sequence


class BCDice:
    def __init__(self, data: Path) -> None:
        self._package = package_in(data.absolute())
        self._child: Child | None = None
        self._systems = _BUILT_IN
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._rolling, self._walking = asyncio.Lock(), asyncio.Lock()
        self._walks: TTLCache[tuple[str, str], Walk] = TTLCache(
            _OUTCOMES_KEPT, _WALK_KEPT_SECONDS, getsizeof=lambda walk: 5 + len(walk.outcomes)
        )

    @property
    def is_installed(self) -> bool:
        """Looks afresh until it is, so that installing needs no restart."""
        if self._child is None and self._package.is_dir() and (node := shutil.which("node")):
            self._systems = Directory.of_package(self._package)
            script = Path(__file__).with_name("host.js")
            # Not the whole environment, which holds the token.
            environment = {n: v for n, v in os.environ.items() if n in ("PATH", "SYSTEMROOT")}
            command = [node, *_NODE_OPTIONS, str(script), str(self._package)]
            self._child = Child(command, environment, _IDLE_SECONDS)
        return self._child is not None

    @property
    def systems(self) -> Directory:
        return self._systems if self.is_installed else _BUILT_IN

    async def roll(
        self, user_id: int, system: System, commands: list[str], times: int, dice: DiceSource
    ) -> tuple[int, list[Result]]:
        """Rolls the first of the commands that the system reads whole, and says which it was."""
        chosen, spent = 0, 0.0
        results: list[Result] = []
        async with self._turns.setdefault(user_id, asyncio.Lock()):  # one place in the queue
            for _ in range(times):
                if spent > _REPEATS_SECONDS:
                    raise Refusal("bcdice-runaway")
                async with self._rolling:  # one at a time, so that a crash has one suspect
                    started = time.monotonic()
                    answer = await self._roll_once(system, commands, dice)
                if not answer:
                    break
                if results:  # the first may have had to load the system
                    spent += time.monotonic() - started
                chosen = answer["chosen"]
                results.append(Result(**answer["result"]))
        return chosen, results

    async def _roll_once(self, system: System, commands: list[str], dice: DiceSource) -> Any:
        with dice.lent() as loan:
            asked = {"commands": commands, "fixed": loan.fixed, "seed": loan.seed.hex()}
            answer = await self._ask("roll", system, **asked)
            loan.used = answer["used"] if answer else 0
        return answer

    def walked(self, system: System, command: str) -> Walk | None:
        return self._walks.get((system.id, command.upper()))

    async def walk(self, system: System, command: str, *, by_cases: bool | None = None) -> Walk:
        """By default, it goes by cases only where the sequences are too many."""
        limits = {"seconds": WALK_SECONDS, "precision": WALK_PRECISION}
        async with self._walking:
            answer = await self._ask("walk", system, command=command, by_cases=by_cases, **limits)
        outcomes = [Outcome(**each) for each in answer.pop("results")]
        walk = self._walks[system.id, command.upper()] = Walk(outcomes, **answer)
        return walk

    async def rating(self, system: System, command: str) -> Rating | None:
        answer = await self._ask("rating", system, command=command)
        return Rating.model_validate(answer) if answer else None

    async def is_own(self, system: System, command: str) -> bool:
        """Says whether the system has its own way to total the command."""
        return bool(await self._ask("is_own", system, command=command))

    async def usual_sides(self, system: System) -> int:
        """Returns the sides of the dice in `2D`."""
        return int(await self._ask("sides", system))

    async def help(self, system: System) -> str:
        return str(await self._ask("help", system))

    async def _ask(self, job: str, system: System, **question: Any) -> Any:
        if not self.is_installed:
            raise Refusal("bcdice-missing")
        assert self._child
        body = json.dumps({"job": job, "system": system.id, **question}).encode()
        seconds = _BACKSTOP_SECONDS + 10 * question.get("seconds", 0)
        try:
            reply = json.loads(await self._child.ask(body, seconds))
        except (ChildDied, OSError):
            _log.warning("Node.js stopped while running BCDice's %s", system.id)
            raise Refusal("bcdice-failed") from None
        if reply.get("full"):
            self._child.retire()
        if "error" in reply:
            _log.warning("BCDice's %s failed: %s", system.id, reply["error"][:200])
        if "refused" in reply:
            raise Refusal(reply["refused"], **reply["values"])
        return reply["answer"]

    async def aclose(self) -> None:
        if self._child:
            await self._child.aclose()
