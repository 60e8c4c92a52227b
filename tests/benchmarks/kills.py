"""python -m tests.benchmarks.kills LIST...: plans from real lists, and one against simulation."""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the bot runs

import sys
import tempfile
import time
import tracemalloc
from itertools import combinations
from pathlib import Path

from bot.cogs.warhammer.kill_job import kill_plan
from bot.datasheets.cache import load
from rules.warhammer.armies.equipping import equipped
from rules.warhammer.armies.importing import mustered, read_listing
from rules.warhammer.mentions.finding import Known
from rules.warhammer.mentions.sides import read_party
from rules.warhammer.notation.target_parser import parse_unit
from rules.warhammer.plan import plan_attack
from rules.warhammer.planning.kills import plan_kill
from tests.benchmarks.armies import once
from tests.benchmarks.simulation import simulated_states
from tests.benchmarks.timing import in_turn, report, seconds
from tests.rules.test_warhammer_kills import CASES, attacker

TARGETS = ("Knight Paladin", "10 Terminator Squad + Chaplain in Terminator Armour")


def by_simulation(army, unit, goal):
    """Tries each set in one order, cheapest first, and stops at the first that is enough."""
    plans = [plan_attack(each.sides["shooting"], unit, 10) for each in army]
    sets = [some for n in range(len(army)) for some in combinations(range(len(army)), n + 1)]
    for some in sorted(sets, key=lambda some: sum(army[n].points for n in some)):
        states, state = simulated_states([plan for n in some for plan in plans[n]])
        if (state == len(states.lost) - 1).mean() >= goal:
            break


def against_simulation():
    for case in CASES:
        units = case["units"]
        army = [attacker(each["points"], each["attack"]) for each in units]
        army += [attacker(each["points"] + 5, each["attack"]) for each in units]
        asked = army, parse_unit(case["target"]), case["goal"]
        times = in_turn(
            lambda a=asked: seconds(lambda: plan_kill(a[0], [a[1]], a[2], 10), 0.1),
            lambda a=asked: seconds(lambda: by_simulation(*a), 0.1),
            3,
        )
        report(f"twelve units into {case['target']}", *times, "numpy simulation")


def main(paths):
    with tempfile.TemporaryDirectory() as folder:
        catalogue = load(Path(folder))
    for path in paths:
        army = mustered(read_listing(path.read_bytes()), catalogue, "a").army
        parties = [equipped(party, catalogue) for party in army.parties]
        for text in TARGETS:
            target = equipped(read_party(text, Known(catalogue), "defends"), catalogue)
            asked = parties, [target], {}, 0.9, None, 11
            once(lambda: None)  # empties the caches
            started = time.perf_counter()
            answer, _ = kill_plan(*asked)
            took = time.perf_counter() - started
            tracemalloc.start()
            kill_plan(*asked)
            peak = tracemalloc.get_traced_memory()[1] / 1e6
            tracemalloc.stop()
            proof = "proven" if answer.is_proven else "best found"
            size = f"{len(answer.plan.order)} of {len(parties)} units"
            print(f"{path.stem} into {text[:14]}: {took:.2f} s, {peak:.0f} MB, {size}, {proof}")
    against_simulation()


if __name__ == "__main__":
    main([Path(each) for each in sys.argv[1:]])
