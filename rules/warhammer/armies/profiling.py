"""From a party to the profiles that the odds work on, with an account of its abilities."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

from rules.errors import Refusal
from rules.warhammer.armies.naming import key_of
from rules.warhammer.armies.sheets import Ability, Models, Party, Phase, Profile, Squad
from rules.warhammer.notation.attack_parser import parse_attack, weapons_with, words_for_weapons
from rules.warhammer.notation.scanner import tidy_name
from rules.warhammer.notation.target_parser import (
    checked_unit,
    granted,
    models_with,
    parse_unit,
    words_for_models,
)
from rules.warhammer.odds.estimate import worth
from rules.warhammer.plan import plan_weapon
from rules.warhammer.profiles import MAX_PROFILES, Attack, Target, Unit, Weapon


class Account(NamedTuple):
    counted: list[Ability]
    not_counted: list[Ability]
    chosen: list[str]  # weapons' profiles, where there was a choice


def _abilities(party: Party, phase: Phase | None) -> Iterator[tuple[Ability, Squad | None, bool]]:
    """Yields each that could matter, whose it is (None for the party's), and if it counts."""
    is_led = len(party.squads) > 1
    for squad in party.squads:
        carried = {key_of(name) for models in squad.models for name in models.gear}
        for ability in squad.sheet.abilities:
            is_asked = ability.name in party.switches
            words = ability.attack if phase else ability.target
            is_idle = (
                (ability.scope == "led" and not is_led)
                or (phase and ability.phase not in (None, phase))
                or (ability.scope == "bearer" and key_of(ability.name) not in carried)
            )
            if (is_idle and not is_asked) or (not words and (ability.attack or ability.target)):
                continue
            is_shared = ability.scope == "led" or (is_asked and (phase or squad is party.squads[0]))
            counts = bool(words) and (ability.is_checked or is_asked)
            yield ability, None if is_shared else squad, counts


def _account(party: Party, phase: Phase | None, chosen: list[str]) -> Account:
    found = {ability.name: (ability, counts) for ability, _, counts in _abilities(party, phase)}
    others = [Ability(name=name) for squad in party.squads for name in squad.extras]
    counted = [ability for ability, counts in found.values() if counts]
    return Account(counted, [a for a, counts in found.values() if not counts] + others, chosen)


@lru_cache(maxsize=512)
def _model(stats: str, grants: tuple[str, ...]) -> Target:
    """Reads a model and applies its grants. A granted save never replaces a better one."""
    (model,) = parse_unit(stats)
    for words in grants:
        if words == "+1 W":
            model = replace(model, wounds=(model.wounds or 0) + 1)
            continue
        model = granted(model, words_for_models(words))
    return model


def as_target(party: Party) -> tuple[Unit, Account]:
    given = [(ability, owner) for ability, owner, counts in _abilities(party, None) if counts]
    hiding = [owner for ability, owner in given if ability.target == "stealth"]
    if len(hiding) < len(party.squads) and None not in hiding:  # every model must have it
        given = [each for each in given if each[0].target != "stealth"]
    kinds: dict[Target, tuple[str, int]] = {}
    for squad in party.squads:
        models = [(each, _model(each.stats, _grants(given, squad, each))) for each in squad.models]
        is_character = "character" in squad.sheet.keywords
        # Of a character's retinue, only the toughest is the character.
        chief = max(model.wounds or 0 for _, model in models) if is_character else None
        keywords = tuple(each for each in squad.sheet.keywords if each != "character")
        for each, model in sorted(models, key=lambda pair: (pair[1].wounds, -pair[0].count)):
            own = (*keywords, "character") if model.wounds == chief else keywords
            kind = replace(model, keywords=own)
            name, count = kinds.get(kind, (each.name, 0))
            kinds[kind] = name, count + each.count
    unit = [
        replace(kind, name=tidy_name(name), count=count) for kind, (name, count) in kinds.items()
    ]
    if party.words:
        unit = models_with(unit, words_for_models(party.words))
    account = _account(party, None, [])
    names = {ability.name for ability, _ in given}
    counted = [ability for ability in account.counted if ability.name in names]
    return checked_unit(unit), account._replace(counted=counted)


def _grants(
    given: list[tuple[Ability, Squad | None]], squad: Squad, models: Models
) -> tuple[str, ...]:
    carried = Counter(map(key_of, models.gear))
    by_name = {a.name: (a, owner) for a, owner in given if owner is None or owner is squad}
    grants = []
    for ability, owner in by_name.values():
        copies = carried[key_of(ability.name)] if owner and ability.scope == "bearer" else 1
        grants += [ability.target] * copies
    return tuple(grants)


def has_weapons(party: Party, phase: Phase) -> bool:
    return any(
        profile.is_melee == (phase == "melee")
        for squad in party.squads
        for models in squad.models
        for name in models.gear
        for profile in squad.sheet.weapons.get(name, ())
    )


@lru_cache(maxsize=2048)
def _weapon(name: str, text: str, grants: tuple[str, ...], words: str) -> Weapon:
    """Reads a weapon and applies its grants. A granted ability never replaces a better one."""
    weapon = replace(parse_attack(text).attack[0], name=tidy_name(name))
    for given in grants:
        old, (weapon,) = weapon, weapons_with([weapon], words_for_weapons(given))
        weapon = replace(
            weapon,
            hit_reroll=max(old.hit_reroll, weapon.hit_reroll),
            wound_reroll=max(old.wound_reroll, weapon.wound_reroll),
            critical_hit=min(old.critical_hit, weapon.critical_hit),
            sustained=max(old.sustained, weapon.sustained, key=lambda n: n.mean if n else 0),
        )
    return weapons_with([weapon], words_for_weapons(words))[0] if words else weapon


class _Armourer:
    """Chooses each model's weapons against one target."""

    def __init__(self, party: Party, phase: Phase, unit: Unit, edition: int) -> None:
        self._party, self._phase, self._unit, self._edition = party, phase, unit, edition
        self._keywords = {word for model in unit for word in model.keywords}
        self._granted = [(a, owner) for a, owner, counts in _abilities(party, phase) if counts]
        self.worth = cache(self._worth)  # cachetools would hash each weapon several times
        self.chosen: dict[str, None] = {}

    def _worth(self, weapon: Weapon) -> float:
        return worth(plan_weapon(weapon, self._unit, self._edition))

    def _usable(self, profile: Profile) -> bool:
        is_allowed = not profile.only or not self._keywords.isdisjoint(profile.only)
        return is_allowed and profile.is_melee == (self._phase == "melee")

    def _best_profile(self, squad: Squad, name: str) -> Weapon | None:
        profiles = [each for each in squad.sheet.weapons.get(name, ()) if self._usable(each)]
        asked = [each for each in profiles if each.name in self._party.switches]
        own = {a.name: a.attack for a, owner in self._granted if owner is None or owner is squad}
        options = []
        for profile in asked or profiles:
            lacks = self._keywords.isdisjoint
            words = [w for w, among, is_needed in profile.against if lacks(among) != is_needed]
            is_told = len(profiles) > 1 or profile.only
            title = f"{name} - {profile.name}" if is_told and profile.name else name
            options.append(_weapon(title, profile.text, (*words, *own.values()), self._party.words))
        return max(options, key=self.worth) if options[1:] else options[0] if options else None

    def carried(self, squad: Squad, models: Models) -> list[Weapon]:
        best = {name: self._best_profile(squad, name) for name in dict.fromkeys(models.gear)}
        weapons = [weapon for name in models.gear if (weapon := best[name])]
        if self._phase == "melee":
            main = [each for each in weapons if "Extra Attacks" not in each.inert]
            extra = [each for each in weapons if "Extra Attacks" in each.inert]
            used = ([max(main, key=self.worth)] if main[1:] else main) + extra
        else:
            pistols = [w for w in weapons if "Pistol" in w.inert or "Close-quarters" in w.inert]
            guns = [each for each in weapons if each not in pistols]
            used = weapons
            if pistols and guns and {"monster", "vehicle"}.isdisjoint(squad.sheet.keywords):
                used = max(guns, pistols, key=lambda each: sum(map(self.worth, each)))
        self.chosen |= dict.fromkeys(
            w.name for n, w in best.items() if w in used and w and w.name != tidy_name(n)
        )
        return used


def as_attack(party: Party, phase: Phase, unit: Unit, edition: int) -> tuple[Attack, Account]:
    armourer, counts = _Armourer(party, phase, unit, edition), Counter[Weapon]()
    for squad in party.squads:
        for models in squad.models:
            for weapon in armourer.carried(squad, models):
                counts[weapon] += models.count
    if not counts:
        code = "wh-cannot-target" if has_weapons(party, phase) else "wh-no-weapons"
        raise Refusal(code, name=party.squads[0].sheet.name, phase=phase)
    if len(counts) > MAX_PROFILES:
        raise Refusal("wh-too-many-profiles", limit=MAX_PROFILES)
    attack = tuple(replace(weapon, count=weapon.count * count) for weapon, count in counts.items())
    return attack, _account(party, phase, list(armourer.chosen))
