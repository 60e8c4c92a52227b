"""Rolls and words what our own parser reads. It needs no Discord, so the worker can."""

from functools import lru_cache

from bot.common.d100_view import verdict_line
from bot.common.rolling.shown import Rolls, Shown
from bot.common.rolling.working import SYMBOLS, roll_and_show
from bot.presentation.i18n import Words
from bot.presentation.text import escape, joined
from rules.assault.d100 import judge
from rules.assault.shorthand import Shorthand, read_shorthand
from rules.dice import Dice
from rules.notation.choice import Choice
from rules.notation.cthulhu import Check, Grade
from rules.notation.line import Line, Part, read_line
from rules.notation.parser import is_lone_d20
from rules.notation.rolling import Rolled, totals_by_tag
from rules.notation.tree import Expression, Pool

_ICONS = {
    Grade.CRITICAL: "🌟",
    Grade.SPECIAL: "✨",
    Grade.EXTREME: "✨",
    Grade.PARTIAL: "➗",
    Grade.MALFUNCTION: "🔧",
    Grade.FUMBLE: "💥",
    Grade.FUMBLED_MALFUNCTION: "💥",
}
_LISTED_IN_HEADLINE = 40


@lru_cache(maxsize=512)  # a table rolls the same few lines all evening
def read(text: str, edition: int | None = None) -> Line:
    return read_line(text, edition, [read_shorthand])


def effort(part: Part) -> float:
    """Roughly in dice."""
    command = part.command
    if isinstance(command, Expression):
        return len(command.text) + sum(pool.throws for pool in command.pools)
    return 20 + (
        command.picks if isinstance(command, Choice) else abs(getattr(command, "extra_dice", 0))
    )


def roll_parts(parts: tuple[Part, ...], repeat: int, dice: Dice, t: Words) -> list[Rolls]:
    return [_roll_part(part, repeat * part.times, dice, t) for part in parts]


def _roll_part(part: Part, times: int, dice: Dice, t: Words) -> Rolls:
    command, footer = part.command, ""
    if isinstance(command, Expression):
        shown = [_expression(command, dice, t) for _ in range(times)]
    elif isinstance(command, Check):
        shown, footer = [_check(command, dice, t) for _ in range(times)], edition_name(command, t)
    elif isinstance(command, Choice):
        picks = [t.join([escape(item) for item in command.roll(dice)]) for _ in range(times)]
        footer = t("dice-chosen-from", count=len(command.items))
        shown = [Shown(f"🎲 **{picked}**", picked) for picked in picks]
    else:
        assert isinstance(command, Shorthand)
        shown = [_shorthand(command, dice, t) for _ in range(times)]
    return Rolls(command.text, shown, part.label, footer)


def _expression(expression: Expression, dice: Dice, t: Words) -> Shown:
    rolled, working = roll_and_show(expression, dice)
    total = str(rolled.total)
    if expression.only_lists:
        faces = [str(face) for pool in rolled.pools for face in pool.faces]
        total = ",".join(faces[:_LISTED_IN_HEADLINE]) + "…" * (len(faces) > _LISTED_IN_HEADLINE)
    if expression.comparison:
        test = f"{SYMBOLS.get(expression.comparison, expression.comparison)} {rolled.against}"
        headline = t("dice-verdict", won=str(rolled.succeeded), total=total, test=test)
    elif isinstance(expression.total, Pool) and expression.total.success:
        headline = t("dice-successes", count=rolled.total, total=total)
    else:
        headline = f"🎲 **{total}**"
    lines = [working]
    if expression.has_tags:
        tags = totals_by_tag(expression.total, rolled.pools).items()
        lines.append(" · ".join(f"**{n}** {escape(tag) or t('dice-untagged')}" for tag, n in tags))
    if natural := _natural(expression, rolled):
        mark = t("dice-natural", face=natural)
        return Shown(f"{headline} · {mark}", f"{total}{mark[0]}", lines, rolled.succeeded)
    is_sum = not (expression.comparison or expression.only_lists)
    return Shown(headline, total, lines, rolled.succeeded, rolled.total if is_sum else None)


def _natural(expression: Expression, rolled: Rolled) -> int | None:
    """20 or 1, if that is the face of the only d20 that counts."""
    twenties = [pool for pool in expression.pools if len(pool.faces) == 20]
    if len(twenties) != 1 or not is_lone_d20(twenties[0]):
        return None
    own = rolled.pools[twenties[0].number]
    face = next(face for die, face in enumerate(own.faces) if die not in own.dropped)
    return face if face in (1, 20) else None


def edition_name(check: Check, t: Words) -> str:
    return t("coc-edition", edition=check.edition)


def grade_name(grade: Grade, t: Words, *, bold: bool = False) -> str:
    icon = _ICONS.get(grade, "✅" if grade.succeeded else "❌")
    return f"{icon} **{t.name(grade)}**" if bold else f"{icon} {t.name(grade)}"


def _check(check: Check, dice: Dice, t: Words) -> Shown:
    targets = ", ".join(map(str, check.targets))
    if grade := check.automatic:
        headline = f"{grade_name(grade, t, bold=True)} · {t('coc-automatic', target=targets)}"
        return Shown(headline, t.name(grade), (), grade.succeeded)
    roll, totals = check.roll(dice)
    notes = []
    if check.extra_dice:
        kind = "bonus" if check.extra_dice > 0 else "penalty"
        listed = ", ".join(f"**{n}**" if n == roll else f"~~{n}~~" for n in totals)
        notes.append(t("coc-extra-dice", kind=kind, count=abs(check.extra_dice), totals=listed))
    if check.malfunction:
        notes.append(t("coc-malfunction", number=check.malfunction))
    if not check.targets:
        return Shown(" · ".join([f"🎲 **{roll}**", *notes]), str(roll))
    if len(check.targets) > 1:
        pairs = zip(check.targets, check.grades(roll), strict=True)
        notes += [f"{target}: {grade_name(each, t)}" for target, each in pairs]
    grade = check.grade(roll)
    verdict = f"{grade_name(grade, t, bold=True)} · {t('coc-against', roll=roll, target=targets)}"
    return Shown(" · ".join([verdict, *notes]), str(roll), (), grade.succeeded)


def _shorthand(form: Shorthand, dice: Dice, t: Words) -> Shown:
    die, lines = form.roll(dice), []
    readings = form.readings(die)
    for reading, roll in readings.items():
        how = t("dice-reading", reading=reading, die=die)
        lines.append(joined(verdict_line(roll, form.target, t), how))
    won = any(judge(roll, form.target).succeeded for roll in readings.values())
    return Shown("\n".join(lines), "/".join(f"{roll:02}" for roll in readings.values()), (), won)
