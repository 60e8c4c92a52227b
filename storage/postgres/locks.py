"""Advisory locks. One with a single key is a scope; one with two is a total and a shard."""

import hashlib
from collections.abc import Iterable

from asyncpg import LockNotAvailableError

from storage.database import Scope, Shards
from storage.errors import Fault, StorageError
from storage.postgres.connections import Connection

_SCHEMA, _OPEN, _SHARD_CLAIMS = Scope("schema"), Scope("open"), Scope("shard claims")
_BUSY = "another Zorome is migrating or copying it"
_HELD = """
SELECT classid::bigint, objid::bigint FROM pg_locks
WHERE locktype = 'advisory' AND objsubid = 2 AND pid <> pg_backend_pid()
AND database = (SELECT oid FROM pg_database WHERE datname = current_database()) ORDER BY 2
"""


def _key(scope: Scope) -> int:
    """Returns its lock's number, the same in every release since two run side by side."""
    digest = hashlib.blake2b(f"{scope.kind}:{scope.id}".encode(), digest_size=8).digest()
    return int.from_bytes(digest) >> 1


def begin_holding(scopes: Iterable[Scope]) -> str:
    """Returns SQL that locks the scopes in one order, so no two changes wait for each other."""
    locks = (f"SELECT pg_advisory_xact_lock({key})" for key in sorted(map(_key, scopes)))
    return "; ".join(["BEGIN ISOLATION LEVEL READ COMMITTED", *locks])


async def _lock(connection: Connection, how: str, scope: Scope, otherwise: StorageError) -> None:
    try:
        await connection.execute(f"SELECT pg_advisory_{how}({_key(scope)})")
    except LockNotAvailableError:
        raise otherwise from None


async def hold_schema(connection: Connection) -> None:
    await _lock(connection, "xact_lock", _SCHEMA, StorageError(Fault.DOWN, _BUSY))


async def hold_open(connection: Connection) -> None:
    """Marks the database as in use, as every process does, while the connection lasts."""
    await _lock(connection, "lock_shared", _OPEN, StorageError(Fault.DOWN, _BUSY))


async def hold_alone(connection: Connection) -> None:
    detail = "Zorome is running on it, or is copying it already"
    await _lock(connection, "lock", _OPEN, StorageError(Fault.IN_USE, detail))


async def take_shards(connection: Connection, shards: Shards) -> str | None:
    """Takes the shards for as long as the connection lasts, or returns what is in the way."""
    async with connection.transaction():
        await connection.execute(f"SELECT pg_advisory_xact_lock({_key(_SHARD_CLAIMS)})")
        for total, shard in await connection.fetch(_HELD):
            if total != shards.total:
                return f"another process runs with a total of {total}, not {shards.total}"
            if shard in shards.ids:
                return f"another process runs shard {shard}"
        sql = "SELECT pg_advisory_lock($3, shard) FROM generate_series($1::int, $2) shard"
        await connection.execute(sql, *shards)
    return None
