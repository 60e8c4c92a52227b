"""The state rules: transactions that take turns, and files that are never harmed."""

import asyncio
import random
import sqlite3
from contextlib import aclosing, closing
from dataclasses import replace

import pytest

from rules.assault.actions import ChangeWill, Join, LedgerLine, Person, Reason
from rules.assault.session import act
from rules.assault.state import Session, Settings
from storage.database import Scope
from storage.errors import AlreadyHandled, Fault, StorageError
from storage.repositories.assault import Sessions
from storage.repositories.memos import Memo, Memos
from storage.sqlite.driver import SQLiteDatabase
from storage.sqlite.migrate import migrate, migrations
from tests.support import Script

ALICE = Person(user=1, name="alice")
SCOPES = Scope.user(1), Scope.channel(1)


async def perform(database, action):
    async with database.write(*SCOPES) as transaction:
        session = await Sessions(transaction).live(1)
        session = session or Session(settings=Settings(starting_will=100, cap=100))
        return await Sessions(transaction).save(
            1, 1, session, act(session, ALICE, action, Script())
        )


async def bodies(transaction):
    return [body for (body,) in await transaction.rows("SELECT body FROM memos ORDER BY body")]


async def memos(database):
    async with database.read() as transaction:
        return await bodies(transaction)


def query(path, sql):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(sql).fetchall()


async def test_a_hundred_concurrent_spends_deduct_a_hundred(database):
    spend = ChangeWill(change="spend", amount=1)
    await asyncio.gather(*(perform(database, spend) for _ in range(100)))
    async with database.read() as transaction:
        assert (await Sessions(transaction).live(1)).seats[0].will == 0


@pytest.mark.parametrize("turns", range(0, 40, 3))
async def test_a_cancelled_transaction_is_all_or_nothing(database, turns):
    async def write_two():
        async with database.write(*SCOPES) as transaction:
            await Memos(transaction).keep(Memo(1, 1, "a"))
            await bodies(transaction)
            await Memos(transaction).keep(Memo(1, 1, "b"))

    task = asyncio.create_task(write_two())
    for _ in range(turns):
        await asyncio.sleep(0.00001)
    task.cancel()
    await asyncio.sleep(0)
    task.cancel()
    await asyncio.gather(task, return_exceptions=True)
    assert len(await memos(database)) in (0, 2)


async def test_a_read_never_sees_what_is_rolled_back(database):
    with pytest.raises(ZeroDivisionError):
        async with database.write(*SCOPES) as transaction:
            await Memos(transaction).keep(Memo(1, 1, "a"))
            assert await bodies(transaction)
            reading = asyncio.create_task(memos(database))
            await asyncio.sleep(0.01)
            raise ZeroDivisionError
    assert await reading == []


async def test_an_interaction_can_be_claimed_once(database):
    async with database.write(*SCOPES) as transaction:
        await transaction.claim(5)
    async with database.write() as transaction:
        await transaction.claim(4)  # they need not come in order
        for repeated in (4, 5):
            with pytest.raises(AlreadyHandled):
                await transaction.claim(repeated)


async def test_an_id_is_forgotten_after_an_hour(database):
    ids = [minutes * 60_000 << 22 for minutes in (100, 130, 159, 191)]
    await keep(database, "an offer", claim=-5)
    for each in ids:
        async with database.write() as transaction:
            await transaction.claim(each)
    kept = await database.glance().rows("SELECT * FROM handled ORDER BY 1")
    assert [each for (each,) in kept] == [-5, ids[2], ids[3]]


async def test_a_write_outside_the_named_scopes_is_refused(database):
    for opened in (database.write(Scope.user(2), Scope.channel(1)), database.read()):
        with pytest.raises(StorageError, match="does not hold"):
            async with opened as transaction:
                await Memos(transaction).keep(Memo(1, 1, "a"))


async def keep(database, body, *, claim=None, then=None):
    async with database.write(*SCOPES) as transaction:
        if claim:
            await transaction.claim(claim)
        await Memos(transaction).keep(Memo(1, 1, body))
        if then:
            await then(transaction)


async def refuse(transaction):
    raise LookupError


async def refuse_after_reading(transaction):
    assert await bodies(transaction)
    raise LookupError


async def break_a_constraint(transaction):
    await transaction.write(SCOPES[0], "INSERT INTO memos VALUES ('k', NULL, 1, 'no', 0)")


async def break_one_and_read(transaction):
    await break_a_constraint(transaction)
    await bodies(transaction)


async def miss_a_revision(transaction):
    await transaction.write_one(SCOPES[0], "UPDATE memos SET body = 'no' WHERE key = 'none'")


async def be_cancelled(transaction):
    await bodies(transaction)
    raise asyncio.CancelledError


@pytest.mark.parametrize(
    "ending", [break_a_constraint, break_one_and_read, miss_a_revision, be_cancelled]
)
@pytest.mark.parametrize("place", range(3))
async def test_one_writers_error_fails_nobody_else(database, ending, place):
    writers = [keep(database, "a", then=bodies), keep(database, "b")]
    writers.insert(place, keep(database, "no", then=ending))
    results = await asyncio.gather(*writers, return_exceptions=True)
    assert isinstance(results.pop(place), StorageError | asyncio.CancelledError)
    assert results == [None, None] and await memos(database) == ["a", "b"]


async def test_a_refusal_undoes_only_its_own_part_of_a_shared_commit(database):
    results = await asyncio.gather(
        keep(database, "a"),
        keep(database, "no", then=refuse),
        keep(database, "b", claim=1),
        keep(database, "no", then=refuse_after_reading),
        keep(database, "no", claim=1),
        keep(database, "c"),
        return_exceptions=True,
    )
    failures = [type(result) if result else None for result in results]
    assert failures == [None, LookupError, None, LookupError, AlreadyHandled, None]
    assert await memos(database) == ["a", "b", "c"]


@pytest.mark.parametrize("seed", range(25))
async def test_whoever_is_told_of_success_is_on_disk_and_nobody_else(database, seed):
    """Among refusals, broken statements, repeated ids, reads and cancellations."""
    pick = random.Random(seed).choice

    async def broken(transaction):
        await Memos(transaction).keep(Memo(1, 2**70, "too large to store"))

    async def repeated(transaction):
        await transaction.claim(1)

    async def write(body):
        ending = ended[body] = pick(endings)
        await keep(database, body, claim=pick([None, 100 + int(body)]), then=ending)
        assert body in await bodies(database.glance())

    endings = [None] * 8 + [refuse, refuse_after_reading, broken, repeated]
    tasks, readers, ended = {}, [], {}
    for number in range(40):
        tasks[str(number)] = asyncio.create_task(write(str(number)))
        readers += [asyncio.create_task(memos(database)) for _ in range(pick([0, 0, 0, 1]))]
        await asyncio.sleep(pick([0, 0, 0.0003]))
        if not pick(range(6)):
            pick([*tasks.values(), *readers][-3:]).cancel()
    await asyncio.wait([*tasks.values(), *readers])
    saved = set(await memos(database))
    for body, task in tasks.items():
        if not task.cancelled():
            assert not isinstance(task.exception(), AssertionError)
            assert (body in saved) == (task.exception() is None)
            assert body in saved or ended[body], "it failed for someone else's fault"
    assert all(set(r.result()) <= saved for r in readers if not r.cancelled())


async def test_the_schema_refuses_a_negative_balance(database):
    session = await perform(database, Join())
    outcome = act(session, ALICE, Join(), Script())
    overdraft = replace(outcome, entries=(LedgerLine(0, Reason.SPENT, -101, 0, 0, 0),))
    with pytest.raises(StorageError, match=r"(?i)CHECK constraint"):
        async with database.write(*SCOPES) as transaction:
            await Sessions(transaction).save(1, 2, session, overdraft)


@pytest.mark.parametrize("ending", [refuse, break_a_constraint, be_cancelled])
async def test_a_session_that_was_not_saved_is_not_played_on(database, ending):
    async def spend_and_fail(transaction):
        session = await Sessions(transaction).live(1)
        outcome = act(session, ALICE, ChangeWill(change="spend", amount=50), Script())
        await Sessions(transaction).save(1, 2, session, outcome)
        await ending(transaction)

    await perform(database, Join())
    await asyncio.gather(keep(database, "no", then=spend_and_fail), return_exceptions=True)
    assert (await perform(database, ChangeWill(change="spend", amount=1))).seats[0].will == 99


async def test_a_glance_at_a_scope_is_never_older_than_its_last_change(database):
    async def glance_on():
        while True:
            await bodies(database.glance(SCOPES[0]))
            await asyncio.sleep(0)

    glancing = asyncio.create_task(glance_on())
    for count in range(1, 30):
        await keep(database, str(count))
        assert len(await bodies(database.glance(SCOPES[0]))) == count
    glancing.cancel()


async def test_an_update_is_conditional_on_the_revision(database):
    stale = await perform(database, Join())
    await perform(database, Join())
    with pytest.raises(StorageError) as caught:
        async with database.write(*SCOPES) as transaction:
            await Sessions(transaction).save(1, 3, stale, act(stale, ALICE, Join(), Script()))
    assert caught.value.fault is Fault.CONFLICT


@pytest.mark.sqlite
async def test_the_connection_is_durable(database):
    async with database.read() as transaction:
        names = ("journal_mode", "synchronous", "foreign_keys", "fullfsync", "wal_autocheckpoint")
        values = [(await transaction.row(f"PRAGMA {name}"))[0] for name in names]
    assert values == ["wal", 2, 1, 1, 0]


def test_a_migration_is_backed_up_first_and_is_all_or_nothing(tmp_path):
    path, known = tmp_path / "z.db", migrations()
    migrate(path, known)
    query(path, "INSERT INTO handled VALUES (7)")
    with pytest.raises(StorageError):
        migrate(path, [*known, "CREATE TABLE a (x);", "DELETE FROM handled; NOT SQL;"])
    assert query(path, "PRAGMA user_version") == [(len(known) + 1,)]
    assert query(path, "SELECT * FROM handled") == [(7,)]
    backup = tmp_path / f"z.db.v{len(known)}.backup"
    assert query(backup, "PRAGMA user_version") == [(len(known),)]
    assert query(backup, "SELECT * FROM handled") == [(7,)]


def newer(path):
    migrate(path, [*migrations(), "CREATE TABLE later (x);"])


def foreign(path):
    query(path, "CREATE TABLE recipes (name)")


def not_a_database(path):
    path.write_text("shopping list\n" * 100)


def damaged(path):
    migrate(path, migrations())
    data = path.read_bytes()
    path.write_bytes(data[:8192] + b"\xff" * 8192 + data[16384:])


def cut_short(path):
    migrate(path, migrations())
    path.write_bytes(path.read_bytes()[:-100])


@pytest.mark.parametrize(
    ("make", "fault"),
    [(newer, Fault.NEWER), (foreign, Fault.FOREIGN), (not_a_database, Fault.CORRUPT),
     (damaged, Fault.CORRUPT), (cut_short, Fault.CORRUPT)],
)  # fmt: skip
async def test_a_file_that_is_not_ours_to_open_is_left_untouched(tmp_path, make, fault):
    path = tmp_path / "z.db"
    make(path)
    before = path.read_bytes()
    with pytest.raises(StorageError) as caught:
        await SQLiteDatabase.open(path)
    assert caught.value.fault is fault and path.read_bytes() == before


async def test_a_path_with_awkward_characters_opens_twice(tmp_path):
    path = tmp_path / "卓 #1 100%" / "z.db"
    for body in "ab":
        async with aclosing(await SQLiteDatabase.open(path)) as database:
            async with database.write(*SCOPES) as transaction:
                await Memos(transaction).keep(Memo(1, 1, body))
            kept = await memos(database)
    assert kept == ["a", "b"]
