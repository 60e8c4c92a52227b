"""Lines of a typed list with no points and no bullet: a unit, its wargear or a heading."""

import re
from collections.abc import Callable
from dataclasses import replace

from rules.warhammer.armies.catalogue import Catalogue
from rules.warhammer.armies.entries import Item, ListItem, with_counts_first
from rules.warhammer.naming import key_of

_SIZED = re.compile(r"(\d\d?) (.+)")
_HEADING = re.compile(
    r"(?:other |allied |dedicated |attached )?(?:datasheet|unit|character|battleline|transport"
    r"|epic hero|infantry|vehicle|monster|mounted|beast|swarm|fortification|leader|support|allie"
    r"|hq|troop|elite|fast attack|heavy support|flyer|lords? of war|configuration)e?s?\W*(?:\d.*)?"
    r"|\W+",
    re.I,
)


def names_a_unit(name: str, catalogue: Catalogue) -> bool:
    return key_of(name) in catalogue.by_key


def _is_its_own(item: ListItem, entry: ListItem, catalogue: Catalogue) -> bool:
    """Says whether it names one of the entry's models or weapons, whatever else it names."""
    sheets = map(catalogue.sheet, catalogue.by_key.get(key_of(entry.name), [])[:1])
    names = (n for s in sheets for n in (*s.weapons, *s.wargear, *(m.name for m in s.models)))
    is_again = key_of(item.name) == key_of(entry.name) and (entry.size or not item.size)
    return not is_again and key_of(item.name) in map(key_of, names)


def _as_a_unit(item: Item) -> ListItem:
    if item.count == 1 and (sized := _SIZED.fullmatch(with_counts_first(item.name))):
        return ListItem(sized[2], 0, int(sized[1]))
    return ListItem(item.name, 0, item.count if item.count > 1 else None)


def with_loose_lines(
    entries: list[ListItem], catalogue: Catalogue, is_known: Callable[[str], bool]
) -> list[ListItem]:
    """Starts a unit at each that names a datasheet, and drops headings. The rest is wargear.

    Under a unit that is not known, nothing would read that, so it is to be named as a unit is.
    """
    found: list[ListItem] = []
    for entry in entries:
        found.append(own := replace(entry, items=[]))
        for item in entry.items:
            if not item.is_loose or _is_its_own(unit := _as_a_unit(item), own, catalogue):
                own.items.append(item)
            elif names_a_unit(unit.name, catalogue):
                found.append(own := unit)
            elif item.name.isupper() or _HEADING.fullmatch(item.name):
                continue
            elif is_known(own.name):
                own.items.append(item)
            else:
                found.append(unit)
    return found
