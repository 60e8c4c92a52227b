"""The Discord client, and what its cogs share."""

import logging

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs.assault.cog import Assault
from bot.cogs.common import CommonButtons
from bot.cogs.dice.cog import EverydayDice
from bot.cogs.help import Help
from bot.cogs.magic.cog import Magic
from bot.cogs.mydata import MyData
from bot.cogs.settings import ServerSetup
from bot.cogs.warhammer.cog import Warhammer
from bot.dispatcher import Dispatcher
from bot.i18n import LANGUAGES, words
from bot.replies import Reply
from bot.request import Request
from bot.responder import PostedButtons
from bot.routing import Router
from bot.schema import sync_commands
from bot.scryfall.client import Scryfall
from bot.settings import HostError, Settings
from bot.workshop import Workshop
from rules.dice import Dice
from rules.errors import Refusal
from storage.database import Database
from storage.servers import ServerSettings

COGS = (Assault, Warhammer, Magic, EverydayDice, Help, ServerSetup, MyData, CommonButtons)

_DRAIN_SECONDS = 3

_log = logging.getLogger(__name__)


class _Tree(app_commands.CommandTree["Zorome"]):
    async def on_error(
        self, interaction: "discord.Interaction[Zorome]", error: app_commands.AppCommandError, /
    ) -> None:
        """What goes wrong before a handler is reached takes the same path as the rest."""

        async def fail(request: Request) -> Reply:
            outdated = (app_commands.CommandNotFound, app_commands.CommandSignatureMismatch)
            raise Refusal("command-outdated") if isinstance(error, outdated) else error

        await self.client.dispatcher.serve(Request(interaction), "command", fail)


class Zorome(commands.AutoShardedBot):
    def __init__(
        self, settings: Settings, database: Database, dice: Dice, workshop: Workshop
    ) -> None:
        # A dice bot has no use for voice, so its absence is no news.
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
            max_messages=None,
            tree_cls=_Tree,
        )
        self.settings = settings
        self.database = database
        self.dice = dice
        self.workshop = workshop
        self.scryfall = Scryfall(settings.scryfall_url)
        self.dispatcher = Dispatcher()
        self.router = Router()
        self.posted = PostedButtons()
        self.server_settings: dict[int, ServerSettings] = {}

    async def setup_hook(self) -> None:
        for language in LANGUAGES:
            words(language)  # read now, not during someone's first roll
        async with self.database.read() as transaction:
            self.server_settings = await transaction.servers.all_settings()
        for cog_class in COGS:
            cog = cog_class()
            self.router.add(cog)
            await self.add_cog(cog)
        # Answering an interaction needs no permission at all.
        invite = discord.utils.oauth_url(
            self.application_id or 0, permissions=discord.Permissions.none()
        )
        _log.info("Invite the bot: %s", invite)
        dev_guild = self.settings.dev_guild
        try:
            await sync_commands(self, dev_guild)
        except (discord.Forbidden, discord.NotFound) as error:
            if not dev_guild:
                raise
            message = f"The bot is not in ZOROME_DEV_GUILD {dev_guild}. Invite it first: {invite}"
            raise HostError(message) from error

    async def on_ready(self) -> None:
        _log.info(
            "Ready as %s: %d servers, %d shards", self.user, len(self.guilds), len(self.shards)
        )

    async def on_interaction(self, interaction: "discord.Interaction[Zorome]") -> None:
        kinds = discord.InteractionType
        if interaction.type in (kinds.component, kinds.modal_submit):
            await self.dispatcher.serve(*self.router.resolve(interaction))

    async def release(self) -> None:
        """Finish what is in flight, while Discord can still be answered."""
        await self.dispatcher.drain(_DRAIN_SECONDS)
        self.workshop.close()
        await self.scryfall.aclose()

    async def close(self) -> None:
        await self.release()
        await super().close()
