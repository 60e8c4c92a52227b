"""Call of Cthulhu's d100 checks, in its 6th and 7th editions, as BCDice writes them."""

import re
from collections import defaultdict
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from rules.dice import Dice
from rules.errors import Refusal
from rules.notation.parser import constant

MAX_EXTRA_DICE = 100

_START = re.compile(r"(CCB|CC|RESB|RES|CBRB|CBR)(?![a-z])", re.I | re.A)
_NUMBER = re.compile(r"([-+]?\d{1,9})|\(([-+]?\d{1,9})\)", re.A)
_AT_MOST = re.compile(r" ?(?:<=|=<|≦|≤) ?| (?=\d{1,3}[rhec]?(?: |$))", re.I)
_DIFFICULTY = re.compile(r"([rhec])(?![a-z\d])| ([he])(?= |$)", re.I)
_LOWEST_MALFUNCTION = 10  # with no edition chosen, a smaller number counts bonus dice


class Grade(StrEnum):
    """From best to worst."""

    CRITICAL = "critical"
    SPECIAL = "special"
    EXTREME = "extreme"
    HARD = "hard"
    REGULAR = "regular"
    SUCCESS = "success"
    PARTIAL = "partial"
    FAILURE = "failure"
    MALFUNCTION = "malfunction"
    FUMBLE = "fumble"
    FUMBLED_MALFUNCTION = "fumbled-malfunction"

    @property
    def succeeded(self) -> bool:
        return self not in _FAILING


_FAILING = (Grade.FAILURE, Grade.MALFUNCTION, Grade.FUMBLE, Grade.FUMBLED_MALFUNCTION)


class Check(NamedTuple):
    text: str
    edition: int
    targets: tuple[int, ...]  # none for a bare d100, and two for a combined roll
    rest: str
    margin: int = 1  # 6th: how many rolls at each end are critical, or fumbles
    malfunction: int = 0
    extra_dice: int = 0  # 7th: bonus dice, or penalty dice if negative
    is_cut: bool = False  # 7th: a difficulty was named, so a success has no degrees
    automatic: Grade | None = None  # a resistance roll that needs no dice

    def roll(self, dice: Dice) -> tuple[int, list[int]]:
        """The roll that counts, and every total that it was chosen from."""
        if not self.extra_dice:
            totals = dice.roll(1, 100)
        else:
            *tens, ones = (face % 10 for face in dice.roll(abs(self.extra_dice) + 2, 10))
            totals = [10 * each + ones or 100 for each in tens]
        return (max if self.extra_dice < 0 else min)(totals), totals

    def grades(self, roll: int) -> list[Grade]:
        judge = self._sixth if self.edition == 6 else self._seventh
        return [judge(roll, target) for target in self.targets]

    def grade(self, roll: int) -> Grade:
        if len(self.targets) == 1:
            return (self._sixth if self.edition == 6 else self._seventh)(roll, self.targets[0])
        wins = sum(grade.succeeded for grade in self.grades(roll))
        return (Grade.FAILURE, Grade.PARTIAL, Grade.SUCCESS)[wins]

    def _sixth(self, roll: int, target: int) -> Grade:
        succeeded = roll <= target and roll < 100
        fumbled = not succeeded and roll > 100 - self.margin
        if 0 < self.malfunction <= roll:
            return Grade.FUMBLED_MALFUNCTION if fumbled else Grade.MALFUNCTION
        if not succeeded:
            return Grade.FUMBLE if fumbled else Grade.FAILURE
        if roll <= self.margin:
            return Grade.CRITICAL
        return Grade.SPECIAL if roll <= target // 5 else Grade.SUCCESS

    def _seventh(self, roll: int, target: int) -> Grade:
        if roll == 1:
            return Grade.CRITICAL
        if roll >= (96 if target < 50 else 100):
            return Grade.FUMBLE
        if roll > target or self.is_cut:
            return Grade.FAILURE if roll > target else Grade.SUCCESS
        if roll <= target // 5:
            return Grade.EXTREME
        return Grade.HARD if roll <= target // 2 else Grade.REGULAR

    def roll_chances(self) -> dict[int, Fraction]:
        weights, total = self._weights()
        return {roll: Fraction(weights[roll], total) for roll in sorted(weights)}

    def chances(self) -> dict[Grade, Fraction]:
        if self.automatic:
            return {self.automatic: Fraction(1)}
        (weights, total), sums = self._weights(), defaultdict[Grade, int](int)
        for roll, weight in weights.items():
            sums[self.grade(roll)] += weight
        return {grade: Fraction(sums[grade], total) for grade in Grade if grade in sums}

    def _weights(self) -> tuple[dict[int, int], int]:
        """For each ones digit there are ten totals, and the best or the worst of them is kept."""
        dice = abs(self.extra_dice) + 1
        ways = [(rank + 1) ** dice - rank**dice for rank in range(10)]
        ways = ways if self.extra_dice < 0 else ways[::-1]
        return {roll: ways[(roll - 1) // 10] for roll in range(1, 101)}, 10 * 10**dice


def read_check(text: str, edition: int | None = None) -> Check | None:
    if not (start := _START.match(text)):
        return None
    word, rest = start[1].upper(), text[start.end() :]
    is_sixth_only = word.endswith("B") or word == "RES"
    check = Check("", 6 if is_sixth_only else edition or 7, (), "", 5 if word[-1] == "B" else 1)
    if word.startswith("CC"):
        check, rest = _skill(check, rest, may_be_sixth=edition is None)
    else:
        check, rest = _bracketed(check, rest.lstrip(), resists=word.startswith("RES"))
    if rest and rest[0].isascii() and rest[0] not in " #;":
        raise Refusal("dice-bad-cthulhu", text=rest[:30])
    return check._replace(text=text[: len(text) - len(rest)], rest=rest)


def _skill(check: Check, rest: str, *, may_be_sixth: bool) -> tuple[Check, str]:
    if match := _NUMBER.match(rest):
        written, rest = match[1] or match[2], rest[match.end() :]
        number, unsigned = int(written), written.isdigit()
        if check.edition == 6 or (may_be_sixth and unsigned and number >= _LOWEST_MALFUNCTION):
            if number and not (unsigned and _AT_MOST.match(rest)):
                raise Refusal("dice-bad-cthulhu", text=match[0])
            check = check._replace(edition=6, malfunction=number)
        elif abs(number) > MAX_EXTRA_DICE:
            raise Refusal("dice-too-many", limit=MAX_EXTRA_DICE)
        else:
            check = check._replace(extra_dice=number)
    if not (match := _AT_MOST.match(rest)):
        return check, rest
    target, rest = constant(rest[match.end() :])
    if check.edition == 7 and (match := _DIFFICULTY.match(rest)):
        target = {"r": target, "h": target // 2, "e": target // 5, "c": 0}[match[0][-1].lower()]
        check, rest = check._replace(is_cut=True), rest[match.end() :]
    return check._replace(targets=(target,)), rest.removeprefix("%")


def _bracketed(check: Check, rest: str, *, resists: bool) -> tuple[Check, str]:
    values = []
    for opening in "(" if resists else "(,":
        if not rest.startswith(opening):
            raise Refusal("dice-bad-cthulhu", text=rest[:30] or opening)
        value, rest = constant(rest[1:].lstrip())
        values.append(value)
        rest = rest.lstrip()
    if not rest.startswith(")"):
        raise Refusal("dice-bad-cthulhu", text=rest[:30] or ")")
    if not resists:
        return check._replace(targets=tuple(values)), rest[1:]
    target = 50 + 5 * values[0]
    automatic = Grade.FAILURE if target < 5 else Grade.SUCCESS if target > 95 else None
    return check._replace(targets=(target,), automatic=automatic), rest[1:]
