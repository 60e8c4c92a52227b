"""One transaction per change to a library, a table or a player's decks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from bot.common.memos import revision_of
from bot.common.saved import SavedKind
from bot.common.scene import service as scenes
from bot.common.scene.stage import Stage
from bot.interactions.request import Request
from bot.interactions.transactions import change, read
from rules.errors import Refusal
from rules.magic.bonuses import BonusChart, Ruleset
from rules.magic.building import mark_keys, with_keys_of
from rules.magic.cards import Card, Colour, Deck
from rules.magic.checks import Check, make_check
from rules.magic.library import Library
from rules.magic.sample import SAMPLE_DECK
from rules.scene.journal import Event, Happening
from rules.text import name_key
from storage.database import Scope, Transaction
from storage.errors import Fault, StorageError
from storage.repositories.cards import Cards
from storage.repositories.magic import Decks

SAMPLE_NAME = "sample"
SAMPLE_TITLE = "Hunting Pack"
MAX_DECKS = 50

_DECKS = SavedKind("mtg-no-such-deck", "mtg-too-many-decks", MAX_DECKS)
_PLAYERS_LISTED = 20
_SAMPLE_KEYS = {
    name_key(name)
    for name in (
        SAMPLE_NAME,
        SAMPLE_TITLE,
        "sample deck",
        "the sample deck",
        "サンプル",
        "サンプルデッキ",
    )
}
_SMALL_DECK = 120  # kinds of card


@dataclass(frozen=True, slots=True)
class MagicSeat:
    deck: Deck
    library: Library
    table: BonusChart


class DeckChanged(Refusal):
    """The deck that a button would replace is not the one that it was offered for."""


def is_small(deck: Deck) -> bool:
    """Says whether work on it takes a few milliseconds at most."""
    return len(deck.entries) <= _SMALL_DECK


async def _seat_in(transaction: Transaction, request: Request, user: int = 0) -> MagicSeat:
    user = user or request.user_id
    deck, library, table = await Decks(transaction).seat(user, request.channel_id)
    return MagicSeat(deck or SAMPLE_DECK, library, table)


async def load_seat(request: Request, user: int = 0, *, is_shown: bool = False) -> MagicSeat:
    """Loads a seat. Another player's is open only where they have played, or shown it.

    Cards drawn in secret count as seen only in a private answer to their own player.
    """
    async with read(request) as transaction:
        seat = await _seat_in(transaction, request, user)
    if user not in (0, request.user_id) and not (is_shown or seat.library.revision):
        raise Refusal("mtg-has-not-played")
    if request.private and user in (0, request.user_id):
        return seat
    return replace(seat, library=seat.library.in_public())


async def seats(request: Request) -> dict[int, MagicSeat]:
    """Returns the seats of those who have played here, and as user 0 a newcomer's."""
    async with read(request) as transaction:
        users = await Decks(transaction).players(request.channel_id, _PLAYERS_LISTED)
    found = {user: await load_seat(request, user) for user in users}
    return found | {0: MagicSeat(SAMPLE_DECK, Library(), (await load_seat(request)).table)}


async def _deck_in(transaction: Transaction, request: Request, name: str) -> Deck:
    """Returns the named deck, or with no name the active one."""
    if not name:
        return (await _seat_in(transaction, request)).deck
    if name_key(name) in _SAMPLE_KEYS:
        return await Decks(transaction).find(request.user_id, name) or SAMPLE_DECK
    return await _DECKS.load(request, Decks(transaction), name)


async def _with_free_name(
    transaction: Transaction, request: Request, deck: Deck, base: str
) -> Deck:
    """Returns the deck under a name that replaces no different deck."""
    deck, number = deck.but(name=base), 1
    while await Decks(transaction).find(request.user_id, deck.name) not in (None, deck):
        number += 1
        deck = deck.but(name=f"{base} {number}")
    return deck


async def load_deck(request: Request, name: str) -> Deck:
    async with read(request) as transaction:
        return await _deck_in(transaction, request, name)


async def deck_names(request: Request) -> dict[str, bool]:
    async with read(request) as transaction:
        return await Decks(transaction).deck_names(request.user_id)


async def cached_card_names(request: Request) -> list[str]:
    async with read(request) as transaction:
        return await Cards(transaction).names()


async def revision_named(request: Request, name: str) -> str:
    """Returns the revision of the player's deck of that name, which is empty if there is none."""
    async with read(request) as transaction:
        deck = await Decks(transaction).find(request.user_id, name)
    return revision_of(deck) if deck else ""


async def save_deck(
    request: Request, deck: Deck, fallback: str, replaces: str | None = None
) -> tuple[Deck, Deck | None]:
    """Saves it, and returns it with its name and any different deck that had that name.

    A button gives the revision that it `replaces`.
    """
    async with change(request, Scope.user(request.user_id)) as transaction:
        decks, user = Decks(transaction), request.user_id
        if not name_key(deck.name):
            deck, replaces = await _with_free_name(transaction, request, deck, fallback), None
        replaced = await decks.find(user, deck.name)
        if replaced != deck and replaces not in (None, revision_of(replaced) if replaced else ""):
            raise DeckChanged("mtg-deck-changed", name=deck.name)
        deck = with_keys_of(replaced, deck) if replaced else deck
        _DECKS.require_room(await decks.names(user), deck.name)
        await decks.save(user, deck)
        await decks.activate(user, deck.name)
    return deck, replaced if replaced and replaced.entries != deck.entries else None


async def use_deck(request: Request, name: str) -> Deck:
    async with change(request, Scope.user(request.user_id)) as transaction:
        deck = await _deck_in(transaction, request, name)
        await Decks(transaction).activate(request.user_id, deck.name)
    return deck


async def delete_deck(request: Request, name: str) -> tuple[Deck, Deck]:
    """Returns the deck that has gone, and the one that is now active."""
    async with change(request, Scope.user(request.user_id)) as transaction:
        deck = await _deck_in(transaction, request, name)
        if not deck.name:
            raise Refusal("mtg-sample-is-fixed")
        await Decks(transaction).delete(request.user_id, deck.name)
        return deck, (await _seat_in(transaction, request)).deck


async def set_keys(request: Request, before: Deck, names: Sequence[str]) -> Deck:
    deck = await request.compute(mark_keys, before, names, quick=is_small(before))
    async with change(request, Scope.user(request.user_id)) as transaction:
        if (await _seat_in(transaction, request)).deck != before:
            raise StorageError(Fault.CONFLICT, "the deck changed while its keys were marked")
        if not deck.name:  # the sample is everyone's, so the player gets a copy
            deck = await _with_free_name(transaction, request, deck, SAMPLE_NAME)
        await Decks(transaction).save(request.user_id, deck)
        await Decks(transaction).activate(request.user_id, deck.name)
    return deck


async def _save_library(
    stage: Stage, before: Library, after: Library, *, is_told: bool = True
) -> None:
    request = stage.request
    await Decks(stage.transaction).save_library(request.user_id, request.channel_id, after)
    if is_told:
        stage.libraries = before, after


async def check(
    request: Request,
    colour: Colour,
    difficulty: int,
    modifier: int,
    call: int,
    *,
    secret: bool,
    told: Callable[[Check], Event],
) -> tuple[MagicSeat, Check]:
    """Draws a check. `told` gives what the log keeps of it."""
    async with scenes.step(request, request.user_id, is_secret=secret) as stage:
        seat = await _seat_in(stage.transaction, request)
        if call:
            seat.library.require_unanswered(call, seat.deck)
        library, made = await request.aside(
            make_check,
            seat.deck,
            seat.library,
            seat.table,
            colour,
            difficulty,
            request.dice,
            modifier,
            quick=is_small(seat.deck),
        )
        stage.events.append(event := told(made))
        stage.is_chance = True
        hidden = library.hidden + library.seen[-2:] if secret else library.hidden
        library = library.but(player=event.name, hidden=hidden)
        if call:
            library = library.answering(call)
        await _save_library(stage, seat.library, library, is_told=not secret)
    return seat, made


async def undo(request: Request, name: str) -> tuple[list[Card], int]:
    """Takes back a check. Returns the cards that may be named, and how many are now unseen."""
    async with scenes.step(request, request.user_id) as stage:
        seat = await _seat_in(stage.transaction, request)
        library, cards = await request.aside(
            seat.library.undone, seat.deck, quick=is_small(seat.deck)
        )
        stage.tell(Happening.CARDS_BACK, name=name, user=request.user_id)
        await _save_library(stage, seat.library, library)
    return cards, seat.deck.size - len(library.in_public().seen)


async def shuffle(request: Request, name: str) -> Deck:
    async with scenes.step(request, request.user_id) as stage:
        seat = await _seat_in(stage.transaction, request)
        stage.tell(Happening.SHUFFLED, name=name, user=request.user_id)
        await _save_library(
            stage, seat.library, seat.library.holding(seat.deck, ()).but(player=name)
        )
    return seat.deck


async def change_table(
    request: Request, rules: Ruleset | None, cell: tuple[Colour, Colour, int] | None
) -> tuple[BonusChart, BonusChart]:
    """Returns the table before and after. Choosing a ruleset starts again from its own cells."""
    request.require_install()
    if not request.may_manage:
        raise Refusal("mtg-managers-only")
    async with change(request, Scope.channel(request.channel_id)) as transaction:
        before = (await _seat_in(transaction, request)).table
        table = before.but(rules=rules, house={}) if rules else before
        if cell:
            table = table.with_cell(*cell)
        await Decks(transaction).save_table(request.channel_id, table)
    return before, table
