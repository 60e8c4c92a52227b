"""One step of the scene for each move of a game."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from bot.cogs.magic.names import card_name
from bot.common.scene import service as scenes
from bot.common.scene.stage import Stage
from bot.interactions.request import Request
from bot.interactions.transactions import glance
from rules.errors import Refusal
from rules.magic.bonuses import BonusChart
from rules.magic.cards import Deck
from rules.magic.game import Game, Seat
from rules.magic.library import singles
from rules.magic.play import OPENING_HAND, Hand
from rules.magic.sample import SAMPLE_DECK
from rules.scene.journal import Event, Happening
from rules.scene.order import NOBODY
from storage.database import Statements
from storage.repositories.cards import Cards
from storage.repositories.games import Games
from storage.repositories.magic import Decks

_REVEALS_KEPT = 20


class Sitting(NamedTuple):
    game: Game
    seat: Seat
    hand: Hand
    table: BonusChart

    @property
    def may_search_criticals(self) -> bool:
        return self.game.is_boss or not self.table.has_critical_cards


class Done(NamedTuple):
    """What a move comes to."""

    hand: Hand
    code: str  # of its message
    facts: dict[str, object] = {}  # noqa: RUF012 - never changed
    is_chance: bool = False


def _running(game: Game | None, wanted: int = 0) -> Game:
    if game is None or wanted not in (0, game.id):
        raise Refusal("mtg-game-over" if wanted else "mtg-no-game")
    return game


async def game_of(request: Request, wanted: int = 0) -> Game:
    return _running(await scenes.game(request), wanted)


async def _sitting(sql: Statements, channel_id: int, game: Game, user: int) -> Sitting | None:
    deck, library, table = await Decks(sql).seat(user, channel_id, game)
    if not (deck and library.zones and (seat := game.seat_of(user))):
        return None
    return Sitting(game, seat, Hand(deck, library, library.zones), table)


async def sitting_of(request: Request, game: Game, user: int = 0) -> Sitting | None:
    return await _sitting(glance(request), request.channel_id, game, user or request.user_id)


async def own_sitting(request: Request, game: int = 0) -> Sitting:
    if found := await sitting_of(request, await game_of(request, game)):
        return found
    raise Refusal("mtg-no-hand")


async def active_deck(request: Request) -> Deck:
    return await Decks(glance(request)).active(request.user_id) or SAMPLE_DECK


async def card_types(request: Request, names: Iterable[str]) -> dict[str, tuple[str, str]]:
    return await Cards(glance(request)).types(names)


def _tell(stage: Stage, code: str, seat: Seat | None = None, **facts: object) -> Event:
    name, user = (seat.name, seat.user) if seat else (stage.request.name, stage.request.user_id)
    stage.tell(Happening.MAGIC, None, code=code, name=name, user=user, **facts)
    return stage.events[-1]


async def start(request: Request, life: int, *, is_shared: bool) -> tuple[Event, BonusChart]:
    async with scenes.step(request, restages=True) as stage:
        if stage.game:
            raise Refusal("mtg-game-running", name=stage.game.runner_name)
        if stage.runner != NOBODY:
            stage.require_runner(request)
        user, name = request.user_id, request.name
        game = Game(id=request.id, runner=user, runner_name=name, seats=(), starting_life=life)
        stage.game = game.but(shared_life=0 if is_shared else None).joined(user, name)
        *_, table = await Decks(stage.transaction).seat(user, request.channel_id, stage.game)
        return _tell(stage, "start"), table


async def end(request: Request, wanted: int) -> Event:
    async with scenes.step(request, restages=True) as stage:
        game = _running(stage.game, wanted)
        if not request.may_manage:
            stage.require_runner(request)
        for user in game.users:
            if own := await _sitting(stage.transaction, request.channel_id, game, user):
                deck, library, _ = own.hand
                await stage.save_library(user, library, library.but(zones=None).shuffled(deck))
        for user in game.runners.intersection(game.users):
            last, library, _ = await Decks(stage.transaction).seat(user, request.channel_id, game)
            if library.fingerprint and game.keeps_secret(user, last or SAMPLE_DECK):
                unlisted = library.but(revision=library.revision + 1, fingerprint="")
                await stage.save_library(user, library, unlisted)
        stage.game, stage.is_final = None, True
        return _tell(stage, "end", amount=game.scene)


async def deal(request: Request, name: str, *, again: bool = False) -> tuple[Sitting, Event]:
    """Seats the player with their active deck. If `again`, it takes the place of another."""
    user, channel_id = request.user_id, request.channel_id
    async with scenes.step(request, user, restages=True) as stage:
        decks = Decks(stage.transaction)
        stage.game = game = _running(stage.game).joined(user, name)
        old, library, _ = await decks.seat(user, channel_id, game)
        deck = await decks.active(user) or SAMPLE_DECK
        if library.zones and not (again and old and old.entries != deck.entries):
            raise Refusal("mtg-dealt-already")
        hand = await request.aside(
            Hand.dealt, deck, library, game.id, OPENING_HAND, request.dice, quick=deck.size <= 200
        )
        saved = hand.saved(library).but(player=name, is_private=game.keeps_secret(user, deck))
        await Games(stage.transaction).save_deck(user, channel_id, deck)
        await stage.save_library(user, library, saved)
        stage.is_chance, stage.is_barrier = True, bool(library.zones)
        own = await _sitting(stage.transaction, channel_id, game, user)
        assert own
        code = "redealt" if library.zones else "dealt"
        return own, _tell(stage, code, own.seat, amount=min(OPENING_HAND, deck.size))


async def move(
    request: Request, how: Callable[[Sitting], Done], game: int = 0
) -> tuple[Sitting, Event]:
    """Makes one move with the player's own cards. A button gives the `game` that it is from."""
    async with scenes.step(request, request.user_id) as stage:
        running = _running(stage.game, game)
        own = await _sitting(stage.transaction, request.channel_id, running, request.user_id)
        if own is None:
            raise Refusal("mtg-no-hand")
        done = await request.aside(how, own, quick=own.hand.deck.size <= 200)
        saved = done.hand.saved(own.hand.library)
        await stage.save_library(request.user_id, own.hand.library, saved)
        stage.is_chance = done.is_chance
        assert saved.zones
        after = own._replace(hand=Hand(own.hand.deck, saved, saved.zones))
        return after, _tell(stage, done.code, own.seat, **done.facts)


def about_card(request: Request, hand: Hand, place: int) -> dict[str, object]:
    row = singles(hand.deck)[place]
    return {"label": card_name(row.card, request.words) + (" 🔑" if row.keys else "")}


async def change_life(
    request: Request, user: int | None, amount: int, *, sets: bool
) -> list[Event]:
    """Changes one player's life; or with no `user`, that of each but the GM."""
    async with scenes.step(request) as stage:
        game = _running(stage.game)
        if not game.seat_of(request.user_id):
            raise Refusal("mtg-no-hand")
        seats = [e for e in game.seats if (e.user == user if user else e.user != game.runner)]
        if not seats:
            raise Refusal("mtg-not-seated")
        for seat in seats:
            before = game.life_of(seat)
            after = amount if sets else before + amount
            stage.game = game = game.with_life(seat, after)
            code = "shared-life" if game.shares_life(seat.user) else "life"
            _tell(stage, code, seat, before=before, after=after)
        return stage.events


async def next_scene(request: Request, *, is_boss: bool, resets: bool) -> list[Event]:
    """Untaps and draws for each player; or if it `resets`, takes all their cards back."""
    async with scenes.step(request) as stage:
        game = _running(stage.game)
        stage.require_runner(request)
        stage.game = game.but(scene=game.scene + 1, is_boss=game.is_boss or is_boss)
        _tell(
            stage,
            "boss" if resets else "boss-as-is" if is_boss else "scene",
            amount=stage.game.scene,
        )
        for user in (each for each in game.users if each != game.runner):
            if not (own := await _sitting(stage.transaction, request.channel_id, game, user)):
                continue
            quick, hand = own.hand.deck.size <= 200, own.hand.untap()
            if resets:
                hand = await request.aside(hand.reset_for_the_boss, request.dice, quick=quick)
            elif hand.in_library:
                hand = await request.aside(hand.draw, 1, request.dice, quick=quick)
            else:
                _tell(stage, "empty", own.seat)
            await stage.save_library(user, own.hand.library, hand.saved(own.hand.library))
        stage.is_chance = True
        return stage.events


async def reveal_deck(request: Request, game: int, shown: str) -> Deck:
    """Opens the GM's deck, if it is still the one whose fingerprint was `shown`."""
    async with scenes.step(request) as stage:
        running = _running(stage.game, game)
        if request.user_id not in running.runners:
            stage.require_runner(request)
        deck, *_ = await Decks(stage.transaction).seat(request.user_id, request.channel_id, running)
        if (deck := deck or SAMPLE_DECK).fingerprint != shown:
            raise Refusal("mtg-not-that-deck")
        revealed = (*running.revealed, shown)[-_REVEALS_KEPT:]
        stage.game, stage.is_final = running.but(revealed=revealed), True
        _tell(stage, "reveal")
    return deck
