"""python -m tests.rig.stalls [COMMAND...]: how long the worst inputs hold the event loop."""

import asyncio
import re
import sys
import tempfile
from pathlib import Path

from tests.rig.process import running
from tests.rig.worst import HEAVIEST, crowded_table, long_history, worst_moves, worst_names

LIMIT_MS, TRIES = 50, 3
# Every turn of asyncio's own loop is one call of this method.
_WATCH = """
import asyncio, sys, time
sys.modules["uvloop"] = None
run = asyncio.Handle._run
def timed(handle):
    started = time.perf_counter()
    run(handle)
    if (held := time.perf_counter() - started) > 0.002:
        print(f"held {1000 * held:.0f} ms", flush=True)
asyncio.Handle._run = timed
"""


async def held(bot, make):
    """The longest turn in milliseconds, at the best of a few tries: the machine has its moods."""
    longest = []
    for _ in range(TRIES):
        start = len(bot.log)
        exchange = await (await bot.discord.send(make())).answer(120)
        await asyncio.sleep(0.03)
        assert "error id" not in exchange.text, "".join(bot.log[start:])
        longest.append(
            max(map(int, re.findall(r"held (\d+)", "".join(bot.log[start:]))), default=0)
        )
        if longest[-1] < LIMIT_MS / 4:
            break
    return min(longest), exchange


async def light_beside_heavy(discord):
    """Seconds for a small job in the worker: alone, and beside another player's heaviest."""

    async def light():
        exchange = await discord.ask(discord.command("roll", 8, 8, dice="1500d6"))
        return exchange.answered - exchange.sent

    alone, beside = [await light() for _ in range(9)], []
    for name, options in HEAVIEST * 3:
        heavy = await discord.send(discord.command(name, 7, 7, **options))
        await asyncio.sleep(0.05)
        beside.append(await light())
        await heavy.answer()
    return sorted(alone)[4], sorted(beside)[len(beside) // 2], max(beside)


async def main(folder):
    async with running(folder, watch=_WATCH) as bot:
        discord, results, answers = bot.discord, [], {}
        moves = [*worst_moves(), *worst_names()]
        moves += [*await crowded_table(discord), *await long_history(bot)]
        for name, by, channel, options in moves:
            if not name.startswith(tuple(sys.argv[1:]) or ""):
                continue
            longest, exchange = await held(
                bot, lambda n=name, b=by, c=channel, o=options: discord.command(n, b, c, **o)
            )
            results.append(longest)
            took = exchange.answered - exchange.sent
            answers[name] = max(answers.get(name, 0), took)
            print(f"{longest:4} ms, answered in {took:5.2f} s: /{name}: {exchange.text[:50]!r}")
        print(f"{len(results)} inputs: the longest hold was {max(results)} ms")
        slowest = sorted(answers, key=answers.get, reverse=True)[:8]
        print("the slowest:", ", ".join(f"/{name} {answers[name]:.2f} s" for name in slowest))
        print("a light job: {:.3f} s alone; beside a heavy one, {:.3f} s, and at most {:.3f} s"
              .format(*await light_beside_heavy(discord)))  # fmt: skip
    return max(results) >= LIMIT_MS


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(asyncio.run(main(Path(scratch))))
