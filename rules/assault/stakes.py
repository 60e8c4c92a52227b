"""Staking on a check, and settling up."""

from collections.abc import Callable

from rules.assault.actions import Bet, Deed, Reason, Record
from rules.assault.d100 import Verdict
from rules.assault.state import Check, Payout, Stake
from rules.assault.turn import Turn
from rules.errors import Refusal


def bet(turn: Turn, action: Bet) -> Record:
    return stake(turn, turn.seat(turn.actor), turn.seat(action.player), action.amount)


def stake(turn: Turn, backer: int, roller: int, amount: int) -> Record:
    if backer == roller:
        raise Refusal("ae-bet-on-self")
    check = turn.checks.get(roller)
    if check and check.is_open and roller not in turn.calls:
        raise Refusal("ae-bet-after-roll", name=turn.name(roller))
    if 0 < turn.settings.stake_limit < amount:
        raise Refusal("ae-bet-over-limit", limit=turn.settings.stake_limit)
    old = next((s for s in turn.stakes if (s.backer, s.roller) == (backer, roller)), None)
    staked = old.amount if old else 0
    if amount == staked:
        raise Refusal("ae-bet-unchanged", name=turn.name(roller), amount=amount)
    more = amount - staked
    if more > turn.seats[backer].will:
        raise Refusal("ae-bet-too-much", amount=amount, most=turn.seats[backer].will + staked)
    turn.stakes = [each for each in turn.stakes if each is not old]
    if amount:
        turn.stakes.append(Stake(backer=backer, roller=roller, amount=amount))
    turn.post(backer, Reason.STAKED if more > 0 else Reason.REFUNDED, -more, held=more)
    return Record(Deed.BET, backer, roller)


def take_stakes(turn: Turn, wanted: Callable[[Stake], bool]) -> tuple[Stake, ...]:
    taken = tuple(stake for stake in turn.stakes if wanted(stake))
    turn.stakes = [stake for stake in turn.stakes if not wanted(stake)]
    return taken


def refund(turn: Turn, stakes: tuple[Stake, ...]) -> None:
    for stake in stakes:
        turn.post(stake.backer, Reason.REFUNDED, stake.amount, held=-stake.amount)


def refund_on(turn: Turn, roller: int) -> tuple[Stake, ...]:
    refund(turn, taken := take_stakes(turn, lambda stake: stake.roller == roller))
    return taken


def settle(turn: Turn, check: Check) -> tuple[Payout, ...]:
    return tuple(_settle(turn, stake, check) for stake in check.stakes)


def _settle(turn: Turn, stake: Stake, check: Check) -> Payout:
    backer, amount, verdict = stake.backer, stake.amount, check.verdict
    if verdict.succeeded:
        critical = verdict is Verdict.CRITICAL
        change = amount * (check.critical_payout if critical else check.success_payout)
        excess = turn.post(backer, Reason.WON, amount + change, held=-amount)
        turn.count(backer, "won", change - excess)
    else:
        change, excess = -amount, 0
        turn.post(backer, Reason.LOST, held=-amount)
        turn.count(backer, "lost", amount)
    balance = turn.seats[backer].will
    return Payout(backer=backer, stake=amount, change=change, excess=excess, balance=balance)
