"""/call: one message, on which each player rolls once from their own sheet."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from bot.cogs.dice.completion import dice_names
from bot.common import answering, investigators
from bot.common.calling import Calling
from bot.common.characters.service import NOBODY, played_sheet
from bot.common.memos import recall, remember
from bot.common.roller import roll
from bot.common.rolling.asking import RollRequest
from bot.common.rolling.reading import doubts, read
from bot.common.rolling.shown import Rolls, rolls_reply
from bot.common.rolling.systems import channel_system
from bot.common.rolling.throwing import Throw
from bot.common.scene import service as scenes
from bot.common.scene.telling import effect_lines, roll_events
from bot.interactions.cog import Cog, command, completes, route
from bot.interactions.errors import Offer
from bot.interactions.options import MAX_CHOICES, Label
from bot.interactions.request import Request
from bot.presentation.i18n import Words
from bot.presentation.replies import Amendment, Button, Menu, Reply, Style, Tone, address
from bot.presentation.text import code, escape, joined, one_line
from rules.characters.growth import Tick
from rules.characters.sheet import Sheet
from rules.errors import Refusal
from rules.model import Frozen
from rules.notation.called import choices_in, with_its_target
from rules.notation.forms.sums import Sum
from rules.notation.labels import without_secret
from rules.notation.line import Change, Part, TableRoll
from rules.notation.secrecy import hiding_words
from rules.text import tidy
from storage.errors import StorageError
from storage.repositories.answers import Answer

_EVERYONE = 0
_MOST_ROLLS = 5  # for each player, when the GM rolls


class _Asked(Frozen):
    dice: str
    label: str
    name: str  # the caller's


class _Call(NamedTuple):
    """What each of its buttons carries."""

    secret: int
    id: int
    caller: int
    key: str


class _Rolled(NamedTuple):
    sheet: Sheet
    rolls: list[Rolls]
    ticks: list[Tick]
    notes: list[str]
    insanities: list[str]


def _posted(call: _Call, asked: _Asked, results: dict[int, str], t: Words) -> Reply:
    headline = t("call-posted", name=escape(asked.name), dice=code(asked.dice, 100))
    lines = [f"☑️ <@{user}>" if call.secret else text for user, text in results.items()]
    row = [
        Button(f"{t('call-button-roll')} {text}", address("call.one", t, *call, n), Style.BEST)
        for n, text in enumerate(choices_in(asked.dice))
    ] or [Button(t("call-button-roll"), address("call.roll", t, *call), Style.BEST)]
    row.append(Button(t("call-button-gm"), address("call.gm", t, *call)))
    return Reply(
        joined(headline, escape(asked.label)),
        [*([t("call-is-secret")] if call.secret else []), *lines[:MAX_CHOICES]],
        Tone.OPEN,
        [row],
        subject=("call", call.id),
    )


async def _open(request: Request, call: _Call) -> _Asked:
    answering.require_open(request, call.id)
    request.others.add(call.caller)
    return _Asked.model_validate_json(await recall(request, call.key))


async def _redraw(request: Request, call: _Call, asked: _Asked, message: int | None) -> None:
    stored = (message, request.message_words.language) if message else None
    with suppress(StorageError):  # the roll is saved, and must still be shown
        render = partial(_posted, call, asked, await answering.results(request, call.id))
        request.amends.append(Amendment(("call", call.id), render, stored))


async def _answer(request: Request, call: _Call, asked: _Asked, dice: str) -> Reply:
    order = RollRequest(dice, asked.label, system=channel_system(request))
    try:
        reply = await roll(request, order._replace(answers=Answer(call.id, call.caller)))
    except Offer as offer:
        is_unread = offer.refusal.code in ("dice-unexpected", "char-no-skill") and dice[0].isalpha()
        if is_unread and await played_sheet(request) is NOBODY:
            raise Refusal("call-no-sheet", text=dice) from None
        raise
    await _redraw(request, call, asked, request.message_id)
    return reply


async def _waiting(request: Request, call: _Call) -> dict[int, Sheet]:
    """Finds whom the caller may roll for: those who have joined their scene, or their calls."""
    if request.user_id != call.caller:
        raise Refusal("call-not-yours")
    scene, users = await scenes.look(request), await answering.regulars(request)
    if scene.runner == request.user_id and scene.order:
        users = [*(figure.user for figure in scene.order.fighters if figure.user), *users]
    done = {request.user_id, *await answering.results(request, call.id)}
    waiting = [user for user in dict.fromkeys(users) if user not in done][: MAX_CHOICES - 1]
    sheets = {user: await played_sheet(request, user) for user in waiting}
    return {user: sheet for user, sheet in sheets.items() if sheet is not NOBODY}


def _is_a_check(part: Part) -> bool:
    if isinstance(form := part.command, Sum):
        return form.has_verdict() or any(pool.is_lone_d20 for pool in form.expression.pools)
    return not (isinstance(form, Change | TableRoll) or part.on_effect)


async def _rolled_for(request: Request, sheet: Sheet, asked: _Asked) -> _Rolled:
    system = channel_system(request)
    reading = await read(request, asked.dice, sheet, system)
    parts = reading.line.parts
    is_dice = all(not isinstance(p.command, Sum) or p.command.expression.pools for p in parts)
    if not (is_dice and all(map(_is_a_check, parts))) or sum(p.times for p in parts) > _MOST_ROLLS:
        raise Refusal("call-only-checks")
    throw = Throw(request, RollRequest(asked.dice, system=system), reading)
    rolls = await throw.roll(parts)
    notes = doubts(throw.parts, reading, request.words)[0]
    notes += investigators.warnings(
        request, sheet, throw.parts, (), investigators.losses(rolls)
    ).lines
    ticks = list(investigators.ticks(reading, throw.parts, rolls, ""))
    insanities = investigators.insanities(request, sheet, throw.parts, rolls)
    return _Rolled(sheet, rolls, ticks, notes, insanities)


async def _roll_for(
    request: Request, call: _Call, asked: _Asked, sheets: dict[int, Sheet]
) -> Reply:
    t, rolled, lines, lacking = request.words, {}, [], []
    for user, sheet in sheets.items():
        await asyncio.sleep(0)  # so many sheets in one go would stall other tables
        try:
            rolled[user] = await _rolled_for(request, sheet, asked)
        except (Refusal, Offer) as error:
            if isinstance(error, Refusal) and error.code == "call-only-checks":
                raise
            lacking.append(escape(sheet.name))  # the refusal may quote their sheet
    async with scenes.step(request, *rolled, is_secret=request.private) as stage:
        stage.is_chance = True
        for user, (sheet, rolls, ticks, notes, insanities) in rolled.items():
            reply = rolls_reply(rolls, sheet.name, "", t)
            result = joined(reply.headline, *insanities)
            await answering.record(stage, user, Answer(call.id, result=result))
            stage.events += roll_events(rolls, sheet.name, user, asked.label)
            start = len(stage.events)
            if not request.private:  # a tick would tell them how it went
                await stage.mark(user, sheet.name, ticks)
            if losses := investigators.losses(rolls):
                if not (character := await stage.character(user, sheet.name)):
                    raise Refusal("char-gone")
                await stage.count(user, character, losses)
            told = [*reply.lines, *effect_lines(stage.events[start:], t), *notes]
            lines += [reply.headline, *(f"└ {line}" for line in told)]
    if lacking:
        lines.append(t("call-lacking", names=t.join(lacking)))
    headline = t("call-rolled-for", dice=code(asked.dice, 100))
    is_mad = any(one.is_mad for each in rolled.values() for r in each.rolls for one in r.shown)
    buttons = [[investigators.madness_button(request)]] if is_mad else []
    return Reply(
        joined(headline, escape(asked.label)), lines, buttons=buttons, private=request.private
    )


class CallCommands:
    def meet(self, cogs: Sequence[Cog]) -> None:
        self._games = [cog for cog in cogs if isinstance(cog, Calling)]

    @command()
    @completes(dice=dice_names)
    async def call(
        self, request: Request, dice: Label, label: Label = "", secret: bool = False
    ) -> Reply:
        request.require_install()
        dice, label, scene = one_line(dice, 200), one_line(label), await scenes.look(request)
        secret = secret or any(hiding_words(" " + tidy(each)) for each in (dice, label))
        for game in () if secret else self._games:
            if reply := await game.take_call(request, scene, dice, label):
                return reply
        shown = without_secret(f" {tidy(dice)}")[1].strip()
        if not (dice := with_its_target(shown)):
            raise Refusal("dice-unfinished")
        asked = _Asked(dice=dice, label=label, name=request.name)
        if not (key := await remember(request, asked.model_dump_json())):
            raise Refusal("call-not-kept")
        call = _Call(int(secret), request.id, request.user_id, key)
        return _posted(call, asked, {}, request.words)

    @route("call.roll", private="secret")
    async def on_call(self, request: Request, secret: int, id: int, caller: int, key: str) -> Reply:
        asked = await _open(request, call := _Call(secret, id, caller, key))
        return await _answer(request, call, asked, asked.dice)

    @route("call.one", private="secret")
    async def on_choice(
        self, request: Request, secret: int, id: int, caller: int, key: str, place: int
    ) -> Reply:
        asked = await _open(request, call := _Call(secret, id, caller, key))
        if not (chosen := choices_in(asked.dice)[place : place + 1]):
            raise Refusal("button-gone")
        return await _answer(request, call, asked, chosen[0])

    @route("call.gm")
    async def on_gm(self, request: Request, secret: int, id: int, caller: int, key: str) -> Reply:
        request.private, t = True, request.words
        asked = await _open(request, call := _Call(secret, id, caller, key))
        sheets, results = await _waiting(request, call), await answering.results(request, call.id)
        choices = [(sheet.name, str(user)) for user, sheet in sheets.items()]
        choices = [(t("call-everyone"), str(_EVERYONE)), *choices]
        menu = Menu(address("call.for", t, *call), choices, t("call-roll-for"))
        is_choice = bool(choices_in(asked.dice))
        lines = [*results.values(), t("call-theirs-to-choose" if is_choice else "call-who-can")]
        headline, menus = t("call-results", dice=code(asked.dice, 100)), [menu] * (not is_choice)
        return Reply(headline, lines, buttons=menus if sheets else [], private=True)

    @route("call.for", private="secret")
    async def on_for(
        self, request: Request, secret: int, id: int, caller: int, key: str, *, picked: str
    ) -> Reply:
        asked = await _open(request, call := _Call(secret, id, caller, key))
        waiting = (await _waiting(request, call)).items()
        if not (sheets := {u: sheet for u, sheet in waiting if int(picked) in (_EVERYONE, u)}):
            raise Refusal("call-nobody-left")
        reply = await _roll_for(request, call, asked, sheets)
        reply.keeps_prompt = True
        await _redraw(request, call, asked, None)
        return reply
