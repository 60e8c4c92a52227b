"""How much one person or server may keep. It is little enough always to be exported."""

from collections.abc import Mapping

from rules.errors import Refusal
from storage.database import Scope, Statements

QUOTA = 12_000_000  # characters
FOR_MEMOS = 4_000_000  # of those. The oldest make room, so a button is never refused

_STEP = 1000  # so that a change of HP costs no count
_TEXTS = {
    "user": (
        ("characters", "user_id", "sheet"),
        ("own_tables", "user_id", "body"),
        ("wh_armies", "user_id", "army"),
        ("wh_profiles", "user_id", "profile"),
        ("mtg_decks", "user_id", "deck"),
        ("mtg_seats", "user_id", "deck"),
    ),
    "server": (("server_tables", "guild_id", "body"),),
}


async def require_room(
    sql: Statements, owner: Scope, table: str, key: Mapping[str, object], text: str
) -> None:
    """Refuses a row's new text if it grows past the quota. Whoever is over it can still shrink."""
    if len(text) < _STEP:
        return
    column = next(column for name, _, column in _TEXTS[owner.kind] if name == table)
    where = " AND ".join(f"{name} = ${place}" for place, name in enumerate(key, 1))
    row = await sql.row(f"SELECT length({column}) FROM {table} WHERE {where}", *key.values())
    before = row[0] if row else 0
    if len(text) // _STEP <= before // _STEP:
        return
    sums = [
        f"(SELECT coalesce(sum(length({column})), 0) FROM {name} WHERE {by} = $1)"
        for name, by, column in _TEXTS[owner.kind]
    ]
    (used,) = await sql.row(f"SELECT {' + '.join(sums)}", owner.id)
    room = QUOTA - FOR_MEMOS if owner.kind == "user" else QUOTA
    if used - before + len(text) > room:
        raise Refusal("quota-full", owner=owner.kind, limit=room)
