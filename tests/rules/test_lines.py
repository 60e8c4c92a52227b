"""Whole lines: nothing is swallowed, plain labels stay labels, and slips are mended."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rules.notation.form import Grade
from rules.notation.line import Setting
from rules.notation.repair import nearest
from rules.notation.rolling import roll, totals_by_tag
from tests.support import dice_of, parse, read, refusal_from


def parts(text):
    return [(p.times, p.command.text, p.label) for p in read(text).parts]


@pytest.mark.parametrize(
    "label",
    ["damage", "kick", "dex save", "dhole", "klaxon", "d is for dog", "3rd try", "(fire)", "ro",
     "Level 3 spell", "perception", "pick lock", "half-elf", "advance", "disarm", "to hit", "目星",
     "【SAN値チェック】", "stealth; quietly", "sword & board", "Bob's axe", "fire ball", "x-ray"],
)  # fmt: skip
def test_a_plain_label_stays_one(label):
    for dice in ("1d20", "2d6+1>=7", "CCB<=60"):
        (part,) = read(f"{dice} {label}").parts
        assert (part.command.text, part.label) == (dice, label) and not part.doubts


@pytest.mark.parametrize(
    "text",
    ["2d6 adv", "1d20 cs20", "1d20 hit 2d6", "1d8 sword +1", "1d20 50", "4d6+2 k3", "1d20 k2",
     "1d20 take advantage of it", "3d6 f1", "1d20 DC 15", "2d6 ^2", "1d20 有利なし",
     "1d100<=50 1d3", "CCB<=60 目星+10", "1d20 adv dis",
     "1d20 Dis Pater",
     "1d20 advantage of surprise", "1d20 re-roll", "1d20 E1 room", "1d20 T1", "CC<=60 hard drive",
     "CCB 目星 60", "3d6 ! + 2", "2 d 6", "1d6 min 2", "2d6 S"],
)  # fmt: skip
def test_what_looks_like_notation_is_owned_up_to(text):
    assert read(text).parts[0].doubts


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1d20 # 2d6 +3 adv", [(1, "1d20", "2d6 +3 adv")]),
        ("5#1d20+3 arrows", [(5, "1d20+3", "arrows")]),
        ("3#CCB<=50", [(3, "CCB<=50", "")]),
        ("3 CC<=50 h", [(3, "CC<=50 h", "")]),
        ("2#(1d6+1)*2", [(2, "(1d6+1)*2", "")]),
        ("6 4d6 k3", [(6, "4d6 k3", "")]),
        ("ｒｅｐ２　２Ｄ６", [(2, "2D6", "")]),
        (
            "1d20 hit;2d6 hurt ; x2 CC<=50;",
            [(1, "1d20", "hit"), (1, "2d6", "hurt"), (2, "CC<=50", "")],
        ),
        ("1d20+5, 2d6", [(1, "1d20+5", ""), (1, "2d6", "")]),
        ("1d20 d6", [(1, "1d20", ""), (1, "d6", "")]),
        ("4d6 d1", [(1, "4d6 d1", "")]),
        ("1d20+5 stealth adv", [(1, "2d20kh1+5", "stealth")]),
        ("1d20+5 adv>=15", [(1, "1d20+5 adv>=15", "")]),
        ("1d20+5 dis >= 15 hide; 2d6", [(1, "1d20+5 dis >= 15", "hide"), (1, "2d6", "")]),
        ("1d20+5 adv +1d4 bless", [(1, "1d20+5 adv +1d4", "bless")]),
        ("1d20+5 with advantage>=15隠密", [(1, "1d20+5 with advantage>=15", "隠密")]),
        ("1D100≦46目星", [(1, "1D100≦46", "目星")]),
        ("2d6 ! fire", [(1, "2d6", "fire")]),
        ("CCB 60 spot", [(1, "CCB 60", "spot")]),
    ],
)
def test_the_parts_of_a_line(text, expected):
    assert parts(text) == expected
    assert not any(part.doubts for part in read(text).parts)


@pytest.mark.parametrize(
    "text",
    [
        "S2D6",
        "sx2 1d6",
        "x2 s1d6",
        "p 1d6",
        "S 1d6",
        "S x2 1d6",
        "S2#1d6",
        "1d20+5 adv p",
        "1d20 p adv",
        "1d6 p",
        "SCCB<=5",
        "sc(1)",
    ],
)
def test_secret(text):
    assert read(text).is_secret and not parts(text)[0][2]


@pytest.mark.parametrize(
    ("text", "faces", "totals"),
    [
        ("1d6 [fire] + 3", [5], {"fire": 5, "": 3}),
        ("1d6+3 [fire] + 1d6[cold] + 1d6 [fire]", [1, 2, 4], {"fire": 8, "cold": 2}),
        ("(1d6[fire]+1d6[cold])*2", [1, 2], {"fire": 2, "cold": 4}),
        ("1d6 [fire]/2 - 1d6 [ward]", [5, 1], {"fire": 2, "ward": -1}),
        ("1d6 fire + 2d6 cold", [1, 2, 3], {"fire": 1, "cold": 5}),
    ],
)
def test_a_total_for_each_tag(text, faces, totals):
    expression = parse(text)
    assert totals_by_tag(expression.total, roll(expression, dice_of(6, *faces)).pools) == totals


@pytest.mark.parametrize(
    ("text", "percents"),
    [
        ("CCB<=60", {"critical": 5, "special": 7, "success": 48, "failure": 35, "fumble": 5}),
        ("CC1<=60", {"critical": "1.9", "extreme": "20.5", "hard": "28.6", "regular": 33,
                     "failure": "15.9", "fumble": "0.1"}),
        ("CC<=60h", {"critical": 1, "success": 29, "failure": 65, "fumble": 5}),
        ("CC97<=98", {"critical": 1, "special": 18, "success": 77, "malfunction": 3,
                      "fumbled-malfunction": 1}),
        ("RES(1-11)", {"failure": 100}),
        ("CBR(60,40)", {"success": 40, "partial": 20, "failure": 40}),
    ],
)  # fmt: skip
def test_the_chance_of_each_grade(text, percents):
    assert parse(text).chances() == {Grade(g): Fraction(p) / 100 for g, p in percents.items()}


@pytest.mark.parametrize("text", ["CC2<=45", "CC-2<=70"])
def test_rolling_every_face_gives_those_chances(text):
    check = parse(text)
    rolls = [check.throw(dice_of(10, *faces))[0] for faces in product(range(1, 11), repeat=4)]
    grades = Counter(map(check.grade, rolls))
    assert check.chances() == {grade: Fraction(n, 10_000) for grade, n in grades.items()}
    bare = parse(text.partition("<")[0]).odds().totals.whole
    assert bare.chances == pytest.approx([rolls.count(n) / 10_000 for n in range(1, 101)])


@pytest.mark.parametrize(
    ("text", "chosen", "edition"),
    [("CCB<=5", None, 6), ("RES(1-2)", None, 6), ("CC97<=5", None, 6), ("CBRB(1,2)", None, 6),
     ("CC<=5", None, 7), ("CC(2)<=5", None, 7), ("CBR(1,2)", None, 7), ("CC<=5", 6, 6),
     ("CBR(1,2)", 6, 6), ("CC20<=5", 7, 7), ("CCB<=5", 7, 6)],
)  # fmt: skip
def test_which_edition(text, chosen, edition):
    system = {None: "", 6: "Cthulhu", 7: "Cthulhu7th"}[chosen]
    assert read(text, Setting(system=system)).parts[0].command.edition == edition


def test_choices():
    chances = read("choice2[a,a,b,c]").parts[0].command.chances()
    assert chances == {"a": Fraction(5, 6), "b": Fraction(1, 2), "c": Fraction(1, 2)}


@pytest.mark.parametrize(
    ("typed", "mended"),
    [("2w6", "2d6"), ("1d20+", "1d20"), ("(2d6+1", "(2d6+1)"), ("CCB=50", "CCB<=50"),
     ("RES12-10", "RES(12-10)"), ("4d6kh5", "4d6kh4"), ("0d6", "1d6"), ("1d2o", "1d20"),
     ("attack 1d20+5", "1d20+5 attack"), ("2d6*1.5", "2d6*3/2"), ("!r 1d20", "1d20"),
     ("x200 1d6", "x100 1d6"), ("choice{a,b}", "choice[a,b]"), ("choice[a/b]", "choice[a,b]"),
     ("K20+1d6", None),
     ("CCB60", "CCB<=60"), ("1d6fire", "1d6 fire"), ("banana", None)],
)  # fmt: skip
def test_the_nearest_that_works(typed, mended):
    refusal_from(read, typed)
    assert nearest(typed, read) == mended
