"""/settings."""

from typing import Literal

from bot.cogs.meta import service
from bot.interactions.cog import Cog, command, servers_only
from bot.interactions.request import Request
from bot.interactions.settings import LanguageSettings, PlaySettings
from bot.presentation.replies import Reply
from rules.assault.d100 import Ruleset
from rules.assault.settings import AssaultSettings
from rules.characters.growth import Earning, GrowthSettings
from rules.warhammer.settings import WarhammerSettings

_MODELS = (LanguageSettings, WarhammerSettings, AssaultSettings, PlaySettings, GrowthSettings)
_DEFAULTS = {name: value for model in _MODELS for name, value in model()}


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
        growth: Earning | None = None,
    ) -> Reply:
        given = {
            "language": language,
            "edition": edition,
            "rules": rules,
            "odds": odds,
            "growth": growth,
        }
        changes = {name: value for name, value in given.items() if value is not None}
        if edition:
            changes["is_edition_chosen"] = True
        settings = request.settings
        if changes:
            settings = await service.change_settings(request, _DEFAULTS, changes)
        t = request.words_under(settings)
        lines = [
            t("settings-language", language=t(f"choice-{settings.of(LanguageSettings).language}")),
            t("settings-edition", edition=t(f"choice-{settings.of(WarhammerSettings).edition}")),
            t("settings-rules", rules=settings.of(AssaultSettings).rules),
            t("settings-odds", shown="yes" if settings.of(PlaySettings).odds else "no"),
            t("coc-earning", earning=t(f"choice-{settings.of(GrowthSettings).growth}")),
        ]
        return Reply(t("settings"), lines, private=not changes)
