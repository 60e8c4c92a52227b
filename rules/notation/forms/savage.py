"""Savage Worlds' trait roll, `sw8+1`: the better of the trait die and a d6, both exploding."""

import re
from dataclasses import dataclass
from fractions import Fraction

from rules.dice import Dice
from rules.errors import Refusal
from rules.notation.form import Chances, Form, Grade, Notation, Phrase, Result, verdict
from rules.notation.parser import Parser, parse
from rules.notation.rolling import roll
from rules.notation.signs import FLAGS

_START = re.compile(r"sw ?d?(4|6|8|10|12)(?![\d.]|d\d)", FLAGS)
_LARGEST = 50
_RAISES_LISTED = 3


def _at_least(sides: int, total: int) -> Fraction:
    explosions, face = divmod(max(total, 1) - 1, sides)
    return Fraction(sides - face, sides ** (explosions + 1))


@dataclass
class TraitRoll(Form):
    sides: int
    bonus: int = 0
    number: int = 4  # the target

    game = "savage"
    opening = _START

    def __post_init__(self) -> None:
        if max(abs(self.bonus), abs(self.number)) > _LARGEST:
            raise Refusal("dice-too-big", limit=_LARGEST)
        bonus = f"{self.bonus:+}" if self.bonus else ""
        self.text = f"sw{self.sides}{bonus}" + (f">={self.number}" if self.number != 4 else "")

    @classmethod
    def read(cls, parser: Parser, system: str) -> "TraitRoll | None":
        return cls(int(start[1])).continued(parser) if (start := parser.take(_START)) else None

    def continued(self, parser: Parser) -> "TraitRoll":
        bonus, number = parser.bonus(self.bonus), parser.difficulty()
        return TraitRoll(self.sides, bonus, self.number if number is None else number)

    def roll(self, dice: Dice) -> Result:
        trait, wild = (roll(parse(f"1d{sides}!"), dice).total for sides in (self.sides, 6))
        total = max(trait, wild) + self.bonus
        grade = Grade.SUCCESS if total >= self.number else Grade.FAILURE
        grade = Grade.CRITICAL_FAILURE if trait == wild == 1 else grade
        row = [verdict(grade), Phrase("dice-needs", total=str(total), target=str(self.number))]
        if grade.succeeded and (raises := (total - self.number) // 4):
            row.insert(1, Phrase("savage-raises", raises=raises))
        line = Phrase("savage-dice", dice=Notation(self.text), trait=trait, wild=wild)
        return Result([row], str(total), grade.succeeded, [line])

    def _reaching(self, raises: int) -> Fraction:
        needed = max(self.number + 4 * raises - self.bonus, 2)  # two 1s fail whatever the bonus
        return 1 - (1 - _at_least(self.sides, needed)) * (1 - _at_least(6, needed))

    def odds(self) -> Chances:
        rows = [
            Phrase("savage-at-least", raises=raises, chance=self._reaching(raises))
            for raises in range(1, _RAISES_LISTED + 1)
        ]
        grade, chance = Grade.CRITICAL_FAILURE, Fraction(1, 6 * self.sides)
        rows.append(Phrase("dice-odds-grade", icon=grade.icon, grade=grade, chance=chance))
        return Chances(self._reaching(0), rows=rows)

    def has_verdict(self) -> bool:
        return True
