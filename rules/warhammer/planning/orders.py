"""The exact chance of a set of units in an order, and the best order for a set.

All of them shoot in that order, and then all fight in it.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations
from math import factorial, prod
from typing import NamedTuple

import numpy as np

from rules.distribution import Floats
from rules.warhammer.planning.activations import Field

Order = tuple[int, ...]  # of places among the attackers, where one with copies may come again

EQUAL = 1e-9  # chances that differ by less

_MOST_TRIED = 7  # units, for every order of them to be tried
_MOST_WORK_FOR_ONE = 600_000_000  # multiplications
_CALL = 100_000  # what a call costs, in multiplications
_MOST_CELLS = 1_000_000
_NOBODY = -1


class KillPlan(NamedTuple):
    order: Order
    points: int
    chance: float
    spent: float  # the mean points of the units that are used before the target dies
    # The chance so far, after each unit's shooting and after its fighting; None if it does not.
    steps: tuple[tuple[float | None, float | None], ...]


class Orders:
    def __init__(self, field: Field) -> None:
        self._attackers, self._size = field.attackers, len(field.lost)
        self._is_dead = (field.lost == field.lost.max()).astype(np.float64)
        self.work = 0

    def _played(self, orders: Sequence[Order]) -> tuple[Floats, Floats]:
        """Returns the chance so far by order, phase and place; and each order's mean cost."""
        width = max(map(len, orders))
        table = np.array([order + (_NOBODY,) * (width - len(order)) for order in orders])
        states = np.zeros((len(orders), self._size))
        states[:, 0] = 1
        so_far, spent = np.zeros((len(orders), 2, width)), np.zeros(len(orders))
        dead = np.zeros(len(orders))
        for phase in range(2):
            for place, column in enumerate(table.T):
                for index in set(column.tolist()) - {_NOBODY}:
                    unit = self._attackers[index]
                    if (matrix := unit.melee if phase else unit.shooting) is not None:
                        rows = np.flatnonzero(column == index)
                        states[rows] = states[rows] @ matrix
                        self.work += _CALL + len(rows) * matrix.size
                        if not phase or unit.shooting is None:
                            spent[rows] += unit.points * (1 - dead[rows])
                so_far[:, phase, place] = dead = states @ self._is_dead
        return so_far, spent

    def rated(self, orders: Sequence[Order]) -> tuple[Floats, Floats]:
        """Returns each order's chance, and its mean cost."""
        step = _MOST_CELLS // self._size
        parts = [self._played(orders[n : n + step]) for n in range(0, len(orders), step)]
        chances = np.concatenate([so_far[:, -1, -1] for so_far, _ in parts])
        return chances, np.concatenate([spent for _, spent in parts])

    def points(self, order: Order) -> int:
        return sum(self._attackers[index].points for index in order)

    def plan(self, order: Order) -> KillPlan:
        (so_far,), (spent,) = self._played([order])
        steps = [
            (None if unit.shooting is None else shot, None if unit.melee is None else fought)
            for index, (shot, fought) in zip(order, so_far.T.tolist(), strict=True)
            for unit in [self._attackers[index]]
        ]
        return KillPlan(order, self.points(order), float(so_far[-1, -1]), spent, tuple(steps))

    def _best_of(self, orders: Sequence[Order]) -> Order:
        """Takes the likeliest, and of those the one that spends least."""
        chances, spent = self.rated(orders)
        costs = np.where(chances > chances.max() - EQUAL / 10, spent, np.inf)
        return orders[int(np.argmax(costs < costs.min() + EQUAL))]

    def best(self, order: Order) -> tuple[KillPlan, bool]:
        """Puts a set in its best order, and says whether every order was tried."""
        count = factorial(len(order)) // prod(map(factorial, Counter(order).values()))
        each = 2 * len(order) * self._size**2
        if len(order) <= _MOST_TRIED and count * each <= _MOST_WORK_FOR_ONE:
            return self.plan(self._best_of(list(dict.fromkeys(permutations(order))))), True
        limit = self.work + _MOST_WORK_FOR_ONE
        while self.work + len(order) ** 2 * each < limit:
            if (better := self._best_of(_neighbours(order))) == order:
                break
            order = better
        return self.plan(order), False


def _neighbours(order: Order) -> list[Order]:
    """Lists it, and then each order in which one unit has moved."""
    moved = [
        (*rest[:place], unit, *rest[place:])
        for taken, unit in enumerate(order)
        for rest in [order[:taken] + order[taken + 1 :]]
        for place in range(len(order))
    ]
    return list(dict.fromkeys([order, *moved]))
