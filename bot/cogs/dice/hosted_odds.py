"""The odds of a system's own command: by a method of its own, or by walking its dice."""

import re
from collections import defaultdict
from dataclasses import replace

import numpy as np

from bot.bcdice.glossary import in_english
from bot.bcdice.host import Outcome, Walk
from bot.bcdice.systems import System
from bot.cogs.dice import odds_view
from bot.cogs.dice.odds_view import Odds
from bot.common.rolling.hosted import verdicts
from bot.interactions.request import Request
from bot.presentation.i18n import Words
from bot.presentation.replies import File
from bot.presentation.spreadsheet import Cell, csv_bytes
from bot.presentation.text import code, escape, percent
from rules.dice import SystemDice
from rules.distribution import merged
from rules.errors import Refusal
from rules.notation.form import Grade
from rules.notation.forms.sums import Sum
from rules.notation.parser import parse
from rules.notation.summary import summary_of
from rules.open_ended.double_cross import double_cross_odds
from rules.open_ended.sword_world import sword_world_odds

_MOST_UNEXPLORED = 0.1
_UNSEEN = 5e-5  # too little to change a printed chance
_DICE = r"(?:[-+*\d()]|D(?!66)|B(?=\d)|[KD][HL])+(?:[<>=]+[-+\d]+)?"
_RESTATED = re.compile(rf"\(({_DICE})\) ＞")
_RATING_AGAINST = re.compile(r"(o?h?k\d\S*?) ?(>=|>|≧) ?(\d{1,4})", re.I)
_PLAIN_VERDICTS = ("Success", "Failure", "成功", "失敗")
_A_FIGURE = re.compile(r"(?:成功数[:=]? ?)?(-?\d{1,15})", re.A)  # a total, or a count of successes
_RESULTS_SHOWN = 12


async def rating_odds(request: Request, system: System | None, text: str) -> Odds | None:
    """Answers `K20+5>=15`, whose target Sword World itself does not read."""
    if not (
        system and system.id.startswith("SwordWorld") and (asked := _RATING_AGAINST.fullmatch(text))
    ):
        return None
    bcdice = request.services.bcdice
    # A roll that nobody sees refuses any part of it that the system would drop.
    await bcdice.roll(request.user_id, system, [asked[1]], 1, SystemDice())
    if not (rating := await bcdice.rating(system, asked[1])):
        return None
    found = await request.compute(sword_world_odds, rating)
    found = found._replace(success=found.total.chance(">=", int(asked[3]) + (asked[2] == ">")))
    return replace(
        await request.compute(odds_view.open_ended_odds, text, found, request.words),
        footer=system.name,
    )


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
    if not (walk := services.bcdice.walked(system, command)):
        async with services.workshop.turn(request.user_id):
            walk = await services.bcdice.walk(system, command)
    if walk.unexplored > _MOST_UNEXPLORED:
        # BCDice restates plain dice with the system's own sides and rounding filled in.
        if not (re.fullmatch(_DICE, command, re.I) and (restated := _RESTATED.match(answer))):
            raise Refusal("bcdice-too-many-ways")
        plain = await request.compute(odds_view.own_odds, Sum(parse(restated[1])), t)
        return replace(plain, lines=[t("dice-odds-plain"), *plain.lines])
    if not any(each.text.strip() or each.flags for each in walk.outcomes):
        raise Refusal("system-only-lists", text=command)
    return await request.aside(_walked, command, walk, t, quick=len(walk.outcomes) < 200)


def _walked(command: str, walk: Walk, t: Words) -> Odds:
    outcomes = walk.outcomes
    figures = [found[1] for each in outcomes if (found := _A_FIGURE.fullmatch(each.text))]
    if len(figures) == len(outcomes) and not walk.unexplored:
        totals = np.array(list(map(int, figures)))
        total = merged(totals, np.array([each.chance for each in outcomes]))
        odds = odds_view.totals_odds(command, summary_of(total), t)
        odds = replace(odds, lines=[*odds.lines, *_by_verdict(outcomes, t)])
    else:
        odds = _listed(command, outcomes, t)
    # With no target, a game may judge only its highest and lowest rolls.
    unjudged = [each for each in outcomes if not {"success", "failure"} & {*each.flags}]
    if len(unjudged) < min(2, len(outcomes)):
        success = _settled(sum(each.chance for each in outcomes if "success" in each.flags))
        key = "dice-chance-at-least" if walk.unexplored > _UNSEEN else "dice-chance"
        odds = replace(odds, headline=t(key, chance=percent(success), dice=code(command, 200)))
    notes = [t("dice-unexplored", chance=percent(walk.unexplored))] if walk.unexplored else []
    method = [t("dice-by-cases")] if walk.by_cases else []
    return replace(odds, lines=[*notes, *odds.lines, *method])


def _settled(chance: float) -> float:
    """Rounds the sum of every sequence's chance to 1, whatever its last bits."""
    return 1.0 if chance > 1 - 1e-12 else chance


def _by_verdict(outcomes: list[Outcome], t: Words) -> list[str]:
    """Sums up criticals and fumbles, where the results are not all listed under their own names."""
    shares = {
        g: sum(o.chance for o in outcomes if g in o.flags) for g in (Grade.CRITICAL, Grade.FUMBLE)
    }
    return odds_view.grade_lines({grade: p for grade, p in shares.items() if p}, t)


def _rank(flags: tuple[str, ...], text: str) -> tuple[int, list[int], int]:
    """Puts failures before successes, and each in the order of its figures."""
    numbers = [
        int(number) for number in re.findall(r"(?<![\w)])-\d{1,15}|(?<=数)-\d+|\d{1,15}", text)
    ]
    if "fumble" in flags:
        return -2, numbers, 0
    counts = numbers if re.search(r"成功数|^\D{0,8}\d+\D{0,8}$", text) else []
    return (
        ("success" in flags) - ("failure" in flags),
        counts or [10**15 * ("critical" in flags)],
        len(numbers) and numbers[0],
    )


def _named(flags: tuple[str, ...], text: str, t: Words) -> str:
    grades, own = verdicts(flags), text if t.japanese else in_english(text)
    if not grades:
        return escape(own, 100) or "…"
    own = "" if own in _PLAIN_VERDICTS else own
    needs_words = (
        not own or (not t.japanese and not own[0].isascii()) or own.lstrip("-").isdecimal()
    )
    plain = (
        Grade.SUCCESS if "success" in flags else Grade.FAILURE if "failure" in flags else grades[0]
    )
    words = (t.name(plain) if own else " · ".join(map(t.name, grades))) if needs_words else ""
    return " ".join(filter(None, [grades[0].icon, words, escape(own, 100)]))


def _listed(command: str, outcomes: list[Outcome], t: Words) -> Odds:
    results: dict[tuple[tuple[str, ...], str], float] = defaultdict(float)
    for text, flags, chance in outcomes:
        results[tuple(flags), text] += chance
    in_order = sorted(results, key=lambda key: _rank(*key))
    likeliest = sorted(results, key=lambda key: -round(results[key], 12))[:_RESULTS_SHOWN]
    lines = [
        f"**{percent(_settled(results[k]))}** {_named(*k, t)}" for k in in_order if k in likeliest
    ]
    odds = Odds(t("dice-results", count=len(results), dice=code(command, 200)), lines)
    if len(results) <= _RESULTS_SHOWN:
        return odds
    rows: list[list[Cell]] = [["result", "chance", "verdict"]]
    rows += [[text, results[flags, text], " ".join(flags)] for flags, text in in_order]
    lines.append(t("dice-more-results", count=len(results) - _RESULTS_SHOWN))
    return replace(odds, sheet=File("odds.csv", csv_bytes(rows)))
