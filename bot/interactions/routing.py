"""Finds the handler of a button or a form, by its address alone, so that both outlive a restart.

discord.py's dynamic items would do that too, but they drop a click unanswered when its button has
just been edited away, which is what a double click does.
"""

import inspect
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import discord

from bot.interactions.cog import Cog, Handler, Route
from bot.interactions.dispatcher import Dispatcher
from bot.interactions.options import Attachment
from bot.interactions.request import Request
from bot.presentation.i18n import LANGUAGES
from bot.presentation.replies import Form, Reply
from rules.errors import Refusal
from rules.text import without_controls


class Destination(NamedTuple):
    handler: Handler
    readers: dict[str, Callable[[str], Any]]  # for each argument of the address
    private_by: str | None


class Router:
    def __init__(self) -> None:
        self.destinations: dict[str, Destination] = {}

    def add(self, cog: Cog) -> None:
        # Each class's own methods, so that one mixin cannot hide another's route.
        for function in (each for kind in type(cog).__mro__ for each in vars(kind).values()):
            if inspect.isfunction(function) and isinstance(
                route := function.__dict__.get("route"), Route
            ):
                if route.name in self.destinations:
                    raise TypeError(f"Two handlers have the route {route.name}")
                handler = function.__get__(cog)
                _, *parameters = inspect.signature(handler).parameters.values()
                readers = {p.name: p.annotation for p in parameters if p.kind is not p.KEYWORD_ONLY}
                self.destinations[route.name] = Destination(handler, readers, route.private_by)

    async def serve(self, interaction: discord.Interaction, dispatcher: Dispatcher) -> None:
        data: Any = interaction.data
        name, _, rest = data["custom_id"].partition(":")
        language, _, arguments = rest.partition(":")

        async def job(request: Request) -> Reply | Form:
            try:
                handler, readers, private_by = self.destinations[name]
                texts = arguments.split(":", len(readers) - 1) if readers else []
                values = {n: readers[n](text) for n, text in zip(readers, texts, strict=True)}
            except (KeyError, ValueError):
                raise Refusal("button-gone") from None
            if private_by:
                request.private = bool(values[private_by])
            values |= _fields(data.get("components", []), interaction)
            if picked := data.get("values"):
                values["picked"] = picked[0]
            return await handler(request, **values)

        source = interaction.message
        received = dispatcher.receive(
            interaction,
            private=bool(source and source.flags.ephemeral),
            message_language=language if language in LANGUAGES else None,
            message_id=source.id if source else None,
        )
        await dispatcher.serve(*received, name, job)


def _fields(
    components: list[dict[str, Any]], interaction: discord.Interaction
) -> Iterator[tuple[str, str | Attachment | None]]:
    for component in components:
        if component.get("type") == discord.ComponentType.file_upload.value:
            yield component["custom_id"], _uploaded(component.get("values"), interaction)
        elif "custom_id" in component:
            yield component["custom_id"], without_controls(component.get("value") or "")
        inner = [component["component"]] if "component" in component else []
        yield from _fields([*component.get("components", []), *inner], interaction)


def _uploaded(ids: list[str] | None, interaction: discord.Interaction) -> Attachment | None:
    if not ids:
        return None
    data: Any = interaction.data
    sent = data["resolved"]["attachments"][str(ids[0])]
    return Attachment(discord.Attachment(data=sent, state=interaction.client._connection))
