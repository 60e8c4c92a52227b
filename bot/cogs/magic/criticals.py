"""The critical cards that would help a deck most, and a button that marks them."""

from bot.cogs.magic import deck_view, service
from bot.cogs.magic.names import card_name, deck_footer, deck_name
from bot.common.memos import memo_button, memo_values, revision_of
from bot.interactions.request import Request
from bot.presentation.replies import Reply
from bot.presentation.text import escape, joined, percent
from rules.errors import Refusal
from rules.magic.bonuses import BonusChart, Ruleset
from rules.magic.cards import WHEEL, Colour
from rules.magic.criticals import suggest_criticals
from rules.magic.odds import SHEET_DIFFICULTIES


async def suggestion(
    request: Request, user: int, colour: Colour | None, difficulty: int | None
) -> Reply:
    if user != request.user_id:
        raise Refusal("mtg-suggest-own")
    deck, t = await service.load_deck(request, ""), request.words
    await service.hide_if_unplayed(request, deck)
    table = (await service.load_seat(request)).table
    table = table if table.has_critical_cards else BonusChart(rules=Ruleset.POP)
    levels = SHEET_DIFFICULTIES if difficulty is None else range(difficulty, difficulty + 1)
    found = await request.compute(
        suggest_criticals, deck, table, [colour] if colour else WHEEL, levels
    )
    line = t(
        "mtg-suggested-odds",
        checks=t.name(colour) if colour else t("mtg-all-checks"),
        levels="0–8" if difficulty is None else str(difficulty),
        now=percent(found.now),
        then=percent(found.then),
    )
    names = [card.name for card in found.cards]
    return Reply(
        t("mtg-suggested", cards=joined(*(escape(card_name(card, t)) for card in found.cards))),
        [line],
        buttons=await memo_button(
            request, t("mtg-button-mark"), "mtg.mark", revision_of(deck), names
        ),
        footer=deck_footer(deck, table, t),
        private=request.private,
    )


async def mark(request: Request, key: str) -> Reply:
    (revision, names), t = await memo_values(request, key), request.words
    deck = await service.load_deck(request, "")
    if revision_of(deck) != revision:
        raise Refusal("mtg-other-deck")
    await service.hide_if_unplayed(request, deck)
    deck = await service.set_keys(request, deck, names)
    lines = [*deck_view.key_lines(deck, t), *await service.game_notes(request, deck)]
    headline = t("mtg-deck", name=deck_name(deck, t), cards=deck.size)
    return Reply(headline, lines, private=request.private)
