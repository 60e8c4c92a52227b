"""A session's history, page by page or as CSV."""

from collections.abc import AsyncIterator, Iterator

from bot.common.assault import service, table_view
from bot.common.downloads import download
from bot.interactions.cog import command, completes, route
from bot.interactions.options import Label
from bot.interactions.request import Request
from bot.interactions.suggestions import BRACKETS, Noted, with_notes
from bot.presentation.i18n import Words
from bot.presentation.replies import Button, Reply, address
from bot.presentation.spreadsheet import CSV_START, Cell, csv_text
from rules.assault.state import Session
from rules.errors import Refusal
from rules.text import tidy
from storage.repositories.assault import Listed, Logged

_PAGE = 10


@with_notes(BRACKETS)
async def _sessions(request: Request, typed: str) -> Iterator[Noted]:
    def note(listed: Listed) -> str:
        state, date = "ended" if listed.ended else "live", f"{listed.started:%Y-%m-%d}"
        return request.words("ae-log-choice", date=date, state=state)

    listing = await service.listing(request)
    return (
        Noted(str(each.number), note(each))
        for each in listing
        if str(each.number).startswith(typed)
    )


class LogCommands:
    @command(private=True)
    @completes(session=_sessions)
    async def log(self, request: Request, session: Label = "", export: bool = False) -> Reply:
        listing = await service.listing(request)
        if not listing:
            raise Refusal("ae-no-session")
        number = tidy(str(session))  # an int comes from a client that has yet to learn it is text
        wanted = next((listed for listed in listing if number in ("", str(listed.number))), None)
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


async def _page(request: Request, session_id: int, last: int | None) -> Reply:
    session, t = await service.session_by_id(request, session_id), request.message_words
    last = min(last or session.revision, session.revision)
    first = max(1, last - _PAGE + 1)
    page = [logged async for logged in service.history(request, session, first, last)]
    lines = await request.aside(_page_lines, session, page, t, quick=service.is_small(session))
    older = address("ae.log", t, session.id, first - 1)
    newer = address("ae.log", t, session.id, last + _PAGE)
    buttons = [
        Button(t("ae-button-older"), older, disabled=first == 1),
        Button(t("ae-button-newer"), newer, disabled=last == session.revision),
        Button(t("ae-button-export"), address("ae.export", t, session.id)),
    ]
    headline = t("ae-log", first=first, last=last, total=session.revision)
    return Reply(headline, lines, buttons=[buttons], private=True, replaces=True)


def _as_of(session: Session, action: int) -> Session:
    """Gives each seat the name that it had then."""
    if not any(seat.former_names for seat in session.seats):
        return session
    seats = (s.but(name=s.name_at(action)) if s.former_names else s for s in session.seats)
    return session.but(seats=tuple(seats))


def _page_lines(now: Session, page: list[Logged], t: Words) -> list[str]:
    lines = []
    for logged in page:
        session = _as_of(now, logged.number)
        lines.append(f"**#{logged.number}** {table_view.record_line(session, logged.record, t)}")
        lines += [f"└ {table_view.entry_line(session, entry, t)}" for entry in logged.entries]
    return lines


async def _export(request: Request, session_id: int) -> Reply:
    session, t = await service.session_by_id(request, session_id), request.words

    async def sheet() -> AsyncIterator[str]:
        yield CSV_START + csv_text([t("ae-log-columns").split(",")])
        async for logged in service.history(request, session, 1, session.revision):
            yield csv_text(_rows(_as_of(session, logged.number), logged, t))

    headline = t("ae-log", first=1, last=session.revision, total=session.revision)
    return await download(request, headline, "assault-log.csv", sheet())


def _rows(session: Session, logged: Logged, t: Words) -> Iterator[list[Cell]]:
    """Yields a row per ledger entry, or a single row for an action that moved no Will."""

    def name(seat: int | None) -> str:
        return "" if seat is None else session.seats[seat].name or t("ae-departed", seat=seat + 1)

    record = logged.record
    action: list[Cell] = [
        logged.number,
        f"{logged.time:%Y-%m-%d %H:%M:%S}",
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
        amounts = e.will, e.held, e.last_will, e.excess, e.balance
        yield [*action, name(e.seat), t.name(e.reason), *amounts]
    if not logged.entries:
        yield [*action, *[None] * 7]
