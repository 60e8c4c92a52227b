"""Running the table: the GM's chair, settings, seats, undo and the end."""

from rules.assault import calls, checks, stakes
from rules.assault.actions import Configure, Deed, End, HandOver, Join, Leave, Reason, Record, Undo
from rules.assault.state import Closing, Seat
from rules.assault.turn import Turn
from rules.assault.will import set_will
from rules.errors import Refusal
from rules.text import name_key


def _require_chair(turn: Turn) -> int:
    if turn.actor.may_manage:
        return turn.know(turn.actor)
    return turn.require_gm(unless_vacant=True)


def configure(turn: Turn, action: Configure) -> Record:
    actor = turn.gm = _require_chair(turn) if action.take_chair else turn.require_gm()
    settings = turn.settings.but(**action.changes)
    if settings.starting_will > settings.cap:
        raise Refusal("ae-start-over-cap", will=settings.starting_will, cap=settings.cap)
    turn.undoable = turn.number > 1 and settings != turn.settings
    turn.settings = settings
    for seat in turn.seats:
        cap = settings.cap_of(seat)
        if seat.held > cap:
            raise Refusal("ae-cap-under-stakes", name=seat.name, held=seat.held)
        turn.post(seat.number, Reason.CAPPED, min(0, cap - seat.will - seat.held))
    note = " ".join(f"{name}={value}" for name, value in action.changes.items())
    return Record(Deed.START if action.take_chair else Deed.SETTINGS, actor, note=note)


def hand_over(turn: Turn, action: HandOver) -> Record:
    actor = _require_chair(turn)
    turn.gm = turn.know(action.player)
    turn.undoable = False
    return Record(Deed.HANDOVER, actor, turn.gm)


def join(turn: Turn, action: Join) -> Record:
    seat = turn.seat(turn.actor)
    if action.name:
        others = [other for other in turn.seats if other.number != seat and other.playing]
        if any(name_key(other.name) == name_key(action.name) for other in others):
            raise Refusal("ae-name-taken", name=action.name)
        turn.rename(seat, action.name)
        turn.amend(seat, has_character=True)
    elif turn.actor.build:
        turn.rename(seat, turn.actor.name)
        turn.amend(seat, has_character=False, in_character=True)
    if action.will is not None:
        set_will(turn, seat, action.will)
    return Record(Deed.JOIN, seat, seat)


def end(turn: Turn, action: End) -> Record:
    actor = turn.require_gm(unless_vacant=True)
    for check in turn.open_checks():
        checks.close(turn, check, Closing.SESSION_ENDED)
    stakes.refund(turn, stakes.take_stakes(turn, lambda _: True))
    turn.calls.clear()
    turn.table_call = None
    turn.ended, turn.undoable = True, False
    return Record(Deed.END, actor)


def undo(turn: Turn, action: Undo) -> Record:
    actor = turn.know(turn.actor)  # who may undo is for the scene to say
    earlier = action.earlier
    if earlier is None:
        raise Refusal("undo-nothing")
    turn.settings = earlier.settings  # first, since the balances may need the earlier cap
    for now in turn.seats:
        number = now.number
        was = Seat(number=number, user=now.user, name=now.name, own_name=now.own_name)
        if number < len(earlier.seats):
            was = earlier.seats[number]
        turn.amend(number, cap=was.cap)
        held, last_will = was.held - now.held, was.last_will - now.last_will
        turn.post(number, Reason.UNDONE, was.will - now.will, held=held, last_will=last_will)
        turn.seats[number] = was
    turn.stakes = list(earlier.stakes)
    turn.calls = {call.roller: call for call in earlier.calls}
    turn.table_call = earlier.table_call
    current, turn.checks = turn.checks, {check.roller: check for check in earlier.checks}
    for check in earlier.checks:
        shown = current.get(check.roller)
        if shown and shown.but(revision=check.revision) == check:
            turn.checks[check.roller] = shown
        elif check.is_open or (shown and shown.id == check.id):
            turn.put(check)  # a new revision, so that a click from before the undo stays stale
    turn.undoable = False
    return Record(Deed.UNDO, actor, undoes=earlier.revision + 1)


def leave(turn: Turn, action: Leave) -> Record:
    own = action.player is None or action.player.user == turn.actor.user
    actor = turn.know(turn.actor) if own else turn.require_gm()
    seat = turn.know(action.player or turn.actor)
    if not (turn.seats[seat].playing or action.for_good):
        raise Refusal("ae-not-seated", name=turn.name(seat))
    for check in turn.open_checks():
        if check.roller == seat:
            stakes.refund(turn, check.stakes)  # it can no longer be played out
            checks.close(turn, check.but(stakes=()), Closing.LEFT)
        elif check.pending_die is not None and check.steps[-1].payer == seat:
            checks.choose_for_absent(turn, check, check.pending_die)
    theirs = stakes.take_stakes(turn, lambda stake: seat in (stake.backer, stake.roller))
    stakes.refund(turn, theirs)
    turn.calls.pop(seat, None)
    checks.put_away(turn, seat, Closing.LEFT)
    turn.amend(seat, playing=False, has_left=not action.for_good)
    if action.for_good:
        if turn.table_call and turn.table_call.caller == seat:
            calls.drop(turn, turn.table_call.id)  # it holds what they typed
        turn.gm, turn.undoable = None if turn.gm == seat else turn.gm, False
    return Record(Deed.LEAVE, actor, seat)
