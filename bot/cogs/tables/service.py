"""Saving and deleting tables."""

from bot.common.saved import SavedKind
from bot.common.tables.service import Place
from bot.interactions.request import Request
from bot.interactions.transactions import change
from rules.errors import Refusal
from rules.tables.table import MAX_TABLES, Table
from storage.database import Scope
from storage.repositories.tables import OwnTables, tables_of

TABLES = SavedKind("table-no-such", "table-too-many", MAX_TABLES)


def owner_for(request: Request, *, shared: bool) -> Scope:
    if not shared:
        return Scope.user(request.user_id)
    request.require_install()
    if request.guild_id is None or not request.may_manage_server:
        raise Refusal("table-managers-only")
    return Scope.server(request.guild_id)


async def save(
    request: Request, table: Table, *, shared: bool, moves: bool = False
) -> Table | None:
    """Returns any other table that it replaces. One that `moves` is no longer the player's."""
    owner, own = owner_for(request, shared=shared), Scope.user(request.user_id)
    async with change(request, owner, own) as transaction:
        tables = tables_of(owner, transaction)
        TABLES.require_room(await tables.names(owner.id), table.name)
        replaced = await tables.find(owner.id, table.name)
        await tables.save(owner.id, table)
        if moves:
            await OwnTables(transaction).delete(own.id, table.name)
    return replaced if replaced != table else None


async def delete(request: Request, place: Place) -> None:
    owner = owner_for(request, shared=place.is_shared)
    async with change(request, owner) as transaction:
        await tables_of(owner, transaction).delete(owner.id, place.name)
