"""A parsed dice expression, and the limits on one."""

import operator
from collections.abc import Callable, Sequence
from math import ceil, log10
from typing import Any, NamedTuple

from rules.distribution import COMPARISONS

MAX_DICE = 2000
MAX_SIDES = 1_000_000
MAX_REPEATS = 100
MAX_LENGTH = 500
MAX_DEPTH = 20
MAX_MAGNITUDE = 10**15

OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
}
D66 = tuple(10 * tens + ones for tens in range(1, 7) for ones in range(1, 7))
FUDGE = range(-1, 2)


class Test(NamedTuple):
    comparison: str
    value: int

    def holds(self, faces: Any) -> Any:
        """For one face or an array of them."""
        return COMPARISONS[self.comparison](faces, self.value)


class Pool(NamedTuple):
    """Dice of one kind. Each is rerolled, then explodes, and only then are some kept."""

    text: str
    size: int
    faces: Sequence[int]
    reroll: Test | None = None
    explodes: bool = False
    keep: int | None = None
    keep_highest: bool = True
    success: Test | None = None  # count the faces that pass, instead of adding them up

    @property
    def explosions(self) -> int:
        """The most times that one die explodes: going on would be rarer than one in 10^12."""
        return ceil(12 / log10(len(self.faces))) if self.explodes else 0


class Operation(NamedTuple):
    operator: str
    left: "Node"
    right: "Node"


class Negative(NamedTuple):
    inner: "Node"


class Brackets(NamedTuple):
    inner: "Node"


Node = int | Pool | Operation | Negative | Brackets


class Expression(NamedTuple):
    text: str
    total: Node
    comparison: str | None
    against: Node | None
    label: str
    pools: tuple[Pool, ...]
