"""Backups, and putting one back. On either engine, a backup is an SQLite file."""

from datetime import datetime
from pathlib import Path

from storage.copying import Progress, copy
from storage.errors import Fault, StorageError
from storage.location import Location, Server
from storage.sqlite.files import beside, replace_file, schema_version, snapshot
from storage.sqlite.migrate import migrations, require_ours


def _stamp() -> str:
    return f"{datetime.now():%Y%m%d-%H%M%S-%f}"[:-3]


def _refuse_itself(database: Path, backup: Path) -> None:
    if database.exists() and backup.exists() and backup.samefile(database):
        raise StorageError(Fault.IN_USE, "it is the database itself", backup)


def _file_for(database: Location, destination: Path) -> Path:
    if destination.is_dir():
        destination /= f"zorome-{_stamp()}.db"
    if isinstance(database, Path):
        require_ours(database)
        _refuse_itself(database, destination)
    schema_version(destination, len(migrations()))
    return destination


async def back_up(database: Location, destination: Path, progress: Progress) -> Path:
    """Backs up, even while the bot runs.

    A folder gets a dated file. Only an earlier backup is ever replaced.
    """
    destination = _file_for(database, destination)
    if isinstance(database, Server):
        await copy(database, destination, progress, as_backup=True, replacing=True)
    else:
        snapshot(database, destination)
    return destination


async def restore(database: Location, backup: Path, progress: Progress) -> Path | None:
    """Returns where what it replaces has been kept."""
    require_ours(backup)
    suffix = f".replaced-{_stamp()}"
    if isinstance(database, Path):
        _refuse_itself(database, backup)
        return replace_file(database, backup, suffix)
    try:
        await copy(backup, database, progress, as_backup=True)
    except StorageError as error:
        if error.fault in (Fault.DEFECT, Fault.CORRUPT) and error.location == database:
            detail = f"it is damaged ({error}). Restore into a new, empty database"
            raise StorageError(Fault.CORRUPT, detail, database) from error
        if error.fault is not Fault.OCCUPIED:
            raise
        await copy(database, kept := beside(backup, suffix), progress, as_backup=True)
        await copy(backup, database, progress, as_backup=True, replacing=True)
        return kept
    return None
