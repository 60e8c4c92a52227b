"""python -m tests.benchmarks.armies LIST LIST...: names, imports, and the first two's matrix."""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the bot runs

import sys
import tempfile
import time
import tracemalloc
from pathlib import Path

from bot.cogs.warhammer.completion import unit_choices
from bot.datasheets.cache import load
from rules.warhammer.abilities import granting
from rules.warhammer.armies import arming, casualties
from rules.warhammer.armies.equipping import equipped
from rules.warhammer.armies.importing import mustered, read_listing
from rules.warhammer.armies.matrix import rows
from rules.warhammer.mentions.finding import Known
from rules.warhammer.mentions.sides import read_party
from rules.warhammer.odds.track import track
from rules.warhammer.plan import plan_attack
from tests.benchmarks.simulation import simulated_wounds_lost
from tests.benchmarks.timing import in_turn, report, seconds
from tests.rules.engagements import meet

TYPED = ("", "t", "10 necron w", "10 hellblasters +", "10 boyz with a war", "helblastrs", "a e i")


def once(job):
    for cached in (
        track,
        arming._weapon,
        casualties._model,
        granting.weapon_with,
        granting.model_with,
    ):
        cached.cache_clear()
    started = time.perf_counter()
    job()
    return time.perf_counter() - started


def matrix(ours, theirs, catalogue):
    def with_rules(parties):
        return [equipped(party, catalogue) for party in parties]

    def exact():
        return rows(with_rules(ours), [[party] for party in with_rules(theirs)], None, 11)

    def simulated():
        return [simulated_wounds_lost(each) for each in plans]

    cells = exact()
    plans = [  # the rival is given its weapons, with their rules already on them
        plan_attack(*meet(party, target, cell.phase)[:2], 11)
        for party, row in zip(with_rules(ours), cells, strict=True)
        for target, cell in zip(with_rules(theirs), row, strict=True)
        if cell
    ]
    found = [cell for row in cells for cell in row if cell]
    times = in_turn(lambda: once(exact), lambda: once(simulated), 3)
    inexact = sum(cell.is_approximate for cell in found)
    report(f"{len(found)} matchups, {inexact} approximate", *times, "numpy simulation")


def main(paths):
    with tempfile.TemporaryDirectory() as folder:
        print(f"first extraction: {once(lambda: load(Path(folder))):.1f} s")
        tracemalloc.start()
        catalogue = load(Path(folder))
        for unit in catalogue.units:
            catalogue.sheet(unit)
            read_party(f"{catalogue.label(unit)}, charged", Known(catalogue))
        print("memory kept, and at its peak:", [n / 1e6 for n in tracemalloc.get_traced_memory()])
        tracemalloc.stop()
    slowest = max(seconds(lambda t=t: list(unit_choices(t, catalogue, [])), 0.2) for t in TYPED)
    print(f"slowest completion: {1000 * slowest:.1f} ms")

    def imported(path):
        catalogue.sheet.cache_clear()
        return mustered(read_listing(path.read_bytes()), catalogue, "a").army

    slowest = max(seconds(lambda path=path: imported(path), 0.1) for path in paths)
    print(f"slowest import: {1000 * slowest:.0f} ms")
    matrix(*(imported(path).parties for path in paths[:2]), catalogue)


if __name__ == "__main__":
    main([Path(each) for each in sys.argv[1:]])
