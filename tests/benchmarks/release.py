"""python -m tests.benchmarks.release COMMIT: the state benchmark, here and at that commit."""

import asyncio
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.state import AT_ONCE, ROUNDS, commands_through, in_turn
from tests.rig.process import running
from tests.support import ROOT

# Each tree's own benchmark, a round at a time, so that the two can take turns.
_ROUNDS = """
import asyncio, pathlib, sys
from tests.benchmarks import state
async def main():
    database = await state.with_history(pathlib.Path(sys.argv[1]), 1000)
    for callers in sys.stdin:
        print(await state.rate(state.commands_on(database), int(callers)), flush=True)
    await database.aclose()
asyncio.run(main())
"""


def report(what, rates):
    (name, theirs), (_, ours) = rates.items()
    print(f"{what}: {ours:.0f} a second, {name} {theirs:.0f}, {ours / theirs:.2f}x")


def in_process(trees, folder):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    children = {
        name: subprocess.Popen(
            [sys.executable, "-c", _ROUNDS, folder / f"{n}.db"], cwd=tree, **pipes
        )
        for n, (name, tree) in enumerate(trees.items())
    }
    for callers in (AT_ONCE, 1):
        rates = {name: [] for name in trees}
        for _ in range(2 * ROUNDS + 1):
            for name, child in children.items():
                print(callers, file=child.stdin)
                rates[name].append(float(child.stdout.readline()))
        report(f"{callers} at once", {name: statistics.median(r) for name, r in rates.items()})
    for child in children.values():
        child.communicate()


async def over_sockets(trees, folder):
    (name, theirs), (_, ours) = trees.items()
    for place in "ab":
        (folder / place).mkdir()
    async with (
        running(folder / "a", source=theirs) as old,
        running(folder / "b", source=ours) as new,
    ):
        rates = await in_turn({name: commands_through(old), "here": commands_through(new)})
    report(f"{AT_ONCE} at once, over sockets", rates)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        commit, checkout = sys.argv[1], Path(scratch) / "release"
        subprocess.run(["git", "clone", "-q", "--no-checkout", ROOT, checkout], check=True)
        subprocess.run(["git", "checkout", "-q", commit], cwd=checkout, check=True)
        in_process({commit: checkout, "here": ROOT}, Path(scratch))
        asyncio.run(over_sockets({commit: checkout, "here": ROOT}, Path(scratch)))
