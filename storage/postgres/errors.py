"""PostgreSQL's and the network's errors, as ours."""

import re
import ssl
from collections.abc import Iterator
from contextlib import contextmanager

import asyncpg

from storage.errors import Fault, StorageError
from storage.location import Server

DRIVER_ERRORS = (
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    OSError,
)

# PgBouncer gives its refusals the code of its outages.
_REFUSALS = re.compile(
    "unsupported|no such (?:database|user)|authentication failed|is not allowed|SSL required"
    "|rejected SSL upgrade|does not exist"
)
# By SQLSTATE, or by its class, which is its first two characters.
_FAULTS = {
    "08": Fault.DOWN,
    "25006": Fault.UNWRITABLE,  # a replica
    "25P03": Fault.DOWN,  # it dropped an idle transaction
    "28": Fault.UNWRITABLE,  # the user or the password
    "3D": Fault.UNWRITABLE,  # no such database
    "3F": Fault.UNWRITABLE,  # no schema to create in
    "40": Fault.CONFLICT,
    "42501": Fault.UNWRITABLE,  # a missing privilege
    "53": Fault.DOWN,  # out of connections or memory
    "53100": Fault.FULL,
    "55P03": Fault.LOCKED,
    "57": Fault.DOWN,  # stopping or starting
    "58": Fault.UNWRITABLE,
    "XX": Fault.CORRUPT,
}


def translated(error: Exception) -> StorageError:
    if isinstance(error, asyncpg.PostgresError):
        state = error.sqlstate or ""
        fault = _FAULTS.get(state) or _FAULTS.get(state[:2], Fault.DEFECT)
        # Not its DETAIL line, which can quote a player's row.
        return StorageError(fault, str(error).partition("\n")[0])
    if isinstance(error, ValueError):  # the driver would not send it
        return StorageError(Fault.DEFECT, str(error))
    return StorageError(Fault.DOWN, str(error) or "it did not answer in time")


def at_connecting(error: Exception) -> StorageError:
    """Tells a refusal, which would only be made again, from an outage."""
    detail = str(error).partition("\n")[0]
    if isinstance(error, ssl.SSLCertVerificationError):
        detail = f"its certificate is not trusted ({error.verify_message}). Check its host's name,"
        return StorageError(Fault.UNWRITABLE, f"{detail} or give its root's file as sslrootcert")
    is_tls = isinstance(error, ssl.SSLError) and not isinstance(error, ssl.SSLEOFError)
    failure = translated(error)
    if re.search("(?:configuration|startup) parameter", detail):
        detail += ". Mend that option or take it out; TLS is written sslmode=require"
    if "rejected SSL upgrade" in detail:
        detail += ". The server or its pooler has no TLS; turn that on there"
    if is_tls or _REFUSALS.search(detail) or failure.fault is Fault.DEFECT:
        return StorageError(Fault.UNWRITABLE, detail)
    return failure


@contextmanager
def server_errors(server: Server) -> Iterator[None]:
    try:
        yield
    except StorageError as error:
        error.location = error.location or server
        raise
    except DRIVER_ERRORS as error:
        failure = translated(error)
        failure.location = server
        raise failure from error
