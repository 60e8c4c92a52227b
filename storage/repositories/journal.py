"""Each channel's journal: the steps of its scenes, and what undoing the latest takes."""

from collections.abc import AsyncIterator
from datetime import datetime
from typing import Any, NamedTuple

from rules.magic.game import Game
from rules.magic.library import Library
from rules.model import Frozen
from rules.scene.journal import Step
from rules.scene.order import TurnOrder
from rules.scene.people import renamed
from storage.database import Database, Scope, made_at
from storage.repository import PersonalRepository

UNDO_DEPTH = 20
SCENES_KEPT = 20

_LATELY = 500  # steps
_READ_AT_ONCE = 200
_COLUMNS = "number, interaction_id, user_id, undone, step"
_APPEND = (
    "INSERT INTO scene_steps VALUES ($1,"
    " (SELECT coalesce(max(number), 0) + 1 FROM scene_steps WHERE channel_id = $1),"
    " $2, $3, $4, FALSE, $5, $6)"
)
_UNDOABLE = "FROM scene_steps WHERE channel_id = $1 AND reversal IS NOT NULL ORDER BY number DESC"
_OPENINGS = "FROM scene_steps WHERE channel_id = $1 AND opens ORDER BY number DESC"
_SEAL = "UPDATE scene_steps SET reversal = NULL WHERE channel_id = $1 AND reversal IS NOT NULL"


class Count(Frozen):
    """A change to a number on a character."""

    user: int
    character: str
    counter: str
    before: int
    after: int


class Reversal(Frozen):
    """What a step changed, as it was before."""

    order: TurnOrder | None = None
    session: tuple[int, int] | None = None  # its id and revision
    counts: tuple[Count, ...] = ()
    libraries: tuple[tuple[int, Library, Library], ...] = ()  # whose, before and after
    game: tuple[Game | None] | None = None  # of Magic; inside, None if there was none
    is_chance: bool = False  # dice or cards decided it, so its player cannot take it back
    struck: int = 0  # the interaction of a check that it struck from the log
    is_barrier: bool = False  # neither it nor any step before it can be undone


class Entry(NamedTuple):
    number: int
    interaction_id: int
    user: int
    is_undone: bool
    step: Step | None  # None if it was removed at a player's wish

    @property
    def time(self) -> datetime:
        return made_at(self.interaction_id)


class Span(NamedTuple):
    """The steps of one scene."""

    first: int
    last: int
    started: datetime


def _entry(row: Any) -> Entry:
    number, interaction_id, user, undone, step = row[:5]
    read = Step.model_validate_json(step) if step else None
    return Entry(number, interaction_id, user, bool(undone), read)


class Journal(PersonalRepository):
    personal_tables = ("scene_steps", "scene_players")

    async def append(
        self,
        channel_id: int,
        interaction_id: int,
        user_id: int,
        step: Step,
        reversal: Reversal | None,
        *,
        opens: bool = False,
    ) -> None:
        scope = Scope.channel(channel_id)
        if opens:
            await self.seal(channel_id)
            oldest = f"SELECT number {_OPENINGS} LIMIT 1 OFFSET {SCENES_KEPT - 2}"
            sql = f"DELETE FROM scene_steps WHERE channel_id = $1 AND number < ({oldest})"
            await self._sql.write(scope, sql, channel_id)
        await self._sql.write(
            scope,
            _APPEND,
            *(channel_id, interaction_id, user_id, opens),
            step.model_dump_json(exclude_defaults=True),
            reversal and reversal.model_dump_json(exclude_defaults=True),
        )
        users = {user_id, *(event.user for event in step.events if event.user)}
        sql = "INSERT INTO scene_players VALUES ($1, $2) ON CONFLICT DO NOTHING"
        await self._sql.write_each(scope, sql, [(user, channel_id) for user in users])
        if reversal and (reversal.order or reversal.libraries):  # only these take much room
            beyond = f"SELECT number {_UNDOABLE} LIMIT 1 OFFSET {UNDO_DEPTH}"
            await self._sql.write(scope, f"{_SEAL} AND number <= ({beyond})", channel_id)

    async def seal(self, channel_id: int) -> None:
        """Makes everything so far final."""
        await self._sql.write(Scope.channel(channel_id), _SEAL, channel_id)

    async def to_undo(self, channel_id: int) -> tuple[Entry, Reversal] | None:
        row = await self._sql.row(f"SELECT {_COLUMNS}, reversal {_UNDOABLE} LIMIT 1", channel_id)
        return (_entry(row), Reversal.model_validate_json(row[5])) if row else None

    async def latest(self, channel_id: int) -> list[Entry]:
        """Returns the last few steps, newest first."""
        sql = f"SELECT {_COLUMNS} FROM scene_steps WHERE channel_id = $1 ORDER BY number DESC"
        return list(map(_entry, await self._sql.rows(f"{sql} LIMIT {UNDO_DEPTH}", channel_id)))

    async def id_to_undo(self, channel_id: int) -> int:
        row = await self._sql.row(f"SELECT interaction_id {_UNDOABLE} LIMIT 1", channel_id)
        return int(row[0]) if row else 0

    async def mark_undone(self, channel_id: int, number: int) -> None:
        sql = "UPDATE scene_steps SET undone = TRUE, reversal = NULL"
        sql += " WHERE channel_id = $1 AND number = $2"
        await self._sql.write(Scope.channel(channel_id), sql, channel_id, number)

    async def strike(self, channel_id: int, interaction_id: int, *, is_undone: bool) -> None:
        """Marks a recent step that was taken back out of turn, or unmarks it."""
        sql = (
            "UPDATE scene_steps SET undone = $3 WHERE channel_id = $1 AND interaction_id = $2 AND"
            f" number > (SELECT max(number) - {_LATELY} FROM scene_steps WHERE channel_id = $1)"
        )
        await self._sql.write(Scope.channel(channel_id), sql, channel_id, interaction_id, is_undone)

    async def was_undone(self, channel_id: int, interaction_id: int) -> bool:
        """Looks among the latest steps, since only a recent roll can be dealt."""
        sql = (
            "SELECT 1 FROM (SELECT interaction_id, undone FROM scene_steps WHERE channel_id = $1"
            f" ORDER BY number DESC LIMIT {_LATELY}) lately WHERE interaction_id = $2 AND undone"
        )
        return bool(await self._sql.row(sql, channel_id, interaction_id))

    async def follow_rename(self, channel_id: int, user: int, old: str, new: str) -> None:
        """Points the latest steps at a character's new name, so that they can still be undone."""
        latest = f"SELECT number, reversal {_UNDOABLE} LIMIT {2 * UNDO_DEPTH}"
        for number, text in await self._sql.rows(latest, channel_id):
            was = Reversal.model_validate_json(text)
            counts = tuple(
                each.but(character=new) if (each.user, each.character) == (user, old) else each
                for each in was.counts
            )
            now = was.but(counts=counts, order=was.order and renamed(was.order, user, old, new))
            await self._sql.write(
                Scope.channel(channel_id),
                "UPDATE scene_steps SET reversal = $3 WHERE channel_id = $1 AND number = $2",
                *(channel_id, number, now.model_dump_json(exclude_defaults=True)),
            )

    async def first_id(self, channel_id: int) -> int | None:
        """Returns the interaction with which the channel's journal begins."""
        sql = "SELECT interaction_id FROM scene_steps WHERE channel_id = $1 ORDER BY number LIMIT 1"
        row = await self._sql.row(sql, channel_id)
        return row[0] if row else None

    async def scenes(self, channel_id: int) -> list[Span]:
        """Lists the channel's scenes, newest first."""
        steps = "SELECT number, interaction_id FROM scene_steps WHERE channel_id = $1"
        if not (newest := await self._sql.row(f"{steps} ORDER BY number DESC LIMIT 1", channel_id)):
            return []
        starts = dict(await self._sql.rows(f"{steps} AND opens", channel_id))
        starts |= dict(await self._sql.rows(f"{steps} ORDER BY number LIMIT 1", channel_id))
        spans, last = [], newest[0]
        for first in sorted(starts, reverse=True):
            spans.append(Span(first, last, made_at(starts[first])))
            last = first - 1
        return spans

    @classmethod
    async def entries(
        cls, database: Database, channel_id: int, first: int, last: int
    ) -> AsyncIterator[Entry]:
        """Yields those steps, oldest first. Between reads, other tables get their turn."""
        sql = f"SELECT {_COLUMNS} FROM scene_steps WHERE channel_id = $1"
        sql += " AND number BETWEEN $2 AND $3 ORDER BY number"
        for start in range(first, last + 1, _READ_AT_ONCE):
            end = min(start + _READ_AT_ONCE - 1, last)
            for row in await database.glance().rows(sql, channel_id, start, end):
                yield _entry(row)

    async def scopes_of(self, user_id: int) -> list[Scope]:
        sql = "SELECT channel_id FROM scene_players WHERE user_id = $1"
        return [Scope.channel(channel_id) for (channel_id,) in await self._sql.rows(sql, user_id)]

    async def forget(self, user_id: int, interaction_id: int) -> None:
        """Empties every step that they made or are named in. Undo could bring them back."""
        for scope in await self.scopes_of(user_id):
            await self.seal(scope.id)
            await self._sql.write(
                scope,
                "UPDATE scene_steps SET user_id = 0, step = ''"
                " WHERE channel_id = $1 AND (user_id = $2 OR step LIKE $3)",
                *(scope.id, user_id, f"%:{user_id}%"),
            )
            sql = "DELETE FROM scene_players WHERE channel_id = $1 AND user_id = $2"
            await self._sql.write(scope, sql, scope.id, user_id)

    @classmethod
    async def export(cls, database: Database, user_id: int) -> AsyncIterator[tuple[str, Any]]:
        async def steps() -> AsyncIterator[dict[str, Any]]:
            journal = cls(database.glance())
            for _, channel_id in await journal.scopes_of(user_id):
                for span in reversed(await journal.scenes(channel_id)):
                    async for entry in cls.entries(database, channel_id, span.first, span.last):
                        if events := _events_of(entry, user_id):
                            when = entry.time.isoformat()
                            yield {"channel_id": str(channel_id), "time": when, "events": events}

        yield "scene_steps", steps()


def _events_of(entry: Entry, user_id: int) -> list[dict[str, Any]]:
    return [
        event.model_dump(mode="json", exclude={"user", "author"}, exclude_defaults=True)
        for event in (entry.step.events if entry.step else ())
        if (event.user or entry.user) == user_id
    ]
