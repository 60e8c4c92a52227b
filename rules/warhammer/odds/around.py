"""The rolls before and after an attack: the charge, Hazardous and battle-shock."""

import re
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from rules.dice import Dice
from rules.warhammer.profiles import Amount, Unit, Weapon
from rules.warhammer.rolls import ways


def falls_short(need: int, dice: int = 2) -> Fraction:
    return Fraction(sum(n for total, n in ways(Amount(0, dice)).items() if total < need), 6**dice)


def two_dice(need: int, *, is_rerolled: bool = False) -> Fraction:
    """Returns the chance that 2D6 reach the need."""
    misses = falls_short(need)
    return 1 - (misses**2 if is_rerolled else misses)


def typed_leadership(unit: Unit) -> int:
    """Returns the best that was typed, or 0."""
    found = (re.fullmatch(r"(?:LD|統率?力?)\D*(\d+)\+?", w) for model in unit for w in model.inert)
    return min((int(each[1]) for each in found if each), default=0)


class Hazard(NamedTuple):
    """A unit's Hazardous tests."""

    tests: int
    fails_up_to: int
    each: int  # mortal wounds for a failure

    @property
    def mean(self) -> Fraction:
        return Fraction(self.tests * self.fails_up_to * self.each, 6)

    def roll(self, dice: Dice) -> tuple[list[int], int]:
        """Returns the dice, and the mortal wounds."""
        faces = dice.roll(self.tests, 6)
        return faces, self.each * sum(face <= self.fails_up_to for face in faces)


def is_hazardous(weapon: Weapon) -> bool:
    return "Hazardous" in weapon.inert


def hazard(weapons: Iterable[Weapon], edition: int, *, is_big: bool) -> Hazard:
    """A unit `is_big` if all its models are monsters or vehicles."""
    tests = sum(weapon.count for weapon in weapons if is_hazardous(weapon))
    return Hazard(tests, 1, 3) if edition == 10 else Hazard(tests, 2, 3 if is_big else 1)
