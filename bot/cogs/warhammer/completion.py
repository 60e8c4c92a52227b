"""Suggestions of saved names."""

from collections.abc import Iterable

from bot.cogs.warhammer import service
from bot.interactions.options import matching
from bot.interactions.request import Request
from rules.text import name_key
from storage.repositories.profiles import Side


async def _suggest(request: Request, typed: str, side: Side) -> list[str]:
    names = (await service.known_profiles(request))[side]
    before, separator, last = typed.rpartition(";")
    lead = f"{before}; " if separator else ""
    choices = [lead + name for name in matching(names, last)]
    # Offer a typed profile back, so that an empty list does not look like a refusal.
    return choices if choices or name_key(last) in names else [typed.strip()]


async def attack_names(request: Request, typed: str) -> list[str]:
    return await _suggest(request, typed, Side.ATTACK)


async def target_names(request: Request, typed: str) -> list[str]:
    return await _suggest(request, typed, Side.TARGET)


async def own_names(request: Request, typed: str) -> Iterable[str]:
    saved = await service.own_profiles(request)
    return matching(sorted(saved[Side.ATTACK] | saved[Side.TARGET]), typed)
