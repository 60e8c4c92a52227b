"""Lines of a typed list with no points and no bullet: a unit, its wargear or a heading."""

import re
from dataclasses import replace

from rules.warhammer.armies.catalogue import Catalogue
from rules.warhammer.armies.entries import Item, ListItem
from rules.warhammer.naming import key_of

_HEADING = re.compile(
    r"(?:other |allied |dedicated |attached )?(?:datasheet|unit|character|battleline|transport"
    r"|epic hero|infantry|vehicle|monster|mounted|beast|swarm|fortification|leader|support|allie"
    r"|hq|troop|elite|fast attack|heavy support|flyer|lords? of war|configuration)e?s?\W*(?:\d.*)?"
    r"|\W+",
    re.I,
)


def names_a_unit(name: str, catalogue: Catalogue) -> bool:
    return key_of(name) in catalogue.by_key


def _is_its_own(item: Item, entry: ListItem, catalogue: Catalogue) -> bool:
    """Says whether it names one of the entry's models or weapons, whatever else it names."""
    sheets = map(catalogue.sheet, catalogue.by_key.get(key_of(entry.name), [])[:1])
    names = (n for s in sheets for n in (*s.weapons, *s.wargear, *(m.name for m in s.models)))
    is_again = key_of(item.name) == key_of(entry.name) and (entry.size or item.count == 1)
    return not is_again and key_of(item.name) in map(key_of, names)


def with_loose_lines(entries: list[ListItem], catalogue: Catalogue) -> list[ListItem]:
    """Starts a unit at each that names a datasheet, and drops headings. The rest is wargear."""
    found: list[ListItem] = []
    for entry in entries:
        found.append(own := replace(entry, items=[]))
        for item in entry.items:
            if not item.is_loose or _is_its_own(item, own, catalogue):
                own.items.append(item)
            elif names_a_unit(item.name, catalogue):
                found.append(own := ListItem(item.name, 0, item.count if item.count > 1 else None))
            elif not (item.name.isupper() or _HEADING.fullmatch(item.name)):
                own.items.append(item)
    return found
