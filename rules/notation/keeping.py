"""The sum of the highest few of many dice, without enumerating the rolls.

Condition on the lowest die kept. Every kept die is that value plus an excess, and only the dice
strictly above it have any. Their number is binomial, and their excesses are independent.
"""

from math import lgamma

import numpy as np

from rules.distribution import Floats, convolve


def keeping_work(faces: int, size: int, keep: int) -> int:
    """Estimates the time, roughly in nanoseconds."""
    if keep == 1:
        return 50 * faces
    convolutions = keep * keep * faces * min(faces, 500) // 16 + 6000 * keep
    return faces * (convolutions + 25 * keep * (size - keep + 1) + 40_000)


def keep_highest(die: Floats, size: int, keep: int) -> Floats:
    """Sums the highest dice. Chances are of consecutive values, from the lowest possible."""
    if keep == 1:
        at_most: Floats = np.minimum(die.cumsum(), 1.0) ** size
        return np.diff(at_most, prepend=0.0)
    log_factorial = np.array([lgamma(n + 1) for n in range(size + 1)])
    above, below = np.arange(keep)[:, None], np.arange(size - keep + 1)
    equal = size - above - below
    log_ways = (
        log_factorial[size] - log_factorial[above] - log_factorial[below] - log_factorial[equal]
    )
    under = np.append(0.0, die.cumsum())
    total = np.zeros(keep * (len(die) - 1) + 1)
    for lowest in np.flatnonzero(die):
        excess = np.append(0.0, die[lowest + 1 :])
        higher = excess.sum()
        logs = np.log(np.maximum([higher, die[lowest], under[lowest]], 1e-300))
        weights = np.exp(log_ways + above * logs[0] + equal * logs[1] + below * logs[2]).sum(axis=1)
        sums = weights[:1]
        if higher:
            excess /= higher
            sums = weights[-1:]
            for weight in weights[-2::-1]:  # Horner's rule, in the number of dice above
                sums = convolve(sums, excess)
                sums[0] += weight
        total[keep * lowest : keep * lowest + len(sums)] += sums
    return total


def middle_work(faces: int, kept: range, size: int) -> int:
    """Estimates the time, roughly in nanoseconds."""
    rows = size - kept.start + 1
    return faces * (rows * (rows // 4 + 20) * len(kept) * faces + 60 * rows * rows + 30_000)


def keep_middle(die: Floats, size: int, kept: range) -> Floats:
    """Like `keep_highest`, when dice are dropped at both ends.

    Go down the faces. Row n holds the rolls in which n dice are above the face, by how far the kept
    ones among them exceed it in all. The last row holds those in which every kept die is above it.
    """
    last, skipped = size - kept.start, size - kept.stop
    log_factorial = np.array([lgamma(n + 1) for n in range(size + 1)])
    after, before = np.arange(last)[:, None], np.arange(last + 1)
    equal = np.maximum(after - before, 0)
    log_ways = log_factorial[size - before] - log_factorial[equal] - log_factorial[size - after]
    log_ways[after < before] = -np.inf
    # For each face, the chance that a die which is not above it shows it.
    shares = (die / np.maximum(die.cumsum(), 1e-300))[:0:-1, None, None]
    log_equal, log_below = np.log(np.maximum([shares, 1 - shares], 1e-300))
    width = len(kept) * (len(die) - 1) + 1
    rows = np.zeros((last + 1, width))
    rows[0, 0] = 1
    counted = np.clip(before - skipped, 0, len(kept))[:, None]
    shifted = before[:, None] * width + np.arange(width) - counted
    fresh = np.arange(width) >= counted
    for face in range(len(shares)):
        moves = np.exp(log_ways + equal * log_equal[face] + (size - after) * log_below[face])
        moves = np.vstack([moves, np.maximum(1 - moves.sum(axis=0), 0)])
        rows = (moves @ rows).take(shifted, mode="clip") * fresh
    total: Floats = rows.sum(axis=0)
    return total
