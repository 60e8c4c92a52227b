"""BCDice's pools whose best dice roll again: as new dice in `12R6`, or added on in `6U6>=8`."""

import re
from math import comb
from typing import NamedTuple

import numpy as np

from rules.distribution import Floats
from rules.open_ended.outcome import NEGLIGIBLE

_MOST_DICE, _MOST_AGAIN = 40, 0.7
_EXTRA_DICE = 400  # past which lies less than NEGLIGIBLE, within those limits
# As BCDice restates the command, at the start of its answer.
_ADDED_ON = re.compile(r"\((\d{1,3})U(\d{1,3})\[(\d+)\]([-+]\d{1,3})?>=(\d{1,3})\)")
_RESTATED = re.compile(r"\((\d+)R(\d+)\[(\d+)\]>=(\d+)\)")
# It compares the 1s of the first throw with all the dice thrown.
_GLITCHES = {
    "ShadowRun4": np.greater_equal,
    "ShadowRun5": np.greater,
    "ShadowRun": None,
    "DiceBot": None,
}


class Hits(NamedTuple):
    clean: list[float]  # the chance of each count, from 0
    glitched: list[float]


def _binomial(count: int, chance: float) -> Floats:
    return np.array(
        [comb(count, n) * chance**n * (1 - chance) ** (count - n) for n in range(count + 1)]
    )


def _further(count: int, again: float) -> Floats:
    """Returns the chances of how often so many dice, rolled again, roll again in their turn."""
    more = np.arange(1, _EXTRA_DICE)
    return np.cumprod([(1 - again) ** count, *(again * (count + more - 1) / more)])


def added_on_odds(answer: str) -> Hits | None:
    """Returns the odds, or None if BCDice answered some other command."""
    if not (restated := _ADDED_ON.match(answer)):
        return None
    size, sides, lowest_again, bonus, target = (int(each or 0) for each in restated.groups())
    if lowest_again < 2:
        return None
    reaching = [1.0, 1.0]  # one die's chance of each total or more
    for total in range(2, target - bonus + 1):
        faces = range(1, sides + 1)
        passing = (f >= total or (f >= lowest_again and reaching[total - f]) for f in faces)
        reaching.append(sum(passing) / sides)
    return Hits(_binomial(size, reaching[-1]).tolist(), [])


def rolled_again_odds(system: str, answer: str) -> Hits | None:
    """Returns the odds, or None if BCDice answered some other command or one past the limits."""
    if system not in _GLITCHES or not (restated := _RESTATED.match(answer)):
        return None
    size, sides, lowest_again, target = map(int, restated.groups())
    again = (sides - lowest_again + 1) / sides
    if not (size <= _MOST_DICE and 2 <= target <= lowest_again <= sides and again <= _MOST_AGAIN):
        return None
    plain_hits, compare = lowest_again - target, _GLITCHES[system]
    hits = np.zeros((2, size + _EXTRA_DICE + size))
    for repeated, chance in enumerate(_binomial(size, again)):
        further, rest = _further(repeated, again), size - repeated
        last_throws = _binomial(repeated, plain_hits / (lowest_again - 1))
        half = (size + repeated + np.arange(_EXTRA_DICE)) / 2
        for ones, share in enumerate(_binomial(rest, 1 / (lowest_again - 1))):
            others = _binomial(rest - ones, plain_hits / max(lowest_again - 2, 1))
            base = chance * share * np.convolve(others, last_throws)
            glitches = compare(ones, half) if compare else np.zeros(_EXTRA_DICE, bool)
            for row, is_this_row in zip(hits, (~glitches, glitches), strict=True):
                counts = np.convolve(base, further * is_this_row)
                row[repeated : repeated + len(counts)] += counts
    hits[hits < NEGLIGIBLE] = 0
    return Hits(*hits.tolist())
