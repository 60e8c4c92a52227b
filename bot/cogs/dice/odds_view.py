"""The odds of one command, worded. It needs no Discord, so the worker can write it."""

from dataclasses import dataclass, field, replace
from fractions import Fraction

import numpy as np

from bot.common.rolling.built_in import edition_name, grade_name
from bot.presentation.charts import Bars
from bot.presentation.i18n import Words
from bot.presentation.replies import File
from bot.presentation.spreadsheet import Cell, csv_bytes
from bot.presentation.text import code, decimal, escape, grid, one_line, percent
from rules.assault.shorthand import Shorthand
from rules.distribution import Distribution
from rules.notation.choice import Choice
from rules.notation.cthulhu import Check, Grade
from rules.notation.labels import Label
from rules.notation.line import Command
from rules.notation.odds import summarise
from rules.notation.summary import Summary, summary_of
from rules.notation.tree import Expression
from rules.open_ended.outcome import OpenEnded

ROWS_SHOWN = 20


@dataclass(frozen=True, slots=True)
class Odds:
    headline: str
    lines: list[str] = field(default_factory=list)
    table: list[str] = field(default_factory=list)
    sheet: File | None = None
    chart: tuple[Bars, str] | None = None
    footer: str = ""
    label: Label = field(default_factory=Label)
    times: int = 1


def own_odds(command: Command, t: Words) -> Odds:
    if isinstance(command, Check):
        return replace(_check_odds(command, t), footer=edition_name(command, t))
    if isinstance(command, Choice):
        return _choice_odds(command, t)
    if isinstance(command, Shorthand):
        return Odds(chance_headline(command.chance(), command.text, t), [t("dice-shorthand-odds")])
    assert isinstance(command, Expression)
    odds = totals_odds(command.text, summarise(command), t)
    notes = [t("dice-odds-highest")] * command.only_lists
    cut_offs = {pool.text: pool.explosions for pool in command.pools if pool.explosions > 1}
    notes += [t("dice-cut-off", dice=code(text), times=n) for text, n in cut_offs.items()]
    return replace(odds, lines=odds.lines + notes)


def chance_headline(chance: float | Fraction, text: str, t: Words) -> str:
    return t("dice-chance", chance=percent(chance), dice=code(text, 200))


def grade_lines(chances: dict[Grade, float] | dict[Grade, Fraction], t: Words) -> list[str]:
    return [f"{grade_name(grade, t)} **{percent(chance)}**" for grade, chance in chances.items()]


def _check_odds(check: Check, t: Words) -> Odds:
    if not check.targets:
        rolls = check.roll_chances()
        total = Distribution(np.array(list(rolls)), np.array(list(rolls.values()), dtype=float))
        return totals_odds(check.text, summary_of(total), t)
    chances = check.chances()
    wins = sum(p for grade, p in chances.items() if grade.succeeded and grade is not Grade.PARTIAL)
    return Odds(chance_headline(wins, check.text, t), grade_lines(chances, t))


def _choice_odds(choice: Choice, t: Words) -> Odds:
    chances = choice.chances()
    headline = f"🎯 **{percent(max(chances.values()))}** · {code(choice.text, 200)}"
    if len(set(chances.values())) == 1:
        return Odds(headline, [t("dice-odds-each-item", count=len(chances))])
    ranked = sorted(chances, key=chances.__getitem__, reverse=True)
    return Odds(headline, [f"**{percent(chances[item])}** {escape(item)}" for item in ranked])


def totals_odds(text: str, summary: Summary, t: Words, *, is_endless: bool = False) -> Odds:
    spread = {"mean": decimal(summary.mean), "low": str(summary.low), "high": str(summary.high)}
    spread["high"] = "∞" if is_endless else spread["high"]
    low, high = map(str, summary.likely)
    if summary.chance is None:
        headline = t("dice-mean", mean=spread["mean"], dice=code(text, 200))
        lines = [t("dice-range", low=spread["low"], high=spread["high"])]
    else:
        headline, lines = chance_headline(summary.chance, text, t), [t("dice-spread", **spread)]
    lines.append(t("dice-likely", low=low, high=high))
    bars, title, whole = summary.histogram, one_line(text), summary.whole
    axis = t("dice-axis", width=bars.width)
    chart = Bars(
        title, axis, bars.middles, bars.chances, bars.width, bars.passing, t("dice-passes")
    )
    odds = Odds(headline, lines, chart=(chart, t("dice-alt", dice=title, **spread)))
    if whole and len(whole.values) <= ROWS_SHOWN:
        return replace(odds, table=[t("dice-columns"), _grid(whole)])
    return replace(odds, sheet=_sheet(whole) if whole else None)


def open_ended_odds(text: str, found: OpenEnded, t: Words) -> Odds:
    summary = replace(summary_of(found.total), chance=found.success)
    odds = totals_odds(text, summary, t, is_endless=found.remainder > 0)
    lines = odds.lines + grade_lines(
        {Grade.CRITICAL: found.critical, Grade.FUMBLE: found.fumble}, t
    )
    lines.append(t("dice-fumble-is-zero"))
    if found.remainder > 1e-9:
        lines.append(t("dice-unexplored", chance=percent(found.remainder)))
    return replace(odds, lines=lines)


def _grid(whole: Distribution) -> str:
    rows = [
        [str(v), *(f" {percent(whole.chance(sign, v))}" for sign in ("=", ">="))]
        for v in whole.values
    ]
    return grid(rows)


def _sheet(whole: Distribution) -> File:
    columns = whole.values, whole.chances, np.minimum(whole.at_least(whole.values), 1)
    rows: list[list[Cell]] = [["total", "chance", "at_least"]]
    rows += map(list, zip(*(column.tolist() for column in columns), strict=True))
    return File("odds.csv", csv_bytes(rows))
