import json
import random
from fractions import Fraction

import pytest

from rules.assault.d100 import Digit, Ruleset
from rules.assault.plans import Means, plan, planned_table
from tests.oracles import planned_by_recursion
from tests.support import ROOT, cases

CASES = json.loads((ROOT / "tests" / "cases" / "assault_plans.json").read_text("utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: "-".join(map(str, [*case.values()][:4])))
def test_every_row_of_the_cases(case):
    best = plan(case["target"], Ruleset(case["rules"]), Means(case["will"]), case["roll"])
    assert (float(best.chance), float(best.mean_will), best.buy_now) == (
        case["chance"],
        case["mean_will"],
        case["buy_now"],
    )


@pytest.mark.parametrize("seed", range(40))
def test_a_roller_who_pays_for_their_own_rerolls(seed):
    pick = random.Random(seed)
    target, rules, rerolls = pick.randrange(100), pick.choice(list(Ruleset)), pick.randrange(3)
    will = pick.randrange(8)
    own, roll = min(will, pick.randint(0, rerolls)), pick.choice([None, pick.randrange(100)])
    best = plan(target, rules, Means(will, rerolls, own), roll)
    assert best[:3] == planned_by_recursion(target, rules, will, roll, rerolls, own)


def test_with_no_will_it_is_best_play_of_the_dice():
    for rules in Ruleset:
        assert planned_table(rules, 0) == [case[rules.value][2] for case in cases("assault")]


def test_the_articles_trick():
    # At 44, five of the ten tens turn a 64 into a success, and none fumbles: 1/2 + 1/2 x 1/2.
    best = plan(43, Ruleset.BASIC, Means(6), 64)
    assert (best.chance, best.buy_now, best.digit) == (Fraction(3, 4), 1, Digit.TENS)


def test_enough_will_makes_any_check_certain():
    assert plan(0, Ruleset.FULL, Means(999)).chance == 1
