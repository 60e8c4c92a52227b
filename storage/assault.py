"""Assault Engine sessions, their ledger and their history."""

import json
from collections import defaultdict
from dataclasses import dataclass
from operator import attrgetter
from typing import Any

from rules.assault.actions import Deed, Entry, Outcome, Reason, Record
from rules.assault.d100 import Verdict
from rules.assault.state import Seat, Session
from storage.errors import Fault, StorageError
from storage.statements import Repository

UNDO_DEPTH = 20

_SESSION_COLUMNS = {"id", "revision", "ended", "seats"}
_SEAT_COLUMNS = {"number", "user", "will", "held", "last_will"}
_details = attrgetter(*Seat.model_fields.keys() - _SEAT_COLUMNS)

# A whole session as one JSON document, so that loading it is one statement.
_SESSION = """
SELECT json_set(
    state, '$.id', id, '$.revision', revision, '$.ended', ended,
    '$.seats', json((
        SELECT json_group_array(json_set(
            details, '$.number', number, '$.user', user_id,
            '$.will', will, '$.held', held, '$.last_will', last_will
        ))
        FROM (SELECT * FROM ae_seats WHERE session_id = ae_sessions.id ORDER BY number)
    ))
) FROM ae_sessions
"""


@dataclass(frozen=True, slots=True)
class Logged:
    number: int
    interaction_id: int
    dice: str
    record: Record
    entries: tuple[Entry, ...]


@dataclass(frozen=True, slots=True)
class Listed:
    id: int
    number: int
    ended: bool
    first_interaction_id: int


class AssaultRepository(Repository):
    async def live(self, channel_id: int) -> Session | None:
        return await self._session("channel_id = ? AND NOT ended", channel_id)

    async def by_id(self, channel_id: int, session_id: int) -> Session | None:
        return await self._session("channel_id = ? AND id = ?", channel_id, session_id)

    async def _session(self, condition: str, *parameters: int) -> Session | None:
        row = await self._sql.row(f"{_SESSION} WHERE {condition}", *parameters)
        return Session.model_validate_json(row[0]) if row else None

    async def listing(self, channel_id: int) -> list[Listed]:
        """The channel's sessions, newest first."""
        rows = await self._sql.rows(
            "SELECT id, s.number, ended, interaction_id FROM ae_sessions s"
            " JOIN ae_actions a ON a.session_id = id AND a.number = 1"
            " WHERE channel_id = ? ORDER BY s.number DESC",
            channel_id,
        )
        return [Listed(id_, number, bool(ended), first) for id_, number, ended, first in rows]

    async def save(
        self, channel_id: int, interaction_id: int, before: Session, outcome: Outcome
    ) -> Session:
        """Returns the session with its id."""
        session = await self._save_session(channel_id, before, outcome.session)
        self._sql.write_each(
            "INSERT INTO ae_seats (session_id, number, user_id, details) VALUES (?, ?, ?, ?)"
            " ON CONFLICT (session_id, number) DO UPDATE SET details = excluded.details",
            [
                (session.id, seat.number, seat.user, seat.model_dump_json(exclude=_SEAT_COLUMNS))
                for seat in session.seats
                if seat.number >= len(before.seats)
                or _details(seat) != _details(before.seats[seat.number])
            ],
        )
        record, key = outcome.record, (session.id, session.revision)
        self._sql.write(
            "INSERT INTO ae_actions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            *(*key, interaction_id, " ".join(map(str, outcome.dice))),
            *(record.deed, record.actor, record.subject, record.target, record.roll),
            *(record.verdict, record.note, record.undoes),
        )
        self._sql.write_each(
            "INSERT INTO ae_ledger VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [
                (*key, line, e.seat, e.reason, e.will, e.held, e.last_will, e.balance, e.excess)
                for line, e in enumerate(outcome.entries)
            ],
        )
        if session.ended:
            self._sql.write("DELETE FROM ae_undo WHERE session_id = ?", session.id)
        elif outcome.undoable:
            self._sql.write(
                "REPLACE INTO ae_undo VALUES (?1, coalesce((SELECT (slot + 1) % ?2 FROM ae_undo"
                " WHERE session_id = ?1 ORDER BY revision DESC LIMIT 1), 0), ?3, ?4)",
                *(session.id, UNDO_DEPTH, before.revision, before.model_dump_json()),
            )
        return session

    async def _save_session(self, channel_id: int, before: Session, session: Session) -> Session:
        values = (
            session.revision,
            session.ended,
            session.model_dump_json(exclude=_SESSION_COLUMNS),
        )
        if not before.id:
            self._sql.write(
                "INSERT INTO ae_sessions (channel_id, number, revision, ended, state)"
                " SELECT ?1, coalesce(max(number), 0) + 1, ?2, ?3, ?4"
                " FROM ae_sessions WHERE channel_id = ?1",
                *(channel_id, *values),
            )
            return session.but(id=(await self._sql.row("SELECT last_insert_rowid()"))[0])
        self._sql.write(
            "UPDATE ae_sessions SET revision = ?, ended = ?, state = ?"
            " WHERE id = ? AND revision = ?",
            *(*values, before.id, before.revision),
            if_unchanged=StorageError(Fault.CONFLICT, f"session {before.id} changed under us"),
        )
        return session

    async def pop_undo(self, session_id: int) -> Session | None:
        sql = (
            "SELECT slot, session FROM ae_undo WHERE session_id = ? ORDER BY revision DESC LIMIT 1"
        )
        if (row := await self._sql.row(sql, session_id)) is None:
            return None
        self._sql.write("DELETE FROM ae_undo WHERE session_id = ? AND slot = ?", session_id, row[0])
        return Session.model_validate_json(row[1])

    async def history(self, session_id: int, first: int, last: int) -> list[Logged]:
        """The actions numbered `first` to `last`, oldest first."""
        entries: dict[int, list[Entry]] = defaultdict(list)
        for action, seat, reason, *amounts in await self._sql.rows(
            "SELECT action, seat, reason, will, held, last_will, balance, excess FROM ae_ledger"
            " WHERE session_id = ? AND action BETWEEN ? AND ? ORDER BY action, line",
            *(session_id, first, last),
        ):
            entries[action].append(Entry(seat, Reason(reason), *amounts))
        rows = await self._sql.rows(
            "SELECT number, interaction_id, dice, deed, actor, subject, target, roll, verdict,"
            " note, undoes FROM ae_actions WHERE session_id = ? AND number BETWEEN ? AND ?"
            " ORDER BY number",
            *(session_id, first, last),
        )
        return [
            Logged(number, interaction_id, dice, _record(record), tuple(entries[number]))
            for number, interaction_id, dice, *record in rows
        ]

    async def attended_by(self, user_id: int) -> list[tuple[int, Session]]:
        """Each session that knows the user, with its channel."""
        rows = await self._sql.rows(
            f"SELECT s.channel_id, ({_SESSION} WHERE id = s.id) FROM ae_sessions s"
            " WHERE s.id IN (SELECT session_id FROM ae_seats WHERE user_id = ?) ORDER BY s.id",
            user_id,
        )
        return [(channel_id, Session.model_validate_json(text)) for channel_id, text in rows]

    async def anonymise(self, session: Session, seat: int) -> None:
        """Cut a seat loose from its player. Its numbers stay, so every ledger still adds up."""
        if all(other.user is None for other in session.seats if other.number != seat):
            # Nobody else's books are in it.
            for table in ("ae_undo", "ae_ledger", "ae_actions", "ae_seats"):
                self._sql.write(f"DELETE FROM {table} WHERE session_id = ?", session.id)
            self._sql.write("DELETE FROM ae_sessions WHERE id = ?", session.id)
            return
        rows = await self._sql.rows(
            "SELECT DISTINCT note FROM ae_actions"
            " WHERE session_id = ? AND actor = ? AND deed = 'call'",
            *(session.id, seat),
        )
        # A label that this player gave to a call was copied into other players' checks.
        labels = {note for (note,) in rows}
        scrubbed = session.but(
            calls=tuple(c.but(label="") if c.label in labels else c for c in session.calls),
            checks=tuple(
                c.but(label="") if c.roller == seat or c.label in labels else c
                for c in session.checks
            ),
        )
        await self._save_session(0, session, scrubbed)
        self._sql.write(
            "UPDATE ae_actions SET note = '' WHERE session_id = ?1 AND (?2 IN (actor, subject)"
            " OR note IN (SELECT value FROM json_each(?3)))",
            *(session.id, seat, json.dumps(list(labels))),
        )
        self._sql.write(
            "UPDATE ae_seats SET user_id = NULL, details = json_set(details, '$.name', '')"
            " WHERE session_id = ? AND number = ?",
            *(session.id, seat),
        )
        self._sql.write("DELETE FROM ae_undo WHERE session_id = ?", session.id)


def _record(columns: list[Any]) -> Record:
    deed, actor, subject, target, roll, verdict, note, undoes = columns
    verdict = Verdict(verdict) if verdict else None
    return Record(Deed(deed), actor, subject, target, roll, verdict, note, undoes)
