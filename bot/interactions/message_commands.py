"""Commands in a message's Apps menu. They get its text and files with no privileged intent."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import discord
from discord import app_commands

from bot.interactions.cog import Cog, Handler
from bot.interactions.dispatcher import Dispatcher
from bot.interactions.options import Attachment
from bot.presentation.i18n import words


class Posted(NamedTuple):
    text: str
    files: list[Attachment]


def message_command(key: str) -> Callable[[Handler], Handler]:
    """Declares one, which takes a `Posted`. Its name is that message in the catalogues."""

    def decorate(handler: Handler) -> Handler:
        handler.__dict__["menu"] = key
        return handler

    return decorate


def menus_of(cog: Cog, dispatcher: Dispatcher) -> Iterator[app_commands.ContextMenu]:
    for name, function in vars(type(cog)).items():
        if key := getattr(function, "menu", None):
            yield _menu(key, getattr(cog, name), dispatcher)


def _menu(key: str, handler: Handler, dispatcher: Dispatcher) -> app_commands.ContextMenu:
    async def callback(interaction: discord.Interaction, message: discord.Message) -> None:
        posted = Posted(message.content, [Attachment(each) for each in message.attachments])
        received = dispatcher.receive(interaction, private=True)
        await dispatcher.serve(*received, key, lambda request: handler(request, posted))

    name = app_commands.locale_str(words("en")(key), key=key)
    return app_commands.ContextMenu(name=name, callback=callback)
