"""Where dice come from."""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from typing import Protocol


class Dice(Protocol):
    def roll(self, count: int, sides: int, first: int = 1) -> list[int]:
        """Rolls `count` dice whose faces run upward from `first`."""


@dataclass(slots=True)
class Loan:
    """Dice for another process: any faces that are fixed, and a seed for the rest."""

    fixed: list[int]
    seed: bytes
    used: int = 0  # how many of the fixed faces, once the roll has been made


class DiceSource(Dice, Protocol):
    def lent(self) -> AbstractContextManager[Loan]: ...


class SystemDice:
    """Dice from the operating system's random source."""

    def roll(self, count: int, sides: int, first: int = 1) -> list[int]:
        # Words past the last whole multiple of `sides` would favour low faces.
        fair = 2**32 - 2**32 % sides
        faces: list[int] = []
        while missing := count - len(faces):
            words = memoryview(os.urandom(4 * missing)).cast("I")
            faces += [word % sides + first for word in words if word < fair]
        return faces

    @contextmanager
    def lent(self) -> Iterator[Loan]:
        yield Loan([], os.urandom(32))
