"""Messages about the table: Will, settings, status and the summary."""

from collections.abc import Iterable, Sequence

from bot.common.assault.call_view import call_reply, posted_calls
from bot.common.assault.check_view import check_reply, payouts_line, person_name, seat_name
from bot.common.d100_view import verdict_line
from bot.presentation.i18n import Words
from bot.presentation.replies import Button, Reply, address
from bot.presentation.text import decimal, escape, joined, signed
from rules.assault.actions import LedgerLine, Reason, Record
from rules.assault.luck import whole_luck
from rules.assault.state import Moment, Seat, Session, TableCall

_BROUGHT_BACK = 5  # a user-installed app may send no more follow-ups
_STATUS_LINES, _TO_A_LINE = 5, 5


def seat_line(session: Session, seat: Seat, t: Words) -> str:
    name = seat_name(session, seat.number, t)
    line = t("ae-seat", name=name, will=seat.will, last=seat.last_will)
    if not seat.held:
        return line
    placed = [*session.stakes, *(stake for check in session.checks for stake in check.stakes)]
    held = [
        t("ae-held-on", amount=stake.amount, name=seat_name(session, stake.roller, t))
        for stake in placed
        if stake.backer == seat.number
    ]
    return joined(line, t("ae-held", stakes=t.join(held)))


def will_lines(session: Session, seats: Sequence[Seat], t: Words, pool: str = "will") -> list[str]:
    """Lists each seat's Will, several players to a line."""
    each = [f"{seat_name(session, s.number, t)} **{getattr(s, pool)}**" for s in seats]
    return [joined(*each[start : start + _TO_A_LINE]) for start in range(0, len(each), _TO_A_LINE)]


def entry_line(session: Session, entry: LedgerLine, t: Words) -> str:
    amounts = {"will": entry.will, "last": entry.last_will}
    changes = [t("ae-change", pool=pool, amount=signed(n)) for pool, n in amounts.items() if n]
    if entry.held and not changes:
        changes.append(t("ae-change", pool="held", amount=abs(entry.held)))
    if entry.excess:
        changes.append(t("ae-excess", excess=entry.excess))
    name = seat_name(session, entry.seat, t)
    line = t("ae-entry", name=name, reason=entry.reason, changes=t.join(changes))
    if entry.last_will and not entry.will:
        return line
    return f"{line} → {t('ae-now', will=entry.balance)}"


def entry_lines(session: Session, entries: Iterable[LedgerLine], t: Words) -> list[str]:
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
    return joined(*parts, escape(record.note))


def settings_lines(session: Session, t: Words) -> list[str]:
    settings = session.settings
    limit = t("ae-settings-limit", limit=settings.stake_limit)
    will, cap, last = settings.starting_will, settings.cap, settings.last_will
    return [
        t("ae-settings-rules", rules=t(f"choice-{settings.rules}")),
        t("ae-settings-will", will=will, cap=cap, last=last),
        f"{payouts_line(settings, t)} {limit}",
    ]


def _status_headline(session: Session, t: Words) -> str:
    gm = t("ae-gm-vacant") if session.gm is None else person_name(session, session.gm, t)
    return t("ae-status", gm=gm, rules=session.settings.rules)


def _standing(session: Session, seat: Seat, t: Words) -> str:
    """Words a seat with its latest check, since the check's own message may have been lost."""
    if (check := session.check_of(seat.number)) is None:
        return seat_line(session, seat, t)
    verdict = verdict_line(check.roll, check.target, t)
    return joined(seat_line(session, seat, t), verdict, t("ae-still-open") if check.is_open else "")


def status_reply(session: Session, t: Words, odds: bool) -> Reply:
    players = session.players
    if len(players) <= _STATUS_LINES:
        lines = [_standing(session, seat, t) for seat in players] or [t("ae-nobody-seated")]
    elif len(lines := will_lines(session, players, t)) > _STATUS_LINES:
        more = len(players) - (_STATUS_LINES - 1) * _TO_A_LINE
        lines[_STATUS_LINES - 1 :] = [t("ae-and-more", count=more)]
    called = {call.id for call in session.calls}
    calls = [
        call
        for call in posted_calls(session)
        if call.id in called or (isinstance(call, TableCall) and not call.rolled)
    ]
    checks = sorted(session.open_checks, key=lambda check: check.id)[-_BROUGHT_BACK:]
    calls = calls[max(0, len(calls) + len(checks) - _BROUGHT_BACK) :]
    live = [call_reply(session, call, t, odds=odds, is_brief=True) for call in calls]
    live += [check_reply(session, check, t, odds=odds, is_brief=True) for check in checks]
    details = Button(t("button-details"), address("ae.table", t, session.id))
    return Reply(_status_headline(session, t), lines, buttons=[[details]], then=live)


def status_details(session: Session, t: Words) -> Reply:
    lines = settings_lines(session, t)
    for seat in session.players:
        will, cap = session.settings.starting_will_of(seat), session.settings.cap_of(seat)
        lines += [_standing(session, seat, t), "└ " + t("ae-own-limits", will=will, cap=cap)]
    lines += [
        t("ae-call", name=seat_name(session, call.roller, t), target=call.target)
        for call in session.calls
    ]
    return Reply(_status_headline(session, t), lines, private=True)


def _moment(key: str, moment: Moment | None, t: Words) -> str:
    if moment is None:
        return ""
    what = joined(verdict_line(moment.roll, moment.target, t), escape(moment.label))
    return t(key, what=what, percent=moment.percent)


def summary_lines(session: Session, t: Words) -> list[str]:
    lines = []
    for seat in session.seats:
        if not (seat.playing or (seat.has_left and seat.checks + seat.won + seat.lost)):
            continue
        lines.append(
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
        )
        if (luck := whole_luck(session, seat)).throws:
            surplus = 100 * luck.wins - luck.expected
            told = t(
                "ae-luck",
                mood="good" if surplus >= 50 else "bad" if surplus <= -50 else "even",
                successes=luck.successes,
                checks=luck.checks,
                wins=luck.wins,
                throws=luck.throws,
                expected=decimal(luck.expected / 100),
            )
            best = _moment("ae-best-moment", luck.best, t)
            worst = _moment("ae-worst-moment", luck.worst, t)
            lines += [f"└ {line}" for line in (told, best, worst) if line]
    return lines
