"""The slowest inputs are read rightly. Their speed is for `tests.benchmarks.fuzz` to judge."""

from fractions import Fraction

import pytest

from rules.magic.bonuses import BonusChart
from rules.magic.building import Catalogue, build_deck, mark_keys
from rules.magic.cards import Colour
from rules.magic.checks import make_check
from rules.magic.decklist import read_decklist
from rules.magic.library import Library
from rules.warhammer.notation.attack_parser import parse_attack
from tests.rules.worst_inputs import ATTACKS, DECKLISTS, DICE, SAVED_ATTACKS, TARGETS
from tests.support import Script, parse, parse_target, refusal_from


def deck_of(name):
    return build_deck("", read_decklist(DECKLISTS[name]).main, Catalogue())


def test_dice():
    assert len(parse(DICE["longest sum"]).pools) == 167
    assert refusal_from(parse, DICE["expanding label"]).code == "dice-too-long"


@pytest.mark.parametrize(
    ("name", "weapons"), [("most words", 30), ("a word a line", 30), ("thirty saved names", 465)]
)
def test_attacks(name, weapons):
    attack = parse_attack(ATTACKS[name], SAVED_ATTACKS).attack
    assert [weapon.twin_linked for weapon in attack] == [True] * 30
    assert sum(weapon.count for weapon in attack) == weapons


def test_a_number_of_thousands_of_digits_is_refused():
    assert refusal_from(parse_attack, ATTACKS["endless number"]).code == "wh-stray-value"


@pytest.mark.parametrize(("name", "called"), [("most brackets", ""), ("longest name", "森" * 60)])
def test_targets(name, called):
    target = parse_target(TARGETS[name])
    assert (target.name, target.toughness, target.save) == (called, 4, 3)


@pytest.mark.parametrize(
    ("name", "chance"),
    [
        # The second card must be the higher.
        ("sparse mana values", Fraction(1, 2)),
        # With +2 for an ally, it must be 97 higher: 1,903 + 1,902 + ... + 1 pairs.
        ("dense mana values", Fraction(1903 * 1904 // 2, 2000 * 1999)),
        ("longest names", 0),
        ("escaped names", 0),
        ("accents and slashes", 0),
        ("longest costs", 0),
    ],
)
def test_a_check_at_difficulty_99(name, chance):
    deck, dice = deck_of(name), Script((2000, 1), (1999, 1))
    assert len(deck.entries) == 2000
    assert make_check(deck, Library(), BonusChart(), Colour.RED, 99, dice)[1].chance == chance


def test_long_names_fold_like_short_ones():
    names = [f"{n:04}" + "E // " * 144 + "e/" for n in range(3)]
    marked = mark_keys(
        deck_of("accents and slashes"), [name.replace(" // ", "/") for name in names]
    )
    assert [entry.keys for entry in marked.entries[:4]] == [1, 1, 1, 0]


@pytest.mark.parametrize(
    "name", ["unknown accents and slashes", "almost a collector number", "unclosed quotes"]
)
def test_lines_that_name_no_card(name):
    lines = read_decklist(DECKLISTS[name]).main
    assert len(Catalogue().missing(lines)) == 2000
    assert lines[0].names[0] == DECKLISTS[name].partition("\n")[0].removeprefix("1 ")


@pytest.mark.parametrize(("name", "skipped"), [("blank lines", 9999), ("most headings", 149_000)])
def test_lines_that_are_skipped(name, skipped):
    decklist = read_decklist(DECKLISTS[name])
    assert ([line.text for line in decklist.main], decklist.skipped_count) == (
        ["2 Forest"],
        skipped,
    )


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("expanding comment", "file-too-big"),
        ("most tags", "too-many-cards"),
        ("most cells", "too-many-cards"),
    ],
)
def test_files_that_are_refused(name, code):
    assert refusal_from(read_decklist, DECKLISTS[name].encode()).code.removeprefix("mtg-") == code
