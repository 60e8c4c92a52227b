"""/system."""

from collections.abc import Iterable
from dataclasses import replace

from bot.bcdice.systems import System
from bot.cogs.dice.games import GAMES, games_called, title
from bot.common.channels import change_channel
from bot.common.rolling.systems import NO_SYSTEM, channel_system, named_system
from bot.interactions.cog import Suggestion, command, completes, route
from bot.interactions.options import Label, matching
from bot.interactions.request import Request
from bot.interactions.suggestions import BRACKETS, Noted, with_notes
from bot.presentation.i18n import Words
from bot.presentation.replies import Reply
from bot.presentation.text import escape
from rules.errors import Refusal

_OWN_HELP = {
    "Cthulhu": "system-help-coc",
    "Cthulhu7th": "system-help-coc",
    "AssaultEngine": "system-help-ae",
}


async def _systems(request: Request, typed: str) -> Iterable[Suggestion]:
    directory = request.services.bcdice.systems
    systems = directory.matching(typed) or directory.nearest(typed)
    return [*matching([NO_SYSTEM], typed), *(Noted(system.id, system.name) for system in systems)]


async def _systems_and_games(request: Request, typed: str) -> Iterable[Suggestion]:
    return [
        *(title(game, request.words) for game in games_called(typed)),
        *await _systems(request, typed),
    ]


system_names = with_notes(BRACKETS)(_systems)


def system_for(request: Request, name: str) -> System | None:
    """Returns the system that an option names, or else the channel's."""
    return named_system(request, name) if name else channel_system(request)


class SystemCommands:
    @command()
    @completes(name=with_notes(BRACKETS)(_systems_and_games))
    async def system(self, request: Request, name: Label = "", chat: bool | None = None) -> Reply:
        t, changes = request.words, dict[str, str | bool]()
        if (
            name
            and not request.services.bcdice.systems.whole(name)
            and len(games := games_called(name)) == 1
        ):
            headline = t("system-built-in", name=title(games[0], t))
            return Reply(headline, [t(f"game-{games[0]}")], private=True)
        if name:
            chosen = named_system(request, name)
            changes["system"] = chosen.id if chosen else ""
        if chat and not request.services.reads_chat:
            raise Refusal("chat-is-off")
        changes |= {} if chat is None else {"chat": chat}
        if changes:
            await change_channel(request, changes)
        request.private = not changes
        reply = await self._describe(request, t)
        if chat is None and not (request.channel.chat and request.services.reads_chat):
            return reply
        return replace(
            reply, lines=[t("chat-state", on=str(bool(request.channel.chat))), *reply.lines]
        )

    @route("system.choose")
    async def on_choose(self, request: Request, name: str) -> Reply:
        chosen = named_system(request, name)
        await change_channel(request, {"system": chosen.id if chosen else ""})
        request.private = False
        return await self._describe(request, request.words)

    async def _describe(self, request: Request, t: Words) -> Reply:
        at_length = request.private
        system, bcdice = channel_system(request), request.services.bcdice
        if system is None:
            count = len(bcdice.systems.by_id)
            lines = [t("system-choose", count=count)]
            lines.append(
                t("system-also-built-in", names=t.join([title(each, t) for each in GAMES]))
            )
            if not bcdice.is_installed:
                lines.append(t("bcdice-missing"))
            return Reply(t("system-none"), lines if at_length else [], private=at_length)
        own = request.services.channel_settings.get(request.channel_id)
        lines = [] if own and own.system else [t("system-inherited")]
        lines += [t(f"game-{game}") for game in games_called(system.id)]
        if not at_length:
            lines.append(t("system-see-help"))
        else:
            lines += [t(_OWN_HELP[system.id])] if system.id in _OWN_HELP else []
            english = None if t.japanese else bcdice.systems.by_id.get(f"{system.id}:English")
            text = await bcdice.help(english or system) if bcdice.is_installed else ""
            lines += [escape(line, 1000) for line in text.strip().splitlines()]
        return Reply(t("system-current", name=escape(system.title)), lines, private=at_length)
