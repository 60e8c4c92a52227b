"""Exact chances under best play, by dynamic programming over the 100 rolls."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from rules.assault.d100 import MAX_REROLLS, Digit, Ruleset, Verdict, choosable, judge, replaced
from rules.assault.plans import Means, plan

# Every chance is a whole number of these: one d100, then a d10 per reroll.
_CERTAIN: int = 100 * 10**MAX_REROLLS


class Method(StrEnum):
    TENS_ONLY = "tens_only"
    ONE_DIGIT = "one_digit"
    BASIC = "basic"
    FULL = "full"


class Chances(NamedTuple):
    """Chances, as counts out of `_CERTAIN`. Success includes criticals."""

    successes: int
    criticals: int
    fumbles: int

    @property
    def success(self) -> Fraction:
        return Fraction(self.successes, _CERTAIN)

    @property
    def critical(self) -> Fraction:
        return Fraction(self.criticals, _CERTAIN)

    @property
    def fumble(self) -> Fraction:
        return Fraction(self.fumbles, _CERTAIN)

    def merit(self) -> tuple[int, int, int]:
        """Ranks as best play does: it seeks success, avoids fumbles, then seeks criticals."""
        return self.successes, -self.fumbles, self.criticals

    def stake_return(self, success_payout: int, critical_payout: int) -> Fraction:
        """Returns the mean gain per Will staked, before the cap."""
        plain = self.success - self.critical
        return plain * success_payout + self.critical * critical_payout - (1 - self.success)


_SETTLED = {
    Verdict.CRITICAL: Chances(_CERTAIN, _CERTAIN, 0),
    Verdict.SUCCESS: Chances(_CERTAIN, 0, 0),
    Verdict.FAILURE: Chances(0, 0, 0),
    Verdict.FUMBLE: Chances(0, 0, _CERTAIN),
}


def _average(outcomes: Iterable[Chances]) -> Chances:
    return Chances(*(sum(column) // len(column) for column in zip(*outcomes, strict=True)))


@dataclass(frozen=True, slots=True)
class Play:
    """A way to play a target. The roller pays up to `will` for Success when that wins outright."""

    target: int
    method: Method
    will: int = 0

    def chances(self, rerolls: int) -> Chances:
        return _average(_standings(self, rerolls))

    def standing(self, roll: int, rerolls: int) -> Chances:
        """Returns the chances of a check that now reads `roll`."""
        return _standings(self, rerolls)[roll]

    def declared(self, roll: int, digit: Digit, rerolls: int) -> Chances:
        """Returns the chances after naming `digit` for the first of `rerolls`."""
        after = _standings(self, rerolls - 1)
        return _average(after[replaced(roll, digit, die)] for die in range(10))

    def chosen(self, roll: int, rerolls: int) -> Chances:
        """Returns the chances when the digit is picked after seeing the d10."""
        after = _standings(self, rerolls - 1)
        return _average(
            after[replaced(roll, self.best_choice(roll, die, rerolls - 1), die)]
            for die in range(10)
        )

    def best_digit(self, roll: int, rerolls: int) -> Digit:
        return max(Digit, key=lambda digit: self.declared(roll, digit, rerolls).merit())

    def best_choice(self, roll: int, die: int, rerolls_after: int) -> Digit:
        after = _standings(self, rerolls_after)
        return max(
            choosable(roll, self.target, die),
            key=lambda digit: after[replaced(roll, digit, die)].merit(),
        )


def best_play(target: int, rules: Ruleset, will: int = 0) -> Play:
    return Play(target, Method(rules.value), will)


@lru_cache(maxsize=1024)
def _standings(play: Play, rerolls: int) -> tuple[Chances, ...]:
    return tuple(_standing(play, roll, rerolls) for roll in range(100))


def _standing(play: Play, roll: int, rerolls: int) -> Chances:
    verdict = judge(roll, play.target)
    if verdict is Verdict.FAILURE and roll - play.target <= play.will:
        verdict = Verdict.SUCCESS
    if verdict is not Verdict.FAILURE or not rerolls:
        return _SETTLED[verdict]
    if play.method is Method.FULL:
        return play.chosen(roll, rerolls)
    if play.method is Method.BASIC:
        return max((play.declared(roll, digit, rerolls) for digit in Digit), key=Chances.merit)
    digits = [Digit.TENS] if play.method is Method.TENS_ONLY else list(Digit)
    return max((_same_digit(play, roll, digit, rerolls) for digit in digits), key=Chances.merit)


def _same_digit(play: Play, roll: int, digit: Digit, rerolls: int) -> Chances:
    if not rerolls or judge(roll, play.target) is not Verdict.FAILURE:
        return play.standing(roll, 0)
    return _along(play, replaced(roll, digit, 0), digit, rerolls)


@lru_cache(maxsize=256)  # ten rolls share each line
def _along(play: Play, first: int, digit: Digit, rerolls: int) -> Chances:
    return _average(
        _same_digit(play, replaced(first, digit, die), digit, rerolls - 1) for die in range(10)
    )


def success_table() -> dict[Method, list[list[float]]]:
    """Returns the chance of success at targets 0 to 99, by method and number of rerolls."""

    def success(target: int, method: Method, rerolls: int) -> Fraction:
        if method in (Method.BASIC, Method.FULL):
            return plan(target, Ruleset(method.value), Means(0, rerolls)).chance
        return Play(target, method).chances(rerolls).success

    return {
        method: [
            [float(success(target, method, rerolls)) for target in range(100)]
            for rerolls in range(MAX_REROLLS + 1)
        ]
        for method in Method
    }
