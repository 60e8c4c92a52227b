"""What `/odds` shows of a distribution."""

from dataclasses import dataclass

import numpy as np

from rules.distribution import COMPARISONS, Distribution, Floats

_BARS = 80
_LISTED = 5000


@dataclass(frozen=True, slots=True)
class Histogram:
    middles: list[float]
    width: int
    chances: list[float]
    passing: list[float]  # the part of each bar that passes a comparison with a number


@dataclass(frozen=True, slots=True)
class Summary:
    """Small enough to send back from the worker, however many values there are."""

    mean: float
    low: int
    high: int
    likely: tuple[int, int]
    chance: float | None
    histogram: Histogram
    whole: Distribution | None


def summary_of(total: Distribution, comparison: str | None = None, against: int = 0) -> Summary:
    chance = passing = None
    if comparison:
        chance = total.chance(comparison, against)
        passing = total.chances * COMPARISONS[comparison](total.values, against)
    whole = total if len(total.values) <= _LISTED else None
    histogram = _histogram(total, passing)
    return Summary(
        total.mean, total.low, total.high, total.likely_range(), chance, histogram, whole
    )


def _histogram(total: Distribution, passing: Floats | None) -> Histogram:
    low, high = total.low, total.high
    if high - low >= _BARS / 2:
        low, high = total.quantile(0.0005), total.quantile(0.9995)
    width = (high - low) // _BARS + 1
    shown = (total.values >= low) & (total.values <= high)
    bars = (total.values[shown] - low) // width
    chances = np.bincount(bars, total.chances[shown])
    middles = low + (width - 1) / 2 + width * np.arange(len(chances))
    marked = [] if passing is None else np.bincount(bars, passing[shown]).tolist()
    return Histogram(middles.tolist(), width, chances.tolist(), marked)
