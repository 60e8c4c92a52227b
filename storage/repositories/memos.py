"""Text that a posted button refers to by key."""

import base64
import hashlib
import zlib
from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import Any

from storage.database import Database, Scope
from storage.repository import PersonalRepository

MAX_MEMO_BYTES = 16_000

_WORTH_PACKING = 5 * MAX_MEMO_BYTES
_PACKED = "\x02"  # no other memo starts with a control character
_KEYS_AT_ONCE = 20  # a released version stored megabytes in one


@dataclass(frozen=True, slots=True)
class Memo:
    owner_id: int
    channel_id: int
    body: str


def _packed(body: str) -> str | None:
    data = body.encode()
    if len(data) <= MAX_MEMO_BYTES:
        return body
    if len(data) > _WORTH_PACKING:
        return None
    packed = _PACKED + base64.b64encode(zlib.compress(data)).decode()
    return packed if len(packed) <= MAX_MEMO_BYTES else None


def _unpacked(stored: str) -> str:
    is_packed = stored.startswith(_PACKED)
    return zlib.decompress(base64.b64decode(stored[1:])).decode() if is_packed else stored


class Memos(PersonalRepository):
    personal_tables = ("memos",)

    async def keep(self, memo: Memo) -> str | None:
        """Returns its key, or None if it is too long. A repeat has the same key and row."""
        if (stored := _packed(memo.body)) is None:
            return None
        content = f"{memo.owner_id}:{memo.channel_id}:{memo.body}".encode()
        key = hashlib.blake2b(content, digest_size=12).hexdigest()
        await self._sql.write(
            Scope.user(memo.owner_id),
            "INSERT INTO memos VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
            *(key, memo.owner_id, memo.channel_id, stored),
        )
        return key

    async def find(self, key: str) -> Memo | None:
        sql = "SELECT owner_id, channel_id, body FROM memos WHERE key = $1"
        row = await self._sql.row(sql, key)
        return Memo(row[0], row[1], _unpacked(row[2])) if row else None

    @classmethod
    async def export(cls, database: Database, user_id: int) -> AsyncIterator[tuple[str, Any]]:
        async def texts() -> AsyncIterator[dict[str, str]]:
            async with database.read() as sql:
                keys = await sql.rows("SELECT key FROM memos WHERE owner_id = $1", user_id)
            for start in range(0, len(keys), _KEYS_AT_ONCE):
                async with database.read() as sql:
                    found = [await cls(sql).find(k) for (k,) in keys[start : start + _KEYS_AT_ONCE]]
                for memo in filter(None, found):
                    yield {"channel_id": str(memo.channel_id), "text": memo.body}

        yield "text_behind_buttons", texts()

    async def forget(self, user_id: int, interaction_id: int) -> None:
        await self._sql.write(Scope.user(user_id), "DELETE FROM memos WHERE owner_id = $1", user_id)
