"""Sword World's `K20`: 2d6 on a row of the rating table, and again after each critical."""

from collections import defaultdict
from itertools import count

import numpy as np

from rules.distribution import merged
from rules.model import Frozen
from rules.open_ended.outcome import NEGLIGIBLE, OpenEnded

_MOST_ROUNDS = 1200  # enough for a critical on anything but a double one


class Rating(Frozen):
    """The command as BCDice read it, under BCDice's names, and BCDice's table."""

    table: list[list[int]]  # by the roll, from 2, and then by the key
    rate: int
    critical: int
    modifier: int
    first_to: int
    first_modify: int
    first_modify_ssp: int
    kept_modify: int
    rateup: int
    greatest_fortune: bool
    semi_fixed_val: int
    tmp_fixed_val: int
    modifier_after_half: int | None  # None unless the total is halved
    modifier_after_one_and_a_half: int | None


def _raw_rolls(rating: Rating, is_first: bool) -> list[int]:
    faces = range(1, 7)
    if is_first and rating.first_to:
        return [rating.first_to]
    if fixed := rating.semi_fixed_val or (is_first and rating.tmp_fixed_val):
        return [face + fixed for face in faces]
    if rating.greatest_fortune:
        return [2 * face for face in faces]
    return [first + second for first in faces for second in faces]


def _rolls(rating: Rating, is_first: bool) -> dict[int, float]:
    """Returns the chance of each roll, as it is read on the table."""
    raws = _raw_rolls(rating, is_first)
    chances: dict[int, float] = defaultdict(float)
    for raw in raws:
        roll = raw
        if is_first and not rating.first_to:
            roll += rating.first_modify or (rating.first_modify_ssp if raw <= 10 else 0)
        roll += rating.kept_modify if roll != 2 else 0
        chances[2 if raw <= 2 else min(max(roll, 2), 12)] += 1 / len(raws)
    return chances


def sword_world_odds(rating: Rating) -> OpenEnded:
    first, later = _rolls(rating, True), _rolls(rating, False)
    fumble = first.pop(2, 0.0)
    highest = max(map(max, rating.table))
    going, ended = np.ones(1), np.zeros(1)  # by the sum of the ratings so far
    for number in count():
        key = min(max(rating.rate + number * rating.rateup, 0), len(rating.table[0]) - 1)
        ended, before = np.pad(ended, (0, highest)), going
        going = np.zeros(len(ended))
        for roll, chance in (later if number else first).items():
            value = rating.table[roll - 2][key]
            into = going if roll >= rating.critical else ended
            into[value : value + len(before)] += chance * before
        if going.sum() < NEGLIGIBLE or number >= _MOST_ROUNDS:
            break
    sums = np.flatnonzero(ended)
    values, chances = sums + rating.modifier, ended[sums]
    if rating.modifier_after_half is not None:
        values = -(-values // 2) + rating.modifier_after_half
    elif rating.modifier_after_one_and_a_half is not None:
        values = -(-3 * values // 2) + rating.modifier_after_one_and_a_half
    if fumble:
        values, chances = np.append(values, 0), np.append(chances, fumble)
    critical = sum(chance for roll, chance in first.items() if roll >= rating.critical)
    return OpenEnded(merged(values, chances), critical, fumble, float(going.sum()))
