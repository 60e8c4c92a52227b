"""What an engine offers to repositories and services."""

from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any, NamedTuple, Protocol


class Scope(NamedTuple):
    """Whose rows a change writes. Changes that share a scope happen one after the other."""

    kind: str
    id: int = 0

    @classmethod
    def channel(cls, channel_id: int) -> "Scope":
        return cls("channel", channel_id)

    @classmethod
    def user(cls, user_id: int) -> "Scope":
        return cls("user", user_id)

    @classmethod
    def server(cls, guild_id: int) -> "Scope":
        return cls("server", guild_id)


class Statements(Protocol):
    """Parameters are $1, $2 and so on. A write names its scope, which the change must hold.

    A StorageError loses the whole transaction, so it is caught only outside the `async with`.
    """

    async def rows(self, sql: str, *parameters: object) -> list[Any]: ...

    async def row(self, sql: str, *parameters: object) -> Any:
        """The first row, or None."""

    async def write(self, scope: Scope, sql: str, *parameters: object) -> None: ...

    async def write_each(
        self, scope: Scope, sql: str, rows: Sequence[Sequence[object]]
    ) -> None: ...

    async def write_one(self, scope: Scope, sql: str, *parameters: object) -> None:
        """A write that is conditional on a revision: changing no row is a conflict."""


class Transaction(Statements, Protocol):
    async def claim(self, interaction_id: int) -> None:
        """Save the id with the change, or raise AlreadyHandled. A negative one is never pruned."""


class Database(Protocol):
    def read(self) -> AbstractAsyncContextManager[Transaction]: ...

    def glance(self) -> Statements:
        """For single reads of what is committed, which wait for no writer."""

    def write(self, *scopes: Scope) -> AbstractAsyncContextManager[Transaction]:
        """All or nothing, and on disk by the time that the block is left."""

    async def scrub(self) -> None:
        """Overwrite deleted text that the engine may still hold."""

    async def aclose(self) -> None: ...
