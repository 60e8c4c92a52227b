"""Announcing a check, for one player or for the whole table, and calling it off."""

from rules.assault import checks, stakes
from rules.assault.actions import (
    Aim,
    Announce,
    AnnounceToAll,
    BetOnCall,
    Cancel,
    Deed,
    Record,
    Roll,
    RollCalled,
)
from rules.assault.d100 import effective
from rules.assault.state import Call, TableCall
from rules.assault.turn import Turn
from rules.errors import Refusal


def _call(turn: Turn, caller: int, roller: int, aim: Aim) -> int:
    target = effective(aim.target)
    if roller in turn.calls and turn.calls[roller].target != target:
        stakes.refund_on(turn, roller)  # they were placed at other odds
    turn.calls[roller] = Call(
        id=turn.number,
        roller=roller,
        target=target,
        label=aim.label,
        caller=caller,
        attack=aim.attack,
        attacker=aim.attacker,
    )
    return target


def drop(turn: Turn, call_id: int) -> None:
    for call in [call for call in turn.calls.values() if call.id == call_id]:
        stakes.refund_on(turn, call.roller)
        del turn.calls[call.roller]
    if turn.table_call and turn.table_call.id == call_id:
        turn.table_call = None


def announce(turn: Turn, action: Announce) -> Record:
    caller = turn.know(turn.actor)
    roller = turn.seat(action.player or turn.actor)
    target = _call(turn, caller, roller, action)
    return Record(Deed.CALL, caller, roller, target=target, note=action.label)


def announce_to_all(turn: Turn, action: AnnounceToAll) -> Record:
    caller, earlier = turn.require_gm(unless_vacant=True), turn.table_call
    for person, aim in action.aims:
        if turn.seats[seat := turn.know(person)].playing:
            _call(turn, caller, seat, aim)
    if earlier:
        drop(turn, earlier.id)
    called = {call.roller for call in turn.calls.values() if call.id == turn.number}
    lacking = tuple(s.number for s in turn.seats if s.playing and s.number not in called)
    turn.table_call = TableCall(
        id=turn.number, caller=caller, text=action.text, label=action.label, lacking=lacking
    )
    return Record(Deed.CALL, caller, note=action.label or action.text)


def _find(turn: Turn, call_id: int, roller: int | None = None) -> Call:
    for call in turn.calls.values():
        if call.id == call_id and roller in (None, call.roller):
            return call
    raise Refusal("ae-call-over")


def bet_on_call(turn: Turn, action: BetOnCall) -> Record:
    roller = _find(turn, action.call, action.roller).roller
    return stakes.stake(turn, turn.seat(turn.actor), roller, action.amount)


def roll_called(turn: Turn, action: RollCalled) -> Record:
    seat, to_all = turn.know(turn.actor), turn.table_call
    aim: Aim | Call | None = turn.calls.get(seat)
    if action.roller not in (None, seat):
        raise Refusal("ae-not-your-roll", name=turn.name(action.roller or 0))
    if not (to_all and to_all.id == action.call):
        aim = _find(turn, action.call)
        if aim.roller != seat:
            raise Refusal("ae-not-your-roll", name=turn.name(aim.roller))
    elif seat in to_all.rolled:
        raise Refusal("ae-already-rolled")
    elif seat in to_all.excused:
        raise Refusal("ae-call-over")
    elif isinstance(aim, Call) and aim.id != action.call:
        # A seat has one call at a time, and the stakes on it belong to that one.
        raise Refusal("ae-own-call-first", target=aim.target)
    elif aim is None:
        if (aim := action.own) is None:
            raise Refusal("ae-call-over")
        _call(turn, to_all.caller, seat, aim)
        turn.calls[seat] = turn.calls[seat].but(id=to_all.id)
    roll = Roll(target=aim.target, boost=action.boost, agreed_last_will=action.agreed_last_will)
    return checks.roll(turn, roll)


def cancel(turn: Turn, action: Cancel) -> Record:
    actor = turn.know(turn.actor)
    call = _call_to_cancel(turn, action, actor)
    roller = call.roller if isinstance(call, Call) else None
    if actor not in (call.caller, roller):
        turn.require_gm(unless_vacant=True)
    if roller is None:
        drop(turn, call.id)
    else:
        stakes.refund_on(turn, roller)
        del turn.calls[roller]
        if (to_all := turn.table_call) and to_all.id == call.id:
            turn.table_call = to_all.but(excused=(*to_all.excused, roller))
    return Record(Deed.CANCEL, actor, roller)


def _call_to_cancel(turn: Turn, action: Cancel, actor: int) -> Call | TableCall:
    """Finds the call that is named; or else one's own latest, or else the latest."""
    if action.player:
        if call := turn.calls.get(turn.know(action.player)):
            return call
        raise Refusal("ae-player-has-no-call", name=action.player.name)
    to_all = [turn.table_call] if turn.table_call else []
    calls: list[Call | TableCall] = [*to_all, *turn.calls.values()]  # so that it wins a tie
    calls = [call for call in calls if action.call in (None, call.id)]
    if not calls:
        raise Refusal("ae-call-over" if action.call else "ae-no-call")
    return max(calls, key=lambda call: (call.caller == actor, call.id))
