"""What a button needs and its id cannot hold."""

from bot.interactions.errors import Expired
from bot.interactions.request import Request
from bot.interactions.transactions import read
from rules.errors import Refusal
from storage.database import Scope
from storage.errors import StorageError
from storage.repositories.memos import Memo, Memos


async def remember(request: Request, body: str) -> str | None:
    """A key for a button to carry. None if it is too long, or cannot be saved or shown."""
    try:
        await request.deadline.secure(request.private)
        async with request.services.database.write(Scope.user(request.user_id)) as transaction:
            return await Memos(transaction).keep(Memo(request.user_id, request.channel_id, body))
    except (StorageError, Expired):
        return None


async def recall(request: Request, key: str, *, owner_only: bool = False) -> str:
    async with read(request) as transaction:
        memo = await Memos(transaction).find(key)
    if memo is None or memo.channel_id != request.channel_id:
        raise Refusal("button-gone")
    if owner_only and memo.owner_id != request.user_id:
        raise Refusal("button-not-yours")
    return memo.body
