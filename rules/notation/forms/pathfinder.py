"""Pathfinder 2e's check, `pf+7>=18`, with its four degrees of success."""

import re
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction

from rules.dice import Dice
from rules.errors import Refusal
from rules.notation.form import Chances, Form, Grade, Phrase, Result, faces, grade_rows, verdict
from rules.notation.parser import Parser
from rules.notation.signs import FLAGS

_START = re.compile(r"pf(?:2e?)?(?= ?[-+>≥≧]| dc)", FLAGS)
_FORTUNE = re.compile(r" (?:(fortune|adv)|misfortune|dis)(?![a-z\d])", FLAGS)
_DEGREES = (Grade.CRITICAL_FAILURE, Grade.FAILURE, Grade.SUCCESS, Grade.CRITICAL_SUCCESS)


@dataclass
class PathfinderCheck(Form):
    bonus: int = 0
    difficulty: int | None = None
    fortune: int = 0  # 1 keeps the better of two d20, and -1 the worse

    game = "pathfinder"
    doubted = r"fortune|\b(?:map|agile|keen|hero point)\b"
    opening = re.compile(r"pf(?:2e?)?[-+>]", FLAGS)

    def __post_init__(self) -> None:
        test = "" if self.difficulty is None else f">={self.difficulty}"
        self.text = f"pf{self.bonus:+}{test}" + ("", " fortune", " misfortune")[self.fortune]

    @classmethod
    def read(cls, parser: Parser, system: str) -> "PathfinderCheck | None":
        return cls().continued(parser) if parser.take(_START) else None

    def continued(self, parser: Parser) -> "PathfinderCheck":
        bonus, word, difficulty = (
            parser.bonus(self.bonus),
            parser.take(_FORTUNE),
            parser.difficulty(),
        )
        word = word or parser.take(_FORTUNE)
        fortune = (1 if word[1] else -1) if word else self.fortune
        return PathfinderCheck(
            bonus, self.difficulty if difficulty is None else difficulty, fortune
        )

    def _grade(self, face: int) -> Grade:
        assert self.difficulty is not None
        margin = face + self.bonus - self.difficulty
        degree = (margin > -10) + (margin >= 0) + (margin >= 10) + (face == 20) - (face == 1)
        return _DEGREES[min(max(degree, 0), 3)]

    def roll(self, dice: Dice) -> Result:
        rolled = dice.roll(1 + abs(self.fortune), 20)
        face = max(rolled) if self.fortune > 0 else min(rolled)
        total = str(face + self.bonus)
        natural = [Phrase("dice-natural", face=face)] if face in (1, 20) else []
        lines = [
            Phrase("pathfinder-dice", faces=faces(rolled), bonus=f"{self.bonus:+}", total=total)
        ]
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
        counts = Counter[Grade]()
        for face in range(1, 21):  # of 400 pairs of dice
            counts[self._grade(face)] += 20 + self.fortune * (2 * face - 21)
        wins = Fraction(counts[Grade.SUCCESS] + counts[Grade.CRITICAL_SUCCESS], 400)
        return Chances(wins, rows=grade_rows({grade: n / 400 for grade, n in counts.items()}))

    def has_verdict(self) -> bool:
        return self.difficulty is not None

    def lacks_target(self) -> bool:
        return self.difficulty is None
