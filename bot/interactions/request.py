"""One command, click or form, as its handler sees it: who asked, where, and in what language."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol, TypeVar, TypeVarTuple

from bot.interactions.services import Services
from bot.interactions.settings import LanguageSettings, PlaySettings
from bot.presentation.charts import Chart
from bot.presentation.i18n import Words, words
from bot.presentation.replies import Amendment, File
from rules.dice import Dice
from rules.errors import Refusal
from storage.errors import StorageError
from storage.repositories.servers import ChannelSettings, ServerSettings

_NO_SETTINGS = ServerSettings()
_PLAIN_CHANNEL = ChannelSettings()

_Result = TypeVar("_Result")
_Arguments = TypeVarTuple("_Arguments")


class Deadline(Protocol):
    """Both raise Expired if the request can no longer be answered."""

    async def secure(self, private: bool) -> None:
        """Asks Discord, if in doubt."""

    def check(self) -> None:
        """Asks nobody."""


@dataclass(slots=True, kw_only=True)
class Request:
    services: Services
    deadline: Deadline
    id: int
    user_id: int
    name: str
    channel_id: int
    parent_id: int | None  # of a thread
    guild_id: int | None
    own_language: str
    may_manage: bool  # the channel; outside a server, everyone present may
    may_manage_server: bool
    visiting: bool  # as a user's own app, in a server that does not have the bot
    file_limit: int
    private: bool = False  # how to acknowledge it, if the answer is slow
    is_message: bool = False  # whose every answer is public, a refusal too
    message_language: str | None = None
    message_id: int | None = None  # whose button was clicked
    saved_before: int | None = None  # an id; what was saved after it is not to be found by name
    missed: StorageError | None = None  # why it went on without the player's saved names
    is_saved: bool = False  # its change has been committed
    amends: list[Amendment] = field(default_factory=list)  # whatever its reply turns out to be
    footnote: str = ""  # likewise
    others: set[int] = field(default_factory=set)  # whose names or things it has drawn on
    settings: ServerSettings = field(init=False)
    words: Words = field(init=False)

    def __post_init__(self) -> None:
        self.settings = self.services.server_settings.get(self.guild_id or 0, _NO_SETTINGS)
        self.words = self.words_under(self.settings)

    def words_under(self, settings: ServerSettings) -> Words:
        language = settings.of(LanguageSettings).language
        return words(self.own_language if language == "auto" else language)

    @property
    def message_words(self) -> Words:
        """Returns the message's own language, which it keeps when another's click edits it."""
        return words(self.message_language) if self.message_language else self.words

    @property
    def channel(self) -> ChannelSettings:
        known = self.services.channel_settings
        own, parent = known.get(self.channel_id), known.get(self.parent_id or 0)
        return own.under(parent) if own and parent else own or parent or _PLAIN_CHANNEL

    @property
    def shows_odds(self) -> bool:
        return self.settings.of(PlaySettings).odds

    @property
    def dice(self) -> Dice:
        return self.services.dice

    def require_install(self) -> None:
        """Guards what a whole table shares: a server can force a user app's replies private."""
        if self.visiting:
            raise Refusal("needs-server-install")

    async def compute(
        self,
        job: Callable[[*_Arguments], _Result],
        *arguments: *_Arguments,
        quick: bool = False,
    ) -> _Result:
        """Runs the job in the worker; or here if it is `quick`, a few milliseconds at most."""
        if quick:
            return job(*arguments)
        return await self.services.workshop.run(self.user_id, job, *arguments)

    async def aside(
        self,
        job: Callable[[*_Arguments], _Result],
        *arguments: *_Arguments,
        quick: bool = False,
    ) -> _Result:
        """Runs the job in a thread: for tens of milliseconds that must not be refused."""
        return job(*arguments) if quick else await asyncio.to_thread(job, *arguments)

    async def draw(self, chart: Chart, alt: str) -> File | None:
        """Draws the chart, or returns None when the machine is too busy."""
        image = await self.services.workshop.draw(self.user_id, chart)
        return File("chart.png", image, alt) if image else None
