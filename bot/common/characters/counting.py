"""`:HP-1d6`."""

import re

from bot.common.characters.names import roll_amount, suggesting_names
from bot.common.characters.service import NOBODY, change_counter
from bot.interactions.request import Request
from bot.presentation.replies import Reply
from bot.presentation.text import escape, joined
from rules.characters.changes import Change, counter_named
from rules.characters.sheet import Sheet
from rules.errors import Refusal

_LOSS_THEN_GAIN = re.compile(r"-[^()]*\+")


async def count(request: Request, sheet: Sheet, change: Change, label: str) -> Reply:
    t, name = request.words, sheet.character.name
    if sheet is NOBODY:
        raise Refusal("char-none")
    with suggesting_names(sheet, t):
        counter_named(sheet.character, change.name)
    amount = roll_amount(change.amount, sheet, request.dice, t)
    counter, before, after = await change_counter(
        request, name, change.name, amount.total, sets=change.sets
    )
    lines = [amount.working] * bool(amount.working) + amount.substituted
    if not change.sets and after.value != before.value + amount.total:
        lines.append(t("char-stopped-at-most"))
    if _LOSS_THEN_GAIN.match(change.amount):
        lines.append(t("char-loss-then-gain"))
    arrow = "🔻" if after.value < before.value else "🔺"
    headline = f"{arrow} **{escape(counter)} {before.value} → {after}**"
    parts = [headline, escape(name), escape(f"{amount.label} {label}")]
    return Reply(joined(*parts), lines)
