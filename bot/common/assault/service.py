"""One step of the scene for each action, and the reads of a session."""

from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from dataclasses import dataclass

from bot.common.assault.people import person_of
from bot.common.scene import service as scenes
from bot.common.scene.stage import Stage
from bot.interactions.request import Request
from bot.interactions.transactions import if_reachable, read
from rules.assault.actions import (
    Action,
    Addition,
    Configure,
    End,
    HandOver,
    Join,
    Outcome,
    Person,
    Refresh,
    Roll,
    RollCalled,
)
from rules.assault.settings import AssaultSettings
from rules.assault.state import Session, Settings
from rules.characters.sheet import Sheet
from rules.errors import Refusal
from rules.scene.journal import Event
from rules.scene.order import Figure, TurnOrder
from rules.scene.turns import with_players
from storage.repositories.assault import Listed, Logged, Sessions

_SMALL_TABLE = 20

Paying = Callable[[Stage], Awaitable[None]]


@dataclass(frozen=True, slots=True)
class Done:
    before: Session
    outcome: Outcome
    stage: Stage | None = None
    told: Sequence[Event] = ()  # its cost and its effect

    @property
    def session(self) -> Session:
        return self.outcome.session


class Refused(Exception):
    """A refusal, with the session as it stood, from which to offer a way forward."""

    def __init__(self, refusal: Refusal, session: Session) -> None:
        super().__init__(refusal)
        self.refusal, self.session = refusal, session


def is_small(session: Session) -> bool:
    """Tells whether a line for each of its seats takes a few milliseconds at most."""
    return len(session.seats) <= _SMALL_TABLE


class CombatUnderWay(Refusal):
    order_id: int


def _uses_character(action: Action) -> bool:
    is_by_name = isinstance(action, Roll) and action.by_name and not action.figure
    return is_by_name or isinstance(action, Join | RollCalled)


async def perform(
    request: Request,
    action: Action,
    *,
    session_id: int | None = None,
    opens: bool = True,
    offer_id: int | None = None,
    sheet: Sheet | None = None,
    paying: Paying | None = None,
) -> Done:
    """Applies the action to the channel's session, after `paying` for it, and saves it.

    A button gives its `session_id`. An offer can be taken once, so it gives its own id.
    """
    request.require_install()
    actor = await person_of(request, sheet, in_character=_uses_character(action))
    users, restages = (
        [request.user_id] if paying else [],
        isinstance(action, Configure | HandOver | End),
    )
    async with scenes.step(request, *users, restages=restages) as stage:
        if offer_id:
            await stage.transaction.claim(-offer_id)  # its button outlives an interaction
        if session_id not in (None, stage.session.id if stage.session else 0):
            raise Refusal("ae-session-over")
        if stage.session is None and not opens:
            raise Refusal("ae-no-session")
        if isinstance(action, Addition):
            _require_turn(stage.require_order(), action, actor)
        before = stage.session_or_new()
        if paying:
            await paying(stage)
        paid = list(stage.events)
        try:
            outcome = await stage.act(actor, action)
        except Refusal as refusal:
            if paying:  # an offer would repeat the action without its cost
                raise _without_offer(refusal) from None
            raise Refused(refusal, before) from None
        told = paid + [each for each in stage.events[len(paid) :] if not each.code]
        if isinstance(action, End) and stage.order:
            stage.end_order()
    return Done(before, outcome, stage, told)


def _without_offer(refusal: Refusal) -> Refusal:
    if refusal.code != "ae-short-of-will":
        return refusal
    cost, has = refusal.values["cost"], refusal.values["will"]
    return Refusal("char-cannot-pay", name="Will", cost=cost, has=has)


def _require_turn(order: TurnOrder, addition: Addition, actor: Person) -> None:
    if order.active is None or order.turn != addition.turn:
        raise Refusal("init-stale")
    if order.active.user != actor.user:
        raise Refusal("ae-not-your-turn", name=order.active.name)


async def start_combat(
    request: Request, refresh: Refresh, players: list[Figure], shown: int, *, replaces: bool
) -> Stage:
    """Starts a combat. Enemies already set out stay; a fight under way must be replaced.

    A button gives the id of the order that it was `shown` with.
    """
    request.require_install()
    actor = await person_of(request)
    async with scenes.step(request, restages=True) as stage:
        if shown not in (0, stage.order.id if stage.order else 0):
            raise Refusal("init-stale")
        session = (await stage.act(actor, refresh)).session
        order = stage.open_order()
        is_left_over = order.assault not in (0, session.id)
        if order.round and not is_left_over:
            stage.require_a_say(request)
            if not replaces:
                refusal = CombatUnderWay("ae-combat-under-way", round=order.round)
                refusal.order_id = order.id
                raise refusal
        if order.round or is_left_over:
            order = TurnOrder(id=request.id, starter=stage.runner, starter_name=stage.runner_name)
        seats = {seat.user: seat.name for seat in session.seats}
        players = [each.but(name=seats.get(each.user) or each.name) for each in players]
        stage.order = with_players(order, players).but(assault=session.id)
    return stage


async def live_session(request: Request) -> Session | None:
    async with read(request) as transaction:
        return await Sessions(transaction).live(request.channel_id)


async def require_session(request: Request) -> Session:
    if (session := await live_session(request)) is None:
        raise Refusal("ae-no-session")
    return session


async def table_settings(request: Request) -> Settings:
    """Returns the session's settings, or the server's rules if no session can be read."""
    with if_reachable(request):
        if session := await live_session(request):
            return session.settings
    return Settings(rules=request.settings.of(AssaultSettings).rules)


async def session_by_id(request: Request, session_id: int) -> Session:
    async with read(request) as transaction:
        session = await Sessions(transaction).by_id(request.channel_id, session_id)
    if session is None:
        raise Refusal("button-gone")
    return session


async def listing(request: Request) -> list[Listed]:
    async with read(request) as transaction:
        return await Sessions(transaction).listing(request.channel_id)


def history(request: Request, session: Session, first: int, last: int) -> AsyncIterator[Logged]:
    return Sessions.long_history(request.services.database, session, first, last)
