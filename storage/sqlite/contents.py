"""A file's rows, for a copy. It blocks, since nothing else runs beside one."""

import sqlite3
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import (
    AbstractContextManager,
    ExitStack,
    asynccontextmanager,
    closing,
    contextmanager,
    nullcontext,
)
from pathlib import Path
from typing import Any

from storage.contents import LEDGER_TRIGGER, ROWS_AT_ONCE, Contents, Rows
from storage.sqlite.errors import file_errors
from storage.sqlite.files import exclusive, put_in_place, read_only, schema_version, snapshot
from storage.sqlite.migrate import migrate, migrations, require_ours
from storage.sqlite.wal import DURABLY


class _File:
    def __init__(self, connection: sqlite3.Connection, path: Path) -> None:
        self._connection, self._path = connection, path

    def run(self, sql: str, *parameters: object) -> list[Any]:
        with file_errors(self._path):
            return self._connection.execute(sql, parameters).fetchall()

    async def number(self, sql: str) -> int:
        return int(self.run(sql)[0][0])

    async def execute(self, sql: str) -> None:
        self.run(sql)

    async def rows(self, table: str) -> AsyncIterator[Rows]:
        with file_errors(self._path):
            cursor = self._connection.execute(f"SELECT * FROM {table}")
            while rows := cursor.fetchmany(ROWS_AT_ONCE):
                yield rows

    async def add(self, table: str, rows: Rows) -> None:
        with file_errors(self._path):
            sql = f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows[0]))})"
            self._connection.executemany(sql, map(tuple, rows))

    async def last_session_id(self) -> int:
        return await self.number("SELECT coalesce(max(seq), 0) FROM sqlite_sequence")

    async def set_last_session_id(self, last: int) -> None:
        self.run("DELETE FROM sqlite_sequence")
        self.run("INSERT INTO sqlite_sequence VALUES ('ae_sessions', ?)", last)


@asynccontextmanager
async def reading(path: Path, *, stopped: bool) -> AsyncIterator[Contents]:
    with ExitStack() as stack:
        version, current = require_ours(path), path
        if stopped:
            stack.enter_context(exclusive(path))
        if version < len(migrations()):  # the original stays as its release can read it
            current = Path(stack.enter_context(tempfile.TemporaryDirectory())) / "migrated.db"
            snapshot(path, current)
            migrate(current, migrations())
        file = _File(stack.enter_context(read_only(current)), path)
        file.run("BEGIN")
        yield file


def _unless_new(path: Path) -> AbstractContextManager[None]:
    """Locks the file if it is there. Nothing runs on a new one, and a backup needs no lock file."""
    with file_errors(path):
        path.parent.mkdir(parents=True, exist_ok=True)
    return exclusive(path) if path.is_file() else nullcontext()


@contextmanager
def _draft_of(path: Path) -> Iterator[Path]:
    """Yields a migrated copy, which takes the file's place if all goes well."""
    with (
        file_errors(path),
        tempfile.TemporaryDirectory(".partial", path.name, path.parent) as folder,
    ):
        draft = Path(folder) / "draft.db"
        if schema_version(path, len(migrations())):
            snapshot(path, draft)
        migrate(draft, migrations())
        yield draft
        put_in_place(draft, path)


@asynccontextmanager
async def filling(path: Path) -> AsyncIterator[Contents]:
    with (
        _unless_new(path),
        _draft_of(path) as draft,
        closing(sqlite3.connect(draft, isolation_level=None)) as connection,
    ):
        connection.executescript(f"{DURABLY}; PRAGMA journal_mode = DELETE; BEGIN")
        file = _File(connection, path)
        ((trigger,),) = file.run("SELECT sql FROM sqlite_master WHERE name = ?", LEDGER_TRIGGER)
        file.run(f"DROP TRIGGER {LEDGER_TRIGGER}")
        yield file
        file.run(trigger)
        file.run("COMMIT")
