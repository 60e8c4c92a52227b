"""Rolls that only their roller sees, until the roller reveals them."""

import json
from dataclasses import replace

from bot.interactions.request import Request
from bot.presentation.i18n import Words
from bot.presentation.replies import Button, Reply, address
from bot.table.memos import recall, remember
from storage.repositories.memos import MAX_MEMO_BYTES


def _dump(lines: list[str]) -> str:
    return json.dumps(lines, ensure_ascii=False)


def _within_limit(reply: Reply, t: Words) -> str:
    """The totals come first in a reply, so it is the dice that are left out."""
    notice = t("reveal-shortened")
    kept: list[str] = []
    room = MAX_MEMO_BYTES - len(_dump([notice]).encode())
    for line in (reply.headline, *reply.lines):
        if (room := room - len(_dump([line]).encode())) < 0:
            return _dump([*kept, notice])
        kept.append(line)
    return _dump(kept)


async def keep_secret(request: Request, reply: Reply) -> Reply:
    t = request.words
    key = await remember(request, _within_limit(reply, t))
    buttons = [[Button(t("button-reveal"), address("reveal", t, key))]] if key else []
    return replace(reply, private=True, buttons=[*buttons, *reply.buttons])


async def reveal(request: Request, key: str) -> Reply:
    headline, *lines = json.loads(await recall(request, key, owner_only=True))
    return Reply(headline, lines, footer=request.message_words("revealed", name=request.name))
