"""A check's message: its verdict, its whole story, and what can still be done."""

from collections.abc import Hashable

from bot.presentation.i18n import Words
from bot.presentation.replies import Button, Reply, Style, Tone, address
from bot.presentation.text import escape, percent
from bot.table.d100_view import verdict_line
from rules.assault.advice import Advice, RerollOption, advise
from rules.assault.d100 import REROLL_COST, Digit, Ruleset, choosable, judge, replaced
from rules.assault.odds import best_play
from rules.assault.state import Check, Closing, Payout, Session, Stake, Step

_BEST, _OTHER = "⭐", "▫️"


def seat_name(session: Session, seat: int, t: Words) -> str:
    return escape(session.seats[seat].name) or t("ae-departed", seat=seat + 1)


def stake_list(session: Session, stakes: list[Stake] | tuple[Stake, ...], t: Words) -> str:
    return t.join([f"{seat_name(session, s.backer, t)} {s.amount}" for s in stakes])


def check_subject(session: Session, check: Check) -> Hashable:
    return "ae-check", session.id, check.id, check.revision


def check_reply(session: Session, check: Check, t: Words, *, replaces: bool = False) -> Reply:
    roller = seat_name(session, check.roller, t)
    parts = [verdict_line(check.roll, check.target, t), roller, escape(check.label)]
    lines = _story(session, check, t)
    buttons: list[list[Button]] = []
    if check.stakes:
        lines.append(t("ae-stakes-riding", stakes=stake_list(session, check.stakes, t)))
    if check.closing is None:
        options, buttons = _options(session, check, t)
        lines += [""] * bool(lines) + options
    elif check.closing is not Closing.DECIDED:
        lines.append(t.name(check.closing))
    lines += [_payout(session, payout, t) for payout in check.payouts]
    return Reply(
        " · ".join(filter(None, parts)),
        lines,
        Tone.OPEN if check.is_open else Tone.GOOD if check.verdict.succeeded else Tone.BAD,
        buttons,
        replaces=replaces,
        subject=check_subject(session, check),
    )


def _story(session: Session, check: Check, t: Words) -> list[str]:
    if not check.steps:
        return []
    lines = [_step(session, check, step, t) for step in check.steps]
    boosted = check.steps[0].roll is None
    lines.insert(boosted, t("ae-story-rolled", roll=f"{check.first_roll:02}"))
    return lines


def _step(session: Session, check: Check, step: Step, t: Words) -> str:
    name = seat_name(session, step.payer, t)
    paid = t("ae-paid", will=step.cost - step.last_will, last=step.last_will, left=step.balance)
    if step.die is None:
        was = step.target - step.cost
        return t("ae-story-success", name=name, was=was, target=step.target, paid=paid)
    if step.digit is None:
        return t("ae-story-pending", name=name, die=step.die, paid=paid)
    roll = f"{step.roll:02}"
    line = t("ae-story-reroll", digit=step.digit, name=name, die=step.die, roll=roll, paid=paid)
    if step.picked_by_bot:
        line += " " + t("ae-story-picked", rules=check.rules.value)
    return line


def _payout(session: Session, payout: Payout, t: Words) -> str:
    name = seat_name(session, payout.backer, t)
    if payout.change < 0:
        return t("ae-stake-lost", name=name, stake=payout.stake, will=payout.balance)
    line = t("ae-stake-won", name=name, stake=payout.stake, won=payout.change, will=payout.balance)
    return f"{line} {t('ae-excess-lost', excess=payout.excess)}" if payout.excess else line


def _options(session: Session, check: Check, t: Words) -> tuple[list[str], list[list[Button]]]:
    shown = session.id, check.id, check.revision
    if (die := check.pending_die) is not None:
        return _choices(session, check, die, t)
    roller = session.seats[check.roller]
    advice = advise(check.target, check.roll, check.rules, check.rerolls_left, purse=roller.will)
    name = seat_name(session, check.roller, t)
    status = t("ae-open", left=check.rerolls_left, name=name, will=roller.will)
    affordable = advice.gap <= roller.will + roller.last_will
    lines = [status, *advice_lines(advice, t, affordable=affordable)]
    if check.rules is Ruleset.FULL and check.rerolls_left:
        lines.append(t("ae-ally-pays"))
    rerolls = [
        Button(
            f"{_reroll_label(option, t)} ({percent(option.now.success)})",
            address("ae.reroll", t, *shown, option.digit or "choose"),
            Style.BEST
            if option is advice.best_reroll and not advice.success_is_best
            else Style.PLAIN,
        )
        for option in advice.rerolls
    ]
    own = [Button(t("ae-button-accept"), address("ae.accept", t, *shown))]
    if affordable:
        style = Style.BEST if advice.success_is_best else Style.PLAIN
        label = t("ae-button-success", gap=advice.gap)
        own.insert(0, Button(label, address("ae.success", t, *shown), style))
    return lines, [row for row in (rerolls, own) if row]


def _reroll_label(option: RerollOption, t: Words) -> str:
    return t("ae-button-reroll", digit=option.digit.value if option.digit else "choose")


def advice_lines(advice: Advice, t: Words, *, affordable: bool = True) -> list[str]:
    """The best option first."""
    success = t("ae-advice-option", option=t("ae-advice-success", gap=advice.gap), cost=advice.gap)
    certain = ["└ " + t("ae-advice-chances", success=percent(1), fumble=percent(0))]
    if not affordable:
        certain = ["└ " + t("ae-advice-unaffordable")]
    lines = []
    for option in sorted(advice.rerolls, key=lambda option: option is not advice.best_reroll):
        title = t("ae-advice-option", option=_reroll_label(option, t), cost=REROLL_COST)
        if option is not advice.best_reroll:
            lines.append(f"{_OTHER} {title}")
        elif advice.success_is_best:
            lines.append(f"{_OTHER} {title} {t('ae-advice-best-reroll')}")
        else:
            lines.append(f"{_BEST} {title} {t('ae-advice-best')}")
        now, overall = option.now, option.overall
        lines.append(
            "└ " + t("ae-advice-chances", success=percent(now.success), fumble=percent(now.fumble))
        )
        if overall.success != now.success:
            lines.append("└ " + t("ae-advice-overall", success=percent(overall.success)))
    if advice.success_is_best:
        return [f"{_BEST} {success} {t('ae-advice-best')}", *certain, *lines]
    return [*lines, f"{_OTHER} {success}", *certain]


def _choices(
    session: Session, check: Check, die: int, t: Words
) -> tuple[list[str], list[list[Button]]]:
    play = best_play(check.target, check.rules)
    best = play.best_choice(check.roll, die, check.rerolls_left)
    lines = [t("ae-choose", name=seat_name(session, check.steps[-1].payer, t))]
    buttons = []
    for digit in Digit:
        roll = replaced(check.roll, digit, die)
        allowed = digit in choosable(check.roll, check.target, die)
        label = t("ae-choice", digit=digit, roll=f"{roll:02}", verdict=judge(roll, check.target))
        chance = percent(play.standing(roll, check.rerolls_left).success)
        about = t("ae-choice-chance", success=chance) if allowed else t("ae-choice-barred")
        mark, tail = (_BEST, f" {t('ae-advice-best')}") if digit is best else (_OTHER, "")
        lines.append(f"{mark} {label} · {about}{tail}")
        where = address("ae.choose", t, session.id, check.id, check.revision, digit)
        buttons.append(
            Button(label, where, Style.BEST if digit is best else Style.PLAIN, not allowed)
        )
    return lines, [buttons]
