"""Everything there is to say about an attack's chances."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from rules.distribution import Distribution
from rules.warhammer.allocation import Losses, losses
from rules.warhammer.attack_parser import Remark
from rules.warhammer.damage import total_damage
from rules.warhammer.means import Steps, chains, mean_damage, step_means
from rules.warhammer.plan import Plan, fires_blind, plan_weapon
from rules.warhammer.profiles import Reroll


@dataclass(frozen=True, slots=True)
class Odds:
    chains: list[Steps]
    means: Steps
    damage: Distribution
    losses: Losses | None  # needs W

    @property
    def mean_damage(self) -> Fraction:
        return self.means.felt


def attack_odds(plans: Sequence[Plan]) -> Odds:
    target = plans[0].target
    all_chains = chains(plans)
    damage = total_damage(plans)
    lost = losses(plans, damage, target.wounds, target.count) if target.wounds else None
    return Odds(all_chains, step_means(all_chains), damage, lost)


class FishingTip(NamedTuple):
    hits: bool
    wounds: bool
    mean_damage: Fraction


def fishing_tip(plans: Sequence[Plan]) -> FishingTip | None:
    """Where failures may be rerolled, would rerolling everything but criticals do better?"""
    best = [max(_fishing_options(plan), key=lambda tip: tip.mean_damage) for plan in plans]
    hits, wounds = any(tip.hits for tip in best), any(tip.wounds for tip in best)
    total = sum((tip.mean_damage for tip in best), Fraction(0))
    return FishingTip(hits, wounds, total) if hits or wounds else None


def odds_and_tip(plans: Sequence[Plan]) -> tuple[Odds, FishingTip | None]:
    return attack_odds(plans), fishing_tip(plans)


def _fishing_options(plan: Plan) -> list[FishingTip]:
    """Not fishing comes first, so that it wins a tie."""
    options = []
    for hits in (False, True)[: 1 + bool(plan.hit and plan.hit.reroll is Reroll.FAILURES)]:
        for wounds in (False, True)[: 1 + (plan.wound.reroll is Reroll.FAILURES)]:
            weapon = replace(
                plan.weapon,
                hit_reroll=Reroll.FISH if hits else plan.weapon.hit_reroll,
                wound_reroll=Reroll.FISH if wounds else plan.weapon.wound_reroll,
            )
            fishing = plan_weapon(weapon, plan.target, plan.edition)
            options.append(FishingTip(hits, wounds, mean_damage([fishing])))
    return options


def rule_remarks(plans: Sequence[Plan]) -> list[Remark]:
    """Abilities that are doing nothing for want of a word, and choices made for the player."""
    remarks: list[Remark] = []
    for plan in plans:
        weapon, target, eleventh = plan.weapon, plan.target, plan.edition == 11
        close = weapon.half_range or target.half_range
        reduced = target.half_damage or target.damage_reduction
        applies = {
            "needs-half-range": (weapon.rapid_fire or weapon.melta) and not close,
            "needs-stationary": weapon.heavy and not weapon.stationary,
            "needs-charged": weapon.lance and not weapon.charged,
            "needs-unseen": weapon.indirect and not fires_blind(weapon, target),
            "needs-models": (weapon.blast or weapon.cleave) and target.count == 1,
            "lethal-taken": eleventh and plan.lethal,
            "lethal-declined": weapon.lethal and plan.hit and not plan.lethal,
            "unconfirmed-indirect": eleventh and fires_blind(weapon, target),
            "unconfirmed-overwatch": eleventh and weapon.overwatch,
            "unconfirmed-reduction": eleventh and weapon.devastating and reduced,
        }
        remarks += [Remark(code) for code, holds in applies.items() if holds]
        if not target.keywords:
            remarks += [Remark("needs-keyword", keyword) for keyword, _ in weapon.anti]
    return list(dict.fromkeys(remarks))
