"""Everything there is to say about an attack's chances."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from rules.distribution import Distribution
from rules.errors import Refusal
from rules.warhammer.odds.allocation import Losses, losses, one_models_losses
from rules.warhammer.odds.damage import hurts_alike, total_damage
from rules.warhammer.odds.means import Tally, Working, working
from rules.warhammer.odds.mixed import MAX_STATES, mixed_odds
from rules.warhammer.plan import Plan, plan_weapon
from rules.warhammer.profiles import Reroll


@dataclass(frozen=True, slots=True)
class Odds:
    worked: Working | Tally
    damage: Distribution | None  # None where it depends on who has died so far
    losses: Losses | None  # needs W

    @property
    def working(self) -> Working:
        return self.worked.working() if isinstance(self.worked, Tally) else self.worked

    @property
    def mean_damage(self) -> Fraction | float:
        return self.worked.damage

    @property
    def spread(self) -> Distribution:
        """The spread of the damage if that is known, and otherwise of the wounds lost."""
        if self.damage is None:
            assert self.losses
            return self.losses.wounds_lost
        return self.damage


def is_steady(plan: Plan) -> bool:
    """Tells whether the last wound meets just what the first did."""
    return len(plan.unit) == 1 and not plan.target.ignores_first_save


def attack_odds(plans: Sequence[Plan], share: float = 1) -> Odds:
    """Works out the odds, within this `share` of the work that one request may take."""
    target = plans[0].target
    if not is_steady(plans[0]):
        if target.wounds:
            worked, lost = mixed_odds(plans, share)
            return Odds(worked, None, lost)
        worked, lost = mixed_odds(_against_endless_wounds(plans), share)
        return Odds(worked, lost.wounds_lost, None)
    damage = total_damage(plans, share)
    taken = attack_losses(plans, share, damage) if target.wounds else None
    return Odds(working(plans), damage, taken)


def attack_losses(
    plans: Sequence[Plan], share: float, damage: Distribution | None = None
) -> Losses:
    """Works out the losses of a target with W. The `damage` saves work, if it is at hand."""
    target = plans[0].target
    assert target.wounds
    if is_steady(plans[0]) and target.count == 1 and damage:
        return one_models_losses(plans, damage)
    if is_steady(plans[0]) and all(map(hurts_alike, plans)):
        return losses(plans, share)
    return mixed_odds(plans, share)[1]


def compared_odds(plans: Sequence[Plan], share: float) -> Odds:
    """Works out the odds, without the spread of damage where that of wounds lost will do."""
    target = plans[0].target
    if is_steady(plans[0]) and target.wounds and target.count > 1:
        return Odds(working(plans), None, attack_losses(plans, share))
    return attack_odds(plans, share)


def _against_endless_wounds(plans: Sequence[Plan]) -> list[Plan]:
    """Aims at one model that nothing kills, so that the wounds it loses are the damage."""
    target, edition = plans[0].target, plans[0].edition
    most = sum(p.most_wounds * p.harm.most + p.most_mortals for p in plans)
    if 2 * (most + 1) > MAX_STATES:
        raise Refusal("wh-missing-stat", side="target", stat="wounds")
    unit = (replace(target, wounds=most, count=1),)
    # Blast has counted the real models.
    return [
        plan_weapon(p.weapon, unit, edition)._replace(extra_attacks=p.extra_attacks) for p in plans
    ]


def mean_damage(plans: Sequence[Plan], share: float = 1) -> Fraction | float:
    return (working(plans) if is_steady(plans[0]) else attack_odds(plans, share).worked).damage


class FishingTip(NamedTuple):
    hits: bool
    wounds: bool
    mean_damage: Fraction | float


def fishing_tip(plans: Sequence[Plan], share: float = 1) -> FishingTip | None:
    """Suggests rerolling all but criticals, where failures may be rerolled and that is better."""
    best = [_best_fishing(plan) for plan in plans]
    hits, wounds = any(each[0] for each in best), any(each[1] for each in best)
    if hits or wounds:
        with suppress(Refusal):  # a tip that is too much work is left out
            return FishingTip(hits, wounds, mean_damage([each[2] for each in best], share))
    return None


def odds_and_tip(plans: Sequence[Plan]) -> tuple[Odds, FishingTip | None]:
    odds, tip = attack_odds(plans), fishing_tip(plans, 1 / 4)
    odds = Odds(odds.working, odds.damage, odds.losses)  # here, since this runs in the worker
    return odds, tip if tip and tip.mean_damage > odds.mean_damage else None


def _best_fishing(plan: Plan) -> tuple[bool, bool, Plan]:
    """Picks the rolls on which to fish. Not fishing comes first, so that it wins a tie."""
    weapon = plan.weapon
    hits_gain = weapon.sustained or weapon.lethal or weapon.hit_mortals
    wounds_gain = weapon.devastating or weapon.critical_ap or weapon.wound_mortals
    may_fish_hits = hits_gain and plan.hit and plan.hit.reroll is Reroll.FAILURES
    may_fish_wounds = wounds_gain and plan.wound.reroll is Reroll.FAILURES
    if not (may_fish_hits or may_fish_wounds):
        return False, False, plan
    on_hits, on_wounds = (
        [False, True] if may else [False] for may in (may_fish_hits, may_fish_wounds)
    )
    options = []
    for hits, wounds in product(on_hits, on_wounds):
        fishing = replace(
            plan.weapon,
            hit_reroll=Reroll.FISH if hits else plan.weapon.hit_reroll,
            wound_reroll=Reroll.FISH if wounds else plan.weapon.wound_reroll,
        )
        options.append((hits, wounds, plan_weapon(fishing, plan.unit, plan.edition)))
    return max(options, key=lambda option: working([option[2]]).damage)
