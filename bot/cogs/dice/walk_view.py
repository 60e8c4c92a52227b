"""A walk's results in the game's own terms: the chance of success, and a row for each result."""

import re
from collections import defaultdict
from dataclasses import replace
from itertools import groupby

import numpy as np

from bot.bcdice.glossary import in_english
from bot.bcdice.host import Outcome, Walk
from bot.cogs.dice import odds_view
from bot.cogs.dice.odds_view import Odds
from bot.common.rolling.hosted import verdicts
from bot.presentation.i18n import Words
from bot.presentation.replies import File
from bot.presentation.spreadsheet import Cell, csv_bytes
from bot.presentation.text import code, escape, percent
from rules.distribution import merged
from rules.notation.form import Grade
from rules.notation.summary import summary_of

_UNSEEN = 5e-5  # too little to change a printed chance
_VERDICTS = ("success", "failure")
_PLAIN_VERDICTS = ("Success", "Failure", "成功", "失敗")
_A_FIGURE = re.compile(r"(?:成功数[:=]? ?)?(-?\d{1,15})", re.A)  # a total, or a count of successes
_A_COUNT = re.compile(r"成功[数度][:=：]? ?(-?\d{1,15})")
_NUMBER = re.compile(r"(?<![\w)])-\d{1,15}|(?<=数)-\d{1,15}|\d{1,15}")
_BARE_GRADES = {
    "クリティカル": ["success", "critical"],
    "スペシャル": ["success", "critical"],
    "ファンブル": ["failure", "fumble"],
}
_ROWS_SHOWN, _COUNTS_SHOWN = 16, 10
_RARE = (0.001, 0.005, 0.01, 0.02, 0.05, 0.1, 1)


def walked(command: str, walk: Walk, t: Words) -> Odds:
    outcomes = _with_bare_grades(walk.outcomes)
    figures = [found[1] for each in outcomes if (found := _A_FIGURE.fullmatch(each.text))]
    if len(figures) == len(outcomes) and not walk.unexplored:
        totals = np.array(list(map(int, figures)))
        total = merged(totals, np.array([each.chance for each in outcomes]))
        odds = odds_view.totals_odds(command, summary_of(total), t)
        odds = replace(odds, lines=[*odds.lines, *_by_verdict(outcomes, t)])
    else:
        odds = _listed(command, outcomes, t)
    if headline := _success_headline(command, outcomes, walk.unexplored, t):
        odds = replace(odds, headline=headline)
    elif not odds.chart:
        odds = replace(odds, lines=[*_at_least(outcomes, t), *odds.lines])
    notes = [t("dice-unexplored", chance=percent(walk.unexplored))] if walk.unexplored else []
    method = [t("dice-by-cases")] if walk.by_cases else []
    return replace(odds, lines=[*notes, *odds.lines, *method])


def _success_headline(command: str, outcomes: list[Outcome], unexplored: float, t: Words) -> str:
    """Gives the chance of success, unless the game judges only its highest and lowest rolls."""
    success, failure = (
        sum(each.chance for each in outcomes if flag in each.flags) for flag in _VERDICTS
    )
    unjudged = [each for each in outcomes if not _is_judged(each)]
    is_all_else = len(unjudged) == 1 and not failure  # some systems flag only their successes
    if unjudged and not (success and (is_all_else or success + failure > 0.5)):
        return ""
    is_open = (unjudged and not is_all_else) or unexplored > _UNSEEN
    key = "dice-chance-at-least" if is_open else "dice-chance"
    return t(key, chance=percent(_settled(success)), dice=code(command, 200))


def _is_judged(outcome: Outcome) -> bool:
    return any(flag in outcome.flags for flag in _VERDICTS)


def _graded(outcome: Outcome) -> Outcome:
    for word, flags in _BARE_GRADES.items():
        if outcome.flags == flags[1:] or re.match(rf"{word}(?:$|[!！(（])", outcome.text):
            return outcome._replace(flags=flags)
    return outcome


def _with_bare_grades(outcomes: list[Outcome]) -> list[Outcome]:
    """Counts a bare critical as a success and a fumble as a failure, if all else is judged."""
    graded = [each if _is_judged(each) else _graded(each) for each in outcomes]
    return graded if any(map(_is_judged, outcomes)) and all(map(_is_judged, graded)) else outcomes


def _settled(chance: float) -> float:
    """Rounds the sum of every sequence's chance to 1, whatever its last bits."""
    return 1.0 if chance > 1 - 1e-12 else chance


def _by_verdict(outcomes: list[Outcome], t: Words) -> list[str]:
    """Sums up criticals and fumbles, where the results are not all listed under their own names."""
    shares = {
        g: sum(o.chance for o in outcomes if g in o.flags) for g in (Grade.CRITICAL, Grade.FUMBLE)
    }
    return odds_view.grade_lines({grade: p for grade, p in shares.items() if p}, t)


def _at_least(outcomes: list[Outcome], t: Words) -> list[str]:
    """Adds up a pool's successes, which its other results, such as a glitch, split among rows."""
    counts = [(int(n[1]), each.chance) for each in outcomes if (n := _A_COUNT.match(each.text))]
    if any(not _A_COUNT.match(each.text) and "fumble" not in each.flags for each in outcomes):
        return []
    reached = [
        (least, _settled(sum(chance for count, chance in counts if count >= least)))
        for least in sorted({count for count, _ in counts if count > 0})[:_COUNTS_SHOWN]
    ]
    listed = " · ".join(f"{least}+ **{percent(chance)}**" for least, chance in reached)
    return [t("dice-successes-reached", chances=listed)] if reached else []


def _rank(outcome: Outcome) -> tuple[int, list[int], int]:
    """Puts failures before successes, and each in the order of its figures."""
    text, flags, _ = outcome
    numbers = list(map(int, _NUMBER.findall(text)))
    if "fumble" in flags:
        return -2, numbers, 0
    counts = numbers if re.search(r"^成功度|成功数|^-?\d|^\D{0,8}\d+\D{0,8}$", text) else []
    return (
        ("success" in flags) - ("failure" in flags),
        counts or [10**15 * ("critical" in flags)],
        len(numbers) and numbers[0],
    )


def _row(run: list[Outcome], t: Words) -> str:
    """Words results that differ only in their figures, which become ranges."""
    texts = [each.text if t.japanese else in_english(each.text) for each in run]
    columns = iter(zip(*(_NUMBER.findall(text) for text in texts), strict=False))

    def span(_: re.Match[str]) -> str:
        ordered = sorted(next(columns), key=int)
        return ordered[0] if ordered[0] == ordered[-1] else f"{ordered[0]}…{ordered[-1]}"

    chance = _settled(sum(each.chance for each in run))
    return f"**{percent(chance)}** {_named(run[0].flags, _NUMBER.sub(span, texts[0]), t)}"


def _named(flags: list[str], own: str, t: Words) -> str:
    if not (grades := verdicts(flags)):
        return escape(own, 100) or "…"
    own = "" if own in _PLAIN_VERDICTS else own
    is_unclear = not re.search(r"[^-\d…]" if t.japanese else "[A-Za-z]{4}", own)
    plain = (
        Grade.SUCCESS if "success" in flags else Grade.FAILURE if "failure" in flags else grades[0]
    )
    words = (t.name(plain) if own else " · ".join(map(t.name, grades))) if is_unclear else ""
    return " ".join(
        filter(None, ["".join(grade.icon for grade in grades), words, escape(own, 100)])
    )


def _runs(in_order: list[Outcome]) -> list[list[Outcome]]:
    """Joins the rarest neighbours among results of one kind, until there are few enough rows."""
    kinds = defaultdict[tuple[str, ...], list[Outcome]](list)
    for each in in_order:
        is_scale = each.flags or _A_COUNT.match(each.text)  # and not the numbers in a table's text
        kinds[(*each.flags, _NUMBER.sub("0", each.text) if is_scale else each.text)].append(each)
    runs = [[each] for each in in_order]
    for rare in _RARE:
        if len(runs) <= _ROWS_SHOWN:
            break
        runs = []
        for kind in kinds.values():
            for is_rare, group in groupby(kind, key=lambda each: each.chance < rare):
                run = list(group)
                runs += [run] if is_rare else [[each] for each in run]
    return sorted(runs, key=lambda run: _rank(run[0]))


def _listed(command: str, outcomes: list[Outcome], t: Words) -> Odds:
    in_order = sorted(outcomes, key=_rank)
    runs = _runs(in_order)
    chances = [round(sum(each.chance for each in run), 12) for run in runs]
    shown = sorted(sorted(range(len(runs)), key=lambda at: -chances[at])[:_ROWS_SHOWN])
    lines = [_row(runs[at], t) for at in shown]
    odds = Odds(t("dice-results", count=len(outcomes), dice=code(command, 200)), lines)
    if len(outcomes) <= _ROWS_SHOWN:
        return odds
    if left := len(outcomes) - sum(len(runs[at]) for at in shown):
        lines.append(t("dice-more-results", count=left))
    rows: list[list[Cell]] = [["result", "chance", "verdict"]]
    rows += [[text, chance, " ".join(flags)] for text, flags, chance in in_order]
    return replace(odds, sheet=File("odds.csv", csv_bytes(rows)))
