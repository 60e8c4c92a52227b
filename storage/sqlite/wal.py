"""The write-ahead log: making commits durable, and checkpointing it safely."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

_LIMIT = 4 << 20
_HEADER, _FRAME_HEADER = 32, 24

# Without fullfsync, macOS leaves a commit in the drive's cache.
DURABLY = (
    "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
    f" PRAGMA wal_autocheckpoint = 0; PRAGMA journal_size_limit = {_LIMIT}"
)


def checkpoint_if_due(connection: sqlite3.Connection, path: Path) -> None:
    """Checkpoints while a second connection holds the write lock.

    Before 3.51.3, SQLite can lose commits if another process restarts the log just as a checkpoint
    begins (the WAL-reset bug). Only a writer restarts it, and SQLite's own checkpoints let one in.
    """
    with suppress(OSError, sqlite3.Error):  # the next commit tries again
        if Path(f"{path}-wal").stat().st_size > _LIMIT:
            with closing(sqlite3.connect(path, isolation_level=None, timeout=0)) as gate:
                gate.execute("BEGIN IMMEDIATE")
                connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()


def logged_pages(log: Path, page_size: int) -> set[int]:
    """The pages of which the log holds a current copy."""
    pages = set()
    with suppress(FileNotFoundError), log.open("rb") as file:
        salts = file.read(_HEADER)[16:24]
        while len(frame := file.read(_FRAME_HEADER + page_size)) == _FRAME_HEADER + page_size:
            if frame[8:16] == salts:
                pages.add(int.from_bytes(frame[:4]))
    return pages
