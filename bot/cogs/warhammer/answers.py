"""The odds of an attack, its roll and its details, and the buttons under them."""

from bot.cogs.warhammer import named_view, odds_view, roll_view
from bot.cogs.warhammer.matchup import Matchup
from bot.cogs.warhammer.questions import Question
from bot.common.memos import remember
from bot.common.scene import service as scenes
from bot.interactions.request import Request
from bot.presentation.replies import Button, Reply, Style, address, in_rows
from bot.presentation.text import escape
from rules.scene.journal import Event, Happening
from rules.warhammer.armies.profiling import has_weapons
from rules.warhammer.armies.sheets import Ability, Phase
from rules.warhammer.odds.chances import attack_odds, is_steady, odds_and_tip
from rules.warhammer.rolling import roll_with_luck
from storage.repositories.profiles import Side

# Up to here a roll takes a few milliseconds, less than it could wait in the worker's queue.
_QUICK_ROLL_WOUNDS, _QUICK_ROLL_PROFILES = 300, 6
_MOST_SWITCHES = 6


async def answer(request: Request, question: Question, matchup: Matchup) -> Reply:
    reply = await (_odds if question.mode == "odds" else _roll)(request, matchup)
    reply.buttons = await _buttons(request, question, matchup)
    reply.footer = request.words("wh-edition", edition=matchup.edition)
    reply.private = request.private
    return reply


async def _odds(request: Request, matchup: Matchup) -> Reply:
    t = request.words
    odds, tip = await request.compute(odds_and_tip, matchup.plans)
    notes = odds_view.approximation([odds], matchup.edition, t) + odds_view.remarks([matchup], t)
    lines = [
        *odds_view.warning_lines([matchup], t),
        *named_view.title_lines(matchup, t),
        odds_view.result_line(matchup, odds, t),
        *odds_view.working_lines(odds.working, t, most=1 if matchup.attackers else 3),
        *odds_view.reading_lines(matchup, t),
        *odds_view.note_line(notes),
        *odds_view.tip_lines(tip, t),
        *named_view.account_lines([matchup], t),
    ]
    chart = await request.draw(*odds_view.chart(odds, t))
    return Reply(odds_view.headline(matchup, odds, t), lines, chart=chart)


async def _roll(request: Request, matchup: Matchup) -> Reply:
    t, plans, dice = request.words, matchup.plans, request.dice
    quick = sum(plan.most_wounds + plan.most_mortals for plan in plans) <= _QUICK_ROLL_WOUNDS
    quick = quick and len(plans) <= _QUICK_ROLL_PROFILES and is_steady(plans[0])
    rolled, luck = await request.compute(roll_with_luck, plans, dice, quick=quick)
    lines = [
        *odds_view.warning_lines([matchup], t),
        *named_view.title_lines(matchup, t),
        *await request.aside(roll_view.lines, matchup, rolled, luck, t, quick=quick),
        *odds_view.note_line(odds_view.remarks([matchup], t)),
        *named_view.account_lines([matchup], t),
    ]
    result = roll_view.headline(matchup, rolled, t)
    if not request.private:
        event = Event(kind=Happening.ROLL, name=request.name, user=request.user_id, result=result)
        await scenes.record(request, [event])
    return Reply(f"{result} · {escape(request.name)}", lines)


async def details(request: Request, matchup: Matchup) -> Reply:
    t, odds = request.words, await request.compute(attack_odds, matchup.plans)
    lines = [
        *named_view.title_lines(matchup, t),
        *odds_view.detail_lines(matchup, odds, t),
        *named_view.account_lines([matchup], t),
    ]
    return Reply(odds_view.headline(matchup, odds, t), lines, private=True)


def _other_phase(matchup: Matchup) -> Phase | None:
    for named in matchup.attackers[:1]:
        other: Phase = "melee" if named.phase == "shooting" else "shooting"
        if all(has_weapons(each.party, other) for each in matchup.attackers):
            return other
    return None


def _switches(matchup: Matchup) -> list[tuple[Side, Ability, str]]:
    """Lists the abilities that the player may know to apply, with what each would do."""
    return [
        (side, ability, words)
        for side, named in ((Side.ATTACK, matchup.attackers), (Side.TARGET, matchup.defenders))
        if len(named) == 1
        for ability in named[0].account.not_counted
        if (words := ability.attack if side is Side.ATTACK else ability.target)
    ]


async def _buttons(request: Request, question: Question, matchup: Matchup) -> list[list[Button]]:
    t, is_odds = request.words, question.mode == "odds"
    phase = _other_phase(matchup) if is_odds else None
    switches = _switches(matchup)[: _MOST_SWITCHES - (1 if phase else 0)] if is_odds else []
    question = question.but(switches=tuple((side, ability.name) for side, ability, _ in switches))
    if not (key := await remember(request, question.model_dump_json(exclude_defaults=True))):
        return []
    roll = t("wh-button-roll" if is_odds else "button-roll-again")
    row = [
        Button(t("button-edit"), address("40k.ask.edit", t, key)),
        Button(roll, address("40k.ask.roll", t, key), Style.BEST),
    ]
    if is_odds:
        row.append(Button(t("button-details"), address("40k.ask.details", t, key)))
    changes = [
        Button(f"+ {ability.name}: {words}", address("40k.ask.switch", t, key, place))
        for place, (_, ability, words) in enumerate(switches)
    ]
    if phase:
        changes.insert(0, Button(t(f"wh-button-{phase}"), address("40k.ask.phase", t, key, phase)))
    return [row, *in_rows(changes, 2)]
