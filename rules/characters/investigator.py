"""An investigator's books: the day's sanity, and what may be pushed."""

import re

from rules.characters.character import Character, entry_key
from rules.characters.counting import Counted
from rules.characters.games import cthulhu_names as coc
from rules.characters.games.knowing import SANITY, keys

_LUCK = keys(coc.LUCK)
_OF_SANITY = re.compile(r"^san(?:c|ity|値|チェック|ロール|check|roll|$)|正気度")
_COMBAT = keys(coc.DODGE, *(skill.names for skill in coc.SKILLS if skill.is_combat))
_OF_COMBAT = re.compile(
    "fighting|firearms|sword|axe|knife|whip|spear|bow$|gun$|近接戦闘|射撃|剣|刀|斧|槍|弓|ナイフ"
)


def is_sanity(name: str) -> bool:
    return entry_key(name) in SANITY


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
