"""Rolls a line for a player, names and tables included."""

from collections.abc import Sequence
from dataclasses import replace

from bot.bcdice.host import PAST_ITS_LIMITS
from bot.common.characters.counting import count
from bot.common.characters.names import expanded, near_lines, substitution_lines
from bot.common.characters.service import played_sheet
from bot.common.rolling import built_in, hosted
from bot.common.rolling.asking import RollRequest
from bot.common.rolling.reading import Reading, as_plain_dice, readings, way_forward
from bot.common.rolling.shown import Rolls, rolls_reply
from bot.common.secret import keep_secret
from bot.common.tables import service as tables
from bot.common.tables.view import table_rolls
from bot.common.turns.hits import hit_buttons, is_damage
from bot.interactions.errors import Offer
from bot.interactions.request import Request
from bot.presentation.replies import Button, Menu, Reply, Style
from bot.presentation.text import code, one_line
from rules.characters.changes import read_change
from rules.characters.expansion import Expanded
from rules.characters.sheet import Entry, Sheet
from rules.errors import Refusal
from rules.notation.labels import Label
from rules.notation.line import Line, folded, split_prefix
from rules.notation.tree import MAX_REPEATS
from rules.text import name_key

_QUICK_DICE = 1000  # more than this goes to the worker
_MOST_DICE = 250_000


async def roll(
    request: Request,
    order: RollRequest,
    sheet: Sheet | None = None,
    *,
    entry: Entry | None = None,
    notice_only: bool = False,
) -> Reply:
    """It is secret if the request is private, or if the line says so. `entry` is from a pad."""
    sheet, t = sheet or await played_sheet(request), request.words
    request.private |= bool(order.to)
    if entry:  # whatever its name looks like
        pieces = [
            p._replace(name=entry.name) for p in expanded(entry.text, sheet, t, whole_rolls=False)
        ]
    else:
        pieces = expanded(order.dice, sheet, t, whole_rolls=not order.is_chat)
    if pieces[0].text.lstrip()[:1] in (":", "："):
        reply = await _count(request, order, sheet, pieces)
    else:
        all_rolls = await _roll_pieces(request, order, sheet, pieces)
        name, label = sheet.character.name or request.name, one_line(order.label)
        size = sum(len(shown.lines) for rolls in all_rolls for shown in rolls.shown)
        reply = await request.aside(rolls_reply, all_rolls, name, label, t, quick=size <= 200)
        again = await order.buttons(request, t("button-roll-again"))
        buttons = [*await _hits(request, all_rolls, label), *again]
        reply = replace(reply, lines=[*reply.lines, *substitution_lines(pieces)], buttons=buttons)
    if not request.private:
        return reply
    return await keep_secret(request, reply, to=order.to, notice_only=notice_only)


async def _hits(
    request: Request, all_rolls: list[Rolls], label: str
) -> list[Sequence[Button] | Menu]:
    """A roll whose name or label says that it is damage can be dealt with a click."""
    first, *others = (shown for rolls in all_rolls for shown in rolls.shown)
    if others or first.total is None or request.private:
        return []
    is_dealt = is_damage(f"{all_rolls[0].label.text} {label}")
    return await hit_buttons(request, first.total) if is_dealt else []


async def _count(
    request: Request, order: RollRequest, sheet: Sheet, pieces: list[Expanded]
) -> Reply:
    change = read_change(folded(pieces[0].text))
    if not change or len(pieces) > 1 or order.repeat > 1:
        raise Refusal("char-bad-change")
    reply = await count(request, sheet, change, f"{pieces[0].name} {order.label}")
    return replace(reply, lines=[*reply.lines, *substitution_lines(pieces)])


async def _roll_pieces(
    request: Request, order: RollRequest, sheet: Sheet, pieces: list[Expanded]
) -> list[Rolls]:
    bcdice = request.services.bcdice
    planned = [(p, each) for p in pieces for each in readings(p.text, order.system, bcdice)]
    if order.repeat * sum(_times(reading) for _, reading in planned) > MAX_REPEATS:
        raise Refusal("dice-bad-repeat", limit=MAX_REPEATS)
    all_rolls = []
    for piece, reading in planned:
        rolled = await _roll_table(request, reading, order) or await _roll(request, reading, order)
        if not rolled:
            raise await _unread(request, order, reading, sheet, piece)
        for rolls in rolled:
            text = f"{piece.name} {rolls.label.text}".strip()
            all_rolls.append(rolls._replace(label=Label(text, rolls.label.is_doubtful)))
    return all_rolls


def _times(reading: Reading) -> int:
    if isinstance(reading.own, Line):
        return sum(part.times for part in reading.own.parts)
    return reading.question.times if reading.question else 1


async def _roll_table(request: Request, reading: Reading, order: RollRequest) -> list[Rolls]:
    if isinstance(reading.own, Line) or order.is_chat:
        return []
    is_secret, times, name = split_prefix(folded(reading.text))
    shelves = await tables.reachable_shelves(request)
    if not (place := tables.first_of(shelves).get(name_key(name))):
        return []
    request.private |= is_secret
    drawn = await tables.draw(request, place, shelves, times * order.repeat)
    return [table_rolls(drawn)] if drawn else []


async def _roll(request: Request, reading: Reading, order: RollRequest) -> list[Rolls]:
    line = reading.own
    try:
        if rolls := await _ask_bcdice(request, reading, order.repeat):
            return [rolls]
    except Refusal as refusal:
        if not (isinstance(line, Line) and refusal.code in PAST_ITS_LIMITS):
            raise
    if isinstance(line, Refusal):
        return []
    request.private |= line.is_secret
    effort = order.repeat * sum(part.times * built_in.effort(part) for part in line.parts)
    if effort > _MOST_DICE:
        raise Refusal("dice-too-many-throws", limit=_MOST_DICE)
    arguments = line.parts, order.repeat, request.dice, request.words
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


async def _unread(
    request: Request, order: RollRequest, reading: Reading, sheet: Sheet, piece: Expanded
) -> Offer:
    assert isinstance(reading.own, Refusal)
    t, refusal = request.words, reading.own
    near, lines = way_forward(request, reading)
    word = str(refusal.values.get("text", ""))
    meant = near_lines(word, sheet, t) if word and not piece.name else []
    if word and not meant and not order.is_chat:
        names = tables.nearest(word, tables.first_of(await tables.reachable_shelves(request)))
        meant = [t("char-near", names=t.join([code(name) for name in names]))] * bool(names)
    if meant or not near or order.is_chat:
        return Offer(refusal, lines=substitution_lines([piece]) + (meant or lines))
    label = t("button-roll-this", dice=near)
    buttons = await order._replace(dice=near).buttons(request, label, Style.BEST)
    return Offer(refusal, buttons, substitution_lines([piece]) + lines)
