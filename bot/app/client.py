"""The Discord client. It builds the services, and hands interactions to the dispatcher."""

import logging
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.app import catalogue
from bot.app.command_sync import Catalogues, describe_commands, held_by_discord, sync_commands
from bot.app.shards import take_over, wait_to_log_in
from bot.app.starting import INSTALL_CURE
from bot.bcdice.host import BCDice
from bot.datasheets.cache import Datasheets
from bot.interactions.cog import Cog
from bot.interactions.dispatcher import Dispatcher
from bot.interactions.message_commands import menus_of
from bot.interactions.messages import may_answer, own_role, spoken_to
from bot.interactions.request import Request
from bot.interactions.routing import Router
from bot.interactions.services import Services
from bot.presentation.i18n import LANGUAGES, words
from bot.presentation.replies import Reply
from bot.scryfall.client import Scryfall
from bot.settings import Misconfigured, Settings
from bot.workshop.queue import Worker, Workshop
from rules.dice import DiceSource
from rules.errors import Refusal
from storage.database import Database

_DRAIN_SECONDS = 3
_ROUTED = (discord.InteractionType.component, discord.InteractionType.modal_submit)
_UNHEARD = ("socket_event_type", "app_command_completion")
_TO_ANSWER_MESSAGES = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
)

_log = logging.getLogger(__name__)


class _Tree(app_commands.CommandTree["Zorome"]):
    async def on_error(
        self, interaction: "discord.Interaction[Zorome]", error: app_commands.AppCommandError, /
    ) -> None:
        """Sends what goes wrong before a handler is reached down the same path as the rest."""

        async def fail(request: Request) -> Reply:
            outdated = (app_commands.CommandNotFound, app_commands.CommandSignatureMismatch)
            raise Refusal("command-outdated") if isinstance(error, outdated) else error

        dispatcher = self.client.dispatcher
        await dispatcher.serve(*dispatcher.receive(interaction), "command", fail)


class Zorome(commands.AutoShardedBot):
    def __init__(
        self, settings: Settings, database: Database, dice: DiceSource, worker: Worker
    ) -> None:
        # A dice bot has no use for voice, so its absence is no news.
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        shards = settings.shards
        own: dict[str, Any] = (
            {"shard_ids": list(shards.ids), "shard_count": shards.total} if shards else {}
        )
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(
                guilds=True, messages=settings.chat != "off", message_content=settings.chat == "all"
            ),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
            max_messages=None,
            tree_cls=_Tree,
            **own,
        )
        self.settings = settings
        self.services = Services(
            database,
            dice,
            Workshop(worker),
            Scryfall(settings.scryfall_url, database.peers),
            BCDice(settings.systems),
            Datasheets(settings.data),
            settings.chat == "all",
        )
        self.dispatcher = Dispatcher(self.services)
        self.router = Router()
        self.is_standing_by = self._is_only_looking = False
        self._own_cogs: list[Cog] = []

    async def setup_hook(self) -> None:
        for language in LANGUAGES:
            words(language)  # read now, not during someone's first roll
        self.services.database.peers.follower = self.services.renew
        await self.services.renew(None)
        await self._load_cogs()
        self._follow_install_settings()
        if self._is_only_looking:
            return
        _log.info("Invite the bot: %s", self.invite)
        await self.take_shards()
        await self._sync_commands()

    async def look_around(self, token: str) -> None:
        """Learns of its application, and loads its commands. It changes nothing at Discord."""
        self._is_only_looking = True
        await self.login(token)

    @property
    def invite(self) -> str:
        if self.application and not self.install_types[0]:
            link = discord.utils.oauth_url(self.application.id, scopes=["applications.commands"])
            return f"{link}&integration_type=1"  # to a player's own account
        # Answering an interaction needs no permission at all.
        needed = discord.Permissions.none() if self.settings.chat == "off" else _TO_ANSWER_MESSAGES
        return discord.utils.oauth_url(self.application_id or 0, permissions=needed)

    @property
    def install_types(self) -> tuple[bool, bool]:
        """Says whether the portal lets a server add it, and a user."""
        assert self.application
        server = bool(self.application.guild_integration_config)
        user = bool(self.application.user_integration_config)
        return (server, user) if server or user else (True, True)

    async def take_shards(self) -> None:
        self.is_standing_by = True
        await take_over(self.services.database.peers, self.settings.shards)
        self.is_standing_by = False

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        await wait_to_log_in(self.http, self.services.database.peers, shard_id or 0)

    async def _sync_commands(self) -> None:
        dev_guild = self.settings.dev_guild
        try:
            if 0 in (self.shard_ids or [0]):  # one process speaks for all
                await sync_commands(self.tree, self.services.database, dev_guild)
            held = await held_by_discord(self.tree, dev_guild)
            self.services.command_ids.update((each["name"], int(each["id"])) for each in held)
        except (discord.Forbidden, discord.NotFound) as error:
            if not dev_guild:
                raise
            message = f"The bot is not in ZOROME_DEV_GUILD {dev_guild}. Invite it first:"
            raise Misconfigured(f"{message} {self.invite}") from error

    async def _load_cogs(self) -> None:
        cogs = [kind() for module in catalogue.modules("cog") for kind in module.COGS]
        self._own_cogs = cogs
        for cog in cogs:
            cog.meet(cogs)
            self.router.add(cog)
            await self.add_cog(cog)
            for menu in menus_of(cog, self.dispatcher):
                self.tree.add_command(menu)
        describe_commands(self.tree)
        await self.tree.set_translator(Catalogues())

    def _follow_install_settings(self) -> None:
        """Offers only the kinds of install that the portal has on, since Discord refuses others."""
        server, user = self.install_types
        if not (server and user):
            _log.info("%s Install is off. %s", "User" if server else "Guild", INSTALL_CURE)
        self.tree.allowed_installs = app_commands.AppInstallationType(guild=server, user=user)
        self.tree.allowed_contexts = app_commands.AppCommandContext(
            guild=True, dm_channel=True, private_channel=user
        )
        for command in [] if server else self.tree.get_commands():
            if command.allowed_installs:  # it is for servers alone
                self.tree.remove_command(command.name)

    async def on_ready(self) -> None:
        _log.info(
            "Ready as %s: %d servers, %d shards", self.user, len(self.guilds), len(self.shards)
        )

    def dispatch(self, event: str, /, *arguments: Any, **options: Any) -> None:
        """Skips what nothing here listens to. A command reaches the tree by itself."""
        if event not in _UNHEARD and (event != "interaction" or arguments[0].type in _ROUTED):
            super().dispatch(event, *arguments, **options)

    async def on_interaction(self, interaction: "discord.Interaction[Zorome]") -> None:
        await self.router.serve(interaction, self.dispatcher)

    async def on_message(self, message: discord.Message) -> None:
        if message.author.bot or message.is_system() or not self.user:
            return
        # Without the intent, a message that mentions the bot's role comes with no text.
        is_blank = not message.content and own_role(message) in message.role_mentions
        text, is_mentioned = spoken_to(message, self.user.id)
        is_addressed = is_mentioned or is_blank or message.guild is None
        if not ((text or is_blank) and (heard := self.dispatcher.overhear(message, self))):
            return
        is_wanted = is_addressed or (self.services.reads_chat and heard[0].channel.chat)

        async def job(request: Request) -> Reply | None:
            if is_blank:
                raise Refusal("mention-not-the-role")
            for cog in self._own_cogs:
                if reply := await cog.hear(request, text, is_addressed=is_addressed):
                    return reply
            return None

        if is_wanted and may_answer(message):
            await self.dispatcher.serve(*heard, "message", job)

    async def release(self) -> None:
        """Finishes what is in flight, while Discord can still be answered."""
        await self.dispatcher.drain(_DRAIN_SECONDS)
        await self.services.workshop.aclose()
        await self.services.scryfall.aclose()
        await self.services.bcdice.aclose()

    async def close(self) -> None:
        await self.release()
        await super().close()
