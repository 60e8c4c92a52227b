"""A channel's settings."""

from typing import Any

from bot.interactions.request import Request
from bot.interactions.transactions import change
from rules.errors import Refusal
from storage.database import Scope
from storage.repositories.servers import Servers


async def change_channel(request: Request, changes: dict[str, Any]) -> None:
    request.require_install()
    if not request.may_manage:
        raise Refusal("system-managers-only")
    await _save(request, changes)


async def save_day(request: Request) -> None:
    await _save(request, {"day": request.id})


async def _save(request: Request, changes: dict[str, Any]) -> None:
    channel_id = request.channel_id
    async with change(request, Scope.channel(channel_id)) as transaction:
        servers = Servers(transaction)
        settings = (await servers.channel(channel_id)).but(**changes)
        await servers.save_channel(channel_id, settings)
        await transaction.announce(Scope.channel(channel_id))
    request.services.channel_settings[channel_id] = settings
