"""Dealing a table, or a standard pack, as a deck."""

import re
from contextlib import suppress

from bot.cogs.tables import service
from bot.common.rolling.tables import drawn_text
from bot.common.secret import keep_secret
from bot.common.tables import service as tables
from bot.common.tables.service import Place
from bot.interactions.request import Request
from bot.presentation.replies import Reply
from bot.presentation.text import escape, joined
from rules.errors import Refusal
from rules.tables.decks import keeps_its_weights
from rules.tables.table import Row, Table

_IN_HEADLINE = 200


async def _text(request: Request, place: Place | None, table: Table, row: Row) -> str:
    """Rolls the dice and tables in a card. It has been drawn, so nothing may refuse it now."""
    if place:
        card = table.but(dice="1d1", rows=(Row(1, 1, row.text),))
        with suppress(Refusal):
            (drawn,) = await tables.draw(
                request, place, await tables.reachable_shelves(request), 1, card
            )
            return drawn_text(drawn)
    return row.text


async def deal(request: Request, place: Place | None, table: Table, name: str, count: int) -> Reply:
    t, dealt = request.words, await service.deal(request, place, table, count)
    cards = [escape(await _text(request, place, table, row), 2000) for row in dealt.cards]
    headline, lines = f"🃏 **{t.join(cards)}**", []
    would_run_together = count > 1 and any(re.search("[,、]", card) for card in cards)
    if would_run_together or len(headline) > _IN_HEADLINE:
        headline, lines = f"🃏 ×{count}", cards
    lines = [*([t("table-deck-changed")] if dealt.was_changed else []), *lines]
    lines += [] if keeps_its_weights(table) else [t("table-a-card-a-row")]
    reply = Reply(
        joined(headline, escape(request.name)),
        lines,
        footer=t("table-cards-left", name=name, left=dealt.left),
    )
    if request.private:
        return await keep_secret(request, reply)
    return reply
