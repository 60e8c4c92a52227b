"""Rolls an attack die by die."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import accumulate, pairwise
from typing import NamedTuple

from rules.dice import Dice
from rules.errors import Refusal
from rules.warhammer import units
from rules.warhammer.odds.chances import attack_odds, is_steady
from rules.warhammer.odds.damage import total_damage
from rules.warhammer.odds.means import working
from rules.warhammer.plan import Plan, plan_weapon, pools, rolls_strength_once
from rules.warhammer.profiles import NO_SAVE, Amount, Unit
from rules.warhammer.rolls import FACES, Result, Roll, Save


@dataclass(frozen=True, slots=True)
class Stage:
    """One roll of many dice. Faces are bytes, since there can be a great many."""

    first: bytes = b""
    rerolls: bytes = b""
    passes: int = 0  # criticals included
    criticals: int = 0


class Taken(NamedTuple):
    kind: int  # of model, by its place in the unit
    lost: int
    is_slain: bool


@dataclass(slots=True)
class Volley:
    """What one weapon profile did."""

    plan: Plan
    is_pooled: bool = True  # its saves and damage are with the last of its pool
    strength: Amount | None = None  # what was rolled for it, if it is random
    attack_dice: bytes = b""
    attacks: int = 0
    hit: Stage | None = None
    sustained_dice: bytes = b""
    extra_hits: int = 0
    lethal: int = 0
    wound: Stage = field(default_factory=Stage)
    devastating: int = 0
    mortal_dice: bytes = b""
    mortals: int = 0
    saves: list[tuple[int, int]] = field(default_factory=list)  # each final face, and its need
    save_rerolls: int = 0
    was_ignored: bool = False  # the unit's first failed save
    unsaved: int = 0
    damage_dice: bytes = b""
    inflicted: int = 0
    pain: list[tuple[int, int]] = field(default_factory=list)  # as for saves
    damage: int = 0
    taken: list[Taken] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Rolled:
    volleys: list[Volley]
    left: list[list[int]]  # by kind, each living model's wounds
    damage: int
    wounds_lost: int


class Luck(NamedTuple):
    percentile: float  # the share of rolls that do less, counting ties as half
    mean: float
    is_of_wounds_lost: bool = False


class _Defender:
    def __init__(self, unit: Unit, dice: Dice) -> None:
        self._unit, self._dice = unit, dice
        self.left = [[model.wounds] * model.count if model.wounds else [] for model in unit]
        self._is_shielded = any(model.ignores_first_save for model in unit)
        self._leader = units.leader_of(unit)

    def toughness(self) -> int:
        living = [model for model, left in zip(self._unit, self.left, strict=True) if left]
        return units.toughness(living or self._unit[-1:], 11)

    def _next(self, plan: Plan) -> int:
        leader = self._leader if plan.weapon.precision else None
        if leader and len(self.left[leader]) == self._unit[leader].count:
            return leader
        return next((kind for kind, left in enumerate(self.left) if left), len(self.left) - 1)

    def save(self, volley: Volley, kinds: list[Plan], count: int, *, critical: bool) -> int:
        """Rolls saves. Returns the failures with damage still to roll: all, for like models."""
        saves = [plan.critical_save if critical else plan.save for plan in kinds]
        is_rolled = any(save.need < NO_SAVE for save in saves)
        faces = self._dice.roll(count, 6) if is_rolled else [1] * count
        is_mixed, failed = len(kinds) > 1, 0
        for face in sorted(faces) if is_mixed and kinds[0].edition == 11 else faces:
            if self._passes(volley, saves[self._next(kinds[0])], face, is_rolled):
                continue
            if self._is_shielded:
                self._is_shielded, volley.was_ignored = False, True
                continue
            volley.unsaved += 1
            if is_mixed:
                self.suffer(volley, kinds, 1, "saved")
            else:
                failed += 1
        return failed

    def _passes(self, volley: Volley, save: Save, face: int, is_rolled: bool) -> bool:
        if save.rerolls(face):
            (face,), volley.save_rerolls = self._dice.roll(1, 6), volley.save_rerolls + 1
        if is_rolled:
            volley.saves.append((face, save.need))
        return face >= save.need

    def suffer(self, volley: Volley, kinds: list[Plan], count: int, how: str) -> None:
        """Deals wounds: one at a time to unlike models, since each has its own defences."""
        for batch in [count] if count and len(kinds) == 1 else [1] * count:
            plan, blows = kinds[self._next(kinds[0])], [1] * batch
            if how != "mortal":
                weapon = plan.weapon
                rolled, faces = _amounts(weapon.damage, batch, self._dice, weapon.reroll_damage)
                volley.damage_dice += faces
                blows = [plan.harm.damage(amount) for amount in rolled]
            volley.inflicted += sum(blows)
            if (need := plan.feel_no_pain(mortal=how != "saved")) < NO_SAVE:
                pain = self._dice.roll(sum(blows), 6)
                pairs = [(face, need) for face in range(7)]  # shared: there can be half a million
                volley.pain += [pairs[face] for face in pain]
                felt = bytes(face < need for face in pain)
                blows = [felt.count(1, *span) for span in pairwise(accumulate(blows, initial=0))]
            volley.damage += sum(blows)
            for blow in blows:
                if left := self.left[kind := self._next(plan)]:
                    volley.taken.append(Taken(kind, min(blow, left[-1]), blow >= left[-1]))
                    left[-1:] = [left[-1] - blow] if blow < left[-1] else []


def roll_attack(plans: Sequence[Plan], dice: Dice) -> Rolled:
    unit, edition = plans[0].unit, plans[0].edition
    defender, volleys, waiting = _Defender(unit, dice), [], []
    for pool in pools(plans):
        if edition == 11 and len(unit) > 1:
            pool = [plan.at_toughness(defender.toughness()) for plan in pool]
        own = [_roll_to_wound(each, dice) for plan in pool for each in _with_strengths(plan, dice)]
        if isinstance(strength := pool[0].weapon.strength, Amount):
            own = [replace(volley, strength=strength) for volley in own]
        volleys += own
        kinds = [pool[0].against(place) for place in range(len(unit))]
        last, weapon = own[-1], pool[0].weapon
        last.is_pooled = False
        is_apart = weapon.devastating or any(plan.critical_save != plan.save for plan in kinds)
        criticals = sum(v.wound.criticals for v in own) if is_apart else 0
        plain = sum(v.lethal + v.wound.passes for v in own) - criticals
        failed = defender.save(last, kinds, plain, critical=False)
        devastating = criticals if weapon.devastating else 0
        failed += defender.save(last, kinds, criticals - devastating, critical=True)
        defender.suffer(last, kinds, failed, "saved")
        waiting += [(last, kinds, devastating, "devastating")]
        waiting += [(last, kinds, sum(v.mortals for v in own), "mortal")]
        while waiting and edition == 11:
            defender.suffer(*waiting.pop(0))
    for blows in waiting:
        defender.suffer(*blows)
    lost = units.total_wounds(unit) - sum(map(sum, defender.left))
    return Rolled(volleys, defender.left, sum(volley.damage for volley in volleys), lost)


def roll_with_luck(plans: Sequence[Plan], dice: Dice) -> tuple[Rolled, Luck | None]:
    """Rolls the attack and tells its luck, unless the odds would be too much work."""
    rolled = roll_attack(plans, dice)
    with suppress(Refusal):
        if is_steady(plans[0]):
            spread, mean, is_lost = total_damage(plans), float(working(plans).damage), False
        else:
            odds = attack_odds(plans)
            spread, mean, is_lost = odds.spread, odds.spread.mean, odds.damage is None
        done = rolled.wounds_lost if is_lost else rolled.damage
        percentile = (spread.chance("<", done) + spread.chance("<=", done)) / 2
        return rolled, Luck(percentile, mean, is_lost)
    return rolled, None


def _with_strengths(plan: Plan, dice: Dice) -> list[Plan]:
    """Rolls any random Strength, and groups the weapons by what they roll."""
    weapon = plan.weapon
    if isinstance(weapon.strength, int):
        return [plan]
    sharing = weapon.count if rolls_strength_once(weapon) else 1
    rolled = Counter(_amounts(weapon.strength, weapon.count // sharing, dice)[0])
    weapons = [replace(weapon, strength=each, count=n * sharing) for each, n in rolled.items()]
    return [plan_weapon(w, plan.unit, plan.edition, plan.target.toughness) for w in weapons]


def _amounts(
    amount: Amount | None, times: int, dice: Dice, rerolls_low: bool = False
) -> tuple[list[int], bytes]:
    """Returns the amount rolled `times` over, and the dice that stand."""
    if amount is None or not amount.dice:
        return [amount.flat if amount else 0] * times, b""
    each = amount.dice
    faces = bytes(dice.roll(times * each, amount.sides))
    throws = [faces[n * each : (n + 1) * each] for n in range(times)]
    if rerolls_low:
        mean = float(amount.mean) - amount.flat
        throws = [bytes(dice.roll(each, amount.sides)) if sum(t) < mean else t for t in throws]
    return [sum(throw) + amount.flat for throw in throws], b"".join(throws)


def _test(roll: Roll, count: int, dice: Dice) -> Stage:
    first = bytes(dice.roll(count, 6))
    kept = first.translate(None, bytes(face for face in FACES if roll.rerolls(face)))
    one_more = any(face in kept for face in roll.spare_faces)  # in place of a failure
    rerolls = bytes(dice.roll(count - len(kept) + (1 if one_more else 0), 6))
    final = kept + rerolls
    passes = sum(final.count(f) for f in FACES if roll.result(f) is not Result.FAIL)
    criticals = sum(final.count(f) for f in FACES if roll.result(f) is Result.CRITICAL)
    return Stage(first, rerolls, passes, criticals)


def _roll_to_wound(plan: Plan, dice: Dice) -> Volley:
    volley, weapon = Volley(plan), plan.weapon

    def add_mortals(amount: Amount | None, times: int) -> None:
        totals, faces = _amounts(amount, times, dice)
        volley.mortals += sum(totals)
        volley.mortal_dice += faces

    if weapon.mortals:
        volley.hit = _test(plan.hit, weapon.count, dice) if plan.hit else None
        add_mortals(weapon.mortals, volley.hit.passes if volley.hit else weapon.count)
        return volley
    totals, volley.attack_dice = _amounts(weapon.attacks, weapon.count, dice, weapon.reroll_attacks)
    volley.attacks = sum(map(plan.own_attacks, totals))
    for part in plan.extra_attacks:
        totals, faces = _amounts(part, weapon.count, dice)
        volley.attacks += sum(totals)
        volley.attack_dice += faces
    hits = volley.attacks
    if plan.hit:
        volley.hit = _test(plan.hit, volley.attacks, dice)
        extras, volley.sustained_dice = _amounts(plan.sustained, volley.hit.criticals, dice)
        volley.extra_hits = sum(extras)
        volley.lethal = volley.hit.criticals if plan.lethal else 0
        hits = volley.hit.passes + volley.extra_hits
        add_mortals(weapon.hit_mortals, volley.hit.criticals)
    volley.wound = _test(plan.wound, hits - volley.lethal, dice)
    volley.devastating = volley.wound.criticals if weapon.devastating else 0
    add_mortals(weapon.wound_mortals, volley.wound.criticals)
    return volley
