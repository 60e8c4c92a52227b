"""The command list as Discord is told it, sent only when it has changed."""

import hashlib
import json
import logging
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import discord

from bot.i18n import words

if TYPE_CHECKING:
    from bot.client import Zorome

_GLOBAL = 0
_SUBCOMMAND_TYPES = (1, 2)

_log = logging.getLogger(__name__)


def command_schema(bot: "Zorome") -> list[Any]:
    schema = [command.to_dict(bot.tree) for command in bot.tree.get_commands()]
    for command in schema:
        _describe(command, f"cmd-{command['name']}")
    return schema


def _translate(node: dict[str, Any], field: str, key: str) -> None:
    node[field] = words("en")(key)
    node[f"{field}_localizations"] = {"ja": words("ja")(key)}


def _describe(command: dict[str, Any], key: str) -> None:
    _translate(command, "description", key)
    for option in command.get("options", []):
        name = option["name"]
        if option["type"] in _SUBCOMMAND_TYPES:
            _describe(option, f"{key}-{name}")
            continue
        own = f"{key}.{name}"
        _translate(option, "description", own if words("en").has(own) else f"option-{name}")
        for choice in option.get("choices", []):
            _translate(choice, "name", f"choice-{choice['value']}")


def _fingerprint(schema: list[Any], registered: list[Any]) -> str:
    # Discord's versions are included, so that commands changed from elsewhere are put right.
    versions = sorted((command["id"], command.get("version")) for command in registered)
    return hashlib.sha256(json.dumps([schema, versions], sort_keys=True).encode()).hexdigest()


async def sync_commands(bot: "Zorome", dev_guild: int | None) -> None:
    application, http, scope = bot.application_id, bot.http, dev_guild or _GLOBAL
    assert application
    schema = command_schema(bot)
    async with bot.database.read() as transaction:
        synced = await transaction.servers.command_syncs(application)
    for old_guild in synced.keys() - {scope, _GLOBAL}:
        # Its copies would show every command twice. The bot may have left it since.
        with suppress(discord.Forbidden, discord.NotFound):
            await http.bulk_upsert_guild_commands(application, old_guild, [])
    registered = await (
        http.get_guild_commands(application, scope)
        if scope
        else http.get_global_commands(application)
    )
    if synced.get(scope) == _fingerprint(schema, registered):
        _log.info("Commands are up to date")
    else:
        registered = await (
            http.bulk_upsert_guild_commands(application, scope, schema)
            if scope
            else http.bulk_upsert_global_commands(application, schema)
        )
        _log.info("Synced commands %s", f"to server {scope}" if scope else "globally")
    kept = {guild: value for guild, value in synced.items() if guild == _GLOBAL}
    kept[scope] = _fingerprint(schema, registered)
    if kept != synced:
        async with bot.database.write() as transaction:
            await transaction.servers.save_command_syncs(application, kept)
