"""Gives each side's units their rules, and the situations that those ask about."""

from functools import partial

from bot.cogs.warhammer.questions import Read
from bot.interactions.request import Request
from rules.warhammer.abilities.model import Role
from rules.warhammer.armies.catalogue import Catalogue
from rules.warhammer.armies.equipping import equipped
from rules.warhammer.armies.sheets import Party
from rules.warhammer.mentions.situating import Told, as_denied, for_the_enemy, in_situation, without

LONGEST_WITH_UNITS = 1000

_FEW_UNITS = 8


def _equipped(side: Read, catalogue: Catalogue) -> Read:
    parts = [equipped(p, catalogue) if isinstance(p, Party) else p for p in side.parts]
    return side._replace(parts=parts)


def _passed_on(side: Read, role: Role, enemy: Read) -> tuple[Read, Read]:
    """Moves to the enemy's units what was said on this side, and only they can use."""
    parts = list(side.parts)
    for place, part in enumerate(parts if len(side.text) <= LONGEST_WITH_UNITS else []):
        words = part.words if isinstance(part, Party) else part
        for name, typed in for_the_enemy(words, role, enemy.parties).items():
            words = without(words, typed)
            parts[place] = part.but(words=words) if isinstance(part, Party) else words
            side = side._replace(text=without(side.text, typed), parsed=None)
            enemy = enemy.switched_on(name, range(len(enemy.parties)))
    return side._replace(parts=parts), enemy


def _as_denied(side: Read, enemy: Read) -> Read:
    parts = [as_denied(p, enemy.parties) if isinstance(p, Party) else p for p in side.parts]
    return side._replace(parts=parts)


def _settled(attack: Read, target: Read, catalogue: Catalogue) -> tuple[Read, Read]:
    attack, target = _equipped(attack, catalogue), _equipped(target, catalogue)
    target, attack = _passed_on(target, "defends", attack)
    attack, target = _passed_on(attack, "attacks", target)
    return _as_denied(attack, target), _as_denied(target, attack)


async def settled(request: Request, attack: Read, target: Read) -> tuple[Read, Read]:
    if not (attack.parties or target.parties):
        return attack, target
    catalogue = await request.services.datasheets.catalogue()
    return await request.aside(_settled, attack, target, catalogue)


def _changed(side: Read, parties: list[Party], for_profiles: str) -> Read:
    """Takes its units from the start of the list, and adds to its text what they were told."""
    parts, told = list[str | Party](), list[str]()
    for part in side.parts:
        if isinstance(part, Party):
            parts.append(new := parties.pop(0))
            told += [name for name in new.detachments if name not in part.detachments]
            told += [name for name in new.said if name not in part.said]
            told += [f"no {name}" for name in new.denied if name not in part.denied]
            told.append(new.words.removeprefix(part.words).strip(", "))
        else:
            parts.append(f"{part}; all: {for_profiles}" if for_profiles else part)
    text = ", ".join(filter(None, dict.fromkeys([side.text, *told])))
    return side._replace(text=text, parts=parts, parsed=None)


def _all_equipped(sides: list[Read], catalogue: Catalogue) -> list[Read]:
    return [_equipped(side, catalogue) for side in sides]


def _as_told(told: Told, attacks: list[Read], targets: list[Read]) -> tuple[list[Read], list[Read]]:
    attacks = [_changed(side, told.attackers, told.for_weapons) for side in attacks]
    targets = [_changed(side, told.targets, told.for_models) for side in targets]
    return attacks if targets[1:] else [_as_denied(side, targets[0]) for side in attacks], targets


async def situated(
    request: Request, text: str, attacks: list[Read], targets: list[Read]
) -> tuple[list[Read], list[Read]]:
    """Says the same of every side."""
    catalogue = await request.services.datasheets.catalogue()
    attacks = await request.aside(_all_equipped, attacks, catalogue)
    targets = await request.aside(_all_equipped, targets, catalogue)
    if not text:
        return attacks, targets
    ours, theirs = ([p for side in each for p in side.parties] for each in (attacks, targets))
    has_profiles = any(isinstance(part, str) for side in attacks for part in side.parts)
    run = request.compute if len(ours) + len(theirs) > _FEW_UNITS else request.aside
    told = await run(
        partial(in_situation, has_profiles=has_profiles), text, ours, theirs, catalogue
    )
    return await request.aside(_as_told, told, attacks, targets)
