"""A target as it is typed: a number, a character's value, or arithmetic on them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from bot.common.characters.names import expanded, near_lines
from bot.common.characters.service import NOBODY, played_sheet
from bot.common.rolling import built_in
from bot.interactions.cog import Suggestion
from bot.interactions.errors import Offer
from bot.interactions.options import matching
from bot.interactions.request import Request
from bot.presentation.i18n import Words
from bot.presentation.text import one_line
from rules.assault.actions import Aim
from rules.characters import assault
from rules.characters.sheet import Sheet
from rules.dice import SystemDice
from rules.errors import Refusal
from rules.notation.line import folded
from rules.notation.rolling import roll
from rules.notation.tree import Expression

_LARGEST = 999
_CHECK = re.compile(r"^(?:AES?(?=[ \d(])|\w*<=) ?", re.I | re.A)  # as a palette writes a target
_PERCENT = re.compile(r"(?<=\d) ?%")
_SPACED_SIGN = re.compile(r" ?([-+*/×÷]) ?")
_LONG_DASH = re.compile(r"ー(?= ?\d)")
_WORD = re.compile(r"[^-+*/×÷(){}\d ][^-+*/×÷(){}]*")


class Target(NamedTuple):
    value: int
    label: str = ""
    attack: str = ""

    def aim(self, label: str = "") -> Aim:
        both = " ".join(dict.fromkeys(filter(None, [self.label, one_line(label)])))
        return Aim(target=self.value, label=one_line(both), attack=self.attack)


def as_arithmetic(typed: str) -> str:
    return _SPACED_SIGN.sub(r"\1", _LONG_DASH.sub("-", _PERCENT.sub("", folded(typed))))


def read_target(typed: str | int, sheet: Sheet, t: Words) -> Target:
    """An int comes from a client that has yet to learn that the option takes text."""
    text = as_arithmetic(str(typed))
    if re.fullmatch(r"[0-9]{1,3}", text):
        return Target(int(text))
    piece, *others = expanded(text, assault.in_both_languages(sheet), t)
    arithmetic = _CHECK.sub("", _PERCENT.sub("", piece.text))
    try:
        part, *more = built_in.read(
            f"0+{arithmetic}" if arithmetic[:1] != "-" else f"0{arithmetic}"
        ).parts
    except Refusal:
        raise _unread(text, arithmetic, sheet, t) from None
    sum_ = part.command
    if part.label.text:
        raise _unread(text, arithmetic, sheet, t)
    if others or more or not isinstance(sum_, Expression) or sum_.pools or sum_.comparison:
        raise Refusal("ae-bad-target", text=text)
    value = roll(sum_, SystemDice()).total  # it has no dice
    if value > _LARGEST or (value < 0 and re.fullmatch(r"-\d+", text)) or text.startswith("+"):
        raise Refusal("ae-bad-target", text=text)
    names = [name for name, _ in piece.substituted]
    attack = assault.attack_for(sheet, names[0]) if names else ""
    return Target(max(value, 0), text if names else "", attack)


def _unread(text: str, arithmetic: str, sheet: Sheet, t: Words) -> Exception:
    word = _WORD.search(arithmetic)
    if not word or word[0] not in text or re.search(r"\d ?$", arithmetic[: word.start()]):
        return Refusal("ae-bad-target", text=text)
    if sheet is NOBODY:
        return Refusal("ae-name-needs-character", name=word[0])
    refusal = Refusal("ae-no-such-value", character=sheet.character.name, name=word[0])
    return Offer(refusal, lines=near_lines(word[0], sheet, t))


def has_names(text: str) -> bool:
    return bool(_WORD.search(_PERCENT.sub("", folded(text))))


def try_target(text: str, sheet: Sheet, t: Words) -> Target | None:
    with suppress(Refusal, Offer):
        return read_target(text, sheet, t)
    return None


async def suggest_targets(request: Request, typed: str) -> Iterable[Suggestion]:
    """What has been typed, with its value; then the names that its last term could become."""
    sheet, t = await played_sheet(request), request.words
    start, last = re.split(r"(?=[^-+*/＋－]*$)", typed, maxsplit=1)
    entries = assault.in_both_languages(sheet).matching(last, rolls_only=False)
    own = [each.name for each in (*([] if last else assault.skills(sheet)), *islice(entries, 50))]
    usual = assault.skill_names(japanese=t.japanese) if not assault.skills(sheet) else []
    found: list[Suggestion] = []
    for text in dict.fromkeys([typed, *(start + name for name in own)]):
        if text and (target := try_target(text, sheet, t)):
            found.append((text if text.isdecimal() else f"{text} = {target.value}", text))
    return found + [start + name for name in matching(usual, last) if name not in own]
