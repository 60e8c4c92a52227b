"""Cards and decks. A deck keeps every fact that a check needs."""

import hashlib
from enum import StrEnum
from typing import NamedTuple

from rules.model import Frozen

MIN_CARDS = 2
MAX_CARDS = 2000
KEY_CARDS = 3  # in 2018
CRITICAL_VALUE = 20
MOST_OUTSIDE = 100  # in the sideboard and the command zone


class Colour(StrEnum):
    WHITE = "white"
    BLUE = "blue"
    BLACK = "black"
    RED = "red"
    GREEN = "green"
    COLOURLESS = "colourless"


WHEEL = (Colour.WHITE, Colour.BLUE, Colour.BLACK, Colour.RED, Colour.GREEN)
LETTERS = dict(zip("WUBRG", WHEEL, strict=True))
BASIC_LAND_TYPES = dict(
    zip(("Plains", "Island", "Swamp", "Mountain", "Forest"), "WUBRG", strict=True)
)


def critical_count(size: int) -> int:
    """Returns how many critical cards a deck has: fewer in a small one, and more in Commander."""
    return 2 if size < 50 else 5 if size >= 98 else 3


def in_wheel_order(letters: str) -> str:
    return "".join(letter for letter in LETTERS if letter in letters)


class Card(NamedTuple):
    name: str
    mana_value: int
    colours: str = ""  # letters, in wheel order
    land_colours: str = ""  # the colours of its basic land types
    japanese: str = ""


class DeckRow(NamedTuple):
    card: Card
    copies: int
    keys: int = 0  # how many of the copies are key cards


class Deck(Frozen):
    name: str  # empty for the sample deck
    entries: tuple[DeckRow, ...]
    sideboard: tuple[DeckRow, ...] = ()
    commanders: tuple[DeckRow, ...] = ()

    @property
    def keys(self) -> int:
        return sum(entry.keys for entry in self.entries)

    @property
    def size(self) -> int:
        return sum(entry.copies for entry in self.entries)

    @property
    def fingerprint(self) -> str:
        """A hash that changes with the cards, but not with the name or the key cards."""
        # The stored value is the hash of repr([(*card, copies), ...]). It is spelled out here
        # since repr is slow on a long name, which a Japanese card may have twice.
        digest, separator = hashlib.blake2b(b"[", digest_size=8), b""
        for (name, value, colours, land, japanese), copies, _ in self.entries:
            first = repr(name).encode()
            second = first if japanese == name else repr(japanese).encode()
            facts = separator, first, value, colours, land, second, copies
            digest.update(b"%b(%b, %d, %a, %a, %b, %d)" % facts)
            separator = b", "
        digest.update(b"]")
        return digest.hexdigest()
