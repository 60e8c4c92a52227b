"""The one way to change a session."""

from collections.abc import Callable
from typing import Any, TypeVar

from rules.assault import actions, calls, checks, corrections, stakes, table, will
from rules.assault.actions import Action, Outcome, Paid, Person, Record
from rules.assault.state import Call, Check, Moment, Seat, Session, TableCall
from rules.assault.turn import Turn
from rules.dice import Dice, SystemDice
from rules.errors import Refusal

_Labelled = TypeVar("_Labelled", Call, Check, Moment, TableCall)

_RULES: dict[type, Callable[[Turn, Any], Record]] = {
    actions.Roll: checks.roll,
    actions.RollCalled: calls.roll_called,
    actions.Reroll: checks.reroll,
    actions.Choose: checks.choose,
    actions.BuySuccess: checks.buy_success,
    actions.Accept: checks.accept,
    actions.Bet: stakes.bet,
    actions.BetOnCall: calls.bet_on_call,
    actions.Announce: calls.announce,
    actions.AnnounceToAll: calls.announce_to_all,
    actions.Cancel: calls.cancel,
    actions.Fix: corrections.fix,
    actions.FixCall: corrections.fix_call,
    actions.Join: table.join,
    actions.ChangeWill: will.change_will,
    actions.Refresh: will.refresh,
    actions.Addition: will.addition,
    actions.Configure: table.configure,
    actions.HandOver: table.hand_over,
    actions.End: table.end,
    actions.Undo: table.undo,
    actions.Leave: table.leave,
}


def act(
    session: Session, actor: Person, action: Action, dice: Dice, runner: Person | None = None
) -> Outcome:
    """Applies an action. If it is not allowed, raises a Refusal before any die is rolled.

    Whoever is `runner` of the channel's fight becomes GM, if there is none.
    """
    if isinstance(action, Paid) and action.agreed_at not in (None, session.standing(actor.user)):
        raise Refusal("ae-offer-stale")
    turn = Turn(session, actor, dice)
    if runner and session.gm is None:
        turn.appoint(runner)
    record = _RULES[type(action)](turn, action)
    checks.close_unaffordable(turn)
    return turn.finish(record)


def depart(session: Session, seat: Seat) -> Outcome:
    """Makes the seat's player leave for good. No die is rolled."""
    assert seat.user is not None
    person = Person(user=seat.user, name=seat.name)
    return act(session, person, actions.Leave(for_good=True), SystemDice())


def anonymised(session: Session, number: int, labels: set[str]) -> Session:
    """Removes a seat's name and labels, and those `labels` wherever they were copied."""

    def cleared(labelled: _Labelled, owner: int) -> _Labelled:
        if owner == number and isinstance(labelled, Call | Check):
            labelled = labelled.but(attacker="")
        if owner == number and isinstance(labelled, Check):
            labelled = labelled.but(figure="", effect=None)
        is_theirs = owner == number or labelled.label in labels
        return labelled.but(label="") if is_theirs else labelled

    def without(seat: Seat) -> Seat:
        best, worst = (m and cleared(m, seat.number) for m in (seat.luck.best, seat.luck.worst))
        if seat.number == number:
            seat = seat.but(name="", own_name="", former_names=())
        return seat.but(luck=seat.luck.but(best=best, worst=worst))

    to_all = session.table_call
    return session.but(
        seats=tuple(map(without, session.seats)),
        calls=tuple(cleared(call, call.roller) for call in session.calls),
        checks=tuple(cleared(check, check.roller) for check in session.checks),
        table_call=to_all and cleared(to_all, to_all.caller),
    )
