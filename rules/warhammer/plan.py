"""The rules of an attack, settled for one weapon against one target.

Odds and rolling both work from a Plan, and neither knows a rule of its own.
"""

from dataclasses import dataclass, replace
from enum import IntEnum
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from rules.errors import Refusal
from rules.warhammer.profiles import MAX_ATTACKS, NO_SAVE, Amount, Attack, Reroll, Target, Weapon

FACES = range(1, 7)


class Result(IntEnum):
    FAIL = 0
    PASS = 1
    CRITICAL = 2


class Roll(NamedTuple):
    """A hit or wound roll, on unmodified faces."""

    need: int
    critical: int = 6
    reroll: Reroll = Reroll.NONE
    fails_up_to: int = 1

    @property
    def lowest_pass(self) -> int:
        return max(self.fails_up_to + 1, min(self.need, self.critical))

    def result(self, face: int) -> Result:
        if face < self.lowest_pass:
            return Result.FAIL
        return Result.CRITICAL if face >= self.critical else Result.PASS

    def rerolls(self, face: int) -> bool:
        if self.reroll is Reroll.FISH:
            return self.result(face) is not Result.CRITICAL
        if self.reroll is Reroll.FAILURES:
            return self.result(face) is Result.FAIL
        return self.reroll is Reroll.ONES and face == 1


@cache
def roll_chances(roll: Roll) -> tuple[Fraction, Fraction]:
    """The chances of a plain pass and of a critical."""
    results = [roll.result(b if roll.rerolls(a) else a) for a in FACES for b in FACES]
    return Fraction(results.count(Result.PASS), 36), Fraction(results.count(Result.CRITICAL), 36)


def wound_need(strength: int, toughness: int) -> int:
    if strength >= 2 * toughness:
        return 2
    if 2 * strength <= toughness:
        return 6
    return 3 if strength > toughness else 4 if strength == toughness else 5


@dataclass(frozen=True, slots=True)
class Plan:
    weapon: Weapon
    target: Target
    edition: int
    attacks: tuple[Amount, ...]  # summed, for each weapon
    hit: Roll | None
    wound: Roll
    save: int
    lethal: bool

    @property
    def unsaved(self) -> Fraction:
        return Fraction(self.save - 1, 6)

    @property
    def felt(self) -> Fraction:
        """The chance that a point of damage gets past Feel No Pain."""
        return Fraction((self.target.feel_no_pain or NO_SAVE) - 1, 6)

    @property
    def sustained(self) -> Amount:
        return self.weapon.sustained if self.hit and self.weapon.sustained else Amount(0)

    @property
    def most_attacks(self) -> int:
        return self.weapon.count * sum(part.high for part in self.attacks)

    def damage(self, rolled: int) -> int:
        melta = self.weapon.melta if self.weapon.half_range or self.target.half_range else 0
        if self.edition == 11:
            rolled, melta = rolled + melta, 0
        if self.target.half_damage:
            rolled = -(-rolled // 2)
        return max(1, rolled + melta - self.target.damage_reduction)


def plan_attack(attack: Attack, target: Target, edition: int) -> list[Plan]:
    plans = [plan_weapon(weapon, target, edition) for weapon in attack]
    if (most := sum(plan.most_attacks for plan in plans)) > MAX_ATTACKS:
        raise Refusal("wh-too-many-attacks", attacks=most, limit=MAX_ATTACKS)
    return plans


def plan_weapon(weapon: Weapon, target: Target, edition: int) -> Plan:
    if edition == 10 and (weapon.cleave or weapon.blast > 1):
        raise Refusal("wh-eleventh-only", word="Cleave" if weapon.cleave else "Blast X")
    attacks = [weapon.attacks]
    if weapon.rapid_fire and (weapon.half_range or target.half_range):
        attacks.append(weapon.rapid_fire)
    if crowd := (weapon.blast + weapon.cleave) * (target.count // 5):
        attacks.append(Amount(crowd))
    blind = fires_blind(weapon, target)
    cover = target.cover or blind or (edition == 11 and target.stealth)
    cover = cover and not weapon.melee and not weapon.ignores_cover
    plan = Plan(
        weapon=weapon,
        target=target,
        edition=edition,
        attacks=tuple(attacks),
        hit=_hit_roll(weapon, target, edition, cover),
        wound=_wound_roll(weapon, target),
        save=_save_need(weapon, target, cover and edition == 10),
        lethal=weapon.lethal and not weapon.torrent,
    )
    if edition == 11 and plan.lethal and weapon.devastating:
        plain, critical = roll_chances(plan.wound)
        if plain * plan.unsaved + critical > plan.unsaved:
            return replace(plan, lethal=False)
    return plan


def fires_blind(weapon: Weapon, target: Target) -> bool:
    return weapon.indirect and (weapon.unseen or target.unseen)


def _capped(modifiers: list[int]) -> int:
    return max(-1, min(1, sum(modifiers)))


def _hit_roll(weapon: Weapon, target: Target, edition: int, cover: bool) -> Roll | None:
    if weapon.torrent or weapon.skill is None:
        return None
    if weapon.overwatch:
        return Roll(6, 6, weapon.hit_reroll)
    blind = fires_blind(weapon, target)
    stealth = edition == 10 and target.stealth and not weapon.melee
    modifiers = [*weapon.hit_modifiers, *target.hit_modifiers]
    modifiers += [weapon.heavy and weapon.stationary, -stealth, -blind]
    skill = weapon.skill
    if edition == 11 and weapon.psychic:
        modifiers = [modifier for modifier in modifiers if modifier > 0]
    elif edition == 11 and cover:
        skill = min(6, skill + 1)
    need = skill - _capped(modifiers)
    return Roll(need, weapon.critical_hit, weapon.hit_reroll, 3 if blind else 1)


def _wound_roll(weapon: Weapon, target: Target) -> Roll:
    modifiers = [*weapon.wound_modifiers, *target.wound_modifiers, weapon.lance and weapon.charged]
    anti = [roll for keyword, roll in weapon.anti if keyword in target.keywords]
    return Roll(
        wound_need(weapon.strength, target.toughness) - _capped(modifiers),
        min([weapon.critical_wound, *anti]),
        max(weapon.wound_reroll, Reroll.FAILURES if weapon.twin_linked else Reroll.NONE),
    )


def _save_need(weapon: Weapon, target: Target, cover: bool) -> int:
    helps = cover and not (target.save <= 3 and weapon.ap == 0)
    return max(2, min(target.save + weapon.ap - helps, target.invulnerable or NO_SAVE))
