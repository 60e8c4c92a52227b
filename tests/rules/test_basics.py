import pickle
from collections import Counter
from fractions import Fraction

import pytest

from bot.presentation.text import decimal, percent
from rules import dice
from rules.errors import Refusal


def test_system_dice_cover_their_faces_and_no_others():
    assert set(Counter(dice.SystemDice().roll(20_000, 100, first=0))) == set(range(100))


def test_system_dice_discard_the_words_that_would_bias_them(monkeypatch):
    # 2**32 is 4 more than a multiple of 6, so the top four words must go.
    words = iter([b"\xff" * 4, b"\x00" * 4])
    monkeypatch.setattr(dice.os, "urandom", lambda size: next(words))
    assert dice.SystemDice().roll(1, 6) == [1]


def test_system_dice_use_no_word_twice_even_in_a_copy():
    source = dice.SystemDice()
    first = source.roll(20, 10**6)
    rolls = [first, pickle.loads(pickle.dumps(source)).roll(20, 10**6), source.roll(20, 10**6)]
    assert len({tuple(each) for each in rolls}) == 3


def test_a_refusal_crosses_processes_whole():
    copy = pickle.loads(pickle.dumps(Refusal("busy", limit=3)))
    assert (copy.code, copy.values) == ("busy", {"limit": 3})


@pytest.mark.parametrize(
    ("chance", "text"),
    [(0, "0.00%"), (1, "100.00%"), (1e-9, "<0.01%"), (1 - 1e-9, ">99.99%"),
     (Fraction(453, 1180), "38.39%"), (Fraction(1, 800), "0.13%")],
)  # fmt: skip
def test_how_chances_print(chance, text):
    assert percent(chance) == text


def test_how_means_print():
    assert [decimal(x) for x in (7.175, -1e-12, Fraction(560, 27))] == ["7.18", "0.00", "20.74"]
