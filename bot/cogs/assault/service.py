"""One transaction per action: load the session, apply the rule, save."""

from collections.abc import AsyncIterator
from dataclasses import dataclass, replace

from bot.interactions.options import Player
from bot.interactions.request import Request
from bot.interactions.transactions import change, read
from rules.assault.actions import Action, Outcome, Person, Record, Undo
from rules.assault.session import act
from rules.assault.state import Session, Settings
from rules.errors import Refusal
from storage.database import Scope
from storage.repositories.assault import Listed, Logged, Sessions

_SMALL_TABLE = 20


@dataclass(frozen=True, slots=True)
class Done:
    before: Session
    outcome: Outcome
    undone: Record | None = None

    @property
    def session(self) -> Session:
        return self.outcome.session


class Refused(Exception):
    """A refusal, with the session as it stood, from which to offer a way forward."""

    def __init__(self, refusal: Refusal, session: Session) -> None:
        super().__init__(refusal)
        self.refusal, self.session = refusal, session


def is_small(session: Session) -> bool:
    """A line for each of its seats takes a few milliseconds at most."""
    return len(session.seats) <= _SMALL_TABLE


def caller(request: Request) -> Person:
    return Person(user=request.user_id, name=request.name, may_manage=request.may_manage)


def person(user: Player) -> Person:
    if user.is_bot:
        raise Refusal("ae-bots-do-not-play")
    return Person(user=user.id, name=user.name)


async def perform(
    request: Request,
    action: Action,
    *,
    session_id: int | None = None,
    opens: bool = True,
    offer_id: int | None = None,
) -> Done:
    """A button gives its `session_id`. An offer can be taken once, so it gives its own id."""
    request.require_install()
    async with change(request, Scope.channel(request.channel_id)) as transaction:
        if offer_id:
            await transaction.claim(-offer_id)  # its button outlives an interaction
        repository = Sessions(transaction)
        session = await repository.live(request.channel_id)
        if session_id not in (None, session.id if session else 0):
            raise Refusal("ae-session-over")
        if session is None:
            if not opens:
                raise Refusal("ae-no-session")
            session = Session(settings=Settings(rules=request.settings.rules))
        if isinstance(action, Undo):
            action = Undo(earlier=await repository.pop_undo(request.channel_id, session))
        try:
            outcome = act(session, caller(request), action, request.dice)
        except Refusal as refusal:
            raise Refused(refusal, session) from None
        saved = await repository.save(request.channel_id, request.id, session, outcome)
        undone = None
        if number := outcome.record.undoes:
            undone = (await repository.history(saved.id, number, number))[0].record
    return Done(session, replace(outcome, session=saved), undone)


async def live_session(request: Request) -> Session | None:
    async with read(request) as transaction:
        return await Sessions(transaction).live(request.channel_id)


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
