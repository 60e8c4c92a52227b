"""Performs an action and words the result. A command and its button both come through here."""

from collections.abc import Sequence
from dataclasses import replace

from bot.common.assault import table_view
from bot.common.assault.amendments import amendments
from bot.common.assault.call_view import call_reply, posted_calls
from bot.common.assault.check_view import check_reply, person_name, seat_name
from bot.common.assault.offers import way_forward
from bot.common.assault.service import Done, Paying, Refused, is_small, perform
from bot.common.scene import service as scenes
from bot.common.scene.hits import hit_buttons
from bot.common.scene.telling import effect_lines
from bot.interactions.request import Request
from bot.presentation.i18n import Words
from bot.presentation.replies import Amendment, Button, Reply, address
from bot.presentation.text import escape, joined
from rules.assault.actions import (
    Action,
    BetOnCall,
    ChangeWill,
    Deed,
    FixCall,
    Reason,
    Roll,
    RollCalled,
)
from rules.assault.state import Check, Closing
from rules.characters.sheet import Sheet

_CHECK_DEEDS = (Deed.ROLL, Deed.REROLL, Deed.CHOOSE, Deed.SUCCESS, Deed.ACCEPT, Deed.FIX)
_FOLLOW_UPS = 4
_FEW_ENTRIES = 20


async def answer(
    request: Request,
    action: Action,
    *,
    session_id: int | None = None,
    opens: bool = True,
    offer_id: int | None = None,
    sheet: Sheet | None = None,
    paying: Paying | None = None,
) -> Reply:
    """Performs the action and words its result. `sheet` is the caller's, if it is at hand."""
    try:
        done = await perform(
            request,
            action,
            session_id=session_id,
            opens=opens,
            offer_id=offer_id,
            sheet=sheet,
            paying=paying,
        )
    except Refused as refused:
        raise await way_forward(request, action, refused) from None
    if done.outcome.record.deed is Deed.ADDITION:
        return _addition(request, done)
    # A called roll is a new message, so that the table sees it however far the call has scrolled.
    is_click = request.message_language is not None
    edits = is_click and not request.private and not isinstance(action, RollCalled | Roll)
    t, outcome = request.message_words if edits else request.words, done.outcome
    is_one_check = outcome.record.deed in _CHECK_DEEDS and len(outcome.checks) <= _FOLLOW_UPS
    quick = is_small(done.session) or (is_one_check and len(outcome.entries) <= _FEW_ENTRIES)
    return await request.aside(_replies, done, action, t, edits, request.shows_odds, quick=quick)


def _addition(request: Request, done: Done) -> Reply:
    t, seat = request.words, done.session.seats[done.outcome.record.actor]
    name = seat_name(done.session, seat.number, t)
    news = t("ae-addition", name=name, will=seat.will, last=seat.last_will)
    assert done.stage and done.stage.board
    was_clicked = not request.private
    return scenes.tracker(request, done.stage.board, [news], was_clicked=was_clicked)


def _replies(done: Done, action: Action, t: Words, edits: bool, odds: bool) -> Reply:
    reply, others = _reply(done, action, t, odds)
    if done.outcome.record.deed in (Deed.BET, Deed.CALL, Deed.WILL) and _seats_the_gm(done):
        reply.lines = [*reply.lines, t("ae-gm-now-plays")]
    if done.told:
        reply.lines = [*reply.lines, *effect_lines(done.told, t)]
    if done.stage and done.stage.undealt:
        total, stage = next(reversed(done.stage.undealt.values())), done.stage
        hits = hit_buttons(stage.order, stage.request.id, total, t)
        reply.buttons = [*reply.buttons, *hits]
    reply.then, reply.amends = follow_ups(done, t, others, odds=odds)
    reply.replaces = edits
    return reply


def follow_ups(
    done: Done, t: Words, checks: Sequence[Check] | None = None, *, odds: bool
) -> tuple[list[Reply], list[Amendment]]:
    """Words the checks that an action changed in passing, and amends their earlier messages."""
    changed = done.outcome.checks if checks is None else checks
    news = [check_reply(done.session, check, t, odds=odds) for check in changed if _is_news(check)]
    if len(news) > _FOLLOW_UPS:
        lines = [line for later in news for line in (later.headline, *later.lines)]
        news = [Reply(t("ae-other-checks"), lines)]
    return news, amendments(done, odds=odds)


def _seats_the_gm(done: Done) -> bool:
    gm = done.before.gm
    return gm is not None and done.session.seats[gm].playing and not done.before.seats[gm].playing


def _is_news(check: Check) -> bool:
    """Tells whether it needs a message. Moving on from an unstaked failure does not."""
    moved_on = check.closing in (Closing.ROLLED_AGAIN, Closing.SESSION_ENDED)
    return not moved_on or bool(check.payouts) or any(s.picked_by_bot for s in check.steps[-1:])


def _reply(done: Done, action: Action, t: Words, odds: bool) -> tuple[Reply, list[Check]]:
    """Returns the answer, and the other checks that the action changed."""
    session, record, changed = done.session, done.outcome.record, list(done.outcome.checks)
    if isinstance(action, FixCall):
        call = next(call for call in posted_calls(session) if call.id == action.call)
        reply = call_reply(session, call, t, odds=odds)
        reply.lines = [t("ae-call-corrected"), *reply.lines, *_given_back(done, t)]
        return reply, changed
    if record.deed in _CHECK_DEEDS:
        check = next(check for check in session.checks if check.roller == record.subject)
        reply = check_reply(session, check, t, odds=odds)
        if record.deed is Deed.FIX:
            lines = reply.lines[-2:] if check.is_open else reply.lines
            reply = replace(reply, lines=[*_given_back(done, t), *lines])
        return reply, [other for other in changed if other.id != check.id]
    if record.deed is Deed.CALL or (isinstance(action, BetOnCall) and action.roller is None):
        wanted = action.call if isinstance(action, BetOnCall) else session.revision
        call = next(call for call in posted_calls(session) if call.id == wanted)
        reply = call_reply(session, call, t, odds=odds)
        refunds = _refund_lines(done, t) if record.deed is Deed.CALL else []
        return replace(reply, lines=[*reply.lines, *refunds]), changed
    return _table_reply(done, action, t), changed


def _given_back(done: Done, t: Words) -> list[str]:
    """Says whose Will a correction has moved, besides the stakes that it settles afresh."""
    paid = {payout.backer for check in done.outcome.checks for payout in check.payouts}
    entries = [
        entry
        for entry in done.outcome.entries
        if entry.reason is Reason.UNSPENT
        or (entry.reason is Reason.UNSETTLED and entry.will and entry.seat not in paid)
    ]
    lines = table_view.entry_lines(done.session, entries[:_FEW_ENTRIES], t)
    return [joined(*lines)] if lines else []


def _refund_lines(done: Done, t: Words) -> list[str]:
    refunds = (entry for entry in done.outcome.entries if entry.reason is Reason.REFUNDED)
    return table_view.entry_lines(done.session, refunds, t)


def _will_reply(done: Done, action: ChangeWill, t: Words) -> Reply:
    session, record, entries = done.session, done.outcome.record, done.outcome.entries
    if record.subject is None:
        pool = "last_will" if action.of_last_will else "will"
        headline = t("ae-will-of-all", change=action.change.value, amount=action.amount, pool=pool)
        lines = table_view.will_lines(session, session.players, t, pool)
        lines += table_view.entry_lines(session, (entry for entry in entries if entry.excess), t)
        return Reply(joined(headline, escape(record.note)), lines)
    seat, actor = session.seats[record.subject], person_name(session, record.actor, t)
    name, lines = seat_name(session, seat.number, t), table_view.entry_lines(session, entries, t)
    headline = t("ae-will-changed", name=name, will=seat.will, last=seat.last_will)
    if seat.number != record.actor:
        lines.append(t("ae-by-gm", name=actor))
    return Reply(joined(headline, escape(record.note)), lines)


def _table_reply(done: Done, action: Action, t: Words) -> Reply:
    if isinstance(action, ChangeWill):
        return _will_reply(done, action, t)
    session, record, entries = done.session, done.outcome.record, done.outcome.entries
    actor = person_name(session, record.actor, t)
    seat = session.seats[record.actor if record.subject is None else record.subject]
    name = seat_name(session, seat.number, t)
    changes = table_view.entry_lines(session, entries, t)
    match record.deed:
        case Deed.BET:
            staked = sum(
                s.amount for s in session.stakes_on(seat.number) if s.backer == record.actor
            )
            own = table_view.seat_line(session, session.seats[record.actor], t)
            return Reply(
                t("ae-bet", backer=seat_name(session, record.actor, t), name=name, amount=staked),
                [own],
            )
        case Deed.JOIN:
            lines = [table_view.seat_line(session, seat, t)]
            if seat.has_character and seat.starting_will is None:
                lines.append(t("ae-name-for-tonight"))
            return Reply(t("ae-joined", name=name), lines)
        case Deed.LEAVE:
            return Reply(t("ae-left", name=name, will=seat.will), _refund_lines(done, t))
        case Deed.CANCEL:
            whose = t("ae-everyone") if record.subject is None else name
            return Reply(t("ae-cancelled", name=whose), _refund_lines(done, t))
        case Deed.REFRESH:
            return Reply(t("ae-refreshed"), table_view.will_lines(session, session.players, t))
        case Deed.START:
            kept = [t("ae-session-kept")] if done.before.id else []
            lines = kept + table_view.settings_lines(session, t) + changes
            return Reply(t("ae-started", name=actor), lines)
        case Deed.SETTINGS:
            return Reply(t("ae-settings"), table_view.settings_lines(session, t) + changes)
        case Deed.HANDOVER:
            return Reply(t("ae-handed-over", name=person_name(session, seat.number, t)))
        case _:
            lines = table_view.summary_lines(session, t) + _refund_lines(done, t)
            if done.stage and done.stage.order:
                lines.append(t("ae-fight-ended"))
            export = Button(t("ae-button-export"), address("ae.export", t, session.id))
            return Reply(t("ae-ended"), lines, buttons=[[export]])
