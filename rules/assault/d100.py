"""How a d100 is read and rerolled. Play and odds both stand on these functions."""

from enum import StrEnum

from rules.dice import Dice

HIGHEST_TARGET = 99
MAX_REROLLS = 2
REROLL_COST = 1


class Ruleset(StrEnum):
    BASIC = "basic"
    FULL = "full"


class Digit(StrEnum):
    TENS = "tens"
    ONES = "ones"


class Verdict(StrEnum):
    """How a check came out, from best to worst."""

    CRITICAL = "critical"
    SUCCESS = "success"
    FAILURE = "failure"
    FUMBLE = "fumble"

    @property
    def succeeded(self) -> bool:
        return self in (Verdict.CRITICAL, Verdict.SUCCESS)


def d100(dice: Dice) -> int:
    return dice.roll(1, 100, first=0)[0]


def d10(dice: Dice) -> int:
    return dice.roll(1, 10, first=0)[0]


def effective(target: int) -> int:
    return min(target, HIGHEST_TARGET)


def judge(roll: int, target: int) -> Verdict:
    double = roll % 11 == 0
    if roll <= target:
        return Verdict.CRITICAL if double else Verdict.SUCCESS
    return Verdict.FUMBLE if double else Verdict.FAILURE


def replaced(roll: int, digit: Digit, die: int) -> int:
    return die * 10 + roll % 10 if digit is Digit.TENS else roll - roll % 10 + die


def swapped(roll: int) -> int:
    return roll % 10 * 10 + roll // 10


def choosable(roll: int, target: int, die: int) -> list[Digit]:
    """Returns the digits that `full` lets a d10 replace: none that makes a failing double."""
    return [d for d in Digit if judge(replaced(roll, d, die), target) is not Verdict.FUMBLE]


def reroll_verdicts(roll: int, target: int, named: Digit | None) -> list[Verdict]:
    """Judges each face of the d10. With no digit named, the better one is taken."""
    digits, best_first = [named] if named else list(Digit), list(Verdict)
    return [
        min((judge(replaced(roll, digit, die), target) for digit in digits), key=best_first.index)
        for die in range(10)
    ]
