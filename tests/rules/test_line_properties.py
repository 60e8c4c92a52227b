"""Whole kinds of line, generated from seeds: names, dropped words, and odds against rolls."""

import random
import re
from itertools import product

import pytest

from bot.play.dice import TableDice
from rules.characters.character import Character, Counter
from rules.characters.sheet import Sheet
from rules.errors import Refusal
from rules.notation.form import Grade, Retried
from rules.notation.line import Change, Setting
from rules.notation.rolling import Rolled, roll
from tests.support import read

# Each is split where a bonus belongs: before it, what takes it, and after it.
TEXTS = [
    ("", "1d8+2", ""), ("", "1d20", ""), ("", "1d20+5", ">=15"), ("", "2d6ro<3+4", ""),
    ("", "4d6", ""), ("", "4d6kh3", ""), ("", "1d8 [fire] + 3", ""), ("", "1d20-1 adv", ""),
    ("", "(1d4, 1d6)kh1", ""), ("", "3d6!", ""), ("1d100<=", "50", ""), ("CC<=", "60", ""),
    ("CCB<=", "12*5", ""), ("CC1<=", "45", "h"), ("AE", "40+6", ""), ("", "1d20+7", "; 1d8+4"),
    ("", "2d6", " p"), ("x2 ", "1d6+1", ""), (":MP-3; ", "8d6", ""),
]  # fmt: skip
PREFIXES = ["", "x3 ", "3 ", "3#", "rep2 ", "S", "p ", "S ", "sx2 ", "1d6; ", "1d6, ", "1d4 a;"]
BONUSES = ["+2", " - 1", "+1d4", "+(str)", "/2", "*2", "/3+1"]
WORDS = ["", " damage", " # adv", " p", " secret", "; 2d6", ", 2d6", ";:HP-1", " 攻撃", " crit"]
INSTRUCTIONS = [" adv", " dis", " hard", " ハード", "半分", " bonus", " ペナルティ2", " k1", ">=9"]
NAMES = ["axe", "Sneak Attack", "目星", "slash", "p2", "d"]


def setting_with(name="unused", text="1d2", system=""):
    counters = {"HP": Counter(value=9, most=9), "MP": Counter(value=9)}
    values = {name: text, "str": "3", "bless": "1d4", "聞き耳": "CC<=40"}
    return Setting(Sheet(Character(name="a", values=values, counters=counters)), system)


def meaning(text, setting):
    """Rolls a line with seeded dice and takes its odds, with no look at how it is written."""
    try:
        line = read(text, setting)
    except Refusal:
        return None
    dice, parts = TableDice(1), []
    for part in line.parts:
        if isinstance(form := part.command, Change):
            parts.append((form.counter, form.sets, roll(form.amount, dice).total))
            continue
        odds, rolls = form.odds(), [form.roll(dice) for _ in range(4)]
        totals = odds.totals and (odds.totals.low, odds.totals.high, round(odds.totals.mean, 9))
        results = [(getattr(each, "total", None), each.succeeded) for each in rolls]
        rows = [row.values.get("chance") for row in odds.rows]
        parts.append((part.times, results, totals, round(odds.success or 0, 9), rows))
    return line.is_secret, parts


@pytest.mark.parametrize("pieces", TEXTS, ids="".join)
def test_a_name_rolls_as_its_text_under_every_prefix_and_suffix(pieces):
    text, pick, compared = "".join(pieces), random.Random(1).choice, 0
    for prefix, suffix in product(PREFIXES, WORDS):
        name = pick(NAMES)
        setting = setting_with(name, text)
        # Written out, `3 AE46` is a reroll, and a repeat cannot stand before another or a change.
        typed = meaning(prefix + text + suffix, setting)
        if typed and not (prefix == "3 " and text[0] in "A(x"):
            assert meaning(prefix + name + suffix, setting) == typed, (prefix, name, suffix)
            compared += 1
    assert compared >= 50


@pytest.mark.parametrize("pieces", TEXTS, ids="".join)
def test_a_bonus_or_an_instruction_goes_on_the_first_roll_of_a_name(pieces):
    before, takes, after = pieces
    setting = setting_with("axe", "".join(pieces))
    for bonus in BONUSES:
        typed = meaning(f"{before}({takes}){bonus}{after}", setting)
        assert meaning(f"axe{bonus}", setting) == typed, bonus
        assert typed or "1d4" in bonus
    first, mark, others = after.partition(";")
    for word in INSTRUCTIONS:
        if typed := meaning(
            f"{before}{takes}{first.replace(' p', '')}{word}{mark}{others}", setting
        ):
            assert meaning(f"axe{word}", setting)[1] == typed[1], word


ROLLS = ["1d20", "1d20 + 5", "1d20 + str >= 12", "1d20 + 5 > 1d20 + 3", "4d6 k3", "5d10 t7 f1",
         "CC<=60", "CCB 60", "聞き耳", "聞き耳 + 10", "axe", "axe + bless", "axe / 2", "AE46",
         "1d100<=50", ":HP - 1d6", "choice[a,b]", "crit(axe)", "reroll(2d6>=9)", "5b6>=4",
         "1d8 fire + 2d6 cold", "CC", "RES(12-10)", "CBR(60,40)", "4dF", "d66", "3d6!"]  # fmt: skip
TAILS = ["adv", "dis", "hard", "ハード", "半分", "bonus", "ペナルティ2", "secret", "crit", "half",
         "reroll", "goblin", "攻撃", "str", "x3", "k1", "e6", "DC", "15", "+2", "[fire]", "min2"]  # fmt: skip


def generated(seed):
    chosen = random.Random(seed)
    words = []
    for number in range(chosen.choice([1, 1, 2])):
        words += [";"] if number else chosen.choice([[], [], ["x2"], ["3"]])
        words += chosen.choice(ROLLS).split() + chosen.sample(TAILS, chosen.choice([0, 1, 1, 2]))
    return words


def question(text, setting):
    try:
        line = read(text, setting)
    except Refusal:
        return None
    return line.is_secret, [(part.times, part.command.text) for part in line.parts]


@pytest.mark.parametrize("seed", range(5))
def test_each_word_changes_the_question_or_is_in_the_label(seed):
    setting, accepted = setting_with("axe", "1d8+2"), 0
    for words in map(generated, range(400 * seed, 400 * seed + 400)):
        if not (whole := question(" ".join(words), setting)):
            continue
        accepted += 1
        labels = " ".join(part.label for part in read(" ".join(words), setting).parts)
        for place, word in enumerate(words):
            without = question(" ".join(words[:place] + words[place + 1 :]), setting)
            is_spare = word == ";" or (word == "secret" and words.count(word) > 1)
            assert without != whole or word.strip("[]") in labels or is_spare, (words, word)
    assert accepted > 300


def has_a_chance(form, outcome, odds):
    if outcome.succeeded is not None:
        chance = odds.success if outcome.succeeded else 1 - odds.success
        is_partial = getattr(outcome, "rows", None) and len(getattr(form, "skills", ())) == 2
        if not (chance > 0 or is_partial):
            return False
    if isinstance(outcome, Rolled) and odds.totals and not outcome.expression.only_lists:
        return odds.totals.whole.chance("=", outcome.total) > 0
    if isinstance(outcome, Retried | Rolled) or not hasattr(form, "skills"):
        return True
    if not form.skills:
        return odds.totals.whole.chance("=", int(outcome.brief)) > 0
    grade = outcome.brief if isinstance(outcome.brief, Grade) else form.grade(int(outcome.brief))
    return any(row.values["grade"] is grade and row.values["chance"] > 0 for row in odds.rows)


@pytest.mark.parametrize("seed", range(5))
def test_every_result_has_a_chance_in_the_odds(seed):
    setting, dice, checked = setting_with("axe", "1d8+2"), TableDice(seed), 0
    for words in map(generated, range(150 * seed, 150 * seed + 150)):
        if not question(text := " ".join(words), setting):
            continue
        asked = read(text, setting._replace(is_question=True)).parts
        for part, twin in zip(read(text, setting).parts, asked, strict=True):
            if not isinstance(form := part.command, Change):
                odds = twin.command.odds()
                assert all(has_a_chance(form, form.roll(dice), odds) for _ in range(20)), text
                checked += 1
    assert checked > 100


@pytest.mark.parametrize("seed", range(3))
def test_the_short_cut_for_plain_dice_reads_as_the_scanner_does(seed, monkeypatch):
    chosen = random.Random(seed)
    pieces = ["1d20", "4d6", "d6", "2", "+", " - ", "*", "(", ")", ",", " ", ">=", "!", "kh3", "ro<3",
              "e6", "mi2", "[fire]", "[crit]", "p", "s", "t4", "dl"]  # fmt: skip
    texts = ["2d6" + "".join(chosen.choices(pieces, k=chosen.randint(0, 5))) for _ in range(2000)]

    def readings():
        for text in texts:
            line = question(text, Setting()) and read(text, Setting())
            yield line and (
                line.is_secret,
                [(p.command, p.label, len(p.doubts)) for p in line.parts],
            )

    quick = list(readings())
    monkeypatch.setattr("rules.notation.scanner._JUST_DICE", re.compile("(?!)"))
    assert quick == list(readings()) and sum(map(bool, quick)) > 500
