"""Names in a typed line: what they stood for, and what was perhaps meant."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from bot.common.rolling import built_in
from bot.common.rolling.working import roll_and_show
from bot.interactions.errors import Offer
from bot.presentation.i18n import Words
from bot.presentation.text import code, escape
from rules.characters.expansion import Expanded, expand
from rules.characters.sheet import Sheet
from rules.dice import Dice
from rules.errors import Refusal
from rules.notation.tree import Expression

_MAY_HAVE_NAMES = re.compile(r"[^-+*/<>=()\ddD ]")
_MOST_DICE = 200


def expanded(text: str, sheet: Sheet, t: Words, *, whole_rolls: bool = True) -> list[Expanded]:
    if not _MAY_HAVE_NAMES.search(text) and not (sheet.values and re.search("[dD](?!\\d)", text)):
        return [Expanded(text)]
    with suggesting_names(sheet, t):
        return expand(text, sheet, whole_rolls=whole_rolls)


@contextmanager
def suggesting_names(sheet: Sheet, t: Words) -> Iterator[None]:
    """Adds the nearest entries to the refusal of an unknown one."""
    try:
        yield
    except Refusal as refusal:
        if refusal.code != "char-unknown":
            raise
        lines = near_lines(str(refusal.values["name"]), sheet, t)
        raise Offer(refusal, lines=lines or [t("char-how-to-set")]) from None


def near_lines(name: str, sheet: Sheet, t: Words) -> list[str]:
    near = [code(each) for each in sheet.nearest(name)]
    return [t("char-near", names=t.join(near))] * bool(near)


def substitution_lines(pieces: list[Expanded]) -> list[str]:
    pairs = dict(pair for piece in pieces for pair in piece.substituted)
    shown = [f"{escape(name)} = {code(text, 100)}" for name, text in list(pairs.items())[:8]]
    return [f"-# {' · '.join(shown)}"] * bool(shown)


class Amount(NamedTuple):
    total: int
    working: str  # empty if it was just a number
    label: str = ""
    substituted: list[str] = []  # noqa: RUF012


def roll_amount(text: str, sheet: Sheet, dice: Dice, t: Words) -> Amount:
    """A number, a roll or a name, that comes to one total."""
    piece, *others = pieces = expanded(text, sheet, t)
    try:
        part, *more = built_in.read(piece.text).parts
    except Refusal as refusal:
        lines = near_lines(str(refusal.values.get("text", "")), sheet, t)
        raise Offer(refusal, lines=substitution_lines(pieces) + lines) from None
    expression = part.command
    if (
        not isinstance(expression, Expression)
        or any((others, more, part.times > 1, part.label.is_doubtful))
        or any((expression.comparison, expression.only_lists))
        or built_in.effort(part) > _MOST_DICE + len(expression.text)
    ):
        raise Refusal("char-not-an-amount", text=text)
    rolled, working = roll_and_show(expression, dice)
    is_number = re.fullmatch(r"[-+]?\d+", expression.text)
    return Amount(
        rolled.total, "" if is_number else working, part.label.text, substitution_lines(pieces)
    )
