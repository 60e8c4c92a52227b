"""The odds of d20 attacks and saves, their mean damage, and which attack is better at each AC."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from bot.cogs.dice.odds_view import Odds
from bot.common.d20_view import save_line
from bot.presentation.charts import Lines, Series
from bot.presentation.i18n import Words
from bot.presentation.text import code, decimal, escape, grid, joined, one_line, percent
from rules.characters.character import SavingThrow
from rules.notation.forms.attack import Attack, Prospects, mean_damage
from rules.notation.odds import distribution
from rules.notation.tree import Expression

_ARMOURS = np.arange(8, 26)
_LISTED = slice(2, None, 2)


class Strike(NamedTuple):
    attack: Attack
    damage: Expression
    name: str
    times: int

    @property
    def text(self) -> str:
        dice = f"{self.attack.text} → {self.damage.text}"
        return f"{dice} ×{self.times}" if self.times > 1 else dice

    def title(self, number: int) -> str:
        return joined(f"**#{number}**" if number else "", escape(self.name), code(self.text, 100))


def _at_its_armour(strike: Strike, armour: int, t: Words) -> tuple[str, str]:
    found = strike.attack.prospects(strike.damage, np.array([armour]))
    hit = min(float(found.hits[0]), 1)
    mean = decimal(strike.times * found.means[0])
    verdict = t("d20-odds", hit=percent(hit), mean=mean, times=strike.times)
    return verdict, _parts(found, t)


def _parts(found: Prospects, t: Words) -> str:
    means = {"hit": decimal(found.on_hit), "doubled": decimal(found.on_critical)}
    return t("d20-odds-parts", critical=percent(found.critical), **means)


def _together(strikes: Sequence[Strike], t: Words) -> list[str]:
    """Adds up attacks that each have an AC, since they may be one turn's."""
    total = 0.0
    for attack, damage, _, times in strikes:
        if attack.armour is None:
            return []
        total += times * attack.prospects(damage, np.array([attack.armour])).means[0]
    return [t("d20-together", mean=decimal(total))]


def _best_by_armour(means: Sequence[Sequence[float]], t: Words) -> list[str]:
    """Says over which ACs each attack is the best, and so where they cross."""
    rounded = np.round(means, 9)
    best = [tuple(np.flatnonzero(column == column.max()) + 1) for column in rounded.T]
    lines, low = [], int(_ARMOURS[0])
    for numbers, run in groupby(best):
        high = low + len(list(run)) - 1
        names, span = " = ".join(f"#{n}" for n in numbers), f"{low}–{high}" if high > low else low
        lines.append(t("d20-best", names=names, armours=str(span)))
        low = high + 1
    return lines


def odds_of_saves(
    damage: Expression, save: SavingThrow, rolls: Mapping[str, Expression], t: Words
) -> Odds:
    whole, half, lines = mean_damage(damage), 0 if save.negates else mean_damage(damage, 2), []
    for name, roll in rolls.items():
        saves = min(float(distribution(roll).at_least(np.array([save.dc]))[0]), 1)
        mean = decimal(saves * half + (1 - saves) * whole)
        lines.append(t("d20-save-odds", name=escape(name), chance=percent(1 - saves), mean=mean))
    rule = joined(code(damage.text, 100), save_line(save, decimal(half), t))
    return Odds(f"🎯 {lines[0]}", [*lines[1:], rule])


def attack_odds(strikes: Sequence[Strike], t: Words) -> Odds:
    found = [each.attack.prospects(each.damage, _ARMOURS) for each in strikes]
    means = [(s.times * each.means).tolist() for s, each in zip(strikes, found, strict=True)]
    numbers = range(1, len(strikes) + 1) if strikes[1:] else [0]
    lines = []
    for number, strike, prospects in zip(numbers, strikes, found, strict=True):
        if (armour := strike.attack.armour) is None:
            lines += [strike.title(number), _parts(prospects, t)]
        else:
            verdict, parts = _at_its_armour(strike, armour, t)
            lines += [joined(verdict, strike.title(number)), parts]
    if len(strikes) == 1 and strikes[0].attack.armour is not None:
        return Odds(f"🎯 {lines[0]}", lines[1:])
    if strikes[1:]:
        lines += _together(strikes, t)
        lines = [*_best_by_armour(means, t), *lines]
        columns = [[decimal(mean) for mean in each] for each in means]
    else:
        columns = [[percent(min(p, 1)) for p in found[0].hits], [decimal(m) for m in means[0]]]
    rows = [[str(ac), *(f" {c[n]}" for c in columns)] for n, ac in enumerate(_ARMOURS)][_LISTED]
    table = [t("d20-columns", count=len(strikes)), grid(rows)]
    series = [
        Series(
            one_line(f"{f'#{n}' if n else ''} {s.name or s.text}"), _ARMOURS.tolist(), m, k, k % 4
        )
        for k, (n, s, m) in enumerate(zip(numbers, strikes, means, strict=True))
    ]
    chart = Lines(t("d20-chart"), "AC", series, are_chances=False)
    return Odds(f"🎯 **{t('d20-chart')}**", lines, table, chart=(chart, t("d20-chart")))
