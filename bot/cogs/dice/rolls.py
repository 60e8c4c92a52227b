"""/roll."""

from dataclasses import replace

from bot.cogs.dice.working import SYMBOLS, Worked, roll_and_show
from bot.interactions.cog import command, route
from bot.interactions.options import Label, Range
from bot.interactions.request import Request
from bot.presentation.i18n import Words
from bot.presentation.replies import MAX_CUSTOM_ID, Button, Reply, Tone, address
from bot.presentation.text import code, escape, one_line
from bot.table.d100_view import verdict_line
from bot.table.memos import recall, remember
from bot.table.secret import keep_secret
from rules.assault.shorthand import Shorthand, read_shorthand
from rules.dice import Dice
from rules.notation.parser import parse
from rules.notation.tree import MAX_REPEATS, Expression

_QUICK_DICE = 1000  # more than this goes to the worker
_HEADLINE_TOTALS = 200


class RollCommands:
    @command(private="secret")
    async def roll(
        self,
        request: Request,
        dice: str,
        label: Label = "",
        secret: bool = False,
        repeat: Range[int, 1, MAX_REPEATS] = 1,
    ) -> Reply:
        return await _roll(request, dice, label, repeat)

    @route("roll")
    async def on_again(self, request: Request, repeat: int, text: str) -> Reply:
        dice, _, label = text.partition("|")
        return await _roll(request, dice, label, repeat)

    @route("roll.long")
    async def on_long_again(self, request: Request, repeat: int, key: str) -> Reply:
        dice, _, label = (await recall(request, key)).partition("|")
        return await _roll(request, dice, label, repeat, key)


async def _roll(
    request: Request, dice: str, label: str, repeat: int, key: str | None = None
) -> Reply:
    t, source = request.words, request.dice
    parsed = read_shorthand(dice) or parse(dice)
    if isinstance(parsed, Shorthand):
        reply = _shorthand_reply(parsed, repeat, source, t)
    else:
        quick = repeat * (len(parsed.text) + sum(pool.size for pool in parsed.pools)) <= _QUICK_DICE
        results = await request.compute(roll_and_show, parsed, repeat, source, quick=quick)
        reply = _reply(parsed, results, t)
    label = one_line(f"{parsed.label} {label}")
    headline = " · ".join(filter(None, [reply.headline, escape(request.name), escape(label)]))
    buttons = await _again(request, f"{parsed.text}|{label}", repeat, key)
    reply = replace(reply, headline=headline, buttons=buttons)
    return await keep_secret(request, reply) if request.private else reply


async def _again(request: Request, text: str, repeat: int, key: str | None) -> list[list[Button]]:
    t = request.words
    where = address("roll", t, repeat, text)
    if len(where.encode()) > MAX_CUSTOM_ID:
        if not (key := key or await remember(request, text)):
            return []
        where = address("roll.long", t, repeat, key)
    return [[Button(t("button-roll-again"), where)]]


def _mark(result: Worked) -> str:
    return "" if result.succeeded is None else " ✅" if result.succeeded else " ❌"


def _reply(expression: Expression, results: list[Worked], t: Words) -> Reply:
    if len(results) > 1:
        return _repeats_reply(expression, results, t)
    total, against, succeeded, working = results[0]
    if expression.comparison is None:
        return Reply(f"🎲 **{total}**", [working])
    sign = SYMBOLS.get(expression.comparison, expression.comparison)
    headline = t("dice-verdict", won=str(succeeded), total=str(total), test=f"{sign} {against}")
    return Reply(headline, [working], Tone.GOOD if succeeded else Tone.BAD)


def _repeats_reply(expression: Expression, results: list[Worked], t: Words) -> Reply:
    totals = ", ".join(f"{result.total}{_mark(result)}" for result in results)
    lines = [f"**#{n}** {result.working}{_mark(result)}" for n, result in enumerate(results, 1)]
    about = f"{code(expression.text, 100)} ×{len(results)}"
    if expression.comparison:
        wins = sum(bool(result.succeeded) for result in results)
        about = f"{t('dice-wins', wins=wins, rolls=len(results))} · {about}"
    if len(totals) > _HEADLINE_TOTALS:
        return Reply(f"🎲 {about}", [f"**{totals}**", *lines])
    return Reply(f"🎲 **{totals}** · {about}", lines)


def _shorthand_reply(form: Shorthand, repeat: int, dice: Dice, t: Words) -> Reply:
    lines = []
    for _ in range(repeat):
        die = form.roll(dice)
        for reading, roll in form.readings(die).items():
            how = t("dice-reading", reading=reading, die=die)
            lines.append(" · ".join(filter(None, [verdict_line(roll, form.target, t), how])))
    if repeat == 1:
        return Reply("\n".join(lines))
    return Reply(f"🎲 {code(form.text)} ×{repeat}", lines)
