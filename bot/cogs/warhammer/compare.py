"""/40k compare and /40k table."""

from bot.cogs.warhammer import named_view, odds_view, service
from bot.cogs.warhammer.again import offering, repeatable
from bot.cogs.warhammer.completion import attack_names, target_names
from bot.cogs.warhammer.matchup import (
    Edition,
    Matchup,
    Named,
)
from bot.interactions.cog import command, completes
from bot.interactions.request import Request
from bot.presentation.charts import Grid, Lines, Series
from bot.presentation.i18n import Words
from bot.presentation.replies import File, Form, Reply
from bot.presentation.text import decimal, escape, grid, one_line, percent
from rules.warhammer.armies.casualties import points_left
from rules.warhammer.armies.sheets import Phase
from rules.warhammer.odds.chances import Odds, compared_odds
from rules.warhammer.odds.compare import measure_of, rank_buffs
from rules.warhammer.plan import Plan
from rules.warhammer.profiles import Reroll
from rules.warhammer.rolls import Roll, roll_chances, wound_need

_BUFFS_DRAWN = 3
_STATS = range(2, 13)


@repeatable
async def comparison(
    request: Request, *, edition: int | None, phase: Phase | None, situation: str = "", **sides: str
) -> Reply:
    attacks, targets = (
        [text for name, text in sides.items() if text and side in name]
        for side in ("attack", "target")
    )
    t = request.words
    matchups = await service.matchups(request, attacks, targets, edition, phase, situation)
    if len(matchups) == 1:
        headline, lines, chart = await _buffs(request, matchups[0])
        lines[:0] = named_view.phase_lines(matchups[0], t) + named_view.title_lines(matchups[0], t)
    elif len(attacks) > 1 and len(targets) > 1:
        headline, lines, chart = await _each_into_each(request, matchups, len(targets))
    else:
        headline, lines, chart = await _side_by_side(request, matchups, len(targets) > 1)
    lines[:0] = odds_view.warning_lines(matchups, t)
    lines += named_view.account_lines(matchups, t, odds_view.remarks(matchups, t))
    footer = t("wh-edition", edition=matchups[0].edition)
    return Reply(headline, lines, chart=chart, footer=footer, private=request.private)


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
        phase: Phase | None = None,
        situation: str = "",
    ) -> Reply | Form:
        others = {"attack2": attack2, "attack3": attack3, "attack4": attack4}
        others |= {"target2": target2, "target3": target3, "target4": target4}
        return await offering(
            request,
            comparison,
            attack=attack,
            target=target,
            edition=edition,
            phase=phase,
            situation=situation,
            **others,
        )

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


async def _each(request: Request, all_plans: list[list[Plan]], share: float) -> list[Odds]:
    # A job each, so that other players' answers get their turn in between.
    return [await request.compute(compared_odds, p, share / len(all_plans)) for p in all_plans]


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
    all_odds = await _each(request, [matchup.plans for matchup in matchups], 1)
    measure = "lost" if all(odds.losses for odds in all_odds) else "damage"
    names = _told_apart([e.target_name if targets_vary else e.attack_name for e in matchups])
    means = [round(_mean(odds, measure), 9) for odds in all_odds]
    ranked = sorted(range(len(means)), key=lambda place: -means[place])
    shown = list(map(_shown, names))
    best = [shown[place] for place in ranked if means[place] == max(means)]
    headline = t("wh-compare", best=t.join(best), mean=decimal(max(means)), measure=measure)
    stats = [[[odds_view.target_line(e, t)], odds_view.attack_lines(e, t)] for e in matchups]
    stats = stats if targets_vary else [each[::-1] for each in stats]
    is_shared = all(each[1] == stats[0][1] for each in stats)  # the other side's stat lines
    lines = []
    for place in ranked:
        matchup, own = matchups[place], stats[place][0] + ([] if is_shared else stats[place][1])
        about = (
            _about_the_target([matchup], matchups, t)
            if targets_vary
            else named_view.about(matchup.attackers, t)
        )
        price = _price(matchup.defenders if targets_vary else matchup.attackers, t)
        figures = [_figures(matchup, all_odds[place], t)]
        if not (targets_vary or matchup.typed_attack):
            figures += _for_its_points(matchup, means[place], t)
        lines += [f"**{shown[place]}**{about}{price}: {' · '.join(figures)}", *own]
        lines += (
            [] if targets_vary and lines[len(own) + 1 :] else named_view.phase_lines(matchup, t)
        )
    first = matchups[0]
    if not targets_vary and (about := named_view.about(first.defenders, t)):
        lines.append(f"→ **{escape(first.target_name)}**{about}")
    lines += stats[0][1] if is_shared else []
    lines += odds_view.note_line(odds_view.approximation(all_odds, first.edition, t))
    in_order = [names[place] for place in ranked], [all_odds[place] for place in ranked]
    return headline, lines, await _chart(request, *in_order, measure)


async def _each_into_each(
    request: Request, matchups: list[Matchup], width: int
) -> tuple[str, list[str], File | None]:
    """Takes a row of matchups for each attack, `width` targets long."""
    t = request.words
    all_odds = await _each(request, [matchup.plans for matchup in matchups], 2)
    measure = "lost" if all(odds.losses for odds in all_odds) else "damage"
    attacks = _told_apart([each.attack_name for each in matchups[::width]])
    targets = _told_apart([each.target_name for each in matchups[:width]])
    means, lines = [_mean(odds, measure) for odds in all_odds], []
    for column, name in enumerate(targets):
        ranked = sorted(range(column, len(means), width), key=lambda place: -means[place])
        entries = [
            f"{_shown(attacks[n // width])} **{decimal(means[n])}**"
            + (f" ({percent(lost.wipe)})" if (lost := all_odds[n].losses) else "")
            for n in ranked
        ]
        own = matchups[column].defenders
        about = _about_the_target(matchups[column::width], matchups, t)
        title = f"**{_shown(name)}**{about}{_price(own, t)}"
        lines.append(f"🛡️ {title} ← {' · '.join(entries)}")
    for row, name in enumerate(attacks):
        each, *others = matchups[row * width : (row + 1) * width]
        about = named_view.bracketed(_against_all([each, *others], t), t) + _price(
            each.attackers, t
        )
        typed = odds_view.short_reading_lines(each, t)[0].removeprefix("⚔️")
        lines.append(f"⚔️ **{_shown(name)}**{about}{typed if each.typed_attack else ''}")
    lines += dict.fromkeys(
        f"{_shown(attacks[place // width])}: {line}"
        for place, each in enumerate(matchups)
        for line in named_view.phase_lines(each, t)
    )
    lines += odds_view.note_line(odds_view.approximation(all_odds, matchups[0].edition, t))
    rows = [means[start : start + width] for start in range(0, len(means), width)]
    best = [max(column) or 1 for column in zip(*rows, strict=True)]
    shades = [[mean / most for mean, most in zip(row, best, strict=True)] for row in rows]
    title = t("wh-chart-axis", measure=measure)
    picture = Grid(title, targets, attacks, shades, [list(map(decimal, row)) for row in rows])
    chart = await request.draw(picture, t("wh-matrix-alt", title=title))
    return t("wh-compare-each", measure=measure), lines, chart


def _against_all(matchups: list[Matchup], t: Words) -> list[str]:
    """Returns what holds for one attacker, whichever of these is its target."""
    first, *others = (named_view.facts(each.attackers, t) for each in matchups)
    return [fact for fact in first if all(fact in each for each in others)]


def _about_the_target(column: list[Matchup], matchups: list[Matchup], t: Words) -> str:
    """Adds to its own facts those of its attackers that hold only against some targets."""
    width, found = len(matchups) // len(column), named_view.facts(column[0].defenders, t)
    for row, each in enumerate(column):
        always = _against_all(matchups[row * width : (row + 1) * width], t)
        found += [fact for fact in named_view.facts(each.attackers, t) if fact not in always]
    return named_view.bracketed(found, t)


def _told_apart(names: list[str]) -> list[str]:
    return [
        name if name and names.count(name) == 1 else f"#{number} {name}".strip()
        for number, name in enumerate(names, 1)
    ]


def _shown(name: str) -> str:
    return escape(name).replace("\\#", "#", 1)


def _price(named: list[Named], t: Words) -> str:
    points = round(sum(points_left(each.party) for each in named))
    return " · " + t("wh-compare-points", points=str(points)) if points else ""


def _for_its_points(matchup: Matchup, mean: float, t: Words) -> list[str]:
    points = sum(points_left(each.party) for each in matchup.attackers)
    return [t("wh-compare-per-points", mean=decimal(100 * mean / points))] if points else []


def _mean(odds: Odds, measure: str) -> float:
    if odds.losses and measure == "lost":
        return odds.losses.wounds_lost.mean
    return float(odds.mean_damage)


def _figures(matchup: Matchup, odds: Odds, t: Words) -> str:
    figures = odds_view.headline(matchup, odds, t).removeprefix("🎯 ").replace("**", "")
    if odds.losses is None:
        return f"{figures} · {odds_view.result_line(matchup, odds, t)}"
    return f"{t('wh-compare-lost', lost=decimal(odds.losses.wounds_lost.mean))} · {figures}"


async def _buffs(request: Request, matchup: Matchup) -> tuple[str, list[str], File | None]:
    t = request.words
    ranking = await request.compute(rank_buffs, matchup.plans, 0.7)
    drawn = ranking[:_BUFFS_DRAWN]
    all_odds = await _each(request, [matchup.plans, *(ranked.plans for ranked in drawn)], 0.7)
    measure, plain = measure_of(matchup.plans), all_odds[0]
    base = _mean(plain, measure)
    lines, idle = [t("wh-buff-base", damage=decimal(base))], []
    for ranked in ranking:
        if abs(gain := ranked.mean / base - 1) < 1e-9:
            idle.append(t.name(ranked.buff))
        else:
            lines.append(f"**{decimal(ranked.mean)}** · {t.name(ranked.buff)} ({gain:+.2%})")
    if idle:
        lines.append(t("wh-buff-nothing", buffs=t.join(idle)))
    headline = t(
        "wh-buff-best", buff=ranking[0].buff, damage=decimal(ranking[0].mean), measure=measure
    )
    labels = [t("wh-buff-none"), *(t.name(ranked.buff) for ranked in drawn)]
    lines += odds_view.reading_lines(matchup, t)
    lines += odds_view.note_line(odds_view.approximation(all_odds, matchup.edition, t))
    drawn_as = "lost" if plain.damage is None else measure
    return headline, lines, await _chart(request, labels, all_odds, drawn_as)
