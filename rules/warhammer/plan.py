"""The rules of an attack, settled for one weapon against one kind of model.

Odds and rolling both work from a Plan, and neither knows a rule of its own.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import fields, replace
from fractions import Fraction
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from rules.errors import Refusal
from rules.warhammer import units
from rules.warhammer.profiles import (
    MAX_ATTACKS,
    NO_SAVE,
    Amount,
    Attack,
    Reroll,
    Target,
    Unit,
    Weapon,
)
from rules.warhammer.rolls import Roll, Save, roll_chances, ways, wound_need

MOST_ATTACK_DICE = 10  # of a roll that is rerolled or reduced, and so taken as a whole
_POOLED_BY = attrgetter(
    *(f.name for f in fields(Weapon) if f.name not in ("name", "count", "attacks", "inert"))
)


class Harm(NamedTuple):
    """What an unsaved wound does to one kind of model, before Feel No Pain."""

    amount: Amount
    is_rerolled: bool
    added_first: int
    is_halved: bool
    added_last: int

    def damage(self, rolled: int) -> int:
        rolled += self.added_first
        return max(1, (-(-rolled // 2) if self.is_halved else rolled) + self.added_last)

    @property
    def most(self) -> int:
        return self.damage(self.amount.high)


class Plan(NamedTuple):
    weapon: Weapon
    unit: Unit
    target: Target  # the kind of model that takes the wounds, with all that its unit shares
    edition: int
    extra_attacks: tuple[Amount, ...]  # for each weapon, on top of its own roll
    hit: Roll | None
    wound: Roll
    save: Save
    critical_save: Save
    harm: Harm
    lethal: bool
    # With random Strength, the plan for each roll to wound that it can give, and its chance.
    variants: "tuple[tuple[Plan, Fraction], ...]" = ()

    def against(self, place: int) -> "Plan":
        """Returns the plan with the defences of another kind of model."""
        if len(self.unit) == 1:
            return self
        target = units.facing(self.unit, place, self.target.toughness)
        save, critical_save, harm = _defences(self.weapon, target, self.edition)
        return self._replace(target=target, save=save, critical_save=critical_save, harm=harm)

    def at_toughness(self, toughness: int) -> "Plan":
        if toughness == self.target.toughness:
            return self
        return plan_weapon(self.weapon, self.unit, self.edition, toughness)

    def feel_no_pain(self, *, mortal: bool) -> int:
        """Returns the roll that ignores a point. A devastating wound counts as mortal."""
        target = self.target
        return min(
            target.feel_no_pain or NO_SAVE,
            (mortal and target.pain_mortal) or NO_SAVE,
            (self.weapon.psychic and target.pain_psychic) or NO_SAVE,
        )

    def felt(self, *, mortal: bool = False) -> Fraction:
        """Returns the chance that a point of damage gets past Feel No Pain."""
        return Fraction(self.feel_no_pain(mortal=mortal) - 1, 6)

    @property
    def sustained(self) -> Amount:
        return self.weapon.sustained if self.hit and self.weapon.sustained else Amount(0)

    @property
    def attack_ways(self) -> dict[int, int] | None:
        """The ways to roll the weapon's own attacks, where they are more than a plain roll."""
        weapon = self.weapon
        if not (weapon.attacks.dice and weapon.reroll_attacks) and weapon.more_attacks >= 0:
            return None
        totals: Counter[int] = Counter()
        for rolled, count in ways(weapon.attacks, weapon.reroll_attacks).items():
            totals[self.own_attacks(rolled)] += count
        return totals

    def own_attacks(self, rolled: int) -> int:
        return max(1, rolled + min(0, self.weapon.more_attacks))

    @property
    def most_attacks(self) -> int:
        weapon = self.weapon
        own = weapon.mortals.high if weapon.mortals else self.own_attacks(weapon.attacks.high)
        return weapon.count * (own + sum(part.high for part in self.extra_attacks))

    @property
    def most_wounds(self) -> int:
        return 0 if self.weapon.mortals else self.most_attacks * (1 + self.sustained.high)

    @property
    def most_mortals(self) -> int:
        weapon = self.weapon
        if weapon.mortals:
            return self.most_attacks
        on_hits = weapon.hit_mortals.high if weapon.hit_mortals and self.hit else 0
        on_wounds = weapon.wound_mortals.high if weapon.wound_mortals else 0
        return self.most_attacks * on_hits + self.most_wounds * on_wounds


def plan_attack(attack: Attack, unit: Unit, edition: int) -> list[Plan]:
    """Plans each weapon, in the order in which they are resolved."""
    plans = [plan_weapon(weapon, unit, edition) for weapon in attack]
    if (most := sum(plan.most_attacks for plan in plans)) > MAX_ATTACKS:
        raise Refusal("wh-too-many-attacks", attacks=most, limit=MAX_ATTACKS)
    return [plan for pool in pools(plans) for plan in pool]


def pools(plans: Sequence[Plan]) -> list[list[Plan]]:
    """Groups weapons whose saves are rolled together: in 11th edition, all that are alike."""
    if plans[0].edition == 10 or len(plans) == 1:
        return [[plan] for plan in plans]
    found: dict[object, list[Plan]] = {}
    for plan in plans:
        found.setdefault(_POOLED_BY(plan.weapon), []).append(plan)
    return list(found.values())


def plan_weapon(weapon: Weapon, unit: Unit, edition: int, toughness: int = 0) -> Plan:
    """Plans against the model that takes the first wound; by default at the first Toughness."""
    if edition == 10 and (weapon.cleave or weapon.blast > 1):
        raise Refusal("wh-eleventh-only", word="Cleave" if weapon.cleave else "Blast X")
    is_whole = weapon.reroll_attacks or weapon.more_attacks < 0
    if is_whole and weapon.attacks.dice > MOST_ATTACK_DICE:
        raise Refusal("wh-too-many-attack-dice", limit=MOST_ATTACK_DICE)
    target = unit[0]
    if len(unit) > 1:
        first = (weapon.precision and units.leader_of(unit)) or 0
        toughness = toughness or units.toughness(unit, edition)
        target = units.facing(unit, first, toughness)
    if isinstance(weapon.strength, int):
        return _plan(weapon, weapon.strength, unit, target, edition)
    rolled = weapon if rolls_strength_once(weapon) else replace(weapon, count=1)
    strengths, by_roll = ways(weapon.strength), dict[Roll, tuple[Plan, Fraction]]()
    for strength, count in strengths.items():
        plan = _plan(replace(rolled, strength=strength), strength, unit, target, edition)
        _, chance = by_roll.get(plan.wound, (plan, 0))
        by_roll[plan.wound] = plan, chance + Fraction(count, sum(strengths.values()))
    typical = _plan(weapon, int(weapon.strength.mean), unit, target, edition)
    return typical._replace(variants=tuple(by_roll.values()))


def rolls_strength_once(weapon: Weapon) -> bool:
    """Tells whether the weapons share one Strength roll, as they do with a single reroll."""
    return weapon.reroll_one_hit or weapon.reroll_one_wound


def _plan(weapon: Weapon, strength: int, unit: Unit, target: Target, edition: int) -> Plan:
    extra = [Amount(weapon.more_attacks)] if weapon.more_attacks > 0 else []
    if weapon.rapid_fire and is_close(weapon, target):
        extra.append(weapon.rapid_fire)
    if crowd := (weapon.blast + weapon.cleave) * (target.count // 5):
        extra.append(Amount(crowd))
    save, critical_save, harm = _defences(weapon, target, edition)
    plan = Plan(
        weapon=weapon,
        unit=unit,
        target=target,
        edition=edition,
        extra_attacks=() if weapon.mortals else tuple(extra),
        hit=_hit_roll(weapon, target, edition),
        wound=_wound_roll(weapon, max(1, strength + weapon.more_strength), target),
        save=save,
        critical_save=critical_save,
        harm=harm,
        lethal=weapon.lethal and not weapon.torrent,
    )
    if edition == 11 and plan.lethal and _rolling_does_more(plan):
        return plan._replace(lethal=False)
    return plan


def _has_cover(weapon: Weapon, target: Target, edition: int) -> bool:
    cover = target.cover or fires_blind(weapon, target) or (edition == 11 and target.stealth)
    return cover and not weapon.melee and not weapon.ignores_cover


def _defences(weapon: Weapon, target: Target, edition: int) -> tuple[Save, Save, Harm]:
    """Returns the saves against a plain wound and a critical one, and what gets past them."""
    cover = edition == 10 and _has_cover(weapon, target, edition)
    save = _save(weapon, target, 0, cover)
    critical = _save(weapon, target, weapon.critical_ap, cover) if weapon.critical_ap else save
    added = weapon.more_damage + (weapon.melta if is_close(weapon, target) else 0)
    first, last = (added, 0) if edition == 11 else (0, added)
    last -= target.damage_reduction
    harm = Harm(weapon.damage, weapon.reroll_damage, first, target.half_damage, last)
    return save, critical, harm


@lru_cache(maxsize=512)
def mean_harm(harm: Harm) -> Fraction:
    rolls = ways(harm.amount, harm.is_rerolled)
    return Fraction(sum(harm.damage(r) * n for r, n in rolls.items()), sum(rolls.values()))


def _rolling_does_more(plan: Plan) -> bool:
    """Tells whether rolling beats a lethal hit's automatic wound, which is never critical."""
    weapon = plan.weapon
    if not (weapon.devastating or weapon.critical_ap or weapon.wound_mortals):
        return False
    automatic = plan.save.fails * plan.felt()
    critical = (
        plan.felt(mortal=True) if weapon.devastating else plan.critical_save.fails * plan.felt()
    )
    if weapon.wound_mortals:
        critical += weapon.wound_mortals.mean * plan.felt(mortal=True) / mean_harm(plan.harm)
    plain_chance, critical_chance = roll_chances(plan.wound)
    return plain_chance * automatic + critical_chance * critical > automatic


def fires_blind(weapon: Weapon, target: Target) -> bool:
    return weapon.indirect and (weapon.unseen or target.unseen or is_spotted(weapon, target))


def is_spotted(weapon: Weapon, target: Target) -> bool:
    return weapon.spotted or target.spotted


def is_close(weapon: Weapon, target: Target) -> bool:
    return weapon.half_range or target.half_range


def converts(weapon: Weapon, target: Target) -> bool:
    """Tells whether Conversion applies. A target is far unless it is said to be near."""
    return weapon.conversion and not is_close(weapon, target)


def _capped(modifiers: list[int]) -> int:
    return max(-1, min(1, sum(modifiers)))


def _hit_roll(weapon: Weapon, target: Target, edition: int) -> Roll | None:
    if weapon.torrent or weapon.skill is None:
        return None
    if weapon.mortals:
        return Roll(weapon.skill)
    blind, eleventh = fires_blind(weapon, target), edition == 11
    reroll, one = weapon.hit_reroll, weapon.reroll_one_hit
    if eleventh and (blind or weapon.overwatch):
        reroll, one = Reroll.NONE, False
    if weapon.overwatch:
        return Roll(6, 6, reroll, 1, one)
    modifiers, skills = [*weapon.hit_modifiers, *target.hit_modifiers], [weapon.better_skill]
    if weapon.heavy and weapon.stationary:
        modifiers.append(1)
    if eleventh and _has_cover(weapon, target, edition):
        skills.append(-1)
    if not eleventh and target.stealth and not weapon.melee:
        modifiers.append(-1)
    if not eleventh and blind:
        modifiers.append(-1)
    if weapon.ignores_modifiers or (eleventh and weapon.psychic):
        modifiers, skills = ([n for n in each if n > 0] for each in (modifiers, skills))
    if weapon.ignores_roll_modifiers:
        modifiers = [each for each in modifiers if each > 0]
    need = max(2, min(6, weapon.skill - sum(skills))) - _capped(modifiers)
    critical = weapon.critical_hit
    if converts(weapon, target):
        critical = min(critical, max(4, need))  # only a hit that succeeds is converted
    is_guided = not eleventh or (weapon.stationary and is_spotted(weapon, target))
    return Roll(need, critical, reroll, (3 if is_guided else 5) if blind else 1, one)


def _wound_roll(weapon: Weapon, strength: int, target: Target) -> Roll:
    modifiers = [*weapon.wound_modifiers, *target.wound_modifiers]
    if weapon.lance and weapon.charged:
        modifiers.append(1)
    if target.resists_stronger and strength > target.toughness:
        modifiers.append(-1)
    anti = [roll for keyword, roll in weapon.anti if keyword in target.keywords]
    return Roll(
        wound_need(strength, target.toughness) - _capped(modifiers),
        min([weapon.critical_wound, *anti]),
        max(weapon.wound_reroll, Reroll.FAILURES if weapon.twin_linked else Reroll.NONE),
        target.wounds_fail_up_to or 1,
        weapon.reroll_one_wound,
    )


def _save(weapon: Weapon, target: Target, more_ap: int, cover: bool) -> Save:
    ap = max(0, weapon.ap + weapon.more_ap + more_ap - target.ap_reduction)
    bonus = 1 if cover and not (target.save <= 3 and ap == 0) else 0
    own = target.invulnerable_melee if weapon.melee else target.invulnerable_ranged
    need = min(target.save + ap - bonus, target.invulnerable or NO_SAVE, own or NO_SAVE)
    return Save(max(2, need), target.save_reroll)
