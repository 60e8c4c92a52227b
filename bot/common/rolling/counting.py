"""A line's changes to counters, such as `:HP-1d6`."""

import re

from bot.common.characters.service import NOBODY, change_counters
from bot.common.rolling.reading import suggesting_names
from bot.common.rolling.shown import Shown
from bot.common.turns.service import running
from bot.interactions.request import Request
from bot.presentation.text import escape
from rules.characters.sheet import Sheet
from rules.errors import Refusal
from rules.notation.line import Change
from rules.notation.tree import Negative
from rules.text import name_key

_FOR_ANOTHER = re.compile(
    r"@\w|\b(?:to|for|heal|on) (?!me\b|my|full|the |hit)\w|^[^ ]{1,8}[にへ](?!よ)", re.I
)


async def whose_notes(request: Request, sheet: Sheet, label: str) -> list[str]:
    """Says whose counter it was, if the change's label may name someone else."""
    order, words = await running(request), f" {name_key(label)} "
    allies = (
        [f.name for f in order.fighters if f.user not in (None, request.user_id)] if order else []
    )
    if _FOR_ANOTHER.search(label) or any(f" {name_key(name)} " in words for name in allies):
        return [request.words("char-own-counter", name=escape(sheet.name))]
    return []


async def count(
    request: Request, sheet: Sheet, rolled: list[tuple[Change, int, str]]
) -> list[Shown]:
    """Saves the changes together. Each comes with its amount, and the working for that."""
    t = request.words
    if sheet is NOBODY:
        raise Refusal("char-none")
    changes_hp = any(name_key(change.counter) == "hp" for change, _, _ in rolled)
    is_in_view = request.private and changes_hp and await running(request)
    with suggesting_names(sheet, t):
        counted = await change_counters(request, sheet.name, [each[:2] for each in rolled])
    shown = []
    for (change, amount, working), (name, before, after) in zip(rolled, counted, strict=True):
        lines = [working] if working else []
        if not change.sets and after.value != before.value + amount:
            lines.append(t("char-stopped-at-most"))
        if amount > 0 and isinstance(change.amount.total, Negative) and not change.sets:
            lines.append(t("char-loss-was-gain"))
        arrow = "🔻" if after.value < before.value else "🔺"
        shown.append(
            Shown(
                f"{arrow} **{escape(name)} {before.value} → {after}**",
                f"{escape(name)} {after.value}",
                lines,
            )
        )
    if is_in_view:
        shown[-1] = shown[-1]._replace(lines=[*shown[-1].lines, t("char-seen-in-order")])
    return shown
