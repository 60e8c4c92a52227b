"""Running the table: the GM's chair, settings, Will by hand, undo and the end."""

from rules.assault import checks, stakes
from rules.assault.actions import (
    ChangeWill,
    Configure,
    Deed,
    End,
    HandOver,
    Join,
    Leave,
    Reason,
    Record,
    Refresh,
    Undo,
    WillChange,
)
from rules.assault.state import Closing, Seat
from rules.assault.turn import Turn
from rules.errors import Refusal
from rules.text import name_key

MAX_LAST_WILL = 999


def _require_gm(turn: Turn, *, unless_vacant: bool = False) -> int:
    actor = turn.know(turn.actor)
    if turn.gm is None and not unless_vacant:
        raise Refusal("ae-no-gm")
    if turn.gm not in (None, actor):
        raise Refusal("ae-gm-only", name=turn.name(turn.gm))
    return actor


def _require_chair(turn: Turn) -> int:
    if turn.actor.may_manage:
        return turn.know(turn.actor)
    return _require_gm(turn, unless_vacant=True)


def configure(turn: Turn, action: Configure) -> Record:
    actor = turn.gm = _require_chair(turn) if action.take_chair else _require_gm(turn)
    settings = turn.settings.but(**action.changes)
    if settings.starting_will > settings.cap:
        raise Refusal("ae-start-over-cap", will=settings.starting_will, cap=settings.cap)
    turn.undoable = turn.number > 1 and settings != turn.settings
    turn.settings = settings
    for seat in turn.seats:
        if seat.held > settings.cap:
            raise Refusal("ae-cap-under-stakes", name=seat.name, held=seat.held)
        turn.post(seat.number, Reason.CAPPED, min(0, settings.cap - seat.will - seat.held))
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
        turn.amend(seat, name=action.name, has_character=True)
    if action.will is not None:
        _set_will(turn, seat, action.will)
    return Record(Deed.JOIN, seat, seat)


def change_will(turn: Turn, action: ChangeWill) -> Record:
    own = action.player is None or action.player.user == turn.actor.user
    actor = turn.know(turn.actor) if own else _require_gm(turn)
    seat = turn.seat(action.player or turn.actor)
    if action.change is not WillChange.SET and not action.amount:
        raise Refusal("ae-zero-amount")
    if action.of_last_will:
        _change_last_will(turn, turn.seats[seat], action)
    elif action.change is WillChange.SET:
        _set_will(turn, seat, action.amount)
    elif action.change is WillChange.GIVE:
        turn.post(seat, Reason.GIVEN, action.amount)
    elif own or action.amount <= turn.seats[seat].will:
        turn.pay(seat, action.amount, Reason.SPENT, action.agreed_last_will)
    else:
        raise Refusal("ae-player-short", name=turn.name(seat), will=turn.seats[seat].will)
    return Record(Deed.WILL, actor, seat, note=action.reason)


def _set_will(turn: Turn, seat: int, will: int) -> None:
    held = turn.seats[seat].held
    if will + held > turn.settings.cap:
        raise Refusal("ae-over-cap", will=will, cap=turn.settings.cap, held=held)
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
    actor = _require_gm(turn, unless_vacant=True)
    for seat in turn.seats:
        if seat.playing:
            # Held Will counts, or staking before a refresh would mint more.
            missing = turn.settings.starting_will - seat.will - seat.held
            turn.post(seat.number, Reason.REFRESHED, max(0, missing))
    return Record(Deed.REFRESH, actor)


def end(turn: Turn, action: End) -> Record:
    actor = _require_gm(turn, unless_vacant=True)
    for check in turn.open_checks():
        checks.close(turn, check, Closing.SESSION_ENDED)
    stakes.refund(turn, stakes.take_stakes(turn, lambda _: True))
    turn.calls.clear()
    turn.ended, turn.undoable = True, False
    return Record(Deed.END, actor)


def undo(turn: Turn, action: Undo) -> Record:
    actor = _require_gm(turn)
    earlier = action.earlier
    if earlier is None:
        raise Refusal("ae-nothing-to-undo")
    turn.settings = earlier.settings  # first, since the balances may need the earlier cap
    for now in turn.seats:
        number = now.number
        was = Seat(number=number, user=now.user, name=now.name)
        if number < len(earlier.seats):
            was = earlier.seats[number]
        turn.post(
            number,
            Reason.UNDONE,
            was.will - now.will,
            held=was.held - now.held,
            last_will=was.last_will - now.last_will,
        )
        turn.seats[number] = was
    turn.stakes = list(earlier.stakes)
    turn.calls = {call.roller: call for call in earlier.calls}
    current, turn.checks = turn.checks, {check.roller: check for check in earlier.checks}
    for check in earlier.checks:
        shown = current.get(check.roller)
        if shown and shown.but(revision=check.revision) == check:
            turn.checks[check.roller] = shown
        elif check.is_open:
            turn.put(check)  # a new revision, so that a click from before the undo stays stale
    turn.undoable = False
    return Record(Deed.UNDO, actor, undoes=earlier.revision + 1)


def leave(turn: Turn, action: Leave) -> Record:
    seat = turn.know(turn.actor)
    for check in turn.open_checks():
        if check.roller == seat:
            stakes.refund(turn, check.stakes)  # it can no longer be played out
            checks.close(turn, check.but(stakes=()), Closing.ACCEPTED)
        elif check.pending_die is not None and check.steps[-1].payer == seat:
            checks.choose_for_absent(turn, check, check.pending_die)
    stakes.refund(
        turn, stakes.take_stakes(turn, lambda stake: seat in (stake.backer, stake.roller))
    )
    turn.calls.pop(seat, None)
    turn.checks.pop(seat, None)
    turn.amend(seat, playing=False)
    if turn.gm == seat:
        turn.gm = None
    turn.undoable = False
    return Record(Deed.LEAVE, seat)
