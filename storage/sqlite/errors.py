"""SQLite's and the file system's errors, as ours."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from storage.errors import Fault, StorageError

_FAULTS = {
    sqlite3.SQLITE_BUSY: Fault.LOCKED,
    sqlite3.SQLITE_LOCKED: Fault.LOCKED,
    sqlite3.SQLITE_FULL: Fault.FULL,
    sqlite3.SQLITE_IOERR: Fault.UNWRITABLE,
    sqlite3.SQLITE_READONLY: Fault.UNWRITABLE,
    sqlite3.SQLITE_CANTOPEN: Fault.UNWRITABLE,
    sqlite3.SQLITE_PERM: Fault.UNWRITABLE,
    sqlite3.SQLITE_CORRUPT: Fault.CORRUPT,
    sqlite3.SQLITE_NOTADB: Fault.CORRUPT,
}


def translated(error: Exception, path: Path | None = None) -> StorageError:
    if isinstance(error, StorageError):
        return error
    primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return StorageError(_FAULTS.get(primary_code, Fault.DEFECT), str(error), path)


@contextmanager
def file_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except StorageError as error:
        error.location = error.location or path
        raise
    except sqlite3.Error as error:
        raise translated(error, path) from error
    except OSError as error:
        fault = Fault.FULL if error.errno == errno.ENOSPC else Fault.UNWRITABLE
        raise StorageError(fault, error.strerror or str(error), path) from error
