"""Best play when Success may be bought at any moment, and not only when it wins outright.

Buying raises the target and lowers the Will alike, so their sum stays fixed. The state is then
just the target so far and the roll, and each reroll is one pass over that grid.
"""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rules.assault.d100 import HIGHEST_TARGET, MAX_REROLLS, REROLL_COST, Digit, Ruleset

Scores = NDArray[np.int64]

# A score is the chance less the mean cost, both in these parts, with the chance weighing more
# than any cost. Averaging over a d100 and two d10s leaves it whole.
_PARTS = 100 * 10**MAX_REROLLS
_WEIGHT = 1 << 21
_WON, _IMPOSSIBLE = _PARTS * _WEIGHT, -(1 << 50)

_ROLLS = np.arange(100)
_IS_DOUBLE = _ROLLS % 11 == 0


class Means(NamedTuple):
    """What can be spent on a check."""

    will: int = 0  # the roller's
    rerolls: int = MAX_REROLLS
    own_rerolls: int = 0  # how many of them, the last ones, come out of that Will


class Plan(NamedTuple):
    chance: Fraction
    mean_will: Fraction  # on Success and rerolls together
    buy_now: int = 0
    digit: Digit | None = None  # to reroll next, where it must be named first


def _plan(score: int, buy_now: int = 0, digit: Digit | None = None) -> Plan:
    chance = -(-score // _WEIGHT)
    cost = chance * _WEIGHT - score
    return Plan(Fraction(chance, _PARTS), Fraction(cost, _PARTS), buy_now, digit)


class Planner:
    """Best is the highest chance, then the least Will on average, then the least to buy now."""

    def __init__(self, target: int, rules: Ruleset, means: Means) -> None:
        self._target = target
        bought = np.arange(min(means.will, HIGHEST_TARGET - target) + 1)[:, None]
        is_won = target + bought >= _ROLLS
        is_fumble = _IS_DOUBLE & ~is_won
        is_open = ~(is_won | _IS_DOUBLE)
        settled, self._price = is_won * _WON, bought * _PARTS
        self._rerolled: dict[Digit | None, Scores] = {}
        self._standing = settled
        for left in range(means.rerolls + 1):
            kept = settled
            if left:
                self._rerolled = _rerolled(self._standing, is_fumble, rules)
                for scores in self._rerolled.values():
                    kept = np.maximum(kept, scores * is_open)
            self._net = kept - self._price
            paid_by_then = REROLL_COST * max(0, means.own_rerolls - left)
            self._net[means.will - paid_by_then + 1 :] = _IMPOSSIBLE
            best_from_here = np.maximum.accumulate(self._net[::-1])[::-1] + self._price
            self._standing = np.where(is_fumble, 0, best_from_here)

    def before_roll(self) -> Plan:
        scores = self._standing.sum(axis=1) // 100 - self._price[:, 0]
        buy = int(scores.argmax())
        return _plan(int(scores[buy]), buy)

    def at(self, roll: int) -> Plan:
        if roll <= self._target or _IS_DOUBLE[roll]:
            return _plan(int(self._standing[0, roll]))
        buy = int(self._net[:, roll].argmax())
        digit = max(self._rerolled, key=lambda d: self._rerolled[d][buy, roll], default=None)
        return _plan(int(self._net[buy, roll]), buy, digit if self._target + buy < roll else None)

    def rerolling(self, roll: int) -> dict[Digit | None, Plan]:
        """Returns each way to reroll an open check as it stands."""
        return {d: _plan(int(scores[0, roll]), 0, d) for d, scores in self._rerolled.items()}


def _rerolled(
    after: Scores, is_fumble: NDArray[np.bool_], rules: Ruleset
) -> dict[Digit | None, Scores]:
    """Returns the mean over the d10, on a grid of target, tens and ones."""
    if rules is Ruleset.BASIC:
        grid, spread = after.reshape(-1, 10, 10), np.zeros((10, 10), np.int64)
        sums: dict[Digit | None, Scores] = {
            Digit.TENS: grid.sum(axis=1, keepdims=True) + spread,
            Digit.ONES: grid.sum(axis=2, keepdims=True) + spread,
        }
    else:
        grid = np.where(is_fumble, _IMPOSSIBLE, after).reshape(-1, 10, 10)
        as_tens, as_ones = grid.transpose(1, 0, 2)[:, :, None], grid.transpose(2, 0, 1)[..., None]
        sums = {None: np.maximum(as_tens, as_ones, order="C").sum(axis=0)}
    return {d: total.reshape(-1, 100) // 10 - REROLL_COST * _PARTS for d, total in sums.items()}


@lru_cache(maxsize=1024)
def plan(target: int, rules: Ruleset, means: Means, roll: int | None = None) -> Plan:
    planner = Planner(target, rules, means)
    return planner.before_roll() if roll is None else planner.at(roll)


def planned_table(rules: Ruleset, will: int) -> list[float]:
    return [float(plan(target, rules, Means(will)).chance) for target in range(HIGHEST_TARGET + 1)]
