"""Which of an investigator's skills are ticked, and how they grow."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Literal, NamedTuple

from rules.characters.character import Character, Marks, entry_key
from rules.characters.counting import TARGET, countable
from rules.characters.games import cthulhu_names as coc
from rules.characters.games.knowing import CHARACTERISTICS, SANITY, keys
from rules.characters.investigator import is_beyond_luck
from rules.characters.sheet import Sheet
from rules.dice import Dice
from rules.errors import Refusal
from rules.model import Frozen
from rules.notation.checks import number_of
from rules.notation.form import Grade
from rules.notation.forms.cthulhu import CthulhuCheck
from rules.notation.line import Setting
from rules.notation.names import Entry, Game
from rules.notation.scanner import read_entry
from rules.text import tidy

MAX_MARKED = 100
MASTERY = 90

Earning = Literal["successes", "criticals", "extremes", "all"]

_NEVER_GROW = CHARACTERISTICS | keys(coc.LUCK, coc.IDEA, coc.KNOW, coc.MYTHOS)
_FOLLOWERS = keys(coc.DODGE, coc.OWN_LANGUAGE)  # skills that start from a characteristic
_CHECKS = _NEVER_GROW | SANITY | _FOLLOWERS | keys(*(skill.names for skill in coc.SKILLS))
_FORMULA = re.compile(r"^(s?ccb?[-+\d()]*<=).+?(?=[rhec]?(?:$|(?<![-+*/×÷]) (?![-+*/×÷])))", re.I)


class GrowthSettings(Frozen):
    growth: Earning = "successes"


class Tick(NamedTuple):
    skill: str
    grade: Grade
    counts: bool  # a success with a bonus die does not
    is_secret: bool = False


class Growth(NamedTuple):
    name: str
    skill: int
    roll: int
    gain: int


def _worked_out(sheet: Sheet, entry: Entry) -> int | None:
    """Returns the chance of a skill that is a formula, unless it only stands for another check."""
    line = read_entry(entry, Setting(sheet, is_amount=True))
    drawn_on = keys(name for name, _ in line.substituted[1:])
    if line.parts[1:] or (drawn_on & _CHECKS and entry_key(entry.name) not in _FOLLOWERS):
        return None
    if isinstance(check := line.parts[0].command, CthulhuCheck) and _FORMULA.match(entry.text):
        return check.skills[0]
    return number_of(list(line.parts))


def _skill(sheet: Sheet, name: str) -> tuple[str, int]:
    """Returns an entry's own name and its chance; or no name, if it has no chance to add to."""
    with suppress(Refusal):
        if entry := sheet.value_named(name) or sheet.roll_named(name):
            with suppress(Refusal):
                own, counter = countable(sheet, entry.name)
                return own, counter.value
            if (chance := _worked_out(sheet, entry)) is not None:
                return entry.name, chance
    return "", 0


def skill_called(sheet: Sheet, name: str) -> str:
    """Returns the entry's own name, if it is a skill that can grow."""
    own, _ = _skill(sheet, name)
    key = re.sub(r"(?:x\d|ロール|判定|roll)$", "", entry_key(own))
    is_fixed = key in _NEVER_GROW or (sheet.game is Game.SEVENTH and key in keys(coc.CREDIT))
    is_counter = own in sheet.character.counters
    return "" if is_fixed or is_counter or is_beyond_luck(own) else own


def with_ticks(character: Character, ticks: Iterable[Tick]) -> Character:
    marks = dict(character.marks)
    for skill, grade, counts, is_secret in ticks:
        was = marks.get(skill, Marks())
        now = was.but(
            succeeded=was.succeeded or (grade.succeeded and counts),
            criticals=was.criticals + (grade is Grade.CRITICAL),
            fumbles=was.fumbles + (grade in (Grade.FUMBLE, Grade.FUMBLED_MALFUNCTION)),
        )
        if now != was and (skill in marks or len(marks) < MAX_MARKED):
            marks[skill] = now.but(is_secret=was.is_secret or is_secret)
    return character if marks == character.marks else character.but(marks=marks)


def is_ticked(marks: Marks, earning: Earning) -> bool:
    return bool(
        (marks.succeeded and earning in ("successes", "all"))
        or (marks.criticals and earning != "successes")
        or (marks.fumbles and earning in ("extremes", "all"))
    )


def growth(sheet: Sheet, earning: Earning, dice: Dice) -> list[Growth]:
    """Rolls for each ticked skill. In 7th edition, over 95 grows even a skill above that."""
    rolled = []
    for name, marks in sheet.character.marks.items():
        if is_ticked(marks, earning) and (own := skill_called(sheet, name)):
            (_, skill), (roll,) = _skill(sheet, own), dice.roll(1, 100)
            grows = roll > skill or (roll > 95 and sheet.game is not Game.SIXTH)
            rolled.append(Growth(own, skill, roll, dice.roll(1, 10)[0] if grows else 0))
    return rolled


def ready_to_grow(sheet: Sheet, rolled: Iterable[Growth]) -> Character:
    """Clears the ticks, and makes a number of each formula that a gain is to be added to."""
    values, palette = dict(sheet.character.values), list(sheet.character.palette)
    for name, chance in ((each.name, each.skill) for each in rolled if each.gain):
        entry = sheet.value_named(name) or sheet.roll_named(name)
        if not entry or entry.text.isdecimal() or TARGET.match(entry.text):
            continue
        if entry.line is not None:
            palette[entry.line] = _FORMULA.sub(rf"\g<1>{chance}", tidy(palette[entry.line]))
        elif entry.is_roll:
            values[name] = _FORMULA.sub(rf"\g<1>{chance}", entry.text)
        else:
            values[name] = str(chance)
    return sheet.character.but(values=values, palette=tuple(palette), marks={})
