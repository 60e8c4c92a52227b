"""What a cog is written with. Its handlers take a Request, and never see discord.py."""

import functools
import inspect
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from itertools import islice
from typing import Any, ClassVar, Protocol, TypeVar, cast

import discord
from discord import app_commands
from discord.ext import commands

from bot.interactions.dispatcher import Dispatcher
from bot.interactions.options import MAX_CHOICE_LENGTH, MAX_CHOICES, User
from bot.interactions.request import Request
from bot.interactions.suggestions import Suggestion as Suggestion
from bot.interactions.suggestions import labelled, note_style
from bot.presentation.replies import Form, Reply
from rules.text import without_controls

Handler = Callable[..., Awaitable[Reply | Form]]
Completer = Callable[[Request, str], Awaitable[Iterable[Suggestion]]]
Command = app_commands.Command[Any, ..., None]

_Marked = TypeVar("_Marked")


class _Client(Protocol):
    dispatcher: Dispatcher


def _dispatcher(interaction: discord.Interaction) -> Dispatcher:
    return cast(_Client, interaction.client).dispatcher


class Cog(commands.Cog):
    help_topic: ClassVar[str | None] = None  # its page is the message `help-<topic>`
    help_commands: ClassVar[tuple[str, ...]] = ()  # the five that an evening needs

    def command_names(self) -> list[str]:
        found = [
            *self.walk_app_commands(),
            *(self.app_command.walk_commands() if self.app_command else ()),
        ]
        return list(
            dict.fromkeys(e.qualified_name for e in found if isinstance(e, app_commands.Command))
        )

    def meet(self, cogs: Sequence["Cog"]) -> None:
        """Receives every cog, before the commands are synced."""

    async def hear(self, request: Request, text: str, *, is_addressed: bool) -> Reply | None:
        """Answers a plain message, or returns None if it is not for this cog."""


class GroupCog(commands.GroupCog, Cog):
    """Its commands go under its `name`."""


def group(name: str) -> app_commands.Group:
    return app_commands.Group(name=name, description="…")


def _require_argument(handler: Handler, private: bool | str) -> None:
    if isinstance(private, str) and private not in inspect.signature(handler).parameters:
        raise TypeError(f"{handler.__qualname__} has no argument {private}")


def command(
    name: str | None = None,
    *,
    group: app_commands.Group | None = None,
    private: bool | str = False,
) -> Callable[[Handler], Command]:
    """Declares a slash command. Its descriptions come from the catalogues.

    `private` says how to acknowledge it if the answer is slow, or names the option that does.
    """

    def decorate(handler: Handler) -> Command:
        _require_argument(handler, private)

        @functools.wraps(handler)
        async def callback(cog: Any, interaction: discord.Interaction, **options: Any) -> None:
            hidden = bool(options[private]) if isinstance(private, str) else private
            styles = vars(handler).get("note_styles", {})
            for option, value in options.items():
                if isinstance(value, str) and not isinstance(value, Enum):
                    text, style = without_controls(value), styles.get(option)
                    options[option] = style.without_notes(text) if style else text
            dispatcher = _dispatcher(interaction)
            assert interaction.command
            request, responder = dispatcher.receive(interaction, private=hidden)
            request.others.update(each.id for each in options.values() if isinstance(each, User))
            await dispatcher.serve(
                request,
                responder,
                f"/{interaction.command.qualified_name}",
                lambda request: handler(cog, request, **options),
            )

        register: Any = group.command if group else app_commands.command
        built: Command = register(name=name or handler.__name__, description="…")(callback)
        return built

    return decorate


@dataclass(frozen=True, slots=True)
class Route:
    name: str
    private_by: str | None


def route(name: str, *, private: str | None = None) -> Callable[[Handler], Handler]:
    """Declares a button or form. It takes its address's arguments, then a form's fields by name.

    It is private if its message is, or if the argument that `private` names is true.
    """

    def decorate(handler: Handler) -> Handler:
        _require_argument(handler, private or False)
        handler.__dict__["route"] = Route(name, private)
        return handler

    return decorate


def completes(**completers: Completer) -> Callable[[_Marked], _Marked]:
    """Declares suggestions for the named options. They may be lazy: only a few are taken."""

    def adapt(option: str, completer: Completer) -> Any:
        style = note_style(completer)

        async def suggest(interaction: discord.Interaction, typed: str) -> list[Any]:
            request, _ = _dispatcher(interaction).receive(interaction)
            found = await completer(request, style.without_notes(typed) if style else str(typed))
            limit = _longest_choice(interaction, option)
            fitting = filter(None, (labelled(each, style, limit) for each in found))
            return [
                app_commands.Choice(name=label, value=value)
                for label, value in islice(fitting, MAX_CHOICES)
            ]

        return suggest

    def decorate(handler: _Marked) -> _Marked:
        styles = {name: style for name, each in completers.items() if (style := note_style(each))}
        vars(handler).setdefault("note_styles", {}).update(styles)
        adapted = {name: adapt(name, each) for name, each in completers.items()}
        return app_commands.autocomplete(**adapted)(handler)

    return decorate


def _longest_choice(interaction: discord.Interaction, option: str) -> int:
    """Returns the most that a suggestion can hold, and that its option would then take."""
    parameter = cast(Command, interaction.command).get_parameter(option)
    assert parameter
    return min(int(parameter.max_value or MAX_CHOICE_LENGTH), MAX_CHOICE_LENGTH)


def servers_only(handler: _Marked) -> _Marked:
    handler = app_commands.allowed_installs(guilds=True, users=False)(handler)
    return app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)(handler)
