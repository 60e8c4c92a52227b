"""A player's saved profiles, and the matchups that their text names."""

from collections.abc import Sequence
from functools import partial

from bot.cogs.warhammer.armies import service as armies
from bot.cogs.warhammer.armies.service import HeldArmy
from bot.cogs.warhammer.matchup import Matchup, Parser, is_profile, read_matchup
from bot.cogs.warhammer.questions import Mode, Question, Read, found_again, profiles_in, side_id
from bot.common.saved import SavedKind
from bot.interactions.request import Request
from bot.interactions.transactions import change, glance, if_reachable
from rules.names import nearest
from rules.text import name_key, normalise
from rules.warhammer.armies.mentions import Choice, Known, read_side
from rules.warhammer.armies.sheets import Party, Phase
from rules.warhammer.notation.attack_parser import parse_attack
from rules.warhammer.notation.spelling import spell_attack, spell_unit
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


async def read(
    request: Request,
    text: str,
    side: Side,
    saved: Saved,
    owner: int = 0,
    *,
    first: Sequence[HeldArmy] = (),
) -> Read:
    """Finds one side's names, and loads the datasheets only if it needs them.

    The armies that come `first` are looked in before the `owner`'s.
    """
    parse: Parser = parse_attack if side is Side.ATTACK else parse_unit
    names, as_typed = saved[side], Read(text, [text])
    if len(text) > _LONGEST_WITH_UNITS:
        return as_typed
    start = normalise(text).partition("(")[0] or text  # an army's name may look like a stat
    quick = is_quick({side: names}, text)
    for each in dict.fromkeys([text, start]):
        if not await request.compute(is_profile, parse, names, each, quick=quick):
            break
    else:
        return as_typed
    own, shared = await armies.named_in(request, text, owner)
    known = Known(await request.services.datasheets.catalogue(), [*first, *own], shared)
    try:
        parts = await request.aside(read_side, text, known, partial(is_profile, parse, names))
    except Choice as choice:
        if choice.code == "wh-near-unit" and nearest(name_key(text), names):
            return as_typed  # whose refusal suggests the saved name
        raise
    return Read(text, parts, [*first, *own, *shared])


def edition_for(request: Request, given: int | None, parties: Sequence[Party]) -> int:
    """Returns a unit's own edition, unless the command or a server manager has chosen."""
    settings = request.settings.of(WarhammerSettings)
    own = max((squad.sheet.edition for party in parties for squad in party.squads), default=0)
    is_chosen = settings.is_edition_chosen or settings.edition != _DEFAULT_EDITION
    return given or (settings.edition if is_chosen else own or settings.edition)


def _parties(*sides: Read) -> list[Party]:
    return [part for side in sides for part in side.parts if isinstance(part, Party)]


async def _matchup(
    request: Request, attack: Read, target: Read, edition: int, phase: Phase | None, saved: Saved
) -> Matchup:
    quick = not _parties(attack, target) and is_quick(saved, attack.text, target.text)
    return await request.compute(
        read_matchup, attack.parts, target.parts, edition, phase, saved, quick=quick
    )


async def matchups(
    request: Request,
    attacks: Sequence[str],
    targets: Sequence[str],
    edition: int | None,
    phase: Phase | None,
) -> list[Matchup]:
    """Reads each attack against each target, all in one edition."""
    saved = await known_profiles(request)
    attackers = [await read(request, text, Side.ATTACK, saved) for text in attacks]
    defenders = [await read(request, text, Side.TARGET, saved) for text in targets]
    rules = edition_for(request, edition, _parties(*attackers, *defenders))
    return [
        await _matchup(request, attack, target, rules, phase, saved)
        for attack in attackers
        for target in defenders
    ]


async def asked(
    request: Request,
    mode: Mode,
    attack: Read,
    target: Read,
    edition: int | None,
    phase: Phase | None,
    saved: Saved,
) -> tuple[Question, Matchup]:
    """Returns the question for its buttons too. There, a side with no unit is spelled out."""
    rules = edition_for(request, edition, _parties(attack, target))
    matchup = await _matchup(request, attack, target, rules, phase, saved)
    if not matchup.attackers:
        attack = Read(text := spell_attack(matchup.attack, separator="\n"), [text])
    if not matchup.defenders:
        target = Read(text := spell_unit(matchup.unit, separator="\n"), [text])
    question = Question(
        mode=mode,
        attack=side_id(attack),
        target=side_id(target),
        edition=rules,
        phase=phase,
        saved=profiles_in([side for side in (attack, target) if _parties(side)], saved),
    )
    return question, matchup


async def matchup_of(request: Request, question: Question) -> Matchup:
    sides = await found_again(request, question.attack), await found_again(request, question.target)
    return await _matchup(request, *sides, question.edition, question.phase, question.saved)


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
