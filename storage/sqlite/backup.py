"""Copies of the database, and putting one back."""

import shutil
from datetime import datetime
from pathlib import Path

from storage.errors import Fault, StorageError
from storage.sqlite.errors import file_errors
from storage.sqlite.files import SIDE_FILES, beside, exclusive, schema_version, snapshot
from storage.sqlite.migrate import migrations


def _require_ours(path: Path) -> None:
    if not schema_version(path, len(migrations())):
        raise StorageError(
            Fault.FOREIGN, "it is empty" if path.exists() else "there is no such file", path
        )


def _stamp() -> str:
    return f"{datetime.now():%Y%m%d-%H%M%S-%f}"[:-3]


def back_up(database: Path, destination: Path) -> Path:
    """Safe while the bot runs. A folder gets a dated file; only an earlier backup is replaced."""
    _require_ours(database)
    if destination.is_dir():
        destination /= f"zorome-{_stamp()}.db"
    if destination.exists() and destination.samefile(database):
        raise StorageError(Fault.IN_USE, "it is the database itself", destination)
    schema_version(destination, len(migrations()))
    snapshot(database, destination)
    return destination


def restore(database: Path, backup: Path) -> Path | None:
    """Returns where the database that it replaces has been kept."""
    _require_ours(backup)
    with exclusive(database):
        incoming, kept = beside(database, ".restoring"), None
        snapshot(backup, incoming)
        with file_errors(database):
            if database.exists() or beside(database, "-wal").exists():
                # Byte for byte, since it may be corrupt. Nothing is writing, so that is safe.
                kept = beside(database, f".replaced-{_stamp()}")
                for suffix in ("", "-wal"):
                    if beside(database, suffix).exists():
                        shutil.copyfile(beside(database, suffix), beside(kept, suffix))
            for suffix in SIDE_FILES:  # they would be replayed into the restored file
                beside(database, suffix).unlink(missing_ok=True)
            incoming.replace(database)
    return kept
