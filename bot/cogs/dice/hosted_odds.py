"""The odds of a system's own command: by a method of its own, or by walking its dice."""

import re
from collections import defaultdict
from dataclasses import replace

import numpy as np

from bot.bcdice.host import Walk
from bot.bcdice.systems import System
from bot.cogs.dice import odds_view
from bot.cogs.dice.odds_view import Odds
from bot.interactions.request import Request
from bot.presentation.i18n import Words
from bot.presentation.replies import File
from bot.presentation.spreadsheet import Cell, csv_bytes
from bot.presentation.text import code, escape, percent
from rules.distribution import merged
from rules.errors import Refusal
from rules.notation.form import Grade
from rules.notation.forms.sums import Sum
from rules.notation.parser import parse
from rules.notation.summary import summary_of
from rules.open_ended.double_cross import double_cross_odds
from rules.open_ended.sword_world import sword_world_odds

_MOST_UNEXPLORED = 0.1
_PLAIN_DICE = re.compile(r"\(((?:[-+*\d()]|D(?=\d)(?!66)|B(?=\d)|[KD][HL])+(?:[<>=]+-?\d+)?)\) ＞")
_RESULTS_SHOWN = 12
_FLAGS = (Grade.SUCCESS, Grade.FAILURE, Grade.CRITICAL, Grade.FUMBLE)


async def hosted_odds(request: Request, system: System, command: str, answer: str) -> Odds:
    """Works out the odds of a command, given BCDice's answer to one roll of it."""
    services, t, found = request.services, request.words, None
    if system.id.startswith("DoubleCross"):
        found = double_cross_odds(answer)
    elif system.id.startswith("SwordWorld") and (
        k := await services.bcdice.rating(system, command)
    ):
        found = await request.compute(sword_world_odds, k)
    if found:
        return await request.compute(odds_view.open_ended_odds, command, found, t)
    async with services.workshop.turn(request.user_id):
        walk = await services.bcdice.walk(system, command)
    if walk.unexplored > _MOST_UNEXPLORED:
        # BCDice restates plain dice with the system's own sides and rounding filled in.
        if not (restated := _PLAIN_DICE.match(answer)):
            raise Refusal("bcdice-too-many-ways")
        plain = await request.compute(odds_view.own_odds, Sum(parse(restated[1])), t)
        return replace(plain, lines=[t("dice-odds-plain"), *plain.lines])
    return await request.aside(_walked, command, walk, t, quick=len(walk.outcomes) < 200)


def _walked(command: str, walk: Walk, t: Words) -> Odds:
    results: dict[str, float] = defaultdict(float)
    flagged = dict.fromkeys(_FLAGS, 0.0)
    for text, flags, chance in walk.outcomes:
        results[text] += chance
        for flag in flags:
            flagged[Grade(flag)] += chance
    flagged = {grade: _settled(chance) for grade, chance in flagged.items() if chance}
    if not walk.unexplored and all(re.fullmatch(r"-?\d{1,15}", text, re.A) for text in results):
        total = merged(np.array(list(map(int, results))), np.array(list(results.values())))
        odds = odds_view.totals_odds(command, summary_of(total), t)
    else:
        odds = _listed(command, results, t)
    if Grade.SUCCESS in flagged or Grade.FAILURE in flagged:
        headline = odds_view.chance_headline(flagged.get(Grade.SUCCESS, 0), command, t)
        odds = replace(odds, headline=headline)
    lines = [t("dice-unexplored", chance=percent(walk.unexplored))] if walk.unexplored else []
    if flagged:
        lines.append(" · ".join(odds_view.grade_lines(flagged, t)))
    return replace(odds, lines=lines + odds.lines)


def _settled(chance: float) -> float:
    """Rounds the sum of every sequence's chance to 1, whatever its last bits."""
    return 1.0 if chance > 1 - 1e-12 else chance


def _listed(command: str, results: dict[str, float], t: Words) -> Odds:
    def natural_order(text: str) -> list[int]:
        return [int(number) for number in re.findall(r"\d{1,15}", text)]

    likeliest = sorted(results, key=lambda text: -round(results[text], 12))[:_RESULTS_SHOWN]
    lines = [
        f"**{percent(_settled(results[text]))}** {escape(text, 60) or '…'}"
        for text in sorted(likeliest, key=natural_order)
    ]
    odds = Odds(t("dice-results", count=len(results), dice=code(command, 200)), lines)
    if len(results) <= _RESULTS_SHOWN:
        return odds
    rows: list[list[Cell]] = [["result", "chance"]]
    rows += [[text, results[text]] for text in sorted(results, key=natural_order)]
    lines.append(t("dice-more-results", count=len(results) - _RESULTS_SHOWN))
    return replace(odds, sheet=File("odds.csv", csv_bytes(rows)))
