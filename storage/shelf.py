"""The base of the repositories of named things: characters, decks, armies and random tables."""

from collections.abc import AsyncIterator
from typing import ClassVar, Generic, TypeVar

from rules.model import Frozen
from rules.text import name_key
from storage.database import Database, Scope
from storage.quota import require_room
from storage.repository import Repository

Thing = TypeVar("Thing", bound=Frozen)


class Shelf(Repository, Generic[Thing]):
    """A table with a row for each thing: its owner, its `name`, that name's `key`, and its JSON."""

    model: type[Thing]
    table: ClassVar[str]
    json_column: ClassVar[str]
    order: ClassVar[str] = "key"
    owner_column: ClassVar[str] = "user_id"
    owner_kind: ClassVar[str] = "user"  # of the scope that a write holds
    linked_tables: ClassVar[tuple[str, ...]] = ()  # whose rows have a thing's key, and go with it

    async def find(self, owner: int, name: str) -> Thing | None:
        row = await self._sql.row(
            f"SELECT {self.json_column} FROM {self.table}"
            f" WHERE {self.owner_column} = $1 AND key = $2",
            *(owner, name_key(name)),
        )
        return self.model.model_validate_json(row[0]) if row else None

    async def names(self, owner: int) -> dict[str, str]:
        """Returns the names by their keys, in the shelf's order."""
        sql = f"SELECT key, name FROM {self.table} WHERE {self.owner_column} = $1"
        return dict(await self._sql.rows(f"{sql} ORDER BY {self.order}", owner))

    async def _save(
        self, owner: int, name: str, if_new: dict[str, object] | None = None, **columns: object
    ) -> None:
        key = {self.owner_column: owner, "key": name_key(name)}
        scope = Scope(self.owner_kind, owner)
        await require_room(self._sql, scope, self.table, key, str(columns[self.json_column]))
        await self._put(scope, self.table, key, if_new, name=name, **columns)

    async def delete(self, owner: int, name: str) -> None:
        for table in (*self.linked_tables, self.table):
            sql = f"DELETE FROM {table} WHERE {self.owner_column} = $1 AND key = $2"
            await self._sql.write(Scope(self.owner_kind, owner), sql, owner, name_key(name))

    @classmethod
    async def each(cls, database: Database, owner: int) -> AsyncIterator[Thing]:
        """Yields all of the owner's things, each from a short read so that nobody waits long."""
        async with database.read() as sql:
            names = await cls(sql).names(owner)
        for name in names.values():
            async with database.read() as sql:
                thing = await cls(sql).find(owner, name)
            if thing:
                yield thing
