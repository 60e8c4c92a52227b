"""Rolls typed as plain messages. Talk gets no answer."""

import re

from bot.common.roller import roll
from bot.common.rolling.asking import RollRequest
from bot.common.rolling.reading import channel_system
from bot.interactions.errors import Offer
from bot.interactions.request import Request
from bot.presentation.replies import Reply
from rules.errors import Refusal
from rules.notation.tree import MAX_LENGTH
from rules.text import tidy

_PREFIX = r"(?:s?(?:x|rep|repeat)\d+ |\d+#)?s?"
_ASCII_WORD = r"(?:\{[^{}]*\}|[!-~])*+"
# Nobody would say these, so even a refusal is answered.
_SURELY = re.compile(
    rf"{_PREFIX}(?:\(*\d*d\d+[-+*/<>=]\S|ccb?[-+\d()]*<=|(?:resb?|cbrb?)\(|choice\d*[\[(]"
    rf"|[-+*/<>=()\w]*\{{[^{{}}]+\}})",
    re.I | re.A,
)
# These are answered if they can be rolled. As in BCDice, the command must stand apart from talk.
_PERHAPS = re.compile(
    rf"{_PREFIX}(?:\(?[\d+*/()-]*(?:\dd|d[\d%]|\d[bur]\d|\dt[yz]\d)|c\(|\d*aes?\d){_ASCII_WORD}"
    r"(?:$|[ 【〈])|:[^-+=:]+[-+=]",
    re.I | re.A,
)
# A system's command has a number in it, or is in capitals.
_A_SYSTEMS = re.compile(
    rf"{_PREFIX}(?:(?=\S*[a-zA-Z])(?=\S*\d)[!-~]+|[A-Z]{{2,}})(?:$|[ 【〈])", re.A
)
_SAID = re.compile(r"\d+d(?:$| )", re.I)  # `3D`, as in glasses, is dice only in a game that says so


def looks_like_a_roll(line: str, *, has_system: bool) -> bool:
    return bool(
        _SURELY.match(line)
        or (_PERHAPS.match(line) and (has_system or not _SAID.match(line)))
        or (has_system and _A_SYSTEMS.match(line))
    )


async def hear(request: Request, text: str, *, is_addressed: bool) -> Reply | None:
    line = tidy(text[: MAX_LENGTH + 1])
    if not (is_addressed or looks_like_a_roll(line, has_system=bool(request.channel.system))):
        return None
    try:
        order = RollRequest(text, system=channel_system(request), is_chat=not is_addressed)
        return await roll(request, order, notice_only=True)
    except (Refusal, Offer):
        if is_addressed or _SURELY.match(line):
            raise
        return None
