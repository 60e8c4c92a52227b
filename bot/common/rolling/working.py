"""Every die of a roll, as text."""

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
    if pool.is_plain and pool.faces != FUDGE and not (rolled.dropped or rolled.rerolled):
        return str(rolled.faces)[1:-1]
    if pool.faces == FUDGE or pool.success or pool.least is not None or pool.most is not None:
        show = lambda face: _face(pool, face)  # noqa: E731
    else:
        show = str
    texts = list(map(show, rolled.faces))
    for die, extras in rolled.exploded.items():
        texts[die] = "!+".join([texts[die], *map(show, extras)])
    for die in rolled.dropped:
        texts[die] = f"~~{texts[die].replace('~~', '')}~~"
    for die, earlier in rolled.rerolled.items():
        texts[die] = "".join([f"~~{_plain(pool, face)}~~→" for face in earlier]) + texts[die]
    return ", ".join(texts)


def _plain(pool: Pool, face: int) -> str:
    return _FUDGE_FACES.get(face, str(face)) if pool.faces == FUDGE else str(face)


def _face(pool: Pool, face: int) -> str:
    counted = pool.limited(face)
    text = _plain(pool, counted)
    if pool.success and pool.success.holds(counted):
        text = f"**{text}**"
    if pool.failure and pool.failure.holds(counted):
        text += "✗"
    return text if counted == face else f"~~{_plain(pool, face)}~~→{text}"
