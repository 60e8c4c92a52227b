"""python -m tests.benchmarks.bcdice DATA_FOLDER"""

import asyncio
import json
import statistics
import sys
import time
from contextlib import aclosing, suppress
from pathlib import Path

import psutil

from bot.bcdice.host import BCDice
from bot.bcdice.package import package_in
from rules.dice import SystemDice
from rules.errors import Refusal

ROLLS = [
    ("DiceBot", "2D6"),
    ("SwordWorld2.5", "K20+5"),
    ("DoubleCross", "10DX7"),
    ("ShinobiGami", "SG>=5"),
]
# The least that Node can do for a command: read a line, evaluate it, and write the answer.
BARE = """
const loader = new (require(process.argv[1]).DynamicLoader)(), systems = {};
require("readline").createInterface({ input: process.stdin }).on("line", async (line) => {
  const [id, command] = JSON.parse(line);
  systems[id] ??= await loader.dynamicLoad(id);
  console.log(JSON.stringify(systems[id].eval(command).text));
});
"""


async def median(call, times=300):
    took = []
    for _ in range(times):
        started = time.perf_counter()
        await call()
        took.append(time.perf_counter() - started)
    return statistics.median(took)


def megabytes():
    hosts = [child for child in psutil.Process().children() if child.name() == "node"]
    sizes = [0]
    for child in hosts:
        with suppress(psutil.Error):
            sizes.append(child.memory_info().rss * ("host.js" in str(child.cmdline())))
    return max(sizes) / 1e6


async def peak(work):
    task, most = asyncio.create_task(work), 0
    while not task.done():
        most = max(most, megabytes())
        await asyncio.sleep(0.01)
    await task
    return most


async def main(data):
    pipe, dice = asyncio.subprocess.PIPE, SystemDice()
    bare = await asyncio.create_subprocess_exec(
        "node", "-e", BARE, package_in(data.absolute()), stdin=pipe, stdout=pipe
    )
    async with aclosing(BCDice(data)) as bcdice:
        systems = bcdice.systems.by_id

        async def roll(name, command):
            with suppress(Refusal):
                await bcdice.roll(1, systems[name], [command], 1, dice)

        for asked in ROLLS:

            async def ask_bare(asked=asked):
                bare.stdin.write(json.dumps(asked).encode() + b"\n")
                await bare.stdout.readline()

            pairs = [
                (await median(lambda a=asked: roll(*a)), await median(ask_bare)) for _ in range(5)
            ]
            ours, theirs = map(statistics.median, zip(*pairs, strict=True))
            print(f"{asked}: {1e3 * ours:.2f} ms, bare {1e3 * theirs:.2f} ms, {ours / theirs:.2f}x")
        print(f"after those: {megabytes():.0f} MB")
        walk = asyncio.create_task(peak(bcdice.walk(systems["SwordWorld2.5"], "2D6@7")))
        beside = await median(lambda: roll(*ROLLS[1]), 100)
        print(f"a walk: at most {await walk:.0f} MB; a roll beside it, {1e3 * beside:.1f} ms")

        async def every_system():
            for name in systems:
                await roll(name, "2D6")

        print(f"every system in turn: at most {await peak(every_system()):.0f} MB")
        for command in ("99999999RCT", "x100 X100 X100 c1"):
            await roll("ShinobiGami", "SG")
            started = time.perf_counter()
            most = await peak(roll("ShinobiGami", command))
            print(f"{command}: stopped in {time.perf_counter() - started:.2f} s, {most:.0f} MB")
    bare.stdin.close()
    await bare.wait()


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))
