"""Commands that run the table."""

from bot.cogs.assault.options import Payout, SomeWill, Will
from bot.common.assault import people, table_view
from bot.common.assault.answers import answer
from bot.common.assault.service import is_small, live_session, require_session, session_by_id
from bot.common.memos import recall
from bot.common.scene import service as scenes
from bot.common.undo import undo_last
from bot.interactions.cog import command, group, route
from bot.interactions.options import Label, Name, Player
from bot.interactions.request import Request
from bot.presentation.replies import Button, Reply, Style, address
from bot.presentation.text import one_line
from rules.assault.actions import (
    ChangeWill,
    Configure,
    End,
    HandOver,
    Join,
    Leave,
    Refresh,
    WillChange,
)
from rules.assault.d100 import Ruleset
from rules.assault.state import Settings
from rules.errors import Refusal


def _given(*options: Ruleset | int | None) -> dict[str, int | Ruleset]:
    """Names the options that were given, which come in the order of the fields of `Settings`."""
    named = zip(Settings.model_fields, options, strict=True)
    return {name: value for name, value in named if value is not None}


class SessionCommands:
    session = group("session")

    @command(group=session)
    async def start(
        self,
        request: Request,
        rules: Ruleset | None = None,
        will: Will | None = None,
        cap: SomeWill | None = None,
        last_will: Will | None = None,
        stake_limit: Will | None = None,
        success_payout: Payout | None = None,
        critical_payout: Payout | None = None,
    ) -> Reply:
        changes = _given(rules, will, cap, last_will, stake_limit, success_payout, critical_payout)
        return await answer(request, Configure(changes=changes, take_chair=True))

    @command(group=session)
    async def settings(
        self,
        request: Request,
        rules: Ruleset | None = None,
        will: Will | None = None,
        cap: SomeWill | None = None,
        last_will: Will | None = None,
        stake_limit: Will | None = None,
        success_payout: Payout | None = None,
        critical_payout: Payout | None = None,
    ) -> Reply:
        changes = _given(rules, will, cap, last_will, stake_limit, success_payout, critical_payout)
        if changes:
            return await answer(request, Configure(changes=changes), opens=False)
        lines = table_view.settings_lines(await require_session(request), request.words)
        return Reply(request.words("ae-settings"), lines)

    @command(group=session)
    async def gm(self, request: Request, player: Player | None = None) -> Reply:
        action = HandOver(
            player=await people.named(request, player) or await people.person_of(request)
        )
        return await answer(request, action, opens=False)

    @command(group=session, private=True)
    async def end(self, request: Request) -> Reply:
        session, t = await require_session(request), request.words
        scene = await scenes.look(request)
        if scene.runner:
            scene.require_runner(request)
        confirm = Button(t("ae-button-end"), address("ae.end", t, session.id), Style.DANGER)
        cancel = Button(t("button-cancel"), address("cancel", t))
        question = t("ae-confirm-end", checks=len(session.open_checks), stakes=len(session.stakes))
        lines = [t("ae-confirm-end-fight")] if scene.order else []
        return Reply(question, lines, buttons=[[confirm, cancel]], private=True)

    @route("ae.end")
    async def on_end(self, request: Request, session: int) -> Reply:
        return await answer(request, End(), session_id=session)

    @command()
    async def join(self, request: Request, name: Name = "", will: Will | None = None) -> Reply:
        return await answer(request, Join(name=one_line(name), will=will))

    @command()
    async def will(
        self,
        request: Request,
        action: WillChange,
        amount: Will,
        reason: Label = "",
        player: Player | None = None,
        last_will: bool = False,
        everyone: bool | None = None,
    ) -> Reply:
        if player and everyone:
            raise Refusal("ae-player-or-everyone")
        change = ChangeWill(
            change=action,
            amount=amount,
            reason=one_line(reason),
            player=await people.named(request, player),
            of_last_will=last_will,
            everyone=everyone,
        )
        return await answer(request, change)

    @route("ae.whose")
    async def on_whose(
        self, request: Request, session: int, offer: int, everyone: int, key: str
    ) -> Reply:
        change = ChangeWill.model_validate_json(await recall(request, key, owner_only=True))
        change = change.but(everyone=bool(everyone))
        return await answer(request, change, session_id=session, offer_id=offer)

    @command()
    async def leave(self, request: Request, player: Player | None = None) -> Reply:
        return await answer(request, Leave(player=await people.named(request, player)), opens=False)

    @command()
    async def refresh(self, request: Request) -> Reply:
        players = await people.seated(request, await live_session(request))
        action = Refresh(players=tuple(person for person, _ in players))
        return await answer(request, action, opens=False)

    @command()
    async def undo(self, request: Request) -> Reply:
        return await undo_last(request, order_first=False)

    @command()
    async def status(self, request: Request) -> Reply:
        session, t = await require_session(request), request.words
        odds = request.shows_odds
        return await request.aside(
            table_view.status_reply, session, t, odds, quick=is_small(session)
        )

    @route("ae.table")
    async def on_table_details(self, request: Request, session: int) -> Reply:
        table, t = await session_by_id(request, session), request.words
        return await request.aside(table_view.status_details, table, t, quick=is_small(table))
