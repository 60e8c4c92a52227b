"""Call of Cthulhu's d100 checks, in its 6th and 7th editions, as BCDice writes them."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace
from fractions import Fraction

import numpy as np

from rules.dice import Dice
from rules.distribution import Distribution
from rules.errors import Refusal
from rules.notation.form import (
    Chances,
    Checked,
    Form,
    Grade,
    Phrase,
    Result,
    Slip,
    Value,
    grade_rows,
    verdict,
)
from rules.notation.instructions import Instruction, Kind
from rules.notation.parser import Parser
from rules.notation.signs import FLAGS
from rules.notation.summary import summary_of

MAX_EXTRA_DICE = 100

_EDITIONS = {"Cthulhu": 6, "Cthulhu:English": 6, "Cthulhu7th": 7}
_START = re.compile(r"(CCB|CC|RESB|RES|CBRB|CBR)(?![a-z])", FLAGS)
_NUMBER = re.compile(r"([-+ー]?\d{1,9})|\(([-+ー]?\d{1,9})\)", re.A)
_AT_MOST = re.compile(r" ?(?:<=|=<|≦|≤) ?| (?=\d{1,3}[rhec]?(?:[ ;,]|$))", re.I)
_DIFFICULTY = re.compile(r"([rhec])(?![a-z\d])| ([he])(?=[ ;,]|$)", re.I)
_DIVISORS = {"": 1, "r": 1, "h": 2, "e": 5}
_LOWEST_MALFUNCTION = 10  # with no edition chosen, a smaller number counts bonus dice


@dataclass
class CthulhuCheck(Form):
    text: str
    word: str
    edition: int
    skills: tuple[int, ...] = ()  # none for a bare d100, and two for a combined roll
    malfunction: int = 0
    extra_dice: int = 0  # 7th: bonus dice, or penalty dice if negative
    difficulty: str = ""  # 7th: it cuts the target, and then a success has no degrees

    opening = re.compile(r"ccb?(?:[-+ー\d()]* ?(?:<=|≦|≤)|[-+\d()]*$| \d)|(?:res|cbr)b? ?\(", FLAGS)
    misread = "dice-bad-cthulhu"

    @classmethod
    def read(cls, parser: Parser, system: str) -> "CthulhuCheck | None":
        if not (start := parser.take(_START)):
            return None
        word, chosen = start[1].upper(), _EDITIONS.get(system)
        check = cls("", word, 6 if word.endswith("B") or word == "RES" else chosen or 7)
        if word.startswith("CC"):
            check = check._with_number(parser, may_be_sixth=not chosen).continued(parser)
        else:
            check = check._bracketed(parser)
        return replace(check, text=parser.as_typed() or check.text)

    def continued(self, parser: Parser) -> "CthulhuCheck":
        if not self.word.startswith("CC"):
            return self
        if not (self.skills or parser.take(_AT_MOST)):
            return self.rewritten()
        check = self.rewritten(skills=(parser.target(*self.skills),))
        if self.edition == 7 and not self.difficulty and (match := parser.take(_DIFFICULTY)):
            parser.skip("%")
            return check.rewritten(difficulty=match[0][-1].lower())
        return check

    def obeying(self, instruction: Instruction) -> "CthulhuCheck | None":
        kind, is_seventh = instruction.kind, self.edition == 7
        if not self.word.startswith("CC") or kind is Kind.ADVANTAGE:
            return None
        if kind is Kind.BONUS:
            takes_them = is_seventh and not self.extra_dice
            return self.rewritten(extra_dice=instruction.dice) if takes_them else None
        if self.difficulty or not self.skills:
            return None
        if is_seventh and kind is not Kind.HALF:
            return self.rewritten(difficulty=kind.value)
        return self.rewritten(skills=(self.skills[0] // _DIVISORS.get(kind.value, 2),))

    def roll(self, dice: Dice) -> Result:
        targets = ", ".join(map(str, self.targets))
        if grade := self.automatic:
            row = [verdict(grade), Phrase("coc-automatic", target=targets)]
            return Result([row], grade, grade.succeeded)
        roll, totals = self.throw(dice)
        notes = []
        if self.extra_dice:
            kind, count = "bonus" if self.extra_dice > 0 else "penalty", abs(self.extra_dice)
            listed: list[Value] = [
                Phrase("dice-kept" if each == roll else "dice-dropped", figure=each)
                for each in totals
            ]
            notes.append(Phrase("coc-extra-dice", kind=kind, count=count, totals=listed))
        if self.malfunction:
            notes.append(Phrase("coc-malfunction", number=self.malfunction))
        if not self.skills:
            return Result([[Phrase("dice-figure", figure=roll), *notes]], str(roll))
        if len(self.skills) > 1:
            for target in self.targets:
                own = self._judge(roll, target)
                notes.append(Phrase("coc-one-skill", target=str(target), icon=own.icon, grade=own))
        grade = self.grade(roll)
        row = [verdict(grade), Phrase("coc-against", roll=roll, target=targets), *notes]
        return Result([row], str(roll), grade.succeeded, checked=Checked(roll, grade))

    def odds(self) -> Chances:
        if not self.skills:
            weights, total = self._weights()
            rolls = Distribution(
                np.array(list(weights)), np.array([n / total for n in weights.values()])
            )
            return Chances(totals=summary_of(rolls))
        chances = self.chances()
        wins = [p for grade, p in chances.items() if grade.succeeded and grade is not Grade.PARTIAL]
        return Chances(sum(wins, Fraction()), rows=grade_rows(chances))

    def effort(self) -> float:
        return 20 + abs(self.extra_dice)

    def footer(self) -> Phrase:
        return Phrase("coc-edition", edition=self.edition)

    def has_verdict(self) -> bool:
        return len(self.skills) == 1

    def lacks_target(self) -> bool:
        return not self.skills

    def target(self) -> int | None:
        return self.targets[0] if len(self.skills) == 1 else None

    def overrules(self, system: str) -> bool:
        return system in _EDITIONS

    @property
    def targets(self) -> list[int]:
        divisor = _DIVISORS.get(self.difficulty)
        return [skill // divisor if divisor else 0 for skill in self.skills]

    @property
    def has_degrees(self) -> bool:
        return self.word.startswith("CC") and bool(self.skills) and not self.difficulty

    @property
    def margin(self) -> int:
        """How many rolls at each end are critical, or fumbles, in 6th edition."""
        return 5 if self.word.endswith("B") else 1

    @property
    def automatic(self) -> Grade | None:
        """The result of a resistance roll that needs no dice."""
        if not self.word.startswith("RES") or 5 <= self.skills[0] <= 95:
            return None
        return Grade.FAILURE if self.skills[0] < 5 else Grade.SUCCESS

    def throw(self, dice: Dice) -> tuple[int, list[int]]:
        """Returns the roll that counts, and every total that it was chosen from."""
        if not self.extra_dice:
            totals = dice.roll(1, 100)
        else:
            *tens, ones = (face % 10 for face in dice.roll(abs(self.extra_dice) + 2, 10))
            totals = [10 * each + ones or 100 for each in tens]
        return (max if self.extra_dice < 0 else min)(totals), totals

    def grade(self, roll: int) -> Grade:
        grades = [self._judge(roll, target) for target in self.targets]
        if len(grades) == 1:
            return grades[0]
        wins = [grade for grade in grades if grade.succeeded]
        return (Grade.FAILURE, Grade.PARTIAL, Grade.SUCCESS)[len(wins)]

    def chances(self) -> dict[Grade, Fraction]:
        if self.automatic:
            return {self.automatic: Fraction(1)}
        (weights, total), sums = self._weights(), defaultdict[Grade, int](int)
        for roll, weight in weights.items():
            sums[self.grade(roll)] += weight
        return {grade: Fraction(sums[grade], total) for grade in Grade if grade in sums}

    def _judge(self, roll: int, target: int) -> Grade:
        return self._sixth(roll, target) if self.edition == 6 else self._seventh(roll, target)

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
        if roll > target or self.difficulty:
            return Grade.FAILURE if roll > target else Grade.SUCCESS
        if roll <= target // 5:
            return Grade.EXTREME
        return Grade.HARD if roll <= target // 2 else Grade.REGULAR

    def _weights(self) -> tuple[dict[int, int], int]:
        """Counts the ways to each roll. Of a ones digit's ten totals, the best or worst is kept."""
        dice = abs(self.extra_dice) + 1
        ways = [(rank + 1) ** dice - rank**dice for rank in range(10)]
        ways = ways if self.extra_dice < 0 else ways[::-1]
        return {roll: ways[(roll - 1) // 10] for roll in range(1, 101)}, 10 * 10**dice

    def rewritten(self, **changes: object) -> "CthulhuCheck":
        """Changes a `CC` check, and writes its text afresh."""
        check = replace(self, **changes)  # type: ignore[arg-type]
        number = f"{check.extra_dice:+}" if check.extra_dice else check.malfunction or ""
        test = f"<={check.skills[0]}{check.difficulty}" if check.skills else ""
        return replace(check, text=f"{check.word}{number}{test}")

    def _with_number(self, parser: Parser, *, may_be_sixth: bool) -> "CthulhuCheck":
        if not (match := parser.take(_NUMBER)):
            return self
        typed = (match[1] or match[2]).replace("ー", "-")
        number, unsigned = int(typed), typed.isdigit()
        is_large, has_target = number >= _LOWEST_MALFUNCTION, _AT_MOST.match(parser.text, parser.at)
        # `CCB70` has lost its sign, and `CCB1` has a bonus die that its edition lacks.
        if (is_large and not has_target) or (self.word == "CCB" and number in (1, 2)):
            raise Slip("dice-bad-cthulhu", text=match[0])
        if self.edition == 6 or (may_be_sixth and unsigned and is_large):
            if number and not (unsigned and has_target):
                raise Refusal("dice-bad-cthulhu", text=match[0])
            return replace(self, edition=6, malfunction=number)
        if abs(number) > MAX_EXTRA_DICE:
            raise Refusal("dice-too-many", limit=MAX_EXTRA_DICE)
        return replace(self, extra_dice=number)

    def _bracketed(self, parser: Parser) -> "CthulhuCheck":
        resists, values = self.word.startswith("RES"), []
        for mark in "()" if resists else "(,)":
            parser.skip(" ")
            if not parser.skip(mark, mark.replace(",", "、")):
                raise Refusal("dice-bad-cthulhu", text=parser.text[parser.at :][:30] or mark)
            if mark != ")":
                parser.skip(" ")
                values.append(parser.target())
        text = f"{self.word}({','.join(map(str, values))})"
        return replace(self, text=text, skills=(50 + 5 * values[0],) if resists else tuple(values))
