"""Performs an action and words the result. A command and its button both come through here."""

from collections.abc import Hashable
from dataclasses import replace

from pydantic import TypeAdapter

from bot.cogs.assault import table_view
from bot.cogs.assault.check_view import check_reply, check_subject, seat_name
from bot.cogs.assault.service import Done, Refused, is_small, perform
from bot.interactions.errors import Offer
from bot.interactions.request import Request
from bot.presentation.i18n import Words
from bot.presentation.replies import Button, Reply, Style, address
from bot.presentation.text import escape
from bot.table.memos import remember
from rules.assault.actions import (
    Action,
    BetOnCall,
    BuySuccess,
    Deed,
    Paid,
    Payment,
    Reason,
    Reroll,
    RollCalled,
)
from rules.assault.checks import StaleCheck, WhichCheck
from rules.assault.state import Check, Closing, Session
from rules.assault.turn import ShortOfWill
from rules.errors import Refusal

PAYMENT: TypeAdapter[Payment] = TypeAdapter(Payment)

_CHECK_DEEDS = (Deed.ROLL, Deed.REROLL, Deed.CHOOSE, Deed.SUCCESS, Deed.ACCEPT)
_FOLLOW_UPS = 4


async def answer(
    request: Request,
    action: Action,
    *,
    session_id: int | None = None,
    opens: bool = True,
    offer_id: int | None = None,
) -> Reply:
    try:
        done = await perform(request, action, session_id=session_id, opens=opens, offer_id=offer_id)
    except Refused as refused:
        raise await _way_forward(request, action, refused) from None
    # A called roll is a new message, so that the table sees it however far the call has scrolled.
    edits = session_id is not None and not request.private and not isinstance(action, RollCalled)
    t = request.message_words if edits else request.words
    return await request.aside(_replies, done, action, t, edits, quick=is_small(done.session))


def _replies(done: Done, action: Action, t: Words, edits: bool) -> Reply:
    reply, others = _reply(done, action, t, edits)
    news = [check_reply(done.session, check, t) for check in others if _is_news(check)]
    if len(news) > _FOLLOW_UPS:
        lines = [line for later in news for line in (later.headline, *later.lines)]
        news = [Reply(t("ae-other-checks"), lines)]
    outdated = _subjects(done.before) - _subjects(done.session)
    return replace(reply, then=[*reply.then, *news], outdates=list(outdated))


def _subjects(session: Session) -> set[Hashable]:
    return {check_subject(session, check) for check in session.open_checks} | {
        table_view.call_subject(session, call) for call in session.calls
    }


def _is_news(check: Check) -> bool:
    """Moving on from a failure that nobody staked on needs no message of its own."""
    moved_on = check.closing in (Closing.ROLLED_AGAIN, Closing.SESSION_ENDED)
    return not moved_on or bool(check.payouts) or any(s.picked_by_bot for s in check.steps[-1:])


def _reply(done: Done, action: Action, t: Words, edits: bool) -> tuple[Reply, list[Check]]:
    """The answer, and the other checks that the action changed."""
    session, record, changed = done.session, done.outcome.record, list(done.outcome.checks)
    if record.deed in _CHECK_DEEDS:
        check = next(check for check in session.checks if check.roller == record.subject)
        others = [other for other in changed if other.id != check.id]
        return check_reply(session, check, t, replaces=edits), others
    if record.deed is Deed.CALL or isinstance(action, BetOnCall):
        call = next(call for call in session.calls if call.roller == record.subject)
        reply = table_view.call_reply(session, call, t, replaces=edits)
        refunds = _refund_lines(done, t) if record.deed is Deed.CALL else []
        return replace(reply, lines=[*reply.lines, *refunds]), changed
    return _table_reply(done, t), changed


def _refund_lines(done: Done, t: Words) -> list[str]:
    refunds = tuple(entry for entry in done.outcome.entries if entry.reason is Reason.REFUNDED)
    return table_view.entry_lines(done.session, refunds, t)


def _table_reply(done: Done, t: Words) -> Reply:
    session, record, entries = done.session, done.outcome.record, done.outcome.entries
    actor = seat_name(session, record.actor, t)
    seat = session.seats[record.actor if record.subject is None else record.subject]
    name = seat_name(session, seat.number, t)
    changes = table_view.entry_lines(session, entries, t)
    match record.deed:
        case Deed.BET:
            staked = sum(
                s.amount for s in session.stakes_on(seat.number) if s.backer == record.actor
            )
            own = table_view.seat_line(session, session.seats[record.actor], t)
            return Reply(t("ae-bet", backer=actor, name=name, amount=staked), [own])
        case Deed.JOIN:
            return Reply(t("ae-joined", name=name), [table_view.seat_line(session, seat, t)])
        case Deed.WILL:
            headline = t("ae-will-changed", name=name, will=seat.will, last=seat.last_will)
            by = [t("ae-by-gm", name=actor)] * (seat.number != record.actor)
            return Reply(" · ".join(filter(None, [headline, escape(record.note)])), changes + by)
        case Deed.REFRESH:
            headline = t("ae-refreshed", will=session.settings.starting_will)
            return Reply(headline, changes or [t("ae-nobody-short")])
        case Deed.START:
            return Reply(
                t("ae-started", name=actor), table_view.settings_lines(session, t) + changes
            )
        case Deed.SETTINGS:
            return Reply(t("ae-settings"), table_view.settings_lines(session, t) + changes)
        case Deed.HANDOVER:
            return Reply(t("ae-handed-over", name=name))
        case Deed.UNDO:
            assert done.undone and record.undoes
            undone = table_view.record_line(session, done.undone, t)
            return Reply(t("ae-undone", number=record.undoes), [undone, *changes])
        case _:
            lines = table_view.summary_lines(session, t) + _refund_lines(done, t)
            export = Button(t("ae-button-export"), address("ae.export", t, session.id))
            return Reply(t("ae-ended"), lines, buttons=[[export]])


async def _way_forward(request: Request, action: Action, refused: Refused) -> Exception:
    refusal, session, t = refused.refusal, refused.session, request.words
    if isinstance(refusal, ShortOfWill) and isinstance(action, Paid):
        return await _offer_last_will(request, action, refusal, session)
    if isinstance(refusal, WhichCheck) and isinstance(action, Reroll):
        return Offer(refusal, _which_check(request, action, session))
    if isinstance(refusal, StaleCheck):
        for check in session.checks:
            if check.id == refusal.values["check"]:
                now = check_reply(session, check, t)
                return Offer(Refusal("ae-stale-now"), now.buttons, [now.headline, *now.lines])
    return refusal


async def _offer_last_will(
    request: Request, action: Paid, refusal: ShortOfWill, session: Session
) -> Exception:
    short = int(refusal.values["short"])
    agreed = action.but(agreed_last_will=short, agreed_at=session.standing(request.user_id))
    if isinstance(agreed, Reroll | BuySuccess):
        # The agreement is for the check as it stands now, and no other.
        agreed = agreed.but(check=refusal.check)
    if isinstance(agreed, Reroll):
        agreed = agreed.but(player=None)
    key = await remember(request, agreed.model_dump_json())
    if key is None:
        return refusal
    t = request.words
    where = address("ae.last", t, session.id, request.id, key)
    return Offer(refusal, [[Button(t("ae-button-last-will", amount=short), where, Style.DANGER)]])


def _which_check(request: Request, action: Reroll, session: Session) -> list[list[Button]]:
    seat, t = session.seat_of(request.user_id), request.words
    buttons = [
        Button(
            t("ae-which", name=session.seats[c.roller].name, roll=f"{c.roll:02}", target=c.target),
            address("ae.reroll", t, session.id, c.id, c.revision, action.digit or "choose"),
        )
        for c in session.open_checks
        if c.rerolls_left and (seat is None or c.may_be_rerolled_by(seat.number))
    ][-25:]
    width = 1 + (len(buttons) - 1) // 5
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]
