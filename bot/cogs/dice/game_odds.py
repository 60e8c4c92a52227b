"""Lines whose odds are one answer together: d20 attacks, saves, and a run of sanity checks."""

from dataclasses import replace

from bot.cogs.dice.attack_odds import Strike, attack_odds, odds_of_saves
from bot.cogs.dice.odds_view import Odds
from bot.common.aiming import aimed
from bot.common.moves import (
    Move,
    as_an_attack,
    damage_notes,
    damage_parts,
    effect_of,
    find_move,
    require_a_clear_bonus,
)
from bot.common.rolling.asking import RollRequest
from bot.common.rolling.reading import Reading, doubts, only_label_lines
from bot.common.saves import armour_of, save_roll
from bot.common.scene.actors import Actor
from bot.interactions.request import Request
from bot.presentation.text import code, decimal, escape, joined, percent
from rules.characters.character import Action
from rules.characters.investigator import sanity_at_dawn
from rules.errors import Refusal
from rules.notation.forms.attack import Attack
from rules.notation.forms.sanity import SanityCheck, a_fifth, fate
from rules.notation.forms.sums import Sum
from rules.notation.tree import MAX_REPEATS
from rules.scene import finding
from rules.scene.order import Figure

_MOST_ATTACKS = 5


async def sanity_odds(request: Request, reading: Reading) -> Odds | None:
    parts, t = reading.line.parts, request.words
    checks = [
        p.command for p in parts for _ in range(p.times) if isinstance(p.command, SanityCheck)
    ]
    if not checks:
        return None
    if len(checks) != sum(part.times for part in parts):
        raise Refusal("coc-run-alone")
    if len(checks) > MAX_REPEATS:
        raise Refusal("dice-bad-repeat", limit=MAX_REPEATS)
    mind = checks[0].mind
    dawn = sanity_at_dawn(reading.sheet.character, mind.sanity, request.channel.day)
    found = await request.compute(fate, checks, dawn, quick=len(checks) <= 3)
    text = "; ".join(f"x{p.times} {p.command.text}".removeprefix("x1 ") for p in parts)
    mean = t("coc-odds-mean", mean=decimal(found.mean))
    lines = (
        [mean]
        if checks[1:]
        else [t("coc-odds-pass", chance=percent(checks[0].odds().success or 0))]
    )
    lines.append(t("coc-odds-shock", chance=percent(found.shock)))
    if found.temporary is None:
        lines.append(t("coc-odds-no-int"))
    else:
        lines.append(t("coc-odds-temporary", chance=percent(found.temporary)))
    figures = {"dawn": dawn, "fifth": a_fifth(dawn), "lost": dawn - mind.sanity}
    lines.append(t("coc-odds-indefinite", chance=percent(found.indefinite), **figures))
    if found.permanent:
        lines.append(t("coc-odds-permanent", chance=percent(found.permanent)))
    if checks[1:] and found.sane is not None:
        mean = t("coc-odds-sane", chance=percent(found.sane))
        lines.append(t("coc-odds-one-day"))
    elif checks[1:]:
        del lines[0]
    lines = [*doubts(parts, reading, t)[0], *lines, *only_label_lines(parts, reading, t)]
    return Odds(
        f"🎯 {mean} · {code(text, 200)}", lines, footer=t("coc-edition", edition=mind.edition)
    )


def _targets(request: Request, actor: Actor, at: str) -> list[Figure]:
    if (order := actor.scene.order) is None:
        raise Refusal("init-no-targets")
    for figure in (figures := finding.several(order, at)):
        if figure.hidden:  # the chance would give it away
            if actor.scene.runner != request.user_id:
                raise Refusal("d20-hidden-armour", name=figure.name)
            request.private = True
    return figures


async def save_odds(
    request: Request, actor: Actor, reading: Reading, asked: RollRequest
) -> Odds | None:
    """Answers if the line is damage with a save, and is aimed."""
    if move := find_move(reading, actor, asked):
        move, asked = aimed(move, actor, asked)
    save = move.action.save if move and move.action and asked.at else None
    if not (move and save and isinstance(move.part.command, Sum)):
        return None
    rolls = {
        figure.name: await save_roll(request, actor.scene, figure, save.ability)
        for figure in _targets(request, actor, str(asked.at))
    }
    damage, t = move.part.command.expression, request.words
    odds = await request.compute(odds_of_saves, damage, save, rolls, t)
    notes, headline = (
        doubts([move.part], reading, t)[0],
        joined(odds.headline, escape(move.part.title)),
    )
    return replace(
        odds,
        headline=headline,
        lines=[*notes, *odds.lines, *only_label_lines([move.part], reading, t)],
    )


async def _armour(request: Request, actor: Actor, at: str) -> int:
    figure, *others = _targets(request, actor, at)
    if (armour := await armour_of(request, actor.scene, [figure, *others])) is None:
        raise Refusal("d20-no-armour", name=figure.name)
    return armour


async def strike_odds(
    request: Request, actor: Actor, reading: Reading, damage: str, at: str
) -> Odds | None:
    """Answers if each roll is a d20 attack, whose damage is its action's or was given."""
    parts, strikes, read, effects = reading.line.parts, [], [], []
    given = damage_parts(request, actor, damage, reading.setting) if damage else []
    if len(parts) == 1 and given[1:]:
        parts *= len(given)
    if len(given) not in (0, 1, len(parts)):
        raise Refusal("d20-uneven")
    for place, part in enumerate(parts):
        action, attack = actor.sheet.action_named(part.name), Attack.of(part.command)
        if action and given:
            raise Refusal("d20-has-damage", name=part.name)
        if not (attack and (given or (action and action.check and action.damage))):
            return None
        move = as_an_attack(Move(place, part, action or Action(check=attack.text, damage=damage)))
        part, attack = move.part, Attack.of(move.part.command) or attack
        move, asked = aimed(move, actor, RollRequest(reading.typed, at=at))
        require_a_clear_bonus(move, RollRequest(reading.typed))
        effect = (
            given[place % len(given)] if given else effect_of(request, actor, move, reading.setting)
        )
        if not isinstance(effect.command, Sum):
            return None
        if at and attack.armour is not None:
            raise Refusal("d20-two-targets")
        if asked.at and attack.armour is None:
            attack = attack.against(await _armour(request, actor, str(asked.at)), hidden=False)
            part = move.part
        read.append(part)
        effects.append(effect)
        strikes.append(Strike(attack, effect.command.expression, part.title, part.times))
    if len(strikes) > _MOST_ATTACKS:
        raise Refusal("dice-too-many-rolls", limit=_MOST_ATTACKS)
    odds = await request.compute(attack_odds, strikes, request.words)
    notes = [*doubts(read, reading, request.words)[0], *damage_notes(effects, request.words)]
    unread = only_label_lines(read, reading, request.words)
    return replace(odds, lines=[*notes, *odds.lines, *unread])
