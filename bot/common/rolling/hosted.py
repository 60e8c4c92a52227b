"""Asks BCDice about a part of a line, and words its answer."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from bot.bcdice.glossary import in_english
from bot.bcdice.host import PAST_ITS_LIMITS, Result
from bot.bcdice.systems import BUILT_IN, COMMON, System
from bot.common.rolling.shown import Shown
from bot.interactions.request import Request
from bot.presentation.i18n import Words
from bot.presentation.text import escape
from rules.dice import DiceSource
from rules.errors import Refusal
from rules.notation.foreign import Cut, Foreign, for_bcdice, with_constants_folded
from rules.notation.form import Form, Grade, Notation, Phrase
from rules.notation.forms.retry import Retry
from rules.notation.forms.sums import Sum
from rules.notation.labels import Doubt, label_text, lookalike, taken_as_label
from rules.notation.line import Part
from rules.notation.operations import lacks_sides, with_usual_sides
from rules.notation.tree import D66, Expression

RARER_POOL = re.compile(r"s?[\d(][\d()+*/-]*(?:[ur]|t[yz])[\d(]", re.I)

_AN_OPTION = re.compile(r" ?[@#$「【][-+]?\d")
_A_GRADES_NAME = re.compile("クリティカル|ファンブル|critical|fumble|^成功$|^失敗$", re.I)
# In `VMF4+2`, the 2 is dice of another kind, which a further bonus must not join.
_SUMS_ARE_POOLS = ("VampireTheMasquerade5th", "WerewolfTheApocalypse5th", "HunterTheReckoning5th")
_NO_LIMIT = re.compile(r"\dR6\S*(@\d+)", re.I)  # as it is in `12B6@4`
_RATING_AGAINST = re.compile(r"(o?h?k\d\S*?) ?(>=|>|≧) ?(\d{1,4})", re.I)
_TOTAL = re.compile(r"-?\d+")
_MISTYPED = "条件が間違っています"  # which BCDice gives as a result
_LONGEST_LINE = 4000


class Answer(NamedTuple):
    part: Part  # with whatever the command left to its label
    system: System
    command: str
    results: list[Result]


async def ask(
    request: Request, part: Part, system: System | None, times: int, dice: DiceSource
) -> Answer | None:
    """Has BCDice roll the part. None if it is not asked, or does not read it."""
    command, bcdice = part.command, request.services.bcdice
    if isinstance(command, Foreign):
        cuts, own = command
        system = system or (COMMON if RARER_POOL.match(command.text) else None)
    elif isinstance(command, Form) and part.asked_with is not None:
        cuts, own = (Cut(part.asked_with + for_bcdice(command.text)),), command
    else:
        return None
    if not (system and command.text and bcdice.is_installed):
        return None
    fold = str if system.id in _SUMS_ARE_POOLS else with_constants_folded
    rests = {text: cut.rest for cut in cuts for text in (cut.command, fold(cut.command))}
    try:
        chosen, results = await bcdice.roll(request.user_id, system, list(rests), times, dice)
    except Refusal as refusal:
        if isinstance(own, Form) and refusal.code in PAST_ITS_LIMITS:
            return None
        raise
    if not results:
        return None
    text, rest = list(rests.items())[chosen]
    if not results[0].has_dice and _MISTYPED in results[0].text:
        raise Refusal("system-mistyped", text=text, name=system.name)
    request.private |= any(result.secret for result in results)
    if system.id.startswith("ShadowRun") and (option := _NO_LIMIT.search(text)):
        part = part.doubting(Doubt(Phrase("system-not-a-limit", text=Notation(option[1]))))
    return Answer(_with_rest(part, rest), system, text, results)


def rating_against(system: System, text: str) -> re.Match[str] | None:
    """Splits `K20+5>=15`, whose target Sword World itself does not read."""
    return _RATING_AGAINST.fullmatch(text) if system.id.startswith("SwordWorld") else None


def our_reading(request: Request, part: Part) -> Part | Refusal:
    """Falls back on our own parser, for a part that BCDice has not read."""
    request.private |= part.asked_with == "S"
    if not isinstance(command := part.command, Foreign):
        return part
    if isinstance(command.own, Refusal):
        return command.own
    return _with_rest(part._replace(command=command.own), command.cuts[-1].rest)


def _with_rest(part: Part, rest: str) -> Part:
    if not (label := f"{label_text(rest)} {part.label}".strip()) or not rest:
        return part
    if lookalike(rest) or rest.lstrip()[0] in "+-*/×÷<>=" or _AN_OPTION.match(rest):
        part = part.doubting(taken_as_label(label_text(rest)))
    return part._replace(label=label)


async def in_its_dice(request: Request, amount: Expression, system: System | None) -> Expression:
    """Gives an amount such as `2D` the sides that it has in the game."""
    if system is None or system in BUILT_IN or not any(map(lacks_sides, amount.pools)):
        return amount
    return with_usual_sides(amount, await request.services.bcdice.usual_sides(system))


def plain_dice_notes(form: Form, system: System | None, t: Words) -> list[str]:
    """Owns up to rolling what a system would have had its own rules for."""
    if isinstance(form, Retry):
        form = form.check
    if system is None or system == COMMON or system in BUILT_IN or not isinstance(form, Sum):
        return []
    if form.overrules(system.id):
        return []
    pools = form.expression.pools
    for pool in pools:
        if lacks_sides(pool):  # six here, and ten in Double Cross
            raise Refusal("system-needs-sides", text=pool.text)
    # Many systems sort a d66, and have rules of their own for a count of successes.
    if form.has_verdict() or any(pool.faces == D66 or pool.success for pool in pools):
        return [t("system-plain-dice", name=escape(system.name))]
    return []


def _escaped(text: str) -> list[str]:
    return [escape(line, _LONGEST_LINE) for line in text.splitlines() if line.strip()]


def _ungraded(result: Result, t: Words) -> Shown:
    """Words a total, or a table's text, which is printed once."""
    last = result.outcome.partition("\n")[0]
    brief = escape(last if t.japanese else in_english(last), 60) or "…"
    if _TOTAL.fullmatch(last):
        return Shown(
            f"🎲 **{brief}**",
            brief,
            _escaped(result.text),
            total=int(last) if len(last) < 10 else None,
        )
    if len(result.steps) < 2 or result.outcome != result.steps[-1] or re.search(r"\d$", last):
        return Shown(
            f"🎲 **{brief}**",
            brief,
            _escaped(result.text)
            if len(result.steps) > 1 or last != result.text or len(last) > 60
            else [],
        )
    if len(result.steps[-1]) <= 60 and last == result.steps[-1]:
        return Shown(
            f"🎲 **{brief}**",
            brief,
            _escaped(" ＞ ".join(result.steps[:-1])),
            alone=_escaped(result.text),
        )
    return Shown(
        f"📜 **{escape(result.steps[0], 60)}**",
        brief,
        _escaped(" ＞ ".join(result.steps[1:])),
        alone=_escaped(result.text),
    )


def shown(result: Result, t: Words) -> Shown:
    if not (grades := verdicts(result.flags)):
        return _ungraded(result, t)
    last = result.outcome.partition("\n")[0]
    total = next((step for step in result.steps[:0:-1] if _TOTAL.fullmatch(step)), "")
    won = True if "success" in result.flags else False if "failure" in result.flags else None
    names = [t.name(grade) for grade in grades]
    # BCDice flags ダブル and スペシャル as criticals, which is not what their games call them.
    if won is not None and last != total and not _A_GRADES_NAME.search(last):
        grades, names = grades[:1], [t.name(Grade.SUCCESS if won else Grade.FAILURE)]
    headline = [f"{grade.icon} **{name}**" for grade, name in zip(grades, names, strict=True)]
    if total:
        headline.append(f"**{total}**")
    if (own := last if t.japanese else in_english(last)) not in (total, "成功", "失敗", *names):
        headline.append(escape(own, 100))
    # Sword World's damage is a total still when it is a critical, and none at all on a fumble.
    amount = int(total or 0) if won is None and len(total) < 10 else None
    return Shown(
        " · ".join(headline), total or escape(last, 60) or "…", _escaped(result.text), won, amount
    )


def verdicts(flags: Sequence[str]) -> list[Grade]:
    """Lists the grades to print. A critical can still fail, and then both are said."""
    grades = [g for g in (Grade.FUMBLE, Grade.CRITICAL, Grade.SUCCESS, Grade.FAILURE) if g in flags]
    implied = {Grade.CRITICAL: Grade.SUCCESS, Grade.FUMBLE: Grade.FAILURE}
    return [grade for grade in grades if grade is not implied.get(grades[0])]
