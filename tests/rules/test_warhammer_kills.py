"""The plan to destroy a target, against the cases and a twin that tries everything."""

import json
import random
from collections import defaultdict
from dataclasses import replace
from functools import cache
from itertools import combinations, permutations

import pytest

from rules.warhammer.armies.equipping import equipped
from rules.warhammer.armies.fielded import Fielded
from rules.warhammer.mentions.finding import Known
from rules.warhammer.mentions.sides import read_party
from rules.warhammer.notation.attack_parser import parse_attack
from rules.warhammer.notation.target_parser import parse_unit
from rules.warhammer.odds.chances import attack_odds
from rules.warhammer.plan import plan_attack
from rules.warhammer.planning.activations import Attacker
from rules.warhammer.planning.exchange import exchange
from rules.warhammer.planning.kills import plan_kill
from rules.warhammer.rolling import roll_attack
from tests.rules.brute_force import every_outcome
from tests.rules.engagements import meet
from tests.support import ROOT

CASES = json.loads((ROOT / "tests" / "cases" / "warhammer_kills.json").read_text("utf-8"))


def attacker(points, shooting="", melee="", copies=1):
    texts = {"shooting": shooting, "melee": melee}
    sides = {phase: parse_attack(text).attack for phase, text in texts.items() if text}
    return Attacker(points, sides, copies)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["target"])
def test_every_row_of_the_cases(case):
    army = [attacker(each["points"], each["attack"]) for each in case["units"]]
    answer = plan_kill(army, [parse_unit(case["target"])], case["goal"], case["edition"])
    assert answer.is_proven and answer.plan.points == case["points"]
    assert answer.plan.chance == pytest.approx(case["chance"], abs=1e-8)
    assert {case["units"][n]["name"] for n in answer.plan.order} == set(case["order"])


def test_by_hand():
    """Each kills with 5/6, so two kill with 35/36, and the dearer is needed one time in six."""
    gun = "A1 S8 AP-5 Dam1 torrent"
    answer = plan_kill([attacker(90, gun), attacker(30, gun)], [parse_unit("T3 6+ W1")], 0.9, 10)
    assert answer.plan.order == (1, 0) and answer.plan.spent == pytest.approx(30 + 90 / 6)
    assert [shot for shot, _ in answer.plan.steps] == pytest.approx([5 / 6, 35 / 36])
    assert (answer.cheaper.points, answer.safer) == (30, None)
    short = plan_kill([attacker(30, gun, copies=2)], [parse_unit("T3 6+ W1")], 0.99, 10)
    assert not short.is_enough and short.plan.chance == pytest.approx(35 / 36)


@cache
def after(attack, unit, edition):
    """Rolls every die into the models that are left. A wounded model is a kind of its own."""

    def play(dice):
        rolled = roll_attack(plan_attack(attack, unit, edition), dice)
        return tuple(
            replace(kind, wounds=wounds, count=left.count(wounds))
            for kind, left in zip(unit, rolled.left, strict=True)
            for wounds in sorted(set(left))
        )

    return every_outcome(play)


def twins_chance(units, target, edition):
    states = {target: 1.0}
    for attack in (u.sides[p] for p in ("shooting", "melee") for u in units if p in u.sides):
        before, states = states, defaultdict(float)
        for unit, chance in before.items():
            for left, share in (after(attack, unit, edition) if unit else {(): 1}).items():
                states[left] += chance * float(share)
    return states.get((), 0)


def twins_best(units, target, edition):
    return max(twins_chance(order, target, edition) for order in permutations(units))


WEAPONS = [
    "A1 S8 AP-2 Dam2 torrent",
    "A1 S5 AP-1 Dam D3 torrent",
    "A1 2+ S9 AP-4 Dam3",
    "A1 S7 AP0 Dam1 torrent dev",
    "A1 S8 AP-3 Dam2 torrent precision",
    "A2 S9 AP-5 Dam1 torrent",
]
TARGETS = [
    "T6 4+ W4",
    "2x T4 4+ W2",
    "T3 5+ W1; T4 3+ W2",
    "T4 5+ W2; T5 4+ W2 [character]",
    "T3 6+ W1; T3 4+ W1; T6 3+ 5++ W2 [character]",
]


@pytest.mark.parametrize("seed", range(20))
def test_against_every_set_in_every_order(seed):
    dice = random.Random(seed)
    target, edition = parse_unit(TARGETS[seed % 5]), 10 + seed % 2
    army = [
        attacker(10 * dice.randint(2, 9), *dice.sample([*WEAPONS, ""], 2), dice.choice([1, 1, 2]))
        for _ in range(3)
    ]
    each, goal = [u for u in army for _ in range(u.copies)], dice.choice([0.3, 0.6, 0.8])
    found = [
        (sum(u.points for u in some), twins_best(some, target, edition))
        for size in range(1, len(each) + 1)
        for some in combinations(each, size)
    ]
    enough = [(points, -chance) for points, chance in found if chance >= goal]
    answer = plan_kill(army, [target], goal, edition)
    points, chance = min(enough) if enough else (found[-1][0], -found[-1][1])
    assert (answer.is_enough, answer.is_proven) == (bool(enough), True)
    assert (answer.plan.points, answer.plan.chance) == (points, pytest.approx(-chance, abs=1e-9))
    if enough:
        assert answer.are_others_proven
        fewer = [own for price, own in found if price < points]
        assert (answer.cheaper.chance if answer.cheaper else 0) == pytest.approx(max([0, *fewer]))
        gain = min(0.01, (1 + chance) / 2)
        safer = [price for price, own in found if own > gain - chance + 1e-9]
        assert (answer.safer and answer.safer.points) == min(safer, default=None)
    for plan in filter(None, (answer.plan, answer.cheaper, answer.safer)):
        shown = twins_chance([army[n] for n in plan.order], target, edition)
        assert plan.chance == pytest.approx(shown, abs=1e-9)


def named(text, catalogue, role="attacks"):
    return equipped(read_party(text, Known(catalogue), role), catalogue)


def melee_losses(attacker, target):
    met = meet(attacker, target, "melee")
    return attack_odds(plan_attack(met.attack, met.unit, 11)).losses


def test_the_fight_back_weighs_each_number_of_survivors(catalogue):
    boyz, warriors = named("10 Boyz", catalogue), named("10 Necron Warriors", catalogue)
    slain = melee_losses(boyz, warriors).slain
    expected = sum(
        slain.chance("=", dead)
        * melee_losses(named(f"{10 - dead} Necron Warriors", catalogue), boyz).wounds_lost.mean
        for dead in range(10)
    )
    result = exchange(boyz, warriors, 11)
    assert (result.target.slain, result.attacker.wounds) == pytest.approx((slain.mean, expected))


def test_a_leaders_rule_lapses_with_his_bodyguard(catalogue):
    """Each shot gets through with 5/6. Feel No Pain 5+ holds only while he leads."""
    led = named("1 Necron Warriors + Technomancer", catalogue, "defends")
    first, second = "A1 S12 AP-6 Dam1 torrent", "A1 S12 AP-6 Dam4 torrent"
    army = [attacker(1, first), attacker(1, second)]
    answer = plan_kill(army, [Fielded(led, "defends")], 0.1, 11)
    assert answer.plan.chance == pytest.approx(5 / 6 * 2 / 3 * 5 / 6)


@pytest.mark.parametrize("name", ["Lion El'Jonson", "Morvenn Vahl", "Angron", "Knight Paladin"])
@pytest.mark.parametrize("target", ["3 Eightbound", "5 Terminator Squad", "10 Boyz + Warboss"])
@pytest.mark.parametrize("losses", ["", ", one on 1 wound", ", 2 left"])
def test_the_profile_chosen_is_the_better_one(name, target, losses, catalogue):
    target = named(target + losses, catalogue, "defends")
    found = [
        melee_losses(named(name + profile, catalogue), target)
        for profile in ("", ", strike", ", sweep")
    ]
    own, *others = ((each.wounds_lost.mean, each.wipe) for each in found)
    assert not any(mean > own[0] + 1e-9 and wipe > own[1] - 1e-9 for mean, wipe in others)


def test_blast_counts_only_the_models_that_are_left():
    """After the rifle has killed one, the mortar has three shots for the other four."""
    rifle, mortar = "A1 S8 AP-5 Dam1 torrent", "A3 S8 AP-5 Dam1 torrent blast"
    army, target = [attacker(1, rifle), attacker(1, mortar)], [parse_unit("5x T3 6+ W1")]
    answer = plan_kill(army, target, 0.1, 10)
    assert answer.plan.order == (1, 0) and answer.plan.chance == pytest.approx((5 / 6) ** 5)
