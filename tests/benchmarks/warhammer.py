"""python -m tests.benchmarks.warhammer"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the bot runs

import itertools
import time
from functools import partial

from icepool import Die

from bot.cogs.warhammer.matchup import as_profile, read_matchup
from rules.errors import Refusal
from rules.warhammer.notation.attack_parser import parse_attack
from rules.warhammer.notation.target_parser import parse_unit
from rules.warhammer.odds.chances import attack_odds, odds_and_tip
from rules.warhammer.plan import plan_attack
from rules.warhammer.profiles import GENERIC_TARGETS
from rules.warhammer.rolls import roll_chances, ways
from tests import oracles
from tests.benchmarks.timing import report, seconds
from tests.support import cases

EXAMPLE = oracles.Gun(1, "32", 2, 5, 4, "2", sustained="1", critical=5, reroll_wounds=True)
ONE_HEAVY = oracles.Gun(1, "D6", 3, 4, 4, "D6+1", sustained="D3", lethal=True, devastating=True)


def plans(attack, target, edition=10):
    roll_chances.cache_clear()
    ways.cache_clear()
    return plan_attack(parse_attack(attack).attack, parse_unit(target), edition)


def from_text(attack, target):
    return attack_odds(plans(attack, target))


def as_the_cog_does(attack, target):
    """All that /40k odds works out from the text, the tip on fishing included."""
    roll_chances.cache_clear()
    ways.cache_clear()
    sides = as_profile(parse_attack, {}, attack), as_profile(parse_unit, GENERIC_TARGETS, target)
    return odds_and_tip(read_matchup(*sides, 10, None, {}).plans)[0]


def heavy_wounds_lost():
    """icepool's fastest way that we found: one weapon as a Markov kernel, applied twenty times."""
    count, blow = ONE_HEAVY.wounds().simplify(), ONE_HEAVY.blow(5).clip(0, 3).simplify()
    after = {n: oracles.take_blows(Die([n]), count, blow, 3, 10).simplify() for n in range(31)}
    return Die([0]).map(after, repeat=20)


def heavy_damage():
    return 20 @ (ONE_HEAVY.wounds() @ ONE_HEAVY.blow(5).simplify()).simplify()


def largest_inputs():
    """The corners of the limits: 3,000 attacks over 1 to 30 profiles, into 600 wounds."""
    abilities = ("sus 6, crit 2+, fish hits, tl", "sus D6, dev, tl, reroll hits")
    targets = ("600x T4 7+ W1", "2x T4 7+ 2+++ W300", "24x T4 7+ 6+++ W25", "100x T4 2+ 2+++ W6")
    for profiles, words, damage, target in itertools.product(
        (1, 3, 30), abilities, (1, 28), targets
    ):
        weapon = f"A{3000 // profiles} 2+ S8 AP0 Dam{{}} [{words}]"
        yield "; ".join(weapon.format(damage + n % 3) for n in range(profiles)), target
    for profiles, attacks in itertools.product((2, 3, 4), (5, 10, 20, 40, 80, 160, 320)):
        attack = "; ".join(f"A{attacks} 3+ S4 AP0 Dam{n + 1} [dev]" for n in range(profiles))
        yield from ((attack, target) for target in targets[1:])


def refuse(attack):
    try:
        plans(attack, "T4 3+")
    except Refusal:
        return
    raise AssertionError("it was not refused")


def main():
    by_name = {case["about"]: (case["attack"], case["target"]) for case in cases("warhammer")}
    example = partial(as_the_cog_does, *by_name["article: the worked example"])
    heavy = partial(from_text, *by_name["benchmark: heavy"])
    started = time.perf_counter()
    damage, lost = heavy_damage(), heavy_wounds_lost()
    both = time.perf_counter() - started
    assert oracles.largest_gap(example().damage, oracles.total_damage([EXAMPLE])) < 1e-12
    assert oracles.largest_gap(heavy().damage, damage) < 1e-12
    assert oracles.largest_gap(heavy().losses.wounds_lost, lost) < 1e-12
    theirs = seconds(lambda: oracles.total_damage([EXAMPLE]))
    report("worked example", seconds(example), theirs, "icepool")
    report("heavy", seconds(heavy), both, "icepool")
    report("heavy", seconds(heavy), seconds(heavy_wounds_lost), "icepool for wounds lost alone")
    too_much = ("A3001 3+ S4 AP0 D1", "A1 3+ S4 AP0 D1\n" * 375, "dev " * 1500, "q\n" * 3000)
    too_much += ("1" * 6000,)
    print(
        f"slowest refusal: {1000 * max(seconds(partial(refuse, a), 0.2) for a in too_much):.1f} ms"
    )


if __name__ == "__main__":
    main()
