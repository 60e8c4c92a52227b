"""Distributions of unsaved wounds and damage.

An attack nests random counts: attacks, then extra hits, then points of damage. Their generating
functions compose, so one evaluation at the roots of unity and one inverse FFT give the whole.
"""

from collections.abc import Sequence
from math import comb
from typing import Any

import numpy as np

from rules.distribution import Distribution, Floats, convolve, fft_size
from rules.warhammer.means import ways
from rules.warhammer.plan import Plan, roll_chances
from rules.warhammer.profiles import Amount

Points = Any  # complex arrays, which numpy's types do not follow through arithmetic

NEGLIGIBLE = 1e-15  # about the FFT's own noise


def _power(base: Points, exponent: int) -> Points:
    # numpy multiplies for exponents under 100, and takes slow logarithms above.
    if exponent < 100:
        return base**exponent
    return _power(base**64, exponent // 64) * base ** (exponent % 64)


def _compose(amount: Amount, each: Points) -> Points:
    """The generating function of the sum of `amount` copies of `each`."""
    if not amount.dice:
        return _power(each, amount.flat)
    die = each
    for _ in range(amount.sides - 1):
        die = (die + 1) * each
    return _power(die / amount.sides, amount.dice) * _power(each, amount.flat)


def _generate(plan: Plan, normal: Points, devastating: Points) -> Points:
    """The joint generating function of a profile's unsaved and devastating wounds."""
    unsaved = float(plan.unsaved)
    wounded = 1 - unsaved + unsaved * normal
    plain, critical = map(float, roll_chances(plan.wound))
    critical_wound = devastating if plan.weapon.devastating else wounded
    attack = hit = 1 - plain - critical + plain * wounded + critical * critical_wound
    if plan.hit:
        plain, critical = map(float, roll_chances(plan.hit))
        critical_hit = (wounded if plan.lethal else hit) * _compose(plan.sustained, hit)
        attack = 1 - plain - critical + plain * hit + critical * critical_hit
    weapon = _compose(plan.attacks[0], attack)
    for part in plan.attacks[1:]:
        weapon = weapon * _compose(part, attack)
    return _power(weapon, plan.weapon.count)


def _roots(size: int, count: int) -> Points:
    return np.exp(np.arange(count) * (-2j * np.pi / size))


def _trimmed(chances: Floats) -> Floats:
    return np.maximum(chances[: np.flatnonzero(chances > NEGLIGIBLE)[-1] + 1], 0.0)


def most_wounds(plan: Plan) -> int:
    return plan.most_attacks * (1 + plan.sustained.high)


def wound_counts(plan: Plan, *, normal: bool = True, devastating: bool = True) -> Floats:
    """The chance of each number of wounds that get through, of the kinds asked for."""
    length = most_wounds(plan) + 1
    size = fft_size(length)
    roots = _roots(size, size // 2 + 1)
    ones = np.ones_like(roots)
    spectrum = _generate(plan, roots if normal else ones, roots if devastating else ones)
    return _trimmed(np.fft.irfft(spectrum, size)[:length])


def joint_wound_counts(plan: Plan, normals: int, devastatings: int) -> Floats:
    """Chances by [normal, devastating] count, on a grid that holds all but a negligible tail."""
    rows, columns = fft_size(normals), fft_size(devastatings)
    spectrum = _generate(plan, _roots(rows, rows)[:, None], _roots(columns, columns // 2 + 1))
    return np.maximum(np.fft.irfft2(spectrum, (rows, columns))[:normals, :devastatings], 0.0)


def damage_per_wound(plan: Plan) -> Floats:
    """The chance of each amount that one unsaved wound does, after Feel No Pain."""
    rolls = ways(plan.weapon.damage)
    total, felt = sum(rolls.values()), float(plan.felt)
    chances = [0.0] * (plan.damage(plan.weapon.damage.high) + 1)
    for rolled, count in rolls.items():
        points = plan.damage(rolled)
        for kept in range(points + 1):
            binomial = comb(points, kept) * felt**kept * (1 - felt) ** (points - kept)
            chances[kept] += binomial * count / total
    return np.array(chances)


def total_damage(plans: Sequence[Plan]) -> Distribution:
    parts, highest = [], 0
    for plan in plans:
        each = damage_per_wound(plan)
        length = most_wounds(plan) * (len(each) - 1) + 1
        highest += length - 1
        if length > 1024:
            length = (len(wound_counts(plan)) - 1) * (len(each) - 1) + 1
        size = fft_size(length)
        spectrum = np.fft.rfft(each, size)
        parts.append(_trimmed(np.fft.irfft(_generate(plan, spectrum, spectrum), size)[:length]))
    # First in, first out, so that each convolution is between parts of like size.
    while len(parts) > 1:
        parts.append(_trimmed(convolve(parts.pop(0), parts.pop(0))))
    return from_zero(parts[0], highest)


def from_zero(chances: Floats, highest: int) -> Distribution:
    """`highest` is the most that is possible, which a trimmed tail no longer shows."""
    values = np.arange(min(len(chances), highest + 1) + 1)
    values[-1] = highest
    padded = np.append(chances[: highest + 1], 0.0)
    if values[-2] == highest:
        return Distribution(values[:-1], padded[:-1])
    return Distribution(values, padded)
