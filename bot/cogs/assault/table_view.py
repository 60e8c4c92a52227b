"""Messages about the table: calls, Will, settings, status and the summary."""

from collections.abc import Hashable

from bot.cogs.assault.check_view import check_reply, seat_name, stake_list
from bot.presentation.i18n import Words
from bot.presentation.replies import Button, Reply, Style, address
from bot.presentation.text import escape, percent, signed
from bot.table.d100_view import verdict_line
from rules.assault.actions import Entry, Reason, Record
from rules.assault.d100 import MAX_REROLLS
from rules.assault.odds import best_play
from rules.assault.state import Call, Check, Seat, Session

_STAKE_BUTTONS = (1, 2, 3, 5)
_CHECKS_BROUGHT_BACK = 5  # a user-installed app may send no more follow-ups


def call_subject(session: Session, call: Call) -> Hashable:
    return "ae-call", session.id, call.id


def call_reply(session: Session, call: Call, t: Words, *, replaces: bool = False) -> Reply:
    settings, name = session.settings, seat_name(session, call.roller, t)
    play = best_play(call.target, settings.rules)
    plain, once, twice = (percent(play.chances(n).success) for n in range(MAX_REROLLS + 1))
    stakes = session.stakes_on(call.roller)
    lines = [
        t("ae-call-odds", plain=plain, once=once, twice=twice),
        t("ae-payouts", success=settings.success_payout, critical=settings.critical_payout),
        t("ae-stakes-riding", stakes=stake_list(session, stakes, t))
        if stakes
        else t("ae-no-stakes"),
    ]
    limit = settings.stake_limit or settings.cap
    amounts = [amount for amount in _STAKE_BUTTONS if amount <= limit] + [0] * bool(stakes)
    bets = [
        Button(t("ae-button-stake", amount=n), address("ae.stake", t, session.id, call.id, n))
        for n in amounts
    ]
    roll = Button(t("ae-button-roll"), address("ae.roll", t, session.id, call.id), Style.BEST)
    headline = " · ".join(
        filter(None, [t("ae-call", name=name, target=call.target), escape(call.label)])
    )
    subject = call_subject(session, call)
    return Reply(headline, lines, buttons=[bets, [roll]], replaces=replaces, subject=subject)


def seat_line(session: Session, seat: Seat, t: Words) -> str:
    line = t(
        "ae-seat", name=seat_name(session, seat.number, t), will=seat.will, last=seat.last_will
    )
    placed = [*session.stakes, *(stake for check in session.checks for stake in check.stakes)]
    held = [
        t("ae-held-on", amount=stake.amount, name=seat_name(session, stake.roller, t))
        for stake in placed
        if stake.backer == seat.number
    ]
    return f"{line} · {t('ae-held', stakes=t.join(held))}" if held else line


def entry_line(session: Session, entry: Entry, t: Words) -> str:
    amounts = {"will": entry.will, "held": entry.held, "last": entry.last_will}
    changes = [t("ae-change", pool=pool, amount=signed(n)) for pool, n in amounts.items() if n]
    changes += [t("ae-excess", excess=entry.excess)] * bool(entry.excess)
    name = seat_name(session, entry.seat, t)
    return t(
        "ae-entry", name=name, reason=entry.reason, changes=t.join(changes), will=entry.balance
    )


def entry_lines(session: Session, entries: tuple[Entry, ...], t: Words) -> list[str]:
    return [entry_line(session, e, t) for e in entries if e.reason is not Reason.SEATED]


def record_line(session: Session, record: Record, t: Words) -> str:
    parts = [f"{seat_name(session, record.actor, t)}: {t.name(record.deed)}"]
    if record.subject not in (None, record.actor):
        parts[0] += f" → {seat_name(session, record.subject, t)}"
    if record.undoes:
        parts[0] += f" #{record.undoes}"
    if record.target is not None and record.roll is not None:
        parts.append(verdict_line(record.roll, record.target, t))
    elif record.target is not None:
        parts.append(t("ae-target", target=record.target))
    return " · ".join([*parts, *[escape(record.note)] * bool(record.note)])


def settings_lines(session: Session, t: Words) -> list[str]:
    settings = session.settings
    return [
        t("ae-settings-rules", rules=settings.rules),
        t(
            "ae-settings-will",
            will=settings.starting_will,
            cap=settings.cap,
            last=settings.last_will,
        ),
        t("ae-payouts", success=settings.success_payout, critical=settings.critical_payout),
        t("ae-settings-limit", limit=settings.stake_limit),
    ]


def status_reply(session: Session, t: Words) -> Reply:
    gm = t("ae-gm-vacant") if session.gm is None else seat_name(session, session.gm, t)
    lines = [seat_line(session, seat, t) for seat in session.players] or [t("ae-nobody-seated")]
    checks = [
        f"{seat_name(session, check.roller, t)}: {verdict_line(check.roll, check.target, t)}"
        + (f" · {t('ae-still-open')}" if check.is_open else "")
        for check in sorted(session.checks, key=lambda check: (not check.is_open, -check.revision))
    ]
    checks += [
        t("ae-call", name=seat_name(session, call.roller, t), target=call.target)
        for call in session.calls
    ]
    if checks:
        lines += ["", t("ae-latest-checks"), *checks]
    waiting: list[Call | Check] = [*session.calls, *session.open_checks]
    live = [
        check_reply(session, each, t) if isinstance(each, Check) else call_reply(session, each, t)
        for each in waiting[-_CHECKS_BROUGHT_BACK:]
    ]
    headline = t("ae-status", gm=gm, rules=session.settings.rules)
    return Reply(headline, lines, then=live)


def summary_lines(session: Session, t: Words) -> list[str]:
    return [
        t(
            "ae-summary",
            name=seat_name(session, seat.number, t),
            will=seat.will,
            checks=seat.checks,
            criticals=seat.criticals,
            rerolls=seat.rerolls,
            won=seat.won,
            lost=seat.lost,
        )
        for seat in session.players
    ]
