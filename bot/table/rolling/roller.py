"""Rolls a line for a player, and gives the reply its buttons."""

import json
from dataclasses import replace
from typing import NamedTuple

from bot.bcdice.systems import System
from bot.interactions.errors import Offer
from bot.interactions.request import Request
from bot.presentation.replies import MAX_CUSTOM_ID, Button, Reply, Style, address
from bot.presentation.text import one_line
from bot.table.memos import remember
from bot.table.rolling import built_in, hosted
from bot.table.rolling.reading import Reading, as_plain_dice, readings, way_forward
from bot.table.rolling.shown import Rolls, rolls_reply
from bot.table.secret import keep_secret
from rules.errors import Refusal
from rules.notation.line import Line
from rules.notation.tree import MAX_REPEATS

_QUICK_DICE = 1000  # more than this goes to the worker
_MOST_DICE = 250_000
_PAST_BCDICES_LIMITS = ("bcdice-too-many", "dice-bad-sides")


class Order(NamedTuple):
    """All that it takes to roll the same again."""

    dice: str
    label: str = ""
    repeat: int = 1
    system: System | None = None

    def packed(self) -> str:
        fields = [self.dice, self.label, self.repeat, self.system.id if self.system else ""]
        return json.dumps(fields, ensure_ascii=False, separators=(",", ":"))[1:-1]

    @classmethod
    def unpacked(cls, request: Request, text: str) -> "Order":
        dice, label, repeat, chosen = json.loads(f"[{text}]")
        system = request.services.bcdice.systems.by_id.get(chosen)
        if chosen and not system:
            raise Refusal("system-gone", name=chosen)
        return cls(dice, label, repeat, system)


async def roll(request: Request, order: Order) -> Reply:
    """It is secret if the request is private, or if the line says so."""
    all_readings = readings(order.dice, order.system, request.services.bcdice)
    if order.repeat * sum(map(_times, all_readings)) > MAX_REPEATS:
        raise Refusal("dice-bad-repeat", limit=MAX_REPEATS)
    all_rolls = [rolls for each in all_readings for rolls in await _roll(request, each, order)]
    quick = sum(len(shown.lines) for rolls in all_rolls for shown in rolls.shown) <= 2 * MAX_REPEATS
    label, t = one_line(order.label), request.words
    reply = await request.aside(rolls_reply, all_rolls, request.name, label, t, quick=quick)
    reply = replace(reply, buttons=await _button(request, order, t("button-roll-again")))
    return await keep_secret(request, reply) if request.private else reply


def _times(reading: Reading) -> int:
    if isinstance(reading.own, Line):
        return sum(part.times for part in reading.own.parts)
    return reading.question.times if reading.question else 1


async def _roll(request: Request, reading: Reading, order: Order) -> list[Rolls]:
    line, t = reading.own, request.words
    try:
        if rolls := await _ask_bcdice(request, reading, order.repeat):
            return [rolls]
    except Refusal as refusal:
        if not (isinstance(line, Line) and refusal.code in _PAST_BCDICES_LIMITS):
            raise
    if isinstance(line, Refusal):
        near, lines = way_forward(request, reading)
        label = t("button-roll-this", dice=near or "")
        buttons = await _button(request, order._replace(dice=near), label) if near else []
        raise Offer(line, [[replace(b, style=Style.BEST) for b in row] for row in buttons], lines)
    request.private |= line.is_secret
    effort = order.repeat * sum(part.times * built_in.effort(part) for part in line.parts)
    if effort > _MOST_DICE:
        raise Refusal("dice-too-many-throws", limit=_MOST_DICE)
    arguments = line.parts, order.repeat, request.dice, t
    notes = as_plain_dice(request, reading)
    rolled = await request.compute(built_in.roll_parts, *arguments, quick=effort <= _QUICK_DICE)
    return [rolls._replace(notes=notes) for rolls in rolled] if notes else rolled


async def _ask_bcdice(request: Request, reading: Reading, repeat: int) -> Rolls | None:
    system, asked, services = reading.system, reading.question, request.services
    if not (system and asked):
        return None
    chosen, results = await services.bcdice.roll(
        request.user_id, system, asked.commands, repeat * asked.times, services.dice
    )
    if not results:
        return None
    request.private |= asked.is_secret or any(result.secret for result in results)
    shown = await request.aside(
        lambda: [hosted.shown(result, request.words) for result in results],
        quick=sum(len(result.text) for result in results) < 5000,
    )
    return Rolls(asked.commands[chosen], shown, asked.labels[chosen], system.name)


async def _button(request: Request, order: Order, label: str) -> list[list[Button]]:
    t, secret = request.words, int(request.private)
    where = address("roll.again", t, secret, order.packed())
    if len(where.encode()) > MAX_CUSTOM_ID:
        if not (key := await remember(request, order.packed())):
            return []
        where = address("roll.kept", t, secret, key)
    return [[Button(label, where)]]
