"""The odds of one attack: the answer, and the stages behind Details."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

import numpy as np

from bot.cogs.warhammer.matchup import Matchup
from bot.presentation.charts import Bars
from bot.presentation.i18n import Words
from bot.presentation.text import code, decimal, escape, percent
from rules.distribution import Distribution, Integers
from rules.warhammer.armies.accounts import settled
from rules.warhammer.notation.remarks import Remark, rule_remarks
from rules.warhammer.notation.spelling import spell_inert, spell_keyword, spell_unit, spell_weapon
from rules.warhammer.odds.chances import FishingTip, Odds
from rules.warhammer.odds.means import Steps, Working
from rules.warhammer.plan import Plan
from rules.warhammer.profiles import MAX_PROFILES, NO_SAVE, Unit
from rules.warhammer.units import total_wounds

_CHART_POINTS = 80
_MOST_SPELLED = 3
# Worth saying of a typed profile, but only noise on a datasheet's.
_ONLY_IN_DETAILS = ("lethal-taken", "needs-models", "needs-character", "unit-wide")
_NEAT = 216  # a factor with a larger denominator prints as a decimal


def attack_lines(matchup: Matchup, t: Words) -> list[str]:
    return [f"⚔️ {code(spell_weapon(w, japanese=t.japanese))}" for w in matchup.attack]


def target_line(matchup: Matchup, t: Words) -> str:
    return f"🛡️ {code(spell_unit(matchup.unit, japanese=t.japanese), 1000)}"


def reading_lines(matchup: Matchup, t: Words) -> list[str]:
    first, *others = attack_lines(matchup, t)
    return [f"{t('wh-read-as')} {first}", *others, target_line(matchup, t)]


def short_reading_lines(matchup: Matchup, t: Words) -> list[str]:
    """Returns a line for each side. Where there are many profiles, Details has their stats."""
    weapons = [code(spell_weapon(weapon, japanese=t.japanese)) for weapon in matchup.attack]
    if len(weapons) > _MOST_SPELLED and matchup.attackers:
        weapons = [f"{w.count}x {escape(w.name) or '?'}" for w in matchup.attack]
    return [f"⚔️ {' · '.join(weapons)}", target_line(matchup, t)]


def model_name(unit: Unit, place: int, t: Words) -> str:
    model = unit[place]
    is_leader = model.is_character and sum(each.is_character for each in unit) == 1
    unnamed = t("wh-leader") if is_leader else f"T{model.toughness} {model.save}+ W{model.wounds}"
    return escape(model.name) or unnamed


def remark_line(remark: Remark, t: Words) -> str:
    word = spell_keyword(remark.word, t.japanese) if remark.code == "needs-keyword" else remark.word
    return t(f"wh-remark-{remark.code}", word=escape(word), number=remark.number)


def warning_lines(matchups: Iterable[Matchup], t: Words) -> list[str]:
    """Returns what must be read before the figures."""
    remarks = (r for matchup in matchups for r in matchup.remarks if r.code == "multiplied")
    return [f"✖️ {remark_line(remark, t)}" for remark in dict.fromkeys(remarks)]


def _answered(matchup: Matchup) -> set[str]:
    """Returns the codes of the remarks that would ask for what every attacker has said."""
    said = [settled(each.party.switches) for each in matchup.attackers]
    shared = set.intersection(*said) if said and not matchup.typed_attack else set()
    return {f"needs-{name.replace(' ', '-')}" for name in shared}


def remarks(matchups: Sequence[Matchup], t: Words, *, is_whole: bool = False) -> list[str]:
    found = [
        remark
        for each in matchups
        for remark in (*each.remarks, *rule_remarks(each.plans))
        if is_whole or not (each.attackers and remark.code in _ONLY_IN_DETAILS)
        if not (each.defenders and remark.code == "needs-keyword")
        if remark.code not in _answered(each)
    ]
    lines = [remark_line(remark, t) for remark in found if remark.code != "multiplied"]
    inert = [name for each in matchups for weapon in each.typed_attack for name in weapon.inert]
    inert = [name for name in inert if name != "Hazardous"]  # whose cost is given
    inert += [name for each in matchups for model in each.typed_unit for name in model.inert]
    if inert:
        names = [spell_inert(name, japanese=t.japanese) for name in dict.fromkeys(inert)]
        lines.append(t("wh-inert", words=escape(t.join(names), 300)))
    return list(dict.fromkeys(lines))


def note_line(notes: Sequence[str]) -> list[str]:
    return [f"ℹ️ {' '.join(notes)}"] if notes else []


def approximation(all_odds: Iterable[Odds], edition: int, t: Words) -> list[str]:
    is_rough = any(odds.losses and odds.losses.is_approximate for odds in all_odds)
    return [t("wh-approximate", edition=edition)] if is_rough else []


def headline(matchup: Matchup, odds: Odds, t: Words) -> str:
    parts = [t("wh-mean-damage", damage=decimal(odds.mean_damage))]
    if losses := odds.losses:
        if matchup.models > 1:
            parts.append(t("wh-mean-slain", slain=decimal(losses.slain.mean)))
        parts.append(t("wh-wipe", chance=percent(losses.wipe)))
        parts += [
            t("wh-leader-slain", name=model_name(matchup.unit, place, t), chance=percent(chance))
            for place, chance in losses.characters
        ]
    return "🎯 " + " · ".join(parts)


def result_line(matchup: Matchup, odds: Odds, t: Words) -> str:
    low, high = odds.spread.likely_range()
    likely = t("wh-likely", low=low, high=high, of="lost" if odds.damage is None else "damage")
    if odds.losses is None:
        return likely
    lost = odds.losses.wounds_lost.mean
    overkill = decimal(float(odds.mean_damage) - lost)
    total = total_wounds(matchup.unit)
    return f"{t('wh-wounds-lost', lost=decimal(lost), total=total, overkill=overkill)} · {likely}"


def tip_lines(tip: FishingTip | None, t: Words) -> list[str]:
    if tip is None:
        return []
    which = "both" if tip.hits and tip.wounds else "hits" if tip.hits else "wounds"
    return [t("wh-fishing", which=which, damage=decimal(tip.mean_damage))]


def _factor(value: Fraction) -> str:
    neat = value.limit_denominator(_NEAT)
    if abs(neat - value) > 1e-10:
        return f"{float(value):.3f}"
    return decimal(neat).rstrip("0") if neat.denominator == 2 and neat > 1 else str(neat)


def _chain(steps: Steps) -> str:
    factors = list(map(_factor, steps))
    shown = factors[:-1] if factors[-1] == "1" else factors
    return f"`{' × '.join(shown)} = {decimal(steps.running().felt)}`"


def working_lines(working: Working, t: Words, *, most: int) -> list[str]:
    chains = working.chains
    if len(chains) > most:
        chains = [working.means.factors()]
    lines = list(map(_chain, chains))
    if working.mortals:
        mortals = t("wh-mortals", mean=decimal(working.mortals))
        lines[-1:] = [" + ".join([*lines[-1:], mortals])]
    return lines


def needs(plan: Plan, t: Words) -> dict[str, list[str]]:
    kinds = [plan.against(place) for place in range(len(plan.unit))]
    saves = [save.need for each in kinds for save in (each.save, each.critical_save)]
    pains = [
        each.feel_no_pain(mortal=m) for each in kinds for m in (False, plan.weapon.devastating)
    ]
    wounds = [each.wound for each, _ in plan.variants] or [plan.wound]
    return {
        "hits": [f"{plan.hit.lowest_pass}+" if plan.hit else t("wh-automatic")],
        "wounds": [f"{wound.lowest_pass}+" for wound in wounds],
        "unsaved": [f"{need}+" if need < NO_SAVE else t("wh-no-save") for need in saves],
        "felt": [f"{need}+" for need in pains if need < NO_SAVE],
    }


def detail_lines(matchup: Matchup, odds: Odds, t: Words) -> list[str]:
    lines = working_lines(odds.working, t, most=MAX_PROFILES)
    rolls = [needs(plan, t) for plan in matchup.plans if not plan.weapon.mortals]
    for step, mean in odds.working.means._asdict().items() if rolls else ():
        need = "/".join(dict.fromkeys(each for roll in rolls for each in roll.get(step, ())))
        if need or step != "felt":
            lines.append(f"{t(f'wh-step-{step}', need=need)} **{decimal(mean)}**")
    if odds.losses and matchup.models > 1:
        slain = odds.losses.slain
        counts = thresholds([slain], 10).tolist()
        chances = [f"{n}+ {percent(slain.chance('>=', n))}" for n in counts]
        lines.append(t("wh-models-slain", models=matchup.models, chances=" · ".join(chances)))
    notes = [*approximation([odds], matchup.edition, t), *remarks([matchup], t, is_whole=True)]
    return [*lines, "", *reading_lines(matchup, t), *(f"ℹ️ {note}" for note in notes)]


def thresholds(distributions: list[Distribution], most: int = _CHART_POINTS) -> Integers:
    """Returns steps from 1 to where every chance has all but gone, few enough to draw."""
    top = max(1, *(min(d.quantile(0.998) + 1, d.high) for d in distributions))
    return np.arange(1, top + 1, -(-top // most))


def measured(odds: Odds, measure: str) -> Distribution:
    if odds.losses and measure != "damage":
        return odds.losses.slain if measure == "slain" else odds.losses.wounds_lost
    return odds.spread


def chart(odds: Odds, t: Words) -> tuple[Bars, str]:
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
