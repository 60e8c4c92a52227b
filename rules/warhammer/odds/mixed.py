"""Losses of unlike models, as a Markov chain over the states of a track.

A state vector ends in four running totals, which the same matrices carry along. There is a row of
them for each state that the unit may start in. In 10th edition, each stream that is waiting
its turn adds a leading axis: how many of its wounds are owed.
"""

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

import numpy as np
from cachetools import LRUCache, cachedmethod

from rules.distribution import Distribution, Floats, Integers
from rules.errors import Refusal
from rules.warhammer import units
from rules.warhammer.odds import streams as streaming
from rules.warhammer.odds.allocation import Losses
from rules.warhammer.odds.damage import from_zero
from rules.warhammer.odds.means import Tally
from rules.warhammer.odds.streams import TAIL, Effect, Stream
from rules.warhammer.odds.track import Track, state_count, toughnesses, track
from rules.warhammer.plan import Plan, pools
from rules.warhammer.profiles import Unit

MAX_STATES = 1000

_TOTALS = 4  # unsaved wounds, their damage, what is felt of it, and mortal wounds felt
_MOST_CELLS = 700_000  # in any one array
# Rough nanoseconds: for a call, a matrix's cell, a multiplication, and a point of a pool's grid.
_CALL, _READ, _MULTIPLY, _POINT = 4000, 0.4, 0.09, 130
_MOST_WORK = 400_000_000


class _Volley(NamedTuple):
    """A pool, at one Toughness."""

    plans: list[Plan]
    streams: list[Stream]
    shape: tuple[int, ...]
    waiting: int  # how many of the streams, the last ones, wait for every other weapon


_Pool = dict[int, _Volley]


def _pools(plans: Sequence[Plan], values: list[int], *, is_exact: bool) -> list[_Pool]:
    """Sorts each pool into streams, without the edition's costly rule unless it `is_exact`."""
    found, edition = list[_Pool](), plans[0].edition
    for pool in pools(plans):
        streams = streaming.streams(pool[0], lowest_first=is_exact and edition == 11)
        waits = is_exact and edition == 10
        waiting = sum(stream.effect.kind != "saved" for stream in streams) if waits else 0
        # The first pool meets the unit whole, and another Toughness may need the very same roll.
        by_toughness = {
            value: [plan.at_toughness(value) for plan in pool]
            for value in (values if found else [pool[0].target.toughness])
        }
        if len({each[0].wound for each in by_toughness.values()}) == 1 and not pool[0].variants:
            by_toughness = {pool[0].target.toughness: pool}
        found.append(
            {
                value: _Volley(each, streams, streaming.lengths(each, streams), waiting)
                for value, each in by_toughness.items()
            }
        )
    return found


def _work(all_pools: list[_Pool], size: int, starts: int) -> float:
    def steps(count: int, rows: int) -> float:
        if count * rows * size > _MOST_CELLS:
            return np.inf
        return count * (_CALL + size * size * (_READ + _MULTIPLY * rows))

    work, owed = 0.0, list[tuple[Effect, int]]()
    for volley in (volley for pool in all_pools for volley in pool.values()):
        shape, rows = volley.shape, starts * prod(length for _, length in owed)
        now, carried = len(shape) - volley.waiting, min(rows, size)
        effort = sum(
            max(1, len(p.variants))
            * (2 if p.weapon.reroll_one_hit else 1)
            * (2 if p.weapon.reroll_one_wound else 1)
            for p in volley.plans
        )
        if prod(shape) > _MOST_CELLS // 4:
            return np.inf
        work += effort * (50 * _CALL + _POINT * prod(shape)) + 3 * len(shape) * size * size
        work += _MULTIPLY * 2 * prod(shape) * carried * size
        for axis in range(now):
            work += steps(shape[axis], carried * (prod(shape[axis + 1 :]) if axis else 1))
        work += steps(1, rows * prod(shape[now:])) + steps(1, carried * prod(shape[1:]))
        for stream, length in zip(volley.streams[now:], shape[now:], strict=True):
            merged = owed.pop()[1] - 1 if owed and owed[-1][0] == stream.effect else 0
            owed.append((stream.effect, merged + length))
    rows = starts * prod(length for _, length in owed)
    for _, length in owed:
        work += steps(length, rows := rows // length)
    return work


def _transitions(states: Track, effect: Effect, copies: int) -> Floats:
    kind, room, stride = states.aim(effect.precision)
    count, width = len(kind), max(map(len, effect.blows))
    size, rows = count * copies + _TOTALS, []
    for through, blows, mean in zip(effect.through, effect.blows, effect.before_pain, strict=True):
        felt = sum(points * chance for points, chance in enumerate(blows))
        totals = (0, 0, 0, felt) if effect.kind == "mortal" else (1, mean, felt, 0)
        rows.append([through * each for each in (*totals, *blows, *[0] * (width - len(blows)))])
        rows[-1][_TOTALS] += 1 - through
    by_state, places = np.array(rows)[kind], np.arange(count)[:, None]
    after = np.minimum(np.arange(width), room[:, None]) * stride[:, None] + places * (size + 1)
    moves = np.bincount(after.ravel(), by_state[:, _TOTALS:].ravel(), size * size)
    matrix = moves.astype(np.float64, copy=False).reshape(size, size)
    matrix[:count, -_TOTALS:] = by_state[:, :_TOTALS]
    matrix.flat[(size - _TOTALS) * (size + 1) :: size + 1] = 1
    if copies > 1:
        matrix[count:-_TOTALS, count:-_TOTALS] = matrix[:count, :count]
        matrix[count:-_TOTALS, -_TOTALS:] = matrix[:count, -_TOTALS:]
        if effect.kind == "saved":  # the first failure only uses up the shield
            failing, matrix[:count] = np.array(effect.through)[kind], 0
            matrix[places[:, 0], places[:, 0]] = 1 - failing
            matrix[places[:, 0], places[:, 0] + count] = failing
    return matrix


class _Chain:
    def __init__(self, states: Track, shielded: bool) -> None:
        """Gives a `shielded` unit its states twice: before and after it ignores a failed save."""
        self._track, self._copies = states, 2 if shielded else 1
        self.size = len(states.lost) * self._copies + _TOTALS
        self.state: Floats = np.zeros((0, self.size))
        self._owed: list[Effect] = []
        self._matrices: LRUCache[Effect, Floats] = LRUCache(_MOST_CELLS, getsizeof=np.size)

    def start(self, starts: Sequence[int]) -> None:
        self.state, self._owed = np.zeros((len(starts), self.size)), []
        self.state[range(len(starts)), starts] = 1

    @cachedmethod(lambda self: self._matrices)
    def _matrix(self, effect: Effect) -> Floats:
        return _transitions(self._track, effect, self._copies)

    def _paid(self, by_count: Floats, effect: Effect) -> Floats:
        """Applies Horner's rule over the first axis, which counts wounds of this effect."""
        matrix, flat = self._matrix(effect), by_count.reshape(len(by_count), -1, self.size)
        state = flat[-1]
        for fewer in flat[-2::-1]:
            state = state @ matrix + fewer
        return state.reshape(by_count.shape[1:])  # type: ignore[no-any-return]

    def _resolved(self, volley: _Volley, state: Floats) -> Floats:
        counts = streaming.counts(volley.plans, volley.streams, volley.shape)
        now = [each.effect for each in volley.streams[: len(volley.streams) - volley.waiting]]
        if not now:
            return np.multiply.outer(counts, state)
        rows = state.reshape(-1, self.size)
        # With many counts owed, it is quicker to resolve each state once.
        after = np.empty((len(counts), min(len(rows), self.size), self.size))
        after[0] = np.eye(self.size) if len(rows) > self.size else rows
        matrix = self._matrix(now[0])
        for count in range(1, len(counts)):
            np.matmul(after[count - 1], matrix, out=after[count])
        mixed = counts.reshape(len(counts), -1).T @ after.reshape(len(counts), -1)
        mixed = mixed.reshape(counts.shape[1:] + after.shape[1:])
        for effect in now[1:]:
            mixed = self._paid(mixed, effect)
        mixed = rows @ mixed if len(rows) > self.size else mixed
        return mixed.reshape(counts.shape[len(now) :] + state.shape)

    def take(self, pool: _Pool, by_state: Integers) -> dict[int, float]:
        """Resolves a pool. Returns the chance of each Toughness that it met."""
        if len(pool) > 1:
            by_place = np.append(np.tile(by_state, self._copies), [by_state[0]] * _TOTALS)
            parts = {value: self.state * (by_place == value) for value in pool}
            parts = {value: part for value, part in parts.items() if abs(part).sum() > TAIL}
            resolved = [self._resolved(pool[value], part) for value, part in parts.items()]
            self.state = np.sum(resolved, axis=0)
            return {value: float(part[:, :-_TOTALS].sum()) for value, part in parts.items()}
        ((value, volley),) = pool.items()
        self.state = self._resolved(volley, self.state)
        for place in range(volley.waiting, 0, -1):  # each new axis goes before all the older ones
            self.state = np.moveaxis(self.state, 0, place - 1)
            self._owe(volley.streams[-place].effect, place - 1)
        return {value: 1.0}

    def _owe(self, effect: Effect, axis: int) -> None:
        """Notes wounds that are owed. Those like the last join their axis."""
        if not self._owed or self._owed[-1] != effect:
            self._owed.append(effect)
            return
        apart = np.moveaxis(self.state, (axis, axis + 1), (0, 1))
        merged = np.zeros((len(apart) + apart.shape[1] - 1, *apart.shape[2:]))
        for count, part in enumerate(apart):
            merged[count : count + len(part)] += part
        self.state = np.moveaxis(merged, 0, axis)

    def finish(self) -> Floats:
        """Returns the chance of each state, and the totals, by start."""
        for effect in self._owed:
            self.state = self._paid(np.moveaxis(self.state, -3, 0), effect)
        return self.state


def _furthest(all_pools: list[_Pool], states: Track) -> int:
    """Finds the state that the best dice reach, to tell the unlikely from the impossible."""
    state = 0
    for volley in (next(iter(pool.values())) for pool in all_pools):
        for effect in {s.effect.kind == "mortal": s.effect for s in volley.streams}.values():
            kind, room, stride = states.aim(effect.precision)
            is_mortal = effect.kind == "mortal"
            most = sum(p.most_mortals if is_mortal else p.most_wounds for p in volley.plans)
            for _ in range(most):
                if not room[state]:
                    return state
                state += min(len(effect.blows[kind[state]]) - 1, room[state]) * stride[state]
    return state


class _Run(NamedTuple):
    all_pools: list[_Pool]
    met: list[tuple[Plan, float]]
    chances: Floats
    totals: Floats
    is_exact: bool
    share: float  # of one request's work, that it took


def _run(
    plans: Sequence[Plan], unit: Unit, states: Track, starts: Sequence[int], share: float
) -> _Run:
    target = plans[0].target
    size = len(states.lost) * (2 if target.ignores_first_save else 1)
    varies = plans[0].edition == 11 and len({model.toughness for model in unit}) > 1
    by_state = toughnesses(unit, states.slain) if varies else states.lost
    values = sorted(set(by_state.tolist())) if varies else [target.toughness]
    for is_exact in (True, False):
        all_pools = _pools(plans, values, is_exact=is_exact)
        step = len(starts)  # so many at once, as memory allows
        while (work := _work(all_pools, size + _TOTALS, step)) == np.inf and step > 1:
            step = (step + 1) // 2
        if (taken := work * len(starts) / step / _MOST_WORK) <= share:
            break
    else:
        raise Refusal("wh-too-intricate")
    chain, met, ends = _Chain(states, target.ignores_first_save), list[tuple[Plan, float]](), []
    for first in range(0, len(starts), step):
        chain.start(starts[first : first + step])
        for pool in all_pools:
            for value, chance in chain.take(pool, by_state).items():
                met += [(plan, chance) for plan in pool[value].plans]
        ends.append(chain.finish())
    found = np.concatenate(ends)
    chances, totals = np.maximum(found[:, :-_TOTALS], 0), found[:, -_TOTALS:]
    return _Run(all_pools, met, chances, totals, is_exact, taken)


def transitions(
    plans: Sequence[Plan], whole: Unit, states: Track, starts: Sequence[int], share: float
) -> tuple[Floats, bool, float]:
    """Returns a `whole` unit's chances by start and end, if they are exact, and the share used.

    A unit that ignores a failed save has its states and its starts twice: before, and after.
    """
    if plans[0].target.ignores_first_save:
        starts = [*starts, *(start + len(states.lost) for start in starts)]
    run = _run(plans, whole, states, starts, share)
    return run.chances, run.is_exact, run.share


def end_states(plans: Sequence[Plan], share: float) -> tuple[Track, Floats, bool]:
    """Returns the unit's states, the chance that it ends in each, and whether that is exact."""
    states = _track_for(plans)
    run = _run(plans, plans[0].unit, states, [0], share)
    return states, run.chances.reshape(-1, len(states.lost)).sum(axis=0), run.is_exact


def _track_for(plans: Sequence[Plan]) -> Track:
    unit, has_precision = plans[0].unit, any(plan.weapon.precision for plan in plans)
    copies = 2 if plans[0].target.ignores_first_save else 1
    if state_count(unit, has_precision) * copies > MAX_STATES:
        raise Refusal("wh-too-intricate")
    return track(unit, has_precision)


def mixed_odds(plans: Sequence[Plan], share: float) -> tuple[Tally, Losses]:
    """Works out the losses, within this `share` of the work that one request may take."""
    unit, states = plans[0].unit, _track_for(plans)
    all_pools, met, by_copy, (totals,), is_exact, _ = _run(plans, unit, states, [0], share)
    chances = by_copy.reshape(-1, len(states.lost)).sum(axis=0)
    furthest = _furthest(all_pools, states)

    def spread(by_state: Integers) -> Distribution:
        found = np.bincount(by_state, chances).astype(np.float64)
        return from_zero(found, max(by_state[furthest], np.flatnonzero(found > 100 * TAIL)[-1]))

    lost = spread(states.lost)
    characters = [
        (place, spread(states.slain[:, place]).chance(">=", 1))
        for place, model in enumerate(unit)
        if model.is_character and len(unit) > 1
    ]
    wipe = lost.chance(">=", units.total_wounds(unit))
    slain = spread(states.slain.sum(axis=1))
    return Tally(met, totals.tolist()), Losses(lost, slain, wipe, not is_exact, tuple(characters))
