"""Daggerheart's duality roll, `dh+2>=14`: a d12 of Hope and a d12 of Fear."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction

import numpy as np

from rules.dice import Dice
from rules.errors import Refusal
from rules.notation.bonus import NO_BONUS, Bonus, unsigned_bonus
from rules.notation.form import Chances, Form, Grade, Phrase, Result, Value, verdict
from rules.notation.instructions import ADVANTAGE, Instruction, Kind, extra_d20s
from rules.notation.parser import Parser
from rules.notation.signs import FLAGS

_START = re.compile(r"dh(?![a-z]|\d+[a-z])", FLAGS)
_FACES = np.arange(1, 13)
_WITH_HOPE = (_FACES[:, None] + _FACES)[_FACES[:, None] > _FACES]  # and as many with Fear


@dataclass
class DualityRoll(Form):
    bonus: Bonus = NO_BONUS
    difficulty: int | None = None
    edge: int = 0  # 1 adds a d6, for advantage, and -1 takes one off

    game = "daggerheart"
    doubted = r"experience|\bhelp"
    opening = re.compile(r"dh[-+>]|dh\d+>", FLAGS)

    def __post_init__(self) -> None:
        test = "" if self.difficulty is None else f">={self.difficulty}"
        self.text = f"dh{self.bonus}{test}" + ("", " adv", " dis")[self.edge]

    @classmethod
    def read(cls, parser: Parser, system: str) -> "DualityRoll | None":
        return cls(unsigned_bonus(parser)).continued(parser) if parser.take(_START) else None

    def continued(self, parser: Parser) -> "DualityRoll":
        roll = replace(self, bonus=self.bonus.continued(parser))._with_edges(parser)
        roll = replace(roll, bonus=roll.bonus.continued(parser))
        if (difficulty := parser.difficulty()) is None:
            return roll
        return replace(roll, difficulty=difficulty)._with_edges(parser)

    def _with_edges(self, parser: Parser) -> "DualityRoll":
        roll = self
        while (word := ADVANTAGE.match(parser.text, parser.at)) and (
            edged := roll.obeying(Instruction(Kind.ADVANTAGE, extra_d20s(word)))
        ):
            roll, parser.at = edged, word.end()
        return roll

    def obeying(self, instruction: Instruction) -> "DualityRoll | None":
        is_edge = instruction.kind is Kind.ADVANTAGE and abs(instruction.dice) == 1
        edge = self.edge + instruction.dice  # advantage and disadvantage cancel
        return replace(self, edge=edge) if is_edge and abs(edge) <= 1 else None

    def roll(self, dice: Dice) -> Result:
        hope, fear = dice.roll(2, 12)
        extra = self.edge * sum(dice.roll(abs(self.edge), 6))
        bonus, working = self.bonus.roll(dice)
        total = hope + fear + extra + bonus
        figures: dict[str, Value] = {
            "hope": hope,
            "fear": fear,
            "bonus": working,
            "total": str(total),
        }
        lines = [Phrase("daggerheart-dice", edge=abs(self.edge), extra=f"{extra:+}", **figures)]
        colour = Phrase("daggerheart-with", hope=str(hope > fear))
        if hope == fear:
            row = [verdict(Grade.CRITICAL_SUCCESS), Phrase("dice-kept", figure=str(total))]
            return Result([row], str(total), True, lines)
        if self.difficulty is None:
            return Result(
                [[Phrase("dice-figure", figure=str(total)), colour]], str(total), None, lines
            )
        grade = Grade.SUCCESS if total >= self.difficulty else Grade.FAILURE
        needs = Phrase("dice-needs", total=str(total), target=str(self.difficulty))
        return Result([[verdict(grade), colour, needs]], str(total), grade.succeeded, lines)

    def odds(self) -> Chances:
        if self.difficulty is None:
            raise Refusal("dice-odds-need-target", example=f"dh{self.bonus}>=14")
        totals = _WITH_HOPE[:, None] + self.edge * np.arange(1, 7)
        ways = self.bonus.ways()
        passing = (n * int((totals >= self.difficulty - bonus).sum()) for bonus, n in ways.items())
        wins = Fraction(sum(passing), 6 * 144 * ways.total())
        critical, each = Grade.CRITICAL_SUCCESS, Fraction(len(_WITH_HOPE), 144)
        rows = [
            Phrase("dice-odds-grade", icon=critical.icon, grade=critical, chance=Fraction(1, 12))
        ]
        rows += [
            Phrase("daggerheart-odds", icon=grade.icon, grade=grade, hope=str(hope), chance=chance)
            for grade, chance in ((Grade.SUCCESS, wins), (Grade.FAILURE, each - wins))
            for hope in (True, False)
        ]
        return Chances(2 * wins + Fraction(1, 12), rows=rows)

    def has_verdict(self) -> bool:
        return self.difficulty is not None

    def lacks_target(self) -> bool:
        return self.difficulty is None
