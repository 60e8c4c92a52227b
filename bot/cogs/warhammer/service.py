"""A player's saved profiles, and the matchups that their text names."""

import re
from collections.abc import Awaitable, Sequence

from bot.cogs.warhammer.armies import service as armies
from bot.cogs.warhammer.armies.service import HeldArmy
from bot.cogs.warhammer.doubts_view import idle_notes
from bot.cogs.warhammer.matchup import (
    Matchup,
    Parser,
    as_profile,
    phase_in,
    read_matchup,
    unused_in,
)
from bot.cogs.warhammer.questions import Mode, Question, Read, found_again, profiles_in, side_id
from bot.cogs.warhammer.situations import LONGEST_WITH_UNITS, settled, situated
from bot.cogs.warhammer.stratagems import Gain, stratagem_gains
from bot.common.saved import SavedKind
from bot.interactions.request import Request
from bot.interactions.transactions import change, glance, if_reachable
from rules.errors import Refusal
from rules.names import nearest
from rules.text import name_key, normalise
from rules.warhammer.abilities.model import Role
from rules.warhammer.armies.arming import lacks_ranges
from rules.warhammer.armies.sheets import Party, Phase
from rules.warhammer.mentions.finding import Known
from rules.warhammer.mentions.sides import Choice, read_side, together
from rules.warhammer.notation.attack_parser import Reading, parse_attack
from rules.warhammer.notation.spelling import spell_attack, spell_unit
from rules.warhammer.notation.target_parser import parse_unit
from rules.warhammer.odds.around import typed_leadership
from rules.warhammer.profiles import GENERIC_TARGETS, JAPANESE_GENERIC_TARGETS
from rules.warhammer.settings import WarhammerSettings
from storage.database import Scope
from storage.repositories.profiles import Profiles, Saved, Side

MAX_SAVED = 100

_DEFAULT_EDITION = WarhammerSettings().edition
_PROFILES = SavedKind("wh-not-saved", "wh-too-many-saved", MAX_SAVED)
_ROLES: dict[Side, Role] = {Side.ATTACK: "attacks", Side.TARGET: "defends"}
_QUICK_TEXT = 1000
_A_GUN = re.compile(r'\bBS|\d(?:"|mv)|rapid|melta|pistol|half range|射撃|ラピッド|メルタ', re.I)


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
    if len(text) > LONGEST_WITH_UNITS:
        return as_typed
    start, bracket, _ = normalise(text).partition("(")
    start = start if start and bracket else text  # an army's name may look like a stat
    quick = is_quick({side: names}, text)
    parsed = await request.compute(as_profile, parse, names, text, quick=quick)
    if parsed and (
        start == text or await request.compute(as_profile, parse, names, start, quick=quick)
    ):
        return as_typed if isinstance(parsed, bool) else as_typed._replace(parsed=parsed)
    catalogue = await request.services.datasheets.catalogue()

    async def among(own: list[HeldArmy], shared: list[HeldArmy]) -> Read:
        known = Known(catalogue, [*first, *own], shared)
        parts = await request.aside(
            read_side, text, known, _ROLES[side], lambda part: bool(as_profile(parse, names, part))
        )
        return Read(text, parts, [*first, *own, *shared])

    try:
        found = await among(*(held := await armies.named_in(request, text, owner)))
        # Initials and slips share no word with the army's unit that they turn out to mean.
        plain = [s.sheet.name for party in found.parties for s in party.squads if not s.label]
        if plain and held != (more := await armies.named_in(request, text, owner, plain)):
            found = await among(*more)
    except Choice as choice:
        if choice.code == "wh-near-unit" and nearest(name_key(text), names):
            return as_typed  # whose refusal suggests the saved name
        raise
    return await _with_shared_namesakes(request, found, owner) if plain else found


async def _with_shared_namesakes(request: Request, side: Read, owner: int) -> Read:
    """Tells each plain datasheet of the armies shared here that have it."""
    shared = []
    with if_reachable(request):
        shared = await armies.shared(request, owner)

    def told(party: Party) -> Party:
        having = (each for each in shared if party.squads[0].sheet.name in each.labels)
        return party if party.army else party.but(shared_in=tuple(map(armies.title, having)))

    return side._replace(parts=[told(e) if isinstance(e, Party) else e for e in side.parts])


async def all_read(readings: Sequence[Awaitable[Read]]) -> list[Read]:
    """Asks about the doubtful names of every side at once."""
    sides, refusals = [], []
    for reading in readings:
        try:
            sides.append(await reading)
        except Refusal as refusal:
            refusals.append(refusal)
    if others := [each for each in refusals if not isinstance(each, Choice)]:
        raise others[0]
    if refusals:
        raise together([each for each in refusals if isinstance(each, Choice)])
    return sides


def edition_for(request: Request, given: int | None, parties: Sequence[Party]) -> int:
    """Returns a unit's own edition, unless the command or a server manager has chosen."""
    settings = request.settings.of(WarhammerSettings)
    own = max((squad.sheet.edition for party in parties for squad in party.squads), default=0)
    is_chosen = settings.is_edition_chosen or settings.edition != _DEFAULT_EDITION
    return given or (settings.edition if is_chosen else own or settings.edition)


async def _matchup(
    request: Request, attack: Read, target: Read, edition: int, phase: Phase | None, saved: Saved
) -> Matchup:
    quick = not (attack.parties or target.parties) and is_quick(saved, attack.text, target.text)
    weapons = attack.parsed if isinstance(attack.parsed, Reading) else attack.parts
    models = target.parsed if isinstance(target.parsed, tuple) else target.parts
    return await request.compute(read_matchup, weapons, models, edition, phase, saved, quick=quick)


async def matchups(
    request: Request,
    attacks: Sequence[str],
    targets: Sequence[str],
    edition: int | None,
    phase: Phase | None,
    situation: str = "",
) -> list[Matchup]:
    """Reads each attack against each target, all in one edition."""
    saved = await known_profiles(request)
    typed = [(text, Side.ATTACK) for text in attacks] + [(text, Side.TARGET) for text in targets]
    sides = await all_read([read(request, text, side, saved) for text, side in typed])
    attackers, defenders = sides[: len(attacks)], sides[len(attacks) :]
    if situation:
        attackers, defenders = await situated(request, situation, attackers, defenders)
    rules = edition_for(request, edition, [party for side in sides for party in side.parties])
    return [
        await _matchup(request, *await settled(request, attack, target), rules, phase, saved)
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
    *,
    charge: int = 0,
) -> tuple[Question, Matchup]:
    """Returns the question for its buttons too. There, a side with no unit is spelled out."""
    rules = edition_for(request, edition, [*attack.parties, *target.parties])
    if charge:
        if "shooting" in (phase, phase_in([*attack.parts, *target.parts])):
            raise Refusal("wh-charge-is-melee")
        if any("charged" in e.ruled_out or "engaged" in e.switches for e in attack.parties):
            raise Refusal("wh-charge-denied")
        phase = "melee" if attack.parties else phase
        if typed := [part for part in attack.parts if isinstance(part, str)]:
            if _A_GUN.search(
                " ".join([*typed, *profiles_in([attack], saved).get(Side.ATTACK, {}).values()])
            ):
                raise Refusal("wh-charge-is-melee")
            parts = [f"{p}; all: melee" if isinstance(p, str) else p for p in attack.parts]
            attack = attack._replace(parts=parts, parsed=None)
        if not any("charged" in party.switches for party in attack.parties):
            (attack,), (target,) = await situated(request, "charged", [attack], [target])
            attack = attack.unsaid("charged")  # the charge's own line says it
    attack, target = await settled(request, attack, target)
    matchup = await _matchup(request, attack, target, rules, phase, saved)
    if not matchup.attackers:
        attack = Read(text := spell_attack(matchup.typed_attack, separator="\n"), [text])
    if not matchup.defenders:
        text, best = spell_unit(matchup.typed_unit, separator="\n"), typed_leadership(matchup.unit)
        target = Read(text := f"{text} LD{best}+" if best else text, [text])
    question = Question(
        mode=mode,
        attack=side_id(attack),
        target=side_id(target),
        edition=rules,
        phase=phase,
        charge=charge,
        saved=profiles_in([side for side in (attack, target) if side.parties], saved),
    )
    return question, matchup


async def sides_of(request: Request, question: Question) -> tuple[Read, Read]:
    return await found_again(request, question.attack), await found_again(request, question.target)


async def matchup_of(request: Request, question: Question) -> Matchup:
    sides = await settled(request, *await sides_of(request, question))
    return await _matchup(request, *sides, question.edition, question.phase, question.saved)


async def unused_notes(
    request: Request,
    attackers: list[Party],
    targets: Sequence[Read],
    saved: Saved,
    phase: Phase | None,
    edition: int,
) -> list[str]:
    """Owns up to a situation that none of many attacks has counted."""
    if not any(party.said for party in (*attackers, *(p for e in targets for p in e.parties))):
        return []
    parts = [each.parts for each in targets]
    names = await request.compute(unused_in, attackers, parts, saved, phase, edition)
    notes = [request.words("wh-no-ranges")] if any(map(lacks_ranges, attackers)) else []
    return [*idle_notes(names, request.words), *notes]


async def stratagems(request: Request, question: Question) -> tuple[list[Gain], list[Gain]]:
    attack, target = await settled(request, *await sides_of(request, question))
    if not (attack.parties or target.parties):
        return [], []
    asked = attack.parts, target.parts, question.edition, question.phase, question.saved
    return await request.compute(stratagem_gains, *asked)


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
