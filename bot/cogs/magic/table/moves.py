"""The moves that a player can make, and how much of each the table is told."""

from collections.abc import Callable

from bot.cogs.magic.table.service import Done, Sitting, about_card
from bot.interactions.request import Request
from bot.presentation.text import joined
from rules.errors import Refusal
from rules.magic.library import singles
from rules.magic.names import has_words
from rules.magic.tallies import known_as
from rules.magic.zones import Zone

Move = Callable[[Sitting], Done]

LIBRARY = "library"  # as where a card is searched for
SHUFFLE = "shuffle"  # as where a card goes


class Outdated(Refusal):
    """The cards are no longer as the pad showed them."""


def as_shown(revision: int, move: Move) -> Move:
    """Guards a move that a double click would make twice."""

    def guarded(own: Sitting) -> Done:
        if own.hand.zones.revision != revision:
            raise Outdated("mtg-pad-outdated")
        return move(own)

    return guarded


def draw(request: Request, count: int) -> Move:
    return lambda own: Done(own.hand.draw(count, request.dice), "draw", {"amount": count}, True)


def mill(request: Request, count: int, zone: Zone) -> Move:
    def move(own: Sitting) -> Done:
        hand = own.hand.mill(count, zone, request.dice)
        names = [str(about_card(request, hand, n)["label"]) for n in hand.zones.of(zone)[-count:]]
        facts = {"label": joined(*names), "result": f"top {zone}", "amount": count}
        return Done(hand, "mill", facts, is_chance=True)

    return move


def scry(request: Request) -> Move:
    def move(own: Sitting) -> Done:
        hand = own.hand.scry(request.dice)
        return Done(hand, "scry", {"amount": len(hand.zones.of(Zone.TOP))}, is_chance=True)

    return move


def mulligan(request: Request) -> Move:
    def move(own: Sitting) -> Done:
        hand = own.hand.mulligan(request.dice)
        return Done(hand, "mulligan", {"amount": hand.zones.owed}, is_chance=True)

    return move


def untap(own: Sitting) -> Done:
    return Done(own.hand.untap(), "untap")


def searchable(own: Sitting) -> list[int]:
    cards = singles(own.hand.deck)
    return [n for n in own.hand.in_library if own.may_search_criticals or not cards[n].keys]


def move_card(request: Request, place: int, source: str, target: str) -> Move:
    """Names the card only if it comes from where all can see it, or goes there."""

    def move(own: Sitting) -> Done:
        is_search = source == LIBRARY
        if place not in (searchable(own) if is_search else own.hand.zones.of(Zone(source))):
            raise Outdated("mtg-pad-outdated")
        zone = Zone.TOP if target == SHUFFLE else Zone(target)
        is_seen = zone.is_public or (not is_search and Zone(source).is_public)
        facts = about_card(request, own.hand, place) if is_seen else {}
        facts["result"] = f"{source} {target}"
        if target == SHUFFLE:
            return Done(own.hand.shuffle_in(place), "move", facts, is_chance=True)
        if is_search:
            return Done(own.hand.fetch(place, zone), "search", facts, is_chance=True)
        code = {Zone.BATTLEFIELD: "play", Zone.GRAVEYARD: "discard"}.get(zone, "move")
        code = code if source == Zone.HAND else "move"
        return Done(own.hand.move(place, zone), code, facts)

    return move


def cast(request: Request, place: int, *, is_spell: bool) -> Move:
    """Plays a card from the hand. An instant or a sorcery goes on to the graveyard."""
    zone = Zone.GRAVEYARD if is_spell else Zone.BATTLEFIELD
    move = move_card(request, place, Zone.HAND, zone)
    return lambda own: move(own)._replace(code="cast" if is_spell else "play")


def about_permanent(request: Request, own: Sitting, permanent: int) -> dict[str, object]:
    if token := next((each for each in own.hand.zones.tokens if each.id == permanent), None):
        return {"label": token.name}
    if permanent not in own.hand.zones.of(Zone.BATTLEFIELD):
        raise Outdated("mtg-pad-outdated")
    return about_card(request, own.hand, permanent)


def tap(request: Request, permanent: int, *, was_tapped: bool) -> Move:
    def move(own: Sitting) -> Done:
        if (permanent in own.hand.zones.tapped) != was_tapped:
            raise Outdated("mtg-pad-outdated")
        facts = about_permanent(request, own, permanent)
        return Done(own.hand.tap(permanent), "untap-one" if was_tapped else "tap", facts)

    return move


def tokens(name: str, change: int) -> Move:
    def move(own: Sitting) -> Done:
        counts = {each.name: each.count for each in own.hand.zones.tokens}
        alike = [each for each in counts if change < 0 and has_words(each, name)]
        label = known_as(name, counts) or (alike[0] if len(alike) == 1 else name)
        if alike[1:] and label not in counts:
            raise Refusal("mtg-which-card", name=name, names=", ".join(alike[:6]))
        before = counts.get(label, 0)
        facts = {"label": label, "before": before, "after": before + change}
        return Done(own.hand.with_tokens(label, change), "token", facts)

    return move


def counters(request: Request, permanent: int | None, name: str, change: int) -> Move:
    def move(own: Sitting) -> Done:
        counts = own.hand.counters_on(permanent)
        kind = known_as(name, counts) or name
        facts = {} if permanent is None else about_permanent(request, own, permanent)
        code = "own-counter" if permanent is None else "counter"
        facts |= {
            "dice": kind,
            "before": counts.get(kind, 0),
            "after": counts.get(kind, 0) + change,
        }
        return Done(own.hand.with_counters(permanent, kind, change), code, facts)

    return move
