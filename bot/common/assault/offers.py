"""The ways forward that go with a refusal."""

from collections.abc import Iterable
from itertools import compress

from pydantic import TypeAdapter

from bot.common.assault.check_view import check_reply
from bot.common.assault.people import person_of
from bot.common.assault.service import Refused
from bot.common.memos import remember
from bot.interactions.errors import Offer
from bot.interactions.request import Request
from bot.presentation.replies import Button, Menu, Style, address, in_rows
from rules.assault.actions import (
    Accept,
    Action,
    BuySuccess,
    ChangeWill,
    CheckRef,
    Choose,
    Paid,
    Payment,
    Reroll,
)
from rules.assault.checks import StaleCheck, WhichCheck
from rules.assault.d100 import Digit
from rules.assault.session import act
from rules.assault.state import Check, Session
from rules.assault.turn import ShortOfWill
from rules.assault.will import WhoseWill
from rules.dice import SystemDice
from rules.errors import Refusal

PAYMENT: TypeAdapter[Payment] = TypeAdapter(Payment)


async def way_forward(request: Request, action: Action, refused: Refused) -> Exception:
    refusal, session, t = refused.refusal, refused.session, request.words
    if isinstance(refusal, ShortOfWill) and isinstance(action, Paid):
        return await _offer_last_will(request, action, refusal, session)
    if isinstance(refusal, WhichCheck) and isinstance(action, Reroll):
        return Offer(refusal, await _which_check(request, action, session))
    if isinstance(refusal, WhoseWill) and isinstance(action, ChangeWill):
        return Offer(refusal, await _whose_will(request, action, session))
    if isinstance(refusal, StaleCheck):
        for check in session.checks:
            if check.id == refusal.values["check"]:
                now = check_reply(session, check, t, odds=request.shows_odds)
                barred = await _barred_buttons(request, session, check)
                rows = [
                    [button for button in row if button.address not in barred]
                    for row in now.buttons
                    if not isinstance(row, Menu)
                ]
                return Offer(Refusal("ae-stale-now"), rows, [now.headline, *now.lines])
    return refusal


async def _allowed(request: Request, session: Session, actions: Iterable[Action]) -> list[bool]:
    """Tries each as this player, with dice that nobody sees, and saves nothing."""
    actor = await person_of(request)

    def is_allowed(action: Action) -> bool:
        try:
            act(session, actor, action, SystemDice())
        except Refusal as refusal:
            return isinstance(refusal, ShortOfWill)  # which leads on to an offer of Last Will
        return True

    return await request.aside(lambda: list(map(is_allowed, actions)))


async def _barred_buttons(request: Request, session: Session, check: Check) -> set[str]:
    """Returns the addresses of the check's buttons that this player would be refused."""
    ref, t = CheckRef(id=check.id, revision=check.revision), request.words
    shown = session.id, check.id, check.revision
    actions: dict[str, Action] = {
        address("ae.accept", t, *shown): Accept(check=ref),
        address("ae.success", t, *shown): BuySuccess(check=ref),
        address("ae.reroll", t, *shown, "choose"): Reroll(check=ref),
    }
    for digit in Digit:
        actions[address("ae.reroll", t, *shown, digit)] = Reroll(digit=digit, check=ref)
        actions[address("ae.choose", t, *shown, digit)] = Choose(digit=digit, check=ref)
    barred = set(actions).difference(
        compress(actions, await _allowed(request, session, actions.values()))
    )
    if (roller := session.seats[check.roller].user) and roller != request.user_id:
        barred.add(address("ae.hit", t, roller, check.attacker, check.attack))
    return barred


async def _whose_will(request: Request, action: ChangeWill, session: Session) -> list[list[Button]]:
    if (key := await remember(request, action.model_dump_json())) is None:
        return []
    t = request.words
    buttons = [
        Button(label, address("ae.whose", t, session.id, request.id, everyone, key))
        for label, everyone in ((t("ae-button-everyone"), 1), (t("ae-button-myself"), 0))
    ]
    tries = [action.but(everyone=True), action.but(everyone=False)]
    return [list(compress(buttons, await _allowed(request, session, tries)))]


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


async def _which_check(request: Request, action: Reroll, session: Session) -> list[list[Button]]:
    seat, t = session.seat_of(request.user_id), request.words
    checks = [
        c
        for c in sorted(session.open_checks, key=lambda check: check.id)
        if c.rerolls_left and (seat is None or c.may_be_rerolled_by(seat.number))
    ][-25:]
    tries = [action.but(check=CheckRef(id=c.id, revision=c.revision)) for c in checks]
    buttons = [
        Button(
            t("ae-which", name=session.seats[c.roller].name, roll=f"{c.roll:02}", target=c.target),
            address("ae.reroll", t, session.id, c.id, c.revision, action.digit or "choose"),
        )
        for c in compress(checks, await _allowed(request, session, tries))
    ]
    return in_rows(buttons, 1 + max(len(buttons) - 1, 0) // 5)
