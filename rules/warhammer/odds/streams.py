"""The wounds of one pool, sorted into streams that are resolved one after the other.

Within a stream every wound is alike, so only how many there are matters. Resolving saves lowest
first is then no more than giving each run of faces a stream of its own.
"""

from collections.abc import Sequence
from functools import reduce
from itertools import groupby
from math import log, prod
from operator import mul
from typing import Literal, NamedTuple

import numpy as np

from rules.caches import cached_within
from rules.distribution import Floats
from rules.warhammer.odds.damage import blows
from rules.warhammer.odds.generating import Points, generate, roots
from rules.warhammer.plan import Plan, mean_harm
from rules.warhammer.rolls import Save

TAIL = 1e-13

_SMALL_GRID = 750  # finding a smaller one would take longer than it saves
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
    """Returns the share of each run of faces that can fail, and its chance of failing by kind."""
    if not lowest_first or len(set(saves)) == 1:
        fails = [save.failing for save in saves]
        return [(max(fails), tuple(each / max(fails) for each in fails))]
    faces = zip(*(save.fails_by_face for save in saves), strict=True)
    return [(len(list(run)) / 6, fails) for fails, run in groupby(faces) if any(fails)]


def _blows(kinds: list[Plan], *, mortal: bool) -> tuple[tuple[float, ...], ...]:
    return tuple(blows(each.harm, each.feel_no_pain(mortal=mortal)) for each in kinds)


def streams(plan: Plan, lowest_first: bool) -> list[Stream]:
    weapon, found = plan.weapon, list[Stream]()
    kinds = [plan.against(place) for place in range(len(plan.unit))]
    sure = (1.0,) * len(kinds)
    if not weapon.mortals:
        means = tuple(float(mean_harm(each.harm)) for each in kinds)
        effect = Effect(sure, _blows(kinds, mortal=False), means, "saved", weapon.precision)
        plain, critical = [each.save for each in kinds], [each.critical_save for each in kinds]
        for share, fails in _by_face(plain, lowest_first):
            found.append(Stream("plain", share, effect._replace(through=fails)))
        if weapon.devastating:
            unsavable = effect._replace(blows=_blows(kinds, mortal=True), kind="devastating")
            found.append(Stream("critical", 1, unsavable))
        elif critical != plain:
            for share, fails in _by_face(critical, lowest_first):
                found.append(Stream("critical", share, effect._replace(through=fails)))
    if plan.most_mortals:
        points = tuple((1 - (felt := float(each.felt(mortal=True))), felt) for each in kinds)
        found.append(Stream("mortal", 1, Effect(sure, points, sure, "mortal", weapon.precision)))
    return found


def _generate(
    pool: Sequence[Plan], all_streams: Sequence[Stream], points: Sequence[Points]
) -> Points:
    sources: dict[str, Points] = {}
    for stream, point in zip(all_streams, points, strict=True):
        sources[stream.source] = sources.get(stream.source, 1) - stream.share + stream.share * point
    plain = sources.get("plain", 1)
    critical, mortal = sources.get("critical", plain), sources.get("mortal", 1)
    return reduce(mul, (generate(plan, plain, critical, mortal) for plan in pool))


def lengths(pool: Sequence[Plan], all_streams: Sequence[Stream]) -> tuple[int, ...]:
    """Sizes each stream to hold all but a negligible tail, by Chernoff's bound."""
    wounds, mortals = sum(p.most_wounds for p in pool), sum(p.most_mortals for p in pool)
    most = [mortals if stream.source == "mortal" else wounds for stream in all_streams]
    if prod(each + 1 for each in most) <= _SMALL_GRID:
        return tuple(each + 1 for each in most)
    own = np.eye(len(all_streams), dtype=bool)[:, :, None]
    with np.errstate(all="ignore"):  # a bound that overflows is only no use
        values = _generate(pool, all_streams, list(np.where(own, _TRIAL_POINTS, 1.0)))
        bounds = np.fmin.reduce((np.log(values) - log(TAIL)) / np.log(_TRIAL_POINTS), axis=1)
    return tuple(int(length) + 1 for length in np.fmin(bounds, most))


@cached_within(2, lambda shape: 500 + 16 * sum(shape))
def _grid(shape: tuple[int, ...]) -> Sequence[Points]:
    return np.ix_(*map(roots, shape, [*shape[:-1], shape[-1] // 2 + 1]))


def counts(pool: Sequence[Plan], all_streams: Sequence[Stream], shape: tuple[int, ...]) -> Floats:
    """Returns the joint chances, with an axis for each stream."""
    spectrum = _generate(pool, all_streams, _grid(shape))
    for axis in range(len(shape) - 1):
        spectrum = np.fft.ifft(spectrum, axis=axis)
    chances = np.fft.irfft(spectrum, shape[-1])
    reached = np.nonzero(chances > TAIL / 100)
    return chances[tuple(slice(each.max() + 1) for each in reached)]
