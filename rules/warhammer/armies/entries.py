"""What every form of army list is read into, before its names are looked up."""

import re
from dataclasses import dataclass, field

from rules.warhammer.armies.sheets import Datasheet

MAX_UNITS = 100
MAX_LINES = 200  # of one unit

_NUMBERS = {"two": "2", "three": "3", "four": "4"}
_COUNT_IN_WORDS = re.compile(r"(?:^|(?<=and )|(?<=& ))(two|three|four) (?!hand)", re.I)
_COUNT_LAST = re.compile(r"^(.+) (?:[x×] ?(\d\d?)|\(x?(\d\d?)\))$")


def with_counts_first(name: str) -> str:
    """Writes `Two bolters`, `Bolter x2` and `Bolter (2)` as `2 bolters` is written."""
    return _COUNT_LAST.sub(
        r"\2\3 \1", _COUNT_IN_WORDS.sub(lambda n: f"{_NUMBERS[n[1].lower()]} ", name)
    )


@dataclass(slots=True)
class Item:
    """A model, a weapon or anything else. Only its datasheet can tell which."""

    name: str
    count: int = 1
    each_has: list[tuple[str, int]] = field(default_factory=list)
    is_model: bool = False  # for certain
    is_listed: bool = False  # among others on its line, where only wargear belongs
    is_part: bool = False  # `2 with …`: some of the models of the item before
    is_loose: bool = False  # with no bullet or indent, and so perhaps a unit or a heading


@dataclass(slots=True)
class ListItem:
    name: str
    points: int
    size: int | None = None
    items: list[Item] = field(default_factory=list)
    block: int = 0  # shared by a bodyguard and its leaders
    is_leader: bool = False
    sheet: Datasheet | None = None  # if the list brings its own


@dataclass(slots=True)
class Listing:
    entries: list[ListItem]
    heading: str = ""  # in which a faction may be named
    name: str = ""
    title: ListItem | None = None  # if it is written as a unit is, and could be one
