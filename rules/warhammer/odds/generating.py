"""An attack's generating function.

An attack nests random counts: attacks, then extra hits, then points of damage. Their generating
functions compose, so one evaluation at the roots of unity and one inverse FFT give the whole.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from rules.warhammer.plan import Plan, rolls_strength_once
from rules.warhammer.profiles import Amount
from rules.warhammer.rolls import Roll, rough_chances

Points = Any  # numbers or arrays, which numpy's types do not follow through arithmetic


def roots(size: int, count: int) -> Points:
    return np.exp(np.arange(count) * (-2j * np.pi / size))


def _power(base: Points, exponent: int) -> Points:
    # numpy multiplies for exponents under 100, and takes slow logarithms above.
    if exponent < 100:
        return base if exponent == 1 else base**exponent
    return _power(base**64, exponent // 64) * base ** (exponent % 64)


def _compose(amount: Amount, each: Points) -> Points:
    """Returns the generating function of the sum of `amount` copies of `each`."""
    if not amount.dice:
        return _power(each, amount.flat)
    die = each
    for _ in range(amount.sides - 1):
        die = (die + 1) * each
    return _power(die / amount.sides, amount.dice) * _power(each, amount.flat)


def _die(roll: Roll, passed: Points, critical: Points) -> Points:
    plain, crit = rough_chances(roll)
    if critical is passed:
        return 1 - plain - crit + (plain + crit) * passed
    return 1 - plain - crit + plain * passed + crit * critical


def _all_dice(
    roll: Roll, passed: Points, critical: Points, whole: Callable[[Points], Points]
) -> Points:
    """Goes from one die to all by `whole`. The single reroll adds a die if any has failed."""
    die = _die(roll, passed, critical)
    if not (spare := roll.spare_faces):
        return whole(die)
    none_failed = whole(die - len(spare) / 6)
    return none_failed + (whole(die) - none_failed) * _die(roll.once, passed, critical)


def all_attacks(plan: Plan, attack: Points) -> Points:
    if ways := plan.attack_ways:
        weapon = sum(n * _power(attack, total) for total, n in ways.items()) / sum(ways.values())
    else:
        weapon = _compose(plan.weapon.attacks, attack)
    for part in plan.extra_attacks:
        weapon = weapon * _compose(part, attack)
    return _power(weapon, plan.weapon.count)


def all_hits(plan: Plan, hit: Points, lethal: Points, mortal: Points) -> Points:
    """Composes the hits from what comes of a plain hit, a lethal one and a mortal wound."""
    if plan.hit is None:
        return all_attacks(plan, hit)
    critical = lethal if plan.lethal else hit
    if plan.weapon.sustained:
        critical = critical * _compose(plan.weapon.sustained, hit)
    if plan.weapon.hit_mortals:
        critical = critical * _compose(plan.weapon.hit_mortals, mortal)
    return _all_dice(plan.hit, hit, critical, lambda attack: all_attacks(plan, attack))


def generate(plan: Plan, wound: Points, critical: Points, mortal: Points) -> Points:
    """Composes the attack from what comes of a plain wound, a critical one and a mortal one."""
    weapon = plan.weapon
    if weapon.mortals:
        each = _compose(weapon.mortals, mortal)
        return _power(_die(plan.hit, each, each) if plan.hit else each, weapon.count)
    if plan.variants:
        mixed = sum(float(p) * generate(each, wound, critical, mortal) for each, p in plan.variants)
        return mixed if rolls_strength_once(weapon) else _power(mixed, weapon.count)
    if weapon.wound_mortals:
        critical = critical * _compose(weapon.wound_mortals, mortal)
    return _all_dice(plan.wound, wound, critical, lambda hit: all_hits(plan, hit, wound, mortal))
