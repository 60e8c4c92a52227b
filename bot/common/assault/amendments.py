"""Brings the earlier messages of checks and calls up to date after an action."""

from functools import partial

from bot.common.assault.call_view import call_reply, call_subject, posted_calls
from bot.common.assault.check_view import check_subject
from bot.common.assault.service import Done
from bot.common.d100_view import verdict_line
from bot.presentation.i18n import Words
from bot.presentation.replies import Amendment, Reply
from rules.assault.actions import Deed
from rules.assault.state import Call, Check, Closing, Session, TableCall


def amendments(done: Done, *, odds: bool) -> list[Amendment]:
    return _of_checks(done) + _of_calls(done, odds)


def _of_checks(done: Done) -> list[Amendment]:
    before, changed = done.before, {check.id: check for check in done.outcome.checks}
    if done.outcome.record.deed is not Deed.UNDO:
        old = [check for check in before.checks if check.id in changed]
        return [
            Amendment(check_subject(before, c), partial(_became, c, changed[c.id])) for c in old
        ]
    now = {check.id: check for check in done.session.checks}
    old = [c for c in before.checks if c.id not in now or now[c.id].revision != c.revision]
    return [Amendment(check_subject(before, c), partial(_note, "ae-was-undone")) for c in old]


def _became(old: Check, new: Check, t: Words) -> Reply:
    is_same = (old.roll, old.target) == (new.roll, new.target)
    if is_same and new.closing not in (None, Closing.DECIDED):
        assert new.closing
        return Reply("", [t.name(new.closing)])
    return Reply("", [t("ae-superseded", verdict=verdict_line(new.roll, new.target, t))])


def _note(key: str, t: Words) -> Reply:
    return Reply("", [t(key)])


def _of_calls(done: Done, odds: bool) -> list[Amendment]:
    before, session, record = done.before, done.session, done.outcome.record
    now, found = {call.id: call for call in posted_calls(session)}, []
    for old in posted_calls(before):
        if (new := now.get(old.id)) is None:
            why = {Deed.ROLL: "ae-call-rolled", Deed.CANCEL: "ae-call-cancelled"}
            render = partial(_note, why.get(record.deed, "ae-call-replaced"))
        elif _shown(before, old) != _shown(session, new):
            render = partial(call_reply, session, new, odds=odds)
        else:
            continue
        found.append(Amendment(call_subject(before, old), render))
    return found


def _shown(session: Session, call: Call | TableCall) -> object:
    if isinstance(call, Call):
        return call.target, call.label, session.stakes_on(call.roller)
    answers = [check for check in session.checks if check.call and check.call.id == call.id]
    results = sorted((check.roller, check.roll, check.target) for check in answers)
    waiting = {each.roller for each in session.called(call.id)}
    return (
        call,
        session.called(call.id),
        results,
        [stake for stake in session.stakes if stake.roller in waiting],
    )
