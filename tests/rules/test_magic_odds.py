import hashlib
import itertools
import random
from fractions import Fraction

import pytest

from rules.magic.bonuses import BonusChart, Ruleset
from rules.magic.cards import LETTERS, WHEEL, Card, Colour, Deck, DeckRow
from rules.magic.checks import make_check
from rules.magic.library import Library
from rules.magic.odds import DeckOdds
from rules.magic.sample import SAMPLE_DECK
from tests.support import Script, cases, refusal_from


@pytest.mark.parametrize(
    "case", cases("magic"), ids=lambda c: f"{c['rules']}-{c['check']}{c['difficulty']}"
)
@pytest.mark.parametrize("method", ["chance", "with_replacement"])
def test_every_fraction_in_the_cases(case, method):
    odds = DeckOdds(
        SAMPLE_DECK.entries, BonusChart(rules=case["rules"]), replacement=method != "chance"
    )
    assert odds.check(LETTERS[case["check"]]).chance(case["difficulty"]) == Fraction(case[method])


def random_deck(seed, kinds=6):
    pick = random.Random(seed).choice
    colours = ["", "", "W", "U", "B", "R", "G", "UR", "WBG", "WUBRG"]
    entries = []
    for n in range(kinds):
        letters = pick(colours)
        card = Card(f"c{n}", pick(range(7)), letters, "" if letters else pick(["", "G", "UR"]))
        entries.append(DeckRow(card, pick([2, 3, 4]), {0: 2, 1: 1}.get(n, 0)))
    return Deck(name="random", entries=tuple(entries))


def brute_force(deck, check, difficulty):
    """The 2018 rules, written out again over every ordered pair."""
    cards = [(card, copy < keys) for card, copies, keys in deck.entries for copy in range(copies)]
    total = Fraction(0)
    for (first, first_key), (second, second_key) in itertools.permutations(cards, 2):
        letters = second.colours + second.land_colours
        steps = [("WUBRG".index(letter) - WHEEL.index(check)) % 5 for letter in letters]
        bonuses = [5 if step == 0 else 3 if step in (1, 4) else 0 for step in steps] or [0]
        passes = sum(second.mana_value + b >= first.mana_value + difficulty for b in bonuses)
        total += second_key if first_key != second_key else Fraction(passes, len(bonuses))
    return total / (len(cards) * (len(cards) - 1))


@pytest.mark.parametrize("seed", range(12))
def test_key_cards_against_brute_force(seed):
    deck, check = random_deck(seed), WHEEL[seed % 5]
    odds = DeckOdds(deck.entries, BonusChart(rules=Ruleset.Y2018)).check(check)
    for difficulty in (0, 2, 5, 20):
        assert odds.chance(difficulty) == brute_force(deck, check, difficulty)


class Choices:
    """Dice that take a pair of places, and then one in sixty for a choice of colour."""

    def __init__(self, *faces):
        self.faces = list(faces)

    def roll(self, count, sides, first=1):
        return [self.faces.pop(0) % sides + 1]


def test_drawing_every_pair_gives_the_same_chance():
    deck, table = random_deck(3, kinds=3), BonusChart(rules=Ruleset.Y2018)
    draws = list(itertools.product(range(deck.size), range(deck.size - 1), range(30)))
    wins = sum(
        make_check(deck, Library(), table, Colour.RED, 2, Choices(*d))[1].succeeded for d in draws
    )
    assert Fraction(wins, len(draws)) == brute_force(deck, Colour.RED, 2)


def test_no_card_comes_twice_until_fewer_than_two_are_unseen():
    deck = Deck(name="five", entries=tuple(DeckRow(Card(name, 0), 1) for name in "abcde"))
    library, seen = Library(), []
    with Script((5, 2), (4, 2), (3, 3), (2, 1), (5, 2), (4, 4)) as dice:
        for _ in range(3):
            library, check = make_check(deck, library, BonusChart(), Colour.RED, 0, dice)
            seen.append((check.first.name + check.second.name, check.reshuffled))
    assert seen == [("bc", False), ("ea", False), ("be", True)]


def test_a_missing_cell_is_refused_before_any_card_is_drawn():
    classic = BonusChart(rules=Ruleset.CLASSIC)
    refusal = refusal_from(make_check, SAMPLE_DECK, Library(), classic, Colour.BLUE, 0, Script())
    assert refusal.code == "mtg-missing-cell" and refusal.values["check"] == "blue"


@pytest.mark.parametrize("replacement", [False, True])
@pytest.mark.parametrize("bonus", [-20, -1, 0, 20])
def test_every_difficulty_against_the_pairs(bonus, replacement):
    values = [0, 0, 1, 5, 79, 80, 99, 100, 101, 119, 199, 200, 300, 885440, 885539, 885540]
    cards = [(value, bonus * (n % 2)) for n, value in enumerate(values)]
    entries = [DeckRow(Card("a", value, "R" * (n % 2)), 1) for n, value in enumerate(values)]
    table = BonusChart().with_cell(Colour.COLOURLESS, Colour.RED, bonus)
    odds = DeckOdds(entries, table, replacement=replacement).check(Colour.COLOURLESS)
    pairs = list(itertools.permutations(cards, 2)) + [(card, card) for card in cards] * replacement
    for difficulty in range(100):
        wins = sum(sum(second) >= first[0] + difficulty for first, second in pairs)
        assert odds.chance(difficulty) == Fraction(wins, len(pairs))


def test_decks_are_told_apart_at_any_difficulty_that_can_be_asked_for():
    def odds(gap):
        return DeckOdds([DeckRow(Card("a", 0), 1), DeckRow(Card("b", gap), 1)], BonusChart()).check(
            Colour.COLOURLESS
        )

    assert not odds(98).same_chances(odds(99))
    assert odds(99).same_chances(odds(5000))


def test_the_stored_fingerprint_is_the_hash_of_the_cards_repr():
    odd = [Card("森's \"\\\u200d", 7, "UR", "G", "森's \"\\\u200d"), Card("Yeva's", 0)]
    deck = Deck(name="", entries=(*SAMPLE_DECK.entries, *(DeckRow(card, 2, 1) for card in odd)))
    cards = repr([(*card, copies) for card, copies, _ in deck.entries]).encode()
    assert deck.fingerprint == hashlib.blake2b(cards, digest_size=8).hexdigest()


def test_the_colourless_check_has_no_bonus():
    # Of the six ordered pairs of 1, 2 and 3, three have the second card higher.
    entries = [DeckRow(Card(str(value), value, "R"), 1) for value in (1, 2, 3)]
    assert DeckOdds(entries, BonusChart()).check(Colour.COLOURLESS).chance(1) == Fraction(1, 2)
