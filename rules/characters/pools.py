"""The counters that a fight runs down, and what a rest does to them."""

import re

from rules.characters.character import Character, Counter, entry_key
from rules.characters.counting import Delta, number_named
from rules.characters.games.d20_names import HIT_POINTS, TEMPORARY
from rules.errors import Refusal
from rules.notation.names import Game

_HP = (*HIT_POINTS, "耐久力", "生命点", "体力")
_MP = ("MP", "magic points", "mana", "マジック・ポイント", "マジックポイント", "精神点")
# These count up, or are lost for good, or have rules of their own for coming back.
_NOT_RESTED = re.compile(
    r"^(?:san(?:値|ity)?|luck|xp|exp|gp|g|lv|ac)$|sanity|will|mythos|stress|corrupt|exhaust|fatigue|wound"
    r"|damage|death|doom|temp|experience|level|gold|money|ammo|arrow|bullet|ration|potion|humanity"
    r"|torch|scroll|石|草|薬|ゾロ"
    r"|正気|幸運|狂気|神話|ウィル|侵[蝕食]|共鳴|ロイス|疲労|ストレス|汚染|穢れ|経験|レベル|所持金|財産"
    r"|ダメージ|負傷|一時|弾|矢|ポーション|人間性"
)
_SPENT = re.compile(
    r"hp$|mp$|health|slot|uses|charges|ammo|hitdi|弾|スロット|回数|耐久|生命|ウィル"
)


def _first_of(character: Character | None, names: tuple[str, ...]) -> tuple[str, Counter] | None:
    if character is None:
        return None
    return next(filter(None, (number_named(character, name) for name in names)), None)


def hp_of(character: Character | None) -> tuple[str, Counter] | None:
    return _first_of(character, _HP)


def mp_of(character: Character | None) -> tuple[str, Counter] | None:
    return _first_of(character, _MP)


def temporary_hp_of(character: Character) -> tuple[str, Counter] | None:
    return _first_of(character, TEMPORARY) if character.game is Game.D20 else None


def require_hp_to_be_a_number(character: Character) -> None:
    for name, text in character.values.items():
        if is_hp(name) and text and not hp_of(character):
            raise Refusal("char-not-a-counter", name=name, text=text)


def is_hp(name: str) -> bool:
    return entry_key(name) in map(entry_key, _HP)


def is_hp_or_mp(name: str) -> bool:
    return entry_key(name) in map(entry_key, _HP + _MP)


def imported_counter(name: str, value: int, most: int) -> Counter:
    """HP and MP stop at their maximum, and so does what starts full and comes back with rest."""
    is_pool = value == most and not _NOT_RESTED.search(entry_key(name))
    stops = is_pool or is_hp_or_mp(name) or _SPENT.search(entry_key(name))
    return Counter(value=value, most=most, may_pass=bool(most) and not stops)


def rest(character: Character) -> tuple[list[Delta], list[str]]:
    """Returns what fills its counters again, and the names of those that stay below their most."""
    short = {name: c for name, c in character.counters.items() if 0 < c.most > c.value}
    left = [name for name in short if _NOT_RESTED.search(entry_key(name))]
    deltas = [Delta(name, c.most, sets=True) for name, c in short.items() if name not in left]
    if (shield := temporary_hp_of(character)) and shield[1].value:
        deltas.append(Delta(shield[0], 0, sets=True))
    return deltas, left


def without_a_most(character: Character) -> list[str]:
    """Names its HP and MP, where no maximum says what a rest would bring them to."""
    return [
        name for name, pool in filter(None, (hp_of(character), mp_of(character))) if not pool.most
    ]
