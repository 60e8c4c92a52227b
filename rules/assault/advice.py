"""What each way out of an open check costs and wins."""

from dataclasses import dataclass

from rules.assault.d100 import REROLL_COST, Digit, Ruleset
from rules.assault.odds import Chances, best_play


@dataclass(frozen=True, slots=True)
class RerollOption:
    digit: Digit | None  # None in `full`, where the digit is chosen after the d10
    now: Chances
    overall: Chances  # with best play of any reroll after it


@dataclass(frozen=True, slots=True)
class Advice:
    rerolls: tuple[RerollOption, ...]
    best_reroll: RerollOption | None
    gap: int
    success_is_best: bool


def advise(
    target: int, roll: int, rules: Ruleset, rerolls: int, *, purse: int, planned_will: int = 0
) -> Advice:
    """`purse` could buy Success now; `planned_will` is kept for Success after a reroll."""
    dice_alone = best_play(target, rules)
    play = best_play(target, rules, planned_will)
    options: tuple[RerollOption, ...] = ()
    if rerolls and rules is Ruleset.FULL:
        options = (RerollOption(None, dice_alone.chosen(roll, 1), play.chosen(roll, rerolls)),)
    elif rerolls:
        options = tuple(
            RerollOption(d, dice_alone.declared(roll, d, 1), play.declared(roll, d, rerolls))
            for d in Digit
        )
    best = max(options, key=lambda option: option.overall.merit(), default=None)
    gap = roll - target
    as_sure_for_less = best is not None and best.now.success == 1 and gap > REROLL_COST
    return Advice(options, best, gap, success_is_best=gap <= purse and not as_sure_for_less)
