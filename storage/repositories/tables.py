"""Random tables. Each belongs to a user's scope, or to a server's."""

from collections.abc import AsyncIterator
from typing import Any

from rules.tables.table import Table
from rules.text import name_key
from storage.database import Database, Scope
from storage.repository import PersonalRepository

_PLACES = {"user": ("own_tables", "user_id"), "server": ("server_tables", "guild_id")}


class Tables(PersonalRepository):
    personal_tables = ("own_tables",)
    other_tables = ("server_tables",)

    async def find(self, owner: Scope, name: str) -> Table | None:
        table, column = _PLACES[owner.kind]
        sql = f"SELECT body FROM {table} WHERE {column} = $1 AND key = $2"
        row = await self._sql.row(sql, owner.id, name_key(name))
        return Table.model_validate_json(row[0]) if row else None

    async def names(self, owner: Scope) -> dict[str, str]:
        """By key."""
        table, column = _PLACES[owner.kind]
        sql = f"SELECT key, name FROM {table} WHERE {column} = $1 ORDER BY key"
        return dict(await self._sql.rows(sql, owner.id))

    async def save(self, owner: Scope, saved: Table) -> None:
        table, column = _PLACES[owner.kind]
        await self._sql.write(
            owner,
            f"INSERT INTO {table} VALUES ($1, $2, $3, $4) ON CONFLICT ({column}, key)"
            " DO UPDATE SET name = excluded.name, body = excluded.body",
            *(owner.id, name_key(saved.name), saved.name, saved.model_dump_json()),
        )

    async def delete(self, owner: Scope, name: str) -> None:
        table, column = _PLACES[owner.kind]
        sql = f"DELETE FROM {table} WHERE {column} = $1 AND key = $2"
        await self._sql.write(owner, sql, owner.id, name_key(name))

    @classmethod
    async def export(cls, database: Database, user_id: int) -> AsyncIterator[tuple[str, Any]]:
        async def tables() -> AsyncIterator[dict[str, Any]]:
            async with database.read() as sql:
                names = await cls(sql).names(Scope.user(user_id))
            for key in names:
                async with database.read() as sql:
                    table = await cls(sql).find(Scope.user(user_id), key)
                if table:
                    yield table.model_dump()

        yield "random_tables", tables()
