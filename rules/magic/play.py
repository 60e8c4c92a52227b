"""Moves cards about. The rules of Magic are the players' to keep."""

from typing import NamedTuple

from rules.dice import Dice
from rules.errors import Refusal
from rules.magic.cards import Deck
from rules.magic.library import Library
from rules.magic.zones import Token, Zone, Zones

OPENING_HAND = 7
MOST_TOKENS, MOST_COUNTERS, MOST_OF_EACH = 30, 8, 9999  # kinds, kinds on one thing, and of a kind

_LEAST_FOR_THE_BOSS = 5


class Hand(NamedTuple):
    """A player's cards in a game. Each method returns them as they are afterwards."""

    deck: Deck
    library: Library
    zones: Zones

    @classmethod
    def dealt(cls, deck: Deck, library: Library, game: int, count: int, dice: Dice) -> "Hand":
        side = deck.size + sum(row.copies for row in deck.sideboard)
        end = side + sum(row.copies for row in deck.commanders)
        cards = {Zone.SIDEBOARD: range(deck.size, side), Zone.COMMAND: range(side, end)}
        zones = Zones(
            game=game,
            revision=library.zones.revision if library.zones else 0,
            cards={zone: tuple(places) for zone, places in cards.items()},
            outside=tuple(range(deck.size, end)),
        )
        hand = cls(deck, library.but(zones=None).shuffled(deck), zones)
        return hand._drawn(min(count, deck.size), Zone.HAND, dice)

    def saved(self, before: Library) -> Library:
        """Returns the library to store in the place of the one `before`."""
        zones = self.zones.but(revision=self.zones.revision + 1)
        return self.library.but(revision=before.revision + 1, zones=zones)

    @property
    def in_library(self) -> list[int]:
        elsewhere = self.zones.placed - {*self.zones.of(Zone.TOP), *self.zones.of(Zone.BOTTOM)}
        count = self.deck.size + len(self.zones.outside)
        return [place for place in range(count) if place not in elsewhere]

    def _with(self, **changes: object) -> "Hand":
        return self._replace(zones=self.zones.but(**changes))

    def _put(self, place: int, zone: Zone) -> "Hand":
        cards = {
            own: tuple(n for n in each if n != place) for own, each in self.zones.cards.items()
        }
        there = cards.get(zone, ())
        cards[zone] = (place, *there) if zone is Zone.TOP else (*there, place)
        return self._with(
            cards=cards,
            shown=self._shown_after(place, zone),
            tapped=tuple(each for each in self.zones.tapped if each != place),
            counters={key: own for key, own in self.zones.counters.items() if key != place},
        )

    def _shown_after(self, place: int, zone: Zone) -> tuple[int, ...]:
        source = self.zones.zone_of(place)
        if source is Zone.BOTTOM and not zone.is_public:  # the table is not told which has left
            return ()
        others = tuple(each for each in self.zones.shown if each != place)
        return (*others, place) if zone is Zone.BOTTOM and source and source.is_public else others

    def shuffled(self, *, keeps_top: bool = False) -> "Hand":
        zones = self.zones.with_cards(Zone.BOTTOM, ())
        zones = zones if keeps_top else zones.with_cards(Zone.TOP, ())
        return Hand(self.deck, self.library.holding(self.deck, ()), zones)

    def _drawn(self, count: int, zone: Zone, dice: Dice) -> "Hand":
        """Adds unknown cards to the end of a zone. With none left, the bottom is shuffled in."""
        hand = self
        while count:
            gone = hand.zones.placed.union(hand.library.seen)
            pool = [place for place in hand.in_library if place not in gone]
            if not pool and not (hand.library.seen or hand.zones.of(Zone.BOTTOM)):
                raise Refusal("mtg-library-empty", count=len(self.in_library))
            drawn = [pool.pop(dice.roll(1, len(pool))[0] - 1) for _ in pool[:count]]
            hand = hand._replace(zones=hand.zones.with_cards(zone, (*hand.zones.of(zone), *drawn)))
            if count := count - len(drawn):
                hand = hand.shuffled(keeps_top=True)
        return hand

    def draw(self, count: int, dice: Dice) -> "Hand":
        if count > len(self.in_library):
            raise Refusal("mtg-library-empty", count=len(self.in_library))
        hand, known = self._with(has_begun=True), self.zones.of(Zone.TOP)[:count]
        for place in known:
            hand = hand._put(place, Zone.HAND)
        return hand._drawn(count - len(known), Zone.HAND, dice)

    def mill(self, count: int, zone: Zone, dice: Dice) -> "Hand":
        """Takes cards from the top of the library to the end of a zone."""
        hand = self.draw(count, dice)
        for place in hand.zones.of(Zone.HAND)[-count:]:
            hand = hand._put(place, zone)
        return hand

    def scry(self, dice: Dice) -> "Hand":
        """Looks one card deeper than is known."""
        return self._with(has_begun=True)._drawn(1, Zone.TOP, dice)

    def mulligan(self, dice: Dice) -> "Hand":
        taken = self.zones.mulligans + 1
        if self.zones.has_begun or taken > OPENING_HAND:
            raise Refusal("mtg-too-late-to-mulligan")
        library = self.library.but(zones=self.zones)
        hand = Hand.dealt(self.deck, library, self.zones.game, OPENING_HAND, dice)
        return hand._with(mulligans=taken, owed=taken)

    def reset_for_the_boss(self, dice: Dice) -> "Hand":
        held = len(self.zones.of(Zone.HAND)) - self.zones.owed  # less any mulligans still to pay
        count = max(_LEAST_FOR_THE_BOSS, min(held, OPENING_HAND))
        library = self.library.but(zones=self.zones)
        hand = Hand.dealt(self.deck, library, self.zones.game, count, dice)
        return hand._with(has_begun=True, own_counters=self.zones.own_counters)

    def move(self, place: int, zone: Zone) -> "Hand":
        if self.zones.owed and (self.zones.zone_of(place), zone) == (Zone.HAND, Zone.BOTTOM):
            return self._put(place, zone)._with(owed=self.zones.owed - 1)
        return self._put(place, zone)._with(has_begun=True)

    def fetch(self, place: int, zone: Zone) -> "Hand":
        """Searches the library for a card, and shuffles the rest."""
        return self.shuffled().move(place, zone)

    def shuffle_in(self, place: int) -> "Hand":
        return self.move(place, Zone.TOP).shuffled()

    def tap(self, permanent: int) -> "Hand":
        return self._with(tapped=tuple(sorted(set(self.zones.tapped) ^ {permanent})))

    def untap(self) -> "Hand":
        return self._with(tapped=())

    def with_tokens(self, name: str, change: int) -> "Hand":
        tokens = self.zones.tokens
        new = Token(id=min((each.id for each in tokens), default=0) - 1, name=name, count=0)
        old = next((each for each in tokens if each.name == name), new)
        counts = _counted({each.name: each.count for each in tokens}, name, change, MOST_TOKENS)
        listed = tokens if old in tokens else (*tokens, old)
        kept = tuple(each.but(count=counts[each.name]) for each in listed if each.name in counts)
        hand = self._with(tokens=kept)
        if name in counts:
            return hand
        counters = {key: own for key, own in self.zones.counters.items() if key != old.id}
        return hand._with(counters=counters, tapped=tuple(set(self.zones.tapped) - {old.id}))

    def counters_on(self, permanent: int | None) -> dict[str, int]:
        """Returns those on a card or a token; or with None, on the player."""
        zones = self.zones
        return zones.own_counters if permanent is None else zones.counters.get(permanent, {})

    def with_counters(self, permanent: int | None, name: str, change: int) -> "Hand":
        counts = _counted(self.counters_on(permanent), name, change, MOST_COUNTERS)
        if permanent is None:
            return self._with(own_counters=counts)
        return self._with(counters=self.zones.counters | {permanent: counts})


def _counted(counts: dict[str, int], name: str, change: int, most_kinds: int) -> dict[str, int]:
    if (count := counts.get(name, 0) + change) < 0:
        raise Refusal("mtg-not-so-many", name=name, count=counts.get(name, 0))
    counts = {own: each for own, each in (counts | {name: count}).items() if each}
    if len(counts) > most_kinds or count > MOST_OF_EACH:
        raise Refusal("mtg-too-many-things", kinds=most_kinds, limit=MOST_OF_EACH)
    return counts
