import random
from collections import Counter
from fractions import Fraction
from math import sqrt

import pytest

from bot.play.dice import TableDice
from rules.warhammer import rolling
from rules.warhammer.notation.attack_parser import parse_attack
from rules.warhammer.notation.remarks import rule_remarks
from rules.warhammer.notation.target_parser import parse_unit
from rules.warhammer.odds.chances import attack_odds, fishing_tip
from rules.warhammer.odds.compare import Buff, rank_buffs
from rules.warhammer.plan import plan_attack
from tests import oracles
from tests.support import cases, dice_of, refusal_from


def plans(attack, target, edition=10):
    return plan_attack(parse_attack(attack).attack, parse_unit(target), edition)


@pytest.mark.parametrize("case", cases("warhammer"), ids=lambda case: case["about"])
def test_every_case_from_its_text(case):
    odds = attack_odds(plans(case["attack"], case["target"], case["edition"]))
    found = {"damage": odds.damage.mean}
    if lost := odds.losses:
        found |= {"wounds_lost": lost.wounds_lost.mean, "slain": lost.slain.mean, "wipe": lost.wipe}
    expected = {key: case[key] for key in ("damage", "wounds_lost", "slain", "wipe") if key in case}
    assert found == pytest.approx(expected, abs=1e-9, rel=0)
    assert float(odds.mean_damage) == pytest.approx(case["damage"], abs=1e-9, rel=0)


# 36 attacks that wound on 4+ and meet no save, so the damage is 18 times the hits per attack.
@pytest.mark.parametrize(
    ("words", "target", "edition", "hits"),
    [
        ("heavy", "", 10, "3/6"),
        ("heavy, stationary", "", 10, "4/6"),
        ("heavy, stationary, +1 hit", "stealth", 10, "4/6"),
        ("indirect fire, ignores cover", "", 10, "3/6"),
        ("indirect fire, ignores cover, unseen", "", 10, "2/6"),
        ("indirect fire, ignores cover, BS2+", "unseen", 10, "3/6"),
        ("overwatch, crit 4+, +1 hit, sus1", "", 10, "2/6"),
        ("psychic, -1 hit", "", 10, "2/6"),
        ("psychic, -1 hit, heavy, stationary", "cover", 11, "4/6"),
        ("BS6+", "cover", 11, "1/6"),
        ("melee", "stealth", 11, "3/6"),
        ("lance, charged", "", 10, "4/6"),  # 1/2 to hit, but 4/3 of the wounds
        ("cleave 2", "18x", 11, "21/36"),
        ("blast 3", "10x", 11, "21/36"),
    ],
)
def test_rules_that_the_cases_leave_out(words, target, edition, hits):
    skill = "" if "BS" in words else "4+"
    odds = attack_odds(plans(f"A36 {skill} S4 AP0 D1 [{words}]", f"T4 7+ [{target}]", edition))
    assert odds.mean_damage == 18 * Fraction(hits)


def test_indirect_fire_gives_cover():
    (plan,) = plans("A1 3+ S4 AP0 D1 [indirect, unseen]", "T4 4+")
    assert plan.save.need == 3


def test_lethal_hits_is_declined_in_11th_when_rolling_does_more():
    attack, target = "A36 2+ S4 AP0 D1 [lethal, dev, anti-vehicle 2+]", "T9 2+ [vehicle]"
    assert attack_odds(plans(attack, target, 11)).mean_damage == 25  # 30 hits × 5/6
    assert attack_odds(plans(attack, target, 10)).mean_damage == 21  # 24 × 5/6 + 6 × 1/6
    assert [r.code for r in rule_remarks(plans(attack, target, 11))] == ["lethal-declined"]


def test_the_fishing_tip():
    # A 2+ with Sustained 3 gives 8/6 of a hit; rerolling all but sixes gives 4/6 + 5/6 × 8/6.
    tip = fishing_tip(plans("A18 2+ S4 AP0 D1 [sus3, reroll hits]", "T4 7+"))
    assert tip == (True, False, 16)
    assert fishing_tip(plans("A18 2+ S4 AP0 D1 [sus1, reroll hits]", "T4 7+")) is None
    assert fishing_tip(plans("A18 2+ S4 AP0 D1 [sus3, reroll hit 1s]", "T4 7+")) is None


def test_buffs_answer_the_articles_closing_question():
    ranking = rank_buffs(plans("A32 WS2+ S7 AP-2 Dam2 [reroll wounds]", "T9 2+ 4++"))
    means = {ranked.buff: ranked.mean for ranked in ranking}
    assert (means[Buff.SUSTAINED], means[Buff.LETHAL]) == pytest.approx(
        (17.7778, 17.1852), abs=1e-4
    )
    assert list(means.values()) == sorted(means.values(), reverse=True)


def generated(seed, profiles):
    pick = random.Random(seed).choice
    small = profiles > 1
    guns = [
        oracles.Gun(
            count=1 if small else pick([1, 2, 3]),
            attacks=pick(["1", "2"] if small else ["2", "5", "D3", "D6+1", "2D3"]),
            hit=pick([2, 3, 4, 5]),
            wound=pick([2, 3, 4, 5, 6]),
            save=pick([2, 3, 5, 7]),
            damage=pick(["1", "2", "3", "D3", "D6+1"]),
            sustained=pick(["0", "0", "1"] if profiles < 3 else ["0"])
            if small
            else pick(["0", "2", "D3"]),
            critical=pick([5, 6]),
            lethal=pick([False, True]),
            devastating=pick([False, True, small]),
            reroll_wounds=pick([False, True]),
        )
        for _ in range(profiles)
    ]
    wounds, models, pain = pick([1, 2, 3, 5]), pick([1, 2, 3]), pick([0, 5])
    target = f"{models}x T4 2+ W{wounds}" + f" {pain}+++" * bool(pain)
    return guns, (wounds, models, pain), plans("; ".join(gun.text for gun in guns), target)


@pytest.mark.parametrize("seed", range(36))
def test_icepool_agrees_on_whole_distributions(seed):
    guns, unit, planned = generated(seed, 1 + seed % 3)
    odds, lost = attack_odds(planned), oracles.wounds_lost(guns, *unit)
    damage = oracles.total_damage(guns, unit[2])
    assert oracles.largest_gap(odds.damage, damage) < 1e-12
    assert oracles.largest_gap(odds.losses.wounds_lost, lost) < 1e-12
    assert oracles.largest_gap(odds.losses.slain, lost // unit[0]) < 1e-12
    assert odds.damage.high == damage.max_outcome()


def sampled_plans():
    for seed in range(100, 112):
        yield generated(seed, 1 + seed % 3)[2]
    for case in cases("warhammer")[31::4]:
        yield plans(case["attack"], case["target"], case["edition"])


@pytest.mark.parametrize("planned", list(sampled_plans()))
def test_seeded_rolls_agree_with_the_odds(planned):
    odds, dice, samples = attack_odds(planned), TableDice(1), 1500
    rolls = [rolling.roll_attack(planned, dice) for _ in range(samples)]
    for name, exact in (("damage", odds.damage), ("wounds_lost", odds.losses.wounds_lost)):
        counts = Counter(getattr(rolled, name) for rolled in rolls)
        for value in counts:
            share = sum(count for other, count in counts.items() if other <= value) / samples
            # Kolmogorov and Smirnov's bound, at one in a thousand.
            assert abs(share - exact.chance("<=", value)) < 1.95 / sqrt(samples)


def test_a_roll_stage_by_stage():
    planned = plans("A3 3+ S4 AP-1 Dam2 [sus1, lethal, dev, reroll hit 1s]", "3x T4 3+ 5+++ W3")
    hits, reroll, wounds, saves, pain = (1, 6, 3), (4,), (6, 4, 2), (3, 4), (1, 2, 5, 4)
    with dice_of(6, *hits, *reroll, *wounds, *saves, *pain) as dice:
        rolled = rolling.roll_attack(planned, dice)
    (volley,) = rolled.volleys
    assert (volley.hit.passes, volley.lethal, volley.devastating, volley.unsaved) == (3, 1, 1, 1)
    assert (rolled.damage, rolled.wounds_lost) == (3, 3)


def test_what_is_possible_is_never_zero_and_what_is_not_is():
    assert attack_odds(plans("A60 6+ S1 AP0 D1", "60x T9 2+ W1")).losses.wipe > 0
    assert attack_odds(plans("A59 6+ S1 AP0 D2", "60x T9 2+ W1")).losses.wipe == 0
    assert attack_odds(plans("A900 2+ S9 AP4 D1", "T1 7+ W1")).losses.wipe < 1


def test_the_largest_attack_keeps_its_precision():
    odds = attack_odds(plans("500x A D6 2+ S8 AP0 Dam 2D6+6 [sus D3]", "300x T4 7+ 4+++ W2"))
    assert odds.damage.mean == pytest.approx(1750 * (7 / 6) * (5 / 6) * 13 / 2, rel=1e-9)
    assert odds.losses.slain.mean == pytest.approx(300)


def test_too_many_waiting_wounds_fall_back_to_weapon_by_weapon():
    attack = "; ".join(f"A40 3+ S4 AP0 Dam{1 + n % 3} [dev]" for n in range(20))
    assert attack_odds(plans(attack, "100x T4 3+ W5")).losses.is_approximate
    assert not attack_odds(plans(attack, "100x T4 3+ W5", 11)).losses.is_approximate


@pytest.mark.parametrize(
    ("attack", "target", "code"),
    [
        ("A3001 3+ S4 AP0 D1", "T4 3+", "wh-too-many-attacks"),
        ("3000x A 9999D6 3+ S4 AP0 D1", "T4 3+", "wh-too-many-attacks"),
        ("A1 3+ S4 AP0 D1;" * 31, "T4 3+", "wh-too-many-profiles"),
        ("A1 3+ S4 AP0 D1", "301x T4 3+ W2", "wh-too-many-wounds"),
        ("A1 3+ S4 AP0 D1 cleave 1", "T4 3+", "wh-eleventh-only"),
    ],
)
def test_past_the_limits(attack, target, code):
    assert refusal_from(plans, attack, target).code == code
