"""Which game a sheet is for, what else its entries are called, and which of them are checks."""

import re
from collections.abc import Iterable

from rules.characters.character import Character, entry_key
from rules.characters.games import cthulhu_names, d20_names
from rules.errors import Refusal
from rules.notation.names import Entry, Game

_SYSTEMS = {
    "Cthulhu": Game.SIXTH,
    "Cthulhu:English": Game.SIXTH,
    "Cthulhu7th": Game.SEVENTH,
    "DungeonsAndDragons5": Game.D20,
}
_NO_SKILL = re.compile(
    r"^(?:hp|mp|db|mov|move|build|age|armou?r|cash|assets|init(?:iative)?|ac|xp|lv|level|pb|prof)$"
    r"|bonus|damage|dmg|proficiency|points|max|耐久力|年齢|移動|ビルド|装甲|所持金|収入|財産|身長"
    r"|体重|ボーナス|ダメージ|ポイント|最大|不定|イニシア|レベル"
)
_CHECK = re.compile(r"s?(ccb?)<=", re.I)
_SCORE_FIRST = re.compile(r"(\d\d?)(?: ?[(/] ?| )([-+]?\d\d?)\)?")  # `16 (+3)`, `16 +3`
_BONUS_FIRST = re.compile(r"([-+]\d\d?) ?\(\d\d?\)")
_A_SUM = re.compile(r"\d[-+\d ]*")
_HIGHEST_SKILL = 200
_SCORES = range(6, 31)  # a lower figure is taken for a modifier


def keys(*groups: Iterable[str]) -> frozenset[str]:
    return frozenset(entry_key(name) for names in groups for name in names)


def _synonyms(groups: Iterable[tuple[str, ...]]) -> dict[str, list[str]]:
    folded = (list(map(entry_key, names)) for names in groups)
    return {key: group for group in folded for key in group}


_OF_CTHULHU, _OF_D20 = _synonyms(cthulhu_names.SYNONYMS), _synonyms(d20_names.SYNONYMS)
_D20_CHECKS = keys(*d20_names.CHECKS)
_COUNTED_CHECKS = keys(cthulhu_names.SANITY, cthulhu_names.LUCK)
SANITY = keys(cthulhu_names.SANITY)
ABILITIES, CHARACTERISTICS = keys(*d20_names.ABILITIES), keys(*cthulhu_names.CHARACTERISTICS)


def game_of(character: Character, system: str = "") -> Game | None:
    """Goes by the sheet's own game; or else the channel's; or else what it came with shows."""
    if character.game or (system and system not in _SYSTEMS):
        return character.game
    chosen, made_for = _SYSTEMS.get(system), str(character.carried.get("dicebot") or "")
    if chosen is Game.D20 or (made_for and not chosen):
        return chosen or _SYSTEMS.get(made_for)
    if (edition := _SYSTEMS.get(made_for)) in (Game.SIXTH, Game.SEVENTH):
        return edition  # whichever the channel plays, since its numbers are on that scale
    checks = {found[1].upper() for line in character.palette if (found := _CHECK.match(line))}
    return Game.SIXTH if "CCB" in checks else chosen or (Game.SEVENTH if checks else None)


def other_keys(key: str, game: Game | None) -> list[str]:
    return (_OF_D20 if game is Game.D20 else _OF_CTHULHU).get(key, []) if game else []


def modifier(name: str, text: str) -> int | None:
    """Returns the modifier of an ability that is given as its score, such as `STR 16`."""
    is_score = entry_key(name) in ABILITIES and text.isdecimal() and int(text[:9]) in _SCORES
    return (int(text) - 10) // 2 if is_score else None


def as_a_bonus(name: str, text: str) -> str:
    """Signs a d20 check's figure, however a sheet or a stat block prints it."""
    key = entry_key(name)
    if key not in _D20_CHECKS:
        return text
    printed = _SCORE_FIRST.fullmatch(text) if key in ABILITIES else None
    if printed and (int(printed[1]) - 10) // 2 == int(printed[2]):
        return f"{int(printed[2]):+}"
    if printed := _BONUS_FIRST.fullmatch(text):
        return printed[1]
    if (bonus := modifier(name, text)) is not None:
        return f"{bonus:+}"
    if key in ABILITIES and _A_SUM.fullmatch(text) and not text.isdecimal():
        raise Refusal("char-not-a-figure", name=name, text=text)  # of scores, or of modifiers?
    return f"+{text}" if _A_SUM.fullmatch(text) else text


def with_bonuses(character: Character) -> Character:
    """Keeps a d20 sheet's abilities as modifiers, since its skills and damage draw on them."""
    if character.game is not Game.D20:
        return character
    return character.but(values={n: as_a_bonus(n, text) for n, text in character.values.items()})


def is_d20_skill(name: str) -> bool:
    return entry_key(name) in _D20_CHECKS and entry_key(name) not in ABILITIES


def check_for(entry: Entry, number: int, game: Game | None) -> str:
    """Writes the check that an entry's number stands for, if it is a skill or the like."""
    key = entry_key(entry.name)
    if entry.line is not None or entry.text.upper().startswith(("C(", "SC(")):
        return ""  # a palette's line is a command already, and C( ) asks for arithmetic
    if game is Game.D20:
        is_bonus = entry.text[:1] in ("+", "-") and not (entry.is_counter or _NO_SKILL.search(key))
        bonus = modifier(entry.name, entry.text)
        check = f"1d20{number if bonus is None else bonus:+}"
        return check if key in _D20_CHECKS or is_bonus else ""
    if not game or entry.text[:1] in ("+", "-") or not 0 <= number <= _HIGHEST_SKILL:
        return ""
    if key not in _COUNTED_CHECKS and (entry.is_counter or _NO_SKILL.search(key)):
        return ""
    return f"{'CCB' if game is Game.SIXTH else 'CC'}<={number}"
