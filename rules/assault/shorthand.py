"""BCDice's forms, which touch no Will: AE46, AES46 (with the swap) and 56AE46 (a reroll)."""

import re
from fractions import Fraction
from typing import NamedTuple

from rules.assault.d100 import Digit, d10, d100, effective, judge, replaced, swapped
from rules.dice import Dice

_FORM = re.compile(
    r"(?:(?:\d{1,2} ?)?(AES)|(\d{1,2}) ?AE|AE) ?(\d{1,9}(?: ?[-+] ?\d{1,9})*+)"
    r"(?=$|[ #;]|[^\x00-\x7f])",
    re.I | re.A,
)


class Shorthand(NamedTuple):
    text: str
    target: int
    earlier: int | None  # the roll that is being rerolled
    swaps: bool
    rest: str  # what follows it

    def roll(self, dice: Dice) -> int:
        return d100(dice) if self.earlier is None else d10(dice)

    def readings(self, die: int) -> dict[str, int]:
        if self.earlier is not None:
            return {digit.value: replaced(self.earlier, digit, die) for digit in Digit}
        return {"plain": die} | ({"swapped": swapped(die)} if self.swaps else {})

    def chance(self) -> Fraction:
        """That at least one reading succeeds."""
        faces = range(100 if self.earlier is None else 10)
        wins = [
            any(judge(r, self.target).succeeded for r in self.readings(f).values()) for f in faces
        ]
        return Fraction(sum(wins), len(faces))


def read_shorthand(text: str) -> Shorthand | None:
    """From folded text. As in BCDice, a roll before `AES` is no reroll."""
    if not (match := _FORM.match(text)):
        return None
    earlier = int(match[2]) if match[2] else None
    target = max(0, sum(map(int, re.findall(r"[-+]?\d+", match[3].replace(" ", "")))))
    form = match[0].upper().replace(" ", "")
    return Shorthand(form, effective(target), earlier, bool(match[1]), text[match.end() :])
