"""The cheapest set of units that destroys a target with a given chance."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from rules.errors import Refusal
from rules.warhammer.planning.activations import Attacker, Defenders, Field, field
from rules.warhammer.planning.bounds import Sets, bounded_sets, count_sets
from rules.warhammer.planning.orders import EQUAL, KillPlan, Order, Orders

_MOST_SETS = 40_000
_MOST_SET_WORK = 150_000_000  # sets, times the square of the target's wounds
_MOST_RATED = 1500
_MOST_WORK = 3_000_000_000  # multiplications, in trying orders
_SAFER_BY = 0.01


class Answer(NamedTuple):
    plan: KillPlan  # the whole army, if even that falls short
    is_enough: bool
    is_proven: bool  # to be the best
    are_others_proven: bool
    is_approximate: bool
    cheaper: KillPlan | None
    safer: KillPlan | None
    frontier: list[tuple[int, float]]  # points, and the best chance found for them
    hazardous: list[bool]  # for each attacker


def _by_value(battle: Field) -> list[int]:
    """Ranks the units that can do any harm, by the wounds that they take for their points."""
    values = {}
    for index, unit in enumerate(battle.attackers):
        state = np.eye(len(battle.lost))[0]
        for matrix in (unit.shooting, unit.melee):
            state = state if matrix is None else state @ matrix
        if (wounds := float(state @ battle.lost)) > EQUAL:
            values[index] = wounds / max(unit.points, 1)
    return sorted(values, key=lambda index: -values[index])


class _Search:
    def __init__(self, battle: Field, goal: float) -> None:
        self._field, self._goal, self._orders = battle, goal - EQUAL, Orders(battle)
        self._ranked = _by_value(battle)
        if not self._ranked:
            raise Refusal("wh-matrix-empty")
        self._army = tuple(n for n in self._ranked for _ in range(battle.attackers[n].copies))
        self._rated: dict[Order, tuple[int, float]] = {}  # sets, in the order of their value
        self._is_proven = True

    def _rate(self, orders: Sequence[Order]) -> None:
        if new := [each for each in dict.fromkeys(orders) if each not in self._rated]:
            chances, _ = self._orders.rated(new)
            for order, chance in zip(new, chances.tolist(), strict=True):
                self._rated[order] = self._orders.points(order), chance

    def _cheapest(self, least: float) -> Order | None:
        enough = [order for order, (_, chance) in self._rated.items() if chance >= least]
        return min(enough, key=lambda o: (self._rated[o][0], -self._rated[o][1]), default=None)

    def _best(self, order: Order, bound: float = 1) -> KillPlan:
        plan, is_whole = self._orders.best(order)
        self._rated[order] = plan.points, plan.chance
        self._is_proven &= is_whole or plan.chance > bound - EQUAL or bound < self._goal
        return plan

    def _sets(self, most_points: int) -> Sets:
        """Leaves out the units of least value, while there are too many sets."""
        most = min(_MOST_SETS, _MOST_SET_WORK / (self._field.lost.max() + 1) ** 2)
        chosen = self._ranked[:]
        while count_sets(self._field, chosen, most_points) > most and len(chosen) > 1:
            self._is_proven &= self._field.attackers[chosen.pop()].points > most_points
        return bounded_sets(self._field, chosen, most_points)

    def _refined(self, sets: Sets, work: float) -> KillPlan | None:
        """Tries the orders of each set that might beat the best so far, likeliest first."""
        hopeful = np.flatnonzero(sets.bounds >= self._goal)
        on_frontier = np.flatnonzero(np.diff(np.maximum.accumulate(sets.bounds), prepend=0) > 0)
        bounds = {sets.order(n): float(sets.bounds[n]) for n in hopeful[:_MOST_RATED]}
        self._rate([*bounds, *map(sets.order, on_frontier.tolist())])
        first = self._cheapest(self._goal) or self._army
        best, limit = self._best(first, bounds.get(first, 1)), self._orders.work + work
        for order in sorted(bounds.keys() - {first}, key=lambda each: -self._rated[each][1]):
            rival = self._rated[order][0], -bounds[order] + EQUAL
            if best.chance >= self._goal and rival >= (best.points, -best.chance):
                continue
            if self._orders.work > limit:
                self._is_proven = False
                break
            plan = self._best(order, bounds[order])
            is_better = (plan.points, -plan.chance) < (best.points, -best.chance)
            if plan.chance >= self._goal and (is_better or best.chance < self._goal):
                best = plan
        self._is_proven &= not (sets.points[hopeful[_MOST_RATED:]] <= best.points).any()
        return best if best.chance >= self._goal else None

    def _with_one_more(self, order: Order) -> list[Order]:
        spare = [n for n in self._ranked if order.count(n) < self._field.attackers[n].copies]
        return [tuple(sorted((*order, n), key=self._ranked.index)) for n in spare]

    def _cheaper(self, plan: KillPlan, sets: Sets) -> KillPlan | None:
        """Finds the likeliest of the sets that cost less."""

        def best_so_far() -> Order | None:
            fewer = [order for order, (points, _) in self._rated.items() if points < plan.points]
            return max(fewer, key=lambda each: self._rated[each][1], default=None)

        if not (first := best_so_far()):
            return None
        if not self._is_proven:
            return self._best(first)
        self._goal = self._rated[first][1]
        hopeful = np.flatnonzero((sets.points < plan.points) & (sets.bounds >= self._goal))
        hopeful = hopeful[np.argsort(-sets.bounds[hopeful], kind="stable")]
        bounds = {sets.order(n): float(sets.bounds[n]) for n in hopeful[:_MOST_RATED]}
        self._rate(list(bounds))
        first = best_so_far() or first
        best, limit = self._best(first, bounds.get(first, 1)), self._orders.work + _MOST_WORK / 4
        for order, bound in bounds.items():
            if bound <= best.chance + EQUAL:
                return best
            if self._orders.work > limit:
                break
            best = max(best, self._best(order, bound), key=lambda each: each.chance)
        self._is_proven &= len(hopeful) <= _MOST_RATED and self._orders.work <= limit
        return best

    def _safer(self, plan: KillPlan) -> KillPlan | None:
        self._goal = plan.chance + min(_SAFER_BY, (1 - plan.chance) / 2) + EQUAL
        self._rate(self._with_one_more(plan.order))
        if not (first := self._cheapest(self._goal)):
            return None
        if not self._is_proven:
            return self._best(first)
        return self._refined(self._sets(self._orders.points(first)), _MOST_WORK / 4)

    def answer(self) -> Answer:
        self._rate([self._army[: count + 1] for count in range(len(self._army))])
        first = self._cheapest(self._goal) or self._army
        slack = min(map(self._orders.points, self._with_one_more(first)), default=0)
        sets = self._sets(max(slack, self._orders.points(first)))
        plan = self._refined(sets, _MOST_WORK)
        is_proven = self._is_proven
        others = (self._cheaper(plan, sets), self._safer(plan)) if plan else (None, None)
        frontier: list[tuple[int, float]] = [(0, 0.0)]
        for points, chance in sorted(self._rated.values(), key=lambda each: (each[0], -each[1])):
            if chance > frontier[-1][1] and frontier[-1][1] < 0.999:
                frontier.append((points, chance))
        shown, is_rough = plan or self._best(self._army), self._field.is_approximate
        risks = [each.is_hazardous for each in self._field.attackers]
        proofs = is_proven, self._is_proven
        return Answer(shown, bool(plan), *proofs, is_rough, *others, frontier, risks)


def plan_kill(
    attackers: Sequence[Attacker], defenders: Defenders, goal: float, edition: int
) -> Answer:
    return _Search(field(attackers, defenders, edition), goal).answer()
