"""A parsed dice expression, and the limits on one."""

import operator
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from rules.distribution import COMPARISONS

MAX_DICE = 2000
MAX_THROWS = 10_000  # on average, counting rerolls and explosions
MAX_SIDES = 1_000_000
MAX_REPEATS = 100
MAX_LENGTH = 500
MAX_DEPTH = 20
MAX_MAGNITUDE = 10**15


def _nearest(left: Any, right: Any) -> Any:
    """Divides to the nearest whole number, with halves away from zero."""
    return (2 * abs(left) + abs(right)) // (2 * abs(right)) * np.sign(left) * np.sign(right)


# Each takes two numbers, or two arrays.
DIVISIONS: dict[str, Callable[[Any, Any], Any]] = {
    "/": operator.floordiv,
    "/U": lambda left, right: -(-left // right),
    "/R": _nearest,
    "%": operator.mod,
}
OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, **DIVISIONS}

_PAIRS = [(first, second) for first in range(1, 7) for second in range(1, 7)]
D66 = tuple(10 * first + second for first, second in _PAIRS)
D66_LOW_FIRST = tuple(10 * min(pair) + max(pair) for pair in _PAIRS)
D66_HIGH_FIRST = tuple(10 * max(pair) + min(pair) for pair in _PAIRS)
FUDGE = range(-1, 2)
_D20 = range(1, 21)


class OwnFaces(tuple[int, ...]):
    """Faces that a player has listed, in ascending order."""


class Test(NamedTuple):
    comparison: str
    value: int

    def holds(self, faces: Any) -> Any:
        """Tests one face, or an array of them."""
        return COMPARISONS[self.comparison](faces, self.value)

    def share_of(self, faces: Sequence[int]) -> float:
        comparison, value = self
        if comparison == "=":
            return faces.count(value) / len(faces)
        ascending = faces if isinstance(faces, range) else sorted(faces)
        below, up_to = bisect_left(ascending, value), bisect_right(ascending, value)
        compare, counts = COMPARISONS[comparison], (below, up_to - below, len(faces) - up_to)
        return sum(count for side, count in enumerate(counts) if compare(side, 1)) / len(faces)


class Pool(NamedTuple):
    """Dice of one kind. Each is rerolled, then explodes, and only then are some kept."""

    text: str
    number: int  # its place among the expression's pools
    size: int
    faces: Sequence[int]  # the lowest first and the highest last; a d66's are by its two dice
    is_listed: bool = False  # a B pool, which has no total until it is given a test
    reroll: Test | None = None
    rerolls_again: bool = False  # until the test fails, and not just once
    explode: Test | None = None
    explosions: int = 0  # the most times that one die explodes
    least: int | None = None  # a lower face counts as this
    most: int | None = None
    kept: range | None = None  # places, from 0 for the lowest
    success: Test | None = None  # count the faces that pass, instead of adding them up
    failure: Test | None = None  # and take one off for each of these
    double: Test | None = None  # and count these twice
    order: int = 0  # shown rising if 1, and falling if -1
    is_doubled: bool = False  # by a critical hit, and those do not stack

    @property
    def is_lone_d20(self) -> bool:
        return self.faces == _D20 and len(self.kept or range(self.size)) == 1

    @property
    def is_plain(self) -> bool:
        """Whether each die is worth its face."""
        return not (self.explode or self.success) and self.least is None and self.most is None

    @property
    def throws(self) -> float:
        """Estimates how many dice it takes."""
        each = 1.0
        if self.reroll and self.rerolls_again:
            each = 1 / (1 - self.reroll.share_of(self.faces))
        if self.explode and self.explosions > 1:
            each += 1 / (1 - self.explode.share_of(self.faces)) - 1
        return self.size * each

    def with_size(self, size: int) -> "Pool":
        return self._replace(text=f"{size}{self.text.lstrip('0123456789')}", size=size)

    def limited(self, faces: Sequence[int]) -> list[int]:
        """Returns what each face counts as."""
        least, most = self.least, self.most
        if least is not None:
            faces = [least if face < least else face for face in faces]
        return list(faces) if most is None else [most if face > most else face for face in faces]


class Operation(NamedTuple):
    operator: str
    left: "Node"
    right: "Node"


class Negative(NamedTuple):
    inner: "Node"


class Brackets(NamedTuple):
    inner: "Node"


class Tagged(NamedTuple):
    inner: "Node"
    tag: str


class Group(NamedTuple):
    """Several totals, of which some are kept."""

    items: tuple["Node", ...]
    kept: range
    modifiers: str


Node = int | Pool | Operation | Negative | Brackets | Tagged | Group


class Expression(NamedTuple):
    text: str
    total: Node
    comparison: str | None
    against: Node | None
    pools: tuple[Pool, ...]
    tags: tuple[str, ...] = ()

    @property
    def only_lists(self) -> bool:
        """Whether it is like `5B6`: the dice, with no total."""
        return bool(self.pools) and self.pools[0].is_listed and not self.pools[0].success
