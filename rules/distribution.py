"""Probability distributions over integers, computed and never sampled."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]

COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
    "!=": operator.ne,
}

_BARELY = 1e-15
_DIRECT_PRODUCTS = 1_000_000
_BLOCK = 1 << 17  # one transform of a million values would take five times their memory


@dataclass(frozen=True, slots=True)
class Distribution:
    """`values` ascend and end at the true extremes, even where their chance rounds to zero."""

    values: Integers
    chances: Floats

    @property
    def low(self) -> int:
        return int(self.values[0])

    @property
    def high(self) -> int:
        return int(self.values[-1])

    @property
    def mean(self) -> float:
        return float(self.values @ self.chances)

    def chance(self, comparison: str, value: int) -> float:
        """Returns a chance that is exactly 0 or 1 only for what is impossible or certain."""
        holds = COMPARISONS[comparison](self.values, value)
        if holds.all() or not holds.any():
            return float(holds[0])
        return min(max(float(self.chances[holds].sum()), _BARELY), 1 - _BARELY)

    def quantile(self, share: float) -> int:
        index = int(np.searchsorted(self.chances.cumsum(), share - 1e-12))
        return int(self.values[min(index, len(self.values) - 1)])

    def likely_range(self) -> tuple[int, int]:
        """Returns the 10th and 90th percentiles."""
        return self.quantile(0.1), self.quantile(0.9)

    def at_least(self, thresholds: Integers) -> Floats:
        tails = np.append(self.chances[::-1].cumsum()[::-1], 0.0)
        return tails[np.searchsorted(self.values, thresholds)]


def merged(values: Integers, chances: Floats) -> Distribution:
    """Builds a distribution from values in any order, some of them perhaps repeated."""
    low = values.min()
    if values.max() - low < 2 * len(values):  # counting is then faster than sorting
        places = np.flatnonzero(np.bincount(shifted := values - low))
        return Distribution(places + low, np.bincount(shifted, chances)[places].astype(np.float64))
    distinct, places = np.unique(values, return_inverse=True)
    return Distribution(distinct, np.bincount(places, chances).astype(np.float64, copy=False))


def fft_size(length: int) -> int:
    """Returns the smallest of 2^k and 3 * 2^k that holds `length` points."""
    power = 1 << max(length - 1, 1).bit_length()
    return power * 3 // 4 if power >= 8 and power * 3 // 4 >= length else power


def convolve(left: Floats, right: Floats) -> Floats:
    """Returns the chances of a sum, from the chances of its parts on consecutive values."""
    if len(left) * len(right) <= _DIRECT_PRODUCTS or min(len(left), len(right)) <= 64:
        return np.convolve(left, right)
    size = fft_size(min(len(left), _BLOCK) + min(len(right), _BLOCK) - 1)
    lefts = _spectra(left, size)
    rights = lefts if right is left else _spectra(right, size)
    chances = np.zeros(len(left) + len(right) - 1)
    for place in range(len(lefts) + len(rights) - 1):
        pairs = range(max(place - len(rights) + 1, 0), min(place + 1, len(lefts)))
        spectrum = reduce(operator.iadd, (lefts[i] * rights[place - i] for i in pairs))
        part = chances[place * _BLOCK :][:size]
        part += np.fft.irfft(spectrum, size)[: len(part)]
    return np.maximum(chances, 0.0, out=chances)


def _spectra(chances: Floats, size: int) -> list[NDArray[np.complex128]]:
    return [np.fft.rfft(chances[at : at + _BLOCK], size) for at in range(0, len(chances), _BLOCK)]


def convolve_power(chances: Floats, times: int) -> Floats:
    """Returns the chances of the sum of `times` independent copies."""
    if times <= 1:
        return chances if times else np.ones(1)
    half = convolve_power(chances, times // 2)
    whole = convolve(half, half)
    return convolve(whole, chances) if times % 2 else whole
