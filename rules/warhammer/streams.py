"""The wounds of one pool, sorted into streams that are resolved one after the other.

Within a stream every wound is alike, so only how many there are matters. Resolving saves lowest
first is then no more than giving each run of faces a stream of its own.
"""

from collections.abc import Sequence
from itertools import groupby
from math import log, prod
from typing import Literal, NamedTuple

import numpy as np

from rules.distribution import Floats
from rules.warhammer.damage import damage_per_wound
from rules.warhammer.generating import Points, generate, roots
from rules.warhammer.means import mean_blow
from rules.warhammer.plan import Plan
from rules.warhammer.rolls import Save

TAIL = 1e-13

_TRIAL_POINTS = np.array([1.02, 1.06, 1.15, 1.4, 2, 3, 5, 9, 20, 100])


class Effect(NamedTuple):
    """What one wound does, by kind of model."""

    through: tuple[float, ...]  # the chance that it gets past the save
    blows: tuple[tuple[float, ...], ...]  # the chance of each damage, after Feel No Pain
    before_pain: tuple[float, ...]  # the mean damage
    kind: Literal["saved", "devastating", "mortal"]
    precision: bool


class Stream(NamedTuple):
    source: Literal["plain", "critical", "mortal"]
    share: float  # of the wounds from that source
    effect: Effect


def _by_face(saves: Sequence[Save], lowest_first: bool) -> list[tuple[float, tuple[float, ...]]]:
    """The share of each run of faces that can fail, and its chance of failing by kind."""
    if not lowest_first or len(set(saves)) == 1:
        fails = [float(save.fails) for save in saves]
        return [(max(fails), tuple(each / max(fails) for each in fails))]
    faces = zip(*(save.fails_by_face for save in saves), strict=True)
    return [(len(list(run)) / 6, fails) for fails, run in groupby(faces) if any(fails)]


def streams(plan: Plan, lowest_first: bool) -> list[Stream]:
    weapon, found = plan.weapon, list[Stream]()
    kinds = [plan.against(place) for place in range(len(plan.unit))]
    sure = (1.0,) * len(kinds)
    if not weapon.mortals:
        means = tuple(float(mean_blow(each)) for each in kinds)
        blows = tuple(tuple(damage_per_wound(each).tolist()) for each in kinds)
        effect = Effect(sure, blows, means, "saved", weapon.precision)
        plain, critical = [each.save for each in kinds], [each.critical_save for each in kinds]
        for share, fails in _by_face(plain, lowest_first):
            found.append(Stream("plain", share, effect._replace(through=fails)))
        if weapon.devastating:
            blows = tuple(tuple(damage_per_wound(k, devastating=True).tolist()) for k in kinds)
            found.append(Stream("critical", 1, effect._replace(blows=blows, kind="devastating")))
        elif critical != plain:
            for share, fails in _by_face(critical, lowest_first):
                found.append(Stream("critical", share, effect._replace(through=fails)))
    if plan.most_mortals:
        blows = tuple((1 - (felt := float(each.felt(mortal=True))), felt) for each in kinds)
        found.append(Stream("mortal", 1, Effect(sure, blows, sure, "mortal", weapon.precision)))
    return found


def _generate(
    pool: Sequence[Plan], all_streams: Sequence[Stream], points: Sequence[Points]
) -> Points:
    sources: dict[str, Points] = {}
    for stream, point in zip(all_streams, points, strict=True):
        sources[stream.source] = sources.get(stream.source, 1) + stream.share * (point - 1)
    plain = sources.get("plain", 1)
    critical, mortal = sources.get("critical", plain), sources.get("mortal", 1)
    return prod(generate(plan, plain, critical, mortal) for plan in pool)


def lengths(pool: Sequence[Plan], all_streams: Sequence[Stream]) -> tuple[int, ...]:
    """How many counts of each stream hold all but a negligible tail, by Chernoff's bound."""
    own = np.eye(len(all_streams), dtype=bool)[:, :, None]
    with np.errstate(all="ignore"):  # a bound that overflows is only no use
        values = _generate(pool, all_streams, list(np.where(own, _TRIAL_POINTS, 1.0)))
        bounds = np.fmin.reduce((np.log(values) - log(TAIL)) / np.log(_TRIAL_POINTS), axis=1)
    wounds, mortals = sum(p.most_wounds for p in pool), sum(p.most_mortals for p in pool)
    most = [mortals if stream.source == "mortal" else wounds for stream in all_streams]
    return tuple(int(length) + 1 for length in np.fmin(bounds, most))


def counts(pool: Sequence[Plan], all_streams: Sequence[Stream], shape: tuple[int, ...]) -> Floats:
    """The joint chances, with an axis for each stream."""
    sizes = [*shape[:-1], shape[-1] // 2 + 1]
    points = np.ix_(*map(roots, shape, sizes))
    spectrum = np.broadcast_to(_generate(pool, all_streams, points), sizes)
    return np.fft.irfftn(spectrum, shape, range(len(shape)))
