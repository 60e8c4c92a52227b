"""Where a player's cards are during a game. A card is its place in the deck's list."""

from enum import StrEnum

from rules.model import Frozen


class Zone(StrEnum):
    HAND = "hand"
    BATTLEFIELD = "battlefield"
    GRAVEYARD = "graveyard"
    EXILE = "exile"
    TOP = "top"  # of the library, where its player knows them
    BOTTOM = "bottom"
    COMMAND = "command"
    SIDEBOARD = "sideboard"

    @property
    def is_public(self) -> bool:
        return self in (Zone.BATTLEFIELD, Zone.GRAVEYARD, Zone.EXILE, Zone.COMMAND)


class Token(Frozen):
    """A stack of like tokens. Its id is negative, so that it is no card's place."""

    id: int
    name: str
    count: int


class Zones(Frozen):
    """A card that is in none of these is in the library."""

    game: int
    revision: int = 0
    cards: dict[Zone, tuple[int, ...]] = {}  # noqa: RUF012 - pydantic copies defaults
    outside: tuple[int, ...] = ()  # that began in the sideboard or the command zone
    tokens: tuple[Token, ...] = ()
    tapped: tuple[int, ...] = ()
    counters: dict[int, dict[str, int]] = {}  # noqa: RUF012 - by card or token
    own_counters: dict[str, int] = {}  # noqa: RUF012 - such as poison
    mulligans: int = 0
    owed: int = 0  # cards still to go to the bottom, for those
    has_begun: bool = False  # and so may take no mulligan
    shown: tuple[int, ...] = ()  # that went to the bottom in view of all, if they are still there
    concealed: int = 0  # in the public view, how many cards it leaves out

    def of(self, zone: Zone) -> tuple[int, ...]:
        return self.cards.get(zone, ())

    @property
    def placed(self) -> set[int]:
        return {place for places in self.cards.values() for place in places}

    def zone_of(self, place: int) -> Zone | None:
        return next((zone for zone, places in self.cards.items() if place in places), None)

    def with_cards(self, zone: Zone, places: tuple[int, ...]) -> "Zones":
        return self.but(cards=self.cards | {zone: places})

    def in_public(self) -> "Zones":
        """Returns them as the table knows them: any other card of the deck may still be drawn."""
        cards = {zone: places for zone, places in self.cards.items() if zone.is_public}
        shown = tuple(place for place in self.of(Zone.BOTTOM) if place in self.shown)
        hidden = sum(len(self.of(zone)) for zone in (Zone.HAND, Zone.TOP, Zone.BOTTOM)) - len(shown)
        cards |= {Zone.SIDEBOARD: self.outside, Zone.BOTTOM: shown}
        return Zones(game=self.game, cards=cards, shown=shown, concealed=self.concealed + hidden)
