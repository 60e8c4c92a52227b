"""Rolls a line for a player, names, tables and counters included."""

from collections.abc import Sequence

from bot.common.characters.service import played_sheet
from bot.common.rolling import built_in, hosted
from bot.common.rolling.amounts import rolled_amount
from bot.common.rolling.asking import RollRequest
from bot.common.rolling.counting import count, whose_notes
from bot.common.rolling.phrases import say
from bot.common.rolling.reading import (
    Reading,
    doubts,
    label_notes,
    read,
    substitution_lines,
    table_notes,
    way_forward,
)
from bot.common.rolling.shown import Rolls, rolls_reply
from bot.common.rolling.tables import roll_address, table_rolls
from bot.common.secret import keep_secret
from bot.common.tables import service as tables
from bot.common.turns.hits import hit_buttons, is_damage
from bot.interactions.errors import Offer
from bot.interactions.request import Request
from bot.presentation.replies import Button, Menu, Reply, Style
from bot.presentation.text import one_line
from rules.characters.sheet import Sheet
from rules.errors import Refusal
from rules.notation.form import Form
from rules.notation.line import Change, Part, TableRoll
from rules.notation.names import Entry
from rules.notation.secrecy import hiding_words
from rules.notation.tree import MAX_REPEATS
from rules.notation.wrappers import may_be_damage
from rules.tables.table import Table
from rules.text import name_key, tidy

_QUICK_DICE = 1000  # more than this goes to the worker
_MOST_DICE = 250_000


async def roll(
    request: Request,
    asked: RollRequest,
    sheet: Sheet | None = None,
    *,
    entry: Entry | None = None,
    notice_only: bool = False,
) -> Reply:
    """Rolls in secret if the request is private, or if the line says so. `entry` is from a pad."""
    sheet, t = sheet or await played_sheet(request), request.words
    label = one_line(asked.label)
    request.private |= bool(asked.to or (label and hiding_words(" " + tidy(label))))
    reading = await read(
        request, asked.dice, sheet, asked.system, entry=entry, is_chat=asked.is_chat
    )
    rolling = _Rolling(request, asked, reading)
    all_rolls = await rolling.roll()
    notes, others = doubts(rolling.parts, reading, t)
    notes += dict.fromkeys(rolling.notes)
    notes += await table_notes(request, reading)
    notes += label_notes(label, t) if label else []
    size = sum(len(shown.lines) for rolls in all_rolls for shown in rolls.shown)
    reply = await request.aside(
        rolls_reply, all_rolls, sheet.name or request.name, label, t, notes, quick=size <= 200
    )
    reply.lines = [*reply.lines, *substitution_lines(reading.line)]
    row = await _again(request, asked, rolling)
    for other in others:
        row += await asked._replace(dice=other).button(request, t("button-roll-this", dice=other))
    reply.buttons = [*await _hits(request, rolling, all_rolls, label), *([row] if row else [])]
    if not request.private:
        return reply
    return await keep_secret(request, reply, to=asked.to, notice_only=notice_only)


class _Rolling:
    """Rolls every part first, and saves the counters last, so that a refusal changes nothing."""

    def __init__(self, request: Request, asked: RollRequest, reading: Reading) -> None:
        self._request, self._asked, self._reading = request, asked, reading
        self._effort = 0.0
        self._unrolled = ""  # BCDice's answer to a command that it read, and would not roll
        self.parts: list[Part] = []  # as they were read in the end, by us or by BCDice
        self.notes: list[str] = []
        self.table: tuple[tables.Place, Table, int] | None = None  # the last, and its repeats
        self.changes: dict[int, tuple[Change, int, str]] = {}  # by place in the line

    async def roll(self) -> list[Rolls]:
        parts = self._reading.line.parts
        if self._asked.repeat * sum(part.times for part in parts) > MAX_REPEATS:
            raise Refusal("dice-bad-repeat", limit=MAX_REPEATS)
        all_rolls = [await self._roll_part(part) for part in parts]
        if labels := [label for place in self.changes if (label := self.parts[place].label)]:
            self.notes += await whose_notes(self._request, self._reading.sheet, " ".join(labels))
        if self.changes and self._unrolled:
            raise Refusal("system-rolled-nothing", text=self._unrolled)
        if self.changes:
            counted = await count(self._request, self._reading.sheet, list(self.changes.values()))
            for place, shown in zip(self.changes, counted, strict=True):
                all_rolls[place].shown.append(shown)
        return all_rolls

    async def _roll_part(self, part: Part) -> Rolls:
        request, command, times = self._request, part.command, self._asked.repeat * part.times
        t, system, footer, text = request.words, self._asked.system, "", command.text
        if isinstance(command, Change):
            if times > 1:
                raise Refusal("char-bad-change")
            amount = await hosted.in_its_dice(request, command.amount, system)
            self.changes[len(self.parts)] = command, *rolled_amount(amount, part, request.dice)
            shown = []
        elif isinstance(command, TableRoll):
            shelves = await tables.shelves(request)
            place = tables.first_of(shelves).get(name_key(text))
            if not (place and (table := await tables.load(request, place))):
                raise Refusal("table-no-such", name=text)
            shown = table_rolls(await tables.draw(request, place, shelves, times, table), t).shown
            self.table = place, table, times
        elif answer := await hosted.ask(request, part, system, times, request.services.dice):
            part, text, footer, results = (
                answer.part,
                answer.command,
                answer.system.name,
                answer.results,
            )
            if not (results[0].flags or results[0].steps[1:] or results[0].has_dice):
                self._unrolled = results[0].text
            shown = await request.aside(
                lambda: [hosted.shown(result, t) for result in results],
                quick=sum(len(result.text) for result in results) < 5000,
            )
        else:
            if isinstance(ours := hosted.our_reading(request, part), Refusal):
                raise await self._unread(part, ours)
            part, form = ours, ours.command
            assert isinstance(form, Form)
            self._effort += times * form.effort()
            if self._effort > _MOST_DICE:
                raise Refusal("dice-too-many-throws", limit=_MOST_DICE)
            self.notes += hosted.plain_dice_notes(form, system, t)
            shown = await request.compute(
                built_in.roll_form, form, times, request.dice, t, quick=self._effort <= _QUICK_DICE
            )
            text, footer = form.text, say(form.footer() or "", t)
        self.parts.append(part)
        return Rolls(text, shown, part.title, footer)

    async def _unread(self, part: Part, refusal: Refusal) -> Offer:
        request = self._request
        near, lines = await way_forward(request, self._reading, part, refusal)
        if not near:
            return Offer(refusal, lines=lines)
        label = request.words("button-roll-this", dice=near)
        row = await self._asked._replace(dice=near).button(request, label, Style.BEST)
        return Offer(refusal, [row] if row else [], lines)


async def _again(request: Request, asked: RollRequest, rolling: _Rolling) -> list[Button]:
    """Offers the line again. A table is pointed at, since the clicker's of that name is another."""
    label = request.words("button-roll-again")
    if rolling.table and len(rolling.parts) == 1 and not asked.is_chat:
        return [Button(label, roll_address(request.words, *rolling.table, request.private))]
    return [] if rolling.changes or rolling.table else await asked.button(request, label)


async def _hits(
    request: Request, rolling: _Rolling, all_rolls: list[Rolls], label: str
) -> list[Sequence[Button] | Menu]:
    """Offers to deal a line's damage with a click, if names or labels say which rolls it is."""
    rolled = [
        (part, rolls)
        for part, rolls in zip(rolling.parts, all_rolls, strict=True)
        if not isinstance(part.command, Change)
    ]
    said = [part for part, rolls in rolled if is_damage(f"{rolls.label} {label}")]
    if request.private or not said or any(part.doubts for part in said):
        return []
    is_lone = len(rolled) == 1 and not said[0].name and said[0].command.text.isalnum()  # `d20`
    dealt = [(part, rolls) for part, rolls in rolled if is_lone or may_be_damage(part)]
    names = {part.name for part in said if part.name}
    totals = [shown.total for _, rolls in dealt for shown in rolls.shown]
    if len(totals) > len(dealt) or not all(part in said or part.name in names for part, _ in dealt):
        return []
    return await hit_buttons(request, sum(total or 0 for total in totals))
