"""The article's method: the mean after each step, as exact fractions."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import accumulate
from operator import mul
from typing import NamedTuple

from rules.warhammer.plan import Plan, roll_chances
from rules.warhammer.profiles import Amount


class Steps(NamedTuple):
    attacks: Fraction
    hits: Fraction
    wounds: Fraction
    unsaved: Fraction
    damage: Fraction
    felt: Fraction  # after Feel No Pain

    def running(self) -> "Steps":
        """From the factor of each step to the mean after it."""
        return Steps._make(accumulate(self, mul))


@cache
def ways(amount: Amount) -> dict[int, int]:
    """In how many ways each total is rolled."""
    totals = Counter({amount.flat: 1})
    for _ in range(amount.dice):
        before, totals = totals, Counter[int]()
        for total, count in before.items():
            totals.update(dict.fromkeys(range(total + 1, total + 1 + amount.sides), count))
    return totals


def factors(plan: Plan) -> Steps:
    plain, critical = roll_chances(plan.hit) if plan.hit else (Fraction(1), Fraction(0))
    hits = plain + critical * (1 + plan.sustained.mean)
    automatic = critical if plan.lethal else 0
    plain_wound, critical_wound = roll_chances(plan.wound)
    wounds = automatic + (hits - automatic) * (plain_wound + critical_wound)
    devastating = (hits - automatic) * critical_wound if plan.weapon.devastating else 0
    unsaved = devastating + (wounds - devastating) * plan.unsaved
    rolls = ways(plan.weapon.damage)
    damage = Fraction(sum(plan.damage(r) * n for r, n in rolls.items()), sum(rolls.values()))
    attacks = plan.weapon.count * sum((part.mean for part in plan.attacks), Fraction(0))
    return Steps(attacks, hits, wounds / hits, unsaved / wounds, damage, plan.felt)


def chains(plans: Sequence[Plan]) -> list[Steps]:
    """One chain of factors for each group of weapons that differ only in attacks."""
    attacks: dict[tuple[Fraction, ...], Fraction] = {}
    for plan in plans:
        steps = factors(plan)
        attacks[steps[1:]] = steps.attacks + attacks.get(steps[1:], 0)
    return [Steps(total, *rest) for rest, total in attacks.items()]


def step_means(all_chains: Sequence[Steps]) -> Steps:
    columns = zip(*(chain.running() for chain in all_chains), strict=True)
    return Steps._make(sum(column) for column in columns)


def mean_damage(plans: Sequence[Plan]) -> Fraction:
    return sum((factors(plan).running().felt for plan in plans), Fraction(0))
