"""/table."""

from collections.abc import Iterable
from dataclasses import replace

from bot.cogs.tables import service, view
from bot.common.characters.service import played_sheet
from bot.common.downloads import not_sent
from bot.common.memos import memo_button, memo_values
from bot.common.rolling.asking import RollRequest
from bot.common.rolling.shown import rolls_reply
from bot.common.rolling.tables import table_rolls
from bot.common.secret import keep_secret
from bot.common.tables import service as tables
from bot.interactions.cog import GroupCog, command, completes, route
from bot.interactions.errors import Offer
from bot.interactions.options import Name, Range, Upload, matching
from bot.interactions.request import Request
from bot.presentation.i18n import Words
from bot.presentation.replies import Field, Form, Reply, Tone, address
from bot.presentation.text import escape, one_line
from rules.errors import Refusal
from rules.tables.reading import MAX_BYTES, read_table
from rules.tables.table import Table
from rules.text import name_key

_SMALL = 100  # rows


async def _names(request: Request, typed: str) -> Iterable[str]:
    places = tables.first_of(await tables.shelves(request))
    return matching((place.name for place in places.values()), typed)


def _place(name: str, shelves: list[dict[str, tables.Place]], t: Words) -> tables.Place:
    places = tables.first_of(shelves)
    names = {key: place.name for key, place in places.items()}
    return places[service.TABLES.resolve(name, names, t)]


async def _find(request: Request, name: str) -> tuple[tables.Place, Table]:
    place = _place(name, await tables.shelves(request), request.words)
    if (table := await tables.load(request, place)) is None:
        raise service.TABLES.missing(name)
    return place, table


def _form(t: Words, share: bool, name: str, rows: str = "") -> Form:
    fields = [
        Field("rows", t("table-form-rows"), rows, t("table-form-hint")),
        Field("name", t("table-form-name"), name, long=False, limit=40),
    ]
    return Form(t("table-form"), address("table.add", t, int(share)), fields)


async def _save(
    request: Request, table: Table, lines: list[str], share: bool, moves: bool = False
) -> Reply:
    t, replaced = request.words, await service.save(request, table, shared=share, moves=moves)
    if share:
        lines.append(t("table-shared"))
    if replaced:
        lines.append(t("table-replaced"))
    files = [view.table_file(replaced, "replaced-table.txt")] if replaced else []
    return Reply(view.headline(table, t), lines, Tone.GOOD, files=files, private=True)


async def _add(request: Request, source: bytes | str, name: str, share: bool) -> Reply:
    if not name_key(name := one_line(name)):
        raise Refusal("char-needs-name")
    read = await request.compute(read_table, source, name)
    lines = await request.aside(view.reading_lines, read, request.words)
    return await _save(request, read.table, lines, share)


class RandomTables(GroupCog, name="table"):
    help_topic = "table"

    @command(private=True)
    async def add(
        self, request: Request, name: Name, file: Upload | None = None, share: bool = False
    ) -> Reply | Form:
        service.owner_for(request, shared=share)  # to refuse before anything is typed
        if file:
            return await _add(request, await file.read(MAX_BYTES), name, share)
        own = (await tables.shelves(request))[0].get(name_key(name)) if share else None
        if own and (table := await tables.load(request, own)):
            return await _save(request, table, [], share, moves=True)
        return _form(request.words, share, name)

    @route("table.add")
    async def on_paste(self, request: Request, share: int, *, rows: str, name: str) -> Reply:
        request.private, t = True, request.words
        try:
            return await _add(request, rows, name, bool(share))
        except Refusal as refusal:
            again = await memo_button(request, t("button-edit"), "table.again", share, name, rows)
            raise Offer(refusal, again) from None

    @route("table.again")
    async def on_edit(self, request: Request, key: str) -> Form:
        return _form(request.words, *await memo_values(request, key))

    @command(private="secret")
    @completes(name=_names)
    async def roll(
        self, request: Request, name: Name, repeat: Range[int, 1, 20] = 1, secret: bool = False
    ) -> Reply:
        shelves, t = await tables.shelves(request), request.words
        place = _place(name, shelves, t)
        if not (drawn := await tables.draw(request, place, shelves, repeat)):
            raise service.TABLES.missing(name)
        roller = (await played_sheet(request)).character.name or request.name
        reply = rolls_reply([table_rolls(drawn)], roller, "", t)
        again = await RollRequest(place.name, repeat=repeat).button(request, t("button-roll-again"))
        reply = replace(reply, buttons=[again] if again else [])
        return await keep_secret(request, reply) if secret else reply

    @command(private="private")
    @completes(name=_names)
    async def show(self, request: Request, name: Name, private: bool = True) -> Reply:
        _, table = await _find(request, name)
        lines = await request.compute(view.row_lines, table, quick=len(table.rows) <= _SMALL)
        return Reply(view.headline(table, request.words), lines, private=private)

    @command("list", private=True)
    async def list_tables(self, request: Request) -> Reply:
        t = request.words
        places = [place for shelf in await tables.shelves(request) for place in shelf.values()]
        mark = f" {t('table-servers')}"
        lines = [f"📜 {escape(p.name)}{mark if p.is_shared else ''}" for p in places]
        return Reply(t("table-list", count=len(places)), lines, private=True)

    @command(private=True)
    @completes(name=_names)
    async def delete(self, request: Request, name: Name) -> Reply:
        place, table = await _find(request, name)
        await service.delete(request, place)
        headline = request.words("table-deleted", name=escape(table.name))
        return Reply(headline, files=[view.table_file(table)], private=True)

    @command(private=True)
    @completes(name=_names)
    async def export(self, request: Request, name: Name) -> Reply:
        (_, table), t = await _find(request, name), request.words
        files = [view.table_file(table)]
        return Reply(view.headline(table, t), files=files, private=True, without_files=not_sent(t))


COGS = (RandomTables,)
