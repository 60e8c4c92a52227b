"""What a button needs and its id cannot hold."""

import hashlib
import json
from typing import Any, Self

from bot.interactions.errors import Expired
from bot.interactions.request import Request
from bot.interactions.transactions import read
from bot.presentation.replies import Button, Style, address
from rules.errors import Refusal
from rules.model import Frozen
from storage.database import Scope
from storage.errors import StorageError
from storage.repositories.memos import Memo, Memos


async def remember(request: Request, body: str) -> str | None:
    """Returns a key for a button, or None if the body is too long or cannot be saved or shown."""
    try:
        await request.deadline.secure(request.private)
        async with request.services.database.write(Scope.user(request.user_id)) as transaction:
            memo = Memo(request.user_id, request.channel_id, body)
            return await Memos(transaction).keep(memo, request.others - {0, request.user_id})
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


async def memo_button(
    request: Request, label: str, route: str, *values: object, style: Style = Style.PLAIN
) -> list[list[Button]]:
    """Returns a row with a button that carries the values, or no row if they cannot be kept."""
    key = await remember(request, json.dumps(values, ensure_ascii=False))
    return [[Button(label, address(route, request.words, key), style)]] if key else []


async def memo_values(request: Request, key: str) -> Any:
    """Returns what a `memo_button` carries, to its owner only."""
    return json.loads(await recall(request, key, owner_only=True))


class Question(Frozen):
    """What a button asks. New fields go last, with defaults, since posted buttons last."""

    @classmethod
    async def recall(cls, request: Request, key: str) -> Self:
        """Returns it to its owner only. A `memo_button` carries the fields as a list."""
        fields = await memo_values(request, key)
        if isinstance(fields, list):
            fields = dict(zip(cls.model_fields, fields, strict=False))
        return cls.model_validate(fields)


async def question_button(
    request: Request, label: str, route: str, question: Question, style: Style = Style.PLAIN
) -> list[list[Button]]:
    """Returns a row with a button that asks the question, or no row if it cannot be kept."""
    key = await remember(request, question.model_dump_json())
    return [[Button(label, address(route, request.words, key), style)]] if key else []


def revision_of(thing: Frozen | str) -> str:
    """Returns a digest that fits an address, and changes whenever the thing does."""
    text = thing if isinstance(thing, str) else thing.model_dump_json()
    return hashlib.blake2b(text.encode(), digest_size=6).hexdigest()
