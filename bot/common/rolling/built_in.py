"""Rolls and words what our own parser reads. It needs no Discord, so the worker can."""

from bot.common.rolling.phrases import say
from bot.common.rolling.shown import Shown
from bot.common.rolling.working import SYMBOLS, working
from bot.presentation.i18n import Words
from bot.presentation.text import escape, joined
from rules.dice import Dice
from rules.notation.form import Form, Outcome, Retried
from rules.notation.rolling import Rolled, natural, totals_by_tag
from rules.notation.tree import Pool

_LISTED_IN_HEADLINE = 40


def roll_form(form: Form, times: int, dice: Dice, t: Words) -> list[Shown]:
    return [_shown(form.roll(dice), t) for _ in range(times)]


def _shown(outcome: Outcome, t: Words) -> Shown:
    if isinstance(outcome, Rolled):
        return _sum(outcome, t)
    if isinstance(outcome, Retried):
        failed, second = _shown(outcome.failed, t), _shown(outcome.second, t)
        first = t("dice-rerolled", first=" · ".join(failed.lines or failed.headline.splitlines()))
        if second.lines:
            return second._replace(lines=[*second.lines, first])
        return second._replace(headline=joined(second.headline, first))
    rows = [joined(*(say(phrase, t) for phrase in row)) for row in outcome.rows]
    lines = [say(line, t) for line in outcome.lines]
    shown = Shown("\n".join(rows), say(outcome.brief, t), lines, outcome.succeeded)
    alone = [*rows, *lines] if lines else []
    return shown._replace(
        alone=alone, checked=outcome.checked, changes=outcome.changes, is_mad=outcome.is_mad
    )


def _sum(rolled: Rolled, t: Words) -> Shown:
    expression, total = rolled.expression, str(rolled.total)
    is_sum = not expression.comparison
    if expression.only_lists:
        faces = [
            str(face)
            for pool, thrown in zip(expression.pools, rolled.pools, strict=True)
            for face in sorted(thrown.faces, key=lambda face: pool.order * face)
        ]
        total, is_sum = ",".join(faces[:_LISTED_IN_HEADLINE]), False
        if len(faces) > _LISTED_IN_HEADLINE:
            total += "…"
    if rolled.is_attack and rolled.succeeded is not None:
        armour = (
            ""
            if rolled.against is None
            else t("d20-armour", armour=str(rolled.against + (expression.comparison == ">")))
        )
        headline = joined(
            t("d20-verdict", hit=str(rolled.succeeded)), f"**{total}** {armour}".strip()
        )
    elif expression.comparison:
        test = f"{SYMBOLS.get(expression.comparison, expression.comparison)} {rolled.against}"
        headline = t("dice-verdict", won=str(rolled.succeeded), total=total, test=test)
    elif isinstance(expression.total, Pool) and expression.total.success:
        headline = t("dice-successes", count=rolled.total, total=total)
    else:
        headline = f"🎲 **{total}**"
    lines = [working(rolled)]
    if expression.tags:
        tags = totals_by_tag(expression.total, rolled.pools).items()
        lines.append(" · ".join(f"**{n}** {escape(tag) or t('dice-untagged')}" for tag, n in tags))
    if face := natural(rolled):
        mark = t("dice-natural", face=face)
        return Shown(
            f"{headline} · {mark}", f"{total}{mark[0]}", lines, rolled.succeeded, None, face
        )
    return Shown(headline, total, lines, rolled.succeeded, rolled.total if is_sum else None)
