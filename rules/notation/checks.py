"""When a sheet's bare number is meant as a check, as `目星` or `stealth+1d4` is."""

import re

from rules.errors import Refusal
from rules.notation.form import Notation, Phrase
from rules.notation.forms.opposed import VERSUS
from rules.notation.forms.sums import Sum
from rules.notation.instructions import instructions_in
from rules.notation.labels import Doubt
from rules.notation.line import Part
from rules.notation.names import Entry, Game, Names
from rules.notation.rolling import value_of
from rules.notation.signs import FLAGS

_CHARACTERISTIC = re.compile("str|con|pow|dex|app|siz|int|edu", FLAGS)
_MULTIPLE = re.compile(rf"(?:{_CHARACTERISTIC.pattern}) ?[x×] ?\d", FLAGS)
_RESISTED = re.compile(rf"{VERSUS}(?:[a-z]{{3}} ?)?(\d{{1,3}})", FLAGS)
_TIMES = re.compile(r" (\d)倍?")
_NAME, _DC = r"(?P<name>.+?)(?: roll| check)?", r"(?:vs\.? )?(?:dc|難易度|目標値) ?(?P<dc>\d\d?)"
_MORE = r"(?P<more>(?: ?[-+] ?[\dd]+)*(?: (?:with )?(?:adv|dis)[a-z]*| [有不]利で?)?)"
_LEVEL = r"(?P<level>hard|extreme|regular|ハード|[イエ]クストリーム)"
_OF_CTHULHU = [(re.compile(rf"{_LEVEL}[ ので]{_NAME}", FLAGS), r"\g<name> \g<level>")]
_AIMED = r"\g<name>\g<more>>=\g<dc>"
_OF_D20 = [
    (re.compile(rf"(?P<name>.+(?:save|throw|セー[ヴブ])) (?P<dc>\d\d){_MORE}", FLAGS), _AIMED),
    (re.compile(rf"{_NAME} {_DC}(?= ?[-+]){_MORE}", FLAGS), _AIMED),
    (re.compile(rf"{_DC} ?の?{_NAME}{_MORE}", FLAGS), _AIMED),
    (re.compile(rf"{_NAME}{_MORE} \(?{_DC}\)?(?P<rest> \D+)?", FLAGS), rf"{_AIMED}\g<rest>"),
]
_DEATH_SAVE = re.compile(rf"(death sav(?:e|ing throw)|死亡セー[ヴブ]){_MORE}", FLAGS)
_FIGHTING = re.compile("fighting|近接戦闘", FLAGS)
_SPECIALITY = re.compile(
    r" (?:\([^()]+\)|sword|axe|spear|whip|flail|chainsaw|garrote|刀剣|剣|刀|斧|槍|鞭)", re.I
)


def with_its_difficulty(text: str, sheet: Names) -> str:
    """Writes a GM's `hard Spot Hidden` or `DC 15 Stealth` in notation, if it is the whole line."""
    if sheet.game and not (sheet.value_named(text) or sheet.fitting(text)):
        if sheet.game is Game.D20 and (said := _DEATH_SAVE.fullmatch(text)):
            return said.expand(r"1d20\g<more>>=10 \1")
        for pattern, template in _OF_D20 if sheet.game is Game.D20 else _OF_CTHULHU:
            said = pattern.fullmatch(text)
            if said and (entry := sheet.value_named(said["name"])) and sheet.check_for(entry, 0):
                return said.expand(template)
            if said and sheet.game is not Game.D20 and sheet.fitting(said["name"]):
                return said.expand(template)
    return text


def require_that_speciality(typed: str, after: str) -> None:
    """Refuses `Fighting (Sword)`, where `Fighting` alone would find Brawl."""
    other = _SPECIALITY.match(after)
    if _FIGHTING.fullmatch(typed) and other and not any(instructions_in(other[0])):
        raise Refusal("char-no-skill", name=typed + other[0], example="50")


def number_of(parts: list[Part]) -> int | None:
    form = parts[0].command
    if parts[1:] or not isinstance(form, Sum) or form.expression.pools or form.has_verdict():
        return None
    return value_of(form.expression.total, [])


def is_meant_as_a_check(part: Part, after: str, game: Game, *, is_skill: bool) -> bool:
    """Judges by what follows the name. With other dice, as in `STR+1d8`, it is an amount."""
    if not isinstance(form := part.command, Sum):
        return True  # only a check could take it, as in `stealth adv>=15`
    if game is not Game.D20:
        return not (form.expression.pools or form.has_verdict())
    is_aided = all(len(pool.faces) == 4 for pool in form.expression.pools) or form.has_verdict()
    has_its_die = any(pool.is_lone_d20 for pool in form.expression.pools)
    return (is_skill or is_aided) and not has_its_die and not re.search("[*×x/÷]", after)


def is_a_multiple(roll: str, sheet: Names | None) -> bool:
    """Says so of 6th edition's `POW×3`, which nobody means as three rolls."""
    return bool(sheet and sheet.game is Game.SIXTH and _MULTIPLE.fullmatch(roll))


def needs_a_multiple(entry: Entry, after: str, game: Game, text: str, end: int) -> Doubt | None:
    """Doubts a 6th-edition characteristic by itself, which is no percentage."""
    if (
        game is Game.SIXTH
        and _CHARACTERISTIC.fullmatch(entry.name)
        and not re.search("[*×x]", after)
    ):
        note = Phrase("coc-needs-multiple", name=Notation(entry.name))
        if other := _RESISTED.fullmatch(text, end):
            return Doubt(note, f"RESB({entry.name}-{other[1]})")
        if times := _TIMES.fullmatch(text, end):
            return Doubt(note, f"{text[:end]}*{times[1]}")
        return Doubt(note, f"{text[:end]}*5{text[end:]}")
    return None
