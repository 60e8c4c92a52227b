"""A player's saved profiles."""

from bot.cogs.warhammer.matchup import Matchup, read_matchup
from bot.interactions.request import Request
from bot.interactions.transactions import change, read
from rules.errors import Refusal
from rules.text import name_key
from rules.warhammer.profiles import GENERIC_TARGETS, JAPANESE_GENERIC_TARGETS
from storage.database import Scope
from storage.repositories.profiles import Profiles, Saved, Side

MAX_SAVED = 100

_QUICK_TEXT = 1000


async def own_profiles(request: Request) -> Saved:
    async with read(request) as transaction:
        return await Profiles(transaction).saved(request.user_id)


async def known_profiles(request: Request) -> Saved:
    """The player's own, and after them the generic targets that those do not replace."""
    saved = await own_profiles(request)
    own = saved[Side.TARGET]
    return saved | {Side.TARGET: own | GENERIC_TARGETS | JAPANESE_GENERIC_TARGETS | own}


def is_quick(saved: Saved, *texts: str) -> bool:
    """To read: few words were typed, and no saved name stands for many."""
    longest_saved = max((len(text) for side in saved.values() for text in side.values()), default=0)
    lines = sum(text.count(";") + text.count("\n") for text in texts)
    return sum(map(len, texts)) + (1 + lines) * longest_saved <= _QUICK_TEXT


async def matchup(
    request: Request, attack: str, target: str, edition: int, *, saved: bool = True
) -> Matchup:
    names = await known_profiles(request) if saved else {}
    quick = is_quick(names, attack, target)
    return await request.compute(read_matchup, attack, target, edition, names, quick=quick)


async def save(request: Request, key: str, profiles: dict[Side, str]) -> list[str]:
    """Returns the profiles that they replace."""
    async with change(request, Scope.user(request.user_id)) as transaction:
        repository = Profiles(transaction)
        own = await repository.saved(request.user_id)
        for side, profile in profiles.items():
            if key not in own[side] and len(own[side]) >= MAX_SAVED:
                raise Refusal("wh-too-many-saved", limit=MAX_SAVED)
            await repository.save(request.user_id, side, key, profile)
    return [own[side][key] for side in profiles if key in own[side]]


async def delete(request: Request, name: str, kind: Side | None) -> dict[Side, str]:
    key = name_key(name)
    async with change(request, Scope.user(request.user_id)) as transaction:
        repository = Profiles(transaction)
        own = await repository.saved(request.user_id)
        deleted = {s: own[s][key] for s in Side if kind in (None, s) and key in own[s]}
        if not deleted:
            raise Refusal("wh-not-saved", name=name)
        for side in deleted:
            await repository.delete(request.user_id, side, key)
    return deleted
