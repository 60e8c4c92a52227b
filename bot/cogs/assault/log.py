"""A session's history, page by page or as CSV."""

import asyncio
from collections.abc import Iterator

from discord import app_commands
from discord.utils import snowflake_time

from bot.cogs.assault import table_view
from bot.history import read_history
from bot.i18n import Words
from bot.options import MAX_CHOICES, Interaction
from bot.replies import Button, File, Reply, address
from bot.request import Request
from bot.routing import command, route
from bot.spreadsheet import Cell, csv_bytes
from rules.assault.state import Session
from rules.errors import Refusal
from storage.assault import Logged

_PAGE = 10
_ACTIONS_PER_FILE = 20_000  # keeps a file well under Discord's 10 MiB
_FILES = 10


async def _sessions(interaction: Interaction, typed: str) -> list[app_commands.Choice[int]]:
    request = Request(interaction)
    async with request.read() as transaction:
        listing = await transaction.assault.listing(request.channel_id)
    return [
        app_commands.Choice(
            name=request.words(
                "ae-log-choice",
                number=listed.number,
                date=f"{snowflake_time(listed.first_interaction_id):%Y-%m-%d}",
                state="ended" if listed.ended else "live",
            ),
            value=listed.number,
        )
        for listed in listing
        if str(listed.number).startswith(str(typed))
    ][:MAX_CHOICES]


class LogCommands:
    @command(private=True)
    @app_commands.autocomplete(session=_sessions)
    async def log(
        self, request: Request, session: int | None = None, export: bool = False
    ) -> Reply:
        async with request.read() as transaction:
            listing = await transaction.assault.listing(request.channel_id)
        if not listing:
            raise Refusal("ae-no-session")
        wanted = next((listed for listed in listing if session in (None, listed.number)), None)
        if wanted is None:
            raise Refusal("ae-no-such-session", latest=listing[0].number)
        if export:
            return await _export(request, wanted.id)
        return await _page(request, wanted.id, None)

    @route("ae.log")
    async def on_page(self, request: Request, session: int, last: int) -> Reply:
        return await _page(request, session, last)

    @route("ae.export")
    async def on_export(self, request: Request, session: int) -> Reply:
        return await _export(request, session)


async def _load(request: Request, session_id: int) -> Session:
    async with request.read() as transaction:
        session = await transaction.assault.by_id(request.channel_id, session_id)
    if session is None:
        raise Refusal("button-gone")
    return session


async def _page(request: Request, session_id: int, last: int | None) -> Reply:
    session, t = await _load(request, session_id), request.message_words
    last = min(last or session.revision, session.revision)
    first = max(1, last - _PAGE + 1)
    lines = []
    async for logged in read_history(request, session.id, first, last):
        lines.append(f"**#{logged.number}** {table_view.record_line(session, logged.record, t)}")
        lines += [f"└ {table_view.entry_line(session, entry, t)}" for entry in logged.entries]
    older = address("ae.log", t, session.id, first - 1)
    newer = address("ae.log", t, session.id, last + _PAGE)
    buttons = [
        Button(t("ae-button-older"), older, disabled=first == 1),
        Button(t("ae-button-newer"), newer, disabled=last == session.revision),
        Button(t("ae-button-export"), address("ae.export", t, session.id)),
    ]
    headline = t("ae-log", first=first, last=last, total=session.revision)
    return Reply(headline, lines, buttons=[buttons], private=True, replaces=True)


async def _export(request: Request, session_id: int) -> Reply:
    session, t = await _load(request, session_id), request.words
    files: list[File] = []
    starts = range(1, session.revision + 1, _ACTIONS_PER_FILE)[-_FILES:]
    for start in starts:
        rows: list[list[Cell]] = [list(t("ae-log-columns").split(","))]
        last = min(start + _ACTIONS_PER_FILE - 1, session.revision)
        async for logged in read_history(request, session.id, start, last):
            rows += _rows(session, logged, t)
        name = f"assault-log-{start}.csv" if len(starts) > 1 else "assault-log.csv"
        files.append(File(name, await asyncio.to_thread(csv_bytes, rows)))
    headline = t("ae-log", first=starts[0], last=session.revision, total=session.revision)
    return Reply(headline, files=files, private=True)


def _rows(session: Session, logged: Logged, t: Words) -> Iterator[list[Cell]]:
    """One row per ledger entry, or a single row for an action that moved no Will."""

    def name(seat: int | None) -> str:
        return "" if seat is None else session.seats[seat].name or t("ae-departed", seat=seat + 1)

    record = logged.record
    action: list[Cell] = [
        logged.number,
        f"{snowflake_time(logged.interaction_id):%Y-%m-%d %H:%M:%S}",
        name(record.actor),
        t.name(record.deed),
        name(record.subject),
        record.target,
        logged.dice,
        record.roll,
        t.name(record.verdict) if record.verdict else "",
        f"#{record.undoes}" if record.undoes else record.note,
    ]
    for e in logged.entries:
        yield [
            *action,
            name(e.seat),
            t.name(e.reason),
            e.will,
            e.held,
            e.last_will,
            e.excess,
            e.balance,
        ]
    if not logged.entries:
        yield [*action, *[None] * 7]
