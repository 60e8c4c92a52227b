"""/odds."""

from dataclasses import replace

from bot.bcdice.host import PAST_ITS_LIMITS
from bot.bcdice.systems import System
from bot.cogs.dice import odds_view
from bot.cogs.dice.completion import dice_names
from bot.cogs.dice.game_odds import sanity_odds, save_odds, strike_odds
from bot.cogs.dice.hosted_odds import hosted_odds, rating_odds
from bot.cogs.dice.move_odds import move_lines
from bot.cogs.dice.odds_view import Odds
from bot.cogs.dice.systems import system_for, system_names
from bot.common.memos import recall
from bot.common.moves import damage_parts, find_move, require_a_clear_bonus
from bot.common.rolling import hosted
from bot.common.rolling.asking import RollRequest
from bot.common.rolling.reading import (
    Reading,
    doubts,
    is_a_missing_skill,
    missing_skill,
    obeys_a_game,
    only_label_lines,
    read,
    substitution_lines,
    way_forward,
)
from bot.common.scene.actors import acting, actor_names, target_names, with_its_sheet
from bot.common.tables import service as tables
from bot.common.tables.view import row_lines, table_headline
from bot.interactions.cog import command, completes, route
from bot.interactions.errors import Offer
from bot.interactions.options import Label
from bot.interactions.request import Request
from bot.presentation.replies import Button, Reply
from bot.presentation.text import escape, joined
from rules.dice import SystemDice
from rules.errors import Refusal
from rules.notation.form import Form
from rules.notation.forms.sums import Sum
from rules.notation.line import Change, Part, TableRoll
from rules.text import name_key

_MOST_AT_ONCE = 5


class OddsCommands:
    @command(private="private")
    @completes(dice=dice_names, system=system_names, who=actor_names, at=target_names)
    async def odds(
        self,
        request: Request,
        dice: str,
        private: bool = False,
        system: Label = "",
        who: Label = "",
        damage: Label = "",
        at: Label = "",
        save: Label = "",
    ) -> Reply:
        asked = RollRequest(dice, system=system_for(request, system), who=who, damage=damage, at=at)
        return await _answer(request, asked._replace(save=save))

    @route("odds.again", private="private")
    async def on_other(self, request: Request, private: int, packed: str) -> Reply:
        asked = RollRequest.unpacked(request, packed)
        return await _answer(request, asked)

    @route("odds.kept", private="private")
    async def on_other_kept(self, request: Request, private: int, key: str) -> Reply:
        asked = RollRequest.unpacked(request, await recall(request, key))
        return await _answer(request, asked)


async def _answer(request: Request, asked: RollRequest) -> Reply:
    t, actor, system = request.words, await acting(request, asked.who), asked.system
    reading = await read(request, asked.dice, actor.sheet, system, is_question=True)
    if reading.line.substituted:
        labels = " ".join(part.label for part in reading.line.parts)
        if (own := await with_its_sheet(request, actor, labels)) is not actor:
            return await _answer(request, asked._replace(who=own.name))
    request.private |= actor.shows_hidden(dict(reading.line.substituted))
    if asked.save:
        find_move(reading, actor, asked)  # which refuses a line that a save cannot follow
    whose = "" if actor.is_played or not reading.line.substituted else escape(actor.name)
    if whole := (
        await strike_odds(request, actor, reading, asked.damage, str(asked.at))
        or await sanity_odds(request, reading)
        or await save_odds(request, actor, reading, asked)
    ):
        return Reply(
            joined(whole.headline, whose),
            [*whole.lines, *whole.table, *substitution_lines(reading.line)],
            chart=await request.draw(*whole.chart) if whole.chart else None,
            footer=whole.footer,
            private=request.private,
        )
    if asked.at:
        raise Refusal("d20-at-needs-an-attack")
    if move := find_move(reading, actor, asked):
        require_a_clear_bonus(move, asked)
        if asked.damage:
            damage_parts(request, actor, asked.damage, reading.setting)
        reading = reading._replace(
            line=reading.line._replace(parts=(*move.among(reading.line.parts),))
        )
    if len(reading.line.parts) > _MOST_AT_ONCE:
        raise Refusal("dice-too-many-rolls", limit=_MOST_AT_ONCE)
    rolls_first = sorted(reading.line.parts, key=lambda part: isinstance(part.command, Change))
    answers = [await _odds(request, reading, part) for part in rolls_first]
    parts, (first, *others) = [part for part, _ in answers], [odds for _, odds in answers]
    lines, readings = doubts(parts, reading, t)
    if any(part.times > 1 for part in parts):
        lines.append(t("dice-odds-of-each"))
    if move:
        lines += await move_lines(request, actor, reading, move)
    lines += first.lines if others else first.lines + first.table
    for part, odds in answers[1:]:
        lines += [joined(odds.headline, escape(part.title)), *odds.lines]
    if obeys_a_game(reading):
        lines += only_label_lines(parts, reading, t)
    if asked.damage or asked.save or not actor.is_played:  # a button holds only the line
        readings = []
    row = [button for other in readings for button in await _button(request, other, system)]
    return Reply(
        joined(first.headline, whose, escape(parts[0].title)),
        lines + substitution_lines(reading.line),
        buttons=[row] if row else [],
        files=[first.sheet] if first.sheet and not others else [],
        chart=await request.draw(*first.chart) if first.chart and not others else None,
        footer=" · ".join(dict.fromkeys(odds.footer for _, odds in answers if odds.footer)),
        private=request.private,
    )


async def _button(request: Request, dice: str, system: System | None) -> list[Button]:
    label = request.words("button-odds-of", dice=dice)
    return await RollRequest(dice, system=system).button(request, label, command="odds")


async def _table_odds(request: Request, name: str) -> Odds:
    place = tables.first_of(await tables.shelves(request)).get(name_key(name))
    if not (place and (table := await tables.load(request, place))):
        raise Refusal("table-no-such", name=name)
    request.private = True  # as /table show is, since it lists every row
    t, rows = request.words, await request.compute(row_lines, table)
    return Odds(table_headline(table, t), [t("table-odds-of-a-roll"), *rows])


async def _odds(request: Request, reading: Reading, part: Part) -> tuple[Part, Odds]:
    """Returns the part as it was read in the end, and its odds."""
    t, command = request.words, part.command
    if isinstance(command, TableRoll):
        return part, await _table_odds(request, command.text)
    if rated := await rating_odds(request, reading.system, command.text):
        return part, rated
    if isinstance(command, Change):
        amount = await hosted.in_its_dice(request, command.amount, reading.system)
        odds = await request.compute(odds_view.own_odds, Sum(amount), t)
        return part, replace(
            odds, lines=[t("dice-odds-of-change", name=escape(command.counter)), *odds.lines]
        )
    try:
        # One roll that nobody sees, to learn how much of the line is the command.
        system = None if is_a_missing_skill(reading, part) else reading.system
        if answer := await hosted.ask(request, part, system, 1, SystemDice()):
            result = answer.results[0]
            if not (result.has_dice or result.flags or result.steps[1:]):
                raise Refusal("system-no-odds", text=result.text)
            if not (
                isinstance(command, Sum) and command.expression.only_lists and not result.steps[2:]
            ):
                odds = await hosted_odds(request, answer.system, answer.command, result.text)
                return answer.part, replace(odds, footer=answer.system.name)
    except Refusal as refusal:
        if refusal.code not in PAST_ITS_LIMITS or not isinstance(command, Form):
            raise
    if isinstance(ours := hosted.our_reading(request, part), Refusal):
        ours = missing_skill(reading, part, ours)
        near, lines = await way_forward(request, reading, part, ours)
        row = await _button(request, near, reading.system) if near else []
        raise Offer(ours, [row] if row else [], lines)
    form = ours.command
    assert isinstance(form, Form)
    notes = hosted.plain_dice_notes(form, reading.system, t)
    odds = await request.compute(odds_view.own_odds, form, t, quick=form.has_quick_odds)
    return ours, replace(odds, lines=notes + odds.lines)
