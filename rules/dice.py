"""Where dice come from."""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from itertools import islice
from typing import Protocol

_SPARE_WORDS = 256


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

    def __init__(self) -> None:
        self._words: Iterator[int] = iter(())  # drawn in blocks, and each used once

    def __reduce__(self) -> tuple[type["SystemDice"], tuple[()]]:
        return SystemDice, ()  # a copy in the worker must not roll the same words

    def roll(self, count: int, sides: int, first: int = 1) -> list[int]:
        # Words past the last whole multiple of `sides` would favour low faces.
        fair = 2**32 - 2**32 % sides
        faces = [word % sides + first for word in islice(self._words, count) if word < fair]
        if missing := count - len(faces):
            self._words = iter(memoryview(os.urandom(4 * (missing + _SPARE_WORDS))).cast("I"))
            faces += self.roll(missing, sides, first)
        return faces

    @contextmanager
    def lent(self) -> Iterator[Loan]:
        yield Loan([], os.urandom(32))
