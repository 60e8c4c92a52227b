"""What each player has answered, of the things that can be answered only once."""

from collections.abc import AsyncIterator
from typing import Any, NamedTuple

from storage.database import Database, Scope
from storage.repository import PersonalRepository

_KEPT = 500  # for each player
_MAKE_ROOM = f"""
DELETE FROM answers WHERE user_id = $1 AND subject <
(SELECT subject FROM answers WHERE user_id = $1 ORDER BY subject DESC LIMIT 1 OFFSET {_KEPT - 1})
"""


class Answer(NamedTuple):
    subject: int
    caller: int = 0
    result: str = ""


class Answers(PersonalRepository):
    personal_tables = ("answers",)

    async def add(self, user_id: int, channel_id: int, answer: Answer, rolled: int) -> bool:
        """Returns False if they have answered it before. A push amends the result of its call."""
        sql = "SELECT 1 FROM answers WHERE user_id = $1 AND subject = $2"
        if await self._sql.row(sql, user_id, answer.subject):
            return False
        row = user_id, answer.subject, channel_id, answer.caller, answer.result, rolled
        scope = Scope.user(user_id)
        await self._sql.write(scope, "INSERT INTO answers VALUES ($1, $2, $3, $4, $5, $6)", *row)
        sql = "UPDATE answers SET result = result || $3 WHERE user_id = $1 AND rolled = $2"
        await self._sql.write(scope, sql, user_id, answer.subject, f" → {answer.result}")
        await self._sql.write(scope, _MAKE_ROOM, user_id)
        return True

    async def to(self, subject: int) -> dict[int, str]:
        sql = "SELECT user_id, result FROM answers WHERE subject = $1 ORDER BY user_id"
        return {row[0]: row[1] for row in await self._sql.rows(sql, subject)}

    async def players_of(self, caller: int, channel_id: int, since: int) -> list[int]:
        sql = (
            "SELECT user_id FROM answers WHERE caller = $1 AND channel_id = $2 AND subject > $3"
            " GROUP BY user_id ORDER BY max(subject) DESC"
        )
        return [user for (user,) in await self._sql.rows(sql, caller, channel_id, since)]

    async def _answerers(self, caller: int) -> list[int]:
        sql = "SELECT DISTINCT user_id FROM answers WHERE caller = $1"
        return [user for (user,) in await self._sql.rows(sql, caller)]

    async def scopes_of(self, user_id: int) -> list[Scope]:
        return [Scope.user(each) for each in (user_id, *await self._answerers(user_id))]

    async def forget(self, user_id: int, interaction_id: int) -> None:
        await super().forget(user_id, interaction_id)
        sql = "UPDATE answers SET caller = 0 WHERE user_id = $1 AND caller = $2"
        for each in await self._answerers(user_id):
            await self._sql.write(Scope.user(each), sql, each, user_id)

    @classmethod
    async def export(cls, database: Database, user_id: int) -> AsyncIterator[tuple[str, Any]]:
        sql = "SELECT channel_id, result FROM answers WHERE user_id = $1 ORDER BY subject"
        rows = await database.glance().rows(sql, user_id)
        yield "answered_calls", [{"channel_id": str(c), "result": text} for c, text in rows]
