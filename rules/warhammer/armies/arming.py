"""From a party to its weapons: each model's best against one target, with its rules on them."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from rules.caches import cached_when_short
from rules.errors import Refusal
from rules.warhammer import units
from rules.warhammer.abilities.granting import weapon_with
from rules.warhammer.abilities.model import WEAPON_TESTS, Clause
from rules.warhammer.abilities.situations import distances, is_distance
from rules.warhammer.abilities.weighing import fits_weapon
from rules.warhammer.armies.choosing import Chooser
from rules.warhammer.armies.fielded import Active, Fielded, Group
from rules.warhammer.armies.sheets import Party, Phase, Profile
from rules.warhammer.armies.slips import POWERS, POWERS_DAMAGED_AT, WAITS_FOR
from rules.warhammer.naming import plain
from rules.warhammer.notation.attack_parser import parse_attack
from rules.warhammer.notation.scanner import tidy_name
from rules.warhammer.profiles import MAX_PROFILES, Attack, Unit, Weapon

_ON_ITS_STATS = WEAPON_TESTS - {"weapon"}
_AT_HALF_RANGE = re.compile("rapid fire|melta", re.I)
_LONGEST_CHARGE = 12
_SINGLE_REROLLS = ("reroll_one_hit", "reroll_one_wound")


Given = set[tuple[Clause, str]]  # each clause, with the name of a weapon that it reached


class NoWeapons(Refusal):
    """It has none for this phase, or none that can target that unit."""


class Gap(NamedTuple):
    """What was said of the inches between the sides. 0 is nothing."""

    most: int
    least: int

    @classmethod
    def of(cls, stated: frozenset[str]) -> "Gap":
        least = [*distances(stated, "at"), *(each + 1 for each in distances(stated, "beyond"))]
        gap = cls(min(distances(stated, "within"), default=0), max(least, default=0))
        if 0 < gap.most < gap.least:
            raise Refusal("wh-two-distances")
        return gap

    def is_past(self, profile: Profile) -> bool:
        return 0 < profile.reach < self.least

    def is_half(self, profile: Profile) -> bool:
        return 0 < 2 * self.most <= profile.reach


class Arms(NamedTuple):
    attack: Attack
    by_group: list[list[Weapon]]
    chosen: list[str]  # weapons' profiles, where there was a choice
    out_of_range: list[str]
    held_back: list[str]  # Blast, from an engaged target


def has_weapons(party: Party, phase: Phase) -> bool:
    return any(profile.is_melee == (phase == "melee") for _, profile in party.carried)


def gains_at_half_range(party: Party) -> list[Profile]:
    return [profile for _, profile in party.carried if _AT_HALF_RANGE.search(profile.text)]


def _is_a_pistol(weapon: Weapon) -> bool:
    return "Pistol" in weapon.inert or "Close-quarters" in weapon.inert


def _is_big(group: Group) -> bool:
    return not {"monster", "vehicle"}.isdisjoint(group.squad.sheet.keywords)


def into_a_fight(guns: list[Weapon], *, is_in_it: bool) -> list[Weapon]:
    """Blast cannot target an engaged unit, and the others fire at it at -1 from outside."""
    guns = [e for e in guns if not e.blast or (is_in_it and "Point-blank Blast" in e.inert)]
    return [
        each if is_in_it or _is_a_pistol(each) else weapon_with(each, "-1 hit") for each in guns
    ]


def _out_of_range(side: Fielded, gap: Gap) -> list[str]:
    names = (
        " - ".join(filter(None, [name, profile.name]))
        for group in side.groups
        for name in group.models.gear
        for profile in group.squad.sheet.weapons.get(name, ())
        if gap.is_past(profile)
    )
    return list(dict.fromkeys(names)) if gap.least else []


def _is_past_half(side: Fielded, gap: Gap) -> bool:
    return any(0 < each.reach < 2 * gap.least for each in gains_at_half_range(side.party))


def lacks_ranges(party: Party) -> bool:
    """Says whether a distance was given, to guns whose ranges are not known."""
    guns = [p for s in party.squads for e in s.sheet.weapons.values() for p in e if not p.is_melee]
    return bool(guns) and not any(p.reach for p in guns) and any(map(is_distance, party.switches))


@cached_when_short(2048)
def _weapon(name: str, text: str) -> Weapon:
    return replace(parse_attack(text).attack[0], name=tidy_name(name))


class Armourer:
    """Chooses weapons against one target, whose own rules may hinder them."""

    def __init__(self, unit: Unit, edition: int, hindrances: Sequence[Active]) -> None:
        self._unit, self._hindrances = unit, hindrances
        self._keywords = {word for model in unit for word in model.keywords}
        self.toughness = units.toughness(unit, edition)
        self.given: Given = set()
        self.chooser = Chooser(unit, edition)
        self.worth = self.chooser.worth

    def ruled(self, weapon: Weapon, actives: Sequence[Active], words: str) -> Weapon:
        """Applies each rule's effects once. Those that ask about its stats see all the others."""
        done = set[tuple[str, str]]()

        def granted(old: Weapon, some: list[Active]) -> Weapon:
            new = old
            for active in some:
                if fits_weapon(active.clause, old, self.toughness):
                    self.given.add((active.clause, old.name))
                    for effect in active.clause.weapons:
                        if (key := (active.held.rule.name, effect)) not in done:
                            done.add(key)
                            new = weapon_with(new, effect)
            return new

        later = [a for a in actives if any(c.test in _ON_ITS_STATS for c in a.clause.conditions)]
        weapon = granted(weapon, [each for each in actives if each not in later])
        return granted(weapon_with(weapon, words) if words else weapon, later)

    def arms(
        self,
        side: Fielded,
        actives: Sequence[Active],
        phase: Phase,
        words: str,
        stated: frozenset[str],
        of_the_target: frozenset[str],
    ) -> Arms:
        choose = partial(self._arms, side, actives, phase, words, stated, of_the_target)
        return self.chooser.settled(choose, lambda arms: arms.attack)

    def _arms(
        self,
        side: Fielded,
        actives: Sequence[Active],
        phase: Phase,
        words: str,
        stated: frozenset[str],
        of_the_target: frozenset[str],
    ) -> Arms:
        counts, by_group, chosen, held_back = Counter[Weapon](), [], [], dict[str, None]()
        is_engaged, gap = "engaged" in stated, Gap.of(stated)
        if phase == "melee" and gap.least > _LONGEST_CHARGE:
            raise NoWeapons("wh-too-far-to-charge", inches=gap.least)
        if "half range" in stated and _is_past_half(side, gap):
            raise Refusal("wh-two-distances")
        out_of_range = _out_of_range(side, gap) if phase == "shooting" else []
        for place, group in enumerate(side.groups):
            own = [each for each in actives if each.copies[place] and each.clause.weapons]
            own += self._hindrances
            best = {}
            for name in dict.fromkeys(group.models.gear):
                said = ", ".join(filter(None, [words, *side.party.words_for(*group.names, name)]))
                ways = self._profiles(side.party, group, name, phase, gap)
                ways = [self.ruled(each, own, said) for each in ways] if own or said else ways
                if phase == "shooting":
                    ways = self._able_to_fire(group, ways, is_engaged=is_engaged)
                if phase == "shooting" and "engaged" in of_the_target and ways:
                    ways = into_a_fight(ways, is_in_it=is_engaged)
                    held_back |= {} if ways else {name: None}
                if ways and (name not in WAITS_FOR or WAITS_FOR[name] in stated):
                    best[name] = self.chooser.among(ways)
            carried = [best[name] for name in group.models.gear if name in best]
            named = [best[name] for name in side.party.wielded if name in best]
            named += [each for each in carried if self._is_named_by_a_rule(each, own, side.party)]
            used = self._used(group, carried, phase, named)
            chosen += [w.name for n, w in best.items() if w in used and w.name != tidy_name(n)]
            if phase == "shooting" and len(used) < len(carried) and all(map(_is_a_pistol, used)):
                chosen += [each.name for each in used]  # in the place of its other guns
            by_group.append(used)
            for weapon in used:
                counts[weapon] += group.models.count
        if not counts:
            code = "wh-cannot-target" if has_weapons(side.party, phase) else "wh-no-weapons"
            is_unseen = "unseen" in words or any(model.unseen for model in self._unit)
            if phase == "shooting" and ("engaged" in stated | of_the_target or is_unseen):
                code = "wh-cannot-fire"
            code = "wh-all-out-of-range" if out_of_range else code
            raise NoWeapons(
                code, name=side.party.squads[0].sheet.name, phase=phase, inches=gap.least
            )
        attack = self._as_separate_units(side, by_group) or self._with_single_rerolls(counts)
        if len(attack) > MAX_PROFILES:
            raise Refusal("wh-too-many-profiles", limit=MAX_PROFILES)
        return Arms(attack, by_group, list(dict.fromkeys(chosen)), out_of_range, list(held_back))

    def _as_separate_units(self, side: Fielded, by_group: list[list[Weapon]]) -> Attack:
        """Gives each of `2 Fire Prisms` its own single rerolls. Empty if that changes nothing."""
        has_rerolls = any(getattr(w, f) for used in by_group for w in used for f in _SINGLE_REROLLS)
        if not has_rerolls or any(each.sheet.sizes[1] != 1 for each in side.party.squads):
            return ()
        return tuple(
            weapon
            for group, used in zip(side.groups, by_group, strict=True)
            for weapon in self._with_single_rerolls(Counter(used)) * group.models.count
        )

    def _is_named_by_a_rule(self, weapon: Weapon, actives: list[Active], party: Party) -> bool:
        return any(
            active.held.rule.name in party.said
            and any(each.test == "weapon" for each in active.clause.conditions)
            and fits_weapon(active.clause, weapon, self.toughness)
            for active in actives
        )

    def _profiles(
        self, party: Party, group: Group, name: str, phase: Phase, gap: Gap
    ) -> list[Weapon]:
        def is_usable(profile: Profile) -> bool:
            is_allowed = not profile.only or not self._keywords.isdisjoint(profile.only)
            is_allowed &= profile.name not in party.denied
            return is_allowed and profile.is_melee == (phase == "melee")

        profiles = list(filter(is_usable, group.squad.sheet.weapons.get(name, ())))
        weapons = []
        for profile in [each for each in profiles if each.name in party.switches] or profiles:
            if gap.is_past(profile):
                continue
            is_told = profile.name and (len(profiles) > 1 or profile.only)
            weapon = _weapon(f"{name} - {profile.name}" if is_told else name, profile.text)
            for words, among, is_needed in profile.against:
                if self._keywords.isdisjoint(among) != is_needed:
                    weapon = weapon_with(weapon, words)
            weapons.append(weapon_with(weapon, "half range") if gap.is_half(profile) else weapon)
        return weapons

    def _able_to_fire(self, group: Group, guns: list[Weapon], *, is_engaged: bool) -> list[Weapon]:
        """Only Indirect Fire reaches what is unseen. In a fight, a big gun fires at -1."""
        is_hidden = any(model.unseen or model.spotted for model in self._unit)
        guns = [each for each in guns if each.indirect or not (each.unseen or is_hidden)]
        if not is_engaged:
            return guns
        if not _is_big(group):
            return list(filter(_is_a_pistol, guns))
        return [each if _is_a_pistol(each) else weapon_with(each, "-1 hit") for each in guns]

    def _used(
        self, group: Group, weapons: list[Weapon], phase: Phase, named: Sequence[Weapon]
    ) -> list[Weapon]:
        """Of weapons that exclude each other, takes one that was named; or else the best."""

        def rank(some: list[Weapon]) -> tuple[bool, float]:
            return any(each in named for each in some), sum(map(self.worth, some))

        if phase == "melee":
            main = [each for each in weapons if "Extra Attacks" not in each.inert]
            extra = [each for each in weapons if "Extra Attacks" in each.inert]
            main = [each for each in main if each in named] or main
            return [self.chooser.among(main), *extra] if main else extra
        if powers := [each for each in weapons if plain(each.name) in map(plain, POWERS)]:
            powers.sort(key=lambda each: rank([each]), reverse=True)
            unused = powers[1 if 0 < group.wounds_left <= POWERS_DAMAGED_AT else 2 :]
            weapons = [each for each in weapons if each not in unused]
        pistols = list(filter(_is_a_pistol, weapons))
        guns = [each for each in weapons if each not in pistols]
        if pistols and guns and not _is_big(group):
            return max(guns, pistols, key=rank)
        return weapons

    def _with_single_rerolls(self, counts: Counter[Weapon]) -> Attack:
        """Leaves a reroll of one die on the weapon whose attacks are each worth most."""
        attack = [w if n == 1 else replace(w, count=w.count * n) for w, n in counts.items()]
        for field in _SINGLE_REROLLS:
            able = [n for n, weapon in enumerate(attack) if getattr(weapon, field)]
            if len(able) > 1:
                best = max(able, key=lambda n: self._worth_a_die(attack[n], field))
                for place in set(able) - {best}:
                    attack[place] = replace(attack[place], **{field: False})  # type: ignore[arg-type]
        return tuple(attack)

    def _worth_a_die(self, weapon: Weapon, field: str) -> float:
        if weapon.torrent and field == "reroll_one_hit":
            return 0
        return self.worth(weapon) / float(weapon.count * weapon.attacks.mean)
