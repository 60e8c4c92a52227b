"""Each unit's shooting and fighting, as chances from one state of the target to another.

Casualties change an attack: Blast has fewer models to count, and a leader's rules lapse. So the
attack is planned afresh for each stage of the target's losses.
"""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from rules.distribution import Floats, Integers
from rules.errors import Refusal
from rules.warhammer import units
from rules.warhammer.armies.arming import NoWeapons
from rules.warhammer.armies.casualties import below, strength_left
from rules.warhammer.armies.engagement import Engagement, Sides, engage
from rules.warhammer.armies.fielded import Fielded
from rules.warhammer.armies.sheets import Phase
from rules.warhammer.armies.survivors import survivors
from rules.warhammer.odds.around import is_hazardous
from rules.warhammer.odds.mixed import transitions
from rules.warhammer.odds.track import state_count, track
from rules.warhammer.plan import plan_attack
from rules.warhammer.profiles import Attack, Unit

MAX_STATES = 400

_SHARES = 12  # of one request's work, for all the activations together

Defenders = Sequence[Fielded | Unit]


class Attacker(NamedTuple):
    points: int
    sides: dict[Phase, Fielded | Attack]  # as it is in each phase in which it may attack
    copies: int = 1


class Activations(NamedTuple):
    """An attacker's matrices, by state before and after. None where it does not attack."""

    points: int
    copies: int
    shooting: Floats | None
    melee: Floats | None
    is_hazardous: bool


class Field(NamedTuple):
    attackers: list[Activations]
    lost: Integers  # the target's wounds, in each state
    is_approximate: bool


class _Stage(NamedTuple):
    """States in which the same models are left, under the same rules."""

    defenders: Defenders | None  # None if they are as at first, but for the slain
    slain: tuple[int, ...]
    states: list[int]
    situations: Sequence[str] = ()  # of a typed target


def _stages(defenders: Defenders, unit: Unit, has_precision: bool) -> list[_Stage]:
    states, found = track(unit, has_precision), dict[object, _Stage]()
    side = defenders[0] if len(defenders) == 1 and isinstance(defenders[0], Fielded) else None
    size = sum(kind.count for kind in unit)
    is_lone, is_typed = size == 1, not any(isinstance(each, Fielded) for each in defenders)
    for state, lost in enumerate(states.lost[:-1].tolist()):
        slain = tuple(states.slain[state].tolist())
        key: object = slain
        left = None
        if is_typed:
            wounds = unit[0].wounds or 0
            now = below(wounds - lost, wounds) if is_lone else below(size - sum(slain), size)
            found.setdefault((slain, *now), _Stage(None, slain, [], now)).states.append(state)
            continue
        if side and (is_lone or slain not in found):
            left = Fielded(survivors(side, unit, slain, lost), "defends")
            key = (*strength_left(left.party), len(left.clauses)) if is_lone else slain
        found.setdefault(key, _Stage([left] if left else None, slain, [])).states.append(state)
    return list(found.values())


def _remaining(whole: Unit, now: Unit, slain: Sequence[int]) -> Unit:
    """Lists each of the whole unit's kinds as it is `now`, with none of those that are dead."""
    counts = [kind.count - dead for kind, dead in zip(whole, slain, strict=True)]
    alive = [kind for kind, count in zip(whole, counts, strict=True) if count]
    current = iter(now if len(now) == len(alive) else alive)
    kinds = [next(current) if count else None for count in counts]
    stand_in = next(filter(None, kinds))
    return tuple(
        replace(kind or stand_in, count=count, wounds=old.wounds)
        for kind, count, old in zip(kinds, counts, whole, strict=True)
    )


def _signature(attack: Attack, unit: Unit, edition: int) -> object:
    """Is the same for two stages that the attack cannot tell apart."""
    counts_models = any(weapon.blast or weapon.cleave for weapon in attack)
    crowd = sum(kind.count for kind in unit) // 5 if counts_models else 0
    kinds = tuple(replace(kind, count=0, name="") for kind in unit)
    return attack, crowd, kinds, units.toughness(unit, edition)


class _Builder:
    def __init__(self, defenders: Defenders, firsts: list[Engagement], edition: int) -> None:
        self._edition, self.is_approximate = edition, False
        unit = firsts[0].unit
        if not unit[0].wounds:
            raise Refusal("wh-missing-stat", side="target", stat="wounds")
        self._has_precision = any(weapon.precision for met in firsts for weapon in met.attack)
        is_shielded = any(kind.ignores_first_save for met in firsts for kind in met.unit)
        self._copies = 2 if is_shielded else 1
        self._count = state_count(unit, self._has_precision)
        is_alike = all(state_count(e.unit, self._has_precision) == self._count for e in firsts)
        if self._count * self._copies > MAX_STATES or not is_alike:
            raise Refusal("wh-too-intricate")
        self.lost = np.tile(track(unit, self._has_precision).lost, self._copies)
        self._defenders, self._shares_left = defenders, float(_SHARES)
        self._stages: dict[tuple[int, ...], list[_Stage]] = {}  # by the count of each kind

    def _alike(
        self, side: Fielded | Attack, phase: Phase, first: Engagement
    ) -> list[tuple[Attack, Unit, list[int]]]:
        if (shape := tuple(kind.count for kind in first.unit)) not in self._stages:
            self._stages[shape] = _stages(self._defenders, first.unit, self._has_precision)
        found, states = dict[object, tuple[Attack, Unit]](), defaultdict[object, list[int]](list)
        weakened: dict[tuple[str, ...], Engagement] = {}
        for stage in self._stages[shape]:
            met = first
            if stage.defenders and stage.states[0]:
                try:
                    met = engage(Sides([side], stage.defenders), phase, self._edition)
                except NoWeapons:  # none of its weapons can target what is left
                    continue
            unit = _remaining(first.unit, met.unit if met is not first else (), stage.slain)
            if stage.situations and isinstance(side, Fielded):
                if (now := tuple(stage.situations)) not in weakened:
                    weakened[now] = engage(
                        Sides([side], self._defenders, now), phase, self._edition
                    )
                met = weakened[now]
            key = _signature(met.attack, unit, self._edition)
            found.setdefault(key, (met.attack, unit))
            states[key] += stage.states
        return [(*found[key], states[key]) for key in found]

    def matrix(self, side: Fielded | Attack, phase: Phase, first: Engagement) -> Floats:
        copies, count = self._copies, self._count
        matrix = np.eye(copies * count).reshape(copies, count, copies, count)
        for attack, unit, starts in self._alike(side, phase, first):
            plans = plan_attack(attack, unit, self._edition)
            states = track(first.unit, self._has_precision)
            whole = tuple(replace(k, count=o.count) for k, o in zip(unit, first.unit, strict=True))
            rows, is_exact, used = transitions(plans, whole, states, starts, self._shares_left / 4)
            self._shares_left -= used
            self.is_approximate |= not is_exact
            if len(rows) > len(starts):
                matrix[:, starts] = rows.reshape(copies, len(starts), copies, count)
            else:  # this attack does not use up a save that is ignored
                for copy in range(copies):
                    matrix[copy, starts, copy] = rows
        return matrix.reshape(copies * count, -1)


def field(attackers: Sequence[Attacker], defenders: Defenders, edition: int) -> Field:
    firsts: dict[tuple[int, Phase], Engagement] = {}
    for place, attacker in enumerate(attackers):
        for phase, side in attacker.sides.items():
            with suppress(NoWeapons):
                firsts[place, phase] = engage(Sides([side], defenders), phase, edition)
    if not firsts:
        raise Refusal("wh-matrix-empty")
    builder = _Builder(defenders, list(firsts.values()), edition)
    matrices = {
        (place, phase): builder.matrix(attackers[place].sides[phase], phase, first)
        for (place, phase), first in firsts.items()
    }
    risky = {n for (n, _), met in firsts.items() if any(map(is_hazardous, met.attack))}
    found = [
        Activations(
            e.points,
            e.copies,
            matrices.get((n, "shooting")),
            matrices.get((n, "melee")),
            n in risky,
        )
        for n, e in enumerate(attackers)
    ]
    return Field(found, builder.lost, builder.is_approximate)
