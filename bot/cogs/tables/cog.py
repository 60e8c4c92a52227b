"""/table."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from itertools import chain, count

from bot.cogs.tables import dealing, rolling, service, view
from bot.common.downloads import not_sent
from bot.common.memos import Question, question_button
from bot.common.pasting import Importer, Importing, file_field, only_file, require_whole
from bot.common.tables import service as tables
from bot.common.tables.view import row_lines, table_headline
from bot.interactions.cog import GroupCog, command, completes, route
from bot.interactions.errors import Offer
from bot.interactions.options import Attachment, Label, Name, Range, Upload, matching
from bot.interactions.request import Request
from bot.presentation.i18n import LANGUAGES, Words, words
from bot.presentation.replies import Button, Field, Form, Reply, Style, Tone, address
from bot.presentation.text import escape, one_line
from rules.characters.character import short_id
from rules.errors import Refusal
from rules.tables.decks import pack, pack_names
from rules.tables.reading import MAX_BYTES, is_table, read_table
from rules.tables.table import Table
from rules.text import name_key

_SMALL = 100  # rows
_LONGEST_NAME = 40
_COUNTED = re.compile(r"(20|1\d|[1-9]) (.+)|(.*?\D)を? ?(20|1\d|[1-9])枚")


async def _names(request: Request, typed: str) -> Iterable[str]:
    return matching(_labels(await tables.shelves(request), request.words), typed)


def _labels(shelves: list[dict[str, tables.Place]], t: Words) -> list[str]:
    """Lists every table, and marks a server's that one of the player's own would hide."""
    first = tables.first_of(shelves)
    return [
        place.name if first[key] == place else f"{place.name} {t('table-servers')}"
        for shelf in shelves
        for key, place in shelf.items()
    ]


async def _deletable_names(request: Request, typed: str) -> Iterable[str]:
    shelves = await tables.shelves(request)
    return matching(
        _labels(shelves if request.may_manage_server else shelves[:1], request.words), typed
    )


def _place(name: str, shelves: list[dict[str, tables.Place]], t: Words) -> tables.Place:
    places = tables.first_of(shelves)
    for mark in (name_key(words(each)("table-servers")) for each in LANGUAGES):
        if name_key(name).endswith(mark) and name_key(name) not in places and shelves[1:]:
            name, places = name_key(name).removesuffix(mark).strip(), shelves[-1]
    names = {key: place.name for key, place in places.items()}
    return places[service.TABLES.resolve(name, names, t)]


async def _find(request: Request, name: str) -> tuple[tables.Place, Table]:
    shelves = await tables.shelves(request)
    if name_key(name) not in tables.first_of(shelves) and pack(name):
        raise Refusal("table-only-a-deck", name=name)
    place = _place(name, shelves, request.words)
    if (table := await tables.load(request, place)) is None:
        raise service.TABLES.missing(name)
    return place, table


async def _deck_names(request: Request, typed: str) -> Iterable[str]:
    own = _labels(await tables.shelves(request), request.words)
    return matching(dict.fromkeys([*own, *pack_names(japanese=request.words.japanese)]), typed)


async def _deck(request: Request, name: str) -> tuple[tables.Place | None, Table]:
    """Finds a table; or a standard pack, which has no place."""
    if name_key(name) not in tables.first_of(await tables.shelves(request)) and (
        cards := pack(name)
    ):
        return None, cards
    return await _find(request, name)


async def _with_count(request: Request, name: str) -> tuple[str, int]:
    """Reads `3 cards`, unless a table is called that."""
    counted = _COUNTED.fullmatch(name_key(name))
    if not counted or name_key(name) in tables.first_of(await tables.shelves(request)):
        return name, 1
    return counted[2] or counted[3], int(counted[1] or counted[4])


class Draft(Question):
    share: bool
    name: str
    rows: str = ""

    def form(self, t: Words) -> Form:
        fields = [
            Field("rows", t("table-form-rows"), self.rows, t("table-form-hint"), required=False),
            Field("name", t("table-form-name"), self.name, long=False, limit=_LONGEST_NAME),
            file_field(t),
        ]
        return Form(t("table-form"), address("table.add", t, int(self.share)), fields)


def _saved(table: Table, replaced: Table | None, lines: list[str], share: bool, t: Words) -> Reply:
    if share:
        lines.append(t("table-shared"))
    if replaced:
        lines.append(t("table-replaced"))
    files = [view.table_file(replaced, "replaced-table.txt")] if replaced else []
    return Reply(table_headline(table, t), lines, Tone.GOOD, files=files, private=True)


async def _kept_private(request: Request, table: Table) -> list[str]:
    """Names the player's own tables that a server's table mentions, and will not reach."""
    own, *_, shared = await tables.shelves(request)
    text = await request.aside(name_key, "|".join(f"[{row.text}]" for row in table.rows))
    names = [escape(p.name) for key, p in own.items() if key not in shared and f"[{key}]" in text]
    return [request.words("table-nested-private", names=request.words.join(names))] if names else []


async def _twin_notes(request: Request, name: str, key: str) -> list[str]:
    """Says so if the server has a table of that name too."""
    _, *shared = await tables.shelves(request)
    has_twin = any(name_key(name) in shelf for shelf in shared)
    return [request.words(key, name=escape(name))] if has_twin else []


async def add_table(request: Request, source: bytes | str, name: str, share: bool) -> Reply:
    if not name_key(name := one_line(name)):
        raise Refusal("char-needs-name")
    read = await request.compute(read_table, source, name)
    lines = await request.aside(view.reading_lines, read, request.words)
    replaced = await service.save(request, read.table, shared=share)
    if share:
        lines += await _kept_private(request, read.table)
    else:
        lines += await _twin_notes(request, name, "table-hides-servers")
    return _saved(read.table, replaced, lines, share, request.words)


async def _take_in(
    request: Request, source: bytes | str, name: str, fallback: str, *, share: bool = False
) -> Reply:
    """With no name from the player, it takes its title or its file's name, made free."""
    if not name:
        read = await request.compute(read_table, source, "…")
        found = next(filter(name_key, [read.title, fallback, request.words("table-unnamed")]))
        base, taken = one_line(found, _LONGEST_NAME - 4), (await tables.shelves(request))[0]
        names = chain([base], (f"{base} {number}" for number in count(2)))
        name = next(each for each in names if name_key(each) not in taken)
    return await add_table(request, source, name, share)


async def _share(request: Request, wanted: str, agreed: str = "") -> Reply:
    t = request.words
    try:
        table, replaced = await service.give_to_server(request, wanted, agreed)
    except service.NameTaken as taken:
        where = address("table.share", t, wanted, taken.revisions)
        buttons = [
            Button(t("table-button-replace"), where, Style.DANGER),
            Button(t("button-cancel"), address("cancel", t)),
        ]
        question = t("table-ask-replace", name=escape(taken.name))
        return Reply(question, [], Tone.OPEN, [buttons], private=True)
    lines = [*await _kept_private(request, table), t("table-another-deck")]
    return _saved(table, replaced, lines, True, t)


class RandomTables(Importing, GroupCog, name="table"):
    help_topic = "table"
    help_commands = ("table add", "table roll", "table show", "table list", "table delete")

    @property
    def importers(self) -> list[Importer]:
        shared = Importer("shared-table", partial(_take_in, share=True))
        return [Importer("table", _take_in, is_table), shared]

    @command(private=True)
    async def add(
        self, request: Request, name: Name, file: Upload | None = None, share: bool = False
    ) -> Reply | Form:
        service.owner_for(request, shared=share)  # to refuse before anything is typed
        if file:
            return await add_table(request, await file.read(MAX_BYTES), name, share)
        if share and name_key(name) in (await tables.shelves(request))[0]:
            return await _share(request, short_id(name))
        return Draft(share=share, name=name).form(request.words)

    @route("table.share")
    async def on_share(self, request: Request, table: str, revisions: str) -> Reply:
        return replace(await _share(request, table, revisions), replaces=True)

    @route("table.add")
    async def on_paste(
        self, request: Request, share: int, *, rows: str, name: str, file: Attachment | None = None
    ) -> Reply:
        request.private, t = True, request.words
        service.owner_for(request, shared=bool(share))  # which no edit would put right
        if file := only_file(file, rows):
            return await add_table(request, await file.read(MAX_BYTES), name, bool(share))
        await require_whole(request, "shared-table" if share else "table", name, rows)
        try:
            return await add_table(request, rows, name, bool(share))
        except Refusal as refusal:
            draft = Draft(share=bool(share), name=name, rows=rows)
            again = await question_button(request, t("button-edit"), "table.again", draft)
            raise Offer(refusal, again) from None

    @route("table.again")
    async def on_edit(self, request: Request, key: str) -> Form:
        draft = await Draft.recall(request, key)
        service.owner_for(request, shared=draft.share)
        return draft.form(request.words)

    @command(private="secret")
    @completes(name=_names)
    async def roll(
        self, request: Request, name: Label, repeat: Range[int, 1, 20] = 1, secret: bool = False
    ) -> Reply:
        place, table = await _find(request, name)
        return await rolling.roll(request, place, table, repeat, secret=secret)

    @command(private="secret")
    @completes(name=_deck_names)
    async def draw(
        self, request: Request, name: Label, count: Range[int, 1, 20] = 1, secret: bool = False
    ) -> Reply:
        name, count = await _with_count(request, name) if count == 1 else (name, count)
        place, table = await _deck(request, name)
        return await dealing.deal(
            request, place, table, table.name if place else one_line(name), count
        )

    @command()
    @completes(name=_deck_names)
    async def shuffle(self, request: Request, name: Label) -> Reply:
        place, table = await _deck(request, name)
        left = await service.shuffle(request, place, table)
        name = escape(table.name if place else name)
        return Reply(
            request.words("table-shuffled", who=escape(request.name), name=name, left=left)
        )

    @route("table.roll", private="secret")
    async def on_roll(
        self, request: Request, secret: int, repeat: int, owner: int, table: str, revision: str
    ) -> Reply:
        return await rolling.roll_again(
            request, owner, table, revision, repeat, secret=bool(secret)
        )

    @command(private="private")
    @completes(name=_names)
    async def show(self, request: Request, name: Label, private: bool = True) -> Reply:
        _, table = await _find(request, name)
        lines = await request.compute(row_lines, table, quick=len(table.rows) <= _SMALL)
        return Reply(table_headline(table, request.words), lines, private=private)

    @command("list", private=True)
    async def list_tables(self, request: Request) -> Reply:
        t = request.words
        places = [place for shelf in await tables.shelves(request) for place in shelf.values()]
        mark = f" {t('table-servers')}"
        lines = [f"📜 **{escape(p.name)}**{mark if p.is_shared else ''}" for p in places]
        return Reply(t("table-list", count=len(places)), lines, private=True)

    @command(private=True)
    @completes(name=_deletable_names)
    async def delete(self, request: Request, name: Label) -> Reply:
        place, table = await _find(request, name)
        await service.delete(request, place)
        headline = request.words("table-deleted", name=escape(table.name))
        lines = await _twin_notes(request, table.name, "table-servers-stays")
        return Reply(headline, lines, files=[view.table_file(table)], private=True)

    @command(private=True)
    @completes(name=_names)
    async def export(self, request: Request, name: Label) -> Reply:
        (_, table), t = await _find(request, name), request.words
        files = [view.table_file(table)]
        return Reply(table_headline(table, t), files=files, private=True, without_files=not_sent(t))


COGS = (RandomTables,)
