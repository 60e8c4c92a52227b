"""A number, a roll or a name that comes to one total, for another command to use."""

from typing import NamedTuple

from bot.bcdice.systems import System
from bot.common.rolling import hosted
from bot.common.rolling.phrases import say
from bot.common.rolling.reading import near_lines, substitution_lines, suggesting_names
from bot.common.rolling.working import working
from bot.interactions.errors import Offer
from bot.interactions.request import Request
from bot.presentation.text import escape, joined
from rules.characters.sheet import Sheet
from rules.dice import Dice
from rules.errors import Refusal
from rules.notation.foreign import Foreign
from rules.notation.forms.sums import Sum
from rules.notation.line import Part, Setting
from rules.notation.rolling import roll
from rules.notation.scanner import read_line
from rules.notation.tree import Expression, Negative

_MOST_DICE = 200


class Amount(NamedTuple):
    total: int
    working: str  # empty if it was just a number
    notes: list[str]
    label: str
    dice: str = ""  # to roll it again, with no sheet
    names: tuple[str, ...] = ()


async def roll_amount(request: Request, text: str, sheet: Sheet) -> Amount:
    t = request.words
    with suggesting_names(sheet, t):
        line = read_line(text, Setting(sheet, is_amount=True))
    part, form = line.parts[0], line.parts[0].command
    system = request.services.bcdice.systems.by_id.get(request.channel.system or "")
    if (
        system
        and isinstance(form, Foreign)
        and (amount := await _hosted(request, text, sheet, system))
    ):
        return amount
    if isinstance(form, Foreign) and isinstance(form.own, Refusal):
        meant = near_lines(str(form.own.values.get("text", "")), sheet, t)
        raise Offer(form.own, lines=substitution_lines(line) + meant)
    if not isinstance(form, Sum) or len(line.parts) > 1 or line.is_secret:
        raise Refusal("char-not-an-amount", text=text)
    expression = await hosted.in_its_dice(request, form.expression, system)
    total, shown = rolled_amount(expression, part, request.dice)
    notes = [say(each.note, t) for each in part.doubts]
    dice, names = expression.text if expression.pools else "", tuple(dict(line.substituted))
    return Amount(total, joined(shown, escape(part.label)), notes, part.label, dice, names)


async def _hosted(request: Request, text: str, sheet: Sheet, system: System) -> Amount | None:
    """Takes the total of a system's own command, such as `AR+2` or `K20+5`."""
    line, t = read_line(text, Setting(sheet, system.id, is_amount=True)), request.words
    if len(line.parts) > 1 or line.parts[0].times > 1 or line.is_secret:
        return None
    if not (answer := await hosted.ask(request, line.parts[0], system, 1, request.services.dice)):
        return None
    shown, part = hosted.shown(answer.results[0], t), answer.part
    if shown.total is None or answer.results[0].secret:
        raise Refusal("char-not-an-amount", text=text)
    notes, working = (
        [say(each.note, t) for each in part.doubts],
        joined(*shown.lines, escape(part.label)),
    )
    return Amount(
        shown.total, working, notes, part.label, answer.command, tuple(dict(line.substituted))
    )


def rolled_amount(expression: Expression, part: Part, dice: Dice) -> tuple[int, str]:
    """Returns the total, and its working unless it was just a number."""
    is_heavy = sum(pool.throws for pool in expression.pools) > _MOST_DICE
    if is_heavy or part.times > 1 or expression.comparison or expression.only_lists:
        raise Refusal("char-not-an-amount", text=part.command.text)
    rolled, total = roll(expression, dice), expression.total
    is_number = isinstance(total.inner if isinstance(total, Negative) else total, int)
    return rolled.total, "" if is_number else working(rolled)
