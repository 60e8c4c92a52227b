"""Numbered migrations. PostgreSQL's begin at format 2."""

from storage.errors import Fault, StorageError
from storage.formats import Format, refuse_newer, scripts_in
from storage.location import Server
from storage.postgres.connections import Connection, connected, weigh_its_room
from storage.postgres.locks import hold_schema
from storage.postgres.options import dialling

_TABLES = "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"
_WITHHELD = """
SELECT relname, relowner::regrole::text FROM pg_class
WHERE relnamespace::regnamespace::text = quote_ident(current_schema()) AND CASE relkind
    WHEN 'r' THEN NOT (SELECT bool_and(has_table_privilege(pg_class.oid, needed))
        FROM unnest('{SELECT,INSERT,UPDATE,DELETE}'::text[]) AS needed)
    WHEN 'S' THEN NOT has_sequence_privilege(oid, 'USAGE, UPDATE') END
"""
_IS_IN_USE = """
SELECT count(*) > 0 FROM pg_stat_activity
WHERE datname = current_database() AND application_name LIKE 'zorome %'
"""


def migrations() -> dict[int, str]:
    return scripts_in("migrations/postgres")


async def schema_version(connection: Connection) -> int:
    """Returns 0 for a database that is empty."""
    if not await connection.fetchval("SELECT current_schema()"):
        detail = "its search_path names no schema that exists and that this user may use"
        raise StorageError(Fault.UNWRITABLE, detail)
    tables = [name for (name,) in await connection.fetch(_TABLES)]
    if "zorome_format" in tables:
        version: int = await connection.fetchval("SELECT version FROM zorome_format")
        refuse_newer(version, max(migrations()))
        return version
    if tables:
        raise StorageError(Fault.FOREIGN, "it holds another program's tables")
    if (encoding := connection.get_settings().server_encoding) != "UTF8":
        raise StorageError(Fault.FOREIGN, f"its encoding is {encoding}; create it with UTF8")
    return 0


async def require_the_right_to_play(connection: Connection) -> None:
    is_ours = any(name == "zorome_format" for (name,) in await connection.fetch(_TABLES))
    if is_ours and (withheld := await connection.fetchrow(_WITHHELD)):
        detail = "this user may not change {}, which belongs to {}".format(*withheld)
        cure = "Connect as that user, or grant this one all on the tables and sequences"
        raise StorageError(Fault.UNWRITABLE, f"{detail}. {cure}")


async def _require_the_right_to_migrate(connection: Connection, version: int) -> None:
    may_create = "SELECT has_schema_privilege(current_schema(), 'CREATE')"
    if version < max(migrations()) and not await connection.fetchval(may_create):
        raise StorageError(Fault.UNWRITABLE, "this user may not create tables; make it the owner")


async def format_of(server: Server) -> Format:
    async with connected(server) as connection:
        await require_the_right_to_play(connection)
        version, newest = await schema_version(connection), max(migrations())
        if await connection.fetchval("SHOW transaction_read_only") == "on":
            raise StorageError(Fault.UNWRITABLE, "it is read-only, as a replica is")
        await _require_the_right_to_migrate(connection, version)
        notes = [dialling(server.url).note, await weigh_its_room(connection, server)]
        if await connection.fetchval(_IS_IN_USE):
            notes.append("Zorome is running on it. Another stands by, unless it has other shards.")
    return Format(version, newest, " ".join(filter(None, notes)))


async def migrate(connection: Connection) -> None:
    """Migrates, inside the caller's transaction. One process does it, and the rest wait."""
    await hold_schema(connection)
    version = await schema_version(connection)
    await _require_the_right_to_migrate(connection, version)
    for number, script in migrations().items():
        if number > version:
            await connection.execute(f"{script}\n; UPDATE zorome_format SET version = {number}")
