"""`zorome copy`, and backups, on whichever engine is under test."""

import json
import sqlite3
from contextlib import aclosing, closing
from dataclasses import replace
from pathlib import Path

import pytest

from bot import cli
from rules.assault.actions import Join
from storage.backup import back_up, restore
from storage.copying import copy, tables
from storage.engines import open_database
from storage.errors import Fault, StorageError
from storage.repositories.characters import Characters
from storage.sqlite.files import exclusive
from storage.sqlite.migrate import migrate, migrations
from tests.released.test_promises import FORMATS, load_format
from tests.storage.test_database import SCOPES, keep, memos, perform, query


def quietly(done, total):
    pass


def everything(path):
    names = [name for (name,) in query(path, "SELECT name FROM sqlite_master WHERE type = 'table'")]
    schema = query(path, "SELECT name, sql FROM sqlite_master ORDER BY name")
    return schema, {n: sorted(query(path, f"SELECT * FROM {n}"), key=repr) for n in names}


@pytest.fixture
def evening(tmp_path):
    return load_format(FORMATS[-1], tmp_path / "evening.db")


async def refusal(*arguments):
    with pytest.raises(StorageError) as caught:
        await copy(*arguments)
    return caught.value.fault


@pytest.mark.parametrize("version", FORMATS)
async def test_there_and_back_changes_nothing(version, location, tmp_path):
    source, shown = load_format(version, tmp_path / "source.db"), []
    before = source.read_bytes()
    rows = await copy(source, location, lambda *figures: shown.append(figures))
    await copy(location, tmp_path / "new" / "back.db", quietly)
    assert source.read_bytes() == before
    migrate(source, migrations())
    assert everything(tmp_path / "new" / "back.db") == everything(source)
    counts = [len(query(source, f"SELECT * FROM {table}")) for table in tables()]
    assert shown[-1] == (rows, rows) and rows == sum(counts) and len(shown) > 10


async def test_a_deleted_sessions_id_is_not_given_out_again(evening, location):
    query(evening, "UPDATE sqlite_sequence SET seq = 40")
    await copy(evening, location, quietly)
    async with aclosing(await open_database(location)) as database:
        session = await perform(database, Join())
        (will,) = await database.glance().row("SELECT will FROM ae_seats WHERE session_id = 41")
    assert (session.id, will) == (41, 100)  # and the ledger moves Will again


async def test_a_destination_that_holds_data_is_refused(evening, location):
    async with aclosing(await open_database(location)) as database:
        await keep(database, "mine")
    assert await refusal(evening, location, quietly) is Fault.OCCUPIED
    async with aclosing(await open_database(location)) as database:
        assert await memos(database) == ["mine"]


async def test_a_copy_that_fails_leaves_nothing(evening, location, tmp_path):
    def interrupt(done, total):
        if done > total / 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        await copy(evening, location, interrupt)
    query(evening, "UPDATE ae_seats SET will = will + 1 WHERE number = 1")
    assert await refusal(evening, location, quietly) is Fault.CORRUPT
    assert await refusal(location, tmp_path / "other.db", quietly) is Fault.FOREIGN  # it is empty
    assert [path.name for path in tmp_path.iterdir() if path.suffix != ".lock"] == ["evening.db"]


async def test_a_file_in_play_is_not_copied(evening, tmp_path):
    migrate(tmp_path / "new.db", migrations())
    for busy in (evening, tmp_path / "new.db"):
        with exclusive(busy):
            assert await refusal(evening, tmp_path / "new.db", quietly) is Fault.IN_USE


async def test_a_server_in_play_is_backed_up_but_not_copied_or_restored(server, evening, tmp_path):
    async with aclosing(await open_database(server)) as database:
        assert await refusal(evening, server, quietly) is Fault.IN_USE
        assert await refusal(server, tmp_path / "new.db", quietly) is Fault.IN_USE
        await keep(database, "live")
        backup = await back_up(server, tmp_path, quietly)
        with pytest.raises(StorageError, match="running on it"):
            await restore(server, backup, quietly)
    assert query(backup, "SELECT body FROM memos") == [("live",)]


async def test_a_restore_keeps_what_it_replaces(evening, location, tmp_path):
    async with aclosing(await open_database(location)) as database:
        await keep(database, "newer")
        session = await perform(database, Join())
        async with database.write(*SCOPES) as transaction:  # as if it were damaged
            await transaction.write(SCOPES[0], f"UPDATE ae_seats SET will = {session.id}")
    kept = await restore(location, evening, quietly)
    assert query(kept, "SELECT body FROM memos") == [("newer",)]
    for _ in range(2):  # the second replaces the first
        assert everything(await back_up(location, tmp_path / "b.db", quietly)) == everything(
            evening
        )


async def test_a_server_is_not_copied_onto_itself_under_another_spelling(server):
    await (await open_database(server)).aclose()
    again = replace(server, url=f"{server.url}?sslmode=disable")
    assert await refusal(server, again, quietly) is Fault.IN_USE


@pytest.mark.parametrize("verb", ["", "play", "backup x --db", "cards import", "copy none.db"])
def test_a_misplaced_address_is_not_echoed_with_its_password(verb, capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(cli, "start_logging", lambda *_: None)
    monkeypatch.setattr("sys.argv", ["zorome", *verb.split(), "postgresql://z:s3/cret@db/dice"])
    with pytest.raises(SystemExit) as caught:
        cli.main()
    assert caught.value.code and "cret" not in f"{caught.value.code} {capsys.readouterr()}"


def add_characters(path, *names):
    with closing(sqlite3.connect(path)) as old, old:
        for name in names:
            sql = "INSERT INTO characters (user_id, key, name, used, digest, sheet)"
            old.execute(
                f"{sql} VALUES (5, ?, ?, 0, '', ?)", (name, name, json.dumps({"name": name}))
            )


async def test_a_nul_that_an_earlier_release_stored_goes_through(evening, location):
    add_characters(evening, "a\0b", "ab")
    await copy(evening, location, quietly)
    async with aclosing(await open_database(location)) as database:
        assert len([each async for each in Characters.each(database, 5)]) == 2


async def test_a_nul_that_makes_two_names_one_is_named(evening, location):
    if isinstance(location, Path):
        pytest.skip("SQLite holds a NUL")
    add_characters(evening, "a\0b", "a\ufffdb")
    with pytest.raises(StorageError, match=r"two rows of characters.*\(5, a\\ufffdb\)"):
        await copy(evening, location, quietly)
