"""Single dice: what passes, what is rerolled, and the chances."""

from collections import Counter
from enum import IntEnum
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from rules.warhammer.profiles import Amount, Reroll

FACES = range(1, 7)


class Result(IntEnum):
    FAIL = 0
    PASS = 1
    CRITICAL = 2


class Roll(NamedTuple):
    """A hit or wound roll, on unmodified faces."""

    need: int
    critical: int = 6
    reroll: Reroll = Reroll.NONE
    fails_up_to: int = 1
    rerolls_one: bool = False  # of all its failures that have not been rerolled already

    @property
    def lowest_pass(self) -> int:
        return max(self.fails_up_to + 1, min(self.need, self.critical))

    @property
    def once(self) -> "Roll":
        return self._replace(reroll=Reroll.NONE, rerolls_one=False)

    @property
    def spare_faces(self) -> list[int]:
        """The faces on which the single reroll may be used."""
        failures = range(1, self.lowest_pass) if self.rerolls_one else ()
        return [face for face in failures if not self.rerolls(face)]

    def result(self, face: int) -> Result:
        if face < self.lowest_pass:
            return Result.FAIL
        return Result.CRITICAL if face >= self.critical else Result.PASS

    def rerolls(self, face: int) -> bool:
        if self.reroll is Reroll.FISH:
            return self.result(face) is not Result.CRITICAL
        if self.reroll is Reroll.FAILURES:
            return self.result(face) is Result.FAIL
        return self.reroll is Reroll.ONES and face == 1


class Save(NamedTuple):
    need: int  # 7 is none
    reroll: Reroll = Reroll.NONE

    def rerolls(self, face: int) -> bool:
        is_allowed = self.reroll is Reroll.FAILURES or (self.reroll is Reroll.ONES and face == 1)
        return is_allowed and face < self.need <= 6

    @property
    def fails_by_face(self) -> tuple[float, ...]:
        again = (self.need - 1) / 6
        failures = tuple(again if self.rerolls(face) else 1.0 for face in range(1, self.need))
        return failures + (0.0,) * (7 - self.need)

    @property
    def fails(self) -> Fraction:
        return Fraction(round(36 * self.failing), 36)

    @property
    def failing(self) -> float:
        return sum(self.fails_by_face) / 6 if self.reroll else (self.need - 1) / 6


@cache
def roll_chances(roll: Roll) -> tuple[Fraction, Fraction]:
    """Returns the chances of a plain pass and of a critical, before any single reroll."""
    faces, results = [roll.result(face) for face in FACES], []
    for face, first in zip(FACES, faces, strict=True):
        results += faces if roll.rerolls(face) else [first] * 6
    return Fraction(results.count(Result.PASS), 36), Fraction(results.count(Result.CRITICAL), 36)


@cache
def rough_chances(roll: Roll) -> tuple[float, float]:
    plain, critical = roll_chances(roll)
    return float(plain), float(critical)


def wound_need(strength: int, toughness: int) -> int:
    if strength >= 2 * toughness:
        return 2
    if 2 * strength <= toughness:
        return 6
    return 3 if strength > toughness else 4 if strength == toughness else 5


@lru_cache(maxsize=512)
def ways(amount: Amount, rerolls_low: bool = False) -> dict[int, int]:
    """Counts the ways to roll each total, perhaps rolling again when it is below the mean."""
    totals = Counter({amount.flat: 1})
    for _ in range(amount.dice):
        before, totals = totals, Counter[int]()
        for total, count in before.items():
            totals.update(dict.fromkeys(range(total + 1, total + 1 + amount.sides), count))
    if not rerolls_low:
        return totals
    low = sum(count for total, count in totals.items() if total < amount.mean)
    return {t: n * (low if t < amount.mean else low + totals.total()) for t, n in totals.items()}
