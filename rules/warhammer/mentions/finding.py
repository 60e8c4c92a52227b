"""Finds a unit's name among the words: a datasheet's, an army's, or a looser one."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rules.warhammer.armies.catalogue import Catalogue, Listed, shorter_keys
from rules.warhammer.armies.sheets import Army, Party, Squad
from rules.warhammer.mentions.loose_names import own_units, slips, spellings, units_with
from rules.warhammer.mentions.phrases import LINKS, Phrase, is_notation
from rules.warhammer.naming import Key, key_of, longest

_COUNT_AFTER = re.compile(
    r" *(?:\( ?[x×]? ?(\d{1,4})(?: models?)? ?\)|[x×*] ?(\d{1,4})\b"
    r"|(\d{1,4})(?: ?(?:体|人|models?\b)|(?= *$| *[,\[]| \+ | with )))",
    re.I,
)

_NUMBER_AFTER = re.compile(r" ?#(\d{1,3})| ([1-4])(?= |,|$)")

InArmies = list[tuple[Army, Squad]]


class Known(NamedTuple):
    catalogue: Catalogue
    own: Sequence[Army] = ()  # the latest first
    shared: Sequence[Army] = ()  # found only where they are named


class Name(NamedTuple):
    """A unit's name, with where it stands among the words."""

    start: int  # of its count, if that comes first
    end: int
    own_words: tuple[int, int]  # without its count or its army
    size: int | None
    units: list[Listed]
    fielded: InArmies
    is_loose: bool = False
    is_unsure: bool = False
    army: Army | None = None  # if one was named after it

    @property
    def is_character(self) -> bool:
        if self.fielded:
            return "character" in self.fielded[0][1].sheet.keywords
        return all(unit.is_character for unit in self.units)


def army_keys(label: str) -> list[Key]:
    plain, mark, number = label.partition(" #")
    keys = [key_of(plain), *shorter_keys(plain)]
    return [key + key_of(mark + number) for key in keys] + keys


def number_of(label: str) -> int:
    number = label.rpartition(" #")[2]
    return int(number) if number.isdecimal() else 1


def words_meant(typed: Key) -> set[str]:
    """Returns the words that a name would have, if any of these were naming it."""
    meant = {
        each for word in typed for spelling in spellings((word,)) for each in (word, *spelling)
    }
    return {word for word in meant if word.isalpha() and word not in LINKS}


def stand_in(place: int) -> str:
    return f"(army{'q' * (place + 1)})"


class Finder:
    def __init__(self, phrase: Phrase, known: Known) -> None:
        self._phrase, self._known, self._catalogue = phrase, known, known.catalogue
        self._role, self._armies = phrase.role, [*known.own, *known.shared]
        self._fielded: dict[Key, InArmies] = {}
        for army in self._armies:
            for squad in army.squads:
                for key in dict.fromkeys(army_keys(squad.label)):
                    self._fielded.setdefault(key, []).append((army, squad))
        # An army named anywhere is looked in first for every name: `Boyz + Warboss (my list)`.
        named = [a for n, a in enumerate(self._armies) if stand_in(n) in phrase.text]
        self._searched = [*named, *known.own]

    def exact(self, start: int, *, before: int | None = None) -> Name | None:
        words, catalogue = self._phrase.words[:before], self._catalogue
        place = self._phrase.count_at(start)[1]
        found = [self._whole_name(words, place)]
        if prefix := longest(words, place, catalogue.factions):  # World Eaters Forgefiend
            units, _, end = self._whole_name(words, prefix[1])
            found.append(([unit for unit in units if unit.faction == prefix[0]], [], end))
        units, fielded, end = max(found, key=lambda e: e[2] if e[0] or e[1] else 0)
        name = self._name(start, units, fielded, end)
        faction = self._faction_after(end)
        if name and faction and name.end < faction[1]:  # `Rhino (World Eaters)` is a Chaos Rhino
            alike = catalogue.containing(self._phrase.key(place, end))
            if own := [unit for unit in alike if unit.faction == faction[0]]:
                loose = self._name(start, own, [], end)
                return loose and loose._replace(is_loose=True)
        is_datasheet = name and not name.fielded and name.own_words[1] == end
        return self._or_an_armys(name) if name and is_datasheet else name

    def _or_an_armys(self, name: Name) -> Name:
        """Takes a short name for the army's own kind of unit. A whole name is the datasheet."""
        key, army = self._phrase.key(*name.own_words), self._army_after(name.own_words[1])
        searched = [army[0]] if army else self._searched if self._role == "attacks" else []
        if not (own := own_units(key, searched)):
            return name
        allies = [key_of(e.name) for e in name.units if e.faction == own[0][1].sheet.faction]
        starting = [each for each in own if key_of(each[1].sheet.name)[: len(key)] == key]
        is_whole = key in allies or (allies and not starting)
        own = own if is_whole or not allies else starting
        if is_whole and not army:
            return name
        found = self._name(name.start, name.units, own, name.own_words[1])
        return found._replace(is_loose=True) if found else name

    def leaders_of(self, party: Party, name: Name) -> InArmies:
        """Finds those in the party's army that have this title, and can lead it."""
        body, armies = party.squads[0], [each for each in self._armies if each.name == party.army]
        titled = own_units(self._phrase.key(*name.own_words), armies[:1])
        return [e for e in titled if e[1].leads == body.label or body.sheet.id in e[1].sheet.leads]

    def loose(self, start: int, *, past: int = 0) -> Name | None:
        """Finds the most words that are a part of a name, a nickname or initials."""
        phrase = self._phrase
        place = phrase.count_at(start)[1]
        for end in (end for end in phrase.name_ends(place) if end > past):
            if self.is_notation(place, end) or self._cuts_a_word(place, end):
                continue
            key = phrase.key(place, end)
            units, fielded = (
                units_with(key, self._catalogue, self._role),
                own_units(key, self._armies),
            )
            if name := self._name(start, units, fielded or self._fielding(units), end):
                return name._replace(is_loose=True)
        return None

    def _cuts_a_word(self, start: int, end: int) -> bool:
        """Says whether it ends inside a word of the notation: `termies armour` of contempt."""
        phrase = self._phrase
        return start < end - 1 < len(phrase.words) - 1 and (
            phrase.is_in_a_longer_word(end - 1, end + 1)
        )

    def _fielding(self, units: list[Listed]) -> InArmies:
        """Finds the armies' squads of these datasheets, however those were named."""
        ids, keys = {(e.faction, e.id) for e in units}, {key_of(e.name) for e in units}
        squads = ((army, squad) for army in self._armies for squad in army.squads)
        return [
            (army, squad)
            for army, squad in squads
            if (squad.sheet.faction, squad.sheet.id) in ids
            or (not squad.sheet.id and key_of(squad.sheet.name) in keys)  # a roster's own
        ]

    def mistyped(self, start: int) -> Name | None:
        phrase = self._phrase
        place = phrase.count_at(start)[1]
        for end in phrase.name_ends(place):
            units, is_sure = slips(phrase.key(place, end), self._catalogue, self._role)
            if units and not (self.is_notation(place, end) or self._cuts_a_word(place, end)):
                fielded = self._fielding(units) if is_sure else []
                if name := self._name(start, units, fielded, end):
                    return name._replace(is_loose=True, is_unsure=not is_sure)
        return None

    def is_notation(self, start: int, end: int) -> bool:
        phrase = self._phrase
        return phrase.is_in_a_longer_word(start, end) or is_notation(phrase.typed(start, end))

    def _whole_name(self, words: list[str], place: int) -> tuple[list[Listed], InArmies, int]:
        units, end = longest(words, place, self._catalogue.by_key) or ([], 0)
        fielded, own_end = longest(words, place, self._fielded) or ([], 0)
        return units if end >= own_end else [], fielded if own_end >= end else [], max(end, own_end)

    def _name(self, start: int, units: list[Listed], fielded: InArmies, end: int) -> Name | None:
        """Narrows it by a faction or an army that follows it, and reads its count."""
        if not (units or fielded):
            return None
        phrase, named = self._phrase, None
        count, place = phrase.count_at(start)
        number = self._number_after(end, fielded)
        if number and (
            own := [e for e in fielded if number_of(e[1].label) == int(number[1] or number[2])]
        ):
            units, fielded, end = [], own, phrase.word_at(number.end())
        army, own_end = self._army_after(end), end
        faction = self._faction_after(end)
        if army and (own := [each for each in fielded if each[0] is army[0]]):
            units, fielded, end, named = [], own, army[1], army[0]
        elif faction and (own_units := [unit for unit in units if unit.faction == faction[0]]):
            units, fielded, end = own_units, [], faction[1]
        else:
            fielded = [each for army in self._searched for each in fielded if each[0] is army]
        if not (units or fielded):
            return None
        while end < len(phrase.words) and phrase.typed(end, end + 1) == ")":
            end += 1
        own_words = place, own_end if named else end
        after = _COUNT_AFTER.match(phrase.text, phrase.spans[end - 1][1])
        if count is None and after and not phrase.is_used(phrase.word_at(after.end()) - 1):
            count, end = int(after[after.lastindex or 0]) or None, phrase.word_at(after.end())
        return Name(start, end, own_words, count, units, fielded, army=named)

    def _number_after(self, end: int, fielded: InArmies) -> re.Match[str] | None:
        """Finds the `#2` of an army's unit. A bare `2` is that too, unless it counts something."""
        phrase = self._phrase
        found = _NUMBER_AFTER.match(phrase.text, phrase.spans[end - 1][1])
        if not found or "#" in found[0]:
            return found
        sheets = (squad.sheet for _, squad in fielded)
        gear = [name.lower() for sheet in sheets for name in (*sheet.weapons, *sheet.wargear)]
        after = "".join(phrase.words[end + 1 : end + 2])
        counts = after.isalpha() and (after == "model" or any(after in name for name in gear))
        is_numbered = any(number_of(squad.label) > 1 for _, squad in fielded)
        is_free = not (phrase.is_used(end) or phrase.is_in_a_longer_word(end, end + 1))
        return found if is_numbered and is_free and not counts else None

    def _faction_after(self, end: int) -> tuple[str, int] | None:
        """Finds a faction that is not the start of a leader's name, as in Blood Angels Captain."""
        words = self._phrase.words
        faction = longest(words, end, self._catalogue.factions)
        is_bare = faction and self._phrase.words[end]  # and not in brackets
        unit = longest(words, end, self._catalogue.by_key) if is_bare else None
        return None if faction and unit and unit[1] > faction[1] else faction

    def _army_after(self, end: int) -> tuple[Army, int] | None:
        """Finds an army named in brackets: by its stand-in, or else by its words."""
        phrase = self._phrase
        if not phrase.text[phrase.spans[end - 1][1] :].lstrip().startswith("("):
            return None
        armies = list(enumerate(self._armies))[::-1]
        names = {key_of(army.name): army for _, army in armies}
        names |= {key_of(stand_in(place)): army for place, army in armies}
        found = longest(phrase.words, end, names)
        faction = longest(phrase.words, end, self._catalogue.factions)
        return None if found and faction and faction[1] > found[1] else found
