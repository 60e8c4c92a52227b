"""Seeded and fixed dice. They exist only at the local table."""

import random
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from rules.dice import Loan
from rules.errors import Refusal


class TableDice:
    def __init__(self, seed: int | None = None) -> None:
        self.fixed: deque[int] = deque()
        self._random = random.Random(seed)

    def roll(self, count: int, sides: int, first: int = 1) -> list[int]:
        faces = range(first, first + sides)
        taken = [self.fixed.popleft() for _ in range(min(count, len(self.fixed)))]
        for face in taken:
            if face not in faces:
                self.fixed.clear()
                raise Refusal("fixed-die-misfit", face=face, low=faces[0], high=faces[-1])
        return taken + self._random.choices(faces, k=count - len(taken))

    @contextmanager
    def lent(self) -> Iterator[Loan]:
        loan = Loan(list(self.fixed), self._random.randbytes(32))
        try:
            yield loan
        except Refusal as refusal:
            if refusal.code == "fixed-die-misfit":
                self.fixed.clear()
            raise
        self.fixed = deque(loan.fixed[loan.used :])
