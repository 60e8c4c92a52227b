"""/mydata: everything that is stored about a player."""

import asyncio
import json
from dataclasses import asdict
from typing import Any

from discord.ext import commands
from discord.utils import snowflake_time

from bot.history import read_history
from bot.replies import Button, File, Reply, Style, address
from bot.request import Request
from bot.routing import command, route
from rules.assault.actions import Leave, Person
from rules.assault.session import act
from rules.assault.state import Session
from rules.errors import Refusal


class MyData(commands.GroupCog, name="mydata"):
    @command(private=True)
    async def export(self, request: Request) -> Reply:
        user = request.user_id
        async with request.read() as transaction:
            decks = await transaction.magic.decks(user)
            active = await transaction.magic.deck_names(user)
            libraries = await transaction.magic.libraries(user)
            profiles = await transaction.profiles.saved(user)
            memos = await transaction.memos.owned_by(user)
            sessions = await transaction.assault.attended_by(user)
        data = {
            "user_id": str(user),
            "magic_decks": [
                {
                    "name": deck.name,
                    "active": active[deck.name],
                    "cards": [
                        e.card._asdict() | {"copies": e.copies, "keys": e.keys}
                        for e in deck.entries
                    ],
                }
                for deck in decks
            ],
            "magic_libraries": {
                str(channel): lib.model_dump() for channel, lib in libraries.items()
            },
            "warhammer_profiles": profiles,
            "text_behind_buttons": [
                {"channel_id": str(m.channel_id), "text": m.body} for m in memos
            ],
            "assault_sessions": [await _session_data(request, *each) for each in sessions],
        }
        text = await asyncio.to_thread(json.dumps, data, ensure_ascii=False, indent=1)
        file = File("zorome-data.json", text.encode())
        return Reply(request.words("mydata-exported"), files=[file], private=True)

    @command(private=True)
    async def delete(self, request: Request) -> Reply:
        t = request.words
        where = address("mydata.delete", t, request.user_id)
        confirm = Button(t("mydata-button-delete"), where, Style.DANGER)
        cancel = Button(t("button-cancel"), address("cancel", t))
        return Reply(t("mydata-confirm"), buttons=[[confirm, cancel]], private=True)

    @route("mydata.delete")
    async def on_delete(self, request: Request, user: int) -> Reply:
        if user != request.user_id:
            raise Refusal("button-not-yours")
        async with request.change() as transaction:
            for channel_id, session in await transaction.assault.attended_by(user):
                seat = session.seat_of(user)
                assert seat
                if not session.ended:
                    outcome = act(
                        session, Person(user=user, name=seat.name), Leave(), request.bot.dice
                    )
                    session = await transaction.assault.save(
                        channel_id, request.interaction.id, session, outcome
                    )
                await transaction.assault.anonymise(session, seat.number)
            await transaction.magic.forget(user)
            await transaction.profiles.forget(user)
            await transaction.memos.forget(user)
        await request.bot.database.scrub()
        return Reply(request.message_words("mydata-deleted"), private=True, replaces=True)


async def _session_data(request: Request, channel_id: int, session: Session) -> dict[str, Any]:
    """The player's own part in a session. Others appear only as seat numbers."""
    seat = session.seat_of(request.user_id)
    assert seat
    history = []
    async for logged in read_history(request, session.id, 1, session.revision):
        entries = [asdict(entry) for entry in logged.entries if entry.seat == seat.number]
        involved = seat.number in (logged.record.actor, logged.record.subject)
        if involved or entries:
            when = snowflake_time(logged.interaction_id).isoformat()
            action = asdict(logged.record) | {"dice": logged.dice} if involved else {}
            history.append({"number": logged.number, "time": when, **action, "ledger": entries})
    return {
        "channel_id": str(channel_id),
        "ended": session.ended,
        "gm": session.gm == seat.number,
        "seat": seat.model_dump(exclude={"user"}),
        "stakes": [stake.model_dump() for stake in session.stakes if stake.backer == seat.number],
        "history": history,
    }
