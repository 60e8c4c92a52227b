"""Plays something out for every way that its dice can fall."""

from collections import Counter
from fractions import Fraction
from itertools import product


class _NeedsDice(Exception):
    pass


class _Replay:
    def __init__(self, throws):
        self._throws = iter(throws)

    def roll(self, count, sides, first=1):
        if not count:
            return []
        if (throw := next(self._throws, None)) is None:
            raise _NeedsDice(count, sides)
        return list(throw)


def every_outcome(play):
    """The chance of each result of `play(dice)`."""
    chances, waiting = Counter(), [((), Fraction(1))]
    while waiting:
        throws, chance = waiting.pop()
        try:
            chances[play(_Replay(throws))] += chance
        except _NeedsDice as need:
            count, sides = need.args
            for throw in product(range(1, sides + 1), repeat=count):
                waiting.append(((*throws, throw), chance / sides**count))
    return chances
