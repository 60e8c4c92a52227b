"""/help: each cog's own topic, and what is said anywhere of a word."""

from collections.abc import Iterable, Sequence

from bot.cogs.meta.searching import description, is_made_of, search
from bot.interactions.cog import Cog, command, completes, route
from bot.interactions.options import Label
from bot.interactions.request import Request
from bot.interactions.suggestions import BRACKETS, Noted, with_notes
from bot.presentation.i18n import LANGUAGES, Words, words
from bot.presentation.replies import Button, Reply, address, in_rows
from bot.presentation.text import escape, joined
from rules.errors import Refusal
from rules.text import name_key

_OVERVIEW = "start"
_BUTTONS_A_ROW = 3


def _clickable(request: Request, name: str) -> str:
    own = request.services.command_ids.get(name.split()[0])
    return f"</{name}:{own}>" if own else f"/{name}"


def _names(topic: str) -> set[str]:
    names = [topic]
    for t in map(words, LANGUAGES):
        names += [t(f"choice-{topic}"), *t(f"help-{topic}.also").split(",")]
    return set(map(name_key, names))


_topics: list[str] = []  # known once the cogs have met


@with_notes(BRACKETS)
async def _suggested(request: Request, typed: str) -> Iterable[Noted]:
    listed = (Noted(each, request.words(f"choice-{each}")) for each in _topics)
    return [each for each in listed if name_key(typed) in name_key(" ".join(each))]


class Help(Cog):
    def meet(self, cogs: Sequence[Cog]) -> None:
        self._first = {cog.help_topic: cog.help_commands for cog in cogs if cog.help_topic}
        _topics[:] = [_OVERVIEW, *self._first]
        self._commands = [name for cog in cogs for name in cog.command_names()]

    @command(private=True)
    @completes(topic=_suggested)
    async def help(self, request: Request, topic: Label = _OVERVIEW) -> Reply:
        key, t = name_key(topic).lstrip("/"), request.words
        for each in _topics:
            if is_made_of(key, _names(each)):
                return self._page(request, each, t)
        found = search(key, self._commands, _topics, t)
        lines = [f"{_clickable(request, name)} {description(name, t)}" for name in found.commands]
        lines += found.lines
        headline = t("help-found" if lines else "help-not-found", word=escape(topic))
        if lines and not found.has_every_word:
            lines.insert(0, t("help-found-in-part"))
        return Reply(headline, lines, buttons=self._buttons("", t), private=True)

    @route("help")
    async def on_topic(self, request: Request, topic: str) -> Reply:
        if topic not in _topics:
            raise Refusal("button-gone")
        return self._page(request, topic, request.message_words)

    def _page(self, request: Request, topic: str, t: Words) -> Reply:
        headline, *lines = t(f"help-{topic}").splitlines()
        if topic == _OVERVIEW:
            lines[:0] = [t(f"help-{other}.summary") for other in self._first] + [""]
        else:
            lines.insert(0, joined(*(_clickable(request, name) for name in self._first[topic])))
        return Reply(headline, lines, buttons=self._buttons(topic, t), private=True, replaces=True)

    def _buttons(self, topic: str, t: Words) -> list[list[Button]]:
        buttons = [
            Button(t(f"choice-{other}"), address("help", t, other), disabled=other == topic)
            for other in _topics
        ]
        return list(in_rows(buttons, _BUTTONS_A_ROW))
