"""A rolled attack, stage by stage."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby

from bot.cogs.warhammer.matchup import Matchup
from bot.cogs.warhammer.odds_view import model_name, target_line
from bot.presentation.i18n import Words
from bot.presentation.text import code, decimal
from rules.warhammer.notation.spelling import spell_weapon
from rules.warhammer.profiles import NO_SAVE, Unit
from rules.warhammer.rolling import Luck, Rolled, Stage, Volley
from rules.warhammer.rolls import Result, Roll

_LISTED_DICE = 60
_MARKS = {Result.FAIL: "~~", Result.PASS: "", Result.CRITICAL: "**"}


def _marked(dice: Iterable[tuple[int, str]]) -> str:
    """Lists the dice as rolled; or, for more than anyone would read, counts each face."""
    shown = [(str(face), mark) for face, mark in dice]
    if len(shown) > _LISTED_DICE:
        shown = [(f"[{face}]×{n}", mark) for (face, mark), n in sorted(Counter(shown).items())]
    return ", ".join(f"{mark}{text}{mark}" for text, mark in shown)


def _faces(faces: bytes) -> str:
    return _marked((face, "") for face in faces)


def against_needs(dice: list[tuple[int, int]], t: Words) -> tuple[str, str]:
    """Returns the needs, and the dice."""
    needs = [f"{n}+" if n < NO_SAVE else t("wh-no-save") for n in dict.fromkeys(n for _, n in dice)]
    return "/".join(needs) or t("wh-no-save"), _marked((f, "~~" if f < n else "") for f, n in dice)


def _stage(key: str, roll: Roll, stage: Stage, t: Words) -> list[str]:
    marks = {face: _MARKS[roll.result(face)] for face in range(1, 7)}
    first = marks | {face: "~~" for face in marks if roll.rerolls(face)}
    lines = [
        t(key, need=f"{roll.lowest_pass}+", passes=stage.passes, criticals=stage.criticals),
        "└ " + _marked((face, first[face]) for face in stage.first),
    ]
    if stage.rerolls:
        rerolls = _marked((face, marks[face]) for face in stage.rerolls)
        lines.append("└ " + t("wh-rolled-rerolls", dice=rerolls))
    return lines


def _with_dice(line: str, dice: str) -> list[str]:
    return [line, f"└ {dice}"] if dice else [line]


def _to_wound(volley: Volley, t: Words) -> list[str]:
    plan, lines = volley.plan, []
    if volley.strength:
        lines.append(
            t("wh-rolled-strength", dice=str(volley.strength), rolled=str(plan.weapon.strength))
        )
    if volley.attacks:
        lines += _with_dice(
            t("wh-rolled-attacks", count=volley.attacks), _faces(volley.attack_dice)
        )
    if plan.hit and volley.hit:
        lines += _stage("wh-rolled-hits", plan.hit, volley.hit, t)
    if volley.extra_hits:
        line = t("wh-rolled-sustained", count=volley.extra_hits)
        lines += _with_dice(line, _faces(volley.sustained_dice))
    if volley.lethal:
        lines.append(t("wh-rolled-lethal", count=volley.lethal))
    if volley.wound.first:
        lines += _stage("wh-rolled-wounds", plan.wound, volley.wound, t)
    if volley.devastating:
        lines.append(t("wh-rolled-devastating", count=volley.devastating))
    if volley.mortals:
        lines += _with_dice(
            t("wh-rolled-mortals", count=volley.mortals), _faces(volley.mortal_dice)
        )
    return lines


def _harm(volley: Volley, unit: Unit, t: Words) -> list[str]:
    lines = []
    if volley.saves or volley.unsaved:
        need, dice = against_needs(volley.saves, t)
        lines += _with_dice(t("wh-rolled-saves", need=need, count=volley.unsaved), dice)
    if volley.save_rerolls:
        lines.append("└ " + t("wh-rolled-save-rerolls", count=volley.save_rerolls))
    if volley.was_ignored:
        lines.append("└ " + t("wh-rolled-ignored"))
    lines += _with_dice(t("wh-rolled-damage", count=volley.inflicted), _faces(volley.damage_dice))
    if volley.pain:
        need, dice = against_needs(volley.pain, t)
        lines += _with_dice(t("wh-rolled-pain", need=need, count=volley.damage), dice)
    for kind, run in groupby(volley.taken if len(unit) > 1 else (), key=lambda each: each.kind):
        blows = [f"{each.lost}☠️" if each.is_slain else str(each.lost) for each in run]
        listed = ", ".join(blows[:_LISTED_DICE]) + ("…" if len(blows) > _LISTED_DICE else "")
        lines.append(f"🩸 {model_name(unit, kind, t)}: {listed}")
    return lines


def headline(matchup: Matchup, rolled: Rolled, t: Words) -> str:
    parts, unit = [t("wh-rolled", damage=rolled.damage)], matchup.unit
    if unit[0].wounds:
        living = sum(map(len, rolled.left))
        parts.append(t("wh-casualties", slain=matchup.models - living, models=matchup.models))
        if not living:
            parts.append(t("wh-destroyed"))
        for place, (model, left) in enumerate(zip(unit, rolled.left, strict=True)):
            name = model_name(unit, place, t) if len(unit) > 1 else t("wh-wounded-model")
            if left and left[-1] != model.wounds:
                parts.append(t("wh-survivor", left=left[-1], name=name))
            elif living and not left and model.is_character:
                parts.append(t("wh-rolled-leader", name=name))
    return "🎲 " + " · ".join(parts)


def lines(matchup: Matchup, rolled: Rolled, luck: Luck | None, t: Words) -> list[str]:
    shown = [target_line(matchup, t)]
    if luck:
        rank = min(99, max(1, round(100 * luck.percentile)))
        of = "lost" if luck.is_of_wounds_lost else "damage"
        shown.insert(0, t("wh-luck", rank=rank, mean=decimal(luck.mean), of=of))
    for volley in rolled.volleys:
        title = f"⚔️ {code(spell_weapon(volley.plan.weapon, japanese=t.japanese))}"
        harm = [t("wh-rolled-pooled")] if volley.is_pooled else _harm(volley, matchup.unit, t)
        shown += ["", title, *_to_wound(volley, t), *harm]
    return shown
