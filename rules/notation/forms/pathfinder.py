"""Pathfinder 2e's check, `pf+7>=18`, with its four degrees of success."""

import re
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction

from rules.dice import Dice
from rules.errors import Refusal
from rules.notation.bonus import NO_BONUS, Bonus, unsigned_bonus
from rules.notation.form import (
    Chances,
    Form,
    Grade,
    Phrase,
    Result,
    Slip,
    faces,
    grade_rows,
    verdict,
)
from rules.notation.parser import Parser
from rules.notation.signs import FLAGS

_START = re.compile(r"pf(?:2e|2(?!\d))?(?= ?[-+>≥≧]| dc| ?\d+(?![\d.]|d\d))", FLAGS)
_TWO_OR_SECOND = re.compile(r"pf2(?= ?[>≥≧]| dc)", FLAGS)
_FORTUNE = re.compile(r" (?:(fortune|adv)|misfortune|dis)(?![a-z\d])", FLAGS)
_DEGREES = (Grade.CRITICAL_FAILURE, Grade.FAILURE, Grade.SUCCESS, Grade.CRITICAL_SUCCESS)


def _fortunes(parser: Parser) -> list[int]:
    return [1 if word[1] else -1 for word in iter(lambda: parser.take(_FORTUNE), None)]


@dataclass
class PathfinderCheck(Form):
    bonus: Bonus = NO_BONUS
    difficulty: int | None = None
    fortune: int = 0  # 1 keeps the better of two d20, and -1 the worse

    game = "pathfinder"
    doubted = r"fortune|\b(?:map|agile|keen|hero point)\b"
    opening = re.compile(r"pf(?:2e?)?[-+>]|pf\d+>", FLAGS)

    def __post_init__(self) -> None:
        test = "" if self.difficulty is None else f">={self.difficulty}"
        self.text = f"pf{self.bonus}{test}" + ("", " fortune", " misfortune")[self.fortune]

    @classmethod
    def read(cls, parser: Parser, system: str) -> "PathfinderCheck | None":
        if _TWO_OR_SECOND.match(parser.text, parser.at):
            raise Slip("pathfinder-two")
        return cls(unsigned_bonus(parser)).continued(parser) if parser.take(_START) else None

    def continued(self, parser: Parser) -> "PathfinderCheck":
        bonus, effects = self.bonus.continued(parser), {self.fortune, *_fortunes(parser)}
        difficulty = parser.difficulty()
        fortune = sum({*effects, *_fortunes(parser)})  # they do not add up, and they cancel
        return PathfinderCheck(
            bonus, self.difficulty if difficulty is None else difficulty, fortune
        )

    def _grade(self, face: int, bonus: int) -> Grade:
        assert self.difficulty is not None
        margin = face + bonus - self.difficulty
        degree = (margin > -10) + (margin >= 0) + (margin >= 10) + (face == 20) - (face == 1)
        return _DEGREES[min(max(degree, 0), 3)]

    def roll(self, dice: Dice) -> Result:
        rolled = dice.roll(1 + abs(self.fortune), 20)
        face = max(rolled) if self.fortune > 0 else min(rolled)
        bonus, working = self.bonus.roll(dice)
        total = str(face + bonus)
        natural = [Phrase("dice-natural", face=face)] if face in (1, 20) else []
        lines = [Phrase("pathfinder-dice", faces=faces(rolled), bonus=working, total=total)]
        if self.difficulty is None:
            return Result([[Phrase("dice-figure", figure=total), *natural]], total, None, lines)
        grade, needs = (
            self._grade(face, bonus),
            Phrase("dice-needs", total=total, target=str(self.difficulty)),
        )
        return Result([[verdict(grade), needs, *natural]], total, grade.succeeded, lines)

    def odds(self) -> Chances:
        if self.difficulty is None:
            raise Refusal("dice-odds-need-target", example=f"{self.text}>=18")
        counts = Counter[Grade]()
        for bonus, ways in self.bonus.ways().items():
            for face in range(1, 21):  # of 400 pairs of dice
                counts[self._grade(face, bonus)] += ways * (20 + self.fortune * (2 * face - 21))
        every = counts.total()
        wins = Fraction(counts[Grade.SUCCESS] + counts[Grade.CRITICAL_SUCCESS], every)
        return Chances(wins, rows=grade_rows({grade: n / every for grade, n in counts.items()}))

    def has_verdict(self) -> bool:
        return self.difficulty is not None

    def lacks_target(self) -> bool:
        return self.difficulty is None
