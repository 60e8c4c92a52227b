"""Assault Engine sessions, their ledger and their history."""

import secrets
from collections import defaultdict
from collections.abc import AsyncIterator
from dataclasses import dataclass
from datetime import datetime
from itertools import zip_longest
from operator import attrgetter
from typing import Any

from cachetools import LRUCache
from pydantic_core import from_json

from rules.assault.actions import Deed, LedgerLine, Outcome, Reason, Record
from rules.assault.d100 import Verdict
from rules.assault.session import anonymised, depart
from rules.assault.state import Seat, Session
from storage.database import Database, Scope, made_at
from storage.repositories import assault_undo
from storage.repository import PersonalRepository, marks

UNDO_DEPTH = 40  # actions, of which one step can make two

_NO_STAMP = -1
_SEATS_KEPT = 2000
_READ_AT_ONCE = 250  # between reads, other tables get their turn on the database
_SESSION_COLUMNS = {"id", "revision", "ended", "seats", "checks"}
_SEAT_COLUMNS = ("number", "user", "will", "held", "last_will")
_details = attrgetter(*Seat.model_fields.keys() - _SEAT_COLUMNS)

# One statement: the session's own row, then its seats and its checks, unless $2 is its stamp.
_SESSION = """
WITH s AS (SELECT * FROM ae_sessions WHERE {0})
SELECT 0, 0, state, id, revision, CAST(ended AS INTEGER), stamp FROM s
UNION ALL
SELECT 1, seat.number, details, user_id, will, held, last_will
FROM s JOIN ae_seats seat ON session_id = id WHERE stamp <> $2
UNION ALL
SELECT 2, roller, c.state, 0, 0, 0, 0 FROM s JOIN ae_checks c ON session_id = id WHERE stamp <> $2
ORDER BY 1, 2
"""
_LIVE = _SESSION.format("channel_id = $1 AND NOT ended")
_BY_ID = _SESSION.format("channel_id = $1 AND id = $3")
_ADD_ACTION = f"INSERT INTO ae_actions VALUES ({marks(12)})"
_ADD_ENTRY = f"INSERT INTO ae_ledger VALUES ({marks(10)})"

# Each channel's live session as it was last saved, since reading one costs more than the rest of a
# roll. It comes with its stamp, which must be checked.
_last_saved: LRUCache[int, tuple[int, Session]] = LRUCache(
    _SEATS_KEPT, getsizeof=lambda kept: max(1, len(kept[1].seats))
)


@dataclass(frozen=True, slots=True)
class Logged:
    number: int
    time: datetime
    dice: str
    record: Record
    entries: tuple[LedgerLine, ...]


@dataclass(frozen=True, slots=True)
class Listed:
    id: int
    number: int
    ended: bool
    started: datetime


class Sessions(PersonalRepository):
    personal_tables = ("ae_undo", "ae_ledger", "ae_actions", "ae_checks", "ae_seats", "ae_sessions")

    async def live(self, channel_id: int) -> Session | None:
        stamp, kept = _last_saved.get(channel_id, (_NO_STAMP, None))
        if stamp == self._sql.stamps.get(Scope.channel(channel_id)):
            return kept
        rows = await self._sql.rows(_LIVE, channel_id, stamp)
        return kept if rows and rows[0][-1] == stamp else _session(rows)

    async def by_id(self, channel_id: int, session_id: int) -> Session | None:
        return _session(await self._sql.rows(_BY_ID, channel_id, _NO_STAMP, session_id))

    async def listing(self, channel_id: int) -> list[Listed]:
        """Returns the channel's sessions, newest first."""
        rows = await self._sql.rows(
            "SELECT id, s.number, ended, interaction_id FROM ae_sessions s"
            " JOIN ae_actions a ON a.session_id = id AND a.number = 1"
            " WHERE channel_id = $1 ORDER BY s.number DESC",
            channel_id,
        )
        return [Listed(id_, n, bool(ended), made_at(first)) for id_, n, ended, first in rows]

    async def save(
        self, channel_id: int, interaction_id: int, before: Session, outcome: Outcome
    ) -> Session:
        """Returns the session with its id."""
        scope = Scope.channel(channel_id)
        session = await self._save_session(scope, before, outcome.session)
        record, key = outcome.record, (session.id, session.revision)
        await self._sql.write(
            scope,
            _ADD_ACTION,
            *(*key, interaction_id, " ".join(map(str, outcome.dice))),
            *(record.deed, record.actor, record.subject, record.target, record.roll),
            *(record.verdict, record.note, record.undoes),
        )
        await self._sql.write_each(
            scope,
            _ADD_ENTRY,
            [
                (*key, line, e.seat, e.reason, e.will, e.held, e.last_will, e.balance, e.excess)
                for line, e in enumerate(outcome.entries)
            ],
        )
        if session.ended:
            await self._sql.write(scope, "DELETE FROM ae_undo WHERE session_id = $1", session.id)
        elif outcome.undoable:
            await self._sql.write(
                scope,
                "INSERT INTO ae_undo VALUES ($1, coalesce((SELECT (slot + 1) % $2 FROM ae_undo"
                " WHERE session_id = $1 ORDER BY revision DESC LIMIT 1), 0), $3, $4)"
                " ON CONFLICT (session_id, slot)"
                " DO UPDATE SET revision = excluded.revision, session = excluded.session",
                *(session.id, UNDO_DEPTH, before.revision),
                assault_undo.difference(before, session),
            )
        return session

    async def _save_session(self, scope: Scope, before: Session, session: Session) -> Session:
        state = session.model_dump_json(exclude=_SESSION_COLUMNS)
        stamp = secrets.randbits(63)
        values = session.revision, session.ended, state, stamp
        if before.id:
            await self._sql.write_one(
                scope,
                "UPDATE ae_sessions SET revision = $1, ended = $2, state = $3, stamp = $4"
                " WHERE id = $5 AND revision = $6",
                *(*values, before.id, before.revision),
            )
        else:
            await self._sql.write(
                scope,
                "INSERT INTO ae_sessions (channel_id, number, revision, ended, state, stamp)"
                " VALUES ($1,"
                " (SELECT coalesce(max(number), 0) + 1 FROM ae_sessions WHERE channel_id = $1),"
                " $2, $3, $4, $5)",
                *(scope.id, *values),
            )
            # Not RETURNING, which SQLite before 3.35 lacks.
            newest = "SELECT id FROM ae_sessions WHERE channel_id = $1 ORDER BY number DESC LIMIT 1"
            session = session.but(id=(await self._sql.row(newest, scope.id))[0])
        await self._sql.write_each(
            scope,
            "INSERT INTO ae_seats (session_id, number, user_id, details) VALUES ($1, $2, $3, $4)"
            " ON CONFLICT (session_id, number) DO UPDATE SET details = excluded.details",
            [
                (session.id, seat.number, seat.user, seat.model_dump_json(exclude={*_SEAT_COLUMNS}))
                for seat, was in zip_longest(session.seats, before.seats)
                if seat is not was and (was is None or _details(seat) != _details(was))
            ],
        )
        await self._save_checks(scope, before, session)
        if session.ended:
            _last_saved.pop(scope.id, None)
        else:
            _last_saved[scope.id] = stamp, session
        self._sql.stamps[scope] = stamp
        return session

    async def _save_checks(self, scope: Scope, before: Session, session: Session) -> None:
        earlier = {check.roller: check for check in before.checks}
        await self._sql.write_each(
            scope,
            "INSERT INTO ae_checks VALUES ($1, $2, $3)"
            " ON CONFLICT (session_id, roller) DO UPDATE SET state = excluded.state",
            [
                (session.id, check.roller, check.model_dump_json())
                for check in session.checks
                if check is not earlier.pop(check.roller, None)
            ],
        )
        sql = "DELETE FROM ae_checks WHERE session_id = $1 AND roller = $2"
        await self._sql.write_each(scope, sql, [(session.id, roller) for roller in earlier])

    async def revision_to_undo(self, session_id: int) -> int | None:
        sql = "SELECT max(revision) FROM ae_undo WHERE session_id = $1"
        revision: int | None = (await self._sql.row(sql, session_id))[0]
        return revision

    async def pop_undo(self, channel_id: int, session: Session) -> Session | None:
        row = await self._sql.row(
            "SELECT slot, session FROM ae_undo WHERE session_id = $1"
            " ORDER BY revision DESC LIMIT 1",
            session.id,
        )
        if row is None:
            return None
        sql = "DELETE FROM ae_undo WHERE session_id = $1 AND slot = $2"
        await self._sql.write(Scope.channel(channel_id), sql, session.id, row[0])
        return assault_undo.earlier(session, row[1])

    async def history(self, session_id: int, first: int, last: int) -> list[Logged]:
        """Returns the actions numbered `first` to `last`, oldest first."""
        entries: dict[int, list[LedgerLine]] = defaultdict(list)
        for action, seat, reason, *amounts in await self._sql.rows(
            "SELECT action, seat, reason, will, held, last_will, balance, excess FROM ae_ledger"
            " WHERE session_id = $1 AND action BETWEEN $2 AND $3 ORDER BY action, line",
            *(session_id, first, last),
        ):
            entries[action].append(LedgerLine(seat, Reason(reason), *amounts))
        rows = await self._sql.rows(
            "SELECT number, interaction_id, dice, deed, actor, subject, target, roll, verdict,"
            " note, undoes FROM ae_actions WHERE session_id = $1 AND number BETWEEN $2 AND $3"
            " ORDER BY number",
            *(session_id, first, last),
        )
        return [
            Logged(number, made_at(interaction_id), dice, _record(record), tuple(entries[number]))
            for number, interaction_id, dice, *record in rows
        ]

    @classmethod
    async def long_history(
        cls, database: Database, session: Session, first: int, last: int
    ) -> AsyncIterator[Logged]:
        step = max(5, _READ_AT_ONCE * 4 // max(4, len(session.seats)))  # an entry a seat, at worst
        for start in range(first, last + 1, step):
            async with database.read() as sql:
                history = await cls(sql).history(session.id, start, min(start + step - 1, last))
            for logged in history:
                yield logged

    async def _attended(self, user_id: int) -> list[tuple[int, int]]:
        """Returns the channel and the id of each session that knows the user."""
        return await self._sql.rows(
            "SELECT channel_id, id FROM ae_seats JOIN ae_sessions ON id = session_id"
            " WHERE user_id = $1 ORDER BY id",
            user_id,
        )

    @classmethod
    async def export(cls, database: Database, user_id: int) -> AsyncIterator[tuple[str, Any]]:
        """Yields the player's own part in each session. Others appear only as seat numbers."""

        async def own_history(session: Session, seat: int) -> AsyncIterator[dict[str, Any]]:
            async for logged in cls.long_history(database, session, 1, session.revision):
                entries = [_fields(entry) for entry in logged.entries if entry.seat == seat]
                involved = seat in (logged.record.actor, logged.record.subject)
                if involved or entries:
                    action = _fields(logged.record) | {"dice": logged.dice} if involved else {}
                    when = logged.time.isoformat()
                    yield {"number": logged.number, "time": when, **action, "ledger": entries}

        async def sessions() -> AsyncIterator[dict[str, Any]]:
            async with database.read() as sql:
                attended = await cls(sql)._attended(user_id)
            for channel_id, session_id in attended:
                async with database.read() as sql:
                    session = await cls(sql).by_id(channel_id, session_id)
                if session and (seat := session.seat_of(user_id)):
                    yield {
                        "channel_id": str(channel_id),
                        "ended": session.ended,
                        "gm": session.gm == seat.number,
                        "seat": seat.model_dump(exclude={"user"}),
                        "stakes": [
                            s.model_dump() for s in session.stakes if s.backer == seat.number
                        ],
                        "history": own_history(session, seat.number),
                    }

        yield "assault_sessions", sessions()

    async def scopes_of(self, user_id: int) -> list[Scope]:
        channels = {channel_id for channel_id, _ in await self._attended(user_id)}
        return [*map(Scope.channel, channels), *map(Scope.scene, channels)]

    async def forget(self, user_id: int, interaction_id: int) -> None:
        for channel_id, session_id in await self._attended(user_id):
            session = await self.by_id(channel_id, session_id)
            seat = session and session.seat_of(user_id)
            assert session and seat
            scope = Scope.channel(channel_id)
            if all(other.user is None for other in session.seats if other is not seat):
                await self._delete(scope, session)  # nobody else's books are in it
                continue
            if not session.ended:
                outcome = depart(session, seat)
                session = await self.save(channel_id, interaction_id, session, outcome)
            await self._anonymise(scope, session, seat.number)

    async def _delete(self, scope: Scope, session: Session) -> None:
        _last_saved.pop(scope.id, None)
        for table in self.personal_tables:
            column = "id" if table == "ae_sessions" else "session_id"
            await self._sql.write(scope, f"DELETE FROM {table} WHERE {column} = $1", session.id)

    async def _anonymise(self, scope: Scope, session: Session, seat: int) -> None:
        """Cuts a seat loose from its player. Its numbers stay, so every ledger still adds up."""
        # A label that this player gave to a call was copied into other players' checks.
        called = (
            "SELECT note FROM ae_actions WHERE session_id = $1 AND actor = $2 AND deed = 'call'"
        )
        labels = {note for (note,) in await self._sql.rows(called, session.id, seat)}
        await self._save_session(scope, session, anonymised(session, seat, labels))
        _last_saved.pop(scope.id, None)  # its seat still names the user
        blank = "UPDATE ae_actions SET note = '' WHERE session_id = $1 AND note <> ''"
        for sql in (
            f"{blank} AND actor <> $2 AND note IN ({called})",  # while the calls still have them
            f"{blank} AND $2 IN (actor, subject)",
            "UPDATE ae_seats SET user_id = NULL WHERE session_id = $1 AND number = $2",
        ):
            await self._sql.write(scope, sql, session.id, seat)
        await self._sql.write(scope, "DELETE FROM ae_undo WHERE session_id = $1", session.id)


def _session(rows: list[Any]) -> Session | None:
    if not rows:
        return None
    _, _, state, id_, revision, ended, _ = rows[0]
    seats = [
        from_json(details) | dict(zip(_SEAT_COLUMNS, (number, *columns), strict=True))
        for part, number, details, *columns in rows
        if part == 1
    ]
    checks = [from_json(row[2]) for row in rows if row[0] == 2]
    own = {"id": id_, "revision": revision, "ended": ended, "seats": seats, "checks": checks}
    return Session.model_validate(from_json(state) | own)


def _fields(value: LedgerLine | Record) -> dict[str, Any]:
    """Returns what dataclasses.asdict does, ten times as fast since nothing is copied."""
    return {name: getattr(value, name) for name in value.__slots__}


def _record(columns: list[Any]) -> Record:
    deed, actor, subject, target, roll, verdict, note, undoes = columns
    verdict = Verdict(verdict) if verdict else None
    return Record(Deed(deed), actor, subject, target, roll, verdict, note, undoes)
