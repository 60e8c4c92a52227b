"""A player's library in one channel.

It keeps no order. Drawing at random from the unseen cards is the same as a shuffle.
"""

from rules.magic.cards import MIN_CARDS, Deck, Entry
from rules.model import Frozen


class Library(Frozen):
    revision: int = 0
    fingerprint: str = ""
    seen: tuple[int, ...] = ()  # places in the deck list, in the order drawn

    def seen_in(self, deck: Deck) -> tuple[int, ...]:
        """Nothing, if the deck has changed or is due a reshuffle."""
        if self.fingerprint != deck.fingerprint or deck.size - len(self.seen) < MIN_CARDS:
            return ()
        return self.seen

    def holding(self, deck: Deck, seen: tuple[int, ...]) -> "Library":
        return Library(revision=self.revision + 1, fingerprint=deck.fingerprint, seen=seen)


def unseen(deck: Deck, seen: tuple[int, ...]) -> dict[int, Entry]:
    """The single cards still to come, by their place in the deck list."""
    singles: list[Entry] = []
    for card, copies, keys in deck.entries:
        singles += [Entry(card, 1, 1)] * keys + [Entry(card, 1)] * (copies - keys)
    gone = set(seen)
    return {place: single for place, single in enumerate(singles) if place not in gone}
