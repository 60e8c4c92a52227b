"""A list in any form, read into an army. What is not recognised is noted, and the rest kept."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from rules.archives import unzipped
from rules.caches import cached_when_short
from rules.documents import markup_of
from rules.errors import Refusal
from rules.names import likeness
from rules.text import unwrapped
from rules.warhammer.armies.catalogue import Catalogue, Listed
from rules.warhammer.armies.codex import Codex
from rules.warhammer.armies.entries import MAX_LINES, MAX_UNITS, Listing, ListItem
from rules.warhammer.armies.loose_lines import names_a_unit, with_loose_lines
from rules.warhammer.armies.mustering import Muster, Note
from rules.warhammer.armies.rosters import read_roster
from rules.warhammer.armies.sheets import Army, Squad
from rules.warhammer.armies.text_lists import read_text_list
from rules.warhammer.naming import key_of, longest, plain

MAX_FILE_BYTES = 4 << 20  # and as much once it is unzipped
MAX_TEXT = 100_000
MAX_NAME = 80

_CHAPTERS = ("black templar", "blood angel", "dark angel", "deathwatch", "space wolf")
_SAME = 90  # in likeness, of 100


class Imported(NamedTuple):
    army: Army
    notes: list[Note]


def read_listing(source: bytes | str) -> Listing:
    if isinstance(source, bytes) and source.startswith(b"PK"):
        if (inside := unzipped(source, r"\.ros$", MAX_FILE_BYTES)) is None:
            raise Refusal("wh-not-a-list")
        source = inside
    text = unwrapped(source)
    if markup_of(text) == "address":
        raise Refusal("wh-not-a-list")
    if text.startswith(("<", "{")):
        return read_roster(text)
    if len(text) > MAX_TEXT:
        raise Refusal("wh-too-long", limit=MAX_TEXT)
    return read_text_list(text)


def is_army_list(source: bytes | str) -> bool:
    return any(entry.points or entry.sheet for entry in read_listing(source).entries)


def _faction(listing: Listing, catalogue: Catalogue) -> str:
    """Picks the faction that the heading names and most units have; or just the latter."""
    words = key_of(listing.heading[-2000:])
    named = {
        found[0] for n in range(len(words)) if (found := longest(words, n, catalogue.factions))
    }
    votes = Counter(
        unit.faction for e in listing.entries for unit in catalogue.by_key.get(key_of(e.name), [])
    )
    ranked = sorted(
        {*named, *votes},
        key=lambda each: (each in named and votes[each] > 0, votes[each], each in named),
    )
    best_two = [(votes[each], each in named) for each in ranked[-2:]]
    is_tied = len(best_two) == 2 and best_two[0] == best_two[1]
    return "" if is_tied or not ranked else ranked[-1]


def _look_up(
    entry: ListItem, faction: str, catalogue: Catalogue, notes: list[Note]
) -> Listed | None:
    key = key_of(entry.name)
    prefix = longest(key, 0, catalogue.factions)
    for each in (key, key[prefix[1] :]) if prefix else (key,):
        units = catalogue.by_key.get(each, [])
        own = [unit for unit in units if unit.faction == faction]
        if len(own) == 1 or (len(units) == 1 and each is key):
            return (own or units)[0]
    near = catalogue.near(each, 30)
    own = [unit for unit in near if unit.faction == faction]
    if own and not (units and each is key):
        name = key_of(own[0].name)
        if likeness(" ".join(each), " ".join(name)) >= _SAME or (prefix and set(each) <= set(name)):
            notes.append(Note("taken", entry.name, entry.name, (own[0].name,)))
            return own[0]
    notes.append(Note("unit", entry.name, near=tuple(map(catalogue.label, (own or near)[:3]))))
    return None


def _units_of(listing: Listing, catalogue: Catalogue) -> list[ListItem]:
    """Settles a first line that may be a title or a unit, by whether a datasheet costs so much."""
    entries = [listing.title, *listing.entries] if listing.title else listing.entries
    if not entries or (first := entries[0]).sheet or first.items:
        return entries
    sheets = map(catalogue.sheet, catalogue.by_key.get(key_of(first.name), [])[:1])
    if any(first.points <= 2 * sheet.cost(sheet.sizes[1]) for sheet in sheets):
        return entries
    is_their_sum = first.points == sum(each.points for each in entries[1:])
    return entries[1:] if listing.title or is_their_sum else entries


def _units_in_the_heading(listing: Listing, catalogue: Catalogue) -> list[Note]:
    """Names any unit with no points above the first that has some. It may be a title."""
    lines = listing.heading[-2000:].splitlines()
    return [Note("above", each) for each in lines if names_a_unit(each, catalogue)]


def _costs_as_much(squad: Squad) -> bool:
    return bool(squad.extras) or squad.points == squad.sheet.cost(squad.size)


def mustered(listing: Listing, catalogue: Catalogue, name: str) -> Imported:
    likely = _faction(listing, catalogue)

    @cached_when_short(MAX_LINES)
    def is_known(unit: str) -> bool:
        return bool(_look_up(ListItem(unit, 0), likely, catalogue, []))

    listing = replace(listing, entries=with_loose_lines(listing.entries, catalogue, is_known))
    listing = replace(listing, entries=_units_of(listing, catalogue))
    if len(listing.entries) > MAX_UNITS:
        raise Refusal("wh-list-too-long", units=MAX_UNITS, lines=MAX_LINES)
    faction, notes, seen = _faction(listing, catalogue), list[Note](), Counter[str]()
    notes += _units_in_the_heading(listing, catalogue)
    found: list[tuple[ListItem, Squad]] = []
    for entry in listing.entries:
        unit = None if entry.sheet else _look_up(entry, faction, catalogue, notes)
        if sheet := entry.sheet or (unit and catalogue.sheet(unit)):
            sheet = sheet.but(faction=sheet.faction or faction)
            muster, title = Muster(entry, sheet, catalogue), " ".join(sheet.name.split())[:MAX_NAME]
            seen[title] += 1
            label = f"{title} #{seen[title]}" if seen[title] > 1 else title
            found.append((entry, muster.squad().but(label=label)))
            notes += muster.notes
    if not found:
        raise Refusal("wh-no-units" if listing.entries else "wh-not-a-list")
    priced = [squad for _, squad in found if squad.points and squad.sheet.date]
    if 2 * (older := sum(not _costs_as_much(squad) for squad in priced)) > len(priced) > 2:
        notes.append(Note("points", "", str(older), (str(len(priced)),)))
    bodies = {
        entry.block: squad.label for entry, squad in found if entry.block and not entry.is_leader
    }
    squads = [
        s.but(leads=bodies.get(entry.block, "")) if entry.is_leader else s for entry, s in found
    ]
    army = Army(name=name, squads=tuple(squads))
    if faction:
        codex, words = catalogue.codex(faction), f" {plain(listing.heading[-2000:])} "
        army = army.but(detachments=_detachments(words, codex), states=_states(army, words, codex))
    return Imported(army, list(dict.fromkeys(notes)))


def _detachments(heading: str, codex: Codex) -> tuple[str, ...]:
    found = []
    for each in sorted(codex.detachments, key=lambda each: -len(each.name)):
        if (name := f" {plain(each.name)} ") in heading:
            found.append(each.name)
            heading = heading.replace(name, " ")
    return tuple(found)


def _states(army: Army, heading: str, codex: Codex) -> tuple[str, ...]:
    """Says whether it is Space Marines of no chapter with a book of its own, as Oath asks."""
    tags = [set(codex.units[s.sheet.id].tags) for s in army.squads if s.sheet.id in codex.units]
    is_marines = any(plain("Adeptus Astartes") in each for each in tags) and len(codex.army) > 1
    has_a_book = any(f" {c} " in heading or any(c in each for each in tags) for c in _CHAPTERS)
    return ("Codex Chapter",) if is_marines and not has_a_book else ()


def with_leader(army: Army, leader: Squad, body: Squad | None) -> Army:
    is_led = any(each.leads == leader.label for each in army.squads)
    is_barred = body and (body.leads or body is leader or is_led)
    if "character" not in leader.sheet.keywords or is_barred:
        raise Refusal("wh-cannot-lead", leader=leader.label, name=body.label if body else "")
    led = leader.but(leads=body.label if body else "")
    return army.but(squads=tuple(led if each is leader else each for each in army.squads))
