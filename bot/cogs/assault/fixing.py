"""/ae fix: finds the latest thing that has a target, a call or a check, and corrects it."""

import asyncio
from dataclasses import replace

from bot.common.assault.answers import answer
from bot.common.assault.call_view import posted_calls
from bot.common.assault.service import require_session
from bot.common.assault.targets import read_target, try_target
from bot.common.characters.service import NOBODY, played_sheet, sheet_of
from bot.common.scene import service as scenes
from bot.interactions.options import User
from bot.interactions.request import Request
from bot.presentation.replies import Reply
from bot.presentation.text import one_line
from rules.assault.actions import Aim, Fix, FixCall
from rules.assault.state import Call, Check, Session, TableCall
from rules.characters.sheet import Sheet
from rules.errors import Refusal
from rules.text import tidy


def _latest(session: Session, user: int, player: User | None) -> Check | Call | TableCall:
    """Finds the player's; or else the table's, or one's own if there is no GM."""
    seat = session.seat_of(player.id if player else user)
    if seat and (player or session.gm is None):
        own: list[Check | Call | TableCall] = [c for c in session.checks if c.roller == seat.number]
        own += [call for call in session.calls if call.roller == seat.number]
        if not player:
            own += [call for call in posted_calls(session) if call.caller == seat.number]
        if own:
            return _with_its_call(session, max(own, key=_newness), is_one=bool(player))
    if player:
        raise Refusal("ae-player-has-no-check", name=player.name)
    everything: list[Check | Call | TableCall] = [*session.checks, *posted_calls(session)]
    if not everything:
        raise Refusal("ae-nothing-to-fix")
    return _with_its_call(session, max(everything, key=_newness), is_one=False)


def _newness(each: Check | Call | TableCall) -> tuple[int, bool]:
    return each.id, isinstance(each, TableCall)


def _with_its_call(
    session: Session, found: Check | Call | TableCall, *, is_one: bool
) -> Check | Call | TableCall:
    """Takes an answer to a call for everyone as that call, unless one player was named."""
    to_all, call = session.table_call, found.call if isinstance(found, Check) else None
    is_answer = to_all and call and call.id == to_all.id
    is_as_called = isinstance(found, Check) and call and call.target == found.base_target
    return to_all if to_all and is_answer and is_as_called and not is_one else found


def _own_label(label: str, target: int, sheet: Sheet, request: Request) -> str:
    """Takes the old target off a label, which starts with it if it was given by name."""
    words = label.split(" ")
    for count in range(min(len(words), 4), 0, -1):
        old = try_target(" ".join(words[:count]), sheet, request.words)
        if (
            old
            and old.label
            and min(old.value, 99) == target
            and not any(map(sheet.action_named, old.names))
        ):
            return " ".join(words[count:])
    return label


def _from(old: str, text: str) -> str:
    """Reads `+10` as a change to the old target."""
    return old + text if tidy(text).startswith(("+", "-")) else text


async def _fix_check(request: Request, session: Session, check: Check, text: str) -> Reply:
    user = session.seats[check.roller].user or 0
    sheet = await sheet_of(request, check.figure, user) or await played_sheet(request, user)
    label = _own_label(check.label, check.base_target, sheet, request)
    aim = read_target(_from(str(check.base_target), text), sheet, request.words).aim(label)
    action = Fix(**dict(aim), check=check.id).but(attack=aim.attack or check.attack)
    reply = await answer(request, action, session_id=session.id)
    if check.effect and check.verdict.succeeded and aim.attack not in ("", check.attack):
        return replace(reply, lines=[*reply.lines, request.words("ae-fix-keeps-damage")])
    return reply


async def _fix_call(request: Request, session: Session, call: Call | TableCall, text: str) -> Reply:
    aims: list[tuple[int, Aim]] = []
    text = _from(call.text if isinstance(call, TableCall) else str(call.target), text)
    answered = [c.roller for c in session.checks if c.call and c.call.id == call.id]
    waiting = [each.roller for each in session.called(call.id)]
    sheet, lacking = NOBODY, None
    for seat in [call.roller] if isinstance(call, Call) else [*waiting, *answered]:
        await asyncio.sleep(0)  # two hundred sheets in one go would stall other tables
        sheet = await played_sheet(request, session.seats[seat].user or 0)
        label = call.label
        if isinstance(call, Call):
            label = _own_label(label, call.target, sheet, request)
        if target := try_target(text, sheet, request.words):
            aims.append((seat, target.aim(label)))
        else:
            lacking = sheet
    if lacking or not aims:
        read_target(text, lacking or sheet, request.words)  # refuses a typo, and names who lacks it
    shown = one_line(text) if isinstance(call, TableCall) else ""
    action = FixCall(call=call.id, text=shown, aims=tuple(aims))
    return await answer(request, action, session_id=session.id)


async def fix(request: Request, text: str, player: User | None) -> Reply:
    session = await require_session(request)
    found = _latest(session, request.user_id, player)
    if not player and await scenes.was_rolled_apart(request):
        raise Refusal("ae-fix-not-kept")
    if isinstance(found, Check):
        return await _fix_check(request, session, found, text)
    return await _fix_call(request, session, found, text)
