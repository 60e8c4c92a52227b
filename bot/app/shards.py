"""Taking this process's shards, and logging them in, without getting in another's way."""

import asyncio
import logging
import math
from typing import TYPE_CHECKING

from discord.http import HTTPClient

from storage.database import Peers, Shards
from storage.errors import StorageError

if TYPE_CHECKING:
    from discord.types.gateway import SessionStartLimit

FEW_LOGINS, LOGINS_IN_RESERVE = 500, 20  # of the 1,000 that a day allows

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


def hours(limit: "SessionStartLimit") -> int:
    """Returns how long it is until the day's logins come back."""
    return math.ceil(limit["reset_after"] / 3_600_000)


async def wait_to_log_in(http: HTTPClient, peers: Peers, shard_id: int) -> None:
    """Waits for a login to spare, and its turn, which shards with the same remainder share."""
    *_, logins = await http.get_bot_gateway()
    if logins["remaining"] <= LOGINS_IN_RESERVE:
        text = "Only %d logins are left today, and Discord resets the token at 0. Waiting %d h"
        _log.error(text, logins["remaining"], hours(logins))
        await asyncio.sleep(logins["reset_after"] / 1000)
    elif logins["remaining"] < FEW_LOGINS:
        _log.warning(
            "Only %d logins are left today. Is the bot being restarted?", logins["remaining"]
        )
    limit = f"login {shard_id % logins['max_concurrency']}"
    try:
        while wait := await peers.turn(limit, _LOGIN_SECONDS):  # noqa: ASYNC110
            await asyncio.sleep(wait)
    except StorageError:  # plain rolls must go on, so this process keeps to the limit by itself
        await asyncio.sleep(_LOGIN_SECONDS)
