"""Suggestions of a player's decks, and of the cards in the active one."""

from collections.abc import Iterable
from itertools import islice

from bot.cogs.magic import service
from bot.cogs.magic.names import card_name
from bot.interactions.options import MAX_CHOICES, matching
from bot.interactions.request import Request


async def deck_names(request: Request, typed: str) -> Iterable[str]:
    return matching(
        [*await service.deck_names(request), service.SAMPLE_TITLE, service.SAMPLE_NAME], typed
    )


async def own_deck_names(request: Request, typed: str) -> Iterable[str]:
    return matching(await service.deck_names(request), typed)


async def card_names(request: Request, typed: str) -> Iterable[str]:
    deck = await service.load_deck(request, "")
    names = {card_name(entry.card, request.words): 0 for entry in deck.entries}
    found = islice(matching(names, typed), MAX_CHOICES)
    return await request.aside(lambda: list(found), quick=service.is_small(deck))
