"""python -m tests.benchmarks.armies LIST LIST...: names, imports, and the first two's matrix."""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the bot runs

import sys
import tempfile
import time
import tracemalloc
from pathlib import Path

from rules.warhammer.armies.profiling import as_attack, as_target

from bot.cogs.warhammer.completion import unit_choices
from bot.datasheets.cache import load
from rules.warhammer.armies import profiling
from rules.warhammer.armies.importing import mustered, read_listing
from rules.warhammer.armies.matrix import rows
from rules.warhammer.odds.track import track
from rules.warhammer.plan import plan_attack
from tests.benchmarks.simulation import simulated_wounds_lost
from tests.benchmarks.timing import in_turn, report, seconds

TYPED = ("", "t", "10 necron w", "10 hellblasters +", "10 boyz with a war", "helblastrs", "a e i")


def once(job):
    for cached in (track, profiling._weapon, profiling._model):
        cached.cache_clear()
    started = time.perf_counter()
    job()
    return time.perf_counter() - started


def matrix(ours, theirs):
    def simulated():
        units = [as_target(party)[0] for party in theirs]
        return [
            simulated_wounds_lost(plan_attack(as_attack(party, cell.phase, unit, 11)[0], unit, 11))
            for party, row in zip(ours, cells, strict=True)
            for unit, cell in zip(units, row, strict=True)
            if cell
        ]

    cells = rows(ours, theirs, None, 11)
    found = [cell for row in cells for cell in row if cell]
    times = in_turn(lambda: once(lambda: rows(ours, theirs, None, 11)), lambda: once(simulated), 3)
    inexact = sum(cell.is_approximate for cell in found)
    report(f"{len(found)} matchups, {inexact} approximate", *times, "numpy simulation")


def main(paths):
    with tempfile.TemporaryDirectory() as folder:
        print(f"first extraction: {once(lambda: load(Path(folder))):.1f} s")
        tracemalloc.start()
        catalogue = load(Path(folder))
        for unit in catalogue.units:
            catalogue.sheet(unit)
        print("memory kept, and at its peak:", [n / 1e6 for n in tracemalloc.get_traced_memory()])
        tracemalloc.stop()
    slowest = max(seconds(lambda t=t: list(unit_choices(t, catalogue, [])), 0.2) for t in TYPED)
    print(f"slowest completion: {1000 * slowest:.1f} ms")

    def imported(path):
        catalogue.sheet.cache_clear()
        return mustered(read_listing(path.read_bytes()), catalogue, "a").army

    slowest = max(seconds(lambda path=path: imported(path), 0.1) for path in paths)
    print(f"slowest import: {1000 * slowest:.0f} ms")
    matrix(*(imported(path).parties for path in paths[:2]))


if __name__ == "__main__":
    main([Path(each) for each in sys.argv[1:]])
