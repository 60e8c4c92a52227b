"""Suggestions of saved names and units."""

import asyncio
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from bot.cogs.warhammer import service
from bot.cogs.warhammer.armies import service as armies
from bot.interactions.options import MAX_CHOICES, matching
from bot.interactions.request import Request
from rules.text import name_key, normalise
from rules.warhammer.armies.catalogue import Catalogue
from rules.warhammer.naming import key_of, longest
from storage.repositories.profiles import Side

_PATIENCE = 1.5  # the first extraction takes longer, and goes on meanwhile
_COUNT = re.compile(r"\s*(?:\d+ ?x? +|an? +)?", re.I)
_JOINER = re.compile(r"\+(?!\s*\d+(?![\dx]* \w{3}))|\b(?:with|and|led by) (?=an? |$)", re.I)


async def _catalogue(request: Request) -> Catalogue | None:
    with suppress(TimeoutError):
        async with asyncio.timeout(_PATIENCE):
            return await request.services.datasheets.catalogue()
    return None


def unit_choices(typed: str, catalogue: Catalogue, own: Iterable[str]) -> Iterator[str]:
    """Completes the last name in the text. After a +, those who can lead come first."""
    cut = max((found.end() for found in _JOINER.finditer(typed)), default=0)
    count = _COUNT.match(typed, cut)
    assert count  # it can match nothing
    lead, words = typed[: count.end()], key_of(typed[count.end() :])
    if lead.endswith("+"):
        lead += " "
    units = list(catalogue.containing(words)) if words or cut else []
    first = [word for word in key_of(typed[:cut]) if not word[0].isdigit()]
    if cut and (body := longest(first, 0, catalogue.by_key)):
        ids = {(unit.faction, unit.id) for unit in body[0]}
        able = [unit for unit in units if any((unit.faction, each) in ids for each in unit.leads)]
        units = able + units if words else able
    for name in own:
        if all(any(each.startswith(word) for each in key_of(name)) for word in words):
            yield lead + name
    if not units and len(words) <= 5 and all(map(str.isalpha, words)):
        units = catalogue.near(words)
    for unit in units[:MAX_CHOICES]:
        yield lead + catalogue.label(unit)


async def _suggest(request: Request, typed: str, side: Side) -> list[str]:
    names = (await service.known_profiles(request))[side]
    before, separator, last = normalise(typed[:200]).rpartition(";")
    count = _COUNT.match(last)
    assert count
    choices = [
        *matching(names, last),
        *(count[0].lstrip() + n for n in matching(names, last[count.end() :])),
    ]
    if catalogue := await _catalogue(request):
        own = await armies.unit_labels(request)
        choices += islice(unit_choices(last.lstrip(), catalogue, own), MAX_CHOICES)
    lead = f"{before}; " if separator else ""
    # Offer a typed profile back, so that an empty list does not look like a refusal.
    if not choices and name_key(last) not in names:
        return [typed.strip()]
    return [lead + choice for choice in dict.fromkeys(choices)]


async def attack_names(request: Request, typed: str) -> list[str]:
    return await _suggest(request, typed, Side.ATTACK)


async def target_names(request: Request, typed: str) -> list[str]:
    return await _suggest(request, typed, Side.TARGET)


async def unit_names(request: Request, typed: str) -> Iterable[str]:
    catalogue = await _catalogue(request)
    own = await armies.unit_labels(request)
    return dict.fromkeys(unit_choices(normalise(typed[:100]), catalogue, own)) if catalogue else []


async def own_names(request: Request, typed: str) -> Iterable[str]:
    saved = await service.own_profiles(request)
    return matching(sorted(saved[Side.ATTACK] | saved[Side.TARGET]), typed)
