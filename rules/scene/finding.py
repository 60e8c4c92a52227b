"""Finds figures by what was typed: one name, or several."""

import re
from collections.abc import Sequence

from rules.errors import Refusal
from rules.scene.order import Figure, TurnOrder
from rules.text import name_key

_BETWEEN = re.compile(r" ?(?:[,、+&;・/]|(?<= )and(?= )|と) ?(?:and )?")
_NUMBERED = re.compile(r"(.*?) ?(\d{1,4})(?: ?[-~〜] ?(\d{1,4}))?")
_ALL_OF = re.compile(
    r"(?:all|every|each|both) (?:the )?(.+)|(.+?) ?(?: all|\*|全員|全部|全体|たち)"
)
_ENEMIES = ("enemies", "all enemies", "敵", "敵全員", "敵全体", "エネミー全員")
_PARTY = ("party", "players", "all players", "味方", "味方全員", "味方全体", "pc全員", "pc", "pcs")


def key_of(name: str) -> str:
    return name_key(name).replace(" ", "")


def without_number(name: str) -> str:
    return re.sub(r"(?<=\D) ?\d{1,4}$", "", name).strip()


def kind_of(figure: Figure) -> str:
    return without_number(figure.name)


def fitting(order: TurnOrder, name: str) -> list[Figure]:
    key = key_of(name)
    if whole := [each for each in order.fighters if key_of(each.name) == key]:
        return whole
    numbered = re.fullmatch(r"(.*\D)(\d+)", key)
    if not numbered:
        return [each for each in order.fighters if key and key_of(each.name).startswith(key)]
    # `gob 2` is Goblin 2, and `Goblin 1` is never Goblin 12.
    start = re.compile(rf"{re.escape(numbered[1])}\D*{numbered[2]}(?!\d)")
    return [each for each in order.fighters if start.match(key_of(each.name))]


def _which(order: TurnOrder, name: str, found: Sequence[Figure] = ()) -> Refusal:
    names = ", ".join(each.name for each in (found or order.fighters)[:8])
    return Refusal("init-which" if found else "init-unknown", name=name, names=names)


def named(order: TurnOrder, name: str) -> Figure:
    """Finds a figure by the whole name, or by a start that only one has."""
    found = fitting(order, name)
    if len(found) != 1:
        raise _which(order, name, found)
    return found[0]


def oneself(order: TurnOrder, text: str, user: int) -> list[Figure]:
    return list(order.figures_of(user)[:1]) if is_oneself(text) else []


def is_oneself(text: str) -> bool:
    return name_key(text) in ("me", "self", "myself", "自分", "自身")


def several(order: TurnOrder, text: str) -> list[Figure]:
    """Reads `Wolf 1, Ogre`, `Wolf 1,3`, `Wolf 1-3`, `all Wolf`, `enemies` or `party`."""
    if len(whole := fitting(order, text)) == 1:
        return whole
    found: list[Figure] = []
    for piece in filter(None, _BETWEEN.split(name_key(text))):
        found += _piece(order, piece, kind_of(found[-1]) if found else "")
    if not found:
        raise _which(order, text)
    return list({each.id: each for each in found}.values())


def _piece(order: TurnOrder, text: str, last_kind: str) -> list[Figure]:
    standing = [each for each in order.fighters if not each.has_fallen]
    if not text.isdecimal() and len(one := fitting(order, text)) == 1:
        return one
    if text in _ENEMIES or text in _PARTY:
        return [each for each in standing if (each.user is None) == (text in _ENEMIES)]
    if (every := _ALL_OF.fullmatch(text)) or (text.endswith("s") and not fitting(order, text)):
        kind = every[1] or every[2] if every else text
        singulars = kind, kind.removesuffix("s"), re.sub("ves$", "f", kind), kind.removesuffix("es")
        keys = set(map(key_of, singulars))
        if alike := [each for each in order.fighters if key_of(kind_of(each)) in keys]:
            return [each for each in alike if not each.has_fallen] or alike
    if numbered := _NUMBERED.fullmatch(text):
        first, last = int(numbered[2]), int(numbered[3] or numbered[2])
        if first <= last:
            return [named(order, f"{numbered[1] or last_kind} {n}") for n in range(first, last + 1)]
    return [named(order, text)]
