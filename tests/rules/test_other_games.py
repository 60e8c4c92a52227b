"""Each game's odds against every way that its dice can fall, and a few by hand."""

from collections import Counter
from fractions import Fraction

import pytest
from icepool import Die

from rules.notation.form import Grade
from rules.notation.scanner import read_line
from tests.support import every_roll


def form_of(text):
    (part,) = read_line(text).parts
    assert not (part.label or part.doubts)
    return part.command


def grade_of(result):
    return result.rows[0][0].values["text"].values["figure"]


@pytest.mark.parametrize(
    "text",
    [*(f"fitd{n}" for n in range(5)), "vtm3h1>=2", "vtm4h2>=4", "vtm2h5>=1", "vtm4>=3",
     "pf+7>=18 fortune", "pf+2 misfortune DC 12", "pf7+1d4>=18", "pf-1d6+3 fortune DC 9",
     *(f"pf{bonus:+}>=18" for bonus in (-15, -3, 0, 7, 16, 27, 40))],
)  # fmt: skip
def test_each_grade_has_the_chance_of_its_rolls(text):
    form, rolled = form_of(text), Counter()
    for result, chance in every_roll(form.roll):
        rolled[grade_of(result)] += chance
    odds = form.odds()
    stated = {row.values["grade"]: row.values["chance"] for row in odds.rows if row.values}
    assert stated == pytest.approx(dict(rolled))
    assert odds.success == pytest.approx(sum(p for grade, p in rolled.items() if grade.succeeded))


@pytest.mark.parametrize(
    "text",
    ["dh+2>=14", "dh-1>=20 adv", "dh+3 dis >=9", "dh>=30", "dh2+1d4-1d6>=14", "dh+2d6kh1>=16"],
)
def test_hope_and_fear_have_the_chances_of_their_rolls(text):
    form, rolled = form_of(text), Counter()
    for result, chance in every_roll(form.roll):
        rolled[grade_of(result), result.rows[0][1].values.get("hope")] += chance
    rows = [row.values for row in form.odds().rows]
    assert {(e["grade"], e.get("hope")): e["chance"] for e in rows if e["chance"]} == rolled
    assert form.odds().success == sum(p for (grade, _), p in rolled.items() if grade.succeeded)


@pytest.mark.parametrize("text", ["gen y", "gen gp", "gen ybr", "gen 2g1k1p", "gen pp"])
def test_narrative_dice_have_the_chances_of_their_rolls(text):
    form, rolled = form_of(text), Counter()
    for result, chance in every_roll(form.roll):
        symbols = {each.values["symbol"] for each in result.rows[0][1:]}
        rolled[grade_of(result), min(symbols & {"a", "t"}, default="none")] += chance
        rolled.update({(None, each): chance for each in symbols & {"T", "D"}})
    rows = [row.values for row in form.odds().rows]
    assert {(e.get("grade"), e["symbol"]): e["chance"] for e in rows} == pytest.approx(dict(rolled))


def test_an_ability_die_against_a_difficulty_die_by_hand():
    # Three faces have one success and one has two; five have no failure, and two have one.
    assert form_of("gen gp").odds().success == pytest.approx((3 * 5 + 1 * 7) / 64)


@pytest.mark.parametrize(("sides", "bonus", "target"), [(4, -2, 4), (6, 7, 4), (12, 1, 9)])
def test_a_trait_roll_has_the_chances_of_its_rolls(sides, bonus, target):
    form, reached = form_of(f"sw{sides}{bonus:+}>={target}"), Counter()
    for result, chance in every_roll(form.roll):
        for raises in range(4):
            is_enough = int(result.brief) >= target + 4 * raises
            reached[raises] += chance * (is_enough and grade_of(result) is Grade.SUCCESS)
    odds = form.odds()
    assert [odds.success, *(row.values["chance"] for row in odds.rows[:3])] == [*reached.values()]
    assert odds.rows[3].values["chance"] == Fraction(1, 6 * sides)


def test_a_die_added_to_a_trait_roll_explodes_too():
    trait, six = Die(range(1, 9)).explode(depth=12), Die(range(1, 7)).explode(depth=12)
    exact = (trait + six - 2 >= 14).probability(True)
    assert form_of("sw8-2+1d6>=14 extra").odds().success == pytest.approx(exact, abs=1e-9)


@pytest.mark.parametrize(
    ("typed", "plain"),
    [("fitd2+1d", "fitd3"), ("fitd 1 -2d +2 dice", "fitd1"), ("fitd3d+1d6", "fitd4"),
     ("dh2>=14 adv dis", "dh+2>=14"), ("dh+1d6+2 adv +1", "dh+3+1d6 adv"),
     ("pf 7 dc 18 fortune misfortune", "pf+7>=18"), ("pf2e 7 dc 18", "pf+7>=18"),
     ("pf2+7>=18", "pf+7>=18"), ("pf27", "pf+27"), ("sw8 extra -2 tn 6", "sw8-2>=6 extra"),
     ("vtm5+3h2", "vtm8h2"), ("fitd 2d", "fitd2"), ("fitd2d6", "fitd2"),
     ("gen y1g2p2", "gen 1y2g2p"),
     ("gen 2g 1y 2p 1 setback", "gen 1y2g2p1k"), ("gen 2g1y, 2p", "gen 1y2g2p"),
     ("gen 2g1y vs 2 purple", "gen 1y2g2p"), ("sw8 extra secret", "sw8 extra"),
     ("3d(0,0,1,2)>=3", "3d(0,0,1,2)>=3"), ("2d6+2d8+3 sorted secret", "2d6s+2d8s+3"),
     ("5b6>=4 降順", "5b6sd>=4"), ("vtm6h2+1d>=3", "vtm7h2>=3"), ("sw8 vs parry 6", "sw8>=6"),
     ("vtm6+2d10 h1", "vtm8h1"),
     ("gen 2 green, 1 yellow and 2 purple dice", "gen 1y2g2p"),
     ("gen 緑2黄1紫2", "gen 1y2g2p"), ("gen 2緑1黄", "gen 1y2g"),
     ("gen ability 2 setback 1", "gen 2g1k"), ("8d10 t7 ds10 sd", "8d10 t7 ds10 sd")],
)  # fmt: skip
def test_a_roll_as_its_players_write_it(typed, plain):
    assert form_of(typed).text == plain


@pytest.mark.parametrize(
    ("text", "exact"),
    [
        ("3d{0,0,1,2}", 3 @ Die([0, 0, 1, 2])),
        ("3d{5,-1,-1}kh2+1", Die([5, -1, -1]).highest(3, 2) + 1),
        ("3d(0,0,1,2)", 3 @ Die([0, 0, 1, 2])),
        ("d[2, 3,3、4]+1", Die([3, 4, 4, 5])),
        ("d{1,10,100}*2", Die([2, 20, 200])),
        ("3d10t7ds10f1", 3 @ Die([-1, 0, 0, 0, 0, 0, 1, 1, 1, 2])),
        ("2d10 t7 double 9s", 2 @ Die([0, 0, 0, 0, 0, 0, 1, 1, 2, 2])),
        ("3d4sd", 3 @ Die([1, 2, 3, 4])),
    ],
)
def test_own_faces_and_doubled_tens(text, exact):
    form, rolled = form_of(text), Counter()
    for result, chance in every_roll(form.roll):
        rolled[result.total] += chance
    whole = form.odds().totals.whole
    assert rolled == {each: exact.probability(each) for each in exact.outcomes()}
    assert dict(zip(whole.values.tolist(), whole.chances, strict=True)) == pytest.approx(rolled)
