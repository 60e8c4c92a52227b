"""What is done to a tree once it has been read: advantage, doubling, checking and writing it."""

import re
from collections.abc import Callable

from rules.errors import Refusal
from rules.notation.modifiers import bounded, narrowed
from rules.notation.tree import (
    DIVISIONS,
    MAX_DICE,
    MAX_THROWS,
    Brackets,
    Expression,
    Group,
    Negative,
    Node,
    Operation,
    Pool,
    Tagged,
)

# Without a product, a division or a long number, the limits on dice keep a value small.
_MAY_SWELL = re.compile(r"[*xX×/÷%]|\d{6}")

_NO_SIDES = re.compile(r"^\d*[dD](?![\d%fF({])")


def map_pools(node: Node, change: Callable[[Pool], Node]) -> Node:
    """Changes each pool, in the order in which they are written."""
    if isinstance(node, int):
        return node
    if isinstance(node, Pool):
        return change(node)
    if isinstance(node, Operation):
        return Operation(node.operator, map_pools(node.left, change), map_pools(node.right, change))
    if isinstance(node, Group):
        return node._replace(items=tuple(map_pools(item, change) for item in node.items))
    return node._replace(inner=map_pools(node.inner, change))


def with_last_pool(node: Node, change: Callable[[Pool], Pool]) -> Node:
    """Changes the pool that the tree ends with, if it ends with one."""
    if isinstance(node, Operation):
        return node._replace(right=with_last_pool(node.right, change))
    return change(node) if isinstance(node, Pool) else node


def as_term(node: Node) -> Node:
    inner = node.inner if isinstance(node, Tagged) else node
    return Brackets(node) if isinstance(inner, Operation | Negative) else node


def divided(node: Node, divisor: int) -> Node:
    return Operation("/", as_term(node), divisor)


def with_advantage(node: Node, extra: int) -> Node | None:
    """Adds dice to the first lone d20, for disadvantage if negative. None if there is no d20."""
    size, keep = 1 + abs(extra), "kh" if extra > 0 else "kl"
    is_done = False

    def first(pool: Pool) -> Pool:
        nonlocal is_done
        if is_done or pool.size > 1 or pool.is_listed or not pool.is_lone_d20:
            return pool
        is_done, pool = True, pool.with_size(size)
        return pool._replace(text=f"{pool.text}{keep}1", kept=narrowed(None, size, keep, 1))

    changed = map_pools(node, first)
    return changed if is_done else None


def with_dice_doubled(node: Node) -> Node:
    """Makes a critical hit of it: every pool but an attack's d20 is rolled twice."""

    def twice(pool: Pool) -> Node:
        if pool.is_lone_d20 or pool.is_doubled:
            return pool
        pool = pool._replace(is_doubled=True)
        return Brackets(Operation("+", pool, pool)) if pool.kept else pool.with_size(2 * pool.size)

    return map_pools(node, twice)


def lacks_sides(pool: Pool) -> bool:
    """Says whether it is like `2D`, whose sides depend on the game."""
    return bool(_NO_SIDES.match(pool.text))


def with_usual_sides(expression: Expression, sides: int) -> Expression:
    """Gives those sides to each pool that was written with none."""

    def sided(pool: Pool) -> Pool:
        text = _NO_SIDES.sub(rf"\g<0>{sides}", pool.text)
        return pool._replace(text=text, faces=range(1, sides + 1)) if lacks_sides(pool) else pool

    return rebuilt(expression._replace(total=map_pools(expression.total, sided)))


def written(node: Node) -> str:
    """Writes a tree in the notation, for people and for BCDice."""
    if isinstance(node, int):
        return str(node)
    if isinstance(node, Pool):
        return node.text
    if isinstance(node, Operation):
        return f"{written(node.left)}{node.operator[0]}{written(node.right)}{node.operator[1:]}"
    if isinstance(node, Group):
        return f"({', '.join(map(written, node.items))}){node.modifiers}"
    inner = written(node.inner)
    if isinstance(node, Tagged):
        return f"{inner} [{node.tag}]"
    return f"-{inner}" if isinstance(node, Negative) else f"({inner})"


def rebuilt(expression: Expression) -> Expression:
    """Brings an expression's pools and text into line with its trees, after a change to them."""
    pools: list[Pool] = []

    def numbered(pool: Pool) -> Pool:
        pools.append(pool._replace(number=len(pools)))
        return pools[-1]

    total, against = map_pools(expression.total, numbered), expression.against
    text = written(total)
    if against is not None:
        against = map_pools(against, numbered)
        space = " " if text.endswith("!") else ""  # or it would be read as `!=`
        text += f"{space}{expression.comparison}{written(against)}"
    return checked(expression._replace(text=text, total=total, against=against, pools=tuple(pools)))


def checked(expression: Expression) -> Expression:
    """Refuses an expression that passes a limit, or that does arithmetic on listed dice."""
    if _MAY_SWELL.search(expression.text):
        largest(expression.total)
        largest(expression.against or 0)
    dice, throws, untested = 0, 0.0, 0
    for pool in expression.pools:
        dice += pool.size
        if pool.explode or pool.rerolls_again:
            throws += pool.throws
        if pool.is_listed and not pool.success:
            untested += 1
    if dice > MAX_DICE:
        raise Refusal("dice-too-many", limit=MAX_DICE)
    if throws > MAX_THROWS:
        raise Refusal("dice-too-many-throws", limit=MAX_THROWS)
    if untested and (expression.comparison or _added_pools(expression.total) != untested):
        raise Refusal("dice-count-needs-test")
    return expression


def largest(node: Node) -> int:
    """Returns a bound on the size of a tree's value, and refuses if that is past the limit."""
    if isinstance(node, int):
        return bounded(abs(node))
    if isinstance(node, Pool):
        return bounded(
            node.size
            * max(node.faces[-1], -node.faces[0], node.least or 0, 2)
            * (1 + node.explosions)
        )
    if isinstance(node, Group):
        return bounded(sum(map(largest, node.items)))
    if not isinstance(node, Operation):
        return largest(node.inner)
    left, right = largest(node.left), largest(node.right)
    if node.operator not in DIVISIONS:
        return bounded(left * right if node.operator == "*" else left + right)
    if not right:
        raise Refusal("dice-division-by-zero")
    return right if node.operator == "%" else left


def _added_pools(node: Node) -> float:
    """Counts the pools that are added together here, if that is all that it is."""
    if isinstance(node, Operation) and node.operator == "+":
        return _added_pools(node.left) + _added_pools(node.right)
    return 1 if isinstance(node, Pool) else float("nan")
