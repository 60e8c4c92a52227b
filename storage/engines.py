"""Chooses the engine for a location. PostgreSQL's is loaded only when it is asked for."""

from contextlib import AbstractAsyncContextManager
from importlib.util import find_spec
from pathlib import Path

from storage.contents import Contents
from storage.database import Database
from storage.errors import Fault, StorageError
from storage.formats import Format
from storage.location import Location, Server
from storage.sqlite import contents as file_contents
from storage.sqlite.driver import SQLiteDatabase
from storage.sqlite.files import is_in_use, schema_version
from storage.sqlite.migrate import migrations


def _require_driver(server: Server) -> None:
    if not find_spec("asyncpg"):
        detail = 'it needs the postgres extra. In the checkout, run: pip install ".[postgres]"'
        raise StorageError(Fault.UNWRITABLE, detail, server)


async def open_database(location: Location) -> Database:
    if isinstance(location, Path):
        return await SQLiteDatabase.open(location)
    _require_driver(location)
    from storage.postgres.driver import PostgresDatabase

    return await PostgresDatabase.open(location)


async def inspect(location: Location) -> Format:
    """Reads its format, and changes nothing. A bot may be running on it."""
    if isinstance(location, Path):
        newest = len(migrations())
        version = schema_version(location, newest)
        taken = "Zorome is running on it, and a second copy would not start."
        return Format(version, newest, taken if is_in_use(location) else "")
    _require_driver(location)
    from storage.postgres.migrate import format_of

    return await format_of(location)


def reading(location: Location, *, stopped: bool) -> AbstractAsyncContextManager[Contents]:
    """Opens it as at one moment, in the newest format. If `stopped`, no bot may be using it."""
    if isinstance(location, Path):
        return file_contents.reading(location, stopped=stopped)
    _require_driver(location)
    from storage.postgres import contents

    return contents.reading(location, stopped=stopped)


def filling(location: Location) -> AbstractAsyncContextManager[Contents]:
    """Opens it to be filled, and keeps nothing unless the block ends well. No bot may be on it."""
    if isinstance(location, Path):
        return file_contents.filling(location)
    _require_driver(location)
    from storage.postgres import contents

    return contents.filling(location)
