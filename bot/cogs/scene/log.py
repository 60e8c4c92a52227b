"""/log: a scene's steps, page by page or as CSV, and each player's luck."""

from collections.abc import AsyncIterator, Iterator

from bot.cogs.scene.luck import Luck, Thrown, luck_lines, luck_text, tally
from bot.common.downloads import download
from bot.common.scene import service
from bot.common.scene.telling import counter_name, event_line
from bot.interactions.cog import command, completes, route
from bot.interactions.options import Label
from bot.interactions.request import Request
from bot.interactions.suggestions import BRACKETS, Noted, with_notes
from bot.presentation.i18n import Words
from bot.presentation.replies import Button, Reply, address
from bot.presentation.spreadsheet import CSV_START, Cell, csv_text
from bot.presentation.text import plain
from rules.errors import Refusal
from rules.scene.journal import Happening
from rules.text import tidy
from storage.repositories.journal import Entry, Span

_PAGE = 12
_EVENTS_OF_A_STEP = 8
_MOST_THROWS = 20_000
_THROWS = (Happening.ROLL, Happening.MOVE, Happening.DAMAGE, Happening.HEALING)


@with_notes(BRACKETS)
async def _scenes(request: Request, typed: str) -> Iterator[Noted]:
    spans = enumerate(await service.scenes(request), 1)
    return (
        Noted(str(n), f"{s.started:%Y-%m-%d %H:%M} UTC")
        for n, s in spans
        if str(n).startswith(typed)
    )


async def _span(request: Request, first: int) -> Span:
    if span := next((each for each in await service.scenes(request) if each.first == first), None):
        return span
    raise Refusal("button-gone")


def _lines(entry: Entry, t: Words) -> list[str]:
    if entry.step is None:
        return [t("log-removed-step")]
    events = entry.step.events
    lines = [event_line(each, t) for each in events[:_EVENTS_OF_A_STEP]]
    if len(events) > _EVENTS_OF_A_STEP:
        lines.append(t("log-more", count=len(events) - _EVENTS_OF_A_STEP))
    if entry.is_undone and lines:
        lines[0] = f"{t('log-was-undone')} {lines[0]}"
    return [*lines[:1], *(f"└ {line}" for line in lines[1:])]


async def _page(request: Request, span: Span, last: int) -> Reply:
    t, last = request.message_words, min(last, span.last)
    first = max(span.first, last - _PAGE + 1)
    entries = service.entries(request, first, last)
    lines = [line async for entry in entries for line in _lines(entry, t)]
    older, newer = (address("log.page", t, span.first, end) for end in (first - 1, last + _PAGE))
    buttons = [
        Button(t("ae-button-older"), older, disabled=first == span.first),
        Button(t("ae-button-newer"), newer, disabled=last == span.last),
        Button(t("log-button-luck"), address("log.luck", t, span.first)),
        Button(t("ae-button-export"), address("log.export", t, span.first)),
    ]
    is_live = (await service.look(request)).is_running and span == (await service.scenes(request))[
        0
    ]
    headline = t("log-title", date=f"{span.started:%Y-%m-%d}", state="live" if is_live else "ended")
    return Reply(
        headline, lines, buttons=[buttons], footer=t("log-scope"), private=True, replaces=True
    )


async def _lucks(request: Request, span: Span) -> list[tuple[str, Luck]]:
    """Counts an enemy's rolls as those of whoever made them, under that person's name."""
    throws, names = [], {}
    async for entry in service.entries(
        request, max(span.first, span.last - _MOST_THROWS), span.last
    ):
        for event in entry.step.events if entry.step and not entry.is_undone else ():
            if entry.step and event.kind in _THROWS and (event.dice or event.chance is not None):
                user, system = (
                    event.user or entry.user,
                    event.code if event.kind is Happening.ROLL else "",
                )
                names[user] = event.name if event.user else entry.step.person
                throws.append(
                    Thrown(user, event.dice, system, event.succeeded, event.chance, event.amount)
                )
    lucks = await request.compute(tally, throws[-_MOST_THROWS:], quick=not throws)
    return [(names[user], luck) for user, luck in lucks.items()]


def _rows(entry: Entry, t: Words) -> Iterator[list[Cell]]:
    for event in entry.step.events if entry.step else ():
        assert entry.step
        is_count = event.kind in (Happening.COUNTER, Happening.WILL)
        yield [
            f"{entry.time:%Y-%m-%d %H:%M:%S}",
            entry.step.person,
            event.name,
            plain(event_line(event, t)),
            event.dice,
            counter_name(event, t) if is_count else "",
            event.amount if is_count or event.kind in _THROWS else None,
            event.after if is_count else None,
            t("log-yes") if entry.is_undone else "",
        ]


async def _export(request: Request, span: Span) -> Reply:
    t, lucks = request.words, await _lucks(request, span)

    async def sheet() -> AsyncIterator[str]:
        yield CSV_START + csv_text([t("log-columns").split(",")])
        async for entry in service.entries(request, span.first, span.last):
            yield csv_text(_rows(entry, t))
        for name, luck in lucks:
            yield csv_text(
                [["", "", name, f"{t('log-button-luck')}: {luck_text(luck, t)}", *[None] * 5]]
            )

    headline = t("log-title", date=f"{span.started:%Y-%m-%d}", state="file")
    return await download(request, headline, "scene-log.csv", sheet())


class LogCommands:
    @command(private=True)
    @completes(scene=_scenes)
    async def log(self, request: Request, export: bool = False, scene: Label = "") -> Reply:
        request.require_install()
        if not (spans := await service.scenes(request)):
            raise Refusal("log-empty")
        numbered = {str(number): span for number, span in enumerate(spans, 1)}
        if not (span := numbered.get(tidy(scene) or "1")):
            raise Refusal("log-no-such-scene", count=len(spans))
        return await (_export(request, span) if export else _page(request, span, span.last))

    @route("log.page")
    async def on_page(self, request: Request, scene: int, last: int) -> Reply:
        return await _page(request, await _span(request, scene), last)

    @route("log.export")
    async def on_export(self, request: Request, scene: int) -> Reply:
        return await _export(request, await _span(request, scene))

    @route("log.luck")
    async def on_luck(self, request: Request, scene: int) -> Reply:
        t, lucks = request.words, await _lucks(request, await _span(request, scene))
        lines = luck_lines(lucks, t) or [t("log-no-luck")]
        return Reply(t("log-luck"), lines, footer=t("log-luck-method"), private=True)
