import itertools
import random
from collections import Counter
from fractions import Fraction
from operator import add, floordiv, mul, sub

import icepool
import numpy as np
import pytest

from rules.notation.odds import distribution, summarise
from rules.notation.rolling import roll
from tests.oracles import largest_gap
from tests.support import Script, cases, dice_of, parse, refusal_from


@pytest.mark.parametrize("case", cases("dice"), ids=lambda case: case["dice"])
def test_every_case(case):
    summary = summarise(parse(case["dice"]))
    if "chance" in case:
        assert summary.chance == pytest.approx(float(Fraction(case["chance"])), abs=1e-12)
    else:
        assert (summary.low, summary.high) == (case["min"], case["max"])
        assert summary.mean == pytest.approx(case["mean"], abs=1e-9)


def generated_pool(pick):
    size = pick([1, 2, 3, 5])
    d66 = icepool.Die([10 * a + b for a in range(1, 7) for b in range(1, 7)])
    name, fair = pick(
        [("4", icepool.d4), ("6", icepool.d6), ("F", icepool.Die([-1, 0, 1])), ("66", d66)]
    )
    text, die, counts = name, fair, pick([False, False, True])

    def score(face):
        return int(face >= 3) if counts else face

    if pick([False, False, True]):
        text, die = f"{text}ro<2", fair.map(lambda face: fair if face < 2 else face)
    after = icepool.Die([0])
    if name == "6" and pick([False, True]):
        text, after = f"{text}!", fair.map(score)
        for _ in range(15):  # 6^16 is the first power past 10^12
            after = fair.map({face: score(face) for face in range(1, 6)} | {6: after + score(6)})
    die = die.map(lambda face: score(face) + (after if face == 6 else 0))
    if counts:
        return f"{size}b{text}>=3", size @ die
    if size == 1 or ("!" in text and size > 3) or pick([False, True]):
        return f"{size}d{text}", size @ die
    many, kind = pick(range(1, size)), pick(["kh", "kl", "dh", "dl"])
    keep = die.highest if kind in ("kh", "dl") else die.lowest
    return f"{size}d{text}{kind}{many}", keep(size, many if kind[0] == "k" else size - many)


def generated(pick, depth):
    if not depth:
        number = pick([1, 2, 7])
        return generated_pool(pick) if pick([0, 1, 1]) else (str(number), icepool.Die([number]))
    (a, left), sign = generated(pick, depth - 1), pick("+-*/")
    b, right = ("1d3", icepool.d(3)) if sign == "/" else generated(pick, 0)
    whole = {"+": add, "-": sub, "*": mul, "/": floordiv}[sign]
    return f"({a}{sign}{b})", whole(left, right)


@pytest.mark.parametrize("seed", range(150))
def test_icepool_agrees_on_generated_expressions(seed):
    text, theirs = generated(random.Random(seed).choice, seed % 3)
    ours = distribution(parse(text))
    assert ours.values.tolist() == list(theirs.outcomes()), text
    assert largest_gap(ours, theirs) < 1e-12, text


def exploded(die, faces, depth):
    return die.explode(faces, depth=depth)


@pytest.mark.parametrize(
    ("text", "theirs"),
    [
        ("3d8r2", lambda: 3 @ icepool.d8.reroll([1, 2], depth="inf")),
        ("2d6e3", lambda: 2 @ exploded(icepool.d6, [3], 16)),
        ("2d6e>4", lambda: 2 @ exploded(icepool.d6, [5, 6], 26)),
        ("3d6 e5", lambda: 3 @ exploded(icepool.d6, [5, 6], 1)),
        ("1d6rr6e6", lambda: icepool.d(5)),
        ("2d4eo>0", lambda: 4 @ icepool.d4),
        ("12d10dh3dl4", lambda: icepool.d10.pool(12)[4:9].sum()),
        ("7d6ro1dh1dl1", lambda: icepool.d6.reroll([1], depth=1).pool(7)[1:6].sum()),
        ("1d20+5 adv +1d20", lambda: icepool.d20.highest(2, 1) + 5 + icepool.d20),
        ("1d20+5 adv2", lambda: icepool.d20.highest(3, 1) + 5),
        ("(2d6,1d12,5)kh1", lambda: icepool.highest(2 @ icepool.d6, icepool.d12, 5)),
    ],
)
def test_icepool_agrees_on_other_bots_forms(text, theirs):
    ours = distribution(parse(text))
    assert ours.values.tolist() == list(theirs().outcomes())
    assert largest_gap(ours, theirs()) < 1e-12


def test_icepool_agrees_on_a_large_pool():
    assert largest_gap(distribution(parse("30d12kl20")), icepool.d12.lowest(30, 20)) < 1e-12


@pytest.mark.parametrize(
    ("text", "sides"),
    [
        ("3d4dh1*2-1d4/2", [4] * 4),
        ("3b4>2-d66", [4, 4, 4, 6, 6]),
        ("5d4dh1dl2", [4] * 5),
        ("(1d6-4)/1d3R+1d6%4", [6, 3, 6]),
        ("(1d4,2d3,1d6-2)kh2", [4, 3, 3, 6]),
        ("(1d4,1d6*2)kl1", [4, 6]),
        ("4d5kh3t4f1", [5] * 4),
        ("2d66akh1", [6] * 4),
        ("3d6mi3ma5dl1", [6] * 3),
        ("1b4+2b6>2", [4, 6, 6]),
    ],
)
def test_rolling_every_face_gives_the_distribution(text, sides):
    rolls = list(itertools.product(*(range(1, n + 1) for n in sides)))
    totals = Counter(roll(parse(text), Script(*zip(sides, f, strict=True))).total for f in rolls)
    odds = distribution(parse(text))
    expected = dict(zip(odds.values.tolist(), odds.chances * len(rolls), strict=True))
    assert totals == pytest.approx(expected)


@pytest.mark.parametrize(
    ("text", "sides", "faces", "total"),
    [
        ("2+3*4-10/4", 6, [], 12),
        ("-7/2", 6, [], -4),
        ("２Ｄ６ー１", 6, [3, 4], 6),
        ("( 1d6 + 1 ) × 2", 6, [3], 8),
        ("2D+1", 6, [3, 4], 8),
        ("1d6 x10", 6, [3], 30),
        ("d%", 100, [100], 100),
        ("2dF", 3, [-1, -1], -2),
        ("D66", 6, [6, 1], 61),
        ("4d6 kh3", 6, [1, 5, 2, 6], 13),
        ("2d20kl", 20, [9, 4], 4),
        ("2d6ro<3", 6, [1, 3, 2], 5),
        ("2d6!", 6, [6, 2, 6, 1], 15),
        ("2d6!kh1", 6, [6, 5, 1], 7),
        ("2b6!>=5", 6, [6, 4, 5], 2),
        ("1d6!", 6, [6] * 17, 102),
        ("-1d6/4R", 6, [6], -2),
        ("1d6/4U", 6, [5], 2),
        ("2d6rr<3", 6, [1, 3, 2, 1, 6], 9),
        ("2d6 r2", 6, [1, 3, 2], 5),
        ("2d6e5", 6, [5, 6, 5, 1], 17),
        ("2d6 e5", 6, [5, 6, 5, 1], 17),
        ("1d6 ie5", 6, [5, 6, 4], 15),
        ("3d6mi2ma5", 6, [1, 3, 6], 10),
        ("4d10 t7 f1", 10, [1, 6, 7, 10], 1),
        ("5d6dh1dl1", 6, [1, 2, 3, 4, 6], 9),
        ("D66D+D66A", 6, [1, 6, 5, 2], 86),
        ("1d20+1d20 dis", 20, [9, 4, 10], 13),
        ("{1d6,2d6}kl1", 6, [5, 1, 3], 4),
    ],
)
def test_rolls(text, sides, faces, total):
    with dice_of(sides, *faces) as dice:
        assert roll(parse(text), dice).total == total


def test_a_comparison_with_dice_on_both_sides():
    assert summarise(parse("1d6>1d6")).chance == pytest.approx(15 / 36)


@pytest.mark.parametrize(
    ("text", "wide", "narrow"),
    [("2d300000", 300_000, 300_000), ("1d400000+1d131073", 400_000, 131_073),
     ("1d100+1d262144", 262_144, 100)],
)  # fmt: skip
def test_two_huge_dice_make_a_trapezoid(text, wide, narrow):
    total = distribution(parse(text))
    ways = np.minimum(np.minimum(total.values - 1, wide + narrow + 1 - total.values), narrow)
    assert (total.low, total.high) == (2, wide + narrow)
    assert np.abs(total.chances * wide * narrow - ways).max() < 1e-6


def test_only_the_impossible_has_no_chance():
    assert summarise(parse("2000d6>=12000")).chance > 0
    assert summarise(parse("100d6>=101")).chance < 1
    assert summarise(parse("1d6!=6")).chance == pytest.approx(5 / 6)
    assert summarise(parse("(1d6!)=6")).chance == 0


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("9999999d999999999", "bad-sides"),
        ("2001d6", "too-many"),
        ("1500d6+1500d6", "too-many"),
        ("0d6", "too-many"),
        ("1d0", "bad-sides"),
        ("1d1!", "endless"),
        ("1d6/0", "division-by-zero"),
        ("1d6/(1d6-3)", "division-by-zero"),
        ("(" * 200 + "1" + ")" * 200, "too-deep"),
        ("-" * 400 + "1", "too-deep"),
        ("1+" * 300 + "1", "too-long"),
        ("d1000000*d1000000*d1000000", "too-big"),
        ("4d6kh5", "bad-keep"),
        ("4d6dl4", "bad-keep"),
        ("4d6ro1ro2", "repeated-modifier"),
        ("4d6kh1kl1", "bad-keep"),
        ("5b6+1", "count-needs-test"),
        ("1d6rr<7", "endless"),
        ("1d6e7", "no-such-face"),
        ("1d1000000rr<1000000", "too-many-throws"),
        ("(1d4)d6", "not-constant"),
        ("x0 1d6", "bad-repeat"),
        ("x2 x2 1d6", "nested-repeat"),
        ("choice3[a,b]", "bad-choice"),
        ("1d6;" * 21, "too-many-rolls"),
        ("", "unfinished"),
        ("(2d6", "unfinished"),
        ("2d6+", "unfinished"),
        ("2d6 + str", "unexpected"),
        ("2d6x", "unexpected"),
        ("1.5", "unexpected"),
        ("1000d1000000", "odds-too-heavy"),
        ("1000d100kh500", "odds-too-heavy"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals(text, code):
    assert refusal_from(lambda: summarise(parse(text))).code == f"dice-{code}"
