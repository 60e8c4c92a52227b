"""Reads `10 hellblasters with a Lieutenant, half range` as a party."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from rules.errors import Refusal
from rules.text import Rewrite, normalise, rewritten, tidy
from rules.warhammer.armies.catalogue import Catalogue, Listed, shorter_keys
from rules.warhammer.armies.fielding import default_squad, with_gear
from rules.warhammer.armies.naming import WORD, Key, fold, key_of, longest
from rules.warhammer.armies.sheets import Ability, Army, Datasheet, Party, Phase, Squad
from rules.warhammer.notation.phrasing import clean
from rules.warhammer.notation.scanner import MAX_WORDS
from rules.warhammer.notation.stats import TARGETS, WEAPONS
from rules.warhammer.profiles import MAX_PROFILES

_MOST_SQUADS = 4
_JOINERS = ("+", "with", "and", "led", "by", "plu", ",")
_COUNT = re.compile(r"(\d{1,4})(?:x|体|人)?|x(\d{1,4})")
_COUNT_AFTER = re.compile(
    r" *(?:\( ?[x×]? ?(\d{1,4})(?: models?)? ?\)|[x×*] ?(\d{1,4})\b"
    r"|(\d{1,4})(?: ?(?:体|人|models?\b)|(?= *$| *[,\[]| \+ | with )))",
    re.I,
)
_STAND_IN = re.compile(r"\(armyq+\)")
_PHASE = re.compile(
    r"(?<![\w-])(?:in (?:the )?)?(?:(?P<melee>melee|fight(?:ing)?|close combat|白兵戦?|近接)"
    r"|shooting|ranged|射撃)(?: phase|フェイズ)?で?(?![\w-]| ?\d)",
    re.I,
)
_SAVE = re.compile(r"(?<![\dx×])[2-7](\+{1,3})(?![\w+])")


# Tidies what is left once names are taken out, each of their letters leaving a NUL.
LEFTOVERS = (
    Rewrite("a name's place", re.compile(r"\0(?:[\s'_-]*\0)*"), " ", "\0\0-\0cover", " cover"),
    Rewrite("a loose plus", re.compile(r"(?<!\S)\+ (?=\d )"), "+", "+ 1 hit", "+1 hit"),
    Rewrite("a joiner", re.compile(r"(?i)(?:^|(?<=[ ,]))(?:with|and)(?= )"), "", "and AP", " AP"),
)


class Choice(Refusal):
    """The text could mean several things, or nearly means one."""

    typed: str = ""
    choices: Sequence[tuple[str, str]] = ()  # each label, and the text with that meaning


class Known(NamedTuple):
    catalogue: Catalogue
    own: Sequence[Army] = ()  # the latest first
    shared: Sequence[Army] = ()  # found only where they are named


class _Name(NamedTuple):
    """A unit's name, with where it stands among the words."""

    start: int
    end: int
    size: int | None
    units: list[Listed]
    fielded: list[tuple[Army, Squad]]


def army_keys(label: str) -> list[Key]:
    plain, mark, number = label.partition(" #")
    keys = [key_of(plain), *shorter_keys(plain)]
    return [key + key_of(mark + number) for key in keys] + keys


def _stand_in(place: int) -> str:
    return f"(army{'q' * (place + 1)})"


@contextmanager
def _armies_set_aside(text: str, known: Known) -> Iterator[str]:
    """Gives the text with a plain word for each `(army)`, whose own name may look like a stat."""
    brackets = {
        _stand_in(place): f"({tidy(army.name)})"
        for place, army in enumerate([*known.own, *known.shared])
    }
    plain = normalise(text)
    spellings = sorted(brackets.items(), key=lambda item: -len(item[1]))
    spellings += [
        (key, name.rpartition(" · ")[0] + ")") for key, name in spellings if " · " in name
    ]
    for stand_in, name in spellings:  # a shared army's title last of all, without its owner
        plain = re.sub(re.escape(name), stand_in, plain, flags=re.I)

    def restored(typed: str) -> str:
        return _STAND_IN.sub(lambda found: brackets.get(found[0], found[0]), typed)

    try:
        yield plain
    except Choice as choice:
        choice.typed = text
        choice.choices = [(label, restored(typed)) for label, typed in choice.choices]
        raise


def read_party(text: str, known: Known) -> Party | None:
    """Reads a party. Returns None if the text starts with nothing like a unit's name."""
    with _armies_set_aside(text, known) as plain:
        return _Reader(plain, known).party()


class _Reader:
    def __init__(self, text: str, known: Known) -> None:
        self._text, self._known, self._catalogue = text, known, known.catalogue
        self._spans = [found.span() for found in WORD.finditer(text)]
        if len(self._spans) > MAX_WORDS:
            raise Refusal("wh-too-many-words", limit=MAX_WORDS)
        self._words = [fold(text[start:end]) for start, end in self._spans]
        self._used = [False] * len(self._words)
        self._fielded: dict[Key, list[tuple[Army, Squad]]] = {}
        for army in (*known.own, *known.shared):
            for squad in army.squads:
                for key in dict.fromkeys(army_keys(squad.label)):
                    self._fielded.setdefault(key, []).append((army, squad))
        saves = {place for found in _SAVE.finditer(text) for place in range(*found.span(1))}
        for place, (start, _) in enumerate(self._spans):
            if start in saves:
                self._words[place] = "++"  # so that it joins nothing

    def party(self) -> Party | None:
        if (first := self._name_at(0)) is None:
            tokens = WEAPONS.scan(self._text)
            if not any(token.is_stat and not token.field.startswith("bare") for token in tokens):
                self._offer_near(0)
            return None
        names, place = [first], first.end
        while place < len(self._words):
            start = self._past_joiners(place)
            name = self._name_at(start) if place < start else None
            ability = longest(self._words, start, self._abilities(names))
            is_joined = "+" in self._words[place:start]
            if ability and not (name and (is_joined or name.end > ability[1])):
                place = ability[1]  # though it is, or holds, the name of a unit
            elif name and len(names) < _MOST_SQUADS:
                names.append(name)
                self._use(place, start)
                place = name.end
            else:
                place = max(start, place + 1)
        for name in names:
            self._use(name.start, name.end)
        names.sort(key=lambda name: self._is_character(name))
        body, army = self._body(names[0], names[1:])
        squads = [body, *(self._leader(name, body) for name in names[1:])]
        if army and not names[1:]:
            squads = list(army.party(body).squads)
        before = sum((squad.gear for squad in squads), Counter[str]())
        switches, words = self._gear_and_switches(squads), self._rest()
        phase: Phase | None = None
        if named := _PHASE.search(words):
            phase = "melee" if named["melee"] else "shooting"
            words = f"{words[: named.start()]} {words[named.end() :]}".replace("[ ]", "").strip(
                ", "
            )
        if _STAND_IN.search(words):
            raise Refusal("wh-not-in-that-army", name=body.sheet.name)
        if counts := [token.text for token in WEAPONS.scan(words) if token.field == "count"]:
            raise Refusal("wh-stray-count", word=counts[0])
        return Party(
            squads=tuple(squads),
            words=words,
            put_down=tuple(before - sum((squad.gear for squad in squads), Counter[str]())),
            switches=switches,
            phase=phase,
            is_resized=bool(names[0].fielded and not army),
            army=army.name if army else "",
        )

    def _abilities(self, names: list[_Name]) -> dict[Key, str]:
        """Returns the abilities that those units could switch on."""
        fielded = [army.party(squad) for name in names for army, squad in name.fielded[:1]]
        sheets = [squad.sheet for party in fielded for squad in party.squads]
        sheets += [self._catalogue.sheet(unit) for name in names for unit in name.units[:6]]
        return {key_of(each.name): each.name for each in _switchable(sheets)}

    def _use(self, start: int, end: int) -> None:
        while start < end < len(self._words) and self._text[slice(*self._spans[end])] in "!.')":
            end += 1  # as in Waaagh!
        self._used[start:end] = [True] * (end - start)

    def _past_joiners(self, place: int) -> int:
        while place < len(self._words) and self._words[place] in (*_JOINERS, ""):
            place += 1
        return place

    def _count_at(self, place: int) -> tuple[int | None, int]:
        found = _COUNT.fullmatch(self._words[place]) if place < len(self._words) else None
        if not found:
            return None, place
        is_spaced = self._words[place + 1 : place + 2] in (["x"], ["×"])
        return int(found[1] or found[2]) or None, place + (2 if is_spaced else 1)

    def _name_at(self, start: int) -> _Name | None:
        words, catalogue = self._words, self._catalogue
        count, place = self._count_at(start)
        found = [self._plain_name(place)]
        if prefix := longest(words, place, catalogue.factions):  # World Eaters Forgefiend
            units, _, end = self._plain_name(prefix[1])
            found.append(([unit for unit in units if unit.faction == prefix[0]], [], end))
        units, fielded, end = max(found, key=lambda each: each[2] if each[0] or each[1] else 0)
        army = self._army_after(end) if end else None
        faction = longest(words, end, catalogue.factions)
        if army and (own := [each for each in fielded if each[0] is army[0]]):
            units, fielded, end = [], own, army[1]
        elif faction and (own_units := [unit for unit in units if unit.faction == faction[0]]):
            units, fielded, end = own_units, [], faction[1]
        else:
            fielded = [each for each in fielded if any(each[0] is own for own in self._known.own)]
        if not (units or fielded):
            return None
        while end < len(words) and self._text[slice(*self._spans[end])] == ")":
            end += 1
        if count is None and (after := _COUNT_AFTER.match(self._text, self._spans[end - 1][1])):
            count = int(after[after.lastindex or 0]) or None
            end = sum(start < after.end() for start, _ in self._spans)
        return _Name(start, end, count, units, fielded)

    def _army_after(self, end: int) -> tuple[Army, int] | None:
        """Finds an army named in brackets: by its stand-in, or else by its words."""
        if not self._text[self._spans[end - 1][1] :].lstrip().startswith("("):
            return None
        armies = list(enumerate([*self._known.own, *self._known.shared]))[::-1]
        names = {key_of(army.name): army for _, army in armies}
        names |= {key_of(_stand_in(place)): army for place, army in armies}
        return longest(self._words, end, names)

    def _plain_name(self, place: int) -> tuple[list[Listed], list[tuple[Army, Squad]], int]:
        units, end = longest(self._words, place, self._catalogue.by_key) or ([], 0)
        fielded, own_end = longest(self._words, place, self._fielded) or ([], 0)
        return units if end >= own_end else [], fielded if own_end >= end else [], max(end, own_end)

    @staticmethod
    def _is_character(name: _Name) -> bool:
        if name.fielded:
            return "character" in name.fielded[0][1].sheet.keywords
        return name.units[0].is_character

    def _body(self, name: _Name, leaders: list[_Name]) -> tuple[Squad, Army | None]:
        for army, squad in name.fielded:
            if name.size in (None, squad.size):
                return squad, army
        if name.fielded and not name.units:
            return default_squad(name.fielded[0][1].sheet, name.size), None
        factions = {squad.sheet.faction for _, squad in name.fielded}
        factions = factions or {unit.faction for leader in leaders for unit in leader.units}
        allies = [unit for unit in name.units if unit.faction in factions]
        return self._field(name, allies or name.units), None

    def _leader(self, name: _Name, body: Squad) -> Squad:
        """Fields a leader. `Chaplain` is whichever Chaplain may lead this unit."""
        if name.fielded:
            return min(name.fielded, key=lambda each: each[1].leads != body.label)[1]
        allies = [unit for unit in name.units if unit.faction == body.sheet.faction]
        if not any(body.sheet.id in unit.leads for unit in allies):
            alike = self._catalogue.containing(key_of(name.units[0].name))
            able = [
                u for u in alike if u.faction == body.sheet.faction and body.sheet.id in u.leads
            ]
            starting = [unit for unit in able if unit.name.startswith(name.units[0].name)]
            allies = starting or able or allies
        return self._field(name, allies or name.units)

    def _field(self, name: _Name, units: list[Listed]) -> Squad:
        if len(units) > 1:
            raise self._choice("wh-which-unit", self._count_at(name.start)[1], name.end, units)
        return default_squad(self._catalogue.sheet(units[0]), name.size)

    def _choice(self, code: str, start: int, end: int, units: list[Listed]) -> Choice:
        left, right = self._spans[start][0], self._spans[end - 1][1]
        choice = Choice(code, name=self._text[left:right])
        labels = map(self._catalogue.label, units)
        choice.choices = [(each, self._text[:left] + each + self._text[right:]) for each in labels]
        return choice

    def _offer_near(self, start: int) -> None:
        """Raises a Choice, if the words from here are nearly a unit's name."""
        start = end = self._count_at(start)[1]
        while (
            end < len(self._words)
            and self._words[end] not in _JOINERS
            and (not self._words[end] or self._words[end].isalpha())
        ):
            end += 1
        for last in range(min(end, start + 5), start, -1):
            if near := self._catalogue.near(tuple(filter(None, self._words[start:last]))):
                raise self._choice("wh-near-unit", start, last, near)

    def _gear_and_switches(self, squads: list[Squad]) -> tuple[str, ...]:
        """Swaps in the gear that is named, changing `squads`, and returns the switches."""
        sheets = [squad.sheet for squad in squads]
        abilities = _switchable(sheets)
        unchecked = {ability.name for ability in abilities if not ability.is_checked}
        profiles = [p for sheet in sheets for each in sheet.weapons.values() for p in each]
        named = {key_of(ability.name): ability.name for ability in abilities}
        named |= {key_of(profile.name): profile.name for profile in profiles}
        gear = {key_of(name): name for sheet in sheets for name in (*sheet.weapons, *sheet.wargear)}
        endings = Counter(key[n:] for key in gear for n in range(1, len(key)))
        gear |= {  # lascannon, for the Havoc lascannon
            key[n:]: name
            for key, name in gear.items()
            for n in range(1, len(key))
            if endings[key[n:]] == 1 and key[n:] not in gear and not _is_notation(" ".join(key[n:]))
        }
        switches, asked, place = [], [], 0
        while place < len(self._words):
            start = self._past_joiners(place)
            count, at = self._count_at(start)
            item, switch = longest(self._words, at, gear), longest(self._words, start, named)
            if self._used[place] or start >= len(self._words) or self._used[start]:
                end = place
            elif item and not (switch and switch[1] > item[1]):
                end = item[1]
                asked.append((item[0], count, self._spans[place][0]))
                if switch and switch[1] == end and switch[0] in unchecked:  # wargear with a rule
                    switches.append(switch[0])
            elif switch and (
                not _is_notation(switch[0])
                or (
                    switch[0] in unchecked and self._words[switch[1] : switch[1] + 1] in ([], [","])
                )
            ):
                switches.append(switch[0])
                end = switch[1]
            else:
                if "+" in self._words[place:start] or "with" in self._words[place:start]:
                    self._offer_near_leader(start)
                end = place
            self._use(place, end)
            place = max(end, place + 1)
        for name, count, where in asked:
            self._swap(squads, name, count, where, {each for each, _, _ in asked})
        return tuple(switches)

    def _offer_near_leader(self, start: int) -> None:
        typed = self._text[slice(*self._spans[start])]
        if self._words[start].isalpha() and not _is_notation(typed):
            self._offer_near(start)

    def _swap(
        self, squads: list[Squad], gear: str, count: int | None, where: int, kept: set[str]
    ) -> None:
        """Gives gear to the squad that was named last before it, if that can have it."""
        last_seen = {word: place for place, word in enumerate(key_of(self._text[:where]))}
        able = [
            (last_seen.get(key_of(squad.sheet.name)[0], -1), -place, name)
            for place, squad in enumerate(squads)
            for name in (*squad.sheet.weapons, *squad.sheet.wargear)
            if key_of(name) == key_of(gear)
        ]
        _, place, name = max(able)
        squads[-place] = with_gear(squads[-place], name, count, kept)

    def _rest(self) -> str:
        letters = list(self._text)
        for (start, end), is_used in zip(self._spans, self._used, strict=True):
            if is_used:
                letters[start:end] = "\0" * (end - start)
        return " ".join(rewritten("".join(letters), LEFTOVERS).split()).strip(", ")


def _switchable(sheets: list[Datasheet]) -> list[Ability]:
    return [each for sheet in sheets for each in sheet.abilities if each.attack or each.target]


def _is_notation(text: str) -> bool:
    return WEAPONS.knows(text) or TARGETS.knows(text)


def read_side(text: str, known: Known, is_profile: Callable[[str], bool]) -> list[str | Party]:
    """Reads each part between `;` that names a unit as a party, and leaves the rest as typed."""
    with _armies_set_aside(text, known) as plain:
        parts = _read_pieces(re.split(r"[;\n]", clean(plain)), known, is_profile)
    return parts if any(isinstance(part, Party) for part in parts) else [text]


def _read_pieces(
    pieces: list[str], known: Known, is_profile: Callable[[str], bool]
) -> list[str | Party]:
    parts: list[str | Party] = []
    if len(pieces) > MAX_PROFILES:
        return parts
    for place, piece in enumerate(pieces):
        try:
            party = None if is_profile(piece) else _Reader(piece, known).party()
        except Choice as choice:
            around = pieces[:place], pieces[place + 1 :]
            choice.choices = [
                (label, ";".join([*around[0], own, *around[1]])) for label, own in choice.choices
            ]
            raise
        if party is None and parts and isinstance(last := parts[-1], Party) and _is_words(piece):
            parts[-1] = last.but(words=f"{last.words}, {piece}".strip(", "))
        else:
            if party is None and _STAND_IN.search(piece):
                return []  # it is a profile whose own brackets hold an army's name
            parts.append(party or piece)
    return parts


def _is_words(text: str) -> bool:
    """Tells whether the text only changes a profile, and is none itself."""
    scans = (each.scan(text) for each in (WEAPONS, TARGETS))
    return any(all(t.field != "unknown" and not t.is_stat for t in tokens) for tokens in scans)
