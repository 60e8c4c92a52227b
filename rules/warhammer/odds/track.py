"""Every state that a unit of unlike models can be in, numbered.

Wounds run down one line of models. With Precision the leader steps out of it, and a state is then
the wounds lost by the bodyguards and by the leader, as a grid; other characters follow the grid.
"""

from typing import NamedTuple

import numpy as np

from rules.caches import cached_within
from rules.distribution import Integers
from rules.warhammer import units
from rules.warhammer.profiles import Unit


class Aim(NamedTuple):
    """Who takes the next wound in each state, and how that moves the state."""

    kind: Integers  # once all are dead, the last, so that overkill can still be counted
    room: Integers  # the wounds that the model has left
    stride: Integers  # the change of state for each that it loses


class Track(NamedTuple):
    lost: Integers  # these too are by state; the last state is the unit destroyed
    slain: Integers  # by state and kind
    normal: Aim
    precise: Aim

    def aim(self, precision: bool) -> Aim:
        return self.precise if precision else self.normal


def state_count(unit: Unit, has_precision: bool) -> int:
    total, leader = units.total_wounds(unit), units.leader_of(unit) if has_precision else None
    if not leader:
        return total + 1
    return total + 1 + units.total_wounds(unit[:leader]) * (unit[leader].wounds or 0)


def _size(unit: Unit, has_precision: bool) -> int:
    return 2000 + 8 * (7 + len(unit)) * state_count(unit, has_precision)


@cached_within(4, _size)
def track(unit: Unit, has_precision: bool) -> Track:
    sizes = [model.wounds or 0 for model in unit for _ in range(model.count)]
    kinds = np.repeat(np.arange(len(unit)), [model.count for model in unit])
    ends = np.cumsum(sizes)
    # Along the line: at each number of wounds lost, the next model and the dead of each kind.
    line = np.arange(ends[-1] + 1)
    model = np.minimum(np.searchsorted(ends, line, side="right"), len(sizes) - 1)
    kind, room = kinds[model], ends[model] - line
    slain = (ends <= line[:, None]).astype(np.int64) @ (kinds[:, None] == np.arange(len(unit)))
    leader = units.leader_of(unit) if has_precision else None
    if leader is None:
        aim = Aim(kind, room, np.ones_like(line))
        return Track(line, slain, aim, aim)
    guarded, own = units.total_wounds(unit[:leader]), unit[leader].wounds or 0
    guards, taken = np.divmod(np.arange((guarded + 1) * (own + 1)), own + 1)
    rest = line[guarded + own + 1 :]
    taken = np.append(taken, np.full_like(rest, own))
    guards = np.append(guards, rest - own)
    is_guarded, lives = guards < guarded, taken < own
    place = np.where(is_guarded, guards, guards + taken)
    normal = Aim(kind[place], room[place], np.where(is_guarded, own + 1, 1))
    precise = Aim(
        *(np.where(lives, a, b) for a, b in zip((leader, own - taken, 1), normal, strict=True))
    )
    dead = slain[place]
    dead[:, leader] += is_guarded & ~lives
    return Track(guards + taken, dead, normal, precise)


def toughnesses(unit: Unit, slain: Integers) -> Integers:
    """Returns the unit's Toughness in each state, by 11th edition's rule."""
    is_alive = slain < [model.count for model in unit]
    is_guard = is_alive & [not model.is_character for model in unit]
    counted = np.where(is_guard.any(axis=1, keepdims=True), is_guard, is_alive)
    highest = (counted * [model.toughness for model in unit]).max(axis=1)
    return np.where(highest, highest, unit[-1].toughness)
