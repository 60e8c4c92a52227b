"""What is behind Details: the whole story, and a plan for the Will that the table has."""

from bot.common.assault.call_view import early_button
from bot.common.assault.check_view import (
    check_headline,
    notices,
    payouts_line,
    reroll_label,
    seat_name,
    stake_list,
    story,
    with_chance,
)
from bot.presentation.i18n import Words
from bot.presentation.replies import Button, Reply, Style, address
from bot.presentation.text import decimal, escape, joined, percent
from rules.assault.advice import Advice, advise
from rules.assault.d100 import MAX_REROLLS
from rules.assault.means import table_means
from rules.assault.plans import Means, Plan, plan
from rules.assault.state import Call, Check, Session


def advice_lines(advice: Advice, t: Words) -> list[str]:
    return [
        t(
            "ae-advice-reroll",
            option=reroll_label(option.digit, t),
            overall=percent(option.overall),
            now=percent(option.now),
            fumble=percent(option.fumble),
        )
        for option in sorted(advice.rerolls, key=lambda option: option is not advice.best_reroll)
    ]


def next_move(best: Plan, gap: int | None, t: Words) -> str:
    """Words the plan's next move. `gap` is None before the roll."""
    if gap is None:
        return t("ae-plan-before", buy=best.buy_now)
    if best.buy_now >= gap:
        return t("ae-plan-outright", buy=best.buy_now)
    if not best.chance:
        return t("ae-plan-hopeless")
    return t("ae-plan-reroll", buy=best.buy_now, digit=best.digit.value if best.digit else "choose")


def _plan_lines(session: Session, about: Check | Call, t: Words) -> tuple[Plan, list[str]]:
    check = about if isinstance(about, Check) else None
    rules, roll = (check.rules, check.roll) if check else (session.settings.rules, None)
    means = table_means(session, check or about.roller)
    best = plan(about.target, rules, means, roll)
    name, from_allies = seat_name(session, about.roller, t), means.rerolls - means.own_rerolls
    lines = [
        t("ae-plan-means", name=name, will=means.will, rerolls=from_allies),
        t("ae-plan", success=percent(best.chance), mean=decimal(best.mean_will)),
        "└ " + next_move(best, check.gap if check else None, t),
    ]
    all_in = table_means(session, check or about.roller, with_last_will=True)
    if (at_most := plan(about.target, rules, all_in, roll).chance) > best.chance:
        lines.append(t("ae-plan-last-will", success=percent(at_most)))
    return best, lines


def check_details(session: Session, check: Check, t: Words, *, odds: bool) -> Reply:
    lines, buttons = [*story(session, check, t), *notices(session, check, t)], []
    if check.stakes:
        lines.append(joined(t("ae-stakes-riding", stakes=stake_list(session, check.stakes, t))))
        lines.append(payouts_line(check, t))
    if check.closing is None and check.pending_die is None and odds:
        rerolls = table_means(session, check, with_last_will=True).rerolls
        best, planned = _plan_lines(session, check, t)
        lines += advice_lines(advise(check.target, check.roll, check.rules, rerolls), t) + planned
        if 0 < best.buy_now < check.gap:
            label = with_chance(t("ae-button-early", buy=best.buy_now), best.chance, odds)
            where = address("ae.raise", t, session.id, check.id, check.revision, best.buy_now)
            buttons = [[Button(label, where, Style.BEST)]]
    footer = t(f"choice-{check.rules}")
    headline = check_headline(session, check, t)
    return Reply(headline, lines, buttons=buttons, footer=footer, private=True)


def call_details(session: Session, calls: list[Call], t: Words, *, odds: bool) -> Reply:
    """Lists the calls and their stakes, with a plan if there is just one call."""
    settings, lines, buttons = session.settings, [], []
    for call in calls:
        name = seat_name(session, call.roller, t)
        lines.append(joined(t("ae-call", name=name, target=call.target), escape(call.label)))
        if stakes := session.stakes_on(call.roller):
            lines.append(t("ae-stakes-riding", stakes=stake_list(session, stakes, t)))
    if odds and len(calls) == 1:
        plain, once, twice = (
            percent(plan(calls[0].target, settings.rules, Means(0, rerolls)).chance)
            for rerolls in range(MAX_REROLLS + 1)
        )
        lines.append(t("ae-call-by-rerolls", plain=plain, once=once, twice=twice))
        lines += _plan_lines(session, calls[0], t)[1]
        buttons = [row] if (row := early_button(session, calls[0], t)) else []
    lines.append(payouts_line(settings, t))
    footer = t(f"choice-{settings.rules}")
    return Reply(lines[0], lines[1:], buttons=buttons, footer=footer, private=True)
