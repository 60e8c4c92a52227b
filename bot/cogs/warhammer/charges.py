"""The chance to charge and destroy, where each unit rolls its own charge."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations

from bot.cogs.warhammer.matchup import Matchup
from rules.errors import Refusal
from rules.warhammer.armies.engagement import Sides, engage
from rules.warhammer.armies.fielded import Fielded
from rules.warhammer.odds.chances import attack_losses
from rules.warhammer.plan import plan_attack
from rules.warhammer.profiles import Attack, Unit

_MOST_CHARGES = 4


def chargers(matchup: Matchup) -> int:
    """Typed weapons are all of one unit."""
    return len(matchup.attackers) + bool(matchup.typed_attack)


def wipes_by_arrivals(matchup: Matchup) -> list[float]:
    """For 1, 2… units that arrive, but not all: the sum of each such set's chance to destroy."""
    units: list[Fielded | Attack] = [Fielded(each.party, "attacks") for each in matchup.attackers]
    units += [matchup.typed_attack] if matchup.typed_attack else []
    if len(units) > _MOST_CHARGES:
        raise Refusal("wh-too-many-charges", limit=_MOST_CHARGES)
    target: list[Fielded | Unit] = [Fielded(each.party, "defends") for each in matchup.defenders]
    target += [matchup.typed_unit] if matchup.typed_unit else []

    def wipe(some: Sequence[Fielded | Attack]) -> float:
        met = engage(Sides(some, target), "melee", matchup.edition)
        plans = plan_attack(met.attack, met.unit, matchup.edition)
        return attack_losses(plans, 4 / 2 ** len(units)).wipe

    return [sum(map(wipe, combinations(units, count))) for count in range(1, len(units))]


def chance_to_destroy(wipes: Sequence[float], charge: Fraction) -> float:
    """Takes those sums, and last the chance when all arrive."""
    return sum(
        float(charge**count * (1 - charge) ** (len(wipes) - count)) * wipe
        for count, wipe in enumerate(wipes, 1)
    )
