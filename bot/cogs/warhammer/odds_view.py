"""The odds of one attack, with its working."""

from fractions import Fraction

import numpy as np

from bot.cogs.warhammer.matchup import Matchup
from bot.presentation.charts import Bars
from bot.presentation.i18n import Words
from bot.presentation.text import code, decimal, escape, percent
from rules.distribution import Distribution, Integers
from rules.warhammer.attack_parser import Remark
from rules.warhammer.means import Steps
from rules.warhammer.odds import FishingTip, Odds
from rules.warhammer.plan import FACES, Plan
from rules.warhammer.spelling import spell_inert, spell_keyword, spell_target, spell_weapon

_CHART_POINTS = 80


def attack_lines(matchup: Matchup, t: Words) -> list[str]:
    return [f"⚔️ {code(spell_weapon(w, japanese=t.japanese))}" for w in matchup.attack]


def target_line(matchup: Matchup, t: Words) -> str:
    return f"🛡️ {code(spell_target(matchup.target, japanese=t.japanese))}"


def reading_lines(matchup: Matchup, t: Words) -> list[str]:
    return [t("wh-read-as"), *attack_lines(matchup, t), target_line(matchup, t)]


def remark_line(remark: Remark, t: Words) -> str:
    word = spell_keyword(remark.word, t.japanese) if remark.code == "needs-keyword" else remark.word
    return t(f"wh-remark-{remark.code}", word=escape(word))


def remark_lines(matchups: list[Matchup], remarks: list[Remark], t: Words) -> list[str]:
    remarks = [*(remark for matchup in matchups for remark in matchup.remarks), *remarks]
    lines = [remark_line(remark, t) for remark in remarks]
    inert = [name for matchup in matchups for weapon in matchup.attack for name in weapon.inert]
    inert += [name for matchup in matchups for name in matchup.target.inert]
    if inert:
        names = [spell_inert(name, japanese=t.japanese) for name in dict.fromkeys(inert)]
        lines.append(t("wh-inert", words=escape(t.join(names), 300)))
    return [f"ℹ️ {line}" for line in dict.fromkeys(lines)]


def headline(matchup: Matchup, odds: Odds, t: Words) -> str:
    parts = [t("wh-mean-damage", damage=decimal(odds.mean_damage))]
    if odds.losses:
        if matchup.target.count > 1:
            parts.append(t("wh-mean-slain", slain=decimal(odds.losses.slain.mean)))
        parts.append(t("wh-wipe", chance=percent(odds.losses.wipe)))
    return "🎯 " + " · ".join(parts)


def result_lines(matchup: Matchup, odds: Odds, tip: FishingTip | None, t: Words) -> list[str]:
    low, high = odds.damage.likely_range()
    lines = [t("wh-likely", low=low, high=high)]
    if losses := odds.losses:
        target, lost = matchup.target, losses.wounds_lost.mean
        lines += [
            t(
                "wh-wounds-lost",
                lost=decimal(lost),
                total=target.count * (target.wounds or 0),
                overkill=decimal(float(odds.mean_damage) - lost),
            ),
            t("wh-models-slain", slain=decimal(losses.slain.mean), models=target.count),
        ]
        if losses.by_weapon:
            lines.append(f"ℹ️ {t('wh-by-weapon')}")
    if tip:
        which = "both" if tip.hits and tip.wounds else "hits" if tip.hits else "wounds"
        lines.append(t("wh-fishing", which=which, damage=decimal(tip.mean_damage)))
    return lines


def _factor(value: Fraction) -> str:
    return decimal(value).rstrip("0") if value.denominator == 2 and value > 1 else str(value)


def _chain(steps: Steps) -> str:
    shown = steps if steps.felt != 1 else steps[:-1]
    return f"`{' × '.join(map(_factor, shown))} = {decimal(steps.running().felt)}`"


def needs(plan: Plan, t: Words) -> dict[str, str]:
    return {
        "hits": f"{plan.hit.lowest_pass}+" if plan.hit else t("wh-automatic"),
        "wounds": f"{plan.wound.lowest_pass}+",
        "unsaved": f"{plan.save}+" if plan.save in FACES else t("wh-no-save"),
        "felt": f"{plan.target.feel_no_pain}+",
    }


def working_lines(matchup: Matchup, odds: Odds, t: Words) -> list[str]:
    lines = [t("wh-working"), *map(_chain, odds.chains)]
    rolls = [needs(plan, t) for plan in matchup.plans]
    for step, mean in odds.means._asdict().items():
        if step == "felt" and not matchup.target.feel_no_pain:
            continue
        need = "/".join(dict.fromkeys(roll.get(step, "") for roll in rolls))
        lines.append(f"{t(f'wh-step-{step}', need=need)} **{decimal(mean)}**")
    return lines


def thresholds(distributions: list[Distribution]) -> Integers:
    """From 1 to where every chance has all but gone, in few enough steps to draw."""
    top = max(min(d.quantile(0.998) + 1, d.high) for d in distributions)
    return np.arange(1, top + 1, -(-top // _CHART_POINTS))


def measured(odds: Odds, measure: str) -> Distribution:
    if odds.losses and measure != "damage":
        return odds.losses.slain if measure == "slain" else odds.losses.wounds_lost
    return odds.damage


def chart(matchup: Matchup, odds: Odds, t: Words) -> tuple[Bars, str]:
    measure = "damage"
    if odds.losses:
        measure = "slain" if odds.losses.slain.high > 2 else "lost"
    distribution = measured(odds, measure)
    xs = thresholds([distribution])
    chances = distribution.at_least(xs)
    title, axis = t("wh-chart-title", measure=measure), t("wh-chart-axis", measure=measure)
    step = int(xs[1] - xs[0]) if len(xs) > 1 else 1
    samples = [f"{x}: {percent(distribution.chance('>=', x))}" for x in xs[:: -(-len(xs) // 6)]]
    alt = t("wh-chart-alt", title=title, samples=t.join(samples))
    return Bars(title, axis, xs.tolist(), chances.tolist(), step), alt
