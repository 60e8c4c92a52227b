"""Will that moves outside a check: by hand, at the start of combat, and for Addition."""

from rules.assault.actions import Addition, ChangeWill, Deed, Reason, Record, Refresh, WillChange
from rules.assault.state import Seat
from rules.assault.turn import Turn
from rules.errors import Refusal

MAX_LAST_WILL = 999
ADDITION_COST = 1


class WhoseWill(Refusal):
    """A GM who is not playing has named nobody."""


def change_will(turn: Turn, action: ChangeWill) -> Record:
    if action.change is not WillChange.SET and not action.amount:
        raise Refusal("ae-zero-amount")
    actor, players = turn.know(turn.actor), [seat.number for seat in turn.seats if seat.playing]
    if action.everyone:
        turn.require_gm(unless_vacant=True)
        if not players:
            raise Refusal("ae-nobody-seated")
        for seat in players:
            _change(turn, seat, action, is_own=False)
        return Record(Deed.WILL, actor, note=action.reason)
    if action.player and action.player.user != turn.actor.user:
        turn.require_gm()
    is_unsaid = action.player is None and action.everyone is None
    if is_unsaid and actor == turn.gm and players and actor not in players:
        raise WhoseWill("ae-whose-will")
    seat = turn.seat(action.player or turn.actor)
    _change(turn, seat, action, is_own=seat == actor)
    return Record(Deed.WILL, actor, seat, note=action.reason)


def _change(turn: Turn, seat: int, action: ChangeWill, *, is_own: bool) -> None:
    if action.of_last_will:
        _change_last_will(turn, turn.seats[seat], action)
    elif action.change is WillChange.SET:
        set_will(turn, seat, action.amount)
    elif action.change is WillChange.GIVE:
        turn.post(seat, Reason.GIVEN, action.amount)
    elif is_own or action.amount <= turn.seats[seat].will:
        turn.pay(seat, action.amount, Reason.SPENT, action.agreed_last_will)
    else:
        raise Refusal("ae-player-short", name=turn.name(seat), will=turn.seats[seat].will)


def set_will(turn: Turn, seat: int, will: int) -> None:
    held, cap = turn.seats[seat].held, turn.settings.cap_of(turn.seats[seat])
    if will + held > cap:
        raise Refusal("ae-over-cap", will=will, cap=cap, held=held)
    turn.post(seat, Reason.SET, will - turn.seats[seat].will)


def _change_last_will(turn: Turn, seat: Seat, action: ChangeWill) -> None:
    reason, change = {
        WillChange.SPEND: (Reason.SPENT, -action.amount),
        WillChange.GIVE: (Reason.GIVEN, action.amount),
        WillChange.SET: (Reason.SET, action.amount - seat.last_will),
    }[action.change]
    if not 0 <= seat.last_will + change <= MAX_LAST_WILL:
        raise Refusal("ae-last-will-range", name=seat.name, last=seat.last_will, most=MAX_LAST_WILL)
    turn.post(seat.number, reason, last_will=change)


def refresh(turn: Turn, action: Refresh) -> Record:
    actor = turn.require_gm(unless_vacant=True)
    for person in action.players:
        turn.know(person)
    for seat in turn.seats:
        if seat.playing:
            # Held Will counts, or staking before a refresh would mint more.
            missing = turn.settings.starting_will_of(seat) - seat.will - seat.held
            turn.post(seat.number, Reason.REFRESHED, max(0, missing))
    return Record(Deed.REFRESH, actor)


def addition(turn: Turn, action: Addition) -> Record:
    if turn.seats[seat := turn.know(turn.actor)].has_left:
        raise Refusal("ae-not-seated", name=turn.name(seat))
    turn.seat(turn.actor)
    if turn.seats[seat].addition == action.turn:
        raise Refusal("ae-addition-used")
    turn.pay(seat, ADDITION_COST, Reason.ADDITION, action.agreed_last_will)
    turn.amend(seat, addition=action.turn)
    return Record(Deed.ADDITION, seat, seat)
