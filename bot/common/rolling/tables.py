"""A table's result."""

from bot.common.rolling.shown import Rolls, Shown
from bot.presentation.text import escape
from rules.tables.rolling import Drawn, Thrown

_IN_HEADLINE = 200


def _text(drawn: Drawn) -> str:
    """Joins the result into plain text, which is not yet escaped."""
    return "".join(
        piece
        if isinstance(piece, str)
        else str(piece.total)
        if isinstance(piece, Thrown)
        else _text(piece)
        for piece in drawn.pieces
    )


def _working(drawn: Drawn) -> list[str]:
    steps = [f"{escape(drawn.table)} {escape(drawn.thrown.dice)} → {drawn.thrown.total}"]
    for piece in drawn.pieces:
        if isinstance(piece, Thrown):
            steps.append(f"{escape(piece.dice)} → {piece.total}")
        elif isinstance(piece, Drawn):
            steps += _working(piece)
    return steps


def _shown(drawn: Drawn, alone: bool) -> Shown:
    lines = [escape(line, 4000) for line in _text(drawn).split("\n") if line.strip()] or ["…"]
    working, total = " · ".join(_working(drawn)), str(drawn.thrown.total)
    if alone and len(lines[0]) <= _IN_HEADLINE:
        return Shown(f"📜 **{lines[0]}**", total, [*lines[1:], f"-# {working}"])
    return Shown(f"📜 **{escape(drawn.table)}**", total, [*lines, f"-# {working}"])


def table_rolls(results: list[Drawn]) -> Rolls:
    return Rolls(results[0].table, [_shown(each, len(results) == 1) for each in results])
