"""An investigator's books: the day's sanity, what may be pushed, ticks and growth."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

from rules.characters.character import Character, Marks, entry_key
from rules.characters.counting import Counted, countable
from rules.characters.games import cthulhu_names as coc
from rules.characters.games.knowing import CHARACTERISTICS, keys
from rules.characters.sheet import Sheet
from rules.dice import Dice
from rules.errors import Refusal
from rules.model import Frozen
from rules.notation.form import Grade
from rules.notation.names import Game

MAX_MARKED = 100
MASTERY = 90

Earning = Literal["successes", "criticals", "extremes", "all"]

_SANITY, _LUCK = keys(coc.SANITY), keys(coc.LUCK)
_OF_SANITY = re.compile(r"^san(?:c|ity|値|チェック|ロール|check|roll|$)|正気度")
_NEVER_GROW = CHARACTERISTICS | keys(coc.LUCK, coc.IDEA, coc.KNOW, coc.MYTHOS)
_COMBAT = keys(coc.DODGE, *(skill.names for skill in coc.SKILLS if skill.is_combat))
_OF_COMBAT = re.compile(
    "fighting|firearms|sword|axe|knife|whip|spear|bow$|gun$|近接戦闘|射撃|剣|刀|斧|槍|弓|ナイフ"
)


class GrowthSettings(Frozen):
    growth: Earning = "successes"


class Tick(NamedTuple):
    skill: str
    grade: Grade
    counts: bool  # a success with a bonus die does not


class Growth(NamedTuple):
    name: str
    skill: int
    roll: int
    gain: int


def is_sanity(name: str) -> bool:
    return entry_key(name) in _SANITY


def is_beyond_luck(name: str) -> bool:
    """Says whether it is a check of sanity or Luck, which can be neither pushed nor bought."""
    key = entry_key(name)
    return bool(_OF_SANITY.search(key)) or key in _LUCK


def is_combat(name: str) -> bool:
    return entry_key(name) in _COMBAT or bool(_OF_COMBAT.search(entry_key(name)))


def sanity_at_dawn(character: Character, now: int, day: int) -> int:
    """Returns what SAN was when the day began. `day` is the id of the Keeper's `/char day`."""
    first_loss, then = character.dawn or (0, now)
    return max(then, now) if first_loss > day else now


def with_dawn(character: Character, done: list[Counted], day: int, moment: int) -> Character:
    """Notes what SAN was before the day's first loss."""
    for each in done:
        if is_sanity(each.name) and each.after.value < each.before.value:
            then = sanity_at_dawn(character, each.before.value, day)
            character = character.but(dawn=(max(moment, day + 1), then))
    return character


def skill_called(sheet: Sheet, name: str) -> str:
    """Returns the entry's own name, if it is a skill that can grow."""
    try:
        entry = sheet.value_named(name) or sheet.roll_named(name)
        own = countable(sheet, entry.name)[0] if entry else ""
    except Refusal:
        return ""
    key = re.sub(r"x\d$", "", entry_key(own))
    is_fixed = key in _NEVER_GROW or (sheet.game is Game.SEVENTH and key in keys(coc.CREDIT))
    is_counter = own in sheet.character.counters
    return "" if is_fixed or is_counter or is_beyond_luck(own) else own


def with_ticks(character: Character, ticks: Iterable[Tick]) -> Character:
    marks = dict(character.marks)
    for skill, grade, counts in ticks:
        was = marks.get(skill, Marks())
        now = was.but(
            succeeded=was.succeeded or (grade.succeeded and counts),
            criticals=was.criticals + (grade is Grade.CRITICAL),
            fumbles=was.fumbles + (grade in (Grade.FUMBLE, Grade.FUMBLED_MALFUNCTION)),
        )
        if now != was and (skill in marks or len(marks) < MAX_MARKED):
            marks[skill] = now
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
            skill, (roll,) = countable(sheet, own)[1].value, dice.roll(1, 100)
            grows = roll > skill or (roll > 95 and sheet.game is not Game.SIXTH)
            rolled.append(Growth(own, skill, roll, dice.roll(1, 10)[0] if grows else 0))
    return rolled
