"""One transaction per action: load the session, apply the rule, save."""

from dataclasses import dataclass, replace

import discord

from bot.request import Request
from bot.text import one_line
from rules.assault.actions import Action, Outcome, Person, Record, Undo
from rules.assault.session import act
from rules.assault.state import Session, Settings
from rules.errors import Refusal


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


def caller(request: Request) -> Person:
    return Person(user=request.user_id, name=request.name, may_manage=request.may_manage)


def person(user: discord.User) -> Person:
    if user.bot:
        raise Refusal("ae-bots-do-not-play")
    return Person(user=user.id, name=one_line(user.display_name))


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
    async with request.change() as transaction:
        if offer_id:
            await transaction.claim(offer_id)
        repository = transaction.assault
        session = await repository.live(request.channel_id)
        if session_id not in (None, session.id if session else 0):
            raise Refusal("ae-session-over")
        if session is None:
            if not opens:
                raise Refusal("ae-no-session")
            session = Session(settings=Settings(rules=request.settings.rules))
        if isinstance(action, Undo):
            action = Undo(earlier=await repository.pop_undo(session.id))
        try:
            outcome = act(session, caller(request), action, request.bot.dice)
        except Refusal as refusal:
            raise Refused(refusal, session) from None
        saved = await repository.save(request.channel_id, request.interaction.id, session, outcome)
        undone = None
        if number := outcome.record.undoes:
            undone = (await repository.history(saved.id, number, number))[0].record
    return Done(session, replace(outcome, session=saved), undone)


async def live_session(request: Request) -> Session | None:
    async with request.read() as transaction:
        return await transaction.assault.live(request.channel_id)
