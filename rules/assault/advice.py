"""What each way out of an open check costs and wins."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from rules.assault.d100 import REROLL_COST, Digit, Ruleset, Verdict, reroll_verdicts
from rules.assault.plans import Means, Planner


@dataclass(frozen=True, slots=True)
class RerollOption:
    digit: Digit | None  # None in `full`, where the digit is chosen after the d10
    now: Fraction
    fumble: Fraction  # on this d10
    overall: Fraction  # with the best reroll after it, and no Success


@dataclass(frozen=True, slots=True)
class Advice:
    rerolls: tuple[RerollOption, ...]
    gap: int
    best_reroll: RerollOption | None

    def favours_success(self, will: int) -> bool:
        best = self.best_reroll
        as_sure_for_less = best is not None and best.now == 1 and self.gap > REROLL_COST
        return self.gap <= will and not as_sure_for_less


@lru_cache(maxsize=256)
def _planner(target: int, rules: Ruleset, rerolls: int) -> Planner:
    return Planner(target, rules, Means(0, rerolls))


@lru_cache(maxsize=2048)
def advise(target: int, roll: int, rules: Ruleset, rerolls: int) -> Advice:
    options = []
    for digit, plan in _planner(target, rules, rerolls).rerolling(roll).items():
        verdicts = reroll_verdicts(roll, target, digit)
        now = Fraction(sum(verdict.succeeded for verdict in verdicts), 10)
        fumble = Fraction(verdicts.count(Verdict.FUMBLE), 10)
        options.append(RerollOption(digit, now, fumble, plan.chance))
    best = max(options, key=lambda o: (o.overall, -o.fumble, o.now), default=None)
    return Advice(tuple(options), roll - target, best)
