"""Where dice come from."""

import os
from typing import Protocol


class Dice(Protocol):
    def roll(self, count: int, sides: int, first: int = 1) -> list[int]:
        """Roll `count` dice whose faces run upward from `first`."""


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
