"""python -m tests.rig.long [load] [kills] [postgres]: the long runs, about 90 minutes in all."""

import asyncio
import gc
import itertools
import signal
import sys
import tempfile
import time
from pathlib import Path

from tests.postgres import running_cluster
from tests.rig.books import audit
from tests.rig.kills import kill_repeatedly
from tests.rig.process import RESTARTING, running, two_processes
from tests.rig.traffic import CHARTS, Traffic
from tests.rig.worst import HEAVIEST, worst_moves, worst_names

MINUTES, RATE, KILLS, SERVER_KILLS = 6, 120, 1000, 20
ROLLS = ("ae roll", "ae reroll", "ae.reroll", "roll", "mtg check", "40k roll")


async def heaviest_player(discord, moves, seconds):
    sent, deadline = [], time.perf_counter() + seconds
    for name, by, channel, options in itertools.islice(moves, 10_000):
        if time.perf_counter() >= deadline:
            break
        sent.append(await discord.ask(discord.command(name, by, channel, **options)))
    return sent


async def peak_memory(bot, seconds):
    peak, deadline = 0, time.perf_counter() + seconds
    while time.perf_counter() < deadline:
        family = bot.family()  # which is slow to find
        for _ in range(50):
            peak = max(peak, bot.megabytes(family))
            await asyncio.sleep(0.01)
    return peak


def percentile(seconds, share):
    return 1000 * sorted(seconds)[int(share * (len(seconds) - 1))]


async def load(folder):
    async with running(folder) as bot:
        discord = bot.discord
        print(f"memory at start: {bot.megabytes():.0f} MB")
        traffic = Traffic(discord, seed=1, channels=500, charts=1 / 50)
        await traffic.prepare()
        # A host's first named unit extracts the datasheets, once for each release.
        await discord.ask(discord.command("40k unit", 7, 7777, name="Boyz"))
        worst = itertools.cycle([*worst_names(), *worst_moves()])
        for minute in range(1, MINUTES + 1):
            gc.disable()  # a pause here would be counted against the bot
            heavy_for = 60 * (minute > 1)
            sent, heavy, peak = await asyncio.gather(
                traffic.play(60, RATE),
                heaviest_player(discord, worst, heavy_for),
                peak_memory(bot, 60),
            )
            await asyncio.gather(*(exchange.answer() for exchange in sent))
            gc.enable()
            rolls = [e.answered - e.sent for e in sent if e.name.startswith(ROLLS)]
            odds = [e for e in sent if e.name in dict(CHARTS)]
            charts = sum(
                any("image" in embed for r in e.replies for embed in r["embeds"]) for e in odds
            )
            slowest = max(e.acknowledged - e.sent for e in sent + heavy)
            print(
                f"minute {minute}: {len(sent)} commands and {len(heavy)} heavy ones;"
                f" slowest acknowledgement {slowest:.2f} s;"
                f" rolls p50 {percentile(rolls, 0.5):.1f} ms, p99 {percentile(rolls, 0.99):.1f} ms;"
                f" {len(odds)} odds, {sum(e.refused for e in odds)} refused, {charts} with charts;"
                f" memory {bot.megabytes():.0f} MB, peak {peak:.0f} MB",
                flush=True,
            )
        shown, unshown = audit(bot.database, discord.exchanges)
        print(f"the books match {shown} changes shown, with {unshown} not shown")
        await traffic.play(2, RATE)
        await discord.send(discord.command(HEAVIEST[0][0], 7, 7777, **HEAVIEST[0][1]))
        started = time.perf_counter()
        bot.process.send_signal(signal.SIGTERM)
        code = await bot.exit_code()
        print(f"SIGTERM under load: exit {code} in {time.perf_counter() - started:.2f} s")


async def kills(folder):
    async with running(folder, watch=RESTARTING) as bot:
        print(f"SQLite: {dict(await kill_repeatedly([bot], KILLS, seed=1))}")


async def postgres(folder):
    with running_cluster(durable=True) as cluster:
        async with two_processes(folder, cluster.url(), watch=RESTARTING) as bots:
            tally = await kill_repeatedly(bots, KILLS, 1, cluster, KILLS // SERVER_KILLS)
    print(f"PostgreSQL: {dict(tally)}")


if __name__ == "__main__":
    for part in (load, kills, postgres):
        if part.__name__ in sys.argv[1:] or len(sys.argv) == 1:
            with tempfile.TemporaryDirectory() as scratch:
                asyncio.run(part(Path(scratch)))
