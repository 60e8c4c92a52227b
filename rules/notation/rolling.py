"""Rolls an expression, keeping every die."""

from typing import NamedTuple

from rules.dice import Dice
from rules.distribution import COMPARISONS
from rules.errors import Refusal
from rules.notation.tree import D66, OPERATORS, Brackets, Expression, Negative, Node, Pool


class RolledPool(NamedTuple):
    faces: list[int]
    rerolled: dict[int, int]  # by die, the face that it had first
    exploded: dict[int, list[int]]  # by die, the faces added to it
    dropped: set[int]


class Rolled(NamedTuple):
    total: int
    against: int | None
    succeeded: bool | None
    pools: list[RolledPool]  # in the order of the expression's


def roll(expression: Expression, dice: Dice) -> Rolled:
    pools: list[RolledPool] = []
    total = _value(expression.total, dice, pools)
    if expression.comparison is None or expression.against is None:
        return Rolled(total, None, None, pools)
    against = _value(expression.against, dice, pools)
    return Rolled(total, against, COMPARISONS[expression.comparison](total, against), pools)


def _value(node: Node, dice: Dice, pools: list[RolledPool]) -> int:
    if isinstance(node, int):
        return node
    if isinstance(node, Pool):
        return _roll_pool(node, dice, pools)
    if isinstance(node, Negative | Brackets):
        inner = _value(node.inner, dice, pools)
        return -inner if isinstance(node, Negative) else inner
    left, right = _value(node.left, dice, pools), _value(node.right, dice, pools)
    if node.operator == "/" and not right:
        raise Refusal("dice-division-by-zero")
    return int(OPERATORS[node.operator](left, right))


def _throw(pool: Pool, count: int, dice: Dice) -> list[int]:
    if pool.faces == D66:
        digits = dice.roll(2 * count, 6)
        return [10 * tens + ones for tens, ones in zip(digits[::2], digits[1::2], strict=True)]
    return dice.roll(count, len(pool.faces), pool.faces[0])


def _roll_pool(pool: Pool, dice: Dice, pools: list[RolledPool]) -> int:
    faces = _throw(pool, pool.size, dice)
    rolled = RolledPool(faces, {}, {}, set())
    pools.append(rolled)
    if pool.reroll:
        rolled.rerolled.update((n, face) for n, face in enumerate(faces) if pool.reroll.holds(face))
        for die, face in zip(
            rolled.rerolled, _throw(pool, len(rolled.rerolled), dice), strict=True
        ):
            faces[die] = face
    score = pool.success.holds if pool.success else int
    scores = list(map(score, faces))
    live = [n for n, face in enumerate(faces) if face == pool.faces[-1]] if pool.explodes else []
    for _ in range(pool.explosions):
        extras = dict(zip(live, _throw(pool, len(live), dice), strict=True))
        for die, face in extras.items():
            rolled.exploded.setdefault(die, []).append(face)
            scores[die] += score(face)
        if not (live := [die for die, face in extras.items() if face == pool.faces[-1]]):
            break
    if pool.keep is None:
        return sum(scores)
    ranked = sorted(range(pool.size), key=scores.__getitem__, reverse=pool.keep_highest)
    rolled.dropped.update(ranked[pool.keep :])
    return sum(scores[die] for die in ranked[: pool.keep])
