"""The chance of having drawn the cards that one wants."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from math import comb

from rules.magic.cards import Card, Deck
from rules.magic.library import Library, singles
from rules.magic.play import OPENING_HAND
from rules.magic.zones import Zone


def at_least(wanted: int, pile: Sequence[bool], draws: int) -> Fraction:
    """Returns the chance of so many hits in draws from a shuffled pile."""
    hits, draws = sum(pile), min(draws, len(pile))
    found = range(max(wanted, 0), min(hits, draws) + 1)
    ways = sum(comb(hits, n) * comb(len(pile) - hits, draws - n) for n in found)
    return Fraction(ways, comb(len(pile), draws))


def chance_to_have(
    deck: Deck, library: Library, is_wanted: Callable[[Card], bool], count: int, draws: int
) -> tuple[Fraction, int]:
    """Returns the chance after so many more draws, and how many are in hand or in play now.

    Outside a game, an opening hand is drawn first.
    """
    hits, zones = [is_wanted(row.card) for row in singles(deck)], library.zones
    if zones is None:
        return at_least(count, hits[: deck.size], OPENING_HAND + draws), 0
    held = sum(hits[place] for place in (*zones.of(Zone.HAND), *zones.of(Zone.BATTLEFIELD)))
    known = [hits[place] for place in zones.of(Zone.TOP)[:draws]]
    pile, draws = [hits[place] for place in library.unseen(deck)], draws - len(known)
    wanted = count - held - sum(known)
    if draws > len(pile):
        wanted, draws = wanted - sum(pile), draws - len(pile)
        pile = [hits[place] for place in (*library.seen, *zones.of(Zone.BOTTOM))]
    return at_least(wanted, pile, draws), held
