"""Throws the dice of a line. Nothing is saved, so that a refusal changes nothing."""

from collections.abc import Sequence

from bot.common.rolling import built_in, hosted
from bot.common.rolling.amounts import rolled_amount
from bot.common.rolling.asking import RollRequest
from bot.common.rolling.phrases import say
from bot.common.rolling.reading import Reading, is_a_missing_skill, missing_skill, way_forward
from bot.common.rolling.shown import Rolls
from bot.common.rolling.tables import table_rolls
from bot.common.tables import service as tables
from bot.interactions.errors import Offer
from bot.interactions.request import Request
from bot.presentation.replies import Style
from rules.errors import Refusal
from rules.notation.form import Form
from rules.notation.forms.sanity import SanityCheck
from rules.notation.line import Change, Part, TableRoll
from rules.notation.tree import MAX_REPEATS
from rules.tables.table import Table
from rules.text import name_key

_QUICK_DICE = 1000  # more than this goes to the worker
_MOST_DICE = 250_000


class Throw:
    def __init__(self, request: Request, asked: RollRequest, reading: Reading) -> None:
        self._request, self._asked, self._reading = request, asked, reading
        self._effort = 0.0
        self.unrolled = ""  # BCDice's answer to a command that it read, and would not roll
        self.parts: list[Part] = []  # as they were read in the end, by us or by BCDice
        self.notes: list[str] = []
        self.table: tuple[tables.Place, Table, int] | None = None  # the last, and its repeats
        self.changes: dict[int, tuple[Change, int, str]] = {}  # by place in the line

    async def roll(self, parts: Sequence[Part]) -> list[Rolls]:
        if self._asked.repeat * sum(part.times for part in parts) > MAX_REPEATS:
            raise Refusal("dice-bad-repeat", limit=MAX_REPEATS)
        all_rolls = [await self._roll_part(part) for part in parts]
        if self.changes and self.unrolled:
            raise Refusal("system-rolled-nothing", text=self.unrolled)
        return all_rolls

    async def _roll_part(self, part: Part) -> Rolls:
        request, command, times = self._request, part.command, self._asked.repeat * part.times
        t, system, footer, text = request.words, self._asked.system, "", command.text
        is_ours = False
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
        elif not is_a_missing_skill(self._reading, part) and (
            answer := await hosted.ask(request, part, system, times, request.services.dice)
        ):
            part, text, footer, results = (
                answer.part,
                answer.command,
                answer.system.name,
                answer.results,
            )
            if not (results[0].flags or results[0].steps[1:] or results[0].has_dice):
                self.unrolled = results[0].text
            shown = await request.aside(
                lambda: [hosted.shown(result, t) for result in results],
                quick=sum(len(result.text) for result in results) < 5000,
            )
        else:
            if isinstance(ours := hosted.our_reading(request, part), Refusal):
                raise await self._unread(part, ours)
            part, form = ours, ours.command
            assert isinstance(form, Form)
            if times > 1 and isinstance(form, SanityCheck):  # each would be against the same SAN
                raise Refusal("char-used-after-change", name=form.mind.counter)
            self._effort += times * form.effort()
            if self._effort > _MOST_DICE:
                raise Refusal("dice-too-many-throws", limit=_MOST_DICE)
            self.notes += hosted.plain_dice_notes(form, system, t)
            shown = await request.compute(
                built_in.roll_form, form, times, request.dice, t, quick=self._effort <= _QUICK_DICE
            )
            text, footer, is_ours = form.text, say(form.footer() or "", t), True
        self.parts.append(part)
        return Rolls(text, shown, part.title, footer, is_ours)

    async def _unread(self, part: Part, refusal: Refusal) -> Offer:
        request = self._request
        refusal = missing_skill(self._reading, part, refusal)
        near, lines = await way_forward(request, self._reading, part, refusal)
        if not near:
            return Offer(refusal, lines=lines)
        label = request.words("button-roll-this", dice=near)
        row = await self._asked._replace(dice=near).button(request, label, Style.BEST)
        return Offer(refusal, [row] if row else [], lines)
