"""A player's library in one channel.

It keeps no order. Drawing at random from the unseen cards is the same as a shuffle.
"""

from rules.errors import Refusal
from rules.magic.cards import MIN_CARDS, Card, Deck, DeckRow
from rules.model import Frozen


class Library(Frozen):
    revision: int = 0
    fingerprint: str = ""
    seen: tuple[int, ...] = ()  # places in the deck list, in the order drawn
    hidden: tuple[int, ...] = ()  # those of them that were drawn in secret
    player: str = ""  # their name, as of their last check
    call: int = 0  # the last that they answered
    answer: tuple[int, ...] = ()  # the places drawn for it

    def seen_in(self, deck: Deck) -> tuple[int, ...]:
        """Returns the places seen: none, if the deck has changed or is due a reshuffle."""
        return self.next_with(deck).seen if self.seen else ()

    def next_with(self, deck: Deck) -> "Library":
        """Returns the next revision, before any card is drawn."""
        fresh = self.holding(deck, ())
        if self.fingerprint != fresh.fingerprint or deck.size - len(self.seen) < MIN_CARDS:
            return fresh
        return fresh.but(seen=self.seen, hidden=self.hidden)

    def holding(self, deck: Deck, seen: tuple[int, ...]) -> "Library":
        hidden = tuple(set(self.hidden).intersection(seen))
        return self.but(
            revision=self.revision + 1, fingerprint=deck.fingerprint, seen=seen, hidden=hidden
        )

    def undone(self, deck: Deck) -> tuple["Library", list[Card]]:
        """Puts the last check's cards back, and returns them too unless they were secret."""
        if not self.seen or self.fingerprint != deck.fingerprint:
            raise Refusal("mtg-nothing-to-undo")
        singles = unseen(deck, ())
        shown = [singles[place].card for place in self.seen[-2:] if place not in self.hidden]
        call = 0 if self.seen[-2:] == self.answer else self.call
        return self.holding(deck, self.seen[:-2]).but(call=call), shown


def unseen(deck: Deck, seen: tuple[int, ...]) -> dict[int, DeckRow]:
    """Returns the single cards still to come, by their place in the deck list."""
    singles: list[DeckRow] = []
    for entry in deck.entries:
        card, copies, keys = entry
        if copies == 1:
            singles.append(entry)
        else:
            singles += [DeckRow(card, 1, 1)] * keys + [DeckRow(card, 1)] * (copies - keys)
    gone = set(seen)
    return {place: single for place, single in enumerate(singles) if place not in gone}
