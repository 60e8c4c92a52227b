"""The database as a file: telling whether it is ours, locking it, and copying it safely."""

import os
import re
import shutil
import sqlite3
import stat
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from storage.errors import Fault, StorageError
from storage.formats import refuse_newer
from storage.sqlite.errors import file_errors
from storage.sqlite.wal import DURABLY, logged_pages

APPLICATION_ID = int.from_bytes(b"Zoro")
SIDE_FILES = ("-wal", "-shm")


def beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


def read_only(path: Path, *, is_unused: bool = False) -> closing[sqlite3.Connection]:
    # SQLite takes a Windows network share as a path, and not as the URI's host.
    uri = re.sub("^file://(?!/)", "file:////", path.resolve().as_uri())
    return closing(sqlite3.connect(f"{uri}?mode=ro&immutable={is_unused:d}", uri=True))


def match_side_files(path: Path) -> None:
    """Gives them the database's permissions, or they would stay read-only after it is not."""
    for suffix in SIDE_FILES:
        side = beside(path.resolve(), suffix)
        with suppress(OSError):  # there is none, or it is not ours and SQLite will say so
            if path.stat().st_mode & ~side.stat().st_mode & stat.S_IWUSR:
                shutil.copymode(path, side)


def give_access_of(model: Path, path: Path) -> None:
    """Keeps a copy as private as its model, and the bot's own even if root has made it."""
    known = model.stat()
    with suppress(OSError):  # a disk may have no permissions, and only root may give a file away
        path.chmod(stat.S_IMODE(known.st_mode) | stat.S_IWUSR)
        if sys.platform != "win32":
            os.chown(path, known.st_uid, known.st_gid)


def _refuse_a_side_file(path: Path) -> None:
    for suffix in (*SIDE_FILES, "-journal", ".lock"):
        owner = path.resolve().name.removesuffix(suffix)
        if owner not in ("", path.resolve().name) and (path.resolve().parent / owner).is_file():
            raise StorageError(Fault.FOREIGN, f"it is one of the working files of {owner}")


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def schema_version(path: Path, newest: int) -> int:
    """Returns 0 for a missing or empty file. Reads only, so a refused file stays untouched."""
    with file_errors(path):
        if path.is_dir():
            raise StorageError(Fault.UNWRITABLE, "it is a folder")
        _refuse_a_side_file(path)
        log = beside(path.resolve(), "-wal")
        # SQLite takes one byte for none, and would delete the log.
        if _size(path) <= 1 and _size(log):
            detail = f"it is empty or missing, yet {log.name} holds changes to it"
            raise StorageError(Fault.CORRUPT, f"{detail}. Restore a backup, or move that file away")
        if not path.exists():
            return 0
        # With no log or journal nothing is writing, and a plain reader would leave a log behind.
        is_unused = not (log.exists() or beside(path.resolve(), "-journal").exists())
        with read_only(path, is_unused=is_unused) as connection:
            (application,) = connection.execute("PRAGMA application_id").fetchone()
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            (objects,) = connection.execute("SELECT count(*) FROM sqlite_master").fetchone()
            if application != APPLICATION_ID and (application or version or objects):
                raise StorageError(Fault.FOREIGN, "it belongs to another program")
            refuse_newer(version, newest)
            (page_size,) = connection.execute("PRAGMA page_size").fetchone()
            # SQLite pads a last page that is cut short. After a crash, the log has it whole.
            whole_pages, rest = divmod(_size(path), page_size)
            if rest and whole_pages + 1 not in logged_pages(log, page_size):
                raise StorageError(Fault.CORRUPT, "it is cut short")
            (health,) = connection.execute("PRAGMA quick_check(1)").fetchone()
    if health != "ok":
        raise StorageError(Fault.CORRUPT, f"it is corrupt ({health.splitlines()[-1]})", path)
    return int(version)


def snapshot(source: Path, destination: Path) -> None:
    """Copies through SQLite, which includes the WAL and is safe beside a running bot."""
    partial = beside(destination, ".partial")
    with file_errors(destination):
        destination.parent.mkdir(parents=True, exist_ok=True)
        partial.unlink(missing_ok=True)
        try:
            partial.touch(0o600)
            give_access_of(destination if destination.exists() else source, partial)
            with read_only(source) as original, closing(sqlite3.connect(partial)) as copy:
                copy.executescript(DURABLY)
                original.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
            partial.replace(destination)
        finally:
            partial.unlink(missing_ok=True)


def _taken_lock(path: Path) -> BaseFileLock:
    with file_errors(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(beside(path.resolve(), ".lock"))
        try:
            lock.acquire(blocking=False)
        except Timeout:
            raise StorageError(Fault.IN_USE, "Zorome is running on it") from None
        except PermissionError as error:
            name = Path(lock.lock_file).name
            detail = f"{name} cannot be written. Give it and its folder to this user"
            raise StorageError(Fault.UNWRITABLE, detail) from error
    return lock


@contextmanager
def exclusive(path: Path) -> Iterator[None]:
    """Holds a running bot's lock. The system releases it however the process ends."""
    lock = _taken_lock(path)
    try:
        with file_errors(path):
            if path.exists():
                give_access_of(path, Path(lock.lock_file))
        yield
    finally:
        lock.release()


def is_in_use(path: Path) -> bool:
    if beside(path.resolve(), ".lock").exists():
        try:
            _taken_lock(path).release()
        except StorageError as error:
            if error.fault is not Fault.IN_USE:
                raise
            return True
    return False


def replace_file(database: Path, backup: Path, suffix: str) -> Path | None:
    """Returns where the file that it replaces has been kept, under that suffix."""
    with exclusive(database):
        incoming, kept = beside(database, ".restoring"), None
        snapshot(backup, incoming)
        with file_errors(database):
            if database.exists() or beside(database, "-wal").exists():
                # Byte for byte, since it may be corrupt. Nothing is writing, so that is safe.
                kept = beside(database, suffix)
                for part in ("", "-wal"):
                    if beside(database, part).exists():
                        shutil.copyfile(beside(database, part), beside(kept, part))
                        give_access_of(beside(database, part), beside(kept, part))
            put_in_place(incoming, database)
            if (lock := beside(database.resolve(), ".lock")).exists():
                give_access_of(database, lock)
    return kept


def put_in_place(incoming: Path, database: Path) -> None:
    if database.exists():
        give_access_of(database, incoming)
    elif sys.platform != "win32":
        with suppress(OSError):
            os.chown(incoming, database.parent.stat().st_uid, database.parent.stat().st_gid)
    for suffix in SIDE_FILES:  # they would be replayed into the new file
        beside(database, suffix).unlink(missing_ok=True)
    incoming.replace(database)
