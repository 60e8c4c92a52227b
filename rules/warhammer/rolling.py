"""Rolls an attack die by die."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate, pairwise

from rules.dice import Dice
from rules.warhammer.allocation import lose, waits
from rules.warhammer.damage import total_damage
from rules.warhammer.plan import FACES, Plan, Result, Roll
from rules.warhammer.profiles import Amount


@dataclass(frozen=True, slots=True)
class Stage:
    """One roll of many dice. Faces are bytes, since there can be a great many."""

    first: bytes = b""
    rerolls: bytes = b""
    passes: int = 0  # criticals included
    criticals: int = 0


@dataclass(slots=True)
class Volley:
    """What one weapon profile did."""

    attack_dice: bytes = b""
    attacks: int = 0
    hit: Stage | None = None
    sustained_dice: bytes = b""
    extra_hits: int = 0
    lethal: int = 0
    wound: Stage = field(default_factory=Stage)
    devastating: int = 0
    saves: bytes = b""
    unsaved: int = 0
    damage_dice: bytes = b""
    pain_dice: bytes = b""
    damage: int = 0


@dataclass(frozen=True, slots=True)
class Rolled:
    volleys: list[Volley]
    damage: int
    wounds_lost: int
    percentile: float  # the share of rolls that do less, counting ties as half


def roll_attack(plans: Sequence[Plan], dice: Dice) -> Rolled:
    volleys = [Volley() for _ in plans]
    blows: list[int] = []
    for plan, volley in zip(plans, volleys, strict=True):
        _roll_to_saves(plan, volley, dice)
        count = volley.unsaved + (0 if waits(plan) else volley.devastating)
        blows += _roll_damage(plan, volley, count, dice)
    for plan, volley in zip(plans, volleys, strict=True):
        if waits(plan):
            blows += _roll_damage(plan, volley, volley.devastating, dice)
    target, lost = plans[0].target, 0
    if target.wounds:
        for blow in blows:
            lost = lose(lost, blow, target.wounds, target.count)
    damage, odds = sum(blows), total_damage(plans)
    percentile = (odds.chance("<", damage) + odds.chance("<=", damage)) / 2
    return Rolled(volleys, damage, lost, percentile)


def _amounts(amount: Amount, times: int, dice: Dice) -> tuple[list[int], bytes]:
    """The amount rolled `times` over, and the dice."""
    each = amount.dice
    faces = bytes(dice.roll(times * each, amount.sides))
    return [sum(faces[n * each : (n + 1) * each]) + amount.flat for n in range(times)], faces


def _test(roll: Roll, count: int, dice: Dice) -> Stage:
    first = bytes(dice.roll(count, 6))
    kept = first.translate(None, bytes(face for face in FACES if roll.rerolls(face)))
    rerolls = bytes(dice.roll(count - len(kept), 6))
    final = kept + rerolls
    passes = sum(final.count(f) for f in FACES if roll.result(f) is not Result.FAIL)
    criticals = sum(final.count(f) for f in FACES if roll.result(f) is Result.CRITICAL)
    return Stage(first, rerolls, passes, criticals)


def _roll_to_saves(plan: Plan, volley: Volley, dice: Dice) -> None:
    for part in plan.attacks:
        totals, faces = _amounts(part, plan.weapon.count, dice)
        volley.attacks += sum(totals)
        volley.attack_dice += faces
    hits = volley.attacks
    if plan.hit:
        volley.hit = _test(plan.hit, volley.attacks, dice)
        extras, volley.sustained_dice = _amounts(plan.sustained, volley.hit.criticals, dice)
        volley.extra_hits = sum(extras)
        volley.lethal = volley.hit.criticals if plan.lethal else 0
        hits = volley.hit.passes + volley.extra_hits
    volley.wound = _test(plan.wound, hits - volley.lethal, dice)
    volley.devastating = volley.wound.criticals if plan.weapon.devastating else 0
    volley.unsaved = volley.lethal + volley.wound.passes - volley.devastating
    if plan.save in FACES:
        volley.saves = bytes(dice.roll(volley.unsaved, 6))
        volley.unsaved = sum(face < plan.save for face in volley.saves)


def _roll_damage(plan: Plan, volley: Volley, count: int, dice: Dice) -> list[int]:
    rolled, faces = _amounts(plan.weapon.damage, count, dice)
    volley.damage_dice += faces
    blows = [plan.damage(amount) for amount in rolled]
    if need := plan.target.feel_no_pain:
        faces = bytes(dice.roll(sum(blows), 6))
        volley.pain_dice += faces
        felt = faces.translate(bytes(face < need for face in range(256)))
        blows = [felt.count(1, *span) for span in pairwise(accumulate(blows, initial=0))]
    volley.damage += sum(blows)
    return blows
