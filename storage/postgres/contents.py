"""A server's rows, for a copy."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from asyncpg import UniqueViolationError

from storage.contents import LEDGER_TRIGGER, ROWS_AT_ONCE, Contents, Rows
from storage.errors import Fault, StorageError
from storage.location import Server
from storage.postgres.connections import Connection, connected, storable
from storage.postgres.errors import server_errors
from storage.postgres.locks import hold_alone
from storage.postgres.migrate import migrate, migrations, schema_version


def _clash(table: str, error: UniqueViolationError) -> str:
    """Names the row. Only a NUL, which an earlier release let into names, can make one."""
    return (
        f"two rows of {table} differ only in a NUL, which PostgreSQL cannot hold. Have their owner"
        f" rename or delete one, and copy again: {ascii(getattr(error, 'detail', ''))[:300]}"
    )


class _Tables:
    def __init__(self, connection: Connection, server: Server) -> None:
        self._connection, self._server = connection, server
        self._flags: dict[str, list[int]] = {}

    async def number(self, sql: str) -> int:
        with server_errors(self._server):
            return int(await self._connection.fetchval(sql))

    async def execute(self, sql: str) -> None:
        with server_errors(self._server):
            await self._connection.execute(sql)

    async def rows(self, table: str) -> AsyncIterator[Rows]:
        with server_errors(self._server):
            cursor = await self._connection.cursor(f"SELECT * FROM {table}")
            while rows := await cursor.fetch(ROWS_AT_ONCE):
                yield list(map(tuple, rows))

    async def add(self, table: str, rows: Rows) -> None:
        with server_errors(self._server):
            if table not in self._flags:
                columns = (await self._connection.prepare(f"TABLE {table}")).get_attributes()
                self._flags[table] = [n for n, c in enumerate(columns) if c.type.name == "bool"]
            records = list(map(storable, rows))
            for place in self._flags[table]:  # SQLite's are 0 and 1
                for record in records:
                    record[place] = bool(record[place])
            try:
                await self._connection.copy_records_to_table(table, records=records)
            except UniqueViolationError as error:
                raise StorageError(Fault.OCCUPIED, _clash(table, error)) from None

    async def last_session_id(self) -> int:
        return await self.number("SELECT last_value - (NOT is_called)::int FROM ae_sessions_id_seq")

    async def set_last_session_id(self, last: int) -> None:
        await self.execute(f"ALTER TABLE ae_sessions ALTER id RESTART WITH {last + 1}")


@asynccontextmanager
async def reading(server: Server, *, stopped: bool) -> AsyncIterator[Contents]:
    async with connected(server) as connection:
        if stopped:
            await hold_alone(connection)
        await connection.execute("BEGIN ISOLATION LEVEL REPEATABLE READ")
        if not (version := await schema_version(connection)):
            raise StorageError(Fault.FOREIGN, "it is empty")
        if version < max(migrations()):
            await migrate(connection)  # never committed
        yield _Tables(connection, server)


@asynccontextmanager
async def filling(server: Server) -> AsyncIterator[Contents]:
    async with connected(server) as connection:
        await hold_alone(connection)
        await connection.execute("BEGIN")
        await migrate(connection)
        await connection.execute(f"ALTER TABLE ae_ledger DISABLE TRIGGER {LEDGER_TRIGGER}")
        yield _Tables(connection, server)
        await connection.execute(f"ALTER TABLE ae_ledger ENABLE TRIGGER {LEDGER_TRIGGER}; COMMIT")
