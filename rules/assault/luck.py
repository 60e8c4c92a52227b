"""How the dice treated a player. Only throws count, since Will spent is no luck."""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from rules.assault.d100 import Ruleset, Verdict, judge, reroll_verdicts
from rules.assault.state import Check, Luck, Moment, Seat, Session

_BEST_FIRST = list(Verdict)


@cache
def _first_throw(target: int) -> Counter[Verdict]:
    return Counter(judge(face, target) for face in range(100))


def _throws(check: Check) -> Iterator[tuple[int, int, Counter[Verdict]]]:
    """Yields each throw's roll, its target, and the verdict of every face it might have had."""
    roll, target = check.first_roll, check.first_target
    yield roll, target, _first_throw(target)
    for step in check.steps:
        if step.digit is not None and step.roll is not None:
            named = step.digit if check.rules is Ruleset.BASIC else None
            yield step.roll, step.target, Counter(reroll_verdicts(roll, step.target, named))
            roll = step.roll


def with_check(luck: Luck, check: Check) -> Luck:
    throws, wins, expected = luck.throws, luck.wins, luck.expected
    best, worst = luck.best, luck.worst
    for roll, target, possible in _throws(check):
        verdict, each = judge(roll, target), 100 // possible.total()
        throws += 1
        if verdict.succeeded:
            wins += 1
        expected += each * (possible[Verdict.CRITICAL] + possible[Verdict.SUCCESS])
        if verdict.succeeded != check.verdict.succeeded:
            continue  # a miss that was put right
        rank = _BEST_FIRST.index(verdict)
        as_extreme = _BEST_FIRST[: rank + 1] if verdict.succeeded else _BEST_FIRST[rank:]
        percent = each * sum(possible[one] for one in as_extreme)
        if (record := best if verdict.succeeded else worst) is None or percent < record.percent:
            moment = Moment(roll=roll, target=target, label=check.label, percent=percent)
            best, worst = (moment, worst) if verdict.succeeded else (best, moment)
    return luck.but(
        checks=luck.checks + 1,
        successes=luck.successes + 1 if check.verdict.succeeded else luck.successes,
        throws=throws,
        wins=wins,
        expected=expected,
        best=best,
        worst=worst,
    )


def whole_luck(session: Session, seat: Seat) -> Luck:
    latest = session.check_of(seat.number)
    return with_check(seat.luck, latest) if latest else seat.luck
