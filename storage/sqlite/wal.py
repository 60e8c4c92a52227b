"""The write-ahead log: making commits durable, and checkpointing it safely."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

_LIMIT = 4 << 20
_GATE_SECONDS = 0.1
_HEADER, _FRAME_HEADER = 32, 24

# Without fullfsync, macOS leaves a commit in the drive's cache.
DURABLY = (
    "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
    f" PRAGMA wal_autocheckpoint = 0; PRAGMA journal_size_limit = {_LIMIT}"
)


def _checkpoint(connection: sqlite3.Connection, path: Path) -> None:
    """Checkpoints while a second connection holds the write lock.

    Before 3.51.3, SQLite can lose commits if another process restarts the log just as a checkpoint
    begins (the WAL-reset bug). Only a writer restarts it, and SQLite's own checkpoints let one in.
    """
    with closing(sqlite3.connect(path, isolation_level=None, timeout=_GATE_SECONDS)) as gate:
        gate.execute("BEGIN IMMEDIATE")
        connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()


def checkpoint_if_due(connection: sqlite3.Connection, path: Path) -> None:
    with suppress(OSError, sqlite3.Error):  # the next commit tries again
        if Path(f"{path}-wal").stat().st_size > _LIMIT:
            _checkpoint(connection, path)


def empty_log(connection: sqlite3.Connection, path: Path) -> None:
    """Checkpoints and writes, which cuts the log to its limit. A backup can stop that."""
    with suppress(sqlite3.Error):
        _checkpoint(connection, path)
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        connection.executescript(f"PRAGMA journal_size_limit = 0; PRAGMA user_version = {version}")
    connection.execute(f"PRAGMA journal_size_limit = {_LIMIT}").fetchall()


def logged_pages(log: Path, page_size: int) -> set[int]:
    """Returns the pages of which the log holds a current copy."""
    pages = set()
    with suppress(FileNotFoundError), log.open("rb") as file:
        salts = file.read(_HEADER)[16:24]
        while len(frame := file.read(_FRAME_HEADER + page_size)) == _FRAME_HEADER + page_size:
            if frame[8:16] == salts:
                pages.add(int.from_bytes(frame[:4]))
    return pages
