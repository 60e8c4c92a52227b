"""Option types and autocomplete that several cogs share."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, TypeAlias

import discord
from discord import app_commands

from rules.text import name_key

if TYPE_CHECKING:
    from bot.client import Zorome

Interaction: TypeAlias = "discord.Interaction[Zorome]"
Label: TypeAlias = app_commands.Range[str, 1, 100]
Name: TypeAlias = app_commands.Range[str, 1, 40]

MAX_CHOICES = 25
MAX_CHOICE_LENGTH = 100


def matching(names: Iterable[str], typed: str) -> list[app_commands.Choice[str]]:
    found = [name for name in names if name_key(typed) in name_key(name)]
    return [app_commands.Choice(name=name, value=name) for name in found[:MAX_CHOICES]]
