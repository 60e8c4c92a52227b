"""Rolls a line for a player: names, tables, counters and moves included."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.common import aiming, answering, counting, investigators, moves
from bot.common.assault.answers import answer
from bot.common.characters.service import NOBODY
from bot.common.dealing import (
    Blow,
    armour_notes,
    effect_rolled,
    line_total,
    may_be_dealt,
    undoubled_notes,
    with_armour,
    with_saves,
)
from bot.common.moves import Move
from bot.common.rolling.asking import RollRequest
from bot.common.rolling.reading import (
    Reading,
    doubts,
    label_notes,
    obeys_a_game,
    only_label_lines,
    read,
    substitution_lines,
    table_notes,
)
from bot.common.rolling.shown import Rolls, rolls_reply
from bot.common.rolling.tables import roll_address
from bot.common.rolling.throwing import Throw
from bot.common.scene import service as scenes
from bot.common.scene.actors import Actor, acting, with_its_sheet
from bot.common.scene.hits import hit_buttons
from bot.common.scene.stage import Undealt
from bot.common.scene.telling import effect_lines, roll_events
from bot.common.secret import keep_secret
from bot.common.session_moves import is_sessions, make_in_session
from bot.interactions.request import Request
from bot.presentation.replies import Button, Reply
from bot.presentation.text import joined, one_line
from rules.characters.character import Action
from rules.characters.counting import Counted, Delta
from rules.characters.growth import Tick, with_ticks
from rules.errors import Refusal
from rules.notation.forms.sanity import SanityCheck
from rules.notation.forms.sums import Sum
from rules.notation.line import Change
from rules.notation.names import Entry, Game
from rules.notation.secrecy import hiding_words
from rules.scene.journal import Event
from rules.text import tidy
from storage.repositories.answers import Answer


class _Books(NamedTuple):
    """What a line changes, besides the HP of its targets."""

    changes: Sequence[Delta]  # that it has written out
    costs: Sequence[Delta]  # an action's, and a sanity check's loss
    ticks: Sequence[Tick]
    answer: Answer | None


class _Saved(NamedTuple):
    counted: Sequence[Counted] = ()  # the line's own changes
    told: Sequence[Event] = ()  # its cost and its effect


async def roll(
    request: Request,
    asked: RollRequest,
    actor: Actor | None = None,
    *,
    entry: Entry | None = None,
    attack: Action | None = None,
    notice_only: bool = False,
) -> Reply:
    """Rolls in secret if the request is private, or if the line says so.

    `entry` is from a pad. An `attack` is what follows, if the line is a check for it.
    """
    actor, label = actor or await acting(request, asked.who), one_line(asked.label)
    request.private |= bool(asked.to or (label and hiding_words(" " + tidy(label))))
    reading = await read(
        request, asked.dice, actor.sheet, asked.system, entry=entry, is_chat=asked.is_chat
    )
    if actor.is_assumed and (reading.line.substituted or _has_names(asked.damage)):
        labels = " ".join([*(part.label for part in reading.line.parts), label])
        actor = await with_its_sheet(request, actor, labels)
        if not actor.is_assumed:
            return await roll(request, asked, actor, attack=attack, notice_only=notice_only)
    else:
        actor = actor._replace(is_assumed=False)
    actor.require_no_hidden(dict(reading.line.substituted), is_private=request.private)
    move = moves.find_move(reading, actor, asked, attack)
    if move:
        move, asked = aiming.aimed(moves.as_an_attack(move), actor, asked)
        moves.require_a_clear_bonus(move, asked)
        if is_sessions(request, actor, asked, move) and not asked.answers:
            return await make_in_session(request, actor, asked, reading, move)
    elif not asked.answers and (spent := _only_will(request, actor, reading)):
        return await answer(
            request, counting.will_change(spent, one_line(f"{reading.line.parts[0].label} {label}"))
        )
    reply = await _roll(request, actor, asked, reading, move)
    if not request.private:
        return reply
    return await keep_secret(request, reply, to=asked.to, notice_only=notice_only)


def _has_names(damage: str) -> bool:
    return bool(damage.strip("0123456789dD+- "))


def _only_will(request: Request, actor: Actor, reading: Reading) -> Delta | None:
    """Finds a line such as `:Will-1`, which is `/ae will`, with its offer of Last Will."""
    if not actor.scene.session or request.private:
        return None
    part, *others = reading.line.parts
    if others or part.doubts or not isinstance(change := part.command, Change):
        return None
    if change.amount.pools or not counting.is_ledgers(request, actor, change.counter):
        return None
    return Delta(change.counter, moves.constant(change.amount), change.sets)


async def _roll(
    request: Request, actor: Actor, asked: RollRequest, reading: Reading, move: Move | None
) -> Reply:
    t, label, throw = (
        request.words,
        asked.title or one_line(asked.label),
        Throw(request, asked, reading),
    )
    blow = await Blow.planned(request, actor, asked, reading, move)
    of_the_attack = await armour_notes(request, actor, move, blow) if move else []
    of_the_attack += moves.damage_notes([blow.effect], t) if blow.effect and asked.damage else []
    move = move and await with_armour(request, actor, move, blow)
    costs = await moves.costs_of(request, actor, move.action) if move else ()
    all_rolls = await throw.roll(move.among(reading.line.parts) if move else reading.line.parts)
    thrown = list(all_rolls)
    if move:
        blow = await effect_rolled(request, asked, reading, move, all_rolls[move.place], blow)
        blow = await with_saves(request, actor, move, blow)
    else:
        blow = line_total(request, asked, throw.parts, all_rolls, blow)
    is_named = reading.line.substituted or throw.changes
    name, label = actor.name if is_named else actor.plain_name, blow.titled(label)
    deltas = [Delta(c.counter, amount, c.sets) for c, amount, _ in throw.changes.values()]
    costs = [*costs, *(losses := investigators.losses(all_rolls))]
    ticks = _ticks(actor, asked, reading, throw, all_rolls, request.private)
    answered = asked.answers and _answered(request, asked.answers, reading, name, thrown)
    books = _Books(deltas, costs, ticks, answered)
    saved = await _save(request, actor, name, thrown, label, books, blow)
    show = counting.hidden_change if actor.enemy and actor.enemy.hidden else counting.shown_change
    for (place, change), done in zip(throw.changes.items(), saved.counted, strict=True):
        all_rolls[place].shown.append(show(*change, done, t))

    notes, others = doubts(throw.parts, reading, t)
    notes += [
        *dict.fromkeys(throw.notes),
        *of_the_attack,
        *blow.notes,
        *await table_notes(request, reading),
    ]
    notes += investigators.growth_notes(request, reading.sheet, throw.parts, asked.label)
    notes += [] if move else undoubled_notes(throw.parts, all_rolls, t)
    notes += moves.plain_damage_notes(move, t) if move and blow.events else []
    notes += label_notes(one_line(asked.label), t) if asked.label else []
    if actor.scene.order and not (asked.at or request.private):
        totals = [p.label or asked.label for p in throw.parts if may_be_dealt(p)]
        notes += aiming.aiming_notes(actor, totals, t)
        notes += [] if move else aiming.bare_attack_notes(actor, throw.parts, t)
    notes += aiming.own_armour_notes(actor, reading, t) if blow.amount or blow.targets else []
    if labels := [text for place in throw.changes if (text := throw.parts[place].label)]:
        notes += counting.whose_notes(request, actor, " ".join(labels))
    notes += counting.check_notes(request, actor.sheet, [each.counter for each in deltas])
    if request.private:
        notes += counting.secrecy_notes(request, actor, [*deltas, *costs])
    size = sum(len(shown.lines) for rolls in all_rolls for shown in rolls.shown)
    reply = await request.aside(rolls_reply, all_rolls, name, label, t, notes, quick=size <= 200)
    reply.lines = [*reply.lines, *effect_lines(saved.told, t)]
    warnings = investigators.warnings(request, reading.sheet, throw.parts, saved.counted, losses)
    reply.lines = [*reply.lines, *warnings.lines, *substitution_lines(reading.line)]
    if blow.targets or obeys_a_game(reading, is_move=bool(move)):
        reply.lines = [*reply.lines, *only_label_lines(throw.parts, reading, t)]
    if blow.targets and not blow.amount and (blow.events or not blow.effect):
        reply.lines = [*reply.lines, t("init-nothing-dealt")]
    if blow.amount and not (blow.targets or request.private):
        total = Undealt(blow.amount, request.user_id, actor.is_npc, asked.check)
        reply.buttons = hit_buttons(actor.scene.order, request.id, total, t)
    if warnings.is_mad or any(one.is_mad for rolls in all_rolls for one in rolls.shown):
        reply.buttons = [*reply.buttons, [investigators.madness_button(request)]]
    if len(all_rolls) == 1 and not (actor.enemy or asked.pushes or (move and move.action)):
        row = investigators.second_chances(request, reading, throw.parts[0], all_rolls[0], label)
        reply.buttons = [*reply.buttons, row] if row else reply.buttons
    # A button holds only the line, and so would lose who rolled it and at whom.
    if not (asked.who or asked.at or asked.answers or actor.enemy or (move and move.action)):
        row = await _again(request, asked, throw)
        for other in others:
            text = t("button-roll-this", dice=other)
            row += await asked._replace(dice=other).button(request, text)
        reply.buttons = [*reply.buttons, row] if row else reply.buttons
    return reply


def _answered(
    request: Request, answer: Answer, reading: Reading, name: str, thrown: list[Rolls]
) -> Answer:
    """Adds the line that its caller will see."""
    parts = reading.line.parts
    if all(isinstance(p.command, Sum) and not p.command.expression.pools for p in parts):
        raise Refusal(
            "call-no-dice", text=reading.typed, sixth=str(reading.sheet.game is Game.SIXTH)
        )
    shown = [rolls for rolls in thrown if rolls.shown]
    result = rolls_reply(shown, name, "", request.words).headline if shown else name
    mind = investigators.insanities(request, reading.sheet, parts, thrown)
    return answer._replace(result=joined(result, *mind))


def _ticks(
    actor: Actor,
    asked: RollRequest,
    reading: Reading,
    throw: Throw,
    all_rolls: list[Rolls],
    is_secret: bool,
) -> list[Tick]:
    """Lists the ticks that the sheet does not have yet."""
    if actor.enemy or actor.may_be or actor.sheet is NOBODY:
        return []
    found = investigators.ticks(reading, throw.parts, all_rolls, asked.pushes or asked.label)
    ticks = [each._replace(is_secret=is_secret) for each in found]
    return ticks if with_ticks(actor.sheet.character, ticks) is not actor.sheet.character else []


async def _save(
    request: Request,
    actor: Actor,
    name: str,
    thrown: list[Rolls],
    label: str,
    books: _Books,
    blow: Blow,
) -> _Saved:
    """Saves the line as one step."""
    user, system = 0 if actor.enemy else request.user_id, request.channel.system or ""
    is_logged = actor.scene.is_running and not request.private
    rolled = roll_events(thrown, name, user, label, system) if is_logged else []
    effect = [event.but(name=name, user=user) for event in blow.events]
    if not (any(books) or (blow.amount and blow.targets)):
        if rolled:
            await scenes.record(request, rolled + effect)
        return _Saved(told=effect)
    async with scenes.step(request, request.user_id, is_secret=request.private) as stage:
        stage.events += rolled
        stage.is_chance = any(rolls.shown for rolls in thrown)
        if books.answer:
            await answering.record(stage, request.user_id, books.answer)
        await stage.mark(request.user_id, actor.sheet.name, books.ticks)
        counted = await counting.count(stage, actor, books.changes)
        start = len(stage.events)
        await counting.count(stage, actor, books.costs)
        stage.events += effect
        if blow.amount and blow.targets:
            await blow.deal(stage)
    return _Saved(counted, stage.events[start:])


async def _again(request: Request, asked: RollRequest, throw: Throw) -> list[Button]:
    """Offers the line again. A table is pointed at, since the clicker's of that name is another."""
    label = request.words("button-roll-again")
    if throw.table and len(throw.parts) == 1 and not asked.is_chat:
        return [Button(label, roll_address(request.words, *throw.table, request.private))]
    is_spent = throw.changes or any(isinstance(p.command, SanityCheck) for p in throw.parts)
    return [] if is_spent or throw.table else await asked.button(request, label)
