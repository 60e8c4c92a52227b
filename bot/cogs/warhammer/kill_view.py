"""A plan to destroy a target, as a few lines and a chart."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.cogs.warhammer.kill_job import price
from bot.presentation.charts import Lines, Series
from bot.presentation.i18n import Words
from bot.presentation.text import escape, percent
from rules.warhammer.armies.sheets import Party, Phase
from rules.warhammer.planning.kills import Answer
from rules.warhammer.planning.orders import KillPlan

ICONS: dict[Phase, str] = {"shooting": "🔫", "melee": "⚔️"}

_LONGEST_NAME = 130  # a squad and two leaders, each with its number


class Planned(NamedTuple):
    answer: Answer
    parties: Sequence[Party]
    groups: list[list[int]]  # the places of the parties that each of its attackers is

    def places(self, plan: KillPlan) -> list[int]:
        copies = [iter(each) for each in self.groups]
        return [next(copies[index]) for index in plan.order]

    @property
    def attacks(self) -> list[tuple[int, Phase]]:
        """The place of each party that the plan commits, with each phase in which it attacks."""
        plan = self.answer.plan
        return [
            (place, phase)
            for place, step in zip(self.places(plan), plan.steps, strict=True)
            for phase, chance in zip(ICONS, step, strict=True)
            if chance is not None
        ]

    def acting(self, phase: Phase) -> list[Party]:
        return [self.parties[place] for place, own in self.attacks if own == phase]


def short_name(party: Party) -> str:
    return " + ".join(squad.label for squad in party.squads)


def headline(answer: Answer, target: str, goal: int, t: Words) -> str:
    plan = answer.plan
    figures = {"points": str(plan.points), "chance": percent(plan.chance), "target": target}
    if answer.is_enough:
        return t("wh-kill", goal=goal, spent=f"{plan.spent:.0f}", **figures)
    return t("wh-kill-short", goal=goal, **figures)


def unit_lines(planned: Planned, most: int) -> list[str]:
    """Gives a line to each unit, or several to a line where they are many."""
    plan, entries = planned.answer.plan, []
    for number, (place, step) in enumerate(zip(planned.places(plan), plan.steps, strict=True), 1):
        party = planned.parties[place]
        so_far = [
            f"{icon} {percent(chance)}"
            for icon, chance in zip(ICONS.values(), step, strict=True)
            if chance is not None
        ]
        risk = " ☢️" if planned.answer.hazardous[plan.order[number - 1]] else ""
        name = escape(short_name(party), _LONGEST_NAME) + risk
        entries.append(f"**{number}.** {name} ({price(party)}) {' '.join(so_far)}")
    each = -(-len(entries) // most)
    return [" · ".join(entries[n : n + each]) for n in range(0, len(entries), each)]


def _other_plan(planned: Planned, key: str, plan: KillPlan, t: Words) -> str:
    shown, places = planned.places(planned.answer.plan), planned.places(plan)
    changes = [f"−{short_name(planned.parties[n])}" for n in shown if n not in places]
    changes += [f"+{short_name(planned.parties[n])}" for n in places if n not in shown]
    names = [short_name(planned.parties[place]) for place in places]
    listed = t.join([escape(each, _LONGEST_NAME) for each in min(names, changes, key=len)])
    return t(key, points=str(plan.points), chance=percent(plan.chance), units=listed)


def other_lines(planned: Planned, t: Words) -> list[str]:
    others = {"wh-kill-cheaper": planned.answer.cheaper, "wh-kill-safer": planned.answer.safer}
    found = [_other_plan(planned, key, plan, t) for key, plan in others.items() if plan]
    if found and planned.answer.is_proven and not planned.answer.are_others_proven:
        found.append(t("wh-kill-others-found"))
    return [" ".join(found)] if found else []


def chart(answer: Answer, t: Words) -> tuple[Lines, str]:
    """Draws steps, since points buy nothing until they buy a unit."""
    xs, chances = [0], [0.0]
    for points, chance in answer.frontier[1:]:
        xs += [points, points]
        chances += [chances[-1], chance]
    title, some = t("wh-kill-chart"), answer.frontier[:: -(-len(answer.frontier) // 6)]
    samples = [f"{points}: {percent(chance)}" for points, chance in some]
    lines = Lines(title, t("wh-kill-axis"), [Series(t("wh-kill-series"), xs, chances)])
    return lines, t("wh-chart-alt", title=title, samples=t.join(samples))
