"""A quick measure of a weapon against a target, good enough to choose between weapons."""

from collections.abc import Sequence
from functools import lru_cache

from rules.warhammer.odds.chances import attack_losses
from rules.warhammer.odds.damage import blows, total_damage
from rules.warhammer.odds.means import factors
from rules.warhammer.plan import Plan
from rules.warhammer.profiles import Amount
from rules.warhammer.rolls import rough_chances
from rules.warhammer.units import total_wounds

_SHARE = 1 / 50  # of one request's work


@lru_cache(maxsize=512)
def _wounds_a_blow(chances: tuple[float, ...], wounds: int) -> float:
    """Returns the model's wounds, over the mean number of blows that it takes to kill."""
    needed = [0.0]
    for left in range(1, wounds + 1):
        later = sum(p * needed[max(0, left - damage)] for damage, p in enumerate(chances) if damage)
        needed.append((1 + later) / (1 - chances[0]))
    return wounds / needed[-1]


def _rough_mean(amount: Amount) -> float:
    return amount.flat + amount.dice * (amount.sides + 1) / 2


def worth(plan: Plan) -> float:
    """Returns the wounds that it takes off in the long run, so that overkill counts against it."""
    weapon = plan.weapon
    if plan.variants or plan.attack_ways or weapon.reroll_one_hit or weapon.reroll_one_wound:
        unsaved = float(factors(plan)[0].running().unsaved)
    else:
        attacks = sum(map(_rough_mean, (weapon.attacks, *plan.extra_attacks)))
        hits, criticals = rough_chances(plan.hit) if plan.hit else (1.0, 0.0)
        plain, critical = rough_chances(plan.wound)
        fails = plan.save.failing
        rolled = hits + criticals * (_rough_mean(plan.sustained) + (0 if plan.lethal else 1))
        critical_fails = 1 if weapon.devastating else plan.critical_save.failing
        through = plain * fails + critical * critical_fails
        automatic = criticals * fails if plan.lethal else 0
        unsaved = weapon.count * attacks * (rolled * through + automatic)
    chances = blows(plan.harm, plan.feel_no_pain(mortal=False))
    if plan.target.wounds and plan.target.count > 1:
        return unsaved * _wounds_a_blow(chances, plan.target.wounds)
    return unsaved * sum(
        min(damage, plan.target.wounds or damage) * p for damage, p in enumerate(chances)
    )


def exact_harm(plans: Sequence[Plan]) -> float:
    """Returns the mean loss, in which to destroy the unit counts for all its wounds again."""
    wounds = total_wounds(plans[0].unit)
    if sum(kind.count for kind in plans[0].unit) > 1:
        losses = attack_losses(plans, _SHARE)
        return losses.wounds_lost.mean + wounds * losses.wipe
    damage = total_damage(plans)
    lost = float(damage.values.clip(max=wounds) @ damage.chances)
    return lost + wounds * damage.chance(">=", wounds)
