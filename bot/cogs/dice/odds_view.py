"""The odds of one command, worded. It needs no Discord, so the worker can write it."""

from dataclasses import dataclass, field, replace
from fractions import Fraction

import numpy as np

from bot.common.rolling.phrases import say
from bot.presentation.charts import Bars, Chart
from bot.presentation.i18n import Words
from bot.presentation.replies import File
from bot.presentation.spreadsheet import Cell, csv_bytes
from bot.presentation.text import code, decimal, grid, one_line, percent
from rules.distribution import Distribution
from rules.notation.form import Form, Grade
from rules.notation.summary import Summary, summary_of
from rules.open_ended.outcome import OpenEnded

ROWS_SHOWN = 20


@dataclass(frozen=True, slots=True)
class Odds:
    headline: str
    lines: list[str] = field(default_factory=list)
    table: list[str] = field(default_factory=list)
    sheet: File | None = None
    chart: tuple[Chart, str] | None = None
    footer: str = ""


def own_odds(form: Form, t: Words) -> Odds:
    chances = form.odds()
    if chances.totals:
        odds = totals_odds(form.text, chances.totals, t)
    else:
        odds = Odds(chance_headline(chances.success or 0, form.text, t))
    rows = [say(row, t) for row in chances.rows]
    return replace(odds, lines=odds.lines + rows, footer=say(form.footer() or "", t))


def chance_and_mean(check: object, effect: Form) -> tuple[float | None, float]:
    success = check.odds().success if isinstance(check, Form) else None
    totals = effect.odds().totals
    assert totals
    whole = totals.whole  # an effect never goes below 0
    mean = float(whole.values.clip(0) @ whole.chances) if whole else totals.mean
    return None if success is None else float(success), mean


def chance_headline(chance: float | Fraction, text: str, t: Words) -> str:
    return t("dice-chance", chance=percent(chance), dice=code(text, 200))


def grade_lines(chances: dict[Grade, float], t: Words) -> list[str]:
    return [
        t("dice-odds-grade", icon=g.icon, grade=g, chance=percent(p)) for g, p in chances.items()
    ]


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
