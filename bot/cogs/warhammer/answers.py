"""The odds of an attack, its roll and its details, and the buttons under them."""

from collections.abc import Sequence

from bot.cogs.warhammer import around_view, named_view, odds_view, roll_view, rules_view, switches
from bot.cogs.warhammer.charges import chargers, wipes_by_arrivals
from bot.cogs.warhammer.matchup import Matchup
from bot.cogs.warhammer.questions import Question
from bot.cogs.warhammer.stratagems import Gain
from bot.common.memos import remember
from bot.common.scene import service as scenes
from bot.interactions.request import Request
from bot.presentation.replies import Button, Menu, Reply, Style, address
from bot.presentation.text import escape
from rules.scene.journal import Event, Happening
from rules.warhammer.odds.chances import Odds, attack_odds, is_steady, odds_and_tip
from rules.warhammer.rolling import roll_with_luck

# Up to here a roll takes a few milliseconds, less than it could wait in the worker's queue.
_QUICK_ROLL_WOUNDS, _QUICK_ROLL_PROFILES = 300, 6
_MOST_LINES = 8  # between the headline and the footer


async def answer(request: Request, question: Question, matchup: Matchup) -> Reply:
    if question.mode == "odds":
        reply = await _odds(request, matchup, question.charge)
    else:
        reply = await _roll(request, matchup)
    reply.buttons = await _buttons(request, question, matchup)
    reply.footer = request.words("wh-edition", edition=matchup.edition)
    reply.private = request.private
    return reply


async def _charge_lines(request: Request, matchup: Matchup, odds: Odds, need: int) -> list[str]:
    wipes = [odds.losses.wipe] if odds.losses else []
    if wipes and chargers(matchup) > 1:
        wipes[:0] = await request.compute(wipes_by_arrivals, matchup)
    return around_view.charge_lines(need, wipes, request.words)


async def _odds(request: Request, matchup: Matchup, charge: int) -> Reply:
    t = request.words
    odds, tip = await request.compute(odds_and_tip, matchup.plans)
    notes = odds_view.approximation([odds], matchup.edition, t) + odds_view.remarks([matchup], t)
    first = [
        *odds_view.warning_lines([matchup], t),
        *named_view.phase_lines(matchup, t),
        *named_view.title_lines(matchup, t),
        *(await _charge_lines(request, matchup, odds, charge) if charge else []),
        odds_view.result_line(matchup, odds, t),
    ]
    last, tips = named_view.account_lines([matchup], t, notes), odds_view.tip_lines(tip, t)
    if matchup.attackers or matchup.defenders:
        working = odds_view.working_lines(odds.working, t, most=1)
        middle = [*odds_view.short_reading_lines(matchup, t), *tips, *working]
        lines = [*first, *middle[: max(0, _MOST_LINES - len(first) - len(last))], *last]
    else:
        working = odds_view.working_lines(odds.working, t, most=3)
        lines = [*first, *working, *odds_view.reading_lines(matchup, t), *last, *tips]
    chart = await request.draw(*odds_view.chart(odds, t))
    return Reply(odds_view.headline(matchup, odds, t), lines, chart=chart)


async def _roll(request: Request, matchup: Matchup) -> Reply:
    t, plans, dice = request.words, matchup.plans, request.dice
    quick = sum(plan.most_wounds + plan.most_mortals for plan in plans) <= _QUICK_ROLL_WOUNDS
    quick = quick and len(plans) <= _QUICK_ROLL_PROFILES and is_steady(plans[0])
    rolled, luck = await request.compute(roll_with_luck, plans, dice, quick=quick)
    lines = [
        *odds_view.warning_lines([matchup], t),
        *named_view.phase_lines(matchup, t),
        *named_view.title_lines(matchup, t),
        *around_view.rolled_hazard_lines(matchup, dice, t),
        *await request.aside(roll_view.lines, matchup, rolled, luck, t, quick=quick),
        *named_view.account_lines([matchup], t, odds_view.remarks([matchup], t)),
    ]
    result = roll_view.headline(matchup, rolled, t)
    if not request.private:
        event = Event(kind=Happening.ROLL, name=request.name, user=request.user_id, result=result)
        await scenes.record(request, [event])
    return Reply(f"{result} · {escape(request.name)}", lines)


async def details(
    request: Request, matchup: Matchup, gains: Sequence[list[Gain]] = ([], [])
) -> Reply:
    t, odds = request.words, await request.compute(attack_odds, matchup.plans)
    lines = [
        *named_view.title_lines(matchup, t),
        *odds_view.detail_lines(matchup, odds, t),
        *around_view.stratagem_lines(gains, t),
        *around_view.shock_lines(matchup, t),
        *rules_view.other_lines([*matchup.attackers, *matchup.defenders], t),
        *named_view.account_lines([matchup], t),
    ]
    return Reply(odds_view.headline(matchup, odds, t), lines, private=True)


async def _buttons(
    request: Request, question: Question, matchup: Matchup
) -> list[list[Button] | Menu]:
    t, is_odds = request.words, question.mode == "odds"
    offered = switches.offered(matchup) if is_odds else []
    question = question.but(switches=tuple(toggle for toggle, _ in offered))
    if not (key := await remember(request, question.model_dump_json(exclude_defaults=True))):
        return []
    roll = t("wh-button-roll" if is_odds else "button-roll-again")
    row = [
        Button(t("button-edit"), address("40k.ask.edit", t, key)),
        Button(roll, address("40k.ask.roll", t, key), Style.BEST),
    ]
    if is_odds:
        row.append(Button(t("button-details"), address("40k.ask.details", t, key)))
    if is_odds and (phase := matchup.other_phase):
        row.append(Button(t(f"wh-button-{phase}"), address("40k.ask.phase", t, key, phase)))
    if is_odds and matchup.may_fight_back:
        row.append(Button(t("wh-button-fight-back"), address("40k.ask.back", t, key)))
    return [row, *switches.rows(offered, key, t)]
