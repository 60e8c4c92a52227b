"""Each chance against every way that the dice can fall, through the rolling code or by hand."""

from collections import Counter, defaultdict
from fractions import Fraction
from itertools import permutations, product

import numpy as np
import pytest

from rules.characters.character import Action, Character
from rules.characters.game_forms import blank_form, from_form
from rules.characters.games import cthulhu_names, d20_names
from rules.characters.sheet import Sheet
from rules.notation.called import choices_in
from rules.notation.forms.attack import Attack, critical
from rules.notation.forms.sanity import fate
from rules.notation.line import Setting
from rules.notation.names import Game
from rules.notation.rolling import natural, roll
from rules.notation.scanner import read_line
from tests.support import every_roll, parse


def checks(text, game, sanity, wits):
    sheet = Sheet(Character(name="a", game=game, values={"SAN": str(sanity), "INT": str(wits)}))
    return [part.command for part in read_line(text, Setting(sheet, is_question=True)).parts]


def by_hand(losses, sanity, idea, *, has_fumbles):
    """Follows (SAN, lost five, went mad) through checks of a fixed loss or one die."""
    states = {(sanity, False, False): Fraction(1)}
    for won, sides in losses:
        after = defaultdict(Fraction)
        for ((left, shocked, mad), chance), die, face in product(
            states.items(), range(1, 101), range(1, sides + 1)
        ):
            fumbled = has_fumbles and die >= (96 if left < 50 else 100)
            loss = min(sides if fumbled else won if die <= min(left, 99) else face, left)
            share, goes_mad = chance / 100 / sides, Fraction(idea, 100) * (5 <= loss < left)
            after[left - loss, shocked or loss >= 5, True] += share * goes_mad
            after[left - loss, shocked or loss >= 5, mad] += share * (1 - goes_mad)
        states = after
    return states


@pytest.mark.parametrize("sanity", [3, 7, 49, 52, 99])
@pytest.mark.parametrize(("game", "wits"), [(Game.SIXTH, 14), (Game.SEVENTH, 70)])
@pytest.mark.parametrize("losses", [[(1, 10)], [(0, 3), (1, 6), (5, 8)]])
def test_a_run_of_sanity_checks_matches_a_count_by_hand(sanity, game, wits, losses):
    text = "; ".join(f"SANC {won}/1d{sides}" for won, sides in losses)
    states = by_hand(losses, sanity, 70, has_fumbles=game is Game.SEVENTH).items()
    fifth = max(sanity // 5, 1)
    expected = (
        sum(p * (sanity - left) for (left, _, _), p in states),
        sum(p for (_, shocked, _), p in states if shocked),
        sum(p for (_, _, mad), p in states if mad),
        sum(p for (left, _, _), p in states if left and sanity - left >= fifth),
        sum(p for (left, _, _), p in states if not left),
        sum(p for (left, _, mad), p in states if sanity - left < fifth and not mad),
    )
    found = fate(checks(text, game, sanity, wits), sanity)
    assert tuple(found) == pytest.approx(tuple(map(float, expected)), abs=1e-11)


@pytest.mark.parametrize("sanity", [5, 45, 60])
def test_rolling_sanity_gives_its_odds(sanity):
    (check,) = checks("SANC 1/1d6", Game.SEVENTH, sanity, 65)
    results, odds = list(every_roll(check.roll)), fate([check], sanity)
    assert sum(-p * r.changes[0][1] for r, p in results) == pytest.approx(odds.mean)
    assert sum(p for r, p in results if r.is_mad) == pytest.approx(odds.temporary)


@pytest.mark.parametrize("text", ["CC<=60 vs 45", "CC<=30 vs CC<=30", "CCB<=20 vs 75"])
def test_rolling_an_opposed_check_gives_its_odds(text):
    form = read_line(text).parts[0].command
    assert sum(p for r, p in every_roll(form.roll) if r.succeeded) == form.odds().success


def test_an_opposed_check_by_hand():
    # Critical, extreme, hard, regular and failing: 1, 11, 18, 30, 40; and 1, 8, 13, 23, 55.
    wins = 1 * 100 + 11 * 99 + 18 * 91 + 30 * 78
    assert read_line("CC<=60 vs 45").parts[0].command.odds().success == Fraction(wins, 10_000)


@pytest.mark.parametrize("armour", [2, 14, 30])
@pytest.mark.parametrize("check", ["1d20+5", "2d20kh1+2", "2d20kl1-1d4+7", "3+1d20ro1"])
@pytest.mark.parametrize("damage", ["1d6+2", "1d4-2"])
def test_an_attacks_odds_are_those_of_every_roll(armour, check, damage):
    attack, dice = Attack.of(read_line(f"{check}>={armour}").parts[0].command), parse(damage)
    verdicts = Counter()
    for rolled, chance in every_roll(attack.roll):
        face = natural(rolled)
        assert rolled.succeeded == (face == 20 or (face != 1 and rolled.total >= armour))
        verdicts[rolled.succeeded + (face == 20)] += chance
    plain, doubled = (
        sum(p * max(r.total, 0) for r, p in every_roll(lambda d, each=each: roll(each, d)))
        for each in (dice, critical(dice))
    )
    found = attack.prospects(dice, np.array([armour]))
    assert found.hits[0] == pytest.approx(float(1 - verdicts[0]))
    assert found.means[0] == pytest.approx(float(verdicts[1] * plain + verdicts[2] * doubled))


@pytest.mark.parametrize("japanese", [False, True])
@pytest.mark.parametrize("game", [Game.SIXTH, Game.SEVENTH])
def test_every_base_skill_is_a_check_under_each_of_its_names(game, japanese):
    sheet = Sheet(from_form(game, "a", blank_form(game, japanese=japanese), japanese=japanese))
    for skill in cthulhu_names.SKILLS:
        base = skill.sixth if game is Game.SIXTH else skill.seventh
        for name in skill.names if base is not None else ():
            (part,) = read_line(name, Setting(sheet)).parts
            assert (part.command.target(), part.label, part.doubts) == (base, "", ()), name


@pytest.mark.parametrize("japanese", [False, True])
def test_every_skill_and_save_follows_its_ability_under_each_of_its_names(japanese):
    bonuses = {"STR": -1, "DEX": 0, "CON": 1, "INT": 2, "WIS": 3, "CHA": 4}
    typed = "\n".join(f"{name} = {11 + 2 * bonus}" for name, bonus in bonuses.items())
    sheet = Sheet(from_form(Game.D20, "a", typed, japanese=japanese))
    for names, ability in (d20_names.SKILLS | d20_names.SAVES).items():
        for name in names:
            (part,) = read_line(name, Setting(sheet)).parts
            assert (part.command.text, part.label) == (f"1d20{bonuses[ability]:+}", ""), name


def adventurer():
    """Gives every check a bonus of its own: its place in the list."""
    values = {names[0]: f"+{place}" for place, names in enumerate(d20_names.CHECKS)}
    return Sheet(Character(name="a", game=Game.D20, values=values))


def test_every_name_of_a_d20_check_rolls_that_check():
    setting = Setting(adventurer())
    for place, names in enumerate(d20_names.CHECKS):
        for name in names:
            (part,) = read_line(name, setting).parts
            assert (part.command.text, part.doubts) == (f"1d20+{place}", ()), name


@pytest.mark.parametrize("shape", ["{} ({})", "{} {}", "{} check using {}"])
def test_two_checks_together_are_the_second_or_are_doubted(shape):
    setting, checks = Setting(adventurer()), d20_names.CHECKS
    for ability, skill in product(d20_names.ABILITIES, d20_names.SKILLS):
        for language in (0, 1):
            (part,) = read_line(shape.format(ability[language], skill[language]), setting).parts
            assert part.doubts or part.command.text == f"1d20+{checks.index(skill)}", part


@pytest.mark.parametrize("joiner", [" or ", "/", " / ", "か", "または"])
@pytest.mark.parametrize(
    "shared", ["", ">=12", "+10", " hard", " with a bonus die", " ボーナス1", " with advantage"]
)
def test_a_call_for_either_skill_gives_both_what_follows(joiner, shared):
    for pair in (("Spot Hidden", "Fighting (Brawl)"), ("目星", "アイデア")):
        assert choices_in(joiner.join(pair) + shared) == [name + shared for name in pair]


@pytest.mark.parametrize(
    "text",
    ["SANC 1/1d6", "目星/2", "ほかの言語", "目星 何か見える", "Firearms (Rifle/Shotgun)",
     "目星、聞き耳", "セーヴィング・スロー", "choice tea or milk",
     "insight to see if he lies or not"],
)  # fmt: skip
def test_other_calls_are_no_choice(text):
    assert not choices_in(text)


@pytest.mark.parametrize(
    ("text", "choices"),
    [("目星、聞き耳 どちらか", ["目星", "聞き耳"]),
     ("目星と聞き耳のどちらかで", ["目星", "聞き耳"]),
     ("either Spot or Listen", ["Spot", "Listen"]),
     ("目星か聞き耳の半分", ["目星 半分", "聞き耳 半分"]),
     ("目星の半分か聞き耳", ["目星 半分", "聞き耳"]), ("目星か、聞き耳", ["目星", "聞き耳"]),
     ("聞き耳 ハード か 目星", ["聞き耳 ハード", "目星"]),
     ("目星 or アイデア/2", ["目星/2", "アイデア/2"]),
     ("Arcana+2 or History>=12", ["Arcana+2>=12", "History>=12"]),
     ("hard Spot or Listen", ["Spot hard", "Listen hard"])],
)  # fmt: skip
def test_a_choice_in_other_words(text, choices):
    assert choices_in(text) == choices


def test_each_named_bonus_goes_to_its_own_roll_in_any_order():
    to_hit = {"+1d4 bless": "+1d4", "-5 to hit": "-5", "+2 命中": "+2"}
    to_damage = {"+1d6 hex": "+1d6", "+10 damage": "+10", "+2d8 smite": "+2d8"}
    actions = {"bow": Action(check="1d20+5", damage="1d8")}
    setting = Setting(Sheet(Character(name="a", game=Game.D20, actions=actions)))
    for size in (1, 2, 3):
        for bonuses in permutations([*to_hit, *to_damage], size):
            (part,) = read_line(" ".join(["bow", *bonuses]), setting).parts
            assert part.command.text == "1d20+5" + "".join(to_hit.get(b, "") for b in bonuses)
            assert part.on_effect.bonus == "".join(to_damage.get(b, "") for b in bonuses)
