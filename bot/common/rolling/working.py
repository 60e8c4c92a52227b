"""Every die of a roll, as text."""

from collections.abc import Callable

from bot.presentation.text import escape
from rules.notation.rolling import Rolled, RolledPool, dropped_from, value_of
from rules.notation.tree import FUDGE, Brackets, Group, Negative, Node, Pool, Tagged

SYMBOLS = {"*": "×", ">=": "≥", "<=": "≤", "!=": "≠", "/U": "/", "/R": "/"}

_FUDGE_FACES = {-1: "−", 0: "0", 1: "+"}


def working(rolled: Rolled) -> str:
    expression = rolled.expression
    text = _show(expression.total, rolled.pools)
    if not expression.only_lists:
        text += f" = {rolled.total}"
    if expression.against is not None:
        text += f" vs {_show(expression.against, rolled.pools)}"
    return text


def _show(node: Node, pools: list[RolledPool]) -> str:
    if isinstance(node, int):
        return str(node)
    if isinstance(node, Pool):
        return f"{node.text} [{_dice(node, pools[node.number])}]"
    if isinstance(node, Negative):
        return f"-{_show(node.inner, pools)}"
    if isinstance(node, Brackets):
        return f"({_show(node.inner, pools)})"
    if isinstance(node, Tagged):
        return f"{_show(node.inner, pools)} {escape(node.tag)}"
    if isinstance(node, Group):
        dropped = dropped_from([value_of(item, pools) for item in node.items], node.kept)
        items = [_show(item, pools) for item in node.items]
        items = [
            f"~~{text.replace('~~', '')}~~" if n in dropped else text
            for n, text in enumerate(items)
        ]
        return f"({', '.join(items)}){node.modifiers}"
    sign, rounding = SYMBOLS.get(node.operator, node.operator), node.operator[1:]
    return f"{_show(node.left, pools)} {sign} {_show(node.right, pools)}{rounding}"


def _dice(pool: Pool, rolled: RolledPool) -> str:
    show = _fudge_face if pool.faces == FUDGE else str
    if show is str and pool.is_plain and not (rolled.dropped or rolled.rerolled or pool.order):
        return str(rolled.faces)[1:-1]
    texts = _faces(pool, rolled.faces, show)
    for die, extras in rolled.exploded.items():
        texts[die] = "!+".join([texts[die], *_faces(pool, extras, show)])
    for die in rolled.dropped:
        texts[die] = f"~~{texts[die].replace('~~', '')}~~"
    for die, earlier in rolled.rerolled.items():
        texts[die] = "".join([f"~~{show(face)}~~→" for face in earlier]) + texts[die]
    if pool.order:
        totals = [f + sum(rolled.exploded.get(die, ())) for die, f in enumerate(rolled.faces)]
        texts = [texts[n] for n in sorted(range(len(texts)), key=lambda n: pool.order * totals[n])]
    return ", ".join(texts)


def _fudge_face(face: int) -> str:
    return _FUDGE_FACES.get(face, str(face))


def _faces(pool: Pool, faces: list[int], show: Callable[[int], str]) -> list[str]:
    counted = pool.limited(faces)
    texts = list(map(show, counted))
    if pool.success or counted != faces:
        for die, face in enumerate(counted):
            if pool.success and pool.success.holds(face):
                texts[die] = f"**{texts[die]}**"
            if (
                pool.double
                and pool.success
                and pool.double.holds(face)
                and pool.success.holds(face)
            ):
                texts[die] += "×2"
            if pool.failure and pool.failure.holds(face):
                texts[die] += "✗"
            if face != faces[die]:
                texts[die] = f"~~{show(faces[die])}~~→{texts[die]}"
    return texts
