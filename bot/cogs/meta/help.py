"""/help, put together from each cog's own topic."""

from collections.abc import Sequence

from bot.interactions.cog import Cog, command, route, set_choices
from bot.interactions.request import Request
from bot.presentation.i18n import Words
from bot.presentation.replies import Button, Reply, address
from rules.errors import Refusal

_OVERVIEW = "start"
_BUTTONS_A_ROW = 3


class Help(Cog):
    def meet(self, cogs: Sequence[Cog]) -> None:
        self._topics = [_OVERVIEW, *(cog.help_topic for cog in cogs if cog.help_topic)]
        set_choices(self.help, "topic", self._topics)

    @command(private=True)
    async def help(self, request: Request, topic: str = _OVERVIEW) -> Reply:
        return self._page(topic, request.words)

    @route("help")
    async def on_topic(self, request: Request, topic: str) -> Reply:
        return self._page(topic, request.message_words)

    def _page(self, topic: str, t: Words) -> Reply:
        if topic not in self._topics:
            raise Refusal("button-gone")
        headline, *lines = t(f"help-{topic}").splitlines()
        if topic == _OVERVIEW:
            lines[:0] = [t(f"help-{other}.summary") for other in self._topics[1:]] + [""]
        buttons = [
            Button(t(f"choice-{other}"), address("help", t, other), disabled=other == topic)
            for other in self._topics
        ]
        rows = [buttons[n : n + _BUTTONS_A_ROW] for n in range(0, len(buttons), _BUTTONS_A_ROW)]
        return Reply(headline, lines, buttons=rows, private=True, replaces=True)
