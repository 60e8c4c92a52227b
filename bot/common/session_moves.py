"""A move whose check is the session's: it takes rerolls and stakes, and its effect waits."""

from dataclasses import replace

from bot.common import counting, moves
from bot.common.assault.answers import answer
from bot.common.dealing import Blow
from bot.common.moves import Move
from bot.common.rolling import hosted
from bot.common.rolling.amounts import rolled_amount
from bot.common.rolling.asking import RollRequest
from bot.common.rolling.reading import Reading, doubts, label_notes
from bot.common.scene.actors import Actor
from bot.common.scene.stage import Stage
from bot.interactions.request import Request
from bot.presentation.replies import Reply
from bot.presentation.text import one_line
from rules.assault.actions import Roll
from rules.assault.state import Effect
from rules.characters import assault
from rules.characters.character import short_id
from rules.characters.counting import Delta
from rules.errors import Refusal
from rules.notation.forms.sums import Sum
from rules.notation.line import Change

_MOST_DICE = 200


def is_sessions(request: Request, actor: Actor, asked: RollRequest, move: Move) -> bool:
    is_live = actor.scene.session or (asked.is_check and not request.visiting)
    return bool(is_live and not (actor.is_npc or request.private)) and move.plain_target is not None


async def effect_for(request: Request, asked: RollRequest, blow: Blow) -> Effect | None:
    if blow.effect is None:
        return None
    form = blow.effect.command
    if not isinstance(form, Sum) or sum(p.throws for p in form.expression.pools) > _MOST_DICE:
        raise Refusal("char-not-an-amount", text=form.text)
    dice = (await hosted.in_its_dice(request, form.expression, asked.system)).text
    targets = tuple(each.id for each in blow.targets)
    return Effect(dice=dice, heals=blow.heals, order=blow.order, targets=targets)


async def make_in_session(
    request: Request, actor: Actor, asked: RollRequest, reading: Reading, move: Move
) -> Reply:
    t, sheet, label = request.words, actor.sheet, one_line(asked.label)
    if not asked.at and move.skill:  # its damage is rolled with a click, as after `/ae roll`
        move = move._replace(action=None)
    blow = await Blow.planned(request, actor, asked, reading, move)
    attack = assault.attack_for(sheet, move.skill) if not move.action else ""
    check = Roll(
        target=move.plain_target or 0,
        label=one_line(blow.titled(f"{move.part.title} {asked.title} {label}")),
        attack=attack,
        attacker=short_id(sheet.name) if attack else "",
        by_name=True,
        boost=asked.boost,
        effect=await effect_for(request, asked, blow),
        figure="" if actor.is_played else actor.name,
    )
    deltas = list(await moves.costs_of(request, actor, move.action))
    for part in reading.line.parts:
        if isinstance(change := part.command, Change):
            amount, _ = rolled_amount(change.amount, part, request.dice)
            deltas.append(Delta(change.counter, amount, change.sets))

    async def pay(stage: Stage) -> None:
        await counting.count(stage, actor, deltas, is_seated=True)

    reply = await answer(request, check, sheet=actor.played, paying=pay if deltas else None)
    notes = doubts(move.among(reading.line.parts), reading, t)[0] + label_notes(
        label, t, of_check=True
    )
    return replace(reply, lines=[*notes, *reply.lines])
