"""Saving and deleting tables."""

from bot.common.tables.service import Place
from bot.interactions.request import Request
from bot.interactions.transactions import change
from rules.errors import Refusal
from rules.tables.table import MAX_TABLES, Table
from storage.database import Scope
from storage.repositories.tables import Tables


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
        tables = Tables(transaction)
        replaced = await tables.find(owner, table.name)
        if len(await tables.names(owner)) >= MAX_TABLES and replaced is None:
            raise Refusal("table-too-many", limit=MAX_TABLES)
        await tables.save(owner, table)
        if moves:
            await tables.delete(own, table.name)
    return replaced if replaced != table else None


async def delete(request: Request, place: Place) -> None:
    owner = owner_for(request, shared=place.is_shared)
    async with change(request, owner) as transaction:
        await Tables(transaction).delete(owner, place.name)
