"""/odds."""

from dataclasses import replace

from bot.bcdice.host import PAST_ITS_LIMITS
from bot.cogs.dice import odds_view
from bot.cogs.dice.completion import dice_names
from bot.cogs.dice.hosted_odds import hosted_odds
from bot.cogs.dice.odds_view import Odds
from bot.cogs.dice.systems import system_for, system_names
from bot.common.characters.names import expanded, near_lines, substitution_lines
from bot.common.characters.service import played_sheet
from bot.common.rolling.reading import Reading, as_plain_dice, readings, way_forward
from bot.common.rolling.shown import doubts
from bot.interactions.cog import command, completes
from bot.interactions.errors import Offer
from bot.interactions.options import Label
from bot.interactions.request import Request
from bot.presentation.replies import Reply
from bot.presentation.text import escape, joined
from rules.characters.sheet import Sheet
from rules.errors import Refusal
from rules.notation.line import Line
from rules.notation.tree import Expression

_MOST_AT_ONCE = 5


class OddsCommands:
    @command(private="private")
    @completes(dice=dice_names, system=system_names)
    async def odds(
        self, request: Request, dice: str, private: bool = False, system: Label = ""
    ) -> Reply:
        t = request.words
        sheet, chosen = await played_sheet(request), system_for(request, system)
        pieces = expanded(dice, sheet, t)
        planned = [
            (p, r) for p in pieces for r in readings(p.text, chosen, request.services.bcdice)
        ]
        read = [reading for _, reading in planned]
        if sum(len(r.own.parts) if isinstance(r.own, Line) else 1 for r in read) > _MOST_AT_ONCE:
            raise Refusal("dice-too-many-rolls", limit=_MOST_AT_ONCE)
        first, *others = every = [
            replace(odds, label=odds.label._replace(text=f"{piece.name} {odds.label.text}".strip()))
            for piece, reading in planned
            for odds in await _odds(request, reading, sheet)
        ]
        notes = doubts([odds.label for odds in every], t)
        notes += [t("dice-odds-of-each")] * any(odds.times > 1 for odds in every)
        lines = [*notes, *first.lines, *([] if others else first.table)]
        for odds in others:
            lines += [_headline(odds), *odds.lines]
        return Reply(
            _headline(first),
            lines + substitution_lines(pieces),
            files=[first.sheet] if first.sheet and not others else [],
            chart=await request.draw(*first.chart) if first.chart and not others else None,
            footer=" · ".join(dict.fromkeys(odds.footer for odds in every if odds.footer)),
            private=request.private,
        )


def _headline(odds: Odds) -> str:
    return joined(odds.headline, escape(odds.label.text))


async def _odds(request: Request, reading: Reading, sheet: Sheet) -> list[Odds]:
    line, t = reading.own, request.words
    try:
        if odds := await hosted_odds(request, reading):
            return [odds]
    except Refusal as refusal:
        if not (isinstance(line, Line) and refusal.code in PAST_ITS_LIMITS):
            raise
    if isinstance(line, Refusal):
        meant = near_lines(str(line.values.get("text", "")), sheet, t)
        raise Offer(line, lines=meant or way_forward(request, reading)[1])
    request.private |= line.is_secret
    every, notes = [], as_plain_dice(request, reading)
    for part in line.parts:
        quick = not isinstance(part.command, Expression)
        odds = await request.compute(odds_view.own_odds, part.command, t, quick=quick)
        every.append(replace(odds, label=part.label, times=part.times, lines=notes + odds.lines))
    return every
