"""The one way to change a session."""

from collections.abc import Callable
from typing import Any

from rules.assault import actions, checks, stakes, table
from rules.assault.actions import Action, Outcome, Paid, Person, Record
from rules.assault.state import Seat, Session
from rules.assault.turn import Turn
from rules.dice import Dice, SystemDice
from rules.errors import Refusal

_RULES: dict[type, Callable[[Turn, Any], Record]] = {
    actions.Roll: checks.roll,
    actions.RollCalled: checks.roll_called,
    actions.Reroll: checks.reroll,
    actions.Choose: checks.choose,
    actions.BuySuccess: checks.buy_success,
    actions.Accept: checks.accept,
    actions.Bet: stakes.bet,
    actions.BetOnCall: stakes.bet_on_call,
    actions.Announce: stakes.announce,
    actions.Join: table.join,
    actions.ChangeWill: table.change_will,
    actions.Refresh: table.refresh,
    actions.Configure: table.configure,
    actions.HandOver: table.hand_over,
    actions.End: table.end,
    actions.Undo: table.undo,
    actions.Leave: table.leave,
}


def act(session: Session, actor: Person, action: Action, dice: Dice) -> Outcome:
    """Raises a Refusal, before any die is rolled, if the action is not allowed."""
    if isinstance(action, Paid) and action.agreed_at not in (None, session.standing(actor.user)):
        raise Refusal("ae-offer-stale")
    turn = Turn(session, actor, dice)
    record = _RULES[type(action)](turn, action)
    checks.close_unaffordable(turn)
    return turn.finish(record)


def depart(session: Session, seat: Seat) -> Outcome:
    """The seat's player leaves for good. No die is rolled."""
    assert seat.user is not None
    return act(session, Person(user=seat.user, name=seat.name), actions.Leave(), SystemDice())
