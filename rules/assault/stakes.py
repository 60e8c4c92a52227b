"""Calling a check, staking on it, and settling up."""

from collections.abc import Callable

from rules.assault.actions import Announce, Bet, BetOnCall, Deed, Reason, Record
from rules.assault.d100 import Verdict, effective
from rules.assault.state import Call, Check, Payout, Stake
from rules.assault.turn import Turn
from rules.errors import Refusal


def announce(turn: Turn, action: Announce) -> Record:
    caller = turn.know(turn.actor)
    roller = turn.seat(action.player or turn.actor)
    target = effective(action.target)
    if roller in turn.calls and turn.calls[roller].target != target:
        refund(turn, take_stakes(turn, lambda stake: stake.roller == roller))  # at other odds
    turn.calls[roller] = Call(id=turn.number, roller=roller, target=target, label=action.label)
    return Record(Deed.CALL, caller, roller, target=target, note=action.label)


def find_call(turn: Turn, call_id: int) -> Call:
    for call in turn.calls.values():
        if call.id == call_id:
            return call
    raise Refusal("ae-call-over")


def bet(turn: Turn, action: Bet) -> Record:
    return _stake(turn, turn.seat(turn.actor), turn.seat(action.player), action.amount)


def bet_on_call(turn: Turn, action: BetOnCall) -> Record:
    roller = find_call(turn, action.call).roller
    return _stake(turn, turn.seat(turn.actor), roller, action.amount)


def _stake(turn: Turn, backer: int, roller: int, amount: int) -> Record:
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
    turn.stakes = [stake for stake in turn.stakes if stake is not old]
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
