"""The types of options, as handlers get them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Annotated, TypeAlias

import discord
from discord import app_commands
from discord.app_commands import Range as Range

from bot.interactions.posted import NETWORK_ERRORS
from bot.presentation.text import one_line
from rules.errors import Refusal
from rules.text import name_key

MAX_CHOICES = 25
MAX_CHOICE_LENGTH = 100


@dataclass(frozen=True, slots=True)
class User:
    id: int
    name: str
    is_bot: bool


class Attachment:
    def __init__(self, attachment: discord.Attachment) -> None:
        self.name = attachment.filename
        self._attachment = attachment

    async def read(self, limit: int) -> bytes:
        if self._attachment.size > limit:
            raise Refusal("file-too-big", megabytes=limit >> 20)
        try:
            return await self._attachment.read()
        except NETWORK_ERRORS:
            raise Refusal("download-failed") from None


class _UserOption(app_commands.Transformer):
    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.user

    async def transform(self, interaction: discord.Interaction, value: discord.User, /) -> User:
        return User(value.id, one_line(value.display_name), value.bot)


class _AttachmentOption(app_commands.Transformer):
    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.attachment

    async def transform(
        self, interaction: discord.Interaction, value: discord.Attachment, /
    ) -> Attachment:
        return Attachment(value)


Player: TypeAlias = Annotated[User, _UserOption]
Upload: TypeAlias = Annotated[Attachment, _AttachmentOption]
Label: TypeAlias = Range[str, 1, 100]
Name: TypeAlias = Range[str, 1, 40]


def matching(names: Iterable[str], typed: str) -> Iterator[str]:
    wanted = name_key(typed)
    return (name for name in names if len(name) <= MAX_CHOICE_LENGTH and wanted in name_key(name))
