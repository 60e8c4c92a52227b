"""The answer to /ae odds."""

from typing import NamedTuple

from bot.cogs.assault.details_view import advice_lines, next_move
from bot.common.d100_view import verdict_line
from bot.presentation.i18n import Words
from bot.presentation.replies import Reply
from bot.presentation.text import decimal, joined, percent
from rules.assault.advice import advise
from rules.assault.d100 import HIGHEST_TARGET, MAX_REROLLS, Verdict, judge
from rules.assault.odds import Chances, best_play
from rules.assault.plans import Means, plan
from rules.assault.state import Settings

_BUDGETS_SHOWN, _FURTHER = 10, 3


class Question(NamedTuple):
    target: int
    settings: Settings
    rerolls: int
    will: int | None
    roll: int | None


def odds_reply(question: Question, t: Words) -> Reply:
    target, settings, rerolls, will, roll = question
    is_open = roll is not None and judge(roll, target) is Verdict.FAILURE
    lines = [] if roll is None else [verdict_line(roll, target, t)]
    best = plan(target, settings.rules, Means(will or 0, rerolls), roll)
    if will is not None and (is_open or roll is None):
        lines += [
            "⭐ " + next_move(best, None if roll is None else roll - target, t),
            t("ae-odds-mean-will", mean=decimal(best.mean_will)),
            t("ae-odds-outright", success=percent(_chances(question, rerolls, will).success)),
        ]
    if is_open and roll is not None:
        lines += advice_lines(advise(target, roll, settings.rules, rerolls), t)
        if best.buy_now < roll - target:
            lines.append(t("ae-advice-success", gap=roll - target))
    if will is None:
        lines += _by_rerolls(question, t)
    elif roll is None:
        lines += _by_will(question, will, t)
    headline = joined(
        t("ae-odds", success=percent(best.chance), target=target, rerolls=rerolls),
        t("ae-odds-with-will", will=will) if will else "",
        "" if roll is None else t("ae-odds-from", roll=f"{roll:02}"),
    )
    return Reply(headline, lines, footer=t("ae-odds-method", rules=settings.rules))


def _chances(question: Question, rerolls: int, will: int = 0) -> Chances:
    play = best_play(question.target, question.settings.rules, min(will, HIGHEST_TARGET))
    return play.chances(rerolls) if question.roll is None else play.standing(question.roll, rerolls)


def _by_rerolls(question: Question, t: Words) -> list[str]:
    lines, settings = [], question.settings
    for count in range(MAX_REROLLS + 1) if question.roll is None else [question.rerolls]:
        row = _chances(question, count)
        success, critical, fumble = map(percent, (row.success, row.critical, row.fumble))
        line = t("ae-odds-row", rerolls=count, success=success, critical=critical, fumble=fumble)
        lines.append(line)
    chances = _chances(question, question.rerolls)
    gain = chances.stake_return(settings.success_payout, settings.critical_payout)
    return [*lines, t("ae-odds-stake", gain=("+" if gain > 0 else "") + decimal(gain))]


def _by_will(question: Question, will: int, t: Words) -> list[str]:
    most = min(will + _FURTHER, HIGHEST_TARGET - question.target)
    chances = [
        (n, plan(question.target, question.settings.rules, Means(n, question.rerolls)).chance)
        for n in range(max(0, most + 1 - _BUDGETS_SHOWN), most + 1)
    ]
    cells = [f"**{n} → {percent(p)}**" if n == will else f"{n} → {percent(p)}" for n, p in chances]
    return [t("ae-odds-by-will"), *(joined(*cells[n : n + 4]) for n in range(0, len(cells), 4))]
