from collections import Counter
from fractions import Fraction

import pytest

from rules.assault.actions import BuySuccess, CheckRef, Choose, Person, Reroll, Roll
from rules.assault.advice import advise
from rules.assault.d100 import Digit, Ruleset, Verdict
from rules.assault.odds import Method, Play, best_play
from rules.assault.session import act
from rules.assault.state import Session, Settings
from tests.support import Script, cases

CASES = cases("assault")
ROLLER, *ALLIES = (Person(user=n, name=name) for n, name in enumerate(["alice", "bob", "carol"]))


@pytest.mark.parametrize("case", CASES, ids=lambda case: str(case["target"]))
def test_every_figure_in_the_cases(case):
    for method in Method:
        play = Play(case["target"], method)
        assert [float(play.chances(n).success) for n in range(3)] == case[method.value]
    for rules in Ruleset:
        chances = best_play(case["target"], rules, will=6).chances(2)
        assert float(chances.success) == case[f"{rules}_will_6"]


def follow_the_advice(session, will):
    """The chance of each verdict, by playing every d10 through the real session rules."""
    (check,) = session.checks
    if check.is_open and check.gap <= will:
        return follow_the_advice(act(session, ROLLER, BuySuccess(), Script()).session, will)
    if not check.is_open or not check.rerolls_left:
        return {check.verdict: Fraction(1)}
    digit = None
    if check.rules is Ruleset.BASIC:
        digit = best_play(check.target, check.rules, will).best_digit(
            check.roll, check.rerolls_left
        )
    verdicts, ally = Counter(), ALLIES[check.rerolls_left - 1]
    for die in range(10):
        after = act(session, ally, Reroll(digit=digit), Script((10, die))).session
        (now,) = after.checks
        if now.pending_die is not None:
            chosen = best_play(now.target, now.rules, will).best_choice(
                now.roll, die, now.rerolls_left
            )
            choice = Choose(digit=chosen, check=CheckRef(id=now.id, revision=now.revision))
            after = act(after, ally, choice, Script()).session
        verdicts.update({v: chance / 10 for v, chance in follow_the_advice(after, will).items()})
    return verdicts


@pytest.mark.parametrize("rules", Ruleset)
@pytest.mark.parametrize("will", [0, 6])
@pytest.mark.parametrize("target", [0, 33, 46, 72, 88, 95, 99])
def test_playing_out_every_die_gives_the_same_chances(rules, will, target):
    verdicts = Counter()
    for roll in range(100):
        table = Session(settings=Settings(rules=rules))
        session = act(table, ROLLER, Roll(target=target), Script((100, roll))).session
        verdicts.update({v: chance / 100 for v, chance in follow_the_advice(session, will).items()})
    success = verdicts[Verdict.SUCCESS] + verdicts[Verdict.CRITICAL]
    case = CASES[target]
    assert float(success) == (case[f"{rules}_will_6"] if will else case[rules.value][2])
    chances = best_play(target, rules, will).chances(2)
    assert (verdicts[Verdict.CRITICAL], verdicts[Verdict.FUMBLE]) == (
        chances.critical,
        chances.fumble,
    )


@pytest.mark.parametrize(("roll", "digit"), [(56, Digit.TENS), (49, Digit.ONES)])
def test_the_articles_advice_at_46(roll, digit):
    assert advise(46, roll, Ruleset.BASIC, 2).best_reroll.digit is digit


def test_the_return_on_a_stake():
    # No reroll at 46: 42 plain successes, 5 criticals, 53 losses.
    assert best_play(46, Ruleset.BASIC).chances(0).stake_return(1, 3) == Fraction(42 + 15 - 53, 100)
