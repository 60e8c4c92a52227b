"""Rolls that only their roller sees, until the roller reveals them."""

import json
from dataclasses import replace

from bot.common.memos import recall, remember
from bot.interactions.request import Request
from bot.presentation.i18n import Words
from bot.presentation.replies import Button, Reply, address
from bot.presentation.text import escape
from rules.errors import Refusal
from storage.repositories.memos import MAX_MEMO_BYTES


def _dump(lines: list[str]) -> str:
    return json.dumps(lines, ensure_ascii=False)


def _within_limit(reply: Reply, t: Words) -> str:
    """Packs a reply for a memo. Its totals come first, so it is the dice that are left out."""
    notice = t("reveal-shortened")
    kept: list[str] = []
    room = MAX_MEMO_BYTES - len(_dump([notice]).encode())
    for line in (
        reply.headline,
        *reply.lines,
        *filter(None, [reply.footer and f"-# {reply.footer}"]),
    ):
        if (room := room - len(_dump([line]).encode())) < 0:
            return _dump([*kept, notice])
        kept.append(line)
    return _dump(kept)


def _reveal_button(t: Words, key: str, route: str = "reveal", *more: int) -> list[list[Button]]:
    return [[Button(t("button-reveal"), address(route, t, key, *more))]]


async def keep_secret_behind(request: Request, reply: Reply, route: str) -> Reply:
    """Hides a reply. The route that reveals it is given the memo's key and this request's id."""
    key = await remember(request, _within_limit(reply, request.words))
    buttons = _reveal_button(request.words, key, route, request.id) if key else []
    return replace(reply, private=True, buttons=buttons)


async def keep_secret(
    request: Request, reply: Reply, *, to: int = 0, notice_only: bool = False
) -> Reply:
    """Hides a reply. A public notice has a button that shows it to `to`; or in chat, its roller."""
    t = request.words
    key = await remember(request, _within_limit(reply, t))
    own = replace(
        reply, private=True, buttons=[*(_reveal_button(t, key) if key else []), *reply.buttons]
    )
    if not (to or notice_only):
        return own
    if key is None:
        raise Refusal("secret-not-kept")
    headline = t("secret-notice", name=escape(request.name))
    headline += " " + t("secret-for", user=f"<@{to}>") if to else ""
    notice = Reply(headline, buttons=[[Button(t("button-view"), address("secret", t, to, key))]])
    return notice if notice_only else replace(own, then=[notice])


async def view_secret(request: Request, to: int, key: str) -> Reply:
    is_guest = request.user_id == to
    headline, *lines = json.loads(await recall(request, key, owner_only=not is_guest))
    buttons = [] if is_guest else _reveal_button(request.words, key)
    return Reply(headline, lines, buttons=buttons, private=True)


async def reveal(request: Request, key: str) -> Reply:
    headline, *lines = json.loads(await recall(request, key, owner_only=True))
    return Reply(headline, lines, footer=request.message_words("revealed", name=request.name))
