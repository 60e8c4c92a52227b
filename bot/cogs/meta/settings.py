"""/settings."""

from typing import Literal

from bot.cogs.meta import service
from bot.interactions.cog import Cog, command, servers_only
from bot.interactions.request import Request
from bot.presentation.replies import Reply
from rules.assault.d100 import Ruleset


class ServerSetup(Cog):
    @command()
    @servers_only
    async def settings(
        self,
        request: Request,
        language: Literal["auto", "en", "ja"] | None = None,
        edition: Literal[10, 11] | None = None,
        rules: Ruleset | None = None,
        odds: bool | None = None,
    ) -> Reply:
        given = {"language": language, "edition": edition, "rules": rules, "odds": odds}
        changes = {name: value for name, value in given.items() if value is not None}
        changes |= {"is_edition_chosen": True} if edition else {}
        settings = await service.change_settings(request, changes) if changes else request.settings
        t = request.words_under(settings)
        lines = [
            t("settings-language", language=t(f"choice-{settings.language}")),
            t("settings-edition", edition=t(f"choice-{settings.edition}")),
            t("settings-rules", rules=settings.rules),
            t("settings-odds", shown="yes" if settings.odds else "no"),
        ]
        return Reply(t("settings"), lines, private=not changes)
