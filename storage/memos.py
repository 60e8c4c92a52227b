"""Text that a posted button refers to by key."""

import hashlib
from dataclasses import dataclass

from storage.statements import Repository


@dataclass(frozen=True, slots=True)
class Memo:
    owner_id: int
    channel_id: int
    body: str


class MemoRepository(Repository):
    async def keep(self, memo: Memo) -> str:
        """The key follows from the content, so a repeated request takes no more room."""
        content = f"{memo.owner_id}:{memo.channel_id}:{memo.body}".encode()
        key = hashlib.blake2b(content, digest_size=12).hexdigest()
        sql = "INSERT INTO memos VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING"
        self._sql.write(sql, key, memo.owner_id, memo.channel_id, memo.body)
        return key

    async def find(self, key: str) -> Memo | None:
        row = await self._sql.row("SELECT owner_id, channel_id, body FROM memos WHERE key = ?", key)
        return Memo(*row) if row else None

    async def owned_by(self, user_id: int) -> list[Memo]:
        sql = "SELECT owner_id, channel_id, body FROM memos WHERE owner_id = ?"
        return [Memo(*row) for row in await self._sql.rows(sql, user_id)]

    async def forget(self, user_id: int) -> None:
        self._sql.write("DELETE FROM memos WHERE owner_id = ?", user_id)
