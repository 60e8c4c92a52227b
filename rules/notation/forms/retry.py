"""`reroll(2d6>=9)`: any check, rolled once more if it fails."""

from dataclasses import dataclass

from rules.dice import Dice
from rules.notation.form import Chances, Form, Outcome, Phrase, Retried
from rules.notation.instructions import Instruction
from rules.notation.parser import Parser


@dataclass
class Retry(Form):
    check: Form

    has_quick_odds = False

    def __post_init__(self) -> None:
        self.text = f"reroll({self.check.text})"

    def roll(self, dice: Dice) -> Outcome:
        first = self.check.roll(dice)
        return first if first.succeeded else Retried(first, self.check.roll(dice))

    def odds(self) -> Chances:
        once = self.check.odds().success or 0
        # The square of a very small chance of failure would round to a certainty.
        twice = once if once > 1 - 1e-7 else once * (2 - once)
        return Chances(twice, rows=[Phrase("dice-odds-once", chance=float(once))])

    def effort(self) -> float:
        return 2 * self.check.effort()

    def footer(self) -> Phrase | None:
        return self.check.footer()

    def continued(self, parser: Parser) -> "Retry":
        return Retry(self.check.continued(parser))

    def obeying(self, instruction: Instruction) -> "Retry | None":
        changed = self.check.obeying(instruction)
        return Retry(changed) if changed else None

    def has_verdict(self) -> bool:
        return True
