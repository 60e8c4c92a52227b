"""Moves everything from one database to another, whatever their engines."""

import re
from collections.abc import Callable

from storage.contents import Contents
from storage.engines import filling, reading
from storage.errors import Fault, StorageError
from storage.formats import scripts_in
from storage.location import Location

Progress = Callable[[int, int], None]  # the rows done, and all that there are

_REMADE_AT_START = "command_syncs"  # so a database on which the bot has only started is empty
_UNBALANCED_SEATS = """
SELECT count(*) FROM ae_seats s LEFT JOIN (
    SELECT session_id, seat, sum(will) AS will, sum(held) AS held, sum(last_will) AS last_will
    FROM ae_ledger GROUP BY session_id, seat
) l ON l.session_id = s.session_id AND l.seat = s.number
WHERE s.will <> coalesce(l.will, 0) OR s.held <> coalesce(l.held, 0)
OR s.last_will <> coalesce(l.last_will, 0)
"""


def tables() -> list[str]:
    """Lists the tables in the order of their making, so each is after those it refers to."""
    return re.findall(r"(?m)^CREATE TABLE (\w+)", "\n".join(scripts_in("migrations").values()))


async def _counts(contents: Contents) -> dict[str, int]:
    return {table: await contents.number(f"SELECT count(*) FROM {table}") for table in tables()}


async def copy(
    source: Location,
    destination: Location,
    progress: Progress,
    *,
    as_backup: bool = False,
    replacing: bool = False,
) -> int:
    """Copies all or nothing, and returns how many rows there were.

    A backup takes the source as it finds it: in play, or with books that do not balance.
    """
    async with reading(source, stopped=not as_backup) as old, filling(destination) as new:
        held = [name for name, n in (await _counts(new)).items() if n and name != _REMADE_AT_START]
        if held and not replacing:
            detail = f"it already holds data (in {', '.join(held[:3])}); choose an empty one"
            raise StorageError(Fault.OCCUPIED, detail, destination)
        for table in reversed(tables()):
            await new.execute(f"DELETE FROM {table}")
        counts, done = await _counts(old), 0
        for table in tables():
            async for rows in old.rows(table):
                await new.add(table, rows)
                progress(done := done + len(rows), sum(counts.values()))
        await new.set_last_session_id(max(await old.last_session_id(), await new.last_session_id()))
        if await _counts(new) != counts:
            raise StorageError(Fault.DEFECT, "its rows do not number the source's", destination)
        if not as_backup and (seats := await new.number(_UNBALANCED_SEATS)):
            detail = f"the Will of {seats} of its seats does not match their ledgers"
            raise StorageError(Fault.CORRUPT, detail, source)
    return done
