"""What an engine offers to repositories and services."""

from collections.abc import Awaitable, Callable, Container, Sequence
from contextlib import AbstractAsyncContextManager
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple, Protocol, TypeAlias

from storage.errors import Fault, StorageError

# An id counts milliseconds from its 23rd bit. An interaction's token lasts a quarter of an hour.
ID_SECOND = 1000 << 22
IDS_KEPT_FOR = 3600 * ID_SECOND
_DISCORD_EPOCH = datetime(2015, 1, 1, tzinfo=UTC)


def made_at(interaction_id: int) -> datetime:
    return _DISCORD_EPOCH + timedelta(milliseconds=interaction_id >> 22)


class Scope(NamedTuple):
    """Whose rows a change writes. Changes that share a scope happen one after the other."""

    kind: str
    id: int = 0

    @classmethod
    def channel(cls, channel_id: int) -> "Scope":
        return cls("channel", channel_id)

    @classmethod
    def scene(cls, channel_id: int) -> "Scope":
        """Covers a channel's turn order, and whether it has a session. The channel is held too."""
        return cls("scene", channel_id)

    @classmethod
    def user(cls, user_id: int) -> "Scope":
        return cls("user", user_id)

    @classmethod
    def server(cls, guild_id: int) -> "Scope":
        return cls("server", guild_id)


def require_scope(scope: Scope, held: Container[Scope]) -> None:
    if scope not in held:
        raise StorageError(Fault.DEFECT, f"the change does not hold {scope}")


class Statements(Protocol):
    """Parameters are $1, $2 and so on. A write names its scope, which the change must hold.

    A StorageError loses the whole transaction, so it is caught only outside the `async with`.
    """

    async def rows(self, sql: str, *parameters: object) -> list[Any]: ...

    async def row(self, sql: str, *parameters: object) -> Any:
        """Returns the first row, or None."""

    async def write(self, scope: Scope, sql: str, *parameters: object) -> None: ...

    async def write_each(
        self, scope: Scope, sql: str, rows: Sequence[Sequence[object]]
    ) -> None: ...

    async def write_one(self, scope: Scope, sql: str, *parameters: object) -> None:
        """Writes on condition of a revision: changing no row is a conflict."""

    @property
    def stamps(self) -> dict[Scope, int]:
        """Holds a number that a change may note for each scope that it holds.

        The next finds it here only if the engine is sure that nobody has come between them.
        """


class ReadOnly:
    """What the engines' glances have in common."""

    @property
    def stamps(self) -> dict[Scope, int]:
        return {}

    async def rows(self, sql: str, *parameters: object) -> list[Any]:
        raise NotImplementedError

    async def row(self, sql: str, *parameters: object) -> Any:
        rows = await self.rows(sql, *parameters)
        return rows[0] if rows else None

    async def write(self, scope: Scope, *_: object, **__: object) -> None:
        require_scope(scope, ())

    write_each = write_one = write


class Transaction(Statements, Protocol):
    async def claim(self, interaction_id: int) -> None:
        """Saves the id with the change, or raises AlreadyHandled. Negative ids are never pruned."""

    async def announce(self, scope: Scope) -> None:
        """Tells other processes, once committed, to renew what they keep of the scope."""


# Told of a scope that was announced, or None if announcements may have been missed.
Follower: TypeAlias = Callable[[Scope | None], Awaitable[None]]


class Shards(NamedTuple):
    first: int
    last: int
    total: int

    @property
    def ids(self) -> range:
        return range(self.first, self.last + 1)

    def __str__(self) -> str:
        return f"{self.first}-{self.last}/{self.total}"


class Peers(Protocol):
    """How the processes on one database keep out of each other's way."""

    follower: Follower | None

    @property
    def is_reachable(self) -> bool: ...

    async def hold(self, shards: Shards) -> str | None:
        """Takes all of them until the database is closed, or says what is in the way."""

    async def wait_until_displaced(self) -> None:
        """Returns if another process took our shards while we were cut off."""

    async def turn(self, name: str, seconds: float) -> float:
        """Takes the next `seconds` of a rate limit and returns 0, or says how long to wait."""

    async def pause(self, name: str, seconds: float) -> None:
        """Gives nobody a turn for that long."""


class Database(Protocol):
    @property
    def peers(self) -> Peers: ...

    def read(self) -> AbstractAsyncContextManager[Transaction]: ...

    def glance(self, at: Scope | None = None) -> Statements:
        """Serves single reads of what is committed, which wait for no writer.

        Saying that they are all `at` one scope's rows lets an engine keep their small answers.
        """

    def write(self, *scopes: Scope) -> AbstractAsyncContextManager[Transaction]:
        """Opens a change: all or nothing, and on disk by the time that the block is left."""

    async def scrub(self) -> None:
        """Overwrites deleted text that the engine may still hold."""

    async def aclose(self) -> None: ...


async def is_claimed(sql: Statements, interaction_id: int) -> bool:
    return bool(await sql.row("SELECT 1 FROM handled WHERE interaction_id = $1", interaction_id))
