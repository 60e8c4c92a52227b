"""Buttons that run a refused command again, with what was typed put right.

Earlier releases also posted them under answers.
"""

import json
from collections.abc import Awaitable, Callable, Sequence
from itertools import accumulate, pairwise, product
from math import prod
from typing import Any, NamedTuple, TypeVar

from bot.common.memos import recall, remember
from bot.interactions.cog import route
from bot.interactions.errors import Offer
from bot.interactions.request import Request
from bot.presentation.replies import Button, Form, Menu, Reply, address, in_rows
from rules.errors import Refusal
from rules.warhammer.mentions.sides import MOST_MEANINGS, Choice, Meaning

Options = dict[str, Any]
Runner = Callable[..., Awaitable[Reply | Form]]

_Marked = TypeVar("_Marked", bound=Runner)

_MOST_BUTTONS, _MOST_MENUS = 6, 4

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


def _settling(meanings: dict[str, Meaning], options: Options) -> Variation:
    """Puts each meaning in the place of the text that was typed for it."""
    changes = {
        option: meanings[value].text
        for option, value in options.items()
        if value in meanings and (option != "name" or len(options) == 1)
    }
    return Variation(" → ".join(each.label for each in meanings.values()), changes)


async def choice_rows(
    request: Request, refusal: Refusal, runner: Runner, options: Options
) -> list[list[Button] | Menu]:
    """Offers each way to settle all the doubtful names; or if those are many, a menu for each."""
    if not isinstance(refusal, Choice):
        return []
    lists = [[{typed: each} for each in own] for typed, own in refusal.meanings.items()]
    if prod(map(len, lists)) <= MOST_MEANINGS:
        ways = product(*refusal.meanings.values())
        lists = [[dict(zip(refusal.meanings, way, strict=True)) for way in ways]]
    lists = lists[:_MOST_MENUS]
    variations = [_settling(way, options) for ways in lists for way in ways]
    buttons = await variation_buttons(request, runner, options, variations)
    if len(buttons) <= _MOST_BUTTONS:
        return [*in_rows(buttons, 2)]
    choices = [(button.label, str(place)) for place, button in enumerate(buttons)]
    return [
        Menu(buttons[start].address, choices[start:end])
        for start, end in pairwise(accumulate(map(len, lists), initial=0))
    ]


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
