"""The rival: 10,000 attacks at once in numpy. It is handed the needs and the state tables."""

import numpy as np

from rules.warhammer.odds.track import toughnesses, track
from rules.warhammer.plan import pools
from rules.warhammer.rolls import roll_chances

TRIALS = 10_000
_random = np.random.default_rng(1)


def _sum(amount, times):
    """Of `times` rolls of an amount, for each trial."""
    if not amount.dice:
        return times * amount.flat
    faces = _random.multinomial(times * amount.dice, [1 / amount.sides] * amount.sides)
    return times * amount.flat + faces @ np.arange(1, amount.sides + 1)


def _passes(dice, plain, critical):
    criticals = _random.binomial(dice, critical)
    return _random.binomial(dice - criticals, np.minimum(1, plain / (1 - critical))), criticals


def _to_wound(plan, toughness):
    """Each trial's wounds that get a save, and its devastating ones."""
    weapons = np.full(TRIALS, plan.weapon.count)
    hits = sum(_sum(part, weapons) for part in (plan.weapon.attacks, *plan.extra_attacks))
    lethal = 0
    if plan.hit:
        plain, critical = _passes(hits, *map(float, roll_chances(plan.hit)))
        lethal = critical * plan.lethal
        hits = plain + critical - lethal + _sum(plan.sustained, critical)
    chances = np.zeros((2, 100))
    for value in {model.toughness for model in plan.unit}:
        chances[:, value] = roll_chances(plan.at_toughness(value).wound)
    plain, critical = _passes(hits, *chances[:, toughness])
    devastating = critical * plan.weapon.devastating
    return lethal + plain + critical - devastating, devastating


def _resolve(state, states, plan, counts, *, saves):
    if not (most := counts.max()):
        return
    kinds = [plan.against(place) for place in range(len(plan.unit))]
    kind, room, stride = states.aim(plan.weapon.precision)
    needs, amount = np.array([each.save.need for each in kinds]), plan.weapon.damage
    faces = None
    if saves and len(set(needs)) == 1:
        counts = _random.binomial(counts, (needs[0] - 1) / 6)
    elif saves:
        faces = _random.integers(1, 7, (TRIALS, most), np.int8)
        if plan.edition == 11:
            faces[np.arange(most) >= counts[:, None]] = 7
            faces.sort(axis=1)
    damages = np.array([[each.harm.damage(n) for n in range(amount.high + 1)] for each in kinds])
    felt = np.array([float(each.felt(mortal=not saves)) for each in kinds])
    active = np.arange(TRIALS)
    for number in range(counts.max()):
        active = hurt = active[counts[active] > number]
        if faces is not None:
            hurt = active[faces[active, number] < needs[kind[state[active]]]]
        now = state[hurt]
        rolled = sum(_random.integers(1, amount.sides + 1, len(now)) for _ in range(amount.dice))
        blows = damages[kind[now], rolled + amount.flat]
        if felt.min() < 1:
            blows = _random.binomial(blows, felt[kind[now]])
        state[hurt] = now + np.minimum(blows, room[now]) * stride[now]


def simulated_wounds_lost(plans):
    states, state = simulated_states(plans)
    return states.lost[state].mean()


def simulated_states(plans):
    unit, is_eleventh = plans[0].unit, plans[0].edition == 11
    states = track(unit, any(plan.weapon.precision for plan in plans))
    by_state, state, waiting = toughnesses(unit, states.slain), np.zeros(TRIALS, int), []
    for pool in pools(plans):
        varies = is_eleventh and len(set(by_state)) > 1
        toughness = by_state[state] if varies else pool[0].target.toughness
        wounds, devastating = map(sum, zip(*(_to_wound(p, toughness) for p in pool), strict=True))
        _resolve(state, states, pool[0], wounds, saves=True)
        waiting.append((pool[0], devastating))
        if is_eleventh:
            _resolve(state, states, *waiting.pop(), saves=False)
    for plan, devastating in waiting:
        _resolve(state, states, plan, devastating, saves=False)
    return states, state
