"""What follows a Cthulhu check: its tick, Push and Spend Luck, and warnings about sanity."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.common.rolling.phrases import say
from bot.common.rolling.reading import Reading
from bot.common.rolling.shown import Rolls
from bot.common.tables import service as tables
from bot.interactions.request import Request
from bot.presentation.replies import Button, Style, address
from bot.presentation.text import whole_percent
from rules.characters import investigator
from rules.characters.character import Character, entry_key, short_id
from rules.characters.counting import Counted, Delta, countable, with_number
from rules.characters.games.cthulhu_names import LUCK, MYTHOS
from rules.characters.games.knowing import keys
from rules.characters.growth import Tick, skill_called
from rules.characters.sheet import Sheet
from rules.errors import Refusal
from rules.notation.form import Form, Grade
from rules.notation.forms.cthulhu import CthulhuCheck
from rules.notation.forms.opposed import Opposed
from rules.notation.forms.sanity import SHOCK, SanityCheck, a_fifth, over_its_most
from rules.notation.line import Part
from rules.notation.names import Game
from rules.text import name_key

_MADNESS = (
    "madness",
    "bout of madness",
    "bouts of madness",
    "一時的狂気",
    "一時的狂気表",
    "狂気表",
    "狂気",
)
_GROWTH = re.compile(
    r"\b(?:growth|improvement|development|experience)\b|成長|上達|経験ロール"
    r"|(?:luck|幸運) ?の?(?:recover|regain|回復)",
    re.I,
)
_LARGEST_TARGET = 999


class Warnings(NamedTuple):
    lines: list[str]
    is_mad: bool = False


def _names(part: Part, reading: Reading, label: str) -> list[str]:
    """Lists what a check may be called, the likeliest first."""
    lone = [name for name, _ in reading.line.substituted] if len(reading.line.parts) == 1 else []
    is_action = reading.sheet.action_named(part.name)
    if part.name:  # which may be an action's or a weapon's, and draw on a skill
        own = [*([] if is_action else [part.name]), *lone[1:2]]
    else:
        own = [*lone[:1], part.label, label]
    return list(filter(None, own))


def _skill(part: Part, reading: Reading, label: str) -> str:
    found = (skill_called(reading.sheet, n) for n in _names(part, reading, label))
    return next(filter(None, found), "")


def _is_for_growth(part: Part, label: str) -> bool:
    is_check = isinstance(part.command, Form) and part.command.target() is not None
    return is_check and bool(_GROWTH.search(f"{part.title} {label}"))


def growth_notes(request: Request, sheet: Sheet, parts: Sequence[Part], label: str) -> list[str]:
    """Owns up to `目星 成長判定`, which is rolled as a check, and so is a gain when it fails."""
    is_cthulhu = sheet.game in (Game.SIXTH, Game.SEVENTH)
    is_asked = is_cthulhu and any(_is_for_growth(part, label) for part in parts)
    return [request.words("coc-not-growth")] if is_asked else []


def ticks(
    reading: Reading, parts: Sequence[Part], all_rolls: Sequence[Rolls], label: str
) -> Iterator[Tick]:
    for part, rolls in zip(parts, all_rolls, strict=True):
        form = part.command.own if isinstance(part.command, Opposed) else part.command
        is_cthulhu = isinstance(form, CthulhuCheck) and form.word.startswith("CC")
        is_plain = reading.sheet.game in (Game.SIXTH, Game.SEVENTH) and isinstance(form, Form)
        if not (is_cthulhu or (is_plain and isinstance(form, Form) and form.target())):
            continue
        if _is_for_growth(part, label):
            continue
        has_bonus = isinstance(form, CthulhuCheck) and form.extra_dice > 0
        for shown in rolls.shown if (skill := _skill(part, reading, label)) else ():
            if shown.checked or shown.succeeded:
                grade = shown.checked.grade if shown.checked else Grade.SUCCESS
                yield Tick(skill, grade, counts=not has_bonus)


def losses(all_rolls: Sequence[Rolls]) -> list[Delta]:
    return [Delta(*each) for rolls in all_rolls for one in rolls.shown for each in one.changes]


def luck_of(sheet: Sheet) -> tuple[str, int] | None:
    try:
        name, counter = countable(sheet.under("Cthulhu7th"), LUCK[0])
    except Refusal:
        return None
    return name, counter.value


def second_chances(
    request: Request, reading: Reading, part: Part, rolls: Rolls, label: str
) -> list[Button]:
    """Offers to push a failed 7th-edition check, and to buy it with Luck."""
    form, checked, t = part.command, rolls.shown[0].checked if rolls.shown else None, request.words
    if not (isinstance(form, CthulhuCheck) and form.edition == 7 and form.word == "CC"):
        return []
    names = [*_names(part, reading, label), part.label, label]
    if rolls.shown[1:] or not checked or checked.grade is not Grade.FAILURE:
        return []
    is_odd = not 0 < form.targets[0] <= form.skills[0] <= _LARGEST_TARGET
    is_pushed = re.search("push|プッシュ", f"{part.label} {label}", re.I)
    if (
        is_odd
        or is_pushed
        or _is_for_growth(part, label)
        or any(map(investigator.is_beyond_luck, names))
    ):
        return []
    skill, row = _skill(part, reading, label), []
    which = int(request.private), request.id, request.user_id, short_id(reading.sheet.name)
    if not any(map(investigator.is_combat, names)):
        chance = whole_percent(form.odds().success or 0) if request.shows_odds else ""
        where = address("coc.push", t, *which, skill and short_id(skill), form.text)
        row.append(Button(f"{t('coc-button-push')} {chance}".strip(), where, Style.BEST))
    cost = checked.roll - form.targets[0]
    if (luck := luck_of(reading.sheet)) and cost <= luck[1]:
        text = t("coc-button-luck", cost=cost, left=luck[1] - cost)
        row.append(Button(text, address("coc.luck", t, *which, cost)))
    return row


def _of_a_loss(request: Request, character: Character, before: int, after: int) -> Warnings:
    """Warns of a loss that leaves no SAN, or that brings the day's to a fifth."""
    dawn = investigator.sanity_at_dawn(character, before, request.channel.day)
    if after <= 0 < before:
        return Warnings([request.words("coc-permanent")])
    if after >= before or dawn - after < a_fifth(dawn):
        return Warnings([])
    line = request.words("coc-indefinite", lost=dawn - after, dawn=dawn, fifth=a_fifth(dawn))
    return Warnings([line], is_mad=True)


def warnings(
    request: Request,
    sheet: Sheet,
    parts: Sequence[Part],
    counted: Sequence[Counted],
    lost: Sequence[Delta],
) -> Warnings:
    """Looks at what a line has `counted` by hand, and has `lost` to a sanity check."""
    for form in (part.command for part in parts):
        if isinstance(form, SanityCheck):
            left = form.mind.sanity + sum(each.amount for each in lost)
            return _of_a_loss(request, sheet.character, form.mind.sanity, left)
    for name, before, after, _ in counted if sheet.game else ():
        if investigator.is_sanity(name):
            return _of_a_loss(request, sheet.character, before.value, after.value)
        if entry_key(name) in keys(MYTHOS):
            learned = Sheet(with_number(sheet, name, after.value)).under(request.channel.system)
            return Warnings([say(note, request.words) for note in over_its_most(learned)])
    return Warnings([])


def insanities(
    request: Request, sheet: Sheet, parts: Sequence[Part], all_rolls: Sequence[Rolls]
) -> list[str]:
    """Names what a sanity check has brought on, for a call's one line about it."""
    for form in (part.command for part in parts):
        if isinstance(form, SanityCheck):
            before = form.mind.sanity
            after = before + sum(each.amount for each in losses(all_rolls))
            kinds = {
                "temporary": any(one.is_mad for rolls in all_rolls for one in rolls.shown),
                "unrolled": before - after >= SHOCK and after > 0 and form.mind.idea is None,
                "indefinite": _of_a_loss(request, sheet.character, before, after).is_mad,
                "permanent": after <= 0,
            }
            return [request.words("coc-insanity", kind=kind) for kind in kinds if kinds[kind]]
    return []


async def madness_table(request: Request) -> tables.Place | None:
    places = tables.first_of(await tables.reachable_shelves(request))
    return next(filter(None, (places.get(name_key(name)) for name in _MADNESS)), None)


def madness_button(request: Request) -> Button:
    t = request.words
    return Button(t("coc-button-madness"), address("coc.madness", t, int(request.private)))
