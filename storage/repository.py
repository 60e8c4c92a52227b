"""What every repository is built on."""

from collections.abc import Sequence
from typing import Any, cast

import aiosqlite


class Repository:
    """Valid only inside the transaction that handed it out."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def _run(self, sql: str, *parameters: object) -> list[Any]:
        # One trip to the connection's thread, where execute and fetch would be two.
        return cast(list[Any], await self._connection.execute_fetchall(sql, parameters))

    async def _one(self, sql: str, *parameters: object) -> Any:
        rows = await self._run(sql, *parameters)
        return rows[0] if rows else None

    async def _each(self, sql: str, rows: Sequence[Sequence[object]]) -> None:
        if rows:
            await self._connection.executemany(sql, rows)
