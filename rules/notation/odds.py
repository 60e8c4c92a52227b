"""The exact distribution of an expression. Its values are exactly those that can be rolled."""

from dataclasses import replace
from functools import partial, reduce
from math import prod
from typing import Any

import numpy as np

from rules.distribution import (
    Distribution,
    Floats,
    Integers,
    convolve,
    convolve_power,
    merged,
)
from rules.errors import Refusal
from rules.notation.keeping import keep_highest, keep_middle, keeping_work, middle_work
from rules.notation.summary import Summary, summary_of
from rules.notation.tree import (
    DIVISIONS,
    OPERATORS,
    Expression,
    Group,
    Negative,
    Node,
    Operation,
    Pool,
)

MAX_VALUES = 1_200_000

_WORK_LIMIT = 800_000_000  # roughly in nanoseconds
_WORK_PER_VALUE = 200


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
        if isinstance(node, Operation):
            return self.combine(node.operator, self.of(node.left), self.of(node.right))
        if isinstance(node, Group):
            return self._group([self.of(item) for item in node.items], node.kept)
        inner = self.of(node.inner)
        return _negated(inner) if isinstance(node, Negative) else inner

    def combine(self, sign: str, left: Distribution, right: Distribution) -> Distribution:
        if sign in DIVISIONS and not right.values.all():
            raise Refusal("dice-division-by-zero")
        pairs = len(left.values) * len(right.values)
        span = left.high - left.low + right.high - right.low + 1
        if sign in ("+", "-") and span < pairs:
            self._spend(span)
            right = _negated(right) if sign == "-" else right
            chances = convolve(_spread(left, left.chances), _spread(right, right.chances))
            possible = None
            if _has_gaps(left) or _has_gaps(right):
                possible = convolve(_spread(left, 1.0), _spread(right, 1.0))
            return _gathered(left.low + right.low, chances, possible)
        self._spend(pairs)
        values = OPERATORS[sign](left.values[:, None], right.values)
        return merged(values.ravel(), np.outer(left.chances, right.chances).ravel())

    def _group(self, items: list[Distribution], kept: range) -> Distribution:
        if len(kept) == len(items):
            return reduce(partial(self.combine, "+"), items)
        if len(kept) == 1 and kept.start == 0:
            return _negated(self._highest([_negated(item) for item in items]))
        if len(kept) == 1 and kept.stop == len(items):
            return self._highest(items)
        self._spend(prod(len(item.values) for item in items) * len(items))
        values = np.sort(np.meshgrid(*(item.values for item in items), indexing="ij"), axis=0)
        chances = reduce(np.multiply.outer, [item.chances for item in items])
        return merged(values[kept.start : kept.stop].sum(axis=0).ravel(), chances.ravel())

    def _highest(self, items: list[Distribution]) -> Distribution:
        self._spend(sum(len(item.values) for item in items))
        values = np.unique(np.concatenate([item.values for item in items]))
        values = values[values >= max(item.low for item in items)]
        self._spend(0, 20 * len(values) * len(items))
        at_most = np.ones(len(values))
        for item in items:
            below = np.append(0.0, item.chances.cumsum())
            at_most *= below[np.searchsorted(item.values, values, "right")]
        return Distribution(values, np.diff(at_most, prepend=0.0))

    def _pool(self, pool: Pool) -> Distribution:
        die, size = self._one_die(pool), pool.size
        if size == 1:
            return die
        places = pool.kept or range(size)
        kept = len(places)
        flip = places.stop < size and not places.start
        die = _negated(die) if flip else die
        faces = die.high - die.low + 1
        self._spend(kept * (faces - 1) + 1)
        each = _spread(die, die.chances)
        if kept == size:
            chances = convolve_power(each, kept)
        elif flip or places.stop == size:
            self._spend(0, keeping_work(faces, size, kept))
            chances = keep_highest(each, size, kept)
        else:
            self._spend((size + 1) * kept * faces, middle_work(faces, places, size))
            chances = keep_middle(each, size, places)
        # Dropping dice rules out no sum of the kept ones, since the rest can always be extreme.
        possible = _possible_sums(_spread(die, 1.0), kept) if _has_gaps(die) else None
        total = _gathered(kept * die.low, chances, possible)
        return _negated(total) if flip else total

    def _one_die(self, pool: Pool) -> Distribution:
        faces = pool.faces
        self._spend(len(faces))
        values = np.arange(faces.start, faces.stop) if isinstance(faces, range) else np.array(faces)
        first = fair = np.full(len(values), 1 / len(values))
        if pool.reroll:
            again = pool.reroll.holds(values)
            share = pool.reroll.share_of(faces)
            first = fair * (~again / (1 - share) if pool.rerolls_again else ~again + share)
        possible = first > 0
        if pool.is_plain and isinstance(faces, range):
            return Distribution(values[possible], first[possible])
        scores = _scores(pool, values)
        goes_on = pool.explode.holds(values) if pool.explode else ~possible
        if not (goes_on & possible).any():
            return merged(scores[possible], first[possible])
        stop, go = possible & ~goes_on, possible & goes_on
        later = self._after_exploding(scores, goes_on, pool.explosions)
        more = self.combine("+", merged(scores[go], first[go]), later)
        return merged(np.append(scores[stop], more.values), np.append(first[stop], more.chances))

    def _after_exploding(self, scores: Integers, goes_on: Any, throws: int) -> Distribution:
        """Adds up to that many more dice: a run of those that go on, and then a last one."""
        each = 1 / len(scores)
        stops, step = scores[~goes_on], merged(scores[goes_on], np.full(goes_on.sum(), each))
        self._spend(throws * len(scores))
        runs = [Distribution(np.zeros(1, np.int64), np.ones(1))]
        for _ in range(throws - 1):
            run = runs[-1]
            if len(step.values) == 1:
                runs.append(Distribution(run.values + step.low, run.chances * step.chances[0]))
            else:
                runs.append(self.combine("+", run, step))
        cut_off = self.combine("+", runs[-1], step)
        if not len(stops):
            return cut_off
        stopped = self.combine("+", _joined(runs), merged(stops, np.full(len(stops), each)))
        return _joined([stopped, cut_off])


def _scores(pool: Pool, faces: Integers) -> Integers:
    faces = faces if pool.least is None else np.maximum(faces, pool.least)
    faces = faces if pool.most is None else np.minimum(faces, pool.most)
    if not pool.success:
        return faces
    scores: Integers = pool.success.holds(faces).astype(np.int64)
    scores = scores * (1 + pool.double.holds(faces)) if pool.double else scores
    return scores - pool.failure.holds(faces) if pool.failure else scores


def _joined(parts: list[Distribution]) -> Distribution:
    values, chances = zip(*((part.values, part.chances) for part in parts), strict=True)
    return merged(np.concatenate(values), np.concatenate(chances))


def _negated(distribution: Distribution) -> Distribution:
    return Distribution(-distribution.values[::-1], distribution.chances[::-1])


def _has_gaps(distribution: Distribution) -> bool:
    return distribution.high - distribution.low >= len(distribution.values)


def _spread(distribution: Distribution, weights: Floats | float) -> Floats:
    """Lays the weights over every value from the lowest to the highest."""
    dense = np.zeros(distribution.high - distribution.low + 1)
    dense[distribution.values - distribution.low] = weights
    return dense


def _gathered(low: int, chances: Floats, possible: Floats | None) -> Distribution:
    if possible is None:
        return Distribution(np.arange(low, low + len(chances)), chances)
    places = np.flatnonzero(possible > 0.5)
    chances = chances[places]
    places += low
    return Distribution(places, chances)


def _possible_sums(possible: Floats, times: int) -> Floats:
    if times == 1:
        return possible
    half = _possible_sums(possible, times // 2)
    whole = (convolve(half, half) > 0.5).astype(np.float64)
    return (convolve(whole, possible) > 0.5).astype(np.float64) if times % 2 else whole


def distribution(expression: Expression) -> Distribution:
    return _Calculation().of(expression.total)


def summarise(expression: Expression) -> Summary:
    """Sums up the total; or the highest die, if they are only listed."""
    calculation, node = _Calculation(), expression.total
    if expression.only_lists:
        highest = tuple(p._replace(kept=range(p.size)[-1:]) for p in expression.pools)
        node = Group(highest, range(len(highest))[-1:], "")
    total = calculation.of(node)
    if expression.comparison is None or expression.against is None:
        return summary_of(total)
    against = calculation.of(expression.against)
    if against.low == against.high:
        return summary_of(total, expression.comparison, against.low)
    margin = calculation.combine("-", total, against)
    return replace(summary_of(total), chance=margin.chance(expression.comparison, 0))
