"""Reads a long Assault Engine history, for /ae log and /mydata."""

from collections.abc import AsyncIterator

from bot.request import Request
from storage.assault import Logged

_READ_AT_ONCE = 500  # between reads, other tables get their turn on the database


async def read_history(
    request: Request, session_id: int, first: int, last: int
) -> AsyncIterator[Logged]:
    for start in range(first, last + 1, _READ_AT_ONCE):
        async with request.read() as transaction:
            end = min(start + _READ_AT_ONCE - 1, last)
            history = await transaction.assault.history(session_id, start, end)
        for logged in history:
            yield logged
