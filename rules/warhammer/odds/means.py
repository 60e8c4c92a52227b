"""The article's method against like models: the mean after each step, as fractions."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import accumulate, pairwise
from operator import mul
from typing import NamedTuple

from rules.warhammer.odds.generating import all_attacks, all_hits
from rules.warhammer.plan import Plan, mean_harm, rolls_strength_once
from rules.warhammer.rolls import Roll, roll_chances

_ZERO, _ONE = Fraction(0), Fraction(1)


class Steps(NamedTuple):
    attacks: Fraction
    hits: Fraction
    wounds: Fraction
    unsaved: Fraction
    damage: Fraction
    felt: Fraction  # after Feel No Pain

    def running(self) -> "Steps":
        """Turns the factor of each step into the mean after it."""
        return Steps._make(accumulate(self, mul))

    def factors(self) -> "Steps":
        """Turns the mean after each step into its factor."""
        return Steps(self.attacks, *(b / a if a else _ZERO for a, b in pairwise(self)))


def _summed(means: Iterable[Steps]) -> Steps:
    return Steps._make(sum(column, _ZERO) for column in zip(*means, strict=True))


def _weighted(rolls: dict[int, int]) -> Fraction:
    return Fraction(sum(value * n for value, n in rolls.items()), sum(rolls.values()))


def mean_attacks(plan: Plan) -> Fraction:
    own = _weighted(ways) if (ways := plan.attack_ways) else plan.weapon.attacks.mean
    return plan.weapon.count * sum((part.mean for part in plan.extra_attacks), own)


def _passes(roll: Roll, dice: Fraction, none_failed: float) -> tuple[Fraction, Fraction]:
    """Returns the plain and critical passes for each of so many dice, with the single reroll."""
    used = Fraction(1 - none_failed) / dice
    plain, critical = (
        a + used * b for a, b in zip(*map(roll_chances, (roll, roll.once)), strict=True)
    )
    return plain, critical


def factors(plan: Plan) -> tuple[Steps, Fraction]:
    """Returns each step's factor, and the mean of felt mortal wounds, which are in no step."""
    weapon, mortal_felt = plan.weapon, plan.felt(mortal=True)
    if plan.variants:
        times = 1 if rolls_strength_once(weapon) else weapon.count
        found = [(*factors(each), chance * times) for each, chance in plan.variants]
        means = _summed(
            Steps._make(n * share for n in steps.running()) for steps, _, share in found
        )
        return means.factors(), sum((mortals * share for _, mortals, share in found), _ZERO)
    plain, critical = roll_chances(plan.hit) if plan.hit else (_ONE, _ZERO)
    if weapon.mortals:
        mortals = weapon.count * (plain + critical) * weapon.mortals.mean
        return Steps(*[_ZERO] * 6), mortals * mortal_felt
    attacks = mean_attacks(plan)
    if plan.hit and (spare := plan.hit.spare_faces):
        plain, critical = _passes(plan.hit, attacks, all_attacks(plan, 1 - len(spare) / 6))
    hits = plain + critical * (1 + plan.sustained.mean)
    automatic = critical if plan.lethal else _ZERO
    rolled = hits - automatic
    plain_wound, critical_wound = roll_chances(plan.wound)
    if rolled and (spare := plan.wound.spare_faces):
        none_failed = all_hits(plan, 1 - len(spare) / 6, 1.0, 1.0)
        plain_wound, critical_wound = _passes(plan.wound, attacks * rolled, none_failed)
    criticals = rolled * critical_wound
    wounds = automatic + rolled * plain_wound + criticals
    devastating = criticals if weapon.devastating else _ZERO
    unsaved = (wounds - criticals) * plan.save.fails
    unsaved += devastating or criticals * plan.critical_save.fails
    felt, mortals = plan.felt(), _ZERO
    if devastating and felt != mortal_felt:
        felt += (mortal_felt - felt) * devastating / unsaved
    for amount, each in ((weapon.hit_mortals, critical), (weapon.wound_mortals, criticals)):
        if amount:
            mortals += attacks * each * amount.mean * mortal_felt
    steps = Steps(attacks, hits, wounds / hits, unsaved / wounds, mean_harm(plan.harm), felt)
    return steps, mortals


class Working(NamedTuple):
    chains: list[Steps]  # of factors: one for each group of weapons that differ only in attacks
    mortals: Fraction

    @property
    def means(self) -> Steps:
        return _summed(chain.running() for chain in self.chains or [Steps(*[_ZERO] * 6)])

    @property
    def damage(self) -> Fraction:
        return sum((chain.running().felt for chain in self.chains), self.mortals)


def working(plans: Sequence[Plan]) -> Working:
    attacks: dict[tuple[Fraction, ...], Fraction] = {}
    all_mortals = _ZERO
    for steps, mortals in map(factors, plans):
        all_mortals += mortals
        if steps.attacks:
            attacks[steps[1:]] = steps.attacks + attacks.get(steps[1:], 0)
    return Working([Steps(total, *rest) for rest, total in attacks.items()], all_mortals)


class Tally(NamedTuple):
    """The means against unlike models, whose later steps were counted along the chain."""

    met: list[tuple[Plan, float]]  # each plan, and the chance that the unit was at its Toughness
    totals: list[float]  # of Steps from `unsaved` on, and of mortal wounds

    @property
    def damage(self) -> float:
        return sum(self.totals[-2:])

    def working(self) -> Working:
        running = [[p * float(n) for n in factors(plan)[0].running()[:3]] for plan, p in self.met]
        early = map(sum, zip(*running, strict=True))
        means = Steps._make(map(Fraction, [*early, *self.totals[:-1]]))
        return Working([means.factors()] if means.attacks else [], Fraction(self.totals[-1]))
