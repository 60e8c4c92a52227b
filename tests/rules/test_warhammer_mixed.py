"""Unlike models, and the modifiers."""

import json
import random
from collections import Counter
from fractions import Fraction
from math import comb, sqrt

import pytest

from bot.play.dice import TableDice
from rules.warhammer.notation.attack_parser import parse_attack
from rules.warhammer.notation.spelling import spell_attack, spell_unit
from rules.warhammer.notation.target_parser import parse_unit
from rules.warhammer.odds.chances import attack_odds
from rules.warhammer.rolling import roll_attack
from tests.rules.brute_force import every_outcome
from tests.rules.test_warhammer_odds import plans
from tests.support import ROOT, refusal_from

CASES = json.loads((ROOT / "tests" / "cases" / "warhammer_mixed.json").read_text("utf-8"))


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_every_row_of_the_cases(case):
    lost = attack_odds(plans(case["attack"], case["target"], case["edition"])).losses
    found = [lost.wounds_lost.mean, lost.slain.mean, lost.wipe, *(p for _, p in lost.characters)]
    keys = ("wounds_lost", "slain", "wipe", "character_slain")
    assert found == pytest.approx([case[key] for key in keys if key in case], abs=1e-9, rel=0)
    assert not lost.is_approximate


# English, Japanese, and by hand the mean damage of A2 4+ S4 AP-1 Dam2 into T4 4+, which is 2/3.
ATTACK_WORDS = [
    ("+1 AP", "貫通強化1", "5/6"),
    ("worse AP", "貫通悪化1", "1/2"),
    ("+1 S", "攻撃力+1", "8/9"),
    ("-1 S", "攻撃力-1", "4/9"),
    ("+1 A", "攻撃回数+1", "1"),
    ("-1 A", "攻撃回数-1", "1/3"),
    ("+1 damage", "ダメージ+1", "1"),
    ("+1 BS, +1 hit", "技能+1、ヒット+1", "10/9"),
    ("reroll one hit", "ヒット1個リロール", "11/12"),  # 1 + 3/4 x 1/2 hits
    ("reroll one wound", "ウーンズ1個リロール", "23/24"),  # 1/2 + 7/16 x 1/2 wounds
    ("+1 AP on crit wounds", "クリティカルウーンズで貫通強化1", "13/18"),
    ("1 mortal wound on criticals", "クリティカルウーンズで致命的ダメージ1", "5/6"),
    ("2 mortal wounds on critical hits", "クリティカルヒットで致命的ダメージ2", "4/3"),
    ("Conversion, lethal", "コンバージョン、会心ヒット", "4/3"),
    ("Conversion, lethal, half range", "コンバージョン、会心ヒット、半分射程", "8/9"),
    ("Close-quarters", "至近", "2/3"),
    ("]; D3 mortal wounds [", "]; 致命的ダメージD3 [", "8/3"),
    ("]; 1 mortal wound on a 5+ [", "]; 5+で致命的ダメージ1 [", "1"),
    ("]; all: lethal hits [", "]; 全武器: 会心ヒット [", "8/9"),
]
TARGET_WORDS = [
    ("", "-1 AP", "貫通軽減1", "1/2"),
    ("+1 S", "-1 wound if stronger", "攻撃力が上ならウーンズ-1", "2/3"),
    ("", "-1 to wound if S > T", "攻撃力が高いならウーンズ-1", "2/3"),
    ("+4 S", "wound rolls of 1-3 fail", "ウーンズ1-3失敗", "2/3"),
    ("dev", "FNP 4+ against mortal wounds", "致命的ダメージへの痛みを知らぬ者4+", "11/18"),
    ("psychic", "4+++ vs psychic", "サイキック攻撃への痛みを知らぬ者4+", "1/3"),
    ("", "FNP 4+ against psychic attacks", "サイキックに対する痛みを知らぬ者4+", "2/3"),
    ("", "the first failed save is ignored", "最初のセーヴ失敗無効", "1/18"),  # both must fail
    ("", "reroll saves", "セーヴリロール", "4/9"),
    ("", "reroll save rolls of 1", "セーヴ1リロール", "11/18"),
    ("", "4++ against ranged", "射撃への特防4+", "1/2"),
    ("", "4++ in melee", "白兵への特防4+", "2/3"),
]
MODIFIED = [
    *([[f"A2 4+ S4 AP-1 Dam2 [{w}]" for w in words], [""] * 2, mean] for *words, mean in ATTACK_WORDS),
    *([[f"A2 4+ S4 AP-1 Dam2 [{own}]"] * 2, words, mean] for own, *words, mean in TARGET_WORDS),
    # A D3 rerolled on a 1 has the mean 7/3.
    [["A D3 S4 AP-3 Dam1 torrent reroll attacks", "回D3 攻4 貫-3 ダ1 噴射 攻撃回数リロール"], [""] * 2, "7/6"],
    [["A1 S4 AP-3 Dam D6 torrent reroll damage", "回1 攻4 貫-3 ダD6 噴射 ダメージリロール"], [""] * 2, "17/8"],
    # Strengths 1 to 6 wound on 6, 6, 5, 4, 3 and 3.
    [["2x A1 S D6 AP-3 Dam1 torrent", "2x 回1 攻D6 貫-3 ダ1 噴射"], [""] * 2, "5/6"],
]  # fmt: skip


def assert_brute_force_agrees(planned):
    def play(dice):
        rolled = roll_attack(planned, dice)
        return rolled.damage, rolled.wounds_lost, sum(map(len, rolled.left))

    outcomes, odds = every_outcome(play), attack_odds(planned)
    models = sum(model.count for model in planned[0].unit)
    assert float(odds.mean_damage) == pytest.approx(sum(o[0] * p for o, p in outcomes.items()))
    for value in range(8):
        for ours, measure in (
            (odds.damage, lambda o: o[0]),
            (odds.losses.wounds_lost, lambda o: o[1]),
            (odds.losses.slain, lambda o: models - o[2]),
        ):
            exact = sum(p for outcome, p in outcomes.items() if measure(outcome) >= value)
            assert ours is None or ours.chance(">=", value) == pytest.approx(exact, abs=1e-12)


@pytest.mark.parametrize(("attacks", "words", "mean"), MODIFIED, ids=lambda each: str(each)[-60:])
def test_a_modifier_by_hand_and_in_both_languages(attacks, words, mean):
    for attack, target in zip(attacks, (f"2x T4 4+ W3 [{each}]" for each in words), strict=True):
        for planned in (plans(attack, target), plans(attack, target.replace(" W3", ""), 11)):
            assert float(attack_odds(planned).mean_damage) == pytest.approx(Fraction(mean))
        weapons, unit = parse_attack(attack).attack, parse_unit(target)
        for japanese in (False, True):
            assert parse_attack(spell_attack(weapons, japanese=japanese)).attack == weapons
            assert parse_unit(spell_unit(unit, japanese=japanese)) == unit


@pytest.mark.parametrize(("attacks", "words", "mean"), MODIFIED, ids=lambda each: str(each)[-60:])
def test_a_modifier_against_brute_force(attacks, words, mean):
    needs_two = "first failed" in words[0] or "-1 A]" in attacks[0]
    attack = attacks[0].replace("A2 4+", "A2 torrent" if needs_two else "A1 4+")
    attack = attack.replace("+1 A]", "+1 A, torrent]").replace(
        "Dam2", "Dam1" if "+++" in words[0] or "FNP" in words[0] else "Dam2"
    )
    assert_brute_force_agrees(plans(attack, f"2x T4 4+ W2 [{words[0]}]"))


@pytest.mark.parametrize("edition", [10, 11])
@pytest.mark.parametrize(
    "attack",
    [
        "A2 S5 AP-1 Dam2 [torrent, +2 AP on crit wounds]",
        "A1 S5 AP-1 Dam2 [torrent, dev, precision]; A1 S4 AP0 Dam1 [torrent]",
        "A1 S5 AP-1 Dam1 [torrent]; 1 mortal wound; A1 S5 AP-1 Dam1 [torrent]",
    ],
)
def test_unlike_models_against_brute_force(attack, edition):
    assert_brute_force_agrees(plans(attack, "T4 5+ W1; T6 2+ W2 [character, -1 damage]", edition))


def drawn(seed):
    pick = random.Random(seed)
    words = [w for w, _, _ in ATTACK_WORDS if ";" not in w] + ["dev", "precision", "sus1"] * 4
    weapons = [
        f"{pick.randint(1, 2)}x A {pick.choice(['2', 'D6'])} 3+ S {pick.choice(['4', '6', '2D6'])}"
        f" AP-{pick.randrange(3)} Dam {pick.choice(['1', '2', 'D3'])}"
        f" [{', '.join(pick.sample(words, 3))}]"
        for _ in range(pick.randint(1, 3))
    ]
    models = [
        f"{count}x T{pick.randint(3, 6)} {pick.randint(2, 5)}+ W{pick.randint(1, 3)}"
        f" [{pick.choice(TARGET_WORDS)[1]}, {own}]"
        for count, own in [(2, ""), (1, "5+++"), (1, "character"), (1, "character")][: seed % 4 + 1]
    ]
    return plans("; ".join(weapons), "; ".join(models), pick.choice([10, 11]))


@pytest.mark.parametrize("seed", range(12))
def test_seeded_rolls_agree_with_the_odds(seed):
    planned, dice, samples = drawn(seed), TableDice(seed), 600
    odds, rolls = attack_odds(planned), [roll_attack(planned, dice) for _ in range(samples)]
    counts = Counter(rolled.wounds_lost for rolled in rolls)
    for value in counts:
        share = sum(count for other, count in counts.items() if other <= value) / samples
        assert abs(share - odds.losses.wounds_lost.chance("<=", value)) < 1.95 / sqrt(samples)
    for place, chance in odds.losses.characters:
        assert abs(sum(not r.left[place] for r in rolls) / samples - chance) < 1.95 / sqrt(samples)


@pytest.mark.parametrize(
    ("words", "hits"),
    [
        ("indirect, unseen, reroll hits", "1/6"),
        ("indirect, unseen, spotted", "1/6"),
        ("indirect, stationary, spotted, reroll one hit", "3/6"),  # 2+, and 3+ in cover; 1-3 fail
        ("overwatch, reroll hits", "1/6"),
    ],
)
def test_indirect_fire_and_overwatch_in_eleventh(words, hits):
    odds = attack_odds(plans(f"A36 2+ S4 AP0 D1 [{words}]", "T4 7+", 11))
    assert odds.mean_damage == 18 * Fraction(hits)


def test_what_cannot_happen_has_no_chance():
    lost = attack_odds(plans("A2 3+ S4 AP0 D1", "2x T4 3+ W1; T4 3+ W1 [character]")).losses
    assert (lost.wipe, lost.characters) == (0, ((1, 0),))
    assert attack_odds(plans("A61 6+ S1 AP0 D1", "60x T9 2+ W1; T9 2+ W1 leader")).losses.wipe > 0


def test_past_the_work_limit_it_approximates_and_then_refuses():
    led = "10x T4 3+ W3; T4 2+ 4++ W6 [character]"
    many = "; ".join(f"A30 3+ S4 AP0 Dam{1 + n % 3} [dev]" for n in range(9))
    assert attack_odds(plans(many, led)).losses.is_approximate
    huge = plans("A9 3+ S4 AP0 D1 precision", "99x T4 3+ W3; T4 2+ W9 [character]")
    assert refusal_from(attack_odds, huge).code == "wh-too-intricate"


def test_models_with_very_many_wounds():
    # 300 wounds on a 2+, of 1 damage each, slay a W240 model if at least 240 succeed.
    planned = plans("A300 S8 AP0 Dam1 torrent", "2x T1 7+ W240", 10)
    chance = sum(comb(300, n) * 5**n for n in range(240, 301)) / 6**300
    assert attack_odds(planned).losses.slain.mean == pytest.approx(chance)
