"""Every die of a roll, as text. It has no words, so the worker can write it too."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.dice import Dice
from rules.notation.rolling import RolledPool, roll
from rules.notation.tree import FUDGE, Brackets, Expression, Negative, Node, Pool

SYMBOLS = {"*": "×", ">=": "≥", "<=": "≤", "!=": "≠"}

_FUDGE_FACES = {-1: "−", 0: "0", 1: "+"}


class Worked(NamedTuple):
    total: int
    against: int | None
    succeeded: bool | None
    working: str


def roll_and_show(expression: Expression, repeats: int, dice: Dice) -> list[Worked]:
    results = []
    for _ in range(repeats):
        rolled = roll(expression, dice)
        pools = iter(rolled.pools)
        working = f"{_show(expression.total, pools)} = {rolled.total}"
        if expression.against is not None:
            working += f" vs {_show(expression.against, pools)}"
        results.append(Worked(rolled.total, rolled.against, rolled.succeeded, working))
    return results


def _show(node: Node, pools: Iterator[RolledPool]) -> str:
    if isinstance(node, int):
        return str(node)
    if isinstance(node, Pool):
        rolled = next(pools)
        return f"{node.text} [{', '.join(_die(node, rolled, n) for n in range(node.size))}]"
    if isinstance(node, Negative):
        return f"-{_show(node.inner, pools)}"
    if isinstance(node, Brackets):
        return f"({_show(node.inner, pools)})"
    sign = SYMBOLS.get(node.operator, node.operator)
    return f"{_show(node.left, pools)} {sign} {_show(node.right, pools)}"


def _face(pool: Pool, face: int) -> str:
    return _FUDGE_FACES[face] if pool.faces == FUDGE else str(face)


def _die(pool: Pool, rolled: RolledPool, die: int) -> str:
    faces = [rolled.faces[die], *rolled.exploded.get(die, ())]
    text = "!+".join(
        f"**{_face(pool, face)}**"
        if pool.success and pool.success.holds(face)
        else _face(pool, face)
        for face in faces
    )
    text = f"~~{text}~~" if die in rolled.dropped else text
    return f"~~{_face(pool, rolled.rerolled[die])}~~→{text}" if die in rolled.rerolled else text
