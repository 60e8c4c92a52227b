"""Several attacks side by side, and what each usual buff would add to one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Literal

from rules.errors import Refusal
from rules.warhammer.odds.chances import attack_losses, mean_damage
from rules.warhammer.plan import MOST_ATTACK_DICE, Plan, plan_weapon
from rules.warhammer.profiles import Amount, Reroll, Weapon

_MOST_WOUNDS = 1000


class Buff(StrEnum):
    SUSTAINED = "sustained"
    LETHAL = "lethal"
    DEVASTATING = "devastating"
    CRITICALS = "criticals"
    HIT_ONES = "hit-ones"
    HITS = "hits"
    WOUND_ONES = "wound-ones"
    WOUNDS = "wounds"
    TO_HIT = "to-hit"
    TO_WOUND = "to-wound"
    AP = "ap"
    STRENGTH = "strength"
    ATTACKS = "attacks"
    DAMAGE = "damage"
    DAMAGE_REROLL = "damage-reroll"
    ATTACKS_REROLL = "attacks-reroll"


_BUFFS: dict[Buff, Callable[[Weapon], Weapon]] = {
    Buff.SUSTAINED: lambda w: replace(w, sustained=w.sustained or Amount(1)),
    Buff.LETHAL: lambda w: replace(w, lethal=True),
    Buff.DEVASTATING: lambda w: replace(w, devastating=True),
    Buff.CRITICALS: lambda w: replace(w, critical_hit=min(w.critical_hit, 5)),
    Buff.HIT_ONES: lambda w: replace(w, hit_reroll=max(w.hit_reroll, Reroll.ONES)),
    Buff.HITS: lambda w: replace(w, hit_reroll=max(w.hit_reroll, Reroll.FAILURES)),
    Buff.WOUND_ONES: lambda w: replace(w, wound_reroll=max(w.wound_reroll, Reroll.ONES)),
    Buff.WOUNDS: lambda w: replace(w, wound_reroll=max(w.wound_reroll, Reroll.FAILURES)),
    Buff.TO_HIT: lambda w: replace(w, hit_modifiers=(*w.hit_modifiers, 1)),
    Buff.TO_WOUND: lambda w: replace(w, wound_modifiers=(*w.wound_modifiers, 1)),
    Buff.AP: lambda w: replace(w, more_ap=w.more_ap + 1),
    Buff.STRENGTH: lambda w: replace(w, more_strength=w.more_strength + 1),
    Buff.ATTACKS: lambda w: replace(w, more_attacks=w.more_attacks + 1),
    Buff.DAMAGE: lambda w: replace(w, more_damage=w.more_damage + 1),
    Buff.DAMAGE_REROLL: lambda w: replace(w, reroll_damage=bool(w.damage.dice)),
    Buff.ATTACKS_REROLL: lambda w: replace(
        w, reroll_attacks=0 < w.attacks.dice <= MOST_ATTACK_DICE
    ),
}


@dataclass(frozen=True, slots=True)
class Ranked:
    buff: Buff
    plans: list[Plan]
    mean: float


def measure_of(plans: Sequence[Plan]) -> Literal["lost", "damage"]:
    """Picks wounds lost, so that overkill never favours a buff, unless that is too much work."""
    is_small = sum(plan.most_wounds + plan.most_mortals for plan in plans) <= _MOST_WOUNDS
    return "lost" if plans[0].target.wounds and is_small else "damage"


def rank_buffs(plans: Sequence[Plan], share: float = 1) -> list[Ranked]:
    """Ranks each buff given to every weapon, best first, leaving out those it has already."""
    if all(plan.weapon.mortals for plan in plans):
        raise Refusal("wh-nothing-to-buff")
    ranking, each, is_by_losses = [], share / len(_BUFFS), measure_of(plans) == "lost"
    for buff, apply in _BUFFS.items():
        weapons = [plan.weapon if plan.weapon.mortals else apply(plan.weapon) for plan in plans]
        if weapons != [plan.weapon for plan in plans]:
            buffed = [plan_weapon(w, plans[0].unit, plans[0].edition) for w in weapons]
            if is_by_losses:
                mean = attack_losses(buffed, each).wounds_lost.mean
            else:
                mean = float(mean_damage(buffed, each))
            ranking.append(Ranked(buff, buffed, mean))
    return sorted(ranking, key=lambda ranked: -round(ranked.mean, 9))
