"""The exact distribution of an expression. Its values are exactly those that can be rolled."""

from dataclasses import dataclass

import numpy as np

from rules.distribution import COMPARISONS, Distribution, Floats, Integers, convolve, convolve_power
from rules.errors import Refusal
from rules.notation.keeping import keep_highest, keeping_work
from rules.notation.tree import OPERATORS, Brackets, Expression, Negative, Node, Pool

MAX_VALUES = 1_200_000

_WORK_LIMIT = 800_000_000  # roughly in nanoseconds
_WORK_PER_VALUE = 200
_BARS = 80
_LISTED = 5000


class _Calculation:
    def __init__(self) -> None:
        self._work = 0

    def _spend(self, values: int, work: int = 0) -> None:
        self._work += work + _WORK_PER_VALUE * values
        if values > MAX_VALUES or self._work > _WORK_LIMIT:
            raise Refusal("dice-odds-too-heavy", limit=MAX_VALUES)

    def of(self, node: Node) -> Distribution:
        if isinstance(node, int):
            return Distribution(np.array([node]), np.ones(1))
        if isinstance(node, Pool):
            return self._pool(node)
        if isinstance(node, Negative | Brackets):
            inner = self.of(node.inner)
            return _negated(inner) if isinstance(node, Negative) else inner
        return self.combine(node.operator, self.of(node.left), self.of(node.right))

    def combine(self, sign: str, left: Distribution, right: Distribution) -> Distribution:
        if sign == "/" and not right.values.all():
            raise Refusal("dice-division-by-zero")
        pairs = len(left.values) * len(right.values)
        span = left.high - left.low + right.high - right.low + 1
        if sign in "+-" and span < pairs:
            self._spend(span)
            right = _negated(right) if sign == "-" else right
            chances = convolve(_spread(left, left.chances), _spread(right, right.chances))
            possible = None
            if _has_gaps(left) or _has_gaps(right):
                possible = convolve(_spread(left, 1.0), _spread(right, 1.0))
            return _gathered(left.low + right.low, chances, possible)
        self._spend(pairs)
        values = OPERATORS[sign](left.values[:, None], right.values)
        return _merged(values.ravel(), np.outer(left.chances, right.chances).ravel())

    def _pool(self, pool: Pool) -> Distribution:
        self._spend(len(pool.faces) * (1 + pool.explosions))
        die, kept = _one_die(pool), pool.keep or pool.size
        if pool.size == 1:
            return die
        flip = kept < pool.size and not pool.keep_highest
        die = _negated(die) if flip else die
        faces = die.high - die.low + 1
        self._spend(
            kept * (faces - 1) + 1, keeping_work(faces, pool.size, kept) * (kept < pool.size)
        )
        each = _spread(die, die.chances)
        chances = (
            keep_highest(each, pool.size, kept) if kept < pool.size else convolve_power(each, kept)
        )
        # Dropping dice rules out no sum of the kept ones, since the rest can always be lowest.
        possible = _possible_sums(_spread(die, 1.0), kept) if _has_gaps(die) else None
        total = _gathered(kept * die.low, chances, possible)
        return _negated(total) if flip else total


def _one_die(pool: Pool) -> Distribution:
    faces = pool.faces
    values = np.arange(faces.start, faces.stop) if isinstance(faces, range) else np.array(faces)
    first = fair = np.full(len(values), 1 / len(values))
    if pool.reroll:
        again = pool.reroll.holds(values)
        first = fair * (~again + again.mean())
    if not (pool.success or pool.explodes):
        return Distribution(values, first)
    scores = pool.success.holds(values).astype(np.int64) if pool.success else values
    all_scores, all_chances, reached = [], [], 1.0
    for depth in range(pool.explosions + 1):
        chances = reached * (fair if depth else first)
        stops = None if depth == pool.explosions else -1  # the highest face goes on, if it may
        all_scores.append(scores[:stops] + depth * scores[-1])
        all_chances.append(chances[:stops])
        reached = chances[-1]
    return _merged(np.concatenate(all_scores), np.concatenate(all_chances))


def _negated(distribution: Distribution) -> Distribution:
    return Distribution(-distribution.values[::-1], distribution.chances[::-1])


def _has_gaps(distribution: Distribution) -> bool:
    return distribution.high - distribution.low >= len(distribution.values)


def _spread(distribution: Distribution, weights: Floats | float) -> Floats:
    """The weights laid over every value from the lowest to the highest."""
    dense = np.zeros(distribution.high - distribution.low + 1)
    dense[distribution.values - distribution.low] = weights
    return dense


def _gathered(low: int, chances: Floats, possible: Floats | None) -> Distribution:
    if possible is None:
        return Distribution(np.arange(low, low + len(chances)), chances)
    places = np.flatnonzero(possible > 0.5)
    return Distribution(places + low, chances[places])


def _merged(values: Integers, chances: Floats) -> Distribution:
    distinct, places = np.unique(values, return_inverse=True)
    return Distribution(distinct, np.bincount(places, chances).astype(np.float64, copy=False))


def _possible_sums(possible: Floats, times: int) -> Floats:
    if times == 1:
        return possible
    half = _possible_sums(possible, times // 2)
    whole = (convolve(half, half) > 0.5).astype(np.float64)
    return (convolve(whole, possible) > 0.5).astype(np.float64) if times % 2 else whole


def distribution(expression: Expression) -> Distribution:
    return _Calculation().of(expression.total)


@dataclass(frozen=True, slots=True)
class Histogram:
    middles: list[float]
    width: int
    chances: list[float]
    passing: list[float]  # the part of each bar that passes a comparison with a number


@dataclass(frozen=True, slots=True)
class Summary:
    """Small enough to send back from the worker, however many values there are."""

    mean: float
    low: int
    high: int
    likely: tuple[int, int]
    chance: float | None
    histogram: Histogram
    whole: Distribution | None


def summarise(expression: Expression) -> Summary:
    calculation = _Calculation()
    total = calculation.of(expression.total)
    chance, passes = None, None
    if expression.comparison and expression.against is not None:
        against = calculation.of(expression.against)
        if against.low == against.high:
            chance = total.chance(expression.comparison, against.low)
            passes = COMPARISONS[expression.comparison](total.values, against.low)
        else:
            chance = calculation.combine("-", total, against).chance(expression.comparison, 0)
    whole = total if len(total.values) <= _LISTED else None
    histogram = _histogram(total, None if passes is None else total.chances * passes)
    return Summary(
        total.mean, total.low, total.high, total.likely_range(), chance, histogram, whole
    )


def _histogram(total: Distribution, passing: Floats | None) -> Histogram:
    low, high = total.low, total.high
    if high - low >= _BARS / 2:
        low, high = total.quantile(0.0005), total.quantile(0.9995)
    width = (high - low) // _BARS + 1
    shown = (total.values >= low) & (total.values <= high)
    bars = (total.values[shown] - low) // width
    chances = np.bincount(bars, total.chances[shown])
    middles = low + (width - 1) / 2 + width * np.arange(len(chances))
    marked = [] if passing is None else np.bincount(bars, passing[shown]).tolist()
    return Histogram(middles.tolist(), width, chances.tolist(), marked)
