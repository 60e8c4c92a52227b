"""What a game's form adds to its own dice: a number, and perhaps more dice, as in `+2+1d6`."""

import re
from collections import Counter
from typing import NamedTuple

from rules.dice import Dice
from rules.errors import Refusal
from rules.notation.parser import Parser, parse
from rules.notation.rolling import roll
from rules.notation.signs import FLAGS
from rules.notation.tree import Pool

_MOST_DICE, _MOST_SIDES = 4, 20
_DICE = re.compile(r" ?([-+]) ?(\d{0,4})d(\d{1,4})(!|kh?1?|max)?(?![a-z\d!]| ?[*/×÷])", FLAGS)
MORE_DICE = re.compile(r" ?([-+]) ?(\d{1,3}) ?(?:d|dice|die|d(6|10))(?![a-z\d])", FLAGS)
_UNSIGNED = re.compile(r" ?(\d{1,4})(?![\d.]|d\d)", FLAGS)


class Bonus(NamedTuple):
    flat: int = 0
    dice: tuple[str, ...] = ()  # each with its sign

    def __str__(self) -> str:
        return f"{self.flat:+}" + "".join(self.dice)

    def continued(self, parser: Parser, *, explodes: bool = False) -> "Bonus":
        """Adds whatever is added next."""
        flat, dice = parser.bonus(self.flat, until=_DICE), self.dice
        while added := parser.take(_DICE):
            if added[4] and (added[4] == "!") != explodes:
                raise Refusal("dice-unexpected", text=added[4])
            sign, count, sides = added[1], int(added[2] or 1), int(added[3])
            if not (1 <= count <= _MOST_DICE - len(dice) and 2 <= sides <= _MOST_SIDES):
                raise Refusal("dice-bad-added", limit=_MOST_DICE, sides=_MOST_SIDES)
            if added[4] and not explodes:  # as when several help in Daggerheart
                dice += (f"{sign}{count}d{sides}kh1",)
            else:
                dice += (f"{sign}1d{sides}{'!' * explodes}",) * count
            flat = parser.bonus(flat, until=_DICE)
        return Bonus(flat, dice)

    def roll(self, dice: Dice) -> tuple[int, str]:
        """Returns what it comes to, and its working."""
        totals = [roll(parse(each), dice).total for each in self.dice]
        shown = [
            f"{total:+} ({each[1:].removeprefix('1')})"
            for total, each in zip(totals, self.dice, strict=True)
        ]
        return self.flat + sum(totals), " ".join([f"{self.flat:+}", *shown])

    def ways(self) -> Counter[int]:
        """Counts the ways to each amount."""
        ways = Counter([self.flat])
        for each in self.dice:
            sign, before, ways = int(each[0] + "1"), ways, Counter()
            for face, weight in _faces(parse(each).pools[0]).items():
                for amount, count in before.items():
                    ways[amount + sign * face] += count * weight
        return ways


def _faces(die: Pool) -> dict[int, int]:
    """Weighs each total of the highest die; or of one that may explode as far as its cut-off."""
    if die.kept:
        return {face: face**die.size - (face - 1) ** die.size for face in die.faces}
    sides, last = len(die.faces), die.explosions if die.explode else 0
    return {
        times * sides + face: sides ** (last - times)
        for times in range(last + 1)
        for face in range(1, sides + (times == last))
    }


NO_BONUS = Bonus()


def unsigned_bonus(parser: Parser) -> Bonus:
    """Reads the 7 of `pf7`."""
    return Bonus(int(number[1])) if (number := parser.take(_UNSIGNED)) else NO_BONUS


def with_more_dice(size: int, sides: int, parser: Parser) -> int:
    """Adds to the size of a pool: arithmetic, or the `+1d` that rulebooks write."""
    size = parser.bonus(size, until=MORE_DICE)
    while more := parser.take(MORE_DICE):
        if int(more[3] or sides) != sides:
            raise Refusal("dice-unexpected", text=more[0].strip())
        size = parser.bonus(size + int(more[1] + more[2]), until=MORE_DICE)
    return size
