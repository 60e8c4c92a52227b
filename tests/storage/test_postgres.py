"""What only a server does: several processes at once, outages, and commits with no answer."""

import asyncio
from contextlib import AsyncExitStack, aclosing
from dataclasses import replace

import pytest

from rules.assault.actions import ChangeWill
from storage.copying import tables
from storage.database import Scope, Shards
from storage.engines import open_database
from storage.errors import Fault, StorageError
from storage.postgres import connections, driver, peers
from storage.repositories.assault import Sessions
from storage.repositories.profiles import Profiles, Side
from storage.sqlite.migrate import migrate, migrations
from tests.postgres import PASSWORD, connection_to, wired
from tests.storage.test_database import SCOPES, keep, memos, perform, query
from tests.support import until


@pytest.fixture
async def process(server):
    """Opens the database as one more process would."""
    async with AsyncExitStack() as stack:

        async def start(location=server):
            return await stack.enter_async_context(aclosing(await open_database(location)))

        yield start


async def fault_of(work):
    with pytest.raises(StorageError) as caught:
        await work
    assert PASSWORD not in f"{caught.value} {caught.value.location}"
    return caught.value.fault


async def test_both_engines_have_the_same_columns_in_the_same_order(process, tmp_path):
    migrate(tmp_path / "z.db", migrations())
    rows = (
        await (await process())
        .glance()
        .rows(
            "SELECT table_name, column_name FROM information_schema.columns WHERE table_schema ="
            " 'public' AND table_name NOT LIKE 'zorome%' ORDER BY ordinal_position"
        )
    )
    assert {table for table, _ in rows} == set(tables())
    for name in tables():
        in_file = [column[1] for column in query(tmp_path / "z.db", f"PRAGMA table_info({name})")]
        assert [column for table, column in rows if table == name] == in_file


async def test_processes_that_start_together_migrate_once_and_spend_in_turn(process):
    all_four = await asyncio.gather(*(process() for _ in range(4)))
    spend = ChangeWill(change="spend", amount=1)
    await asyncio.gather(*(perform(each, spend) for each in all_four * 25))
    assert (await Sessions(all_four[0].glance()).live(1)).seats[0].will == 0


async def test_a_busy_table_holds_up_no_other(process):
    database = await process()
    async with database.write(*SCOPES):
        queued = [asyncio.create_task(keep(database, str(n))) for n in range(30)]
        await asyncio.sleep(0.05)
        async with database.write(Scope.user(2)) as transaction:
            await Profiles(transaction).save(2, Side.ATTACK, "a", "b")
        assert await memos(database) == []
    await asyncio.gather(*queued)


async def test_names_sort_as_in_sqlite_and_a_nul_is_not_refused(process):
    async with (database := await process()).write(*SCOPES) as transaction:
        for name in ("b", "é", "Z", "a\0", "_"):
            await Profiles(transaction).save(1, Side.ATTACK, name, "")
    saved = await Profiles(database.glance()).saved(1)
    assert list(saved[Side.ATTACK]) == ["Z", "_", "a\ufffd", "b", "é"]


@pytest.mark.parametrize(
    ("sql", "fault"),
    [
        ("CREATE TABLE recipes (name TEXT)", Fault.FOREIGN),
        ("CREATE TABLE zorome_format AS SELECT 99 AS version", Fault.NEWER),
    ],
)
async def test_a_database_that_is_not_ours_to_open_is_left_untouched(server, sql, fault):
    async with connection_to(server) as connection:
        await connection.execute(sql)
        assert await fault_of(open_database(server)) is fault
        assert len(await connection.fetch("SELECT FROM pg_tables WHERE schemaname = 'public'")) == 1


async def test_a_wrong_login_is_not_taken_for_an_outage(server):
    for wrong in (replace(server, password="no"), replace(server, url=f"{server.url}x")):
        assert await fault_of(open_database(wrong)) is Fault.UNWRITABLE


async def test_a_shard_has_one_holder_and_all_agree_on_the_total(process):
    first, second, third = [await process() for _ in range(3)]
    assert await first.peers.hold(Shards(0, 3, 8)) is None
    assert "runs shard 3" in await second.peers.hold(Shards(3, 7, 8))
    assert "total of 8, not 16" in await second.peers.hold(Shards(8, 15, 16))
    assert await third.peers.hold(Shards(4, 7, 8)) is None  # so the refused took none
    await first.aclose()
    async with asyncio.timeout(10):
        while await second.peers.hold(Shards(0, 3, 8)):  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def test_a_rate_limit_is_shared(process):
    first, second = [(await process()).peers for _ in range(2)]
    waits = await asyncio.gather(*(each.turn("a", 50) for each in [first, second] * 5))
    assert sorted(waits)[0] == 0 and all(20 < wait <= 50 for wait in sorted(waits)[1:])
    await first.pause("b", 500)
    assert await second.turn("b", 1) > 400 and await second.turn("c", 1) == 0


async def test_only_what_is_committed_is_announced(process):
    first, second, heard = await process(), await process(), asyncio.Queue()
    second.peers.follower = heard.put
    with pytest.raises(ZeroDivisionError):
        async with first.write(*SCOPES) as transaction:
            await transaction.announce(SCOPES[0])
            raise ZeroDivisionError
    await keep(first, "a", then=lambda transaction: transaction.announce(SCOPES[1]))
    assert await asyncio.wait_for(heard.get(), 10) == SCOPES[1]


async def test_it_recovers_from_a_kill_and_the_running_process_keeps_its_shards(process, cluster):
    running, standby, heard = await process(), await process(), asyncio.Queue()
    running.peers.follower = heard.put
    await running.peers.hold(Shards(0, 0, 1))
    await keep(running, "before")
    cluster.kill()
    try:
        assert await fault_of(keep(running, "during", claim=1)) is Fault.DOWN
        await until(lambda: not running.peers.is_reachable and not standby.peers.is_reachable)
    finally:
        cluster.start()
    while not (running.peers.is_reachable and standby.peers.is_reachable):
        assert await standby.peers.hold(Shards(0, 0, 1))
        await asyncio.sleep(0.01)
    await keep(running, "after", claim=1)
    assert await memos(standby) == ["after", "before"]
    assert await heard.get() is None, "what was missed must be read again"


async def test_a_server_that_never_answers_holds_nobody_for_long(process, cluster, monkeypatch):
    database = await process()
    await keep(database, "before")
    with cluster.frozen(), monkeypatch.context() as patch:
        patch.setattr(peers, "PATIENCE_SECONDS", 0.2)
        waiting = [fault_of(keep(database, "during", claim=n)) for n in range(1, 20)]
        assert set(await asyncio.gather(*waiting, fault_of(memos(database)))) == {Fault.DOWN}
    await until(lambda: database.peers.is_reachable)
    assert await memos(database) == ["before"]


async def test_a_process_that_was_cut_off_learns_that_its_shards_have_gone(process, cluster):
    async with wired(cluster, "test") as (wire, relayed):
        cut_off, standby = await process(relayed), await process()
        await cut_off.peers.hold(Shards(0, 0, 1))
        wire.is_cut = True
        await standby.glance().rows(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_locks WHERE objsubid = 2"
        )
        assert await standby.peers.hold(Shards(0, 0, 1)) is None
        wire.is_cut = False
        await asyncio.wait_for(cut_off.peers.wait_until_displaced(), 10)


async def test_a_commit_whose_answer_was_lost_is_settled_by_its_id(process, cluster):
    async with wired(cluster, "test") as (wire, relayed):
        database = await process(relayed)
        wire.at_commit = "lose the answer"
        await keep(database, "saved", claim=1)
        assert wire.at_commit is None
        wire.at_commit = "lose the question"
        assert await fault_of(keep(database, "not saved", claim=2)) is Fault.DOWN
        assert await memos(database) == ["saved"]


async def test_a_commit_that_cannot_be_settled_is_not_called_undone(process, cluster, monkeypatch):
    monkeypatch.setattr(driver, "_SETTLE_SECONDS", 0.3)
    async with wired(cluster, "test") as (wire, relayed):
        database = await process(relayed)
        await keep(database, "a")
        wire.at_commit, wire.is_cut = "lose the answer", True
        assert await fault_of(keep(database, "b", claim=1)) is Fault.UNSURE


async def test_one_silent_connection_is_given_up(process, cluster, monkeypatch):
    monkeypatch.setattr(connections, "_SILENT_PULSES", 1)
    async with wired(cluster, "test") as (wire, relayed):
        database, wire.swallows = await process(relayed), b"BEGIN"
        assert await fault_of(keep(database, "no")) is Fault.DOWN
        wire.swallows = None
        monkeypatch.undo()
        await keep(database, "a")
        assert await memos(database) == ["a"]
