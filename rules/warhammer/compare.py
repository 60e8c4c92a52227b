"""Several attacks side by side, and what each usual buff would add to one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from rules.warhammer.means import mean_damage
from rules.warhammer.plan import Plan, plan_weapon
from rules.warhammer.profiles import Amount, Reroll, Weapon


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
    Buff.AP: lambda w: replace(w, ap=w.ap + 1),
}


@dataclass(frozen=True, slots=True)
class Ranked:
    buff: Buff
    plans: list[Plan]
    mean_damage: float


def rank_buffs(plans: Sequence[Plan]) -> list[Ranked]:
    """Each buff given to every weapon, by mean damage, best first."""
    ranking = []
    for buff, apply in _BUFFS.items():
        buffed = [plan_weapon(apply(p.weapon), p.target, p.edition) for p in plans]
        ranking.append(Ranked(buff, buffed, float(mean_damage(buffed))))
    return sorted(ranking, key=lambda ranked: -ranked.mean_damage)
