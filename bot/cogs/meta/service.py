"""A server's settings, and a player's data in every repository."""

import json
from collections.abc import AsyncIterator
from typing import Any

from pydantic_core import to_json

from bot.interactions.request import Request
from bot.interactions.transactions import change, read
from rules.errors import Refusal
from storage.database import Scope, Transaction
from storage.errors import Fault, StorageError
from storage.repositories.servers import Servers, ServerSettings
from storage.repository import personal_repositories


async def change_settings(
    request: Request, defaults: dict[str, Any], changes: dict[str, Any]
) -> ServerSettings:
    guild_id = request.guild_id
    if guild_id is None or not request.may_manage_server:
        raise Refusal("settings-managers-only")
    async with change(request, Scope.server(guild_id)) as transaction:
        servers = Servers(transaction)
        before = json.loads((await servers.settings(guild_id)).stored)
        settings = ServerSettings(to_json(defaults | before | changes).decode())
        await servers.save_settings(guild_id, settings)
        await transaction.announce(Scope.server(guild_id))
    request.services.server_settings[guild_id] = settings
    return settings


async def personal_data(request: Request) -> AsyncIterator[str]:
    """Yields one JSON document in pieces, so that a long history is never in memory whole."""
    yield f'{{"user_id": "{request.user_id}"'
    recent = request.services.recent_rolls.get(request.user_id, [])
    yield f',\n"recent_rolls": {json.dumps(recent, ensure_ascii=False)}'
    for repository in personal_repositories():
        async for name, section in repository.export(request.services.database, request.user_id):
            yield f',\n"{name}": '
            async for piece in _json(section):
                yield piece
    yield "\n}\n"


async def _json(value: Any) -> AsyncIterator[str]:
    """Yields the value's JSON. An async iterator is a list, with an item to a line."""
    if hasattr(value, "__anext__"):
        separator = "\n"
        yield "["
        async for item in value:
            async for piece in _json(item):
                yield separator + piece
                separator = ""
            separator = ",\n"
        yield "\n]"
    elif isinstance(value, dict) and any(hasattr(each, "__anext__") for each in value.values()):
        for place, (name, each) in enumerate(value.items()):
            yield f"{', ' if place else '{'}{json.dumps(name)}: "
            async for piece in _json(each):
                yield piece
        yield "}"
    else:
        yield json.dumps(value, ensure_ascii=False)


async def _scopes(transaction: Transaction, user_id: int) -> set[Scope]:
    lists = [await each(transaction).scopes_of(user_id) for each in personal_repositories()]
    return set().union(*lists)


async def forget(request: Request) -> None:
    async with read(request) as transaction:
        scopes = await _scopes(transaction, request.user_id)
    async with change(request, *scopes) as transaction:
        if not await _scopes(transaction, request.user_id) <= scopes:
            raise StorageError(Fault.CONFLICT, "the player has just joined another table")
        for repository in personal_repositories():
            await repository(transaction).forget(request.user_id, request.id)
        await transaction.announce(Scope.user(request.user_id))
    request.services.recent_rolls.pop(request.user_id, None)
    await request.services.database.scrub()
