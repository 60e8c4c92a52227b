"""A rolled attack, stage by stage."""

from collections.abc import Callable

from bot.cogs.warhammer.matchup import Matchup
from bot.cogs.warhammer.odds_view import attack_lines, needs, target_line
from bot.presentation.i18n import Words
from bot.presentation.text import decimal
from rules.warhammer.plan import FACES, Plan, Result, Roll
from rules.warhammer.rolling import Rolled, Stage, Volley

_LISTED_DICE = 60


def _faces(faces: bytes, mark: Callable[[int], str] = lambda face: "") -> str:
    """Each die in the order rolled; or, for more than anyone would read, a count of each face."""
    if len(faces) > _LISTED_DICE:
        shown = [(face, f"[{face}]×{faces.count(face)}") for face in FACES if face in faces]
    else:
        shown = [(face, str(face)) for face in faces]
    return ", ".join(f"{mark(face)}{text}{mark(face)}" for face, text in shown)


def _passing(need: int) -> Callable[[int], str]:
    return lambda face: "" if face >= need else "~~"


def _stage(key: str, need: str, roll: Roll, stage: Stage, t: Words) -> list[str]:
    def mark(face: int) -> str:
        return {Result.FAIL: "~~", Result.PASS: "", Result.CRITICAL: "**"}[roll.result(face)]

    lines = [t(key, need=need, passes=stage.passes, criticals=stage.criticals)]
    lines.append(
        "└ " + _faces(stage.first, lambda face: "~~" if roll.rerolls(face) else mark(face))
    )
    if stage.rerolls:
        lines.append("└ " + t("wh-rolled-rerolls", dice=_faces(stage.rerolls, mark)))
    return lines


def _with_dice(line: str, dice: str) -> list[str]:
    return [line, f"└ {dice}"] if dice else [line]


def _volley(plan: Plan, volley: Volley, t: Words) -> list[str]:
    need = needs(plan, t)
    lines = _with_dice(t("wh-rolled-attacks", count=volley.attacks), _faces(volley.attack_dice))
    if plan.hit and volley.hit:
        lines += _stage("wh-rolled-hits", need["hits"], plan.hit, volley.hit, t)
    if volley.extra_hits:
        line = t("wh-rolled-sustained", count=volley.extra_hits)
        lines += _with_dice(line, _faces(volley.sustained_dice))
    if volley.lethal:
        lines.append(t("wh-rolled-lethal", count=volley.lethal))
    if volley.wound.first:
        lines += _stage("wh-rolled-wounds", need["wounds"], plan.wound, volley.wound, t)
    if volley.devastating:
        lines.append(t("wh-rolled-devastating", count=volley.devastating))
    if volley.saves or volley.unsaved:
        line = t("wh-rolled-saves", need=need["unsaved"], count=volley.unsaved)
        lines += _with_dice(line, _faces(volley.saves, _passing(plan.save)))
    if volley.pain_dice and (pain := plan.target.feel_no_pain):
        before = t("wh-rolled-damage", count=len(volley.pain_dice))
        lines += _with_dice(before, _faces(volley.damage_dice))
        after = t("wh-rolled-pain", need=need["felt"], count=volley.damage)
        return lines + _with_dice(after, _faces(volley.pain_dice, _passing(pain)))
    return lines + _with_dice(
        t("wh-rolled-damage", count=volley.damage), _faces(volley.damage_dice)
    )


def headline(matchup: Matchup, rolled: Rolled, t: Words) -> str:
    parts = [t("wh-rolled", damage=rolled.damage)]
    if wounds := matchup.target.wounds:
        slain, models = rolled.wounds_lost // wounds, matchup.target.count
        parts.append(t("wh-casualties", slain=slain, models=models))
        if slain == models:
            parts.append(t("wh-destroyed"))
        elif rolled.wounds_lost % wounds:
            parts.append(t("wh-survivor", left=wounds - rolled.wounds_lost % wounds))
    return "🎲 " + " · ".join(parts)


def lines(matchup: Matchup, rolled: Rolled, mean: float, t: Words) -> list[str]:
    rank = min(99, max(1, round(100 * rolled.percentile)))
    shown = [t("wh-luck", rank=rank, mean=decimal(mean)), target_line(matchup, t)]
    for title, plan, volley in zip(
        attack_lines(matchup, t), matchup.plans, rolled.volleys, strict=True
    ):
        shown += ["", title, *_volley(plan, volley, t)]
    return shown
