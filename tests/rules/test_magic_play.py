"""Today's rules and the table, against enumeration."""

import itertools
import random
from fractions import Fraction

import pytest

from bot.play.dice import TableDice
from rules.magic.bonuses import BonusChart, Ruleset
from rules.magic.building import mark_keys
from rules.magic.cards import WHEEL, Card, Colour, Deck, DeckRow
from rules.magic.checks import make_check
from rules.magic.criticals import suggest_criticals
from rules.magic.drawing import chance_to_have
from rules.magic.library import Library, singles
from rules.magic.odds import DeckOdds
from rules.magic.play import Hand
from rules.magic.zones import Zone
from tests.rules.brute_force import every_outcome
from tests.rules.test_magic_odds import random_deck

POP = BonusChart(rules=Ruleset.POP)


def by_pairs(cards, check, difficulty):
    """The pop rules, written out again. Each card comes with whether it is critical."""
    total = Fraction(0)
    for (first, first_key), (second, second_key) in itertools.permutations(cards, 2):
        letters = second.colours + second.land_colours
        steps = [("WUBRG".index(letter) - WHEEL.index(check)) % 5 for letter in letters]
        bonuses = [5 if step == 0 else 3 if step in (1, 4) else 0 for step in steps] or [0]
        target = (20 if first_key else first.mana_value) + difficulty
        value = 20 if second_key else second.mana_value
        total += Fraction(sum(value + bonus >= target for bonus in bonuses), len(bonuses))
    return total / (len(cards) * (len(cards) - 1))


def marked(deck):
    return [(card, copy < keys) for card, copies, keys in deck.entries for copy in range(copies)]


@pytest.mark.parametrize("seed", range(10))
def test_critical_cards_and_difficulties_below_zero(seed):
    deck, check = random_deck(seed), WHEEL[seed % 5]
    for difficulty in (-20, -15, -3, 0, 4, 18):
        odds = DeckOdds(deck.entries, POP).check(check, 0, difficulty)
        assert odds.chance(difficulty) == by_pairs(marked(deck), check, difficulty)


@pytest.mark.parametrize("seed", range(6))
def test_no_two_cards_help_more_than_those_suggested(seed):
    deck, check = mark_keys(random_deck(seed, kinds=5), []), WHEEL[seed % 5]
    cards = [card for card, _ in marked(deck)]
    best = max(
        by_pairs([(card, n in pair) for n, card in enumerate(cards)], check, seed)
        for pair in itertools.combinations(range(len(cards)), 2)
    )
    found = suggest_criticals(deck, POP, [check], range(seed, seed + 1))
    assert found.then == pytest.approx(float(best))


SMALL = Deck(name="s", entries=(DeckRow(Card("a", 1, "R"), 3), DeckRow(Card("b", 4, "U"), 4, 1)))


def small_hand(seed):
    """Two cards held, one known on top, and one on the bottom."""
    dice = TableDice(seed)
    hand = Hand.dealt(SMALL, Library(), 1, 3, dice).scry(dice)
    return hand.move(hand.zones.of(Zone.HAND)[0], Zone.BOTTOM)


@pytest.mark.parametrize(("seed", "draws"), [*itertools.product(range(4), range(6))])
def test_the_chance_to_have_a_card_is_that_of_drawing_every_way(seed, draws):
    hand, cards = small_hand(seed), singles(SMALL)

    def has_two(dice):
        held = hand.draw(draws, dice).zones.of(Zone.HAND)
        return sum(cards[place].card.name == "a" for place in held) >= 2

    library = hand.saved(Library())
    chance, _ = chance_to_have(SMALL, library, lambda card: card.name == "a", 2, draws)
    assert chance == every_outcome(has_two)[True]


def test_an_opening_hand_by_hand():
    """All four copies may lie among the 52 cards that are not drawn."""
    deck = Deck(name="d", entries=(DeckRow(Card("a", 1), 4), DeckRow(Card("b", 0), 56)))
    chance, _ = chance_to_have(deck, Library(), lambda card: card.name == "a", 1, 1)
    assert chance == 1 - Fraction(52 * 51 * 50 * 49, 60 * 59 * 58 * 57)


@pytest.mark.parametrize("seed", range(5))
def test_a_check_passes_over_every_card_that_is_known(seed):
    hand = small_hand(seed)
    library, cards = hand.saved(Library()), singles(SMALL)
    left = [(e.card, bool(e.keys)) for n, e in enumerate(cards) if n not in hand.zones.placed]

    def check(dice):
        after, made = make_check(SMALL, library, POP, Colour.RED, 2, dice)
        assert after.zones.cards == hand.zones.cards and hand.zones.placed.isdisjoint(after.seen)
        return made.succeeded

    assert len(left) == 3 and every_outcome(check)[True] == by_pairs(left, Colour.RED, 2)


def test_a_mulligan_owes_the_bottom_a_card_each():
    dice, deck = TableDice(1), random_deck(random.Random(1).random())
    hand = Hand.dealt(deck, Library(), 1, 7, dice).mulligan(dice).mulligan(dice)
    hand = hand.move(hand.zones.of(Zone.HAND)[0], Zone.BOTTOM)
    assert (len(hand.zones.of(Zone.HAND)), hand.zones.owed) == (6, 1)
