"""The ways forward that go with a refusal."""

from pydantic import TypeAdapter

from bot.cogs.assault.check_view import check_reply
from bot.cogs.assault.service import Refused
from bot.common.memos import remember
from bot.interactions.errors import Offer
from bot.interactions.request import Request
from bot.presentation.replies import Button, Style, address, in_rows
from rules.assault.actions import Action, BuySuccess, ChangeWill, Paid, Payment, Reroll
from rules.assault.checks import StaleCheck, WhichCheck
from rules.assault.state import Session
from rules.assault.turn import ShortOfWill
from rules.assault.will import WhoseWill
from rules.errors import Refusal

PAYMENT: TypeAdapter[Payment] = TypeAdapter(Payment)


async def way_forward(request: Request, action: Action, refused: Refused) -> Exception:
    refusal, session, t = refused.refusal, refused.session, request.words
    if isinstance(refusal, ShortOfWill) and isinstance(action, Paid):
        return await _offer_last_will(request, action, refusal, session)
    if isinstance(refusal, WhichCheck) and isinstance(action, Reroll):
        return Offer(refusal, _which_check(request, action, session))
    if isinstance(refusal, WhoseWill) and isinstance(action, ChangeWill):
        key = await remember(request, action.model_dump_json())
        buttons = [
            Button(label, address("ae.whose", t, session.id, request.id, everyone, key or ""))
            for label, everyone in ((t("ae-button-everyone"), 1), (t("ae-button-myself"), 0))
        ]
        return Offer(refusal, [buttons] if key else [])
    if isinstance(refusal, StaleCheck):
        for check in session.checks:
            if check.id == refusal.values["check"]:
                now = check_reply(session, check, t, odds=request.shows_odds)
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
        for c in sorted(session.open_checks, key=lambda check: check.id)
        if c.rerolls_left and (seat is None or c.may_be_rerolled_by(seat.number))
    ][-25:]
    width = 1 + (len(buttons) - 1) // 5
    return in_rows(buttons, width)
