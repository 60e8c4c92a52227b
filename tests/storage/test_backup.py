import os
import sys

import pytest

from storage.backup import back_up, restore
from storage.errors import Fault, StorageError
from storage.repositories.memos import Memo, Memos
from storage.sqlite.files import exclusive, is_in_use
from tests.storage.test_database import (
    SCOPES,
    cut_short,
    damaged,
    foreign,
    memos,
    newer,
    not_a_database,
    query,
)

pytestmark = pytest.mark.sqlite


async def test_a_backup_holds_what_is_still_in_the_wal(database, tmp_path):
    async with database.write(*SCOPES) as transaction:
        await transaction.claim(7)
    (tmp_path / "backups").mkdir()
    copy = await back_up(tmp_path / "test.db", tmp_path / "backups", print)
    assert list(copy.parent.iterdir()) == [copy] and query(copy, "SELECT * FROM handled") == [(7,)]


@pytest.mark.parametrize(
    "make", [newer, foreign, not_a_database, damaged, cut_short, lambda path: path.touch()]
)
async def test_only_a_sound_backup_is_restored(database, tmp_path, make):
    make(tmp_path / "bad")
    before = (tmp_path / "test.db").read_bytes()
    with pytest.raises(StorageError) as caught:
        await restore(tmp_path / "test.db", tmp_path / "bad", print)
    assert (
        caught.value.location == tmp_path / "bad" and (tmp_path / "test.db").read_bytes() == before
    )


@pytest.mark.parametrize("name", ["notes.txt", "test.db"])
async def test_a_backup_overwrites_only_an_earlier_backup(database, tmp_path, name):
    not_a_database(tmp_path / "notes.txt")
    before = (tmp_path / name).read_bytes()
    with pytest.raises(StorageError):
        await back_up(tmp_path / "test.db", tmp_path / name, print)
    assert (tmp_path / name).read_bytes() == before


async def test_a_restore_repairs_a_corrupt_database_and_keeps_the_wreck(database, tmp_path):
    async with database.write(*SCOPES) as transaction:
        await transaction.claim(7)
    backup, wreck = (
        await back_up(tmp_path / "test.db", tmp_path / "backup.db", print),
        tmp_path / "wreck.db",
    )
    damaged(wreck)
    before = wreck.read_bytes()
    assert (await restore(wreck, backup, print)).read_bytes() == before
    assert query(wreck, "SELECT * FROM handled") == [(7,)]


async def test_a_full_database_is_named_and_recovers(database):
    async def limit(pages):
        async with database.read() as transaction:
            await transaction.rows(f"PRAGMA max_page_count = {pages}")

    await limit(1)
    with pytest.raises(StorageError) as caught:
        async with database.write(*SCOPES) as transaction:
            await Memos(transaction).keep(Memo(1, 1, "small"))
            await Memos(transaction).keep(Memo(1, 1, "large" * 3000))
    assert caught.value.fault is Fault.FULL and await memos(database) == []
    await limit(1_000_000)
    async with database.write(*SCOPES) as transaction:
        await Memos(transaction).keep(Memo(1, 1, "large" * 3000))
    assert len(await memos(database)) == 1


@pytest.mark.parametrize("suffix", [".lock", "-wal", "-shm", "-journal"])
async def test_a_backup_never_takes_the_place_of_a_working_file(database, tmp_path, suffix):
    with exclusive(tmp_path / "test.db"), pytest.raises(StorageError, match="working files"):
        await back_up(tmp_path / "test.db", tmp_path / f"test.db{suffix}", print)


def test_a_lock_that_cannot_be_opened_is_named(tmp_path, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError

    (tmp_path / "test.db.lock").touch()
    monkeypatch.setattr("filelock.FileLock.acquire", refuse)  # root could open any file
    with pytest.raises(StorageError, match=r"test\.db\.lock cannot"):
        is_in_use(tmp_path / "test.db")


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such permissions")
def test_asking_whether_it_is_in_use_changes_nothing(tmp_path):
    (tmp_path / "test.db").touch(0o600)
    (lock := tmp_path / "test.db.lock").touch()
    lock.chmod(0o660)
    assert not is_in_use(tmp_path / "test.db")
    assert lock.stat().st_mode & 0o777 == 0o660


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such permissions")
async def test_every_copy_keeps_the_owner_and_the_mode(database, tmp_path):
    (folder := tmp_path / "data").mkdir()
    live = await back_up(tmp_path / "test.db", folder / "live.db", print)
    owner = os.getuid() or 1234  # only root can give a file away
    os.chown(live, owner, -1)
    live.chmod(0o640)
    await back_up(live, folder, print)
    await restore(live, await back_up(tmp_path / "test.db", tmp_path / "other.db", print), print)
    files = [path.stat() for path in folder.iterdir()]
    assert len(files) >= 3
    assert {(each.st_uid, each.st_mode & 0o777) for each in files} == {(owner, 0o640)}
    (empty := tmp_path / "empty").mkdir()
    os.chown(empty, owner, -1)
    await restore(empty / "new.db", tmp_path / "other.db", print)
    assert {path.stat().st_uid for path in empty.iterdir()} == {owner}
