"""A target as it is typed: a number, a character's value, or arithmetic on them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from bot.common.characters.service import NOBODY, played_sheet
from bot.common.rolling.phrases import say
from bot.common.rolling.reading import near_lines, suggesting_names, with_label_notes
from bot.common.scene.actors import acting
from bot.interactions.errors import Offer
from bot.interactions.options import matching
from bot.interactions.request import Request
from bot.interactions.suggestions import EQUALS, Noted, Suggestion, with_notes
from bot.presentation.i18n import Words
from bot.presentation.replies import Reply
from bot.presentation.text import one_line
from rules.assault.actions import Aim
from rules.characters import assault
from rules.characters.character import short_id
from rules.characters.sheet import Sheet
from rules.errors import Refusal
from rules.notation.clashes import odd_division
from rules.notation.foreign import Foreign
from rules.notation.form import Form, Phrase
from rules.notation.forms.sums import Sum
from rules.notation.labels import lookalike, taken_as_label
from rules.notation.line import Setting, folded
from rules.notation.rolling import value_of
from rules.notation.scanner import read_line
from rules.notation.secrecy import hiding_words

_LARGEST = 999
_ANY_CHECK = re.compile(r"^\w*<= ?", re.A)  # as a palette writes a target
_PERCENT = re.compile(r"(?<=\d) ?%")
_SPACED_SIGN = re.compile(r" ?([-+*/×÷]) ?")
_LONG_DASH = re.compile(r"ー(?= ?\d)")
_HALF = re.compile(r"(.+?)(?: half| ?の?半分)$", re.I)
_AN_ATTACK = re.compile(r"(?:(?<=^melee)|(?<=^ranged)) attack\b", re.I)
_MOST_WORDS = 12
_MORE_OF_A_NAME = re.compile(r"eva|dodge|attack|def|cap\b|回避|攻撃|防御|上限|[-+*/\d]", re.I)
_WORD = re.compile(r"[^-+*/×÷(){}\d ][^-+*/×÷(){}]*")


class Target(NamedTuple):
    value: int
    label: str = ""
    attack: str = ""
    attacker: str = ""
    names: tuple[str, ...] = ()  # of the entries that it is from
    notes: tuple[Phrase, ...] = ()

    def aim(self, label: str = "") -> Aim:
        both = " ".join(dict.fromkeys(filter(None, [self.label, one_line(label)])))
        return Aim(
            target=self.value, label=one_line(both), attack=self.attack, attacker=self.attacker
        )


def as_arithmetic(typed: str) -> str:
    return _SPACED_SIGN.sub(r"\1", _LONG_DASH.sub("-", _PERCENT.sub("", folded(typed))))


def read_target(typed: str | int, sheet: Sheet, t: Words) -> Target:
    """Works a target out. An int comes from a client that has yet to learn that it takes text."""
    text = as_arithmetic(str(typed))
    if re.fullmatch(r"[0-9]{1,3}", text):
        return Target(int(text))
    if re.search(r"^\d+(?: x?|;|(?<=[2-9]\d)x)\d", text) or odd_division(text):  # or a repeat
        raise Refusal("ae-bad-target", text=text)
    text = _HALF.sub(r"half(\1)", text)
    if assault.skills(sheet):  # the entry of that name is a bonus to damage, and never a target
        text = _AN_ATTACK.sub("", text)
    with suggesting_names(sheet, t):
        setting = Setting(assault.in_both_languages(sheet), is_amount=True)
        line = read_line(_ANY_CHECK.sub("", text), setting)
    part, *others = line.parts
    if isinstance(form := part.command, Foreign) and _ANY_CHECK.match(form.text):
        part, *_ = read_line(_ANY_CHECK.sub("", form.text), setting).parts
    if part.label or isinstance(form := part.command, Foreign):
        word = (
            form.own.values.get("text")
            if isinstance(form, Foreign) and isinstance(form.own, Refusal)
            else ""
        )
        raise _unread(text, str(word or ""), sheet, t)
    value = form.target() if isinstance(form, Form) else None
    if isinstance(form, Sum) and not (form.expression.pools or form.has_verdict()):
        value = value_of(form.expression.total, [])
    is_signed = text.startswith("+") or re.fullmatch(r"-\d+", text)
    if value is None or value > _LARGEST or is_signed or others or part.times > 1 or line.is_secret:
        raise Refusal("ae-bad-target", text=text)
    names = [name for name, _ in line.substituted]
    attack = assault.attack_for(sheet, names[0]) if names else ""
    attacker = short_id(sheet.name) if attack else ""
    notes = tuple(each.note for each in part.doubts)
    return Target(max(value, 0), text if names else "", attack, attacker, tuple(names), notes)


def with_notes_on(
    reply: Reply, target: Target, label: str, t: Words, *, can_hide: bool = True
) -> Reply:
    """Owns up to what in a check's target or label could have been read another way."""
    notes = [say(note, t) for note in target.notes]
    if target.names and any(map(assault.is_skill, re.split("[ ,、]", label))):
        notes.append(say(taken_as_label(label).note, t))
    return with_label_notes(
        replace(reply, lines=[*notes, *reply.lines]), label, t, can_hide=can_hide
    )


def target_and_label(typed: str | int, sheet: Sheet, t: Words) -> tuple[Target, str]:
    """Lets words follow the target, as in `46 climb`, unless they could be a part of it."""
    try:
        return read_target(typed, sheet, t), ""
    except (Refusal, Offer):
        words = folded(str(typed)).split(" ")[:_MOST_WORDS]
        for count in range(len(words) - 1, 0, -1):
            text, label = " ".join(words[:count]), folded(str(typed)).split(" ", count)[-1]
            if target := try_target(text, sheet, t):
                is_hiding = hiding_words(f" {label}")
                if _MORE_OF_A_NAME.match(label) or (lookalike(f" {label}") and not is_hiding):
                    break
                if target.names and sheet.value_named(f"{target.names[-1]} {label}"):
                    break
                return target, label
        raise


def _unread(text: str, unread: str, sheet: Sheet, t: Words) -> Exception:
    word = _WORD.match(unread)
    if not word or word[0] not in text or re.search(rf"\d ?{re.escape(word[0])}", text):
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


def _last_term_apart(typed: str) -> list[str]:
    return re.split(r"(?=[^-+*/＋－]*$)", typed, maxsplit=1)


def _own_targets(typed: str, sheet: Sheet, t: Words) -> list[Noted]:
    start, last = _last_term_apart(typed)
    entries = assault.in_both_languages(sheet).matching(last, rolls_only=False)
    own = [each.name for each in (*([] if last else assault.skills(sheet)), *islice(entries, 50))]
    return [
        Noted(text, "" if text.isdecimal() else str(target.value))
        for text in dict.fromkeys([typed, *(start + name for name in own)])
        if text and (target := try_target(text, sheet, t))
    ]


@with_notes(EQUALS)
async def suggest_targets(request: Request, typed: str) -> Iterable[Suggestion]:
    """Offers what was typed, with its value; then the names that its last term could become."""
    return _own_targets(typed, (await acting(request)).sheet, request.words)


@with_notes(EQUALS)
async def suggest_calls(request: Request, typed: str) -> Iterable[Suggestion]:
    """Offers the game's usual skills too, since a GM calls for what is on the players' sheets."""
    sheet, t = await played_sheet(request), request.words
    own, (start, last) = _own_targets(typed, sheet, t), _last_term_apart(typed)
    usual = [] if assault.skills(sheet) and not last else assault.skill_names(japanese=t.japanese)
    others = [start + name for name in matching(usual, last)]
    return [*own, *(text for text in others if text not in dict(own))]
