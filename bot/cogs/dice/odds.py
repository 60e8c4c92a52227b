"""/odds."""

from bot.cogs.dice.sheet import sheet
from bot.interactions.cog import command
from bot.interactions.request import Request
from bot.presentation.charts import Bars
from bot.presentation.i18n import Words
from bot.presentation.replies import Reply
from bot.presentation.text import code, decimal, escape, grid, one_line, percent
from rules.assault.shorthand import read_shorthand
from rules.distribution import Distribution
from rules.notation.odds import Summary, summarise
from rules.notation.parser import parse
from rules.notation.tree import Expression

_ROWS_SHOWN = 20


class OddsCommands:
    @command(private="private")
    async def odds(self, request: Request, dice: str, private: bool = False) -> Reply:
        t = request.words
        if form := read_shorthand(dice):
            headline = t("dice-chance", chance=percent(form.chance()), dice=code(form.text))
            return Reply(headline, [t("dice-shorthand-odds")], private=private)
        expression = parse(dice)
        summary = await request.compute(summarise, expression)
        lines, files = _lines(expression, summary, t), []
        if summary.whole and len(summary.whole.values) <= _ROWS_SHOWN:
            lines += [t("dice-columns"), _grid(summary.whole)]
        elif summary.whole:
            files.append(await request.compute(sheet, summary.whole))
        chart = await request.draw(*_chart(expression, summary, t))
        return Reply(
            _headline(expression, summary, t), lines, files=files, chart=chart, private=private
        )


def _headline(expression: Expression, summary: Summary, t: Words) -> str:
    dice = code(expression.text, 200)
    if summary.chance is None:
        headline = t("dice-mean", mean=decimal(summary.mean), dice=dice)
    else:
        headline = t("dice-chance", chance=percent(summary.chance), dice=dice)
    return " · ".join(filter(None, [headline, escape(expression.label)]))


def _spread(summary: Summary) -> dict[str, str]:
    return {"mean": decimal(summary.mean), "low": str(summary.low), "high": str(summary.high)}


def _lines(expression: Expression, summary: Summary, t: Words) -> list[str]:
    low, high = map(str, summary.likely)
    lines = [t("dice-spread", **_spread(summary)), t("dice-likely", low=low, high=high)]
    if summary.chance is None:  # the headline has the mean
        lines[0] = t("dice-range", low=str(summary.low), high=str(summary.high))
    cut_offs = {pool.text: pool.explosions for pool in expression.pools if pool.explodes}
    return lines + [t("dice-cut-off", dice=code(text), times=n) for text, n in cut_offs.items()]


def _grid(whole: Distribution) -> str:
    rows = [
        [str(v), *(f" {percent(whole.chance(sign, v))}" for sign in ("=", ">="))]
        for v in whole.values
    ]
    return grid(rows)


def _chart(expression: Expression, summary: Summary, t: Words) -> tuple[Bars, str]:
    bars, title = summary.histogram, one_line(expression.text)
    axis = t("dice-axis", width=bars.width)
    chart = Bars(
        title, axis, bars.middles, bars.chances, bars.width, bars.passing, t("dice-passes")
    )
    return chart, t("dice-alt", dice=title, **_spread(summary))
