"""Buttons that run a refused command again, with what was typed put right.

Earlier releases also posted them under answers.
"""

import json
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, NamedTuple, TypeVar

from bot.common.memos import recall, remember
from bot.interactions.cog import route
from bot.interactions.errors import Offer
from bot.interactions.request import Request
from bot.presentation.replies import Button, Form, Reply, address, in_rows
from rules.errors import Refusal
from rules.warhammer.armies.mentions import Choice

Options = dict[str, Any]
Runner = Callable[..., Awaitable[Reply | Form]]

_Marked = TypeVar("_Marked", bound=Runner)

_runners: dict[str, Runner] = {}


class Variation(NamedTuple):
    label: str
    changes: Options


def repeatable(runner: _Marked) -> _Marked:
    """Lets buttons run it again. They carry its name and options, so those must not change."""
    _runners[runner.__name__] = runner
    return runner


async def variation_buttons(
    request: Request, runner: Runner, options: Options, variations: Sequence[Variation]
) -> list[Button]:
    memo = [runner.__name__, options, [each.changes for each in variations], request.private]
    key = await remember(request, json.dumps(memo, ensure_ascii=False)) if variations else None
    return [
        Button(each.label, address("40k.again", request.words, key, place))
        for place, each in enumerate(variations)
        if key
    ]


async def choice_rows(
    request: Request, refusal: Refusal, runner: Runner, options: Options
) -> list[list[Button]]:
    if not isinstance(refusal, Choice):
        return []
    option = next(name for name, value in options.items() if value == refusal.typed)
    variations = [Variation(label, {option: text}) for label, text in refusal.choices[:8]]
    return in_rows(await variation_buttons(request, runner, options, variations), 2)


async def offering(request: Request, runner: Runner, /, **options: Any) -> Reply | Form:
    """Runs it, and answers a doubtful name with a button for each meaning."""
    try:
        return await runner(request, **options)
    except Choice as choice:
        raise Offer(choice, await choice_rows(request, choice, runner, options)) from None


class AgainCommands:
    @route("40k.again")
    async def on_again(
        self, request: Request, key: str, place: int, *, picked: str = ""
    ) -> Reply | Form:
        name, options, changes, was_private = json.loads(await recall(request, key))
        request.private = was_private
        request.saved_before = request.message_id  # its text must not find an army that is newer
        options |= changes[int(picked) if picked else place]
        return await offering(request, _runners[name], **options)
