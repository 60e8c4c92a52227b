"""The command list, worded from the catalogues, and sent to Discord only when it has changed."""

import hashlib
import json
import logging
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Place

from bot.presentation.i18n import words
from storage.database import Database
from storage.repositories.servers import COMMAND_SYNCS, Servers

Tree = app_commands.CommandTree[Any]

ENTRY_POINT = 4  # a command's type

_GLOBAL = 0
_WORDED = (
    Place.command_description,
    Place.group_description,
    Place.parameter_description,
    Place.choice_name,
)

_log = logging.getLogger(__name__)


def _key(part: Any) -> str:
    if isinstance(part, app_commands.Choice):
        return f"choice-{part.value}"
    if isinstance(part, app_commands.Parameter):
        own = f"{_key(part.command)}.{part.name}"
        return own if words("en").has(own) else f"option-{part.name}"
    return "-".join(["cmd", *part.qualified_name.split()])


def describe_commands(tree: Tree) -> None:
    """Puts the English on the commands themselves, since Discord shows that by default."""
    english = words("en")
    for command in tree.walk_commands():
        command.description = english(_key(command))
        if isinstance(command, app_commands.Command):
            options = command.parameters
            texts = {o.name: app_commands.locale_str(english(_key(o))) for o in options}
            app_commands.describe(**texts)(command)
            for choice in (choice for option in options for choice in option.choices):
                choice.name = english(_key(choice))


class Catalogues(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if locale is not discord.Locale.japanese:
            return None
        if key := string.extras.get("key"):  # the name of a message command
            return words("ja")(key)
        return words("ja")(_key(context.data)) if context.location in _WORDED else None


async def our_commands(tree: Tree) -> list[dict[str, Any]]:
    assert tree.translator
    return [
        await each.get_translated_payload(tree, tree.translator) for each in tree.get_commands()
    ]


async def held_by_discord(tree: Tree, guild: int | None) -> list[Any]:
    http, application = tree.client.http, tree.client.application_id
    if guild:
        return list(await http.get_guild_commands(application, guild))
    return list(await http.get_global_commands(application))


async def _fingerprint(tree: Tree, ours: list[dict[str, Any]], guild: int | None) -> str:
    # What Discord holds is included, so that commands changed from elsewhere are put right.
    theirs = sorted(await held_by_discord(tree, guild), key=lambda command: int(command["id"]))
    both = json.dumps([ours, theirs], sort_keys=True)
    return hashlib.sha256(both.encode()).hexdigest()


async def _sync_globally(tree: Tree, ours: list[dict[str, Any]]) -> None:
    """Keeps the Launch command of an application with Activities, which a sync may not drop."""
    kept = [each for each in await held_by_discord(tree, None) if each.get("type") == ENTRY_POINT]
    commands: list[Any] = [*ours, *kept]
    await tree.client.http.bulk_upsert_global_commands(tree.client.application_id, commands)


async def sync_commands(tree: Tree, database: Database, dev_guild: int | None) -> None:
    application, scope = tree.client.application_id, dev_guild or _GLOBAL
    guild = discord.Object(dev_guild) if dev_guild else None
    async with database.read() as transaction:
        synced = await Servers(transaction).command_syncs(application)
    for old_guild in map(discord.Object, synced.keys() - {scope, _GLOBAL}):
        # Its copies would show every command twice. The bot may have left it since.
        tree.clear_commands(guild=old_guild)
        with suppress(discord.Forbidden, discord.NotFound):
            await tree.sync(guild=old_guild)
    if guild:
        tree.copy_global_to(guild=guild)
    ours = await our_commands(tree)
    fingerprint = await _fingerprint(tree, ours, dev_guild)
    if synced.get(scope) == fingerprint:
        _log.info("Commands are up to date")
    else:
        await (tree.sync(guild=guild) if guild else _sync_globally(tree, ours))
        fingerprint = await _fingerprint(tree, ours, dev_guild)
        _log.info("Synced commands %s", f"to server {scope}" if scope else "globally")
    kept = {place: value for place, value in synced.items() if place == _GLOBAL}
    kept[scope] = fingerprint
    if kept != synced:
        async with database.write(COMMAND_SYNCS) as transaction:
            await Servers(transaction).save_command_syncs(application, kept)
