"""Taking this process's shards, and logging them in, without getting in another's way."""

import asyncio
import logging

from storage.database import Peers, Shards
from storage.errors import StorageError

_ALL = Shards(0, 0, 1)  # however many Discord advises, which leaves room for no other process
_POLL_SECONDS = 0.25
_LOGIN_SECONDS = 5.25  # Discord's five, with room for jitter on the way

_log = logging.getLogger(__name__)


async def take_over(peers: Peers, shards: Shards | None) -> None:
    """Stands by until they are free."""
    reason = None
    while obstacle := await peers.hold(shards or _ALL):
        if obstacle != reason:
            _log.warning("Standing by for shards %s: %s", shards or "(all)", obstacle)
        reason = obstacle
        await asyncio.sleep(_POLL_SECONDS)
    if reason:
        _log.info("Taking over")


async def wait_to_log_in(peers: Peers, shard_id: int, max_concurrency: int) -> None:
    """Waits for its turn, which shards with the same remainder share."""
    limit = f"login {shard_id % max_concurrency}"
    try:
        while wait := await peers.turn(limit, _LOGIN_SECONDS):  # noqa: ASYNC110
            await asyncio.sleep(wait)
    except StorageError:  # plain rolls must go on, so this process keeps to the limit by itself
        await asyncio.sleep(_LOGIN_SECONDS)
