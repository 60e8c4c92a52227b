"""Savage Worlds' trait roll, `sw8+1`: the better of the trait die and a d6, both exploding."""

import re
from dataclasses import dataclass
from fractions import Fraction

from rules.dice import Dice
from rules.errors import Refusal
from rules.notation.bonus import NO_BONUS, Bonus
from rules.notation.form import Chances, Form, Grade, Notation, Phrase, Result, grade_rows, verdict
from rules.notation.parser import Parser, parse
from rules.notation.rolling import roll
from rules.notation.secrecy import SECRET
from rules.notation.signs import FLAGS

_START = re.compile(r"sw ?d?(4|6|8|10|12)(?![\d.]|d\d)", FLAGS)
_EXTRA = re.compile(
    rf" (?:extra|no wild(?: die)?|エキストラ)"
    rf"(?=$| (?:{SECRET})$| ?[>;,≥≧]| ?[-+] ?\d| (?:tn|vs) ?\d)",
    FLAGS,
)
_LARGEST = 50
_RAISES_LISTED = 3


def _at_least(sides: int, total: int) -> Fraction:
    explosions, face = divmod(max(total, 1) - 1, sides)
    return Fraction(sides - face, sides ** (explosions + 1))


@dataclass
class TraitRoll(Form):
    sides: int
    bonus: Bonus = NO_BONUS
    number: int = 4  # the target
    is_extra: bool = False  # and so has no wild die

    game = "savage"
    doubted = r"extra|wild|wound|benn(?:y|ie)"
    opening = _START
    has_quick_odds = False

    def __post_init__(self) -> None:
        if max(abs(self.bonus.flat), abs(self.number)) > _LARGEST:
            raise Refusal("dice-too-big", limit=_LARGEST)
        bonus = str(self.bonus).removeprefix("+0")
        self.text = f"sw{self.sides}{bonus}" + (f">={self.number}" if self.number != 4 else "")
        self.text += " extra" * self.is_extra

    @classmethod
    def read(cls, parser: Parser, system: str) -> "TraitRoll | None":
        return cls(int(start[1])).continued(parser) if (start := parser.take(_START)) else None

    def continued(self, parser: Parser) -> "TraitRoll":
        bonus, word = self.bonus.continued(parser, explodes=True), parser.take(_EXTRA)
        bonus, number = bonus.continued(parser, explodes=True), parser.difficulty()
        is_extra = bool(word or parser.take(_EXTRA) or self.is_extra)
        return TraitRoll(self.sides, bonus, self.number if number is None else number, is_extra)

    def roll(self, dice: Dice) -> Result:
        trait = roll(parse(f"1d{self.sides}!"), dice).total
        wild = 0 if self.is_extra else roll(parse("1d6!"), dice).total
        added, working = self.bonus.roll(dice)
        total = max(trait, wild) + added
        grade = Grade.SUCCESS if total >= self.number else Grade.FAILURE
        grade = Grade.CRITICAL_FAILURE if trait == wild == 1 else grade
        row = [verdict(grade), Phrase("dice-needs", total=str(total), target=str(self.number))]
        if grade.succeeded and (raises := (total - self.number) // 4):
            row.insert(1, Phrase("savage-raises", raises=raises))
        line = Phrase("savage-dice", dice=Notation(self.text), trait=trait, wild=wild)
        if self.bonus.dice:
            line = Phrase("savage-added", dice=line, added=working.removeprefix("+0 "))
        return Result([row], str(total), grade.succeeded, [line])

    def _rolling(self, needed: int) -> Fraction:
        if self.is_extra:
            return _at_least(self.sides, needed)
        needed = max(needed, 2)  # two 1s fail whatever the bonus
        return 1 - (1 - _at_least(self.sides, needed)) * (1 - _at_least(6, needed))

    def odds(self) -> Chances:
        ways = self.bonus.ways()
        reaching = [
            sum(n * self._rolling(self.number + 4 * raises - bonus) for bonus, n in ways.items())
            / ways.total()
            for raises in range(_RAISES_LISTED + 1)
        ]
        rows = [
            Phrase("savage-at-least", raises=raises, chance=reaching[raises])
            for raises in range(1, _RAISES_LISTED + 1)
        ]
        grade, chance = Grade.CRITICAL_FAILURE, Fraction(1, 6 * self.sides)
        rows += [] if self.is_extra else grade_rows({grade: chance})
        return Chances(reaching[0], rows=rows)

    def has_verdict(self) -> bool:
        return True
