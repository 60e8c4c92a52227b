"""Wounds lost by like models, as a Markov chain over the unit's state.

A state array ends in the axes [models slain, wounds lost by the next model]. It holds only the
chances that the unit still lives; what is missing from 1 is the chance that it is destroyed.
Devastating wounds that are waiting their turn each add a leading axis: how many are owed.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from rules.distribution import Distribution, Floats
from rules.warhammer.odds.damage import (
    NEGLIGIBLE,
    damage_per_wound,
    from_zero,
    joint_wound_counts,
    wound_counts,
)
from rules.warhammer.plan import Plan

# Bounds on making devastating wounds wait: multiplications in all, and cells held at once.
_WORK_LIMIT = 400_000_000
_CELL_LIMIT = 1_400_000
_STATES_AT_ONCE = 256


@dataclass(frozen=True, slots=True)
class Losses:
    wounds_lost: Distribution
    slain: Distribution
    wipe: float
    # For less work, nothing waited for other weapons (10th), or no saves were sorted (11th).
    is_approximate: bool
    characters: tuple[tuple[int, float], ...] = ()  # each one's place, and its chance of dying


def _lose(lost: int, damage: int, wounds: int, models: int) -> int:
    """Returns the wounds lost after one more attack. Damage past the wounded model is wasted."""
    return min(lost + damage, (lost // wounds + 1) * wounds, wounds * models)


def _waits(plan: Plan) -> bool:
    """Tells whether its devastating wounds come after every other weapon's attacks."""
    return plan.weapon.devastating and plan.edition == 10


def losses(plans: Sequence[Plan], share: float) -> Losses:
    wounds, models = plans[0].target.wounds or 0, plans[0].target.count
    steps = [_step_matrix(damage_per_wound(plan), wounds) for plan in plans]
    grids = _waiting_grids(plans, steps)
    is_exact = _affordable(plans, grids, wounds, models, share)
    alive = _allocate(plans, steps, grids if is_exact else {}, wounds, models)
    return _summed_up(plans, alive, is_exact)


def one_models_losses(plans: Sequence[Plan], damage: Distribution) -> Losses:
    alive = np.zeros((1, plans[0].target.wounds or 0))
    below = damage.values < alive.size
    alive[0, damage.values[below]] = damage.chances[below]
    return _summed_up(plans, alive, is_exact=True)


def _summed_up(plans: Sequence[Plan], alive: Floats, is_exact: bool) -> Losses:
    (models, wounds), total = alive.shape, alive.size
    destroyed = max(0.0, 1 - float(alive.sum()))
    most = _most_lost(plans, wounds, models)
    lost = from_zero(np.append(alive, destroyed), most)
    slain = from_zero(np.append(alive.sum(axis=1), destroyed), most // wounds)
    return Losses(lost, slain, lost.chance(">=", total), not is_exact)


def _most_lost(plans: Sequence[Plan], wounds: int, models: int) -> int:
    lost = 0
    for plan in plans:
        damage = plan.harm.most
        for _ in range(min(plan.most_wounds, wounds * models - lost)):
            lost = _lose(lost, damage, wounds, models)
        lost = min(lost + plan.most_mortals, wounds * models)
    return lost


def _step_matrix(damage: Floats, wounds: int) -> Floats:
    """Returns chances by a model's [wounds lost, lost after an attack]. The last is death."""
    matrix = np.zeros((wounds, wounds + 1))
    before = np.arange(wounds)
    for points, chance in enumerate(damage):
        matrix[before, np.minimum(before + points, wounds)] += chance
    return matrix


def _step(state: Floats, matrix: Floats) -> Floats:
    after = (state.reshape(-1, len(matrix)) @ matrix).reshape(*state.shape[:-1], -1)
    after[..., 1:, 0] += after[..., :-1, -1]
    return after[..., :-1]


def _slide(state: Floats, damage: Floats) -> Floats:
    """Does as `_step`, but faster for a model with far more wounds than one attack takes."""
    wounds = state.shape[-1]
    after = np.zeros((*state.shape[:-1], wounds + len(damage)))
    after[..., :wounds] = state
    after = np.convolve(after.ravel(), damage)[: after.size].reshape(after.shape)
    after[..., 1:, 0] += after[..., :-1, wounds:].sum(axis=-1)
    return after[..., :wounds]


def _after_each_count(state: Floats, matrix: Floats, counts: int) -> Iterator[Floats]:
    """Yields the state after 0, 1, 2... wounds, in blocks, until the unit is surely dead."""
    states, damage = [state], matrix[0, : np.flatnonzero(matrix[0])[-1] + 1]
    is_narrow = len(matrix) > 100 + 4 * len(damage)
    for count in range(1, counts):
        if len(states) == _STATES_AT_ONCE:
            yield np.array(states)
            states = []
        states.append(state := _slide(state, damage) if is_narrow else _step(state, matrix))
        if count % 16 == 0 and state.sum() < NEGLIGIBLE:
            break
    yield np.array(states)


def _waiting_grids(plans: Sequence[Plan], steps: list[Floats]) -> dict[int, tuple[int, int]]:
    """Sizes the normal and devastating counts of each weapon whose waiting matters."""
    waiting = [index for index, plan in enumerate(plans) if _waits(plan)]
    if not waiting or len(steps[0]) == 1 or plans[0].target.count == 1:
        return {}
    # Wounds of equal damage can be taken in any order.
    if all(np.array_equal(step, steps[-1]) for step in steps[waiting[0] :]):
        return {}
    return {
        index: (
            len(wound_counts(plans[index], devastating=False)),
            len(wound_counts(plans[index], normal=False)),
        )
        for index in waiting
    }


def _affordable(
    plans: Sequence[Plan], grids: dict[int, tuple[int, int]], wounds: int, models: int, share: float
) -> bool:
    if not grids:
        return True
    cells, work = wounds * models, 0
    for index, plan in enumerate(plans):
        normals, owed = grids.get(index) or (len(wound_counts(plan)), 1)
        work += cells * normals * (wounds + owed + 16)
        held = max(cells * max(normals, owed), 8 * normals * owed)
        if work > share * _WORK_LIMIT or held > _CELL_LIMIT:
            return False
        cells *= owed
    return work + cells * wounds <= share * _WORK_LIMIT


def _allocate(
    plans: Sequence[Plan],
    steps: list[Floats],
    grids: dict[int, tuple[int, int]],
    wounds: int,
    models: int,
) -> Floats:
    state: Floats = np.zeros((models, wounds))
    state[0, 0] = 1
    for index, (plan, matrix) in enumerate(zip(plans, steps, strict=True)):
        counts = joint_wound_counts(plan, *grids[index]) if index in grids else wound_counts(plan)
        mixed = np.zeros((*counts.shape[1:], state.size))
        for number, after in enumerate(_after_each_count(state, matrix, len(counts))):
            chances = counts[number * _STATES_AT_ONCE :][: len(after)]
            mixed += chances.T @ after.reshape(len(after), state.size)
        state = mixed.reshape(counts.shape[1:] + state.shape)
    for index in grids:
        # The earliest weapon's axis is the innermost. Horner's rule pays off what it owes.
        by_owed = np.moveaxis(state, -3, 0)
        state = by_owed[-1]
        for fewer in by_owed[-2::-1]:
            state = _step(state, steps[index]) + fewer
    return state
