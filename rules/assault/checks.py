"""The life of a check: rolled, changed with Will, closed."""

from rules.assault import stakes
from rules.assault.actions import (
    Accept,
    BuySuccess,
    CheckRef,
    Choose,
    Deed,
    Reason,
    Record,
    Reroll,
    Roll,
)
from rules.assault.d100 import (
    REROLL_COST,
    Digit,
    Ruleset,
    Verdict,
    choosable,
    d10,
    d100,
    effective,
    replaced,
)
from rules.assault.luck import with_check
from rules.assault.means import newcomers_can_pay
from rules.assault.odds import best_play
from rules.assault.state import Check, Closing, Stake, Step
from rules.assault.turn import Turn
from rules.errors import Refusal


class WhichCheck(Refusal):
    """Several open checks could be meant."""


class StaleCheck(Refusal):
    """A button's check has changed since the button was drawn."""


def put_away(turn: Turn, roller: int, closing: Closing) -> None:
    """Ends the roller's latest check for good, and counts it toward their luck."""
    if latest := turn.checks.get(roller):
        if latest.is_open:
            latest = close(turn, latest, closing)
        turn.amend(roller, luck=with_check(turn.seats[roller].luck, latest))
        del turn.checks[roller]


def roll(turn: Turn, action: Roll) -> Record:
    roller = turn.seat(turn.actor)
    put_away(turn, roller, Closing.ROLLED_AGAIN)
    target, label, attack = effective(action.target), action.label, action.attack
    attacker = action.attacker
    refunded: tuple[Stake, ...] = ()
    if (call := turn.calls.pop(roller, None)) and call.target != target:
        refunded = stakes.refund_on(turn, roller)  # they were placed on another check
    elif call:
        label, attack = label or call.label, attack or call.attack
        attacker = attacker or call.attacker
        if (to_all := turn.table_call) and to_all.id == call.id:
            turn.table_call = to_all.but(rolled=(*to_all.rolled, roller))
    steps: tuple[Step, ...] = ()
    if boost := effective(target + action.boost) - target:
        target += boost
        steps = (_buy(turn, roller, boost, action.agreed_last_will, target, None),)
    face = d100(turn)
    turn.count(roller, "checks")
    check = Check(
        id=turn.number,
        revision=turn.number,
        roller=roller,
        rules=turn.settings.rules,
        success_payout=turn.settings.success_payout,
        critical_payout=turn.settings.critical_payout,
        label=label,
        first_roll=face,
        roll=face,
        target=target,
        steps=steps,
        stakes=stakes.take_stakes(turn, lambda stake: stake.roller == roller),
        attack=attack,
        attacker=attacker,
        call=call and call.but(label="", attacker=""),
        refunded=refunded,
        effect=action.effect,
        figure=action.figure,
    )
    return conclude(turn, Deed.ROLL, roller, check)


def reroll(turn: Turn, action: Reroll) -> Record:
    payer = turn.seat(turn.actor)
    check = _check_to_reroll(turn, payer, action)
    if action.digit and check.pending_die is not None and check.steps[-1].payer == payer:
        return _choose(turn, payer, check, action.digit)
    if not check.rerolls_left and not check.verdict.succeeded:
        raise Refusal("ae-no-rerolls-left")
    _require_changeable(turn, check)
    if not check.may_be_rerolled_by(payer):
        raise Refusal("ae-ally-only" if payer == check.roller else "ae-other-ally")
    last_will = turn.pay(payer, REROLL_COST, Reason.REROLL, action.agreed_last_will, check)
    turn.count(payer, "rerolls")
    digit = action.digit
    if check.rules is Ruleset.BASIC and digit is None:
        digit = best_play(check.target, check.rules).best_digit(check.roll, check.rerolls_left)
    die = d10(turn)
    if check.rules is Ruleset.FULL and digit is not None:
        allowed = choosable(check.roll, check.target, die)
        digit = digit if digit in allowed else allowed[0]
    step = Step(
        payer=payer,
        cost=REROLL_COST,
        last_will=last_will,
        balance=turn.seats[payer].will,
        target=check.target,
        roll=check.roll,
        die=die,
    )
    check = check.but(steps=(*check.steps, step))
    if digit is not None:
        check = _place(check, digit, die, picked_by_bot=digit is not action.digit)
    return conclude(turn, Deed.REROLL, payer, check)


def choose(turn: Turn, action: Choose) -> Record:
    return _choose(turn, turn.know(turn.actor), _as_shown(turn, action.check), action.digit)


def buy_success(turn: Turn, action: BuySuccess) -> Record:
    check = _own_check(turn, action.check)
    # Will beyond the gap would buy nothing.
    amount = min(action.amount or check.gap, check.gap)
    target = check.target + amount
    step = _buy(turn, check.roller, amount, action.agreed_last_will, target, check)
    check = check.but(target=target, steps=(*check.steps, step))
    return conclude(turn, Deed.SUCCESS, check.roller, check)


def accept(turn: Turn, action: Accept) -> Record:
    actor = turn.know(turn.actor)
    check = _as_shown(turn, action.check) if action.check else None
    if action.player and not (check := turn.checks.get(turn.know(action.player))):
        raise Refusal("ae-player-has-no-check", name=action.player.name)
    if check and actor == turn.gm and check.is_open and check.roller != actor:
        check = close(turn, check, Closing.ACCEPTED_BY_GM)
    else:
        shown = CheckRef(id=check.id, revision=check.revision) if check else None
        check = close(turn, _own_check(turn, shown), Closing.ACCEPTED)
    return record(Deed.ACCEPT, actor, check)


def close(turn: Turn, check: Check, closing: Closing) -> Check:
    if (die := check.pending_die) is not None:
        digit = best_play(check.target, check.rules).best_choice(check.roll, die, 0)
        check = _place(check, digit, die, picked_by_bot=True)
    if check.verdict is Verdict.CRITICAL:
        turn.count(check.roller, "criticals")
    payouts = stakes.settle(turn, check)
    return turn.put(check.but(closing=closing, stakes=(), payouts=payouts, revision=turn.number))


def choose_for_absent(turn: Turn, check: Check, die: int) -> None:
    digit = best_play(check.target, check.rules).best_choice(check.roll, die, check.rerolls_left)
    conclude(turn, Deed.CHOOSE, check.roller, _place(check, digit, die, picked_by_bot=True))


def close_unaffordable(turn: Turn) -> None:
    if not (waiting := [check for check in turn.open_checks() if check.pending_die is None]):
        return
    means = [seat.will + seat.last_will for seat in turn.seats]
    for stake in turn.stakes:
        means[stake.backer] += stake.amount  # it can be withdrawn
    playing = [seat.number for seat in turn.seats if seat.playing]
    solvent = [seat for seat in playing if means[seat] >= REROLL_COST]
    may_be_joined = newcomers_can_pay(turn.settings)
    for check in waiting:
        can_reroll = check.rerolls_left and (
            any(map(check.may_be_rerolled_by, solvent))
            # With no ally seated yet, one may still sit down and pay.
            or (may_be_joined and not any(map(check.may_be_rerolled_by, playing)))
        )
        if not can_reroll and means[check.roller] < check.gap:
            close(turn, check, Closing.UNAFFORDABLE)


def _buy(turn: Turn, seat: int, cost: int, agreed: int, target: int, check: Check | None) -> Step:
    last_will = turn.pay(seat, cost, Reason.SUCCESS, agreed, check)
    balance, face = turn.seats[seat].will, check.roll if check else None
    return Step(
        payer=seat, cost=cost, last_will=last_will, balance=balance, target=target, roll=face
    )


def _choose(turn: Turn, actor: int, check: Check, digit: Digit) -> Record:
    die = check.pending_die
    if die is None:
        raise StaleCheck("ae-stale", check=check.id)
    if check.steps[-1].payer != actor:
        raise Refusal("ae-choice-pending", name=turn.name(check.steps[-1].payer))
    if digit not in choosable(check.roll, check.target, die):
        raise Refusal("ae-failing-double", roll=replaced(check.roll, digit, die))
    return conclude(turn, Deed.CHOOSE, actor, _place(check, digit, die, picked_by_bot=False))


def _place(check: Check, digit: Digit, die: int, *, picked_by_bot: bool) -> Check:
    face = replaced(check.roll, digit, die)
    step = check.steps[-1].but(digit=digit, roll=face, picked_by_bot=picked_by_bot)
    return check.but(roll=face, steps=(*check.steps[:-1], step))


def conclude(turn: Turn, deed: Deed, actor: int, check: Check) -> Record:
    if check.verdict is Verdict.FAILURE:
        turn.put(check)
    else:
        close(turn, check, Closing.DECIDED)
    return record(deed, actor, check)


def record(deed: Deed, actor: int, check: Check) -> Record:
    return Record(deed, actor, check.roller, check.target, check.roll, check.verdict, check.label)


def _as_shown(turn: Turn, shown: CheckRef) -> Check:
    for check in turn.checks.values():
        if (check.id, check.revision) == (shown.id, shown.revision):
            return check
    raise StaleCheck("ae-stale", check=shown.id)


def _require_changeable(turn: Turn, check: Check) -> None:
    if not check.is_open:
        name, face = turn.name(check.roller), f"{check.roll:02}"
        raise Refusal("ae-check-closed", name=name, roll=face, verdict=check.verdict)
    if check.pending_die is not None:
        raise Refusal("ae-choice-pending", name=turn.name(check.steps[-1].payer))


def _own_check(turn: Turn, shown: CheckRef | None) -> Check:
    seat = turn.know(turn.actor)
    check = _as_shown(turn, shown) if shown else turn.checks.get(seat)
    if not shown and not (check and check.is_open):
        check = next(iter(turn.open_checks()), check)
    if check is None:
        raise Refusal("ae-no-open-check")
    if check.roller != seat:
        raise Refusal("ae-not-your-check", name=turn.name(check.roller))
    _require_changeable(turn, check)
    return check


def _check_to_reroll(turn: Turn, payer: int, action: Reroll) -> Check:
    """Finds the check that is meant, or else the one whose refusal will explain the most."""
    if action.check:
        return _as_shown(turn, action.check)
    if action.player:
        check = turn.checks.get(turn.know(action.player))
        if check is None:
            raise Refusal("ae-player-has-no-check", name=action.player.name)
        return check
    still_open = turn.open_checks()
    for check in still_open:
        if check.pending_die is not None and check.steps[-1].payer == payer:
            return check
    for check in still_open:
        # Even with no reroll left: the Will must not go to someone else's check by surprise.
        if check.roller == payer and check.rules is Ruleset.BASIC:
            return check
    possible = [c for c in still_open if c.rerolls_left and c.may_be_rerolled_by(payer)]
    own = turn.checks.get(payer)
    # A player whose own check has only just closed may well have meant that one.
    just_closed = own and not own.is_open and any(c.revision < own.revision for c in possible)
    if len(possible) > 1 or just_closed:
        raise WhichCheck("ae-which-check", count=len(possible))
    for candidates in (possible, still_open, list(turn.checks.values())):
        if candidates:
            return max(candidates, key=lambda check: check.revision)
    raise Refusal("ae-no-open-check")
