"""python -m tests.benchmarks.names: a named roll against the same one typed, and completion."""

import asyncio
import statistics
import tempfile
import time
from contextlib import aclosing
from pathlib import Path

from bot.cogs.dice.completion import dice_names
from bot.common.roller import roll
from bot.common.rolling.asking import RollRequest
from bot.interactions import payloads
from rules.characters.character import Character
from storage.database import Scope
from storage.repositories.characters import Characters
from storage.sqlite.driver import SQLiteDatabase
from tests.benchmarks.state import requests_on

PLAYER, STRANGER, ROUNDS = 1, 0, 1000
HERO = Character(
    name="Hero",
    values={"str": "3", "STR2": "11", "fireball": "8d6+str"},
    palette=(*(f"CCB<={n % 90} 【skill{n}】" for n in range(496)), "CCB<={STR2}*5 【筋力】"),
)
PAIRS = {"fireball": "8d6+3", "1d20+str": "1d20+3", "筋力": "CCB<=11*5", "skill70+10": "CCB<=70+10"}


async def stored(path, players):
    database = await SQLiteDatabase.open(path)
    for user in range(1, players + 1):
        hero = HERO if user == PLAYER else Character(name="Other", values={"a": str(user)})
        async with database.write(Scope.user(user)) as transaction:
            await Characters(transaction).save(user, hero)
            await Characters(transaction).use(user, user, hero.name, user)
    return database


async def milliseconds(jobs):
    """Each one's median, taking turns."""
    times = [[] for _ in jobs]
    for _ in range(ROUNDS):
        for job, own in zip(jobs, times, strict=True):
            started = time.perf_counter()
            await job()
            own.append(time.perf_counter() - started)
    return [1000 * statistics.median(own) for own in times]


async def measure(database):
    request_from = requests_on(database)

    def rolling(dice, player=PLAYER):
        async def job():
            request = request_from(1, player)
            payloads.message(await roll(request, RollRequest(dice)), request.words, file_limit=0)

        return job

    def completing(typed):
        async def job():
            assert list(await dice_names(request_from(1, PLAYER), typed))

        return job

    for name, typed in PAIRS.items():
        named, plain, bare = await milliseconds(
            [rolling(name), rolling(typed), rolling(typed, STRANGER)]
        )
        print(f"  {name}: {named:.2f} ms, {named / plain:.2f}x typed out,"
              f" {named / bare:.2f}x typed by someone with no character")  # fmt: skip
    slowest = max(await milliseconds([completing(typed) for typed in ("", "sk", "499", "d6+s")]))
    print(f"  completion over 500 entries, at worst: {slowest:.2f} ms")


async def main(folder):
    for players in (10, 10_000):
        print(f"{players} players stored")
        async with aclosing(await stored(folder / f"{players}.db", players)) as database:
            await measure(database)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
