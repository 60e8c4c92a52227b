"""The database beside its log: what is refused, what is recovered, and checkpoints."""

import os
import shutil
import sqlite3
import tempfile
from contextlib import aclosing, closing, contextmanager
from pathlib import Path

import pytest

from storage.backup import back_up, restore
from storage.database import Scope
from storage.errors import Fault, StorageError
from storage.repositories.memos import Memo, Memos
from storage.sqlite.driver import SQLiteDatabase
from storage.sqlite.files import APPLICATION_ID
from storage.sqlite.migrate import migrate, migrations
from storage.sqlite.wal import checkpoint_if_due
from tests.storage.test_database import keep, memos

pytestmark = pytest.mark.sqlite


@pytest.fixture
async def crashed(database, tmp_path):
    """A database as a kill leaves it, with its newest change only in the log."""
    await keep(database, "x" * 10_000)
    for suffix in ("", "-wal"):
        shutil.copy(tmp_path / f"test.db{suffix}", tmp_path / f"crashed.db{suffix}")
    return tmp_path / "crashed.db"


@pytest.mark.parametrize("lose", [lambda path: path.write_bytes(b""), Path.unlink])
async def test_a_log_without_its_database_is_refused_and_kept(crashed, tmp_path, lose):
    log = tmp_path / "crashed.db-wal"
    before = log.read_bytes()
    lose(crashed)
    with pytest.raises(StorageError, match=r"crashed\.db-wal holds changes"):
        await SQLiteDatabase.open(crashed)
    with pytest.raises(StorageError):
        await back_up(crashed, tmp_path / "copy.db", print)
    assert log.read_bytes() == before
    kept = await restore(
        crashed, await back_up(tmp_path / "test.db", tmp_path / "copy.db", print), print
    )
    assert kept.with_name(f"{kept.name}-wal").read_bytes() == before


async def test_a_page_that_a_crash_left_half_written_is_recovered_from_the_log(crashed):
    crashed.write_bytes(crashed.read_bytes() + bytes(100))
    async with aclosing(await SQLiteDatabase.open(crashed)) as database:
        assert await memos(database) == ["x" * 10_000]


async def test_a_cut_that_the_log_cannot_mend_is_refused(database, tmp_path):
    await keep(database, "x" * 10_000)  # so that the last page is not the schema's
    with closing(sqlite3.connect(tmp_path / "test.db")) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    for suffix in ("", "-wal"):
        shutil.copy(tmp_path / f"test.db{suffix}", tmp_path / f"crashed.db{suffix}")
    crashed = tmp_path / "crashed.db"
    crashed.write_bytes(crashed.read_bytes()[:-100])
    with pytest.raises(StorageError, match="cut short"):
        await back_up(crashed, tmp_path / "copy.db", print)


@contextmanager
def unprivileged():
    """Root can write to anything."""
    is_root = os.geteuid() == 0
    os.seteuid(65534 if is_root else os.geteuid())
    try:
        yield
    finally:
        os.seteuid(0 if is_root else os.geteuid())


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX permissions")
def test_making_a_read_only_database_writable_is_enough():
    scripts = migrations()
    with unprivileged(), tempfile.TemporaryDirectory(dir="/tmp") as folder:
        path = Path(folder) / "z.db"
        migrate(path, scripts)
        path.chmod(0o444)
        with pytest.raises(StorageError) as caught:
            migrate(path, scripts)
        assert caught.value.fault is Fault.UNWRITABLE
        path.chmod(0o644)
        migrate(path, scripts)


async def test_the_log_stays_small(database, tmp_path):
    for number in range(500):
        async with database.write(Scope.user(number)) as transaction:
            await Memos(transaction).keep(Memo(number, 1, "x" * 15_000))
    assert (tmp_path / "test.db-wal").stat().st_size < 5 << 20
    assert len(await memos(database)) == 500


def test_nobody_can_write_during_a_checkpoint(tmp_path):
    """Which is what SQLite's WAL-reset bug needs."""
    path, attempts = tmp_path / "z.db", []

    def try_to_write(statement):
        try:
            other.execute("INSERT INTO t VALUES (1)")
        except sqlite3.OperationalError as error:
            attempts.append((statement, str(error)))

    with (
        closing(sqlite3.connect(path, isolation_level=None)) as own,
        closing(sqlite3.connect(path, isolation_level=None, timeout=0)) as other,
    ):
        own.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA wal_autocheckpoint = 0;"
            "CREATE TABLE t (x); INSERT INTO t VALUES (zeroblob(5000000))"
        )
        own.set_trace_callback(try_to_write)
        checkpoint_if_due(own, path)
        assert path.stat().st_size > 5_000_000
    assert attempts == [("PRAGMA wal_checkpoint(PASSIVE)", "database is locked")]
