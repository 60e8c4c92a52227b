"""Marks a cog's methods as commands, buttons and forms, and finds them again."""

import functools
import inspect
from collections.abc import Awaitable, Callable, Iterator
from typing import TYPE_CHECKING, Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.i18n import LANGUAGES
from bot.replies import Form, Reply
from bot.request import Request
from rules.errors import Refusal

if TYPE_CHECKING:
    from bot.client import Zorome

Handler = Callable[..., Awaitable[Reply | Form]]
Job = Callable[[Request], Awaitable[Reply | Form]]


def command(
    name: str | None = None, *, group: app_commands.Group | None = None, private: bool = False
) -> Callable[[Handler], app_commands.Command[Any, ..., None]]:
    """A slash command that takes a Request and returns its answer.

    Its descriptions come from the catalogues. `private`, or an option named `private` or
    `secret`, says how to acknowledge it if the answer is slow.
    """

    def decorate(handler: Handler) -> app_commands.Command[Any, ..., None]:
        @functools.wraps(handler)
        async def callback(
            cog: Any, interaction: "discord.Interaction[Zorome]", **options: Any
        ) -> None:
            hidden = private or bool(options.get("private") or options.get("secret"))
            await interaction.client.dispatcher.serve(
                Request(interaction, private=hidden),
                f"/{interaction.command.qualified_name}"
                if interaction.command
                else handler.__name__,
                lambda request: handler(cog, request, **options),
            )

        register: Any = group.command if group else app_commands.command
        registered = register(name=name or handler.__name__, description="…")
        built: app_commands.Command[Any, ..., None] = registered(callback)
        return built

    return decorate


def route(name: str) -> Callable[[Handler], Handler]:
    """A button or form. It takes the arguments of its address, then a form's fields by name."""

    def decorate(handler: Handler) -> Handler:
        handler.__dict__["route"] = name
        return handler

    return decorate


class Router:
    """Routes by address alone, so buttons and forms outlive a restart.

    discord.py's dynamic items would do that too, but they drop a click unanswered when its
    button has just been edited away, which is what a double click does.
    """

    def __init__(self) -> None:
        self.handlers: dict[str, tuple[Handler, list[Callable[[str], Any]]]] = {}

    def add(self, cog: commands.Cog) -> None:
        for attribute, function in inspect.getmembers(type(cog), inspect.isfunction):
            if name := function.__dict__.get("route"):
                handler = getattr(cog, attribute)
                _, *parameters = inspect.signature(handler).parameters.values()
                readers = [p.annotation for p in parameters if p.kind is not p.KEYWORD_ONLY]
                self.handlers[name] = handler, readers

    def resolve(self, interaction: "discord.Interaction[Zorome]") -> tuple[Request, str, Job]:
        data: Any = interaction.data
        name, _, rest = data["custom_id"].partition(":")
        language, _, arguments = rest.partition(":")
        source = interaction.message
        request = Request(
            interaction,
            private=bool(source and source.flags.ephemeral),
            message_language=language if language in LANGUAGES else None,
        )

        async def job(request: Request) -> Reply | Form:
            try:
                handler, readers = self.handlers[name]
                texts = arguments.split(":", len(readers) - 1) if readers else []
                values = [read(text) for read, text in zip(readers, texts, strict=True)]
            except (KeyError, ValueError):
                raise Refusal("button-gone") from None
            return await handler(request, *values, **dict(_fields(data.get("components", []))))

        return request, name, job


def _fields(components: list[dict[str, Any]]) -> Iterator[tuple[str, str]]:
    for component in components:
        if "custom_id" in component:
            yield component["custom_id"], component.get("value") or ""
        yield from _fields(component.get("components", []))
        if "component" in component:
            yield from _fields([component["component"]])
