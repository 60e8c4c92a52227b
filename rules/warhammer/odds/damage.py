"""Distributions of unsaved wounds and damage, against like models."""

from collections.abc import Sequence
from functools import lru_cache
from math import comb

import numpy as np

from rules.distribution import Distribution, Floats, convolve, fft_size
from rules.errors import Refusal
from rules.warhammer.odds.generating import Points, generate, roots
from rules.warhammer.plan import Harm, Plan
from rules.warhammer.rolls import ways

NEGLIGIBLE = 1e-15  # about the FFT's own noise

_MOST_DAMAGE = 850_000


def _past_saves(plan: Plan, normal: Points, devastating: Points, mortal: Points = 1) -> Points:
    """Evaluates the joint generating function of unsaved, devastating and mortal wounds."""
    fails = plan.save.failing
    critical = wound = 1 - fails + fails * normal
    if plan.weapon.devastating:
        critical = devastating
    elif plan.critical_save != plan.save:
        critical = 1 + plan.critical_save.failing * (normal - 1)
    return generate(plan, wound, critical, mortal)


def _trimmed(chances: Floats) -> Floats:
    return np.maximum(chances[: np.flatnonzero(chances > NEGLIGIBLE)[-1] + 1], 0.0)


def wound_counts(plan: Plan, *, normal: bool = True, devastating: bool = True) -> Floats:
    """Returns the chance of each number of wounds that get through, of the kinds asked for."""
    length = plan.most_wounds + 1
    size = fft_size(length)
    points = roots(size, size // 2 + 1)
    ones = np.ones_like(points)
    spectrum = _past_saves(plan, points if normal else ones, points if devastating else ones, ones)
    return _trimmed(np.fft.irfft(spectrum, size)[:length])


def joint_wound_counts(plan: Plan, normals: int, devastatings: int) -> Floats:
    """Returns chances by [normal, devastating] count, without a negligible tail."""
    rows, columns = fft_size(normals), fft_size(devastatings)
    spectrum = _past_saves(plan, roots(rows, rows)[:, None], roots(columns, columns // 2 + 1))
    return np.maximum(np.fft.irfft2(spectrum, (rows, columns))[:normals, :devastatings], 0.0)


@lru_cache(maxsize=512)
def blows(harm: Harm, feel_no_pain: int) -> tuple[float, ...]:
    """Returns the chance of each amount that one unsaved wound does, after Feel No Pain."""
    rolls = ways(harm.amount, harm.is_rerolled)
    total, felt = sum(rolls.values()), (feel_no_pain - 1) / 6
    chances = [0.0] * (harm.most + 1)
    for rolled, count in rolls.items():
        points = harm.damage(rolled)
        for kept in range(points + 1) if felt < 1 else (points,):
            binomial = comb(points, kept) * felt**kept * (1 - felt) ** (points - kept)
            chances[kept] += binomial * count / total
    return tuple(chances)


def damage_per_wound(plan: Plan, *, devastating: bool = False) -> Floats:
    return np.array(blows(plan.harm, plan.feel_no_pain(mortal=devastating)))


def hurts_alike(plan: Plan) -> bool:
    """Tells whether every wound that gets through does damage in the same way."""
    is_felt_alike = plan.feel_no_pain(mortal=True) == plan.feel_no_pain(mortal=False)
    return not plan.most_mortals and (is_felt_alike or not plan.weapon.devastating)


def total_damage(plans: Sequence[Plan], share: float = 1) -> Distribution:
    """Works out the damage, within this `share` of the work that one request may take."""
    if sum(p.most_wounds * p.harm.most + p.most_mortals for p in plans) > share * _MOST_DAMAGE:
        raise Refusal("wh-too-intricate")
    parts, highest = [], 0
    for plan in plans:
        each = damage_per_wound(plan)
        length = plan.most_wounds * (len(each) - 1) + plan.most_mortals + 1
        highest += length - 1
        if length > 1024:
            length = (len(wound_counts(plan)) - 1) * (len(each) - 1) + plan.most_mortals + 1
        size = fft_size(max(length, len(each)))
        devastating = normal = np.fft.rfft(each, size)
        mortal: Points = 1
        if not hurts_alike(plan):
            felt = float(plan.felt(mortal=True))
            devastating = np.fft.rfft(damage_per_wound(plan, devastating=True), size)
            mortal = np.fft.rfft([1 - felt, felt], size)
        spectrum = _past_saves(plan, normal, devastating, mortal)
        parts.append(_trimmed(np.fft.irfft(spectrum, size)[:length]))
    # First in, first out, so that each convolution is between parts of like size.
    while len(parts) > 1:
        parts.append(_trimmed(convolve(parts.pop(0), parts.pop(0))))
    return from_zero(parts[0], highest)


def from_zero(chances: Floats, highest: int) -> Distribution:
    """Builds a distribution from 0 to `highest`, which a trimmed tail no longer shows."""
    values = np.arange(min(len(chances), highest + 1) + 1)
    values[-1] = highest
    padded = np.append(chances[: highest + 1], 0.0)
    if values[-2] == highest:
        return Distribution(values[:-1], padded[:-1])
    return Distribution(values, padded)
