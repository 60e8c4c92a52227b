"""/40k compare and /40k table."""

from bot.cogs.warhammer import odds_view, service
from bot.cogs.warhammer.completion import attack_names, target_names
from bot.cogs.warhammer.matchup import (
    Edition,
    Matchup,
)
from bot.interactions.cog import command, completes
from bot.interactions.request import Request
from bot.presentation.charts import Lines, Series
from bot.presentation.i18n import Words
from bot.presentation.replies import File, Reply
from bot.presentation.text import decimal, grid, one_line, percent
from rules.errors import Refusal
from rules.warhammer.compare import rank_buffs
from rules.warhammer.odds import Odds, attack_odds, rule_remarks
from rules.warhammer.plan import Plan, Roll, roll_chances, wound_need
from rules.warhammer.profiles import Reroll

_BUFFS_DRAWN = 3
_STATS = range(2, 13)


class CompareCommands:
    @command(private="private")
    @completes(
        **dict.fromkeys(("attack", "attack2", "attack3", "attack4"), attack_names),
        **dict.fromkeys(("target", "target2", "target3", "target4"), target_names),
    )
    async def compare(
        self,
        request: Request,
        attack: str,
        target: str,
        attack2: str = "",
        attack3: str = "",
        attack4: str = "",
        target2: str = "",
        target3: str = "",
        target4: str = "",
        edition: Edition | None = None,
        private: bool = False,
    ) -> Reply:
        attacks = [attack, *filter(None, (attack2, attack3, attack4))]
        targets = [target, *filter(None, (target2, target3, target4))]
        if len(attacks) > 1 and len(targets) > 1:
            raise Refusal("wh-compare-one-side")
        t = request.words
        rules = edition or request.settings.edition
        matchups = [
            await service.matchup(request, a, unit, rules) for a in attacks for unit in targets
        ]
        if len(matchups) == 1:
            headline, lines, chart = await _buffs(request, matchups[0])
        else:
            headline, lines, chart = await _side_by_side(request, matchups, len(targets) > 1)
        remarks = rule_remarks([plan for matchup in matchups for plan in matchup.plans])
        lines += odds_view.remark_lines(matchups, remarks, t)
        footer = t("wh-edition", edition=rules)
        return Reply(headline, lines, chart=chart, footer=footer, private=private)

    @command(private="private")
    async def table(self, request: Request, private: bool = False) -> Reply:
        t = request.words
        lines = []
        for reroll in (Reroll.NONE, Reroll.ONES, Reroll.FAILURES):
            chances = {need: sum(roll_chances(Roll(need, reroll=reroll))) for need in range(2, 7)}
            rows = [
                [f"{need}+", f" {chance}", f" {percent(chance)}"]
                for need, chance in chances.items()
            ]
            lines += [t("wh-table-reroll", reroll=reroll.name.lower()), grid(rows)]
        chart = [
            [str(s), *(str(wound_need(s, tough)) for tough in _STATS[1:])]
            for s in (*_STATS, 14, 16)
        ]
        lines += [
            t("wh-table-wound"),
            grid([["S\\T", *map(str, _STATS[1:])], *chart]),
            t("wh-table-tips"),
        ]
        return Reply(t("wh-table"), lines, private=private)


async def _each(request: Request, all_plans: list[list[Plan]]) -> list[Odds]:
    # A job each, so that other players' answers get their turn in between.
    return [await request.compute(attack_odds, p) for p in all_plans]


async def _chart(
    request: Request, labels: list[str], all_odds: list[Odds], measure: str
) -> File | None:
    t = request.words
    distributions = [odds_view.measured(odds, measure) for odds in all_odds]
    xs = [0, *odds_view.thresholds(distributions).tolist()]
    series = [
        Series(one_line(label), xs, [d.chance(">=", x) for x in xs], n, n)
        for n, (label, d) in enumerate(zip(labels, distributions, strict=True))
    ]
    title = t("wh-chart-title", measure=measure)
    means = [f"{label} {decimal(d.mean)}" for label, d in zip(labels, distributions, strict=True)]
    alt = t("wh-compare-alt", title=title, means=t.join(means))
    return await request.draw(Lines(title, t("wh-chart-axis", measure=measure), series), alt)


async def _side_by_side(
    request: Request, matchups: list[Matchup], targets_vary: bool
) -> tuple[str, list[str], File | None]:
    t = request.words
    all_odds = await _each(request, [matchup.plans for matchup in matchups])
    measure = "lost" if all(odds.losses for odds in all_odds) else "damage"
    means = [odds_view.measured(odds, measure).mean for odds in all_odds]
    best = [f"#{n}" for n, mean in enumerate(means, 1) if mean > max(means) - 1e-9]
    headline = t("wh-compare", best=t.join(best), mean=decimal(max(means)), measure=measure)
    lines = _table(all_odds, t)
    if any(odds.losses and odds.losses.by_weapon for odds in all_odds):
        lines.append(f"ℹ️ {t('wh-by-weapon')}")
    labels = []
    for number, matchup in enumerate(matchups, 1):
        own = (
            [odds_view.target_line(matchup, t)]
            if targets_vary
            else odds_view.attack_lines(matchup, t)
        )
        lines += [f"**#{number}** {line}" for line in own]
        labels.append(
            f"#{number} {matchup.target.name if targets_vary else matchup.attack[0].name}"
        )
    first = matchups[0]
    lines += odds_view.attack_lines(first, t) if targets_vary else [odds_view.target_line(first, t)]
    return headline, lines, await _chart(request, labels, all_odds, measure)


def _table(all_odds: list[Odds], t: Words) -> list[str]:
    with_wounds = any(odds.losses for odds in all_odds)
    rows = []
    for number, odds in enumerate(all_odds, 1):
        row = [f"#{number}", decimal(odds.mean_damage)]
        if losses := odds.losses:
            row += [
                decimal(losses.wounds_lost.mean),
                decimal(losses.slain.mean),
                percent(losses.wipe),
            ]
        else:
            row += ["-"] * 3 if with_wounds else [" {}-{}".format(*odds.damage.likely_range())]
        rows.append(row)
    return [t("wh-compare-columns", wounds="yes" if with_wounds else "no"), grid(rows)]


async def _buffs(request: Request, matchup: Matchup) -> tuple[str, list[str], File | None]:
    t = request.words
    ranking = await request.compute(rank_buffs, matchup.plans)
    drawn = ranking[:_BUFFS_DRAWN]
    all_odds = await _each(request, [matchup.plans, *(ranked.plans for ranked in drawn)])
    base = float(all_odds[0].mean_damage)
    lines = [t("wh-buff-base", damage=decimal(base))]
    for ranked in ranking:
        gain = ranked.mean_damage / base - 1
        change = t("wh-buff-nothing") if gain == 0 else f"{gain:+.2%}"
        lines.append(f"**{decimal(ranked.mean_damage)}** · {t.name(ranked.buff)} ({change})")
    headline = t("wh-buff-best", buff=ranking[0].buff, damage=decimal(ranking[0].mean_damage))
    labels = [t("wh-buff-none"), *(t.name(ranked.buff) for ranked in drawn)]
    lines += ["", *odds_view.reading_lines(matchup, t)]
    return headline, lines, await _chart(request, labels, all_odds, "damage")
