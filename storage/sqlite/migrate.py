"""Numbered migrations, each in one transaction with its version."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from storage.errors import Fault, StorageError
from storage.formats import scripts_in
from storage.sqlite.errors import file_errors
from storage.sqlite.files import APPLICATION_ID, beside, match_side_files, schema_version, snapshot
from storage.sqlite.wal import DURABLY


def migrations() -> list[str]:
    return list(scripts_in("migrations").values())


def require_ours(path: Path) -> int:
    """Returns its format."""
    if version := schema_version(path, len(migrations())):
        return version
    detail = "it is empty" if path.exists() else "there is no such file"
    raise StorageError(Fault.FOREIGN, detail, path)


def migrate(path: Path, scripts: Sequence[str]) -> None:
    match_side_files(path)
    version = schema_version(path, len(scripts))
    if 0 < version < len(scripts):
        snapshot(path, beside(path, f".v{version}.backup"))
    with file_errors(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            connection.executescript(f"{DURABLY}; PRAGMA journal_mode = WAL")
            for number, script in enumerate(scripts[version:], start=version + 1):
                connection.executescript(
                    f"BEGIN IMMEDIATE; {script}\n; PRAGMA application_id = {APPLICATION_ID};"
                    f" PRAGMA user_version = {number}; COMMIT;"
                )
            # A read-only file passes all of the above when there is nothing to migrate.
            connection.executescript(
                f"BEGIN IMMEDIATE; PRAGMA user_version = {len(scripts)}; ROLLBACK;"
            )
