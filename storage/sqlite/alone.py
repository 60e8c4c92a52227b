"""The peers of a process that has the file to itself."""

import asyncio
import time

from storage.database import Follower, Shards


class Alone:
    def __init__(self) -> None:
        self.follower: Follower | None = None
        self.is_reachable = True
        self._free_at: dict[str, float] = {}

    async def hold(self, shards: Shards) -> str | None:
        return None

    async def wait_until_displaced(self) -> None:
        await asyncio.Event().wait()

    async def turn(self, name: str, seconds: float) -> float:
        if (wait := self._free_at.get(name, 0) - time.monotonic()) > 0:
            return wait
        await self.pause(name, seconds)
        return 0

    async def pause(self, name: str, seconds: float) -> None:
        self._free_at[name] = time.monotonic() + seconds
