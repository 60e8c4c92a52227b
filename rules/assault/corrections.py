"""A check whose target was mistyped: the same dice are read again, and the books follow."""

from rules.assault import checks
from rules.assault.actions import Deed, Fix, Reason, Record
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
    check = _replayed(turn, old, target).but(mistyped=old.base_target)
    if action.is_named:
        check = check.but(label=action.label, attack=action.attack)
    # A failure that was accepted at better odds is not asked about again.
    stays_accepted = old.closing in _ACCEPTED and target < old.base_target
    is_same = check.verdict is old.verdict
    if is_same and (old.closing is Closing.DECIDED or stays_accepted):
        return checks.record(Deed.FIX, actor, turn.put(check))
    if not old.is_open:
        check = check.but(closing=None, payouts=(), stakes=_unsettled(turn, old))
    return checks.conclude(turn, Deed.FIX, actor, check)


def _replayed(turn: Turn, check: Check, target: int) -> Check:
    """Will that would not have been spent at the right target goes back."""
    roll, steps = check.first_roll, []
    for step in check.steps:
        is_boost = step.roll is None
        if not is_boost and judge(roll, target) is not Verdict.FAILURE:
            needed = 0
        elif step.die is not None:
            needed = step.cost
        else:
            needed = min(step.cost, (effective(target + step.cost) if is_boost else roll) - target)
            target += needed
        if needed < step.cost:
            step = _refunded(turn, step, step.cost - needed)
        if not needed:
            continue
        if (die := step.die) is not None and step.digit is not None:
            digit, allowed = step.digit, choosable(roll, target, die)
            if check.rules is Ruleset.FULL and digit not in allowed:
                digit, step = allowed[0], step.but(digit=allowed[0], picked_by_bot=True)
            roll = replaced(roll, digit, die)
        steps.append(step.but(target=target, roll=None if is_boost else roll))
    return check.but(roll=roll, target=target, steps=tuple(steps))


def _refunded(turn: Turn, step: Step, amount: int) -> Step:
    last_will = min(amount, step.last_will)
    turn.post(step.payer, Reason.UNSPENT, amount - last_will, last_will=last_will)
    if step.die is not None:
        turn.count(step.payer, "rerolls", -1)
    balance = turn.seats[step.payer].will
    return step.but(cost=step.cost - amount, last_will=step.last_will - last_will, balance=balance)


def _unsettled(turn: Turn, check: Check) -> tuple[Stake, ...]:
    """The stakes, held once more. Winnings that have since been spent are not chased."""
    if check.verdict is Verdict.CRITICAL:
        turn.count(check.roller, "criticals", -1)
    stakes = []
    for payout in check.payouts:
        backer, received = turn.seats[payout.backer], 0
        if payout.change < 0:
            turn.count(backer.number, "lost", -payout.stake)
        else:
            received = payout.stake + payout.change - payout.excess
            turn.count(backer.number, "won", payout.excess - payout.change)
        amount = min(payout.stake, turn.settings.cap_of(backer) - backer.held)
        turn.post(backer.number, Reason.UNSETTLED, -min(received, backer.will), held=amount)
        if amount:
            stakes.append(Stake(backer=backer.number, roller=check.roller, amount=amount))
    return tuple(stakes)
