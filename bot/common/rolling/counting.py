"""A line's changes to counters, such as `:HP-1d6`."""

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
