"""BattleScribe's rosters, as XML or as JSON. They may bring their own profiles."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Any
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree
from pydantic import BaseModel, Field, ValidationError

from rules.documents import read_json
from rules.errors import Refusal
from rules.names import likeness
from rules.warhammer.armies.codex import core_rule
from rules.warhammer.armies.entries import (
    MAX_LINES,
    MAX_UNITS,
    Item,
    Listing,
    ListItem,
    with_counts_first,
)
from rules.warhammer.armies.sheets import Ability, Datasheet, Models, Profile
from rules.warhammer.naming import plain
from rules.warhammer.notation.attack_parser import parse_attack, words_for_weapons
from rules.warhammer.notation.spelling import spell_attack, spell_unit
from rules.warhammer.notation.target_parser import parse_unit
from rules.warhammer.notation.vocabulary import KEYWORDS

_MOST_TAGS = 150_000
_DEEPEST = 40
_OUR_GAME = re.compile(r"^(?!.*(?:\b[1-9]th|kill team)).*40(?:,?000|k)", re.I)
_COUNT = re.compile(r"(\d\d?)x? (.+)", re.I)
_MODE = re.compile(r" [-–] |, | \(")  # after a weapon's name, and before a way to use it


class _Node(BaseModel):
    """Any part of a roster."""

    name: str = ""
    type: str = ""
    typeName: str = ""
    number: int = Field(1, ge=0, le=999)
    value: float = Field(0, ge=-9999, le=99_999)
    text: str = Field("", alias="$text")
    catalogueName: str = ""
    gameSystemName: str = ""
    forces: list["_Node"] = []
    selections: list["_Node"] = []
    profiles: list["_Node"] = []
    characteristics: list["_Node"] = []
    categories: list["_Node"] = []
    costs: list["_Node"] = []
    rules: list["_Node"] = []

    def within(self) -> Iterator["_Node"]:
        yield self
        for each in (*self.forces, *self.selections):
            yield from each.within()

    @property
    def cells(self) -> dict[str, str]:
        return {each.name.upper(): " ".join(each.text.split()) for each in self.characteristics}

    @property
    def weapons(self) -> list["_Node"]:
        return [each for each in self.profiles if {"A", "S", "AP", "D"} <= each.cells.keys()]


def _from_xml(element: Element, depth: int = 0) -> dict[str, Any]:
    if depth > _DEEPEST:
        raise Refusal("wh-not-a-list")
    lists = {e.tag.rpartition("}")[2]: [_from_xml(each, depth + 1) for each in e] for e in element}
    return {**lists, **element.attrib, "$text": element.text or ""}


def read_roster(text: str) -> Listing:
    if text.count("<") + text.count("{") > _MOST_TAGS:
        raise Refusal("wh-not-a-list")
    try:
        if text.startswith("{"):
            raw = read_json(text)
            raw = raw.get("roster", raw)
        else:
            root = ElementTree.fromstring(re.sub(r"^<\?[^>]*>", "", text), forbid_dtd=True)
            raw = _from_xml(root)
        roster = _Node.model_validate(raw)
    except (ParseError, DefusedXmlException, ValidationError, Refusal, RecursionError):
        raise Refusal("wh-not-a-list") from None
    if roster.gameSystemName and not _OUR_GAME.search(roster.gameSystemName):
        raise Refusal("wh-other-game", name=roster.gameSystemName)
    forces = [each for each in roster.within() if each is not roster and not each.type]
    units = [
        each
        for force in forces
        for each in force.selections
        if each.type in ("unit", "model")
        or any(p.typeName == "Unit" for n in each.within() for p in n.profiles)
    ]
    if len(units) > MAX_UNITS or any(sum(1 for _ in each.within()) > MAX_LINES for each in units):
        raise Refusal("wh-list-too-long", units=MAX_UNITS, lines=MAX_LINES)
    heading = [force.catalogueName for force in forces]
    heading += [
        c.name for unit in units[:1] for c in unit.categories if c.name.startswith("Faction")
    ]
    choices = (each for force in forces for each in force.selections if each.type == "upgrade")
    heading += [node.name for each in choices for node in each.within()][:MAX_LINES]
    edition = 10 if "10th" in roster.gameSystemName else 11
    return Listing([_entry(unit, edition) for unit in units], "\n".join(heading), roster.name)


def _weapons_of(node: _Node) -> Iterator[tuple[str, int, list[_Node]]]:
    """Yields each weapon under one entry, with its copies there and its profiles."""
    rows: dict[str, list[_Node]] = defaultdict(list)
    for row in node.weapons:
        rows[_MODE.split(row.name.lstrip("➤ "))[0]].append(row)
    if not rows:
        return
    pieces = re.split(r",? and | ?& ?|, | \+ ", with_counts_first(node.name))
    if len(rows) == 1 or (not pieces[1:] and all(e.name.startswith("➤") for e in node.weapons)):
        counted = _COUNT.fullmatch(with_counts_first(node.name)) if node.type != "model" else None
        yield counted[2] if counted else node.name, int(counted[1]) if counted else 1, node.weapons
        return
    for name, own in rows.items():
        counted = _COUNT.fullmatch(max(pieces, key=lambda each: likeness(plain(each), plain(name))))
        yield name, int(counted[1]) if counted else 1, own


def _items(node: _Node) -> Iterator[Item]:
    """Yields models and gear. Counts are totals for the model that they are under."""
    models_last = sorted(node.selections, key=lambda s: any(n.type == "model" for n in s.within()))
    for each in models_last:
        if each.type == "model":
            yield Item(each.name, each.number, is_model=True)
        elif each.weapons:
            yield from (Item(name, each.number * n) for name, n, _ in _weapons_of(each))
        elif not each.selections:
            yield Item(each.name, each.number)
        yield from _items(each)


def _entry(unit: _Node, edition: int) -> ListItem:
    points = sum(
        c.value for n in unit.within() for c in n.costs if c.name.strip() in ("pts", "points")
    )
    size = unit.number if unit.type == "model" else None
    sheet = _own_sheet(unit, edition)
    return ListItem(unit.name, round(points), size, list(_items(unit)), sheet=sheet)


def _profile(row: _Node, is_one_of_several: bool) -> Profile:
    cells, words = row.cells, []
    for word in cells.get("KEYWORDS", "").split(","):
        with suppress(Refusal):  # one that is not known is listed with the abilities
            if words_for_weapons(word).values:
                words.append(word)
    skill = cells.get("BS") or cells.get("WS", "")
    columns = [cells.get("RANGE", ""), cells["A"], skill, cells["S"], cells["AP"], cells["D"]]
    (weapon,) = parse_attack(" ".join([*columns, f"[{', '.join(words)}]"])).attack
    name = re.split(r" [-–] ", row.name.lstrip("➤ "))[-1] if is_one_of_several else ""
    inches = re.match(r"[0-9]{1,3}", columns[0])
    reach = int(inches[0]) if inches else 0
    return Profile(name=name, text=spell_attack((weapon,)), is_melee=weapon.melee, reach=reach)


def _abilities(unit: _Node) -> Iterator[Ability]:
    for node in unit.within():
        is_gear = node is not unit and node.type != "model"
        for rule in () if is_gear else node.rules:
            if core_rule(rule.name):
                yield Ability(name=rule.name)
        for each in (profile for profile in node.profiles if profile.typeName == "Abilities"):
            text = f"{each.name} {' '.join(each.cells.values())}"
            need = re.search(r"([2-6])\+", text)
            is_plain = len(text) < 90 and not re.search(r"against|while|if ", text, re.I)
            if need and is_plain and not is_gear and "invulnerable" in each.name.lower():
                yield Ability(name=each.name, target=f"{need[1]}++", is_checked=True)
            elif need and is_plain and not is_gear and "feel no pain" in each.name.lower():
                yield Ability(name=each.name, target=f"{need[1]}+++", is_checked=True)
            elif each.name not in ("Leader", "Transport"):
                yield Ability(name=each.name)
        for word in (
            w.strip() for row in node.weapons for w in row.cells.get("KEYWORDS", "").split(",")
        ):
            try:
                words_for_weapons(word)
            except Refusal:
                yield Ability(name=word)


def _own_sheet(unit: _Node, edition: int) -> Datasheet | None:
    models, weapons = {}, {}
    for node in unit.within():
        for line in (each for each in node.profiles if each.typeName == "Unit"):
            with suppress(Refusal):
                cells = [line.cells.get(name, "") for name in ("T", "SV", "W", "INSV")]
                save = cells[1].rstrip("+") or 7
                invulnerable = re.sub(r"^(\d)\+", r"\1++", cells[3].strip("-"))
                stats = spell_unit(parse_unit(f"T{cells[0]} Sv{save}+ W{cells[2]} {invulnerable}"))
                models[line.name] = Models(name=line.name, count=1, stats=stats)
        with suppress(Refusal):  # then it is reported as not recognised
            for name, _, rows in _weapons_of(node):
                weapons[name] = tuple(_profile(row, len(rows) > 1) for row in rows)
    if not models:
        return None
    keywords = {each.name.lower().removeprefix("faction: ") for each in unit.categories}
    gear = {
        n.name for n in unit.within() if n is not unit and n.type != "model" and not n.weapons
    } - {"Warlord"}
    return Datasheet(
        name=unit.name,
        edition=edition,
        keywords=tuple(each for each in KEYWORDS if each in keywords),
        models=tuple(models.values()),
        weapons=weapons,
        wargear=tuple(sorted(gear)),
        abilities=tuple({each.name: each for each in _abilities(unit)}.values()),
    )
