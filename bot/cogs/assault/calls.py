"""Commands and buttons that announce a check, and stake on it."""

import asyncio
import re

from bot.cogs.assault.details_view import call_details
from bot.cogs.assault.options import TargetText, Will
from bot.common.assault import people
from bot.common.assault.answers import answer
from bot.common.assault.call_view import stake_buttons
from bot.common.assault.check_view import seat_name
from bot.common.assault.service import is_small, live_session, session_by_id
from bot.common.assault.targets import (
    has_names,
    read_target,
    suggest_calls,
    try_target,
    with_notes_on,
)
from bot.common.calling import Calling
from bot.common.characters.service import NOBODY, played_sheet
from bot.common.rolling.reading import with_label_notes
from bot.common.scene.state import Scene
from bot.interactions.cog import command, completes, route
from bot.interactions.options import Label, Player
from bot.interactions.request import Request
from bot.presentation.replies import Reply, address
from bot.presentation.text import one_line
from rules.assault.actions import Announce, AnnounceToAll, Bet, BetOnCall, Cancel, RollCalled
from rules.assault.state import Session
from rules.characters import assault
from rules.characters.character import Character
from rules.characters.sheet import Sheet
from rules.errors import Refusal
from rules.notation.secrecy import hiding_words
from rules.text import tidy


def _only_runs_the_game(session: Session | None, user: int) -> bool:
    seat = session.seat_of(user) if session else None
    return bool(session and seat and seat.number == session.gm and not seat.playing)


async def _call_everyone(request: Request, session: Session | None, text: str, label: str) -> Reply:
    t, players, aims = request.words, await people.seated(request, session), []
    for person, sheet in players:
        await asyncio.sleep(0)  # two hundred sheets in one go would stall other tables
        if target := try_target(text, sheet, t):
            aims.append((person, target.aim(label)))
    sheets = [sheet for _, sheet in players if sheet is not NOBODY]
    if not aims and (sheets or not has_names(text)):
        read_target(text, sheets[0] if sheets else NOBODY, t)  # refuses a typo
    return await answer(request, AnnounceToAll(text=text, label=label, aims=tuple(aims)))


class CallCommands(Calling):
    async def take_call(
        self, request: Request, scene: Scene, dice: str, label: str
    ) -> Reply | None:
        if not (
            scene.session and (assault.is_skill(re.split("[-+ ]", dice)[0]) or dice.isdecimal())
        ):
            return None
        reply = await _call_everyone(request, scene.session, dice, label)
        return with_label_notes(reply, label, request.words, can_hide=False)

    @command()
    async def bet(self, request: Request, player: Player, amount: Will) -> Reply:
        action = Bet(player=await people.person(request, player), amount=amount)
        return await answer(request, action)

    @command()
    @completes(target=suggest_calls)
    async def call(
        self,
        request: Request,
        target: TargetText,
        player: Player | None = None,
        label: Label = "",
        everyone: bool | None = None,
    ) -> Reply:
        if player and everyone:
            raise Refusal("ae-player-or-everyone")
        if hiding_words(" " + tidy(label)):
            raise Refusal("ae-call-is-public")
        if player:
            roller, sheet = await people.with_sheet(request, player)
            if sheet is NOBODY and has_names(str(target)):
                sheet = Sheet(Character(name=player.name))  # so that the refusal names them
        else:
            session = await live_session(request)
            if everyone or (everyone is None and _only_runs_the_game(session, request.user_id)):
                reply = await _call_everyone(
                    request, session, one_line(str(target)), one_line(label)
                )
                return with_label_notes(reply, label, request.words, can_hide=False)
            roller, sheet = None, await played_sheet(request)
        read = read_target(target, sheet, request.words)
        assault.require_a_plain_check(sheet, read.names[0] if read.names else "", read.label, label)
        reply = await answer(request, Announce(**dict(read.aim(label)), player=roller))
        return with_notes_on(reply, read, label, request.words, can_hide=False)

    @command()
    async def cancel(self, request: Request, player: Player | None = None) -> Reply:
        action = Cancel(player=await people.named(request, player))
        return await answer(request, action, opens=False)

    @route("ae.cancel")
    async def on_cancel(self, request: Request, session: int, call: int) -> Reply:
        return await answer(request, Cancel(call=call), session_id=session)

    @route("ae.stake")
    async def on_stake(self, request: Request, session: int, call: int, amount: int) -> Reply:
        return await answer(request, BetOnCall(call=call, amount=amount), session_id=session)

    @route("ae.pick")
    async def on_pick(self, request: Request, session: int, call: int, *, picked: str) -> Reply:
        table, t = await session_by_id(request, session), request.words
        backed = next((each for each in table.called(call) if str(each.roller) == picked), None)
        if backed is None:
            raise Refusal("ae-call-over")
        if table.seats[backed.roller].user == request.user_id:
            raise Refusal("ae-bet-on-self")
        bets = stake_buttons(
            table, backed, t, lambda n: address("ae.back", t, session, call, picked, n)
        )
        question = t(
            "ae-back-how-much", name=seat_name(table, backed.roller, t), target=backed.target
        )
        return Reply(question, buttons=[bets], private=True)

    @route("ae.back")
    async def on_back(
        self, request: Request, session: int, call: int, roller: int, amount: int
    ) -> Reply:
        action = BetOnCall(call=call, amount=amount, roller=roller)
        return await answer(request, action, session_id=session)

    @route("ae.roll")
    async def on_roll(self, request: Request, session: int, call: int) -> Reply:
        table, own = await live_session(request), None
        if table and table.id == session and (to_all := table.table_call) and to_all.id == call:
            seat = table.seat_of(request.user_id)
            listed = [*to_all.rolled, *to_all.excused, *(each.roller for each in table.calls)]
            if not (seat and seat.number in listed):
                sheet = await played_sheet(request)
                own = read_target(to_all.text, sheet, request.words).aim(to_all.label)
        return await answer(request, RollCalled(call=call, own=own), session_id=session)

    @route("ae.early")
    async def on_early(
        self, request: Request, session: int, call: int, roller: int, amount: int
    ) -> Reply:
        action = RollCalled(call=call, boost=amount, roller=roller)
        return await answer(request, action, session_id=session)

    @route("ae.about")
    async def on_about(self, request: Request, session: int, call: int) -> Reply:
        """Shows a call's details. In a call for everyone, a player gets their own plan."""
        table = await session_by_id(request, session)
        calls, to_all = table.called(call), table.table_call
        if not calls and not (to_all and to_all.id == call):
            raise Refusal("ae-call-over")
        own = [each for each in calls if table.seats[each.roller].user == request.user_id]
        return await request.aside(
            lambda: call_details(table, own or calls, request.words, odds=request.shows_odds),
            quick=is_small(table),
        )
