"""Random tables. Each belongs to a user's scope, or to a server's."""

from collections.abc import AsyncIterator
from typing import Any

from rules.tables.table import Table
from storage.database import Database, Scope, Statements
from storage.repository import PersonalRepository
from storage.shelf import Shelf


class Tables(Shelf[Table]):
    model, json_column = Table, "body"

    async def save(self, owner: int, table: Table) -> None:
        await self._save(owner, table.name, body=table.model_dump_json())


class OwnTables(Tables, PersonalRepository):
    personal_tables = ("own_tables",)
    table = "own_tables"

    @classmethod
    async def export(cls, database: Database, user_id: int) -> AsyncIterator[tuple[str, Any]]:
        yield "random_tables", (table.model_dump() async for table in cls.each(database, user_id))


class ServerTables(Tables):
    other_tables = ("server_tables",)
    table, owner_column, owner_kind = "server_tables", "guild_id", "server"


def tables_of(owner: Scope, statements: Statements) -> Tables:
    return ServerTables(statements) if owner.kind == "server" else OwnTables(statements)
