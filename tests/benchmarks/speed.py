"""python -m tests.benchmarks.speed [--postgres] [COMMIT]: the process's CPU for each command."""

import argparse
import asyncio
import random
import statistics
import subprocess
import tempfile
from contextlib import AsyncExitStack
from pathlib import Path

from tests.postgres import running_cluster
from tests.rig.process import running
from tests.support import ROOT

CHANNELS, CALLERS, COMMANDS, ROUNDS = 100, 16, 800, 31
WORK = {
    "roll": lambda: {"dice": random.choice(["2d6+3>=8", "4d6kh3", "1d100<=46 spot", "1d20+5"])},
    "ae roll": lambda: {"target": random.randrange(20, 70)},
    "mtg check": lambda: {"colour": "red", "difficulty": 3},
}
SINGLETONS = "".join(f"1 Card {n}x {{{n % 7}}}{{R}}\n" for n in range(100)).encode()

# The limit: the same two commands, answered with a constant.
BARE = """
import asyncio, gc
from discord import app_commands
client = discord.AutoShardedClient(intents=discord.Intents(guilds=True), max_messages=None)
tree, ae = app_commands.CommandTree(client), app_commands.Group(name="ae", description="-")
tree.add_command(ae)
@tree.command()
async def roll(interaction: discord.Interaction, dice: str):
    await interaction.response.send_message("7")
@ae.command(name="roll")
async def check(interaction: discord.Interaction, target: int):
    await interaction.response.send_message("7")
gc.freeze()
client.run(os.environ["DISCORD_TOKEN"], log_handler=None)
"""
ON_UVLOOP = "import asyncio, uvloop; asyncio.set_event_loop_policy(uvloop.EventLoopPolicy())"


async def cpu_for_each(bot, name):
    """In milliseconds, with each caller waiting for its answer."""
    discord = bot.discord

    async def caller():
        for _ in range(COMMANDS // CALLERS):
            channel = random.randrange(1, CHANNELS + 1)
            player = 10 * channel + random.randrange(4)
            exchange = await discord.ask(discord.command(name, player, channel, **WORK[name]()))
            assert not exchange.refused, exchange.text

    before = bot.cpu_seconds()
    await asyncio.gather(*(caller() for _ in range(CALLERS)))
    return 1000 * (bot.cpu_seconds() - before) / COMMANDS


async def with_decks(bot):
    for channel in range(1, CHANNELS + 1):
        for player in range(10 * channel, 10 * channel + 4):
            deck = {"file": SINGLETONS, "name": f"deck {player}"}  # no two share a cache's entry
            imported = bot.discord.command("mtg deck import", player, channel, **deck)
            assert not (await bot.discord.ask(imported)).refused


async def cpu_for_a_draw(bot):
    """Measures draws in games of four, each with its pad and its public line."""
    discord = bot.discord

    async def everywhere(name, seats):
        async def caller(first):
            for channel in range(first, CHANNELS + 1, CALLERS):
                for seat in seats:
                    asked = discord.command(name, 10 * channel + seat, channel)
                    assert not (await discord.ask(asked)).refused

        await asyncio.gather(*map(caller, range(1, CALLERS + 1)))

    await everywhere("mtg start", [9])
    await everywhere("mtg hand", range(4))
    before = bot.cpu_seconds()
    await everywhere("mtg draw", [0, 1, 2, 3] * 4)
    return 1000 * (bot.cpu_seconds() - before) / (16 * CHANNELS)


async def compare(contenders, folder):
    async with AsyncExitStack() as stack:
        bots = {
            who: await stack.enter_async_context(running(Path(tempfile.mkdtemp(dir=folder)), **how))
            for who, how in contenders.items()
        }
        for name in WORK:
            if name == "mtg check":
                bots = {who: bot for who, bot in bots.items() if not who.startswith("bare")}
                await asyncio.gather(*map(with_decks, bots.values()))
            # In turn, so that the machine's moods fall on all alike. The first round warms up.
            _, *rounds = [
                {who: await cpu_for_each(bot, name) for who, bot in bots.items()}
                for _ in range(1 + ROUNDS)
            ]
            for who in bots:
                cpu = statistics.median(each[who] for each in rounds)
                share = statistics.median(each[who] / each["Zorome"] for each in rounds)
                print(f"/{name}, {who}: {cpu:.3f} ms, {share:.2f} of Zorome's on SQLite")
        print(f"/mtg draw, Zorome: {await cpu_for_a_draw(bots['Zorome']):.3f} ms")


async def main(arguments, folder):
    contenders = {"Zorome": {}, "bare": {"program": BARE}}
    contenders["bare on uvloop"] = {"program": BARE, "watch": ON_UVLOOP}
    if commit := arguments.commit:
        for command in (["clone", "-q", ROOT, "old"], ["-C", "old", "checkout", "-q", commit]):
            await asyncio.to_thread(subprocess.run, ["git", *command], cwd=folder, check=True)
        contenders[commit] = {"source": folder / "old"}
    async with AsyncExitStack() as stack:
        if arguments.postgres:
            cluster = stack.enter_context(running_cluster(durable=True))
            contenders["on PostgreSQL"] = {"url": cluster.url()}
        await compare(contenders, folder)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("commit", nargs="?")
    parser.add_argument("--postgres", action="store_true")
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(parser.parse_args(), Path(scratch)))
