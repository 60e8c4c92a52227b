"""BCDice's Assault Engine checks, which touch no Will: AE46, AES46 (with the swap) and 56AE46."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction

from rules.assault.d100 import Digit, d10, d100, effective, judge, replaced, swapped
from rules.dice import Dice
from rules.notation.form import Chances, Form, Grade, Phrase, Result
from rules.notation.instructions import Instruction, Kind
from rules.notation.parser import Parser
from rules.notation.signs import FLAGS

# As in BCDice, a roll before `AES` is no reroll.
_START = re.compile(r"(?:(?:\d{1,2} ?)?(AES)|(\d{1,2}) ?AE|AE) ?(?=[\d(])", FLAGS)


@dataclass
class AssaultCheck(Form):
    text: str
    aim: int  # the target, before it is held to 99
    earlier: int | None  # the roll that is being rerolled
    swaps: bool

    opening = re.compile(r"\d*aes?\d", FLAGS)

    @classmethod
    def read(cls, parser: Parser, system: str) -> "AssaultCheck | None":
        if not (start := parser.take(_START)):
            return None
        earlier = int(start[2]) if start[2] else None
        check = cls("", 0, earlier, bool(start[1]))._aimed_at(parser.target(stops_at_words=True))
        return replace(check, text=parser.as_typed().upper().replace(" ", "") or check.text)

    def roll(self, dice: Dice) -> Result:
        die = d100(dice) if self.earlier is None else d10(dice)
        readings, target, rows = self._readings(die), effective(self.aim), []
        for reading, roll in readings.items():
            verdict, shown = judge(roll, target), f"{roll:02}"
            text = Phrase("ae-verdict", verdict=verdict, roll=shown, target=str(target))
            marked = Phrase("dice-marked", icon=Grade(verdict.value).icon, text=text)
            rows.append([marked, Phrase("dice-reading", reading=reading, die=die)])
        return Result(rows, "/".join(f"{n:02}" for n in readings.values()), self._succeeds(die))

    def odds(self) -> Chances:
        faces = range(100 if self.earlier is None else 10)
        wins = [face for face in faces if self._succeeds(face)]
        return Chances(Fraction(len(wins), len(faces)), rows=[Phrase("dice-shorthand-odds")])

    def has_verdict(self) -> bool:
        return True

    def target(self) -> int:
        return self.aim

    def continued(self, parser: Parser) -> "AssaultCheck":
        return self._aimed_at(parser.target(self.aim, stops_at_words=True))

    def obeying(self, instruction: Instruction) -> "AssaultCheck | None":
        return self._aimed_at(self.aim // 2) if instruction.kind is Kind.HALF else None

    def overrules(self, system: str) -> bool:
        return system == "AssaultEngine"

    def _aimed_at(self, aim: int) -> "AssaultCheck":
        earlier = "" if self.earlier is None else f"{self.earlier:02}"
        word, aim = "AES" if self.swaps else "AE", max(aim, 0)
        return replace(self, text=f"{earlier}{word}{aim}", aim=aim)

    def _readings(self, die: int) -> dict[str, int]:
        if self.earlier is not None:
            return {digit.value: replaced(self.earlier, digit, die) for digit in Digit}
        return {"plain": die, "swapped": swapped(die)} if self.swaps else {"plain": die}

    def _succeeds(self, die: int) -> bool:
        rolls = self._readings(die).values()
        return any(judge(roll, effective(self.aim)).succeeded for roll in rolls)
