"""Advisory locks. One with a single key is a scope; one with two is a total and a shard."""

import hashlib
from collections.abc import Iterable

from asyncpg import LockNotAvailableError

from storage.database import Scope, Shards
from storage.postgres.connections import Connection

SCHEMA = Scope("schema")
SHARD_CLAIMS = Scope("shard claims")  # whoever holds it keeps new processes out

_HELD = """
SELECT classid::bigint, objid::bigint FROM pg_locks
WHERE locktype = 'advisory' AND objsubid = 2 AND pid <> pg_backend_pid()
AND database = (SELECT oid FROM pg_database WHERE datname = current_database()) ORDER BY 2
"""


def _key(scope: Scope) -> int:
    """Every release must give the same, since two run side by side during an upgrade."""
    digest = hashlib.blake2b(f"{scope.kind}:{scope.id}".encode(), digest_size=8).digest()
    return int.from_bytes(digest) >> 1


def begin_holding(scopes: Iterable[Scope], isolation: str = "READ COMMITTED") -> str:
    """In one order, so that no two changes wait for each other."""
    locks = (f"SELECT pg_advisory_xact_lock({key})" for key in sorted(map(_key, scopes)))
    return "; ".join([f"BEGIN ISOLATION LEVEL {isolation}", *locks])


async def running_shards(connection: Connection) -> list[tuple[int, int]]:
    """The total and the number of each shard that another process holds."""
    return [(total, shard) for total, shard in await connection.fetch(_HELD)]


async def take_shards(connection: Connection, shards: Shards) -> str | None:
    """They are held for as long as the connection lasts. Returns what is in the way."""
    async with connection.transaction():
        try:
            await connection.execute(f"SELECT pg_advisory_xact_lock({_key(SHARD_CLAIMS)})")
        except LockNotAvailableError:
            return "a copy or a restore is under way"
        for total, shard in await running_shards(connection):
            if total != shards.total:
                return f"another process runs with a total of {total}, not {shards.total}"
            if shard in shards.ids:
                return f"another process runs shard {shard}"
        sql = "SELECT pg_advisory_lock($3, shard) FROM generate_series($1::int, $2) shard"
        await connection.execute(sql, *shards)
    return None
