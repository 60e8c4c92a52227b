"""Blades in the Dark's action roll, `fitd3`: the highest of some d6."""

import re
from dataclasses import dataclass
from fractions import Fraction

from rules.dice import Dice
from rules.errors import Refusal
from rules.notation.bonus import MORE_DICE, with_more_dice
from rules.notation.form import Chances, Form, Grade, Phrase, Result, faces, grade_rows, verdict
from rules.notation.parser import Parser
from rules.notation.signs import FLAGS

_MOST_DICE = 100
_START = re.compile(r"(?:fitd|bitd)(?: ?(\d{1,3})d6?(?![a-z\d])| ?(?=[\d(])| (?=\S))", FLAGS)


@dataclass
class BladesRoll(Form):
    size: int

    game = "blades"
    doubted = r"push|assist|devil|resist"
    opening = re.compile(r"[fb]itd ?\d", FLAGS)

    def __post_init__(self) -> None:
        if self.size > _MOST_DICE:
            raise Refusal("dice-too-many", limit=_MOST_DICE)
        self.size = max(self.size, 0)
        self.text = f"fitd{self.size}"

    @classmethod
    def read(cls, parser: Parser, system: str) -> "BladesRoll | None":
        if not (start := parser.take(_START)):
            return None
        size = int(start[1]) if start[1] else parser.target(until=MORE_DICE)
        return cls(with_more_dice(size, 6, parser))

    def continued(self, parser: Parser) -> "BladesRoll":
        return BladesRoll(with_more_dice(self.size, 6, parser))

    def roll(self, dice: Dice) -> Result:
        rolled = dice.roll(self.size or 2, 6)
        kept = max(rolled) if self.size else min(rolled)
        grade = Grade.SUCCESS if kept == 6 else Grade.PARTIAL if kept > 3 else Grade.FAILURE
        grade = Grade.CRITICAL if self.size and rolled.count(6) > 1 else grade
        row = [verdict(grade), Phrase("dice-kept", figure=kept)]
        line = Phrase("blades-dice", size=self.size, faces=faces(rolled))
        return Result([row], str(kept), grade.succeeded, [line])

    def odds(self) -> Chances:
        size = self.size
        ways = [5**size + size * 5 ** (size - 1), 5**size, 3**size] if size else [36, 35, 27]
        every = 6 ** (size or 2)
        no_critical, no_six, low = (Fraction(each, every) for each in ways)
        chances = {
            Grade.CRITICAL: 1 - no_critical,
            Grade.SUCCESS: no_critical - no_six,
            Grade.PARTIAL: no_six - low,
            Grade.FAILURE: low,
        }
        return Chances(1 - low, rows=[Phrase("blades-any-success"), *grade_rows(chances)])

    def has_verdict(self) -> bool:
        return True
