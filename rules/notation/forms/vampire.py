"""Vampire: The Masquerade 5th edition's pool, `vtm6h2>=3`: six d10, two of them Hunger."""

import re
from collections import defaultdict
from dataclasses import dataclass
from math import comb

from rules.dice import Dice
from rules.errors import Refusal
from rules.notation.bonus import MORE_DICE, with_more_dice
from rules.notation.form import Chances, Form, Grade, Phrase, Result, faces, grade_rows, verdict
from rules.notation.parser import Parser
from rules.notation.signs import FLAGS

_MOST_DICE, _MOST_HUNGER, _ROWS = 30, 5, 10
_START = re.compile(r"vtm(?: ?(?=[\d(])| (?=\S))", FLAGS)
_HUNGER = re.compile(r" ?(?:h(?:unger)?|飢え|飢餓|ハンガー) ?(\d)(?!\d)", FLAGS)


def _hits(size: int) -> dict[tuple[int, int], int]:
    """Counts the ways to so many faces of 6 to 9, and so many 10s."""
    return {
        (plain, tens): comb(size, tens)
        * comb(size - tens, plain)
        * 4**plain
        * 5 ** (size - tens - plain)
        for tens in range(size + 1)
        for plain in range(size - tens + 1)
    }


def _successes(plain: int, tens: int) -> int:
    return plain + tens + 2 * (tens // 2)


@dataclass
class VampirePool(Form):
    size: int
    hunger: int = 0
    difficulty: int | None = None

    game = "vampire"
    doubted = r"hunger|飢|surge|willpower"
    opening = re.compile(r"vtm ?\d", FLAGS)

    def __post_init__(self) -> None:
        if not 1 <= self.size <= _MOST_DICE or self.hunger > _MOST_HUNGER:
            raise Refusal("vampire-bad-pool", limit=_MOST_DICE)
        test = "" if self.difficulty is None else f">={self.difficulty}"
        self.text = f"vtm{self.size}" + (f"h{self.hunger}" if self.hunger else "") + test

    @classmethod
    def read(cls, parser: Parser, system: str) -> "VampirePool | None":
        return (
            cls(parser.target(stops_at_words=True, until=MORE_DICE)).continued(parser)
            if parser.take(_START)
            else None
        )

    def continued(self, parser: Parser) -> "VampirePool":
        size, hunger = with_more_dice(self.size, 10, parser), parser.take(_HUNGER)
        size, difficulty = with_more_dice(size, 10, parser), parser.difficulty()
        hunger = hunger or parser.take(_HUNGER)
        aim = self.difficulty if difficulty is None else difficulty
        return VampirePool(size, int(hunger[1]) if hunger else self.hunger, aim)

    @property
    def _hungry(self) -> int:
        return min(self.hunger, self.size)

    def _grade(self, count: int, tens: int, *, has_ten: bool, has_one: bool) -> Grade:
        """Judges by what the Hunger dice have. With no difficulty, one success is enough."""
        if count < (1 if self.difficulty is None else self.difficulty):
            return Grade.BESTIAL if has_one else Grade.FAILURE
        if tens < 2:
            return Grade.SUCCESS
        return Grade.MESSY if has_ten else Grade.CRITICAL

    def roll(self, dice: Dice) -> Result:
        own, hungry = dice.roll(self.size - self._hungry, 10), dice.roll(self._hungry, 10)
        tens = (own + hungry).count(10)
        count = _successes(sum(6 <= face < 10 for face in own + hungry), tens)
        grade = self._grade(count, tens, has_ten=10 in hungry, has_one=1 in hungry)
        lines = [Phrase("vampire-dice", own=faces(own), hungry=faces(hungry), hunger=len(hungry))]
        if self.difficulty is not None:
            needs = Phrase("vampire-margin", count=count, difficulty=self.difficulty)
            return Result([[verdict(grade), needs]], str(count), grade.succeeded, lines)
        row = [Phrase("dice-successes", count=count, total=str(count))]
        if tens > 1:
            row.append(Phrase("vampire-if-it-wins", grade=grade))
        if 1 in hungry:
            row.append(Phrase("vampire-if-it-fails", grade=Grade.BESTIAL))
        return Result([row], str(count), None, lines)

    def odds(self) -> Chances:
        grades, counts = defaultdict[Grade, int](int), [0] * (2 * self.size + 1)
        own = _hits(self.size - self._hungry).items()
        for (plain, tens), ways in _hits(self._hungry).items():
            misses = self._hungry - plain - tens
            no_one = ways // 5**misses * 4**misses
            by_count = defaultdict[tuple[int, bool], int](int)
            for (more, more_tens), others in own:
                all_tens = tens + more_tens
                by_count[plain + more + all_tens + (all_tens & ~1), all_tens > 1] += others
            for (count, is_pair), others in by_count.items():
                counts[count] += ways * others
                for has_one, share in ((False, no_one), (True, ways - no_one)):
                    grade = self._grade(count, 2 * is_pair, has_ten=tens > 0, has_one=has_one)
                    grades[grade] += share * others
        every = 10**self.size
        if self.difficulty is None:
            rows = [
                Phrase("vampire-at-least", count=n, chance=sum(counts[n:]) / every)
                for n in range(1, min(len(counts), _ROWS + 1))
                if any(counts[n:])
            ]
            return Chances(1 - counts[0] / every, rows=rows)
        wins = sum(ways for grade, ways in grades.items() if grade.succeeded)
        return Chances(wins / every, rows=grade_rows({g: n / every for g, n in grades.items()}))

    def has_verdict(self) -> bool:
        return self.difficulty is not None

    def lacks_target(self) -> bool:
        return self.difficulty is None
