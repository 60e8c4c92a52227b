"""A table's result, and the address of a button that rolls that table again."""

from bot.common.memos import revision_of
from bot.common.rolling.phrases import say
from bot.common.rolling.shown import Rolls, Shown
from bot.common.tables.service import Place
from bot.presentation.i18n import Words
from bot.presentation.replies import address
from bot.presentation.text import escape
from rules.characters.character import short_id
from rules.tables.rolling import Drawn, Thrown
from rules.tables.table import Table

_IN_HEADLINE = 200
THE_SERVER = 0


def roll_address(t: Words, place: Place, table: Table, repeat: int, secret: bool) -> str:
    owner = THE_SERVER if place.is_shared else place.owner.id
    which = short_id(place.name), revision_of(table)
    return address("table.roll", t, int(secret), repeat, owner, *which)


def drawn_text(drawn: Drawn) -> str:
    """Joins the result into plain text, which is not yet escaped."""
    return "".join(
        piece
        if isinstance(piece, str)
        else str(piece.total)
        if isinstance(piece, Thrown)
        else drawn_text(piece)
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


def _notes(drawn: Drawn, t: Words) -> list[str]:
    notes = []
    for piece in drawn.pieces:
        if isinstance(piece, Drawn):
            notes += _notes(piece, t)
        elif isinstance(piece, Thrown) and piece.doubt:
            notes.append(say(piece.doubt.note, t))
    return list(dict.fromkeys(notes))


def _shown(drawn: Drawn, alone: bool, t: Words) -> Shown:
    lines = [escape(line, 4000) for line in drawn_text(drawn).split("\n") if line.strip()] or ["…"]
    lines += _notes(drawn, t)
    working, total = " · ".join(_working(drawn)), str(drawn.thrown.total)
    if alone and len(lines[0]) <= _IN_HEADLINE:
        return Shown(f"📜 **{lines[0]}**", total, [*lines[1:], f"-# {working}"])
    return Shown(f"📜 **{escape(drawn.table)}**", total, [*lines, f"-# {working}"])


def table_rolls(results: list[Drawn], t: Words) -> Rolls:
    return Rolls(results[0].table, [_shown(each, len(results) == 1, t) for each in results])
