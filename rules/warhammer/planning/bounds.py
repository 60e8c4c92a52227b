"""For every set of units up to a price, a chance that no order of it can beat.

Each activation is made a little better, so that having lost more wounds never helps the target.
The best of all orders of a set then follows from the sets with one unit less.
"""

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

import numpy as np

from rules.distribution import Floats, Integers
from rules.warhammer.planning.activations import Field
from rules.warhammer.planning.orders import Order


class Sets(NamedTuple):
    """A set's code has a digit for each unit: how many of its copies are used."""

    codes: Integers
    points: Integers
    bounds: Floats
    digits: list[tuple[int, int]]  # each one's unit, and its base

    def order(self, place: int) -> Order:
        code, found = int(self.codes[place]), list[int]()
        for unit, base in self.digits:
            code, count = divmod(code, base)
            found += [unit] * count
        return tuple(found)


def count_sets(field: Field, chosen: Sequence[int], most_points: int) -> float:
    """Counts the sets of the chosen units that cost no more."""
    by_price = {0: 1.0}
    for unit in (field.attackers[index] for index in chosen):
        before, by_price = by_price, {}
        for price, count in before.items():
            for total in (price + n * unit.points for n in range(unit.copies + 1)):
                if total <= most_points:
                    by_price[total] = by_price.get(total, 0) + count
    return sum(by_price.values())


def _tails(matrix: Floats | None, lost: Integers) -> Floats:
    """Returns, by wounds lost before, the most chance there is of at least each loss after."""
    losses = np.arange(lost.max() + 1)
    at_least = (lost[:, None] >= losses).astype(np.float64)
    found = np.zeros((len(losses), len(losses)))
    np.maximum.at(found, lost, at_least if matrix is None else matrix @ at_least)
    return np.maximum.accumulate(found, axis=0)


def bounded_sets(field: Field, chosen: Sequence[int], most_points: int) -> Sets:
    units = [field.attackers[index] for index in chosen]
    bases = [unit.copies + 1 for unit in units]
    strides = [prod(bases[:place]) for place in range(len(units))]
    # `shot` holds tails of the wounds lost, and `fought` chances to finish from each loss.
    forward = [np.diff(_tails(u.shooting, field.lost), axis=0, prepend=0) for u in units]
    backward = [-np.diff(_tails(u.melee, field.lost), axis=1, append=0).T for u in units]
    codes, points = np.zeros(1, np.int64), np.zeros(1, np.int64)
    shot, fought = np.eye(len(forward[0]))[:1], np.eye(len(forward[0]))[-1:]
    levels = []
    while len(codes):
        grown = [
            np.flatnonzero((codes // stride % base < u.copies) & (points + u.points <= most_points))
            for u, stride, base in zip(units, strides, bases, strict=True)
        ]
        reached = [codes[rows] + stride for rows, stride in zip(grown, strides, strict=True)]
        larger = np.unique(np.concatenate(reached))
        prices = np.zeros(len(larger), np.int64)
        shots, fights = np.zeros((2, len(larger), shot.shape[1]))
        for place, rows in enumerate(grown):
            new = np.searchsorted(larger, reached[place])
            prices[new] = points[rows] + units[place].points
            shots[new] = np.maximum(shots[new], shot[rows] @ forward[place])
            fights[new] = np.maximum(fights[new], fought[rows] @ backward[place])
        codes, points, shot, fought = larger, prices, shots, fights
        levels.append((codes, points, (-np.diff(shot, axis=1, append=0) * fought).sum(axis=1)))
    all_codes, all_points, bounds = map(np.concatenate, zip(*levels, strict=True))
    ranked = np.lexsort((-bounds, all_points))
    digits = list(zip(chosen, bases, strict=True))
    return Sets(all_codes[ranked], all_points[ranked], bounds[ranked], digits)
