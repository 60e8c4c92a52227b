"""Rolls typed as plain messages. Talk gets no answer."""

import re

from bot.common.characters.service import NOBODY, played_sheet
from bot.common.roller import roll
from bot.common.rolling.asking import RollRequest
from bot.common.rolling.hosted import RARER_POOL
from bot.common.rolling.systems import channel_system
from bot.interactions.errors import Offer
from bot.interactions.request import Request
from bot.presentation.i18n import Words
from bot.presentation.replies import Reply
from rules.errors import Refusal
from rules.notation.boundaries import CHANGE, PREFIX, starts_notation
from rules.notation.forms.sanity import SanityCheck
from rules.notation.secrecy import hiding_words
from rules.notation.tree import MAX_LENGTH
from rules.text import name_key, tidy

# Nobody would say these, so even a refusal is answered.
_SURELY = re.compile(
    r"s?(?:\(*\d*d\d+[-+*/<>=]\S|ccb?[-+\d()]*[<≦≤]|(?:resb?|cbrb?)\(|choice\d*[\[(]"
    r"|:(?:san|hp|mp|正気度)値?[-+ー=][\d(]"
    r"|[-+*/<>=()\w]*\{[^{}]+\})",
    re.I | re.A,
)
# As in BCDice, a command must stand apart from talk.
_APART = re.compile(r"(?:\{[^{}]*\}|[!-~×÷≦≧≤≥]|[ー、](?=\d))++(?:$|[ 【〈]|ダメージ$)")
_SAID = re.compile(r"(?:cc|[cC]hoice)(?:$| )")
_ABOUT_A_CHANGE = re.compile(
    r"[!-~]+(?:[ぁ-ん]| (?:で(?:いい|すか|しょ)|だ[とっ]|なら|かな|って"
    r"|would |will |is |right$))|.*\?$"
)  # as in `:HP-3でいい?`
_ABOUT_A_CHECK = re.compile(r"[ぁ-ん]|.*[?!。]$| ?(?:で|お願|どうぞ|please)")
_NO_SIDES = re.compile(r"(?:\d+[dD]|CCB?)(?:$| )")  # `3D` is dice only in a game that says so


def is_a_roll(command: str, *, has_system: bool) -> bool:
    if change := CHANGE.match(command):
        return not _ABOUT_A_CHANGE.match(command, change.end())
    if sanity := SanityCheck.opening.match(command):
        return not _ABOUT_A_CHECK.match(command, sanity.end())
    if (
        not _APART.match(command)
        or _SAID.match(command)
        or (_NO_SIDES.match(command) and not has_system)
    ):
        return False
    return starts_notation(command, has_system=has_system) or bool(RARER_POOL.match(command))


async def hear(request: Request, text: str, *, is_addressed: bool) -> Reply | None:
    command = PREFIX.sub("", tidy(text[: MAX_LENGTH + 1]), count=1)
    is_talk = CHANGE.match(command) and not is_a_roll(command, has_system=False)
    is_sure = is_addressed or (_SURELY.match(command) and not is_talk)
    if not (is_sure or is_a_roll(command, has_system=bool(request.channel.system))):
        return None
    first, *later = text[: MAX_LENGTH + 1].splitlines()
    request.private = bool(later and hiding_words(" " + tidy(first).partition(" ")[2]))
    for line in later:  # a new line ends a roll, if it starts another
        is_next = is_a_roll(PREFIX.sub("", tidy(line), count=1), has_system=False)
        first += f"; {line}" if is_next else f" {line}"
    try:
        asked = RollRequest(first, system=channel_system(request), is_chat=not is_addressed)
        return await roll(request, asked, notice_only=True)
    except (Refusal, Offer) as error:
        if not is_sure:
            return None
        if request.guild_id is None or await played_sheet(request) is NOBODY:
            raise
        raise _without_the_sheet(error, text, request.words) from None


def _without_the_sheet(error: Refusal | Offer, typed: str, t: Words) -> Offer:
    """Leaves out whatever a refusal says of a character, since everybody will read it."""
    offer = error if isinstance(error, Offer) else Offer(error)
    texts = [value for value in offer.refusal.values.values() if isinstance(value, str)]
    if not all(name_key(text) in name_key(typed) for text in texts):
        return Offer(Refusal("dice-ask-in-private"))
    return Offer(offer.refusal, offer.buttons, [t("dice-more-in-private")] if offer.lines else [])
