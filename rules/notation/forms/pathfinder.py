"""Pathfinder 2e's check, `pf+7>=18`, with its four degrees of success."""

import re
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction

from rules.dice import Dice
from rules.errors import Refusal
from rules.notation.form import Chances, Form, Grade, Phrase, Result, grade_rows, verdict
from rules.notation.parser import Parser
from rules.notation.signs import FLAGS

_START = re.compile(r"pf(?:2e?)?(?= ?[-+>≥≧]| dc)", FLAGS)
_DEGREES = (Grade.CRITICAL_FAILURE, Grade.FAILURE, Grade.SUCCESS, Grade.CRITICAL_SUCCESS)


@dataclass
class PathfinderCheck(Form):
    bonus: int = 0
    difficulty: int | None = None

    game = "pathfinder"
    opening = re.compile(r"pf(?:2e?)?[-+>]", FLAGS)

    def __post_init__(self) -> None:
        test = "" if self.difficulty is None else f">={self.difficulty}"
        self.text = f"pf{self.bonus:+}{test}"

    @classmethod
    def read(cls, parser: Parser, system: str) -> "PathfinderCheck | None":
        return cls().continued(parser) if parser.take(_START) else None

    def continued(self, parser: Parser) -> "PathfinderCheck":
        bonus, difficulty = parser.bonus(self.bonus), parser.difficulty()
        return PathfinderCheck(bonus, self.difficulty if difficulty is None else difficulty)

    def _grade(self, face: int) -> Grade:
        assert self.difficulty is not None
        margin = face + self.bonus - self.difficulty
        degree = (margin > -10) + (margin >= 0) + (margin >= 10) + (face == 20) - (face == 1)
        return _DEGREES[min(max(degree, 0), 3)]

    def roll(self, dice: Dice) -> Result:
        (face,) = dice.roll(1, 20)
        total = str(face + self.bonus)
        natural = [Phrase("dice-natural", face=face)] if face in (1, 20) else []
        lines = [Phrase("pathfinder-dice", face=face, bonus=f"{self.bonus:+}", total=total)]
        if self.difficulty is None:
            return Result([[Phrase("dice-figure", figure=total), *natural]], total, None, lines)
        grade, needs = (
            self._grade(face),
            Phrase("dice-needs", total=total, target=str(self.difficulty)),
        )
        return Result([[verdict(grade), needs, *natural]], total, grade.succeeded, lines)

    def odds(self) -> Chances:
        if self.difficulty is None:
            raise Refusal("dice-odds-need-target", example=f"{self.text}>=18")
        counts = Counter(map(self._grade, range(1, 21)))
        wins = Fraction(counts[Grade.SUCCESS] + counts[Grade.CRITICAL_SUCCESS], 20)
        return Chances(wins, rows=grade_rows({grade: n / 20 for grade, n in counts.items()}))

    def has_verdict(self) -> bool:
        return self.difficulty is not None

    def lacks_target(self) -> bool:
        return self.difficulty is None
