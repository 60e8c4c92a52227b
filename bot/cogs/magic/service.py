"""One transaction per change to a library, a table or a player's decks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.common.memos import revision_of
from bot.common.saved import SavedKind
from bot.common.scene import service as scenes
from bot.common.scene.actors import acting
from bot.interactions.request import Request
from bot.interactions.transactions import change, glance, read
from rules.errors import Refusal
from rules.magic.bonuses import BonusChart, Ruleset
from rules.magic.building import mark_keys, with_keys_of
from rules.magic.cards import MIN_CARDS, Card, Colour, Deck, DeckRow
from rules.magic.checks import Check, make_check
from rules.magic.game import Game
from rules.magic.library import Library
from rules.magic.sample import SAMPLE_DECK
from rules.scene.journal import Event, Happening
from rules.text import name_key
from storage.database import Scope, Statements, Transaction
from storage.errors import Fault, StorageError
from storage.repositories.cards import Cards
from storage.repositories.games import Games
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
    user: int
    deck: Deck
    library: Library
    table: BonusChart
    game: Game | None = None

    @property
    def is_secret(self) -> bool:
        return bool(self.game and self.game.keeps_secret(self.user, self.deck))

    @property
    def is_listed(self) -> bool:
        """Says whether this deck has been brought to the channel, in whatever way."""
        return self.library.fingerprint == self.deck.fingerprint and not self.is_secret

    @property
    def is_open(self) -> bool:
        is_revealed = self.game and self.user in self.game.runners
        return self.is_listed and (bool(is_revealed) or not self.library.is_private)

    def upcoming(self) -> list[DeckRow]:
        """Returns the cards that the next check would be drawn from."""
        cards = list(self.library.next_with(self.deck).unseen(self.deck).values())
        if len(cards) < MIN_CARDS:
            raise Refusal("mtg-too-few-to-check")
        return cards


class DeckChanged(Refusal):
    """The deck that a button would replace is not the one that it was offered for."""


def is_small(deck: Deck) -> bool:
    """Says whether work on it takes a few milliseconds at most."""
    return len(deck.entries) <= _SMALL_DECK


async def player_name(request: Request) -> str:
    """Names a player as their character, and a GM as a person: the deck is theirs."""
    actor = await acting(request)
    return request.name if actor.is_npc else actor.plain_name


async def _seat_in(
    sql: Statements, request: Request, game: Game | None, user: int = 0
) -> MagicSeat:
    user = user or request.user_id
    deck, library, table = await Decks(sql).seat(user, request.channel_id, game)
    return MagicSeat(user, deck or SAMPLE_DECK, library, table, game)


async def _seat_as_known(request: Request, user: int) -> MagicSeat:
    """Hidden cards count only in a private answer to their own player."""
    seat = await _seat_in(glance(request), request, await scenes.game(request), user)
    if request.private and seat.user == request.user_id:
        return seat
    return replace(seat, library=seat.library.in_public())


async def load_seat(request: Request, user: int = 0, *, is_shown: bool = False) -> MagicSeat:
    """Loads a seat. Another player's is open only where they have played that deck, or shown it."""
    seat = await _seat_as_known(request, user)
    if seat.user != request.user_id and seat.is_secret:
        raise Refusal("mtg-gms-deck-is-secret")
    if seat.user != request.user_id and not (is_shown or seat.is_open):
        raise Refusal("mtg-has-not-played")
    return seat


async def hide_if_gm(request: Request) -> None:
    if game := await scenes.game(request):
        request.private |= game.runner == request.user_id or (await load_seat(request)).is_secret


async def hide_from_the_table(request: Request) -> None:
    """Makes the answer private, if it may be about a secret deck: a GM's, or one not yet played."""
    await hide_if_gm(request)
    request.private |= bool(await game_notes(request, await load_deck(request, "")))


async def hide_if_unplayed(request: Request, deck: Deck) -> None:
    """Makes the answer private unless the table has seen this deck, or it is the sample."""
    await hide_from_the_table(request)
    seat = await load_seat(request)
    is_shown = seat.is_open and seat.deck.fingerprint == deck.fingerprint
    request.private |= bool((deck.name or seat.game) and not is_shown)


async def game_notes(request: Request, deck: Deck) -> list[str]:
    """Says so if the channel's game goes on with another deck than this, the active one."""
    seat = await load_seat(request)
    is_other = seat.library.zones and seat.deck.entries != deck.entries
    return [request.words("mtg-game-keeps-deck")] if is_other else []


async def seats(request: Request) -> list[MagicSeat]:
    """Returns the seats of those who have brought their decks here, and last a newcomer's.

    Only a GM sees those of decks that are imported and not yet played.
    """
    game = await scenes.game(request)
    is_gm = game.runner == request.user_id if game else request.may_manage
    users = await Decks(glance(request)).players(request.channel_id, _PLAYERS_LISTED)
    found = [await _seat_as_known(request, user) for user in users]
    newcomer = MagicSeat(0, SAMPLE_DECK, Library(), (await load_seat(request)).table)
    listed = [
        e for e in found if e.is_open or (e.is_listed and (is_gm or e.user == request.user_id))
    ]
    return [*listed, newcomer]


async def _active(transaction: Transaction, request: Request) -> Deck:
    return await Decks(transaction).active(request.user_id) or SAMPLE_DECK


async def _changed_deck(transaction: Transaction, request: Request, was: Deck) -> None:
    """Shuffles each of the player's libraries, but for those in games, if the cards are others."""
    decks, user = Decks(transaction), request.user_id
    if was.fingerprint != (await _active(transaction, request)).fingerprint:
        for channel_id, library in (await decks.libraries(user)).items():
            if library.seen and not library.zones:
                shuffled = library.shuffled(was).but(fingerprint=library.fingerprint)
                await decks.save_library(user, channel_id, shuffled)


async def _bring(transaction: Transaction, request: Request, *, is_shown: bool) -> None:
    """Lists the active deck in the channel. Only one that `is_shown` is open to the others."""
    game = await Games(transaction).find(request.channel_id)
    seat = await _seat_in(transaction, request, game)
    if not (request.visiting or seat.library.zones or seat.is_open):
        is_same = seat.library.fingerprint == seat.deck.fingerprint
        library = seat.library.next_with(seat.deck) if is_same else seat.library.shuffled(seat.deck)
        library = library.but(player=request.name, is_private=seat.is_secret or not is_shown)
        await Decks(transaction).save_library(request.user_id, request.channel_id, library)


async def showed(request: Request, deck: Deck) -> None:
    """Opens a deck that its player has shown to the table, if it is their active one."""
    async with change(request, Scope.user(request.user_id)) as transaction:
        if deck == await _active(transaction, request):
            await _bring(transaction, request, is_shown=True)


async def _deck_in(
    transaction: Transaction, request: Request, name: str, *, by_start: bool = True
) -> Deck:
    """Returns the named deck, or with no name the active one."""
    if not name:
        return await _active(transaction, request)
    if name_key(name) in _SAMPLE_KEYS:
        return await Decks(transaction).find(request.user_id, name) or SAMPLE_DECK
    return await _DECKS.load(request, Decks(transaction), name, by_start=by_start)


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
        was = await _active(transaction, request)
        await decks.save(user, deck)
        await decks.activate(user, deck.name)
        await _changed_deck(transaction, request, was)
        await _bring(transaction, request, is_shown=False)
    return deck, replaced if replaced and replaced.entries != deck.entries else None


async def use_deck(request: Request, name: str) -> Deck:
    async with change(request, Scope.user(request.user_id)) as transaction:
        deck, was = await _deck_in(transaction, request, name), await _active(transaction, request)
        await Decks(transaction).activate(request.user_id, deck.name)
        await _changed_deck(transaction, request, was)
        await _bring(transaction, request, is_shown=False)
    return deck


async def delete_deck(request: Request, name: str) -> tuple[Deck, Deck]:
    """Returns the deck that has gone, and the one that is now active."""
    async with change(request, Scope.user(request.user_id)) as transaction:
        deck = await _deck_in(transaction, request, name, by_start=False)
        if not deck.name:
            raise Refusal("mtg-sample-is-fixed")
        was = await _active(transaction, request)
        await Decks(transaction).delete(request.user_id, deck.name)
        await _changed_deck(transaction, request, was)
        return deck, await _active(transaction, request)


async def set_keys(request: Request, before: Deck, names: Sequence[str]) -> Deck:
    deck = await request.compute(mark_keys, before, names, quick=is_small(before))
    async with change(request, Scope.user(request.user_id)) as transaction:
        if await _active(transaction, request) != before:
            raise StorageError(Fault.CONFLICT, "the deck changed while its keys were marked")
        if not deck.name:  # the sample is everyone's, so the player gets a copy
            deck = await _with_free_name(transaction, request, deck, SAMPLE_NAME)
        await Decks(transaction).save(request.user_id, deck)
        await Decks(transaction).activate(request.user_id, deck.name)
    return deck


async def check(
    request: Request,
    colour: Colour,
    difficulty: int,
    modifier: int,
    call: int,
    *,
    secret: bool,
    told: Callable[[MagicSeat, Check], Event],
) -> tuple[MagicSeat, Check]:
    """Draws a check. `told` gives what the log keeps of it."""
    async with scenes.step(request, request.user_id, is_secret=secret, may_open=False) as stage:
        seat = await _seat_in(stage.transaction, request, stage.game)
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
        stage.events.append(event := told(seat, made))
        stage.is_chance = True
        hidden = library.hidden + library.seen[-2:] if secret else library.hidden
        is_private = seat.is_secret or (secret and not seat.is_open)
        library = library.having_checked(request.id)
        library = library.but(player=event.name, hidden=hidden, is_private=is_private)
        if call:
            library = library.answering(call)
        await stage.save_library(seat.user, seat.library, library, is_told=not secret)
    return seat, made


class Undone(NamedTuple):
    name: str
    cards: list[Card]  # that may be named
    unseen: int
    interaction: int  # that drew them, if that is known


async def undo(request: Request, user: int, name: str) -> Undone:
    """Takes back a player's last check. Another's takes the scene's runner, or a manager."""
    seat = await _seat_in(glance(request), request, await scenes.game(request), user)
    is_secret = request.private = user == request.user_id and seat.library.ends_in_secret
    async with scenes.step(request, user, is_secret=is_secret) as stage:
        if user != request.user_id and not request.may_manage:
            stage.require_runner(request)
        seat = await _seat_in(stage.transaction, request, stage.game, user)
        if user != request.user_id and seat.library.hidden:
            seat = _as_far_as_is_public(seat)
        library, cards = await request.aside(
            seat.library.undone, seat.deck, quick=is_small(seat.deck)
        )
        stage.tell(Happening.CARDS_BACK, name=name or library.player, user=user)
        await stage.save_library(user, seat.library, library, is_told=not is_secret)
        if check := seat.library.checks[-1] if seat.library.checks and cards else 0:
            await stage.strike(check)
    return Undone(name or library.player, cards, len(library.in_public().unseen(seat.deck)), check)


async def reveal_check(request: Request, check: int) -> None:
    async with scenes.step(request, request.user_id, is_secret=True) as stage:
        library = (await _seat_in(stage.transaction, request, stage.game)).library
        if check in library.undone_secrets:
            raise Refusal("mtg-secret-undone")
        if library.hidden:
            shown = library.revealing(check)
            await stage.save_library(request.user_id, library, shown, is_told=False)


def _as_far_as_is_public(seat: MagicSeat) -> MagicSeat:
    """Puts secret checks first, so that undoing finds the last that the table has seen."""
    if not seat.library.in_public().seen:
        raise Refusal("mtg-nothing-to-undo")
    return replace(seat, library=seat.library.with_secrets_first())


async def shuffle(request: Request, name: str) -> MagicSeat:
    async with scenes.step(request, request.user_id) as stage:
        seat = await _seat_in(stage.transaction, request, stage.game)
        stage.tell(Happening.SHUFFLED, name=name, user=request.user_id)
        library = seat.library.shuffled(seat.deck).but(player=name, is_private=not seat.is_open)
        await stage.save_library(seat.user, seat.library, library)
    return replace(seat, library=library)


async def change_table(
    request: Request, rules: Ruleset | None, cell: tuple[Colour, Colour, int] | None
) -> tuple[BonusChart, BonusChart]:
    """Returns the table before and after. Choosing a ruleset starts again from its own cells."""
    request.require_install()
    if not request.may_manage:
        raise Refusal("mtg-managers-only")
    async with change(request, Scope.channel(request.channel_id)) as transaction:
        game = await Games(transaction).find(request.channel_id)
        before = (await _seat_in(transaction, request, game)).table
        table = before.but(rules=rules, house={}) if rules else before
        if cell:
            table = table.with_cell(*cell)
        await Decks(transaction).save_table(request.channel_id, table)
    return before, table
