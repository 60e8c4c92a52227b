"""Text that a posted button refers to by key."""

import base64
import hashlib
import zlib
from collections.abc import AsyncIterator, Collection
from dataclasses import dataclass
from typing import Any

from storage.database import Database, Scope
from storage.quota import FOR_MEMOS
from storage.repository import PersonalRepository

MAX_MEMO_BYTES = 16_000

_WORTH_PACKING = 5 * MAX_MEMO_BYTES
_PACKED = "\x02"  # no other memo starts with a control character
_KEYS_AT_ONCE = 20  # a released version stored megabytes in one
_OVERHEAD = 100  # a row's other columns and its indexes
_LATEST = "(SELECT coalesce(max(upto), 0) FROM memos WHERE owner_id = ${})"
# A repeat is made new again only once it is old, or repeats alone would push the others out.
_KEEP = f"""
INSERT INTO memos VALUES ($1, $2, $3, $4, {_LATEST.format(2)} + $5)
ON CONFLICT (key) DO UPDATE SET upto = excluded.upto
WHERE memos.upto < excluded.upto - {FOR_MEMOS // 2}
"""
_MAKE_ROOM = f"DELETE FROM memos WHERE owner_id = $1 AND upto < {_LATEST.format(1)} - {FOR_MEMOS}"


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
    personal_tables = ("memos", "memo_mentions")

    async def keep(self, memo: Memo, others: Collection[int] = ()) -> str | None:
        """Returns its key, or None if it is too long. A repeat has the same key and row.

        It goes when its owner is forgotten, or any of the `others`.
        """
        if (stored := _packed(memo.body)) is None:
            return None
        content = f"{memo.owner_id}:{memo.channel_id}:{memo.body}".encode()
        key = hashlib.blake2b(content, digest_size=12).hexdigest()
        scope, row = Scope.user(memo.owner_id), (key, memo.owner_id, memo.channel_id, stored)
        await self._sql.write(scope, _KEEP, *row, _OVERHEAD + len(stored))
        await self._sql.write(scope, _MAKE_ROOM, memo.owner_id)
        if others:
            sql = "INSERT INTO memo_mentions VALUES ($1, $2) ON CONFLICT DO NOTHING"
            await self._sql.write_each(scope, sql, [(key, user) for user in others])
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
        mentions = "key IN (SELECT key FROM memo_mentions WHERE user_id = $1)"
        for condition in (mentions, "owner_id = $1"):
            sql = f"DELETE FROM memos WHERE {condition}"
            await self._sql.write(Scope.user(user_id), sql, user_id)

    async def forget_text(self, user_id: int, text: str) -> None:
        """Deletes the memos from before format 3 that hold it, since those list nobody."""
        sql = "DELETE FROM memos WHERE upto = 0 AND replace(body, $1, '') <> body"
        await self._sql.write(Scope.user(user_id), sql, text)
