"""The forms of `/char new` for Cthulhu and the d20, and the sheets that they make."""

import re
from bisect import bisect_left

from rules.characters.character import Character, Counter, entry_key
from rules.characters.games import cthulhu_names as coc
from rules.characters.games import d20_names as d20
from rules.characters.games.knowing import as_a_bonus, keys, modifier, other_keys
from rules.characters.sheet import Sheet, plain_value
from rules.characters.stat_blocks import read_entries
from rules.errors import Refusal
from rules.notation.foreign import Foreign
from rules.notation.line import Setting
from rules.notation.names import Game
from rules.notation.scanner import read_entry

_Names = tuple[str, ...]
_WITH_FRACTIONS = re.compile(r"(\d{1,3})%? ?[(/ ] ?\d+ ?[/ ] ?\d+\)?")  # a sheet's `60 (30/12)`
_WITH_ITS_DICE = re.compile(r"(\d+) ?\(\d+d[^()]*\)", re.I)  # a stat block's `30 (4d8+8)`
_A_SUM = re.compile(r"\d{1,3}(?: ?\+ ?\d{1,3})+")  # a base, and the points spent on it
_HIGHEST_MIDDLE_IN_SIXTH = 21
_BONUSES = ("+0", "+1d4", "+1d6", "+2d6", "+3d6", "+4d6")
# By STR and SIZ together: the bonuses, and the highest sum for each.
_DAMAGE_BONUSES = {
    Game.SIXTH: (("-1d6", "-1d4", *_BONUSES), (12, 16, 24, 32, 40, 56, 72, 88)),
    Game.SEVENTH: (("-2", "-1", *_BONUSES), (64, 84, 124, 164, 204, 284, 364, 444)),
}


def _bases(game: Game) -> dict[_Names, int]:
    bases = {s.names: s.sixth if game is Game.SIXTH else s.seventh for s in coc.SKILLS}
    return {names: base for names, base in bases.items() if base is not None}


def blank_form(game: Game, *, japanese: bool) -> str:
    """Lists the entries. A Cthulhu skill starts at its base, and any other entry is blank."""
    if game is Game.D20:
        names = ["HP", "AC", *(each[0] for each in d20.ABILITIES)]
        names += [each[japanese] for each in (d20.INITIATIVE, *d20.SAVES, *d20.SKILLS)]
        return "\n".join(f"{name} = " for name in names)
    names = [*(each[0] for each in coc.CHARACTERISTICS), "HP", "MP", "SAN"]
    names += [each[japanese] for each in (coc.LUCK, coc.DODGE, coc.OWN_LANGUAGE)]
    skills = [f"{each[japanese]} = {base}" for each, base in _bases(game).items()]
    return "\n".join([*(f"{name} = " for name in names), *skills])


class _Draft:
    def __init__(self, game: Game, typed: str, *, japanese: bool) -> None:
        self.game, self._japanese = game, japanese
        self.entries: dict[str, str | Counter] = {}
        for name, entry in read_entries(typed, game):
            name = next((own for own in ("HP", "MP") if self._is_called(own, name)), name)
            if name in ("HP", "MP") and (bare := _WITH_ITS_DICE.fullmatch(str(entry))):
                entry = bare[1]
            if entry != "" and self.name_of((name,)):
                raise Refusal("char-twice", name=name)
            if entry != "":
                self.entries[name] = plain_value(entry) if isinstance(entry, str) else entry

    def _is_called(self, own: str, name: str) -> bool:
        return entry_key(name) in other_keys(entry_key(own), self.game)

    def name_of(self, names: _Names) -> str:
        key = entry_key(names[0])
        wanted = {key, *other_keys(key, self.game)}
        return next((name for name in self.entries if entry_key(name) in wanted), "")

    def number(self, *names: str) -> int | None:
        entry = self.entries.get(self.name_of(names), "")
        if isinstance(entry, Counter):
            return entry.value
        return int(entry) if re.fullmatch(r"[-+]?\d{1,6}", entry, re.A) else None

    def fill(self, names: _Names, value: str | int | None) -> None:
        if value is not None and not self.name_of(names):
            self.entries[names[self._japanese] if names[1:] else names[0]] = str(value)

    def count(self, names: _Names, most: int | None = None) -> None:
        """Makes a counter of a plain number, by default with that as its maximum."""
        name, value = self.name_of(names), self.number(*names)
        if value is not None and isinstance(self.entries[name], str):
            self.entries[name] = Counter(value=value, most=value if most is None else most)


def _as_investigator(draft: _Draft) -> None:
    for name, entry in draft.entries.items():
        if isinstance(entry, str) and (whole := _WITH_FRACTIONS.fullmatch(entry)):
            draft.entries[name] = whole[1]
        elif isinstance(entry, str) and _A_SUM.fullmatch(entry):
            draft.entries[name] = str(sum(map(int, entry.split("+"))))
    is_sixth = draft.game is Game.SIXTH
    own = {each[0]: n for each in coc.CHARACTERISTICS if (n := draft.number(*each)) is not None}
    if (
        len(own) > 2
        and (sorted(own.values())[len(own) // 2] <= _HIGHEST_MIDDLE_IN_SIXTH) != is_sixth
    ):
        raise Refusal("coc-other-edition", edition=7 if is_sixth else 6)
    times = 5 if is_sixth else 1
    if "CON" in own and "SIZ" in own:
        both = own["CON"] + own["SIZ"]
        draft.fill(("HP",), -(-both // 2) if is_sixth else both // 10)
    if "STR" in own and "SIZ" in own:
        bonuses, ends = _DAMAGE_BONUSES[draft.game]
        if (place := bisect_left(ends, own["STR"] + own["SIZ"])) < len(ends):
            draft.fill(("DB",), bonuses[place])
    if "POW" in own:
        draft.fill(("MP",), own["POW"] * times // 5)
        draft.fill(("SAN",), min(own["POW"] * times, 99))
    if "DEX" in own:
        draft.fill(coc.DODGE, own["DEX"] * 2 if is_sixth else own["DEX"] // 2)
    if "EDU" in own:
        draft.fill(coc.OWN_LANGUAGE, min(own["EDU"] * times, 99))
    following = {coc.IDEA: "INT", coc.KNOW: "EDU"} | ({coc.LUCK: "POW"} if is_sixth else {})
    for names, source in following.items():  # by name, so that they change with it
        if source in own:
            draft.fill(names, draft.name_of((source,)) + "*5" * is_sixth)
    if not is_sixth:  # where they are one skill
        draft.fill(coc.RIFLE, draft.name_of(coc.SHOTGUN) or None)
    for names, base in _bases(draft.game).items():
        draft.fill(names, base)
    draft.fill(coc.SHOTGUN, draft.name_of(coc.RIFLE))
    draft.count(("HP",))
    draft.count(("MP",))
    draft.count(coc.SANITY, 99)
    if not is_sixth:
        draft.count(coc.LUCK, 99)


def _as_adventurer(draft: _Draft) -> None:
    texts = {name: draft.entries[name] for name in filter(None, map(draft.name_of, d20.ABILITIES))}
    if any(modifier(name, str(text)) is not None for name, text in texts.items()):
        for name, score in texts.items():  # among scores, a beast's INT of 3 is one too
            if isinstance(score, str) and score.isdecimal():
                draft.entries[name] = f"{(int(score[:9]) - 10) // 2:+}"
    for name, text in draft.entries.items():
        draft.entries[name] = as_a_bonus(name, text) if isinstance(text, str) else text
    for names, ability in {d20.INITIATIVE: "DEX", **d20.SAVES, **d20.SKILLS}.items():
        draft.fill(names, draft.name_of((ability,)) or None)
    draft.count(("HP",))
    draft.fill(d20.TEMPORARY, 0)
    draft.count(d20.TEMPORARY, 0)


def _require_figures(sheet: Sheet, game: Game) -> None:
    """Refuses one of the usual entries if it holds words, which would come to light mid-game."""
    for key, entry in sheet.values.items():
        if other_keys(key, game) and key not in keys(d20.ARMOUR) and not entry.is_roll:
            part, *others = read_entry(entry, Setting(sheet, is_amount=True)).parts
            if others or part.label or isinstance(part.command, Foreign):
                raise Refusal("char-not-a-figure", name=entry.name, text=entry.text)


def from_form(game: Game, name: str, typed: str, *, japanese: bool) -> Character:
    """Makes the sheet, and works out what was left blank and follows from the rest."""
    draft = _Draft(game, typed, japanese=japanese)
    (_as_adventurer if game is Game.D20 else _as_investigator)(draft)
    character = Character(
        name=name,
        game=game,
        values={n: each for n, each in draft.entries.items() if isinstance(each, str)},
        counters={n: each for n, each in draft.entries.items() if isinstance(each, Counter)},
    ).checked()
    _require_figures(Sheet(character), game)
    return character
