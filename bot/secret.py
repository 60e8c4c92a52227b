"""Rolls that only their roller sees, until the roller reveals them."""

import json
from dataclasses import replace

from bot.replies import Button, Reply, address
from bot.request import Request


async def keep_secret(request: Request, reply: Reply) -> Reply:
    t = request.words
    key = await request.remember(json.dumps([reply.headline, *reply.lines], ensure_ascii=False))
    buttons = [[Button(t("button-reveal"), address("reveal", t, key))]] if key else []
    return replace(reply, private=True, buttons=[*buttons, *reply.buttons])


async def reveal(request: Request, key: str) -> Reply:
    headline, *lines = json.loads(await request.recall(key, owner_only=True))
    return Reply(headline, lines, footer=request.message_words("revealed", name=request.name))
