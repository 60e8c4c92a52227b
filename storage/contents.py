"""A whole database as rows, which is how a copy sees either engine."""

from collections.abc import AsyncIterator, Sequence
from typing import Any, Protocol, TypeAlias

Rows: TypeAlias = Sequence[Sequence[Any]]

ROWS_AT_ONCE = 200  # the first release could store megabytes in one
LEDGER_TRIGGER = "ae_ledger_moves_will"  # off while filling, since seats come with their balances


class Contents(Protocol):
    async def number(self, sql: str) -> int: ...

    async def execute(self, sql: str) -> None: ...

    def rows(self, table: str) -> AsyncIterator[Rows]: ...

    async def add(self, table: str, rows: Rows) -> None: ...

    async def last_session_id(self) -> int:
        """Returns the highest ever given out, since a posted button may carry a deleted one."""

    async def set_last_session_id(self, last: int) -> None: ...
