"""From one entry of a list to a squad: which of its lines are models, and what they carry."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from rapidfuzz import fuzz

from rules.errors import Refusal
from rules.names import nearest
from rules.warhammer.armies.catalogue import Catalogue
from rules.warhammer.armies.entries import Item, ListItem, with_counts_first
from rules.warhammer.armies.equipping import codex_of
from rules.warhammer.armies.fielding import dealt, default_squad, grouped, kind_of
from rules.warhammer.armies.sheets import MAX_MODELS, Datasheet, Models, Squad
from rules.warhammer.armies.slips import UNPROFILED
from rules.warhammer.naming import Key, key_of, longest, plain

_NOT_GEAR = {key_of(each) for each in ("Warlord", "Seigneur de Guerre", "Character")}
_BARE_HANDS = key_of("Close combat weapon")
_WITH = re.compile(r" w/ ?| with ")
_INNER_COUNT = re.compile(r"(\d{1,3})x?")
_MOST_OF_ONE = 12  # copies of a weapon, on one model
_SAME, _NEAR = 88, 55  # in likeness, of 100
# What drones carry is sometimes listed beside them, or in their place.
_DRONES_GUNS = {key_of("Twin pulse carbine"): "gun drone", key_of("Missile pod"): "missile drone"}


NoteKind = Literal["unit", "above", "gear", "taken", "size", "default", "points", "priced"]


class Note(NamedTuple):
    """Something in a list that was not simply found."""

    kind: NoteKind
    unit: str
    text: str = ""
    near: tuple[str, ...] = ()


@dataclass(slots=True)
class _Group:
    models: list[Models]
    totals: Counter[str] = field(default_factory=Counter)
    name: str = ""  # as it was listed
    unarmed: int = 0  # of its models, those that no `2 with` has yet spoken for


class Muster:
    def __init__(self, entry: ListItem, sheet: Datasheet, catalogue: Catalogue) -> None:
        self._entry, self._sheet, self._catalogue = entry, sheet, catalogue
        self._gear = {key_of(name): name for name in (*sheet.wargear, *sheet.weapons)}
        self._codex = codex_of(sheet, catalogue)
        own = self._codex.units[sheet.id].rules if sheet.id else sheet.abilities
        self._gear = {key_of(each.name): each.name for each in own} | self._gear
        self._rows = {key_of(row.name): row for row in sheet.models}
        self._extras: list[str] = []
        self.notes: list[Note] = []

    def squad(self) -> Squad:
        groups, loose = list[_Group](), Counter[str]()
        is_lone = self._sheet.date and self._sheet.sizes[1] == 1
        for item in self._entry.items:
            if is_lone and item.is_model and not item.each_has:
                continue  # a choice, whose weapons follow
            if item.is_part or item.is_model or (not item.is_listed and self._is_model(item.name)):
                self._add_models(groups, item)
            else:
                totals = groups[-1].totals if groups else loose
                for name, count in self._things(item.name, item.count, is_total=True):
                    totals[name] += count
        if sum(each.count for group in groups for each in group.models) > MAX_MODELS:
            raise Refusal("wh-too-many-models", limit=MAX_MODELS)
        groups = [group for group in groups if any(each.count for each in group.models)]
        is_whole = sum(m.count for g in groups for m in g.models) >= (self._entry.size or 0)
        if not groups or (any(name in self._sheet.weapons for name in loose) and not is_whole):
            groups.insert(0, _Group(self._unlisted_models(loose)))
        groups[0].totals += loose
        for group in groups:
            self._arm_by_its_name(group)
        models = grouped(
            each
            for group in groups
            for each in dealt(self._sheet, group.models, self._within_reason(group))
        )
        squad = Squad(
            sheet=self._sheet, models=models, points=self._entry.points, extras=tuple(self._extras)
        )
        if self._sheet.date and not squad.points:
            squad = squad.but(points=self._sheet.cost(squad.size))
        return self._checked(squad)

    def _arm_by_its_name(self, group: _Group) -> None:
        """Gives `Trooper w/ Plasma gun` that in place of its usual gun, if no gear is listed."""
        _, *named = _WITH.split(group.name, maxsplit=1)
        if not named or group.totals or any(each.gear for each in group.models):
            return
        gear = [
            name
            for name, count in self._things(named[0], 1)
            for _ in range(min(count, _MOST_OF_ONE))
        ]
        kinds = {kind_of(self._sheet, name) for name in gear}
        kept = [
            name for name in self._row(group.name).gear if kind_of(self._sheet, name) not in kinds
        ]
        group.models[:] = [each.but(gear=(*gear, *kept)) for each in group.models]

    def _size_by_points(self) -> int:
        """Goes by its price, where the entry says nothing else of its size."""
        prices, paid = self._sheet.points, self._entry.points
        if not (paid and prices[1:]) or self._entry.items:
            return 0
        size = min(prices, key=lambda each: abs(each[1] - paid))[0]
        if size > self._sheet.sizes[0]:
            self._note("priced", str(size))
        return size

    def _within_reason(self, group: _Group) -> Counter[str]:
        most = _MOST_OF_ONE * sum(each.count for each in group.models)
        if over := [name for name, count in group.totals.items() if count > most]:
            raise Refusal("wh-too-much-gear", name=over[0], most=most)
        return group.totals

    def _checked(self, squad: Squad) -> Squad:
        sheet, (least, most) = self._sheet, self._sheet.sizes
        if sheet.date and not least <= squad.size <= most:
            self._note("size", str(squad.size), (str(least), str(most)))
        models = []
        for each in squad.models:
            default = self._row(each.name).gear
            is_bare = sheet.date and sheet.weapons.keys().isdisjoint(each.gear)
            if is_bare and (weapons := [name for name in default if name in sheet.weapons]):
                self._note("default")
                each = each.but(gear=(*each.gear, *weapons))
            models.append(each)
        return squad.but(models=grouped(models))

    def _note(self, kind: NoteKind, text: str = "", near: tuple[str, ...] = ()) -> None:
        self.notes.append(Note(kind, self._sheet.name, text, near))

    def _unlisted_models(self, gear: Counter[str]) -> list[Models]:
        """Makes up the models, counting them by their melee weapons, since each has one."""
        least, most = self._sheet.sizes
        armed = sum(n for name, n in gear.items() if kind_of(self._sheet, name) == "melee")
        size = self._entry.size or self._size_by_points()
        size = size or (max(least, min(most, armed)) if self._sheet.date else 1)
        return [each.but(gear=()) for each in default_squad(self._sheet, size).models]

    def _add_models(self, groups: list[_Group], item: Item) -> None:
        gear = tuple(
            n
            for thing in item.each_has
            for name, count in self._things(*thing)
            for n in [name] * min(count, _MOST_OF_ONE)
        )
        if item.is_part and groups and groups[-1].unarmed:
            group = groups[-1]
            count = min(item.count, group.unarmed)
            group.unarmed -= count
            group.models[0] = group.models[0].but(count=group.unarmed)
            group.models.append(group.models[0].but(count=count, gear=gear))
        else:
            models = self._row(item.name).but(count=item.count, gear=gear)
            groups.append(_Group([models], name=item.name, unarmed=0 if gear else item.count))

    def _is_model(self, name: str) -> bool:
        key = key_of(name)
        if key in self._gear or self._is_extra(key):
            return False
        bare = key_of(_WITH.split(name)[0])
        if bare != key and any(set(bare) <= set(row) for row in self._rows):
            return self._sheet.sizes[1] > 1
        names = [" ".join(each) for each in (*self._rows, key_of(self._sheet.name))]
        return bool(nearest(" ".join(bare), names, at_least=_SAME)) and self._sheet.sizes[1] > 1

    def _row(self, name: str) -> Models:
        key = key_of(name)
        if row := self._rows.get(key) or self._rows.get(key_of(_WITH.split(name)[0])):
            return row
        rows = sorted(self._rows.values(), key=lambda row: -row.most)
        if not name or len({row.stats for row in rows}) == 1:
            return rows[0].but(name=name or rows[0].name)
        # Not `likeness`, since a model's name is often only a part of its row's.
        best = max(rows, key=lambda row: fuzz.WRatio(" ".join(key), " ".join(key_of(row.name))))
        if not set(key) & set(key_of(best.name)):
            self._note("taken", name, (best.name,))
        return best.but(name=name)

    def _is_extra(self, key: Key) -> bool:
        return key[:1] == ("enhancement",) or key in self._catalogue.enhancements

    def _things(
        self, text: str, count: int, *, is_total: bool = False
    ) -> Iterator[tuple[str, int]]:
        """Yields each piece of gear and its count. `A and 2 B` may be one name, or several."""
        words, start = key_of(text if key_of(text) in self._gear else with_counts_first(text)), 0
        if words[:1] == ("enhancement",):
            self._extras.append(text.partition(": ")[2])
            return
        while start < len(words):
            copies, found = count, longest(words, start, self._gear)
            if not found and (inner := _INNER_COUNT.fullmatch(words[start])) and words[start + 1 :]:
                copies, start = count * int(inner[1]), start + 1
                found = longest(words, start, self._gear)
            if found and words[found[1] : found[1] + 1] in ((), ("and",)):
                name, end = found
                yield name, copies
            else:
                end = words.index("and", start) if "and" in words[start:] else len(words)
                end = len(words) if self._is_extra(words[start:]) else end
                piece = text
                if end - start < len(words):
                    piece = re.split(r" and |&", text)[words[:start].count("and")]
                for name in self._loosely(piece.strip(), words[start:end]):
                    yield name, copies
            start, count = end + 1, count if is_total else 1

    def _loosely(self, text: str, key: Key) -> Iterator[str]:
        names_models = key in self._rows or key == key_of(self._sheet.name)
        if self._is_extra(key):
            self._extras.append(text)
        elif not key or key in _NOT_GEAR or names_models or key[-1] == "character":
            return
        elif (drone := _DRONES_GUNS.get(key, " ".join(key))) in UNPROFILED:
            yield self._adopted(drone)
        elif plain(text) in self._codex.wargear:
            yield self._adopted(text)
        else:
            names = {" ".join(each): name for each, name in self._gear.items()}
            inside = [
                name
                for each, name in self._gear.items()
                if set(each) <= set(key) or set(key) <= set(each)
            ]
            same = [
                names[n] for n in nearest(" ".join(key), names, at_least=_SAME, limit=1)
            ] or inside
            same = same or (self._bare_hands() if key == _BARE_HANDS else [])
            if len(same) == 1:
                self._note("taken", text, (same[0],))
                yield same[0]
            else:
                near = [names[n] for n in nearest(" ".join(key), names, at_least=_NEAR)]
                self._note("gear", text, tuple(inside[:3] or near))

    def _bare_hands(self) -> list[str]:
        """Finds the plainest melee weapon, which datasheets now give names of its own."""
        weapons = self._sheet.weapons
        own = {name for row in self._sheet.models for name in row.gear if name in weapons}
        melee = [name for name in sorted(own) if weapons[name][0].is_melee]
        return [name for name in melee if weapons[name][0].text.endswith("AP0 Dam 1")] or melee

    def _adopted(self, name: str) -> str:
        """Adds wargear whose effect is known, though this datasheet lacks it."""
        sheet = self._sheet
        if own := self._gear.get(key_of(name)):
            return own
        if name not in UNPROFILED:
            self._sheet = sheet.but(wargear=(*sheet.wargear, name))
        else:
            self._sheet = sheet.but(weapons=sheet.weapons | {name: (UNPROFILED[name],)})
        self._gear[key_of(name)] = name
        return name
