"""The base of every repository, and what /mydata asks of them all."""

import pkgutil
from collections.abc import AsyncIterator, Mapping
from functools import cache
from importlib import import_module
from typing import Any, ClassVar

from storage.database import Database, Scope, Statements


class Repository:
    """Valid only inside its transaction. Every table is in one repository's two lists."""

    personal_tables: ClassVar[tuple[str, ...]] = ()
    other_tables: ClassVar[tuple[str, ...]] = ()

    def __init__(self, statements: Statements) -> None:
        self._sql = statements

    async def _put(
        self,
        scope: Scope,
        table: str,
        key: Mapping[str, object],
        /,
        if_new: Mapping[str, object] | None = None,
        **columns: object,
    ) -> None:
        """Inserts or updates the row with that key. Only an insert sets the columns `if_new`."""
        row = {**key, **(if_new or {}), **columns}
        updates = ", ".join(f"{column} = excluded.{column}" for column in columns)
        await self._sql.write(
            scope,
            f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks(len(row))})"
            f" ON CONFLICT ({', '.join(key)}) DO UPDATE SET {updates}",
            *row.values(),
        )


class PersonalRepository(Repository):
    @classmethod
    def export(cls, database: Database, user_id: int) -> AsyncIterator[tuple[str, Any]]:
        """Yields named sections of JSON's types. A long list is an async iterator of reads."""
        raise NotImplementedError

    async def scopes_of(self, user_id: int) -> list[Scope]:
        """Returns what forgetting the user must hold."""
        return [Scope.user(user_id)]

    async def forget(self, user_id: int, interaction_id: int) -> None:
        for table in self.personal_tables:
            sql = f"DELETE FROM {table} WHERE user_id = $1"
            await self._sql.write(Scope.user(user_id), sql, user_id)


@cache
def repositories() -> list[type[Repository]]:
    """Finds every repository, so that a new one cannot be left out of /mydata."""
    package = import_module("storage.repositories")
    modules = [
        import_module(f"{package.__name__}.{found.name}")
        for found in pkgutil.iter_modules(package.__path__)
    ]
    return [
        value
        for module in modules
        for value in vars(module).values()
        if isinstance(value, type)
        and issubclass(value, Repository)
        and value.__module__ == module.__name__
    ]


def personal_repositories() -> list[type[PersonalRepository]]:
    return [each for each in repositories() if issubclass(each, PersonalRepository)]


def marks(count: int, first: int = 1) -> str:
    """Returns `$1, $2, $3`."""
    return ", ".join(f"${number}" for number in range(first, first + count))
