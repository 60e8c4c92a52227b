"""One transaction per action: load the session, apply the rule, save."""

from collections.abc import AsyncIterator
from dataclasses import dataclass, replace

from bot.cogs.assault.people import as_person
from bot.common.characters.service import played_sheet
from bot.common.turns.service import Scene, open_step, scene_in
from bot.interactions.request import Request
from bot.interactions.transactions import change, if_reachable, read
from rules.assault.actions import Action, Addition, Outcome, Person, Record, Refresh, Undo
from rules.assault.session import act
from rules.assault.settings import AssaultSettings
from rules.assault.state import Session, Settings
from rules.characters.sheet import Sheet
from rules.errors import Refusal
from rules.turns.order import Fighter, TurnOrder, with_players
from storage.database import Scope, Transaction
from storage.repositories.assault import Listed, Logged, Sessions

_SMALL_TABLE = 20


@dataclass(frozen=True, slots=True)
class Done:
    before: Session
    outcome: Outcome
    undone: Record | None = None
    scene: Scene | None = None  # of an Addition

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


async def caller(request: Request, sheet: Sheet | None = None) -> Person:
    sheet = sheet or await played_sheet(request)
    return as_person(request.user_id, request.name, sheet, may_manage=request.may_manage)


async def perform(
    request: Request,
    action: Action,
    *,
    session_id: int | None = None,
    opens: bool = True,
    offer_id: int | None = None,
    sheet: Sheet | None = None,
) -> Done:
    """Applies the action to the channel's session, and saves it.

    A button gives its `session_id`. An offer can be taken once, so it gives its own id.
    """
    request.require_install()
    actor = await caller(request, sheet)
    async with change(request, Scope.channel(request.channel_id)) as transaction:
        if offer_id:
            await transaction.claim(-offer_id)  # its button outlives an interaction
        session = await Sessions(transaction).live(request.channel_id)
        if session_id not in (None, session.id if session else 0):
            raise Refusal("ae-session-over")
        if session is None and not opens:
            raise Refusal("ae-no-session")
        if not isinstance(action, Addition):
            return await _apply(transaction, request, session, actor, action)
        scene = await scene_in(transaction, request)
        if (active := scene.order.active) is None or scene.order.turn != action.turn:
            raise Refusal("init-stale")
        if active.user != actor.user:
            raise Refusal("ae-not-your-turn", name=active.name)
        done = await _apply(transaction, request, session, actor, action)
        return replace(done, scene=replace(scene, session=done.session))


async def _apply(
    transaction: Transaction,
    request: Request,
    session: Session | None,
    actor: Person,
    action: Action,
) -> Done:
    repository, undone = Sessions(transaction), None
    session = session or Session(
        settings=Settings(rules=request.settings.of(AssaultSettings).rules)
    )
    if isinstance(action, Undo):
        action = Undo(earlier=await repository.pop_undo(request.channel_id, session))
    try:
        outcome = act(session, actor, action, request.dice)
    except Refusal as refusal:
        raise Refused(refusal, session) from None
    saved = await repository.save(request.channel_id, request.id, session, outcome)
    if number := outcome.record.undoes:
        undone = (await repository.history(saved.id, number, number))[0].record
    return Done(session, replace(outcome, session=saved), undone)


async def start_combat(
    request: Request, refresh: Refresh, players: list[Fighter], shown: int, *, replaces: bool
) -> tuple[Done, Scene]:
    """Starts a combat. Enemies already set out stay; a fight under way must be replaced.

    A button gives the id of the order that it was `shown` with.
    """
    actor = await caller(request)
    async with open_step(request, starts=True) as (transaction, scene):
        if shown not in (0, scene.order.id):
            raise Refusal("init-stale")
        try:
            done = await _apply(transaction, request, scene.session, actor, refresh)
        except Refused as refused:
            raise refused.refusal from None
        order = scene.order
        is_left_over = order.assault not in (0, done.session.id)
        if order.round and not is_left_over:
            scene.require_runner(request)
            if not replaces:
                refusal = CombatUnderWay("ae-combat-under-way", round=order.round)
                refusal.order_id = order.id
                raise refusal
        if order.round or is_left_over:
            order = TurnOrder(id=request.id, starter=request.user_id)
        seats = {seat.user: seat.name for seat in done.session.seats}
        players = [each.but(name=seats.get(each.user) or each.name) for each in players]
        scene.order = with_players(order, players).but(assault=done.session.id)
        scene.session = done.session
    return done, scene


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
