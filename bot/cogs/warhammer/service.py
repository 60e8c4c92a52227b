"""A player's saved profiles, and the matchups that their text names."""

from collections.abc import Mapping, Sequence
from functools import partial

from bot.cogs.warhammer.armies import service as armies
from bot.cogs.warhammer.matchup import Matchup, Parser, Parts, is_profile, read_matchup
from bot.common.saved import SavedKind
from bot.interactions.request import Request
from bot.interactions.transactions import change, glance, if_reachable
from rules.names import nearest
from rules.text import name_key
from rules.warhammer.armies.mentions import Choice, read_side
from rules.warhammer.armies.sheets import Party, Phase
from rules.warhammer.notation.attack_parser import parse_attack
from rules.warhammer.notation.target_parser import parse_unit
from rules.warhammer.profiles import GENERIC_TARGETS, JAPANESE_GENERIC_TARGETS
from rules.warhammer.settings import WarhammerSettings
from storage.database import Scope
from storage.repositories.profiles import Profiles, Saved, Side

MAX_SAVED = 100

_DEFAULT_EDITION = WarhammerSettings().edition
_PROFILES = SavedKind("wh-not-saved", "wh-too-many-saved", MAX_SAVED)
_QUICK_TEXT = _LONGEST_WITH_UNITS = 1000


async def own_profiles(request: Request, user: int = 0) -> Saved:
    return await Profiles(glance(request)).saved(user or request.user_id)


async def known_profiles(request: Request, user: int = 0) -> Saved:
    """Returns the player's own, and then the generic targets that those do not replace."""
    saved: Saved = {side: {} for side in Side}
    with if_reachable(request):
        saved = await own_profiles(request, user)
    own = saved[Side.TARGET]
    return saved | {Side.TARGET: own | GENERIC_TARGETS | JAPANESE_GENERIC_TARGETS | own}


def is_quick(saved: Saved, *texts: str) -> bool:
    """Says whether it is quick to read: few words typed, and no saved name stands for many."""
    longest_saved = max((len(text) for side in saved.values() for text in side.values()), default=0)
    lines = sum(text.count(";") + text.count("\n") for text in texts)
    return sum(map(len, texts)) + (1 + lines) * longest_saved <= _QUICK_TEXT


async def _parts(
    request: Request, text: str, parse: Parser, saved: Mapping[str, str], owner: int
) -> Parts:
    """Reads one side, and loads the datasheets only if it needs them."""
    if len(text) > _LONGEST_WITH_UNITS:
        return [text]
    quick = is_quick({Side.ATTACK: dict(saved)}, text)
    if await request.compute(is_profile, parse, saved, text, quick=quick):
        return [text]
    known = await armies.known(request, text, owner)
    try:
        return await request.aside(read_side, text, known, partial(is_profile, parse, saved))
    except Choice as choice:
        if choice.code == "wh-near-unit" and nearest(name_key(text), saved):
            return [text]  # whose refusal suggests the saved name
        raise


async def target_parts(request: Request, text: str, saved: Saved, owner: int = 0) -> Parts:
    return await _parts(request, text, parse_unit, saved[Side.TARGET], owner)


def edition_for(request: Request, given: int | None, parties: Sequence[Party]) -> int:
    """Returns a unit's own edition, unless the command or a server manager has chosen."""
    settings = request.settings.of(WarhammerSettings)
    own = max((squad.sheet.edition for party in parties for squad in party.squads), default=0)
    is_chosen = settings.is_edition_chosen or settings.edition != _DEFAULT_EDITION
    return given or (settings.edition if is_chosen else own or settings.edition)


async def matchups(
    request: Request,
    attacks: Sequence[str],
    targets: Sequence[str],
    edition: int | None,
    phase: Phase | None,
    *,
    owner: int = 0,
) -> list[Matchup]:
    """Reads each attack against each target, all in one edition."""
    saved = await known_profiles(request, owner)
    attackers = [await _parts(request, a, parse_attack, saved[Side.ATTACK], owner) for a in attacks]
    defenders = [await target_parts(request, text, saved, owner) for text in targets]
    parties = [
        part for side in (*attackers, *defenders) for part in side if isinstance(part, Party)
    ]
    rules, quick = (
        edition_for(request, edition, parties),
        not parties and is_quick(saved, *attacks, *targets),
    )
    return [
        await request.compute(read_matchup, attack, target, rules, phase, saved, quick=quick)
        for attack in attackers
        for target in defenders
    ]


async def spelled_matchup(request: Request, attack: str, target: str, edition: int) -> Matchup:
    sides: tuple[Parts, Parts] = [attack], [target]
    return await request.compute(
        read_matchup, *sides, edition, None, {}, quick=is_quick({}, attack, target)
    )


async def save(request: Request, key: str, profiles: dict[Side, str]) -> list[str]:
    """Returns the profiles that they replace."""
    async with change(request, Scope.user(request.user_id)) as transaction:
        repository = Profiles(transaction)
        own = await repository.saved(request.user_id)
        for side, profile in profiles.items():
            _PROFILES.require_room(own[side], key)
            await repository.save(request.user_id, side, key, profile)
    return [own[side][key] for side in profiles if key in own[side]]


async def delete(request: Request, name: str, kind: Side | None) -> dict[Side, str]:
    async with change(request, Scope.user(request.user_id)) as transaction:
        repository = Profiles(transaction)
        own = await repository.saved(request.user_id)
        sides = [kind] if kind else list(Side)
        names = {key: key for side in sides for key in own[side]}
        key = _PROFILES.resolve(name, names, request.words)
        deleted = {side: own[side][key] for side in sides if key in own[side]}
        for side in deleted:
            await repository.delete(request.user_id, side, key)
    return deleted
