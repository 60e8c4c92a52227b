"""Rolls an expression, keeping every die."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from rules.dice import Dice
from rules.distribution import COMPARISONS
from rules.errors import Refusal
from rules.notation.tree import (
    DIVISIONS,
    OPERATORS,
    Brackets,
    Expression,
    Group,
    Negative,
    Node,
    Operation,
    OwnFaces,
    Pool,
    Tagged,
)


class RolledPool(NamedTuple):
    total: int
    faces: list[int]
    rerolled: dict[int, list[int]]  # by die, the faces that it had first
    exploded: dict[int, list[int]]  # by die, the faces added to it
    dropped: set[int]


class Rolled(NamedTuple):
    expression: Expression
    total: int
    against: int | None
    succeeded: bool | None
    pools: list[RolledPool]  # in the order of the expression's
    is_attack: bool = False  # whose verdict may be the natural die's, or against a hidden AC


def roll(expression: Expression, dice: Dice) -> Rolled:
    pools = [_roll_pool(pool, dice) for pool in expression.pools]
    total = value_of(expression.total, pools)
    if expression.comparison is None or expression.against is None:
        return Rolled(expression, total, None, None, pools)
    against = value_of(expression.against, pools)
    succeeded = COMPARISONS[expression.comparison](total, against)
    return Rolled(expression, total, against, succeeded, pools)


def natural(rolled: Rolled) -> int | None:
    """Returns 20 or 1, if that is the face of the only d20 that counts."""
    twenties = [pool for pool in rolled.expression.pools if len(pool.faces) == 20]
    if len(twenties) != 1 or not twenties[0].is_lone_d20:
        return None
    own = rolled.pools[twenties[0].number]
    face = next(face for die, face in enumerate(own.faces) if die not in own.dropped)
    return face if face in (1, 20) else None


def value_of(node: Node, pools: Sequence[RolledPool]) -> int:
    if isinstance(node, int):
        return node
    if isinstance(node, Pool):
        return pools[node.number].total
    if isinstance(node, Operation):
        left, right = value_of(node.left, pools), value_of(node.right, pools)
        if not right and node.operator in DIVISIONS:
            raise Refusal("dice-division-by-zero")
        return int(OPERATORS[node.operator](left, right))
    if isinstance(node, Group):
        values = sorted(value_of(item, pools) for item in node.items)
        return sum(values[node.kept.start : node.kept.stop])
    inner = value_of(node.inner, pools)
    return -inner if isinstance(node, Negative) else inner


def dropped_from(scores: Sequence[object], kept: range) -> set[int]:
    """Returns the places of the dice that are not kept. Of equal dice, the later ones go."""
    places, low = range(len(scores)), kept.start
    order = sorted(places[::-1] if low else places, key=scores.__getitem__)  # type: ignore[arg-type]
    return {*order[:low], *order[kept.stop :]}


def totals_by_tag(node: Node, pools: Sequence[RolledPool]) -> dict[str, int]:
    """Sums by tag. A tag also takes the untagged terms before it, and others go under ""."""
    if isinstance(node, Brackets):
        return totals_by_tag(node.inner, pools)
    if isinstance(node, Tagged):
        return _merged(totals_by_tag(node.inner, pools), {node.tag: 0})
    if isinstance(node, Negative):
        return {tag: -value for tag, value in totals_by_tag(node.inner, pools).items()}
    if not isinstance(node, Operation):
        return {"": value_of(node, pools)}
    left, right = totals_by_tag(node.left, pools), totals_by_tag(node.right, pools)
    if node.operator in ("+", "-"):
        sign = 1 if node.operator == "+" else -1
        return _merged(left, {tag: sign * value for tag, value in right.items()})
    if node.operator == "*" and [""] in (list(left), list(right)):
        parts, factor = (right, left[""]) if list(left) == [""] else (left, right[""])
        return {tag: factor * value for tag, value in parts.items()}
    return {next(iter(left)) if len(left) == 1 else "": value_of(node, pools)}


def _merged(left: dict[str, int], right: dict[str, int]) -> dict[str, int]:
    totals: Counter[str] = Counter()
    for tag, value in left.items():
        totals[tag or next(iter(right))] += value
    for tag, value in right.items():
        totals[tag] += value
    return dict(totals)


def _throw(pool: Pool, count: int, dice: Dice) -> list[int]:
    if isinstance(pool.faces, range):
        return dice.roll(count, len(pool.faces), pool.faces[0])
    if isinstance(pool.faces, OwnFaces):
        return [pool.faces[place - 1] for place in dice.roll(count, len(pool.faces))]
    digits = dice.roll(2 * count, 6)
    pairs = zip(digits[::2], digits[1::2], strict=True)
    return [pool.faces[6 * first + second - 7] for first, second in pairs]


def _scores(pool: Pool, faces: list[int]) -> list[int]:
    faces = pool.limited(faces)
    if not (success := pool.success):
        return faces
    scores = [1 if success.holds(face) else 0 for face in faces]
    if double := pool.double:
        scores = [n * (1 + double.holds(face)) for n, face in zip(scores, faces, strict=True)]
    if failure := pool.failure:
        return [n - 1 if failure.holds(face) else n for n, face in zip(scores, faces, strict=True)]
    return scores


def _roll_pool(pool: Pool, dice: Dice) -> RolledPool:
    faces = _throw(pool, pool.size, dice)
    rerolled = _reroll(pool, faces, dice) if pool.reroll else {}
    is_plain = pool.is_plain
    scores = faces if is_plain else _scores(pool, faces)
    exploded = _explode(pool, faces, dice) if pool.explode else {}
    for die, extras in exploded.items():
        scores[die] += sum(_scores(pool, extras))
    if pool.kept is None:
        return RolledPool(sum(scores), faces, rerolled, exploded, set())
    ranks = scores if is_plain else list(zip(scores, faces, strict=True))
    dropped = dropped_from(ranks, pool.kept)
    total = sum(scores) - sum(map(scores.__getitem__, dropped))
    return RolledPool(total, faces, rerolled, exploded, dropped)


def _reroll(pool: Pool, faces: list[int], dice: Dice) -> dict[int, list[int]]:
    assert pool.reroll
    compare, value = COMPARISONS[pool.reroll.comparison], pool.reroll.value
    earlier: dict[int, list[int]] = {}
    live = [die for die, face in enumerate(faces) if compare(face, value)]
    while live:
        for die, face in zip(live, _throw(pool, len(live), dice), strict=True):
            earlier.setdefault(die, []).append(faces[die])
            faces[die] = face
        live = [die for die in live if compare(faces[die], value)] if pool.rerolls_again else []
    return earlier


def _explode(pool: Pool, faces: list[int], dice: Dice) -> dict[int, list[int]]:
    assert pool.explode
    added: dict[int, list[int]] = {}
    compare, value = COMPARISONS[pool.explode.comparison], pool.explode.value
    live = [die for die, face in enumerate(faces) if compare(face, value)]
    for _ in range(pool.explosions):
        if not live:
            break
        for die, face in zip(live, _throw(pool, len(live), dice), strict=True):
            added.setdefault(die, []).append(face)
        live = [die for die in live if compare(added[die][-1], value)]
    return added
