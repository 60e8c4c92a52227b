"""/settings."""

from typing import Literal

from discord import app_commands
from discord.ext import commands

from bot.i18n import words
from bot.replies import Reply
from bot.request import Request
from bot.routing import command
from rules.assault.d100 import Ruleset
from rules.errors import Refusal


class ServerSetup(commands.Cog):
    @command()
    @app_commands.allowed_installs(guilds=True, users=False)
    @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
    async def settings(
        self,
        request: Request,
        language: Literal["auto", "en", "ja"] | None = None,
        edition: Literal[10, 11] | None = None,
        rules: Ruleset | None = None,
    ) -> Reply:
        given = {"language": language, "edition": edition, "rules": rules}
        changes = {name: value for name, value in given.items() if value}
        settings, guild_id = request.settings, request.interaction.guild_id
        if changes:
            if guild_id is None or not request.interaction.permissions.manage_guild:
                raise Refusal("settings-managers-only")
            async with request.change() as transaction:
                settings = (await transaction.servers.settings(guild_id)).but(**changes)
                await transaction.servers.save_settings(guild_id, settings)
            request.bot.server_settings[guild_id] = settings
        t = words(request.language_under(settings))
        lines = [
            t("settings-language", language=t(f"choice-{settings.language}")),
            t("settings-edition", edition=t(f"choice-{settings.edition}")),
            t("settings-rules", rules=settings.rules),
        ]
        return Reply(t("settings"), lines, private=not changes)
