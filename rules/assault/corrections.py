"""A check whose target was mistyped: the same dice are read again, and the books follow."""

from rules.assault import checks
from rules.assault.actions import Aim, Deed, Fix, FixCall, Reason, Record
from rules.assault.d100 import Ruleset, Verdict, choosable, effective, judge, replaced
from rules.assault.state import Check, Closing, Stake, Step
from rules.assault.turn import Turn
from rules.errors import Refusal

_ACCEPTED = (Closing.ACCEPTED, Closing.ACCEPTED_BY_GM)


def fix(turn: Turn, action: Fix) -> Record:
    actor = turn.require_gm(unless_vacant=True)
    old = next((check for check in turn.checks.values() if check.id == action.check), None)
    if old is None:
        raise Refusal("ae-stale", check=action.check)
    if turn.gm is None and actor != old.roller:
        raise Refusal("ae-fix-own-only", name=turn.name(old.roller))
    target = effective(action.target)
    if target == old.base_target:
        raise Refusal("ae-fix-unchanged", name=turn.name(old.roller), target=target)
    return _corrected(turn, actor, old, action)


def fix_call(turn: Turn, action: FixCall) -> Record:
    """Corrects a call, for those who are still to roll and those who have. Stakes stay on it."""
    to_all = turn.table_call if turn.table_call and turn.table_call.id == action.call else None
    waiting = [call for call in turn.calls.values() if call.id == action.call]
    if not (to_all or waiting):
        raise Refusal("ae-call-over")
    actor, aims = turn.know(turn.actor), dict(action.aims)
    if actor != (to_all or waiting[0]).caller:
        turn.require_gm()
    is_changed = bool(to_all and action.text not in ("", to_all.text))
    if to_all and action.text:
        turn.table_call = to_all.but(text=action.text)
    for call in waiting:
        if aim := aims.get(call.roller):
            is_changed |= effective(aim.target) != call.target
            turn.calls[call.roller] = call.but(**dict(aim) | {"target": effective(aim.target)})
    for check in [turn.checks[seat] for seat in aims if seat in turn.checks]:
        aim, asked = aims[check.roller], check.call
        if asked and asked.id == action.call and effective(aim.target) != check.base_target:
            is_changed = True
            _corrected(turn, actor, check.but(call=asked.but(target=effective(aim.target))), aim)
    if not is_changed:
        raise Refusal("ae-call-unchanged")
    return Record(Deed.FIX, actor, note=action.text)


def _corrected(turn: Turn, actor: int, old: Check, action: Aim) -> Record:
    target = effective(action.target)
    check = _replayed(turn, old, target).but(mistyped=old.base_target)
    check = check.but(
        label=action.label, attack=action.attack, attacker=action.attacker or old.attacker
    )
    # A failure that was accepted at better odds is not asked about again.
    stays_accepted = old.closing in _ACCEPTED and target < old.base_target
    is_as_called = old.call is not None and old.call.target == target
    is_same = check.verdict is old.verdict and not (is_as_called and old.refunded)
    if is_as_called:
        check = _as_called(turn, check)
    if is_same and (old.closing is Closing.DECIDED or stays_accepted):
        return checks.record(Deed.FIX, actor, turn.put(check))
    if not old.is_open:
        check = _unsettled(turn, check, old.verdict)
    return checks.conclude(turn, Deed.FIX, actor, check)


def _as_called(turn: Turn, check: Check) -> Check:
    """Makes it the called check after all, so that the refunded stakes ride on it again."""
    assert check.call
    to_all = turn.table_call
    if to_all and to_all.id == check.call.id and check.roller not in to_all.rolled:
        turn.table_call = to_all.but(rolled=(*to_all.rolled, check.roller))
    stakes = tuple(s for s in check.refunded if turn.seats[s.backer].will >= s.amount)
    for stake in stakes:
        turn.post(stake.backer, Reason.STAKED, -stake.amount, held=stake.amount)
    return check.but(stakes=check.stakes + stakes, refunded=())


def _replayed(turn: Turn, check: Check, target: int) -> Check:
    """Replays the steps at the right target, and gives back Will that was not needed."""
    roll, steps, set_aside = check.first_roll, list[Step](), list[Step]()
    for place, step in enumerate(check.steps + check.set_aside):
        is_boost, is_paid = step.roll is None, place < len(check.steps)
        is_open = is_boost or (judge(roll, target) is Verdict.FAILURE and not set_aside)
        if (die := step.die) is None:
            gap = (effective(target + step.cost) if is_boost else roll) - target
            needed = min(step.cost, gap) if is_open else 0
            target += needed
            step = _refunded(turn, step, step.cost - needed)
            if needed:
                steps.append(step.but(target=target, roll=None if is_boost else roll))
            continue
        if not (is_open and (is_paid or turn.seats[step.payer].will >= step.cost)):
            if is_paid:
                step = _refunded(turn, step, step.cost).but(cost=step.cost)
                turn.count(step.payer, "rerolls", -1)
            set_aside.append(step)
            continue
        if not is_paid:
            turn.post(step.payer, Reason.REROLL, -step.cost)
            turn.count(step.payer, "rerolls")
            step = step.but(balance=turn.seats[step.payer].will)
        if step.digit is not None:
            digit, allowed = step.digit, choosable(roll, target, die)
            if check.rules is Ruleset.FULL and digit not in allowed:
                digit, step = allowed[0], step.but(digit=allowed[0], picked_by_bot=True)
            roll = replaced(roll, digit, die)
        steps.append(step.but(target=target, roll=roll))
    needless = () if judge(roll, target) is Verdict.FAILURE else tuple(set_aside)
    return check.but(roll=roll, target=target, steps=tuple(steps), set_aside=needless)


def _refunded(turn: Turn, step: Step, amount: int) -> Step:
    if not amount:
        return step
    last_will = min(amount, step.last_will)
    turn.post(step.payer, Reason.UNSPENT, amount - last_will, last_will=last_will)
    balance = turn.seats[step.payer].will
    return step.but(cost=step.cost - amount, last_will=step.last_will - last_will, balance=balance)


def _unsettled(turn: Turn, check: Check, was: Verdict) -> Check:
    """Holds the check's stakes again. One whose winnings have been spent stays as it was."""
    if was is Verdict.CRITICAL:
        turn.count(check.roller, "criticals", -1)
    stakes, kept = list(check.stakes), list(check.kept)
    for payout in check.payouts:
        backer, is_won = turn.seats[payout.backer], payout.change >= 0
        received = payout.stake + payout.change - payout.excess
        room = turn.settings.cap_of(backer) - backer.will - backer.held + received
        if received > backer.will or not (amount := min(payout.stake, room)):
            kept.append(backer.number)
            continue
        tally, change = ("won", payout.stake - received) if is_won else ("lost", -amount)
        turn.count(backer.number, tally, change)
        turn.post(backer.number, Reason.UNSETTLED, -received, held=amount)
        stakes.append(Stake(backer=backer.number, roller=check.roller, amount=amount))
    return check.but(closing=None, payouts=(), stakes=tuple(stakes), kept=tuple(kept))
