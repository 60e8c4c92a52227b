"""When a sheet's bare number is meant as a check, as `目星` or `stealth+1d4` is."""

import re

from rules.notation.form import Notation, Phrase
from rules.notation.forms.opposed import VERSUS
from rules.notation.forms.sums import Sum
from rules.notation.labels import Doubt
from rules.notation.line import Part
from rules.notation.names import Entry, Game, Names
from rules.notation.rolling import value_of
from rules.notation.signs import FLAGS

_CHARACTERISTIC = re.compile("str|con|pow|dex|app|siz|int|edu", FLAGS)
_MULTIPLE = re.compile(rf"(?:{_CHARACTERISTIC.pattern}) ?[x×] ?\d", FLAGS)
_RESISTED = re.compile(rf"{VERSUS}(\d{{1,3}})", FLAGS)
_TIMES = re.compile(r" (\d)倍?")
_DIFFICULTY_FIRST = re.compile(
    r"(hard|extreme|regular|ハード|[イエ]クストリーム)(?: |の|で)(.+?)(?: roll| check)?", FLAGS
)


def with_difficulty_last(text: str, sheet: Names) -> str:
    """Turns a Keeper's `hard Spot Hidden` round, if that is the whole line."""
    said = _DIFFICULTY_FIRST.fullmatch(text) if sheet.game else None
    is_own = said and (sheet.value_named(text) or sheet.fitting(text))
    if said and not is_own and (sheet.value_named(said[2]) or sheet.fitting(said[2])):
        return f"{said[2]} {said[1]}"
    return text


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
