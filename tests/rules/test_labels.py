"""Words after a roll are obeyed or doubted, however they are spelled. Ordinary ones stay quiet."""

from itertools import product

import pytest

from rules.characters.character import Character
from rules.characters.palette import command_and_label
from rules.characters.sheet import Sheet
from rules.notation.foreign import with_constants_folded
from rules.notation.labels import LOOKALIKES, lookalike
from rules.notation.line import Setting
from rules.notation.repair import SLIPS
from rules.text import rewritten
from tests.support import read

SHEET = Setting(Sheet(Character(name="a", values={"str": "3"}, palette=("CC<=60 【目星】",))))
SPELLINGS = {
    (30, 0): ["hard", "Hard success", "ハード", "ﾊｰﾄﾞ", "はーど", "ハード成功", "ハードで", "難易度ハード",
              "half", "半分", "半減", "2分の1"],
    (12, 0): ["extreme", "EXTREME", "イクストリーム", "エクストリーム", "イクストリーム成功"],
    (60, 1): ["bonus", "bonus die", "with a bonus die", "b1", "BD", "ボーナス", "ボーナス・ダイス",
              "ボーナスダイス１個", "ボーナス+1", "+1 bonus die", "bonus 2 penalty 1"],
    (60, 2): ["2 bonus dice", "two bonus dice", "bonus x2", "ボーナス2", "ボーナスダイス×2"],
    (60, -1): ["penalty", "p1", "ペナルティ", "ペナルティーダイス", "ペナ", "ペナルティ-1"],
    (30, -2): ["hard penalty 2", "ペナルティ2 ハード", "ハード・ペナ2"],
}  # fmt: skip


@pytest.mark.parametrize(("expected", "spellings"), SPELLINGS.items())
def test_an_instruction_after_a_check(expected, spellings):
    shapes = ["{} {}", "{}　{}", "{} {} 本棚", "{} 本棚 {}", "{} {} # adv"]
    for check, shape, word in product(["目星", "CC<=60"], shapes, spellings):
        (part,) = read(shape.format(check, word), SHEET).parts
        assert (part.command.target(), part.command.extra_dice) == expected, (check, shape, word)
        assert not part.doubts


@pytest.mark.parametrize(
    ("text", "target"),
    [("目星ハード", 30), ("目星(ハード)", 30), ("目星【イクストリーム】", 12), ("目星+10 半分", 35),
     ("CCB<=61 ハード", 30), ("1d100<=60 イクストリーム", 12), ("AE47 半分", 23), ("CC<=目星", 60),
     ("CC<=60/2 半分", 30), ("CC<=60h ハード", 30), ("CC<=60 ハードボイルド", 60), ("目星ー10", 50),
     ("CC<=60 【目星 ハード】", 60), ("CC<=60 # hard", 60), ("half(目星)", 30)],
)  # fmt: skip
def test_the_target_is_cut_once_and_only_when_asked(text, target):
    assert read(text, SHEET).parts[0].command.target() == target


@pytest.mark.parametrize(
    ("text", "instead"),
    [("2d6+4 crit", "crit(2d6+4)"), ("8d6 fire half", "half(8d6) fire"), ("2d6 半分", "half(2d6)"),
     ("x2 2d6>=9 re-roll; 1d6", "x2 reroll(2d6>=9); 1d6"), ("4d6kh3 x6", "x6 4d6kh3"),
     ("3x2d6", "x3 2d6"), ("2d6 3回", "x3 2d6"), ("6d6min2", "6d6mi2"), ("3d6--1", "3d6-3"),
     ("4d6++2", "4d6+8"), ("1d20+5 vs AC 15", "1d20+5>=15"), ("2d6 8以上", "2d6>=8"),
     ("1d20 str", "1d20+str"), ("+5", "1d20+5"), ("100", "1d100"),
     ("2d6 dark secret", "S2d6 dark"), ("1d20 不利な足場", "1d20 dis な足場"), ("1/1d6", ""), ("1d20; fierball", ""),
     ("2d6 crit + 1d6", ""), ("1d20 # hit; 2d6", ""), ("CCB<=60 ボーナス", ""), ("目星 bonus 10", "")],
)  # fmt: skip
def test_a_doubt_and_its_other_reading(text, instead):
    assert [doubt.instead for doubt in read(text, SHEET).parts[0].doubts] == [instead]


@pytest.mark.parametrize(
    "text",
    ["3d6x5", "CCB<=12×3", "1d6*3", "C(1+2)", "1d20 secret door", "2d6 half plate", "1d20 Spot Hidden",
     "1d20 goblin 1", "1d8 bonus action", "2d6 2回目", "CC<=60 目星", "1d20+5 str", "1d20++2",
     "CCB<=11*5 【STR × 5】", "1d20 death save", "1d6 double axe", "1d20 Wisdom (Perception)"],
)  # fmt: skip
def test_ordinary_lines_stay_quiet(text):
    line = read(text, SHEET)
    assert not line.is_secret and not line.parts[0].doubts


@pytest.mark.parametrize(
    ("label", "is_noted"),
    [("with bless", True), ("at least 10", True), ("lucky", True), ("成功する確率", True),
     ("stealth", False), ("fire damage", False), ("# with bless", False)],
)  # fmt: skip
def test_a_question_notes_any_label_that_might_matter(label, is_noted):
    assert bool(read(f"1d20 {label}", Setting(is_question=True)).parts[0].doubts) == is_noted


@pytest.mark.parametrize("each", LOOKALIKES, ids=lambda each: each.name)
def test_each_lookalike_finds_its_example(each):
    part = read(each.example).parts[0]
    template, _ = lookalike(part.label)
    assert part.doubts and template[:1] == each.instead[:1]


@pytest.mark.parametrize("slip", SLIPS, ids=lambda slip: slip.name)
def test_each_slip_mends_its_example(slip):
    assert rewritten(slip.before, [slip]) == slip.after != slip.before


@pytest.mark.parametrize(
    ("line", "command", "label"),
    [("1d20+5 >= 15 Sword", "1d20+5 >= 15", "Sword"), ("4d6 k3 Stats", "4d6 k3", "Stats"),
     ("1d20+7; 1d8+4 Bow", "1d20+7; 1d8+4", "Bow"), ("1d20 Bow; 1d8", "1d20; 1d8", "Bow"),
     ("CCB<={STR}*5【STR × 5】", "CCB<={STR}*5", "【STR × 5】"), ("2d6 [攻撃]", "2d6", "[攻撃]"),
     ("D8+3 [刺突] 弩 (80/320)", "D8+3 [刺突]", "弩 (80/320)"), (":HP-3 毒", ":HP-3", "毒"),
     ("k20[{必殺}]+{追加} 斬撃", "k20[{必殺}]+{追加}", "斬撃"), ("1d6 1d6点", "1d6", "1d6点"),
     ("x3 {共鳴}DM<=6 共鳴", "x3 {共鳴}DM<=6", "共鳴"), ("FT ファンブル表", "FT", "ファンブル表")],
)  # fmt: skip
def test_a_palette_line_is_split_as_it_would_be_read(line, command, label):
    assert command_and_label(line) == (command, label)


@pytest.mark.parametrize(
    ("typed", "folded"),
    [("AT+4+2>=12", "AT+6>=12"), ("AT+4+-5", "AT-1"), ("AT+1-(-2)A", "AT+3A"), ("SG>=5+2", "SG>=7"),
     ("K20+1+2*3", "K20+1+2*3"), ("AT+4+1D4", "AT+4+1D4"), ("X+10+12D6", "X+10+12D6")],
)  # fmt: skip
def test_constants_are_folded_and_nothing_else_is(typed, folded):
    assert with_constants_folded(typed) == folded


def test_a_small_number_on_a_sheet_of_no_game_is_offered_its_d20():
    sheet = Setting(Sheet(Character(name="a", values={"str": "3"})))
    assert [doubt.instead for doubt in read("str", sheet).parts[0].doubts] == ["1d20+str"]
