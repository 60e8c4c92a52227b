"""One command, click or form, as its handler sees it."""

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import TYPE_CHECKING

import discord

from bot.charts import Chart
from bot.i18n import Words, words
from bot.replies import File
from bot.responder import Responder
from bot.text import one_line
from rules.errors import Refusal
from storage.database import Transaction
from storage.errors import StorageError
from storage.memos import Memo
from storage.servers import ServerSettings

if TYPE_CHECKING:
    from bot.client import Zorome

_NO_SETTINGS = ServerSettings()


class Request:
    def __init__(
        self,
        interaction: "discord.Interaction[Zorome]",
        *,
        private: bool = False,
        message_language: str | None = None,
    ) -> None:
        self.interaction = interaction
        self.bot = interaction.client
        self.user_id = interaction.user.id
        self.channel_id = interaction.channel_id or 0
        self.private = private
        self.settings = self.bot.server_settings.get(interaction.guild_id or 0, _NO_SETTINGS)
        language = self.language_under(self.settings)
        self.words: Words = words(language)
        # A message keeps its language when someone else's click edits it.
        self.message_words: Words = words(message_language or language)
        self.responder = Responder(interaction, self.words, private)

    def language_under(self, settings: ServerSettings) -> str:
        if settings.language != "auto":
            return settings.language
        return "ja" if self.interaction.locale is discord.Locale.japanese else "en"

    @property
    def name(self) -> str:
        return one_line(self.interaction.user.display_name)

    @property
    def may_manage(self) -> bool:
        """Outside a server, everyone present may."""
        permissions = self.interaction.permissions
        in_thread = isinstance(self.interaction.channel, discord.Thread)
        return (
            self.interaction.guild_id is None
            or permissions.manage_channels
            or (in_thread and permissions.manage_threads)
        )

    def require_install(self) -> None:
        """For what a whole table shares: a server can force a user app's replies to be private."""
        interaction = self.interaction
        visiting = interaction.is_user_integration() and not interaction.is_guild_integration()
        if interaction.guild_id and visiting:
            raise Refusal("needs-server-install")

    def read(self) -> AbstractAsyncContextManager[Transaction]:
        return self.bot.database.read()

    @asynccontextmanager
    async def change(self) -> AsyncIterator[Transaction]:
        """The one transaction in which this request changes anything. Never call Discord in it."""
        async with self.bot.database.write() as transaction:
            await transaction.claim(self.interaction.id)
            yield transaction

    async def remember(self, body: str) -> str | None:
        """A key for a button to carry, or None if the database cannot take it just now."""
        try:
            async with self.bot.database.write() as transaction:
                return await transaction.memos.keep(Memo(self.user_id, self.channel_id, body))
        except StorageError:
            return None

    async def recall(self, key: str, *, owner_only: bool = False) -> str:
        async with self.read() as transaction:
            memo = await transaction.memos.find(key)
        if memo is None or memo.channel_id != self.channel_id:
            raise Refusal("button-gone")
        if owner_only and memo.owner_id != self.user_id:
            raise Refusal("button-not-yours")
        return memo.body

    async def draw(self, chart: Chart, alt: str) -> File | None:
        """None when the machine is too busy for a chart."""
        image = await self.bot.workshop.draw(self.user_id, chart)
        return File("chart.png", image, alt) if image else None
