"""python -m tests.benchmarks.state"""

import asyncio
import itertools
import random
import statistics
import tempfile
import time
from contextlib import aclosing
from pathlib import Path
from types import SimpleNamespace

import aiosqlite
import discord

from bot.common.assault.answers import answer
from bot.interactions import payloads
from bot.interactions.clock import Moment
from bot.interactions.dispatcher import Dispatcher
from bot.interactions.services import Services
from rules.assault.actions import ChangeWill, Join, LedgerLine, Outcome, Person, Reason, Roll
from rules.assault.session import act
from rules.assault.state import Session
from rules.dice import SystemDice
from storage.database import Scope
from storage.repositories.assault import Sessions
from storage.sqlite.driver import SQLiteDatabase
from tests.rig.books import connect

CHANNELS, AT_ONCE, COMMANDS, ROUNDS = 500, 16, 1500, 7
_ids = (int(time.time() * 1000) << 22 | number % 4096 for number in itertools.count())


async def rate(one, callers=AT_ONCE):
    """Per second, with each caller waiting for its answer."""

    async def caller():
        for _ in range(COMMANDS // callers):
            channel = random.randrange(1, CHANNELS + 1)
            await one(channel, 10 * channel + random.randrange(4))

    started = time.perf_counter()
    await asyncio.gather(*(caller() for _ in range(callers)))
    return COMMANDS // callers * callers / (time.perf_counter() - started)


async def bare_transactions(path):
    """The least that keeping a balance takes: read it, change it, and write a ledger entry."""
    connection, lock = await aiosqlite.connect(path, isolation_level=None), asyncio.Lock()
    await connection.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
        "CREATE TABLE will (player INTEGER PRIMARY KEY, will);"
        "CREATE TABLE ledger (player, change);"
    )

    async def one(channel, player):
        async with lock:
            await connection.execute("BEGIN IMMEDIATE")
            rows = await connection.execute_fetchall(
                "SELECT will FROM will WHERE player = ?", [player]
            )
            await connection.execute(
                "REPLACE INTO will VALUES (?, ?)", [player, rows[0][0] + 1 if rows else 1]
            )
            await connection.execute("INSERT INTO ledger VALUES (?, 1)", [player])
            await connection.commit()

    return connection, one


def requests_on(database):
    services = Services(
        database, SystemDice(), workshop=None, scryfall=None, bcdice=None, datasheets=None
    )
    dispatcher = Dispatcher(services)
    dispatcher.clock.learn(next(_ids), Moment.now())
    permissions = discord.Permissions.none()

    def request_from(channel, player):
        request, _ = dispatcher.receive(
            SimpleNamespace(
                id=next(_ids), channel_id=channel, guild_id=None, channel=None,
                user=SimpleNamespace(id=player, display_name=f"p{player}"), filesize_limit=0,
                locale=discord.Locale.american_english, permissions=permissions,
                is_user_integration=bool,
            )
        )  # fmt: skip
        return request

    return request_from


def commands_on(database):
    """A command from its request to its finished message, with no network."""
    request_from = requests_on(database)

    async def one(channel, player):
        request = request_from(channel, player)
        action = random.choice(
            [Roll(target=46), ChangeWill(change="set", amount=random.randrange(9))]
        )
        payloads.message(await answer(request, action), request.words, file_limit=0)

    return one


def storage_alone(database):
    """Loading a session and saving a change of Will, with the rules worked out beforehand."""
    player, start = Person(user=1, name="p1"), Session()
    seated = act(start, player, Join(), SystemDice())
    entry, record = LedgerLine(0, Reason.SET, 0, 0, 0, 6, 0), seated.record

    async def one(channel, _):
        async with database.write(Scope.channel(channel)) as transaction:
            await transaction.claim(interaction_id := next(_ids))
            sessions, outcome = Sessions(transaction), seated
            if session := await sessions.live(channel):
                after = session.but(revision=session.revision + 1)
                outcome = Outcome(after, record, (entry,), (), (), True)
            await sessions.save(channel, interaction_id, session or start, outcome)

    return one


async def in_turn(contenders, callers=AT_ONCE):
    """Each one's median rate, taking turns so that the machine's moods fall on all alike."""
    rates = {name: [] for name in contenders}
    for _ in range(ROUNDS):
        for name, one in contenders.items():
            rates[name].append(await rate(one, callers))
    return {name: statistics.median(each) for name, each in rates.items()}


async def throughput(folder):
    connection, bare = await bare_transactions(folder / "bare.db")
    async with (
        aclosing(await SQLiteDatabase.open(folder / "own.db")) as database,
        aclosing(await SQLiteDatabase.open(folder / "alone.db")) as alone,
    ):
        contenders = {
            "bare aiosqlite": bare,
            "storage alone": storage_alone(alone),
            "commands": commands_on(database),
        }
        for callers in (AT_ONCE, 1):
            rates = await in_turn(contenders, callers)
            for name, each in rates.items():
                share = each / rates["bare aiosqlite"]
                print(f"{callers} at once, {name}: {each:.0f} a second, {share:.2f} of bare")
    await connection.close()


async def with_history(path, entries):
    """Every session is live, and has its share of the ledger."""
    database = await SQLiteDatabase.open(path)
    for channel in range(1, CHANNELS + 1):
        await commands_on(database)(channel, 10 * channel)
    await database.aclose()
    each = entries // CHANNELS
    with connect(path) as connection:
        connection.executescript(f"""
            BEGIN;
            CREATE TEMP TABLE past AS
            WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i <= {each})
            SELECT id, i FROM n CROSS JOIN ae_sessions;
            INSERT INTO ae_actions (session_id, number, interaction_id, dice, deed, actor, note)
            SELECT id, i, rowid, '', 'will', 0, '' FROM past;
            INSERT INTO ae_ledger SELECT id, i, 0, 0, 'set', 0, 0, 0, 6, 0 FROM past;
            UPDATE ae_sessions SET revision = {each + 1}, stamp = 0;
            COMMIT; PRAGMA wal_checkpoint(TRUNCATE);
        """)
    return await SQLiteDatabase.open(path)


async def history(folder):
    sizes = {size: await with_history(folder / f"{size}.db", size) for size in (100_000, 1_000_000)}
    short, long = (await in_turn({size: commands_on(db) for size, db in sizes.items()})).values()
    for database in sizes.values():
        await database.aclose()
    print(f"a command: {1000 / short:.2f} ms with 100,000 entries,"
          f" {1000 / long:.2f} ms with 1,000,000, {short / long:.2f}x")  # fmt: skip


async def long_scene(folder):
    """Plays each scene up to its length, and then times 50 more of its rolls at a time."""
    async with aclosing(await SQLiteDatabase.open(folder / "scenes.db")) as database:
        request_from, short, long = requests_on(database), [], []

        async def timed(channel, rolls):
            started = time.perf_counter()
            for number in range(rolls):
                request = request_from(channel, 1 + number % 4)
                payloads.message(
                    await answer(request, Roll(target=46)), request.words, file_limit=0
                )
            return 1000 * (time.perf_counter() - started) / rolls

        await timed(1, 10_000)
        for channel in range(2, 33):
            await timed(channel, 10)
            short.append(await timed(channel, 50))
            long.append(await timed(1, 50))
    early, late = statistics.median(short), statistics.median(long)
    print(f"a check: {early:.2f} ms from step 10, {late:.2f} ms from 10,000, {late / early:.2f}x")


if __name__ == "__main__":
    for part in (throughput, history, long_scene):
        with tempfile.TemporaryDirectory() as scratch:
            asyncio.run(part(Path(scratch)))
