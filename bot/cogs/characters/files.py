"""/char import and export."""

from collections import Counter
from collections.abc import Sequence
from pathlib import PurePath

from pydantic import TypeAdapter

from bot.cogs.characters import view
from bot.cogs.characters.sheets import EntryName, character_names
from bot.cogs.characters.storing import Import, store
from bot.common.characters import service as characters
from bot.common.characters.service import played_sheet
from bot.common.downloads import not_sent
from bot.common.memos import recall, remember
from bot.common.pasting import Importer, Importing, file_field, only_file, require_whole
from bot.interactions.cog import command, completes, route
from bot.interactions.options import MAX_CHOICES, Attachment, Upload
from bot.interactions.request import Request
from bot.presentation.i18n import Words
from bot.presentation.replies import (
    Button,
    Field,
    Form,
    Menu,
    Reply,
    Style,
    address,
    in_rows,
)
from bot.presentation.text import escape, one_line
from rules.characters.character import MAX_NAME, Character
from rules.characters.importing import MAX_FILE_BYTES, is_character, read_characters
from rules.errors import Refusal
from rules.text import name_key

_ROOM = TypeAdapter(list[Character])
_BUTTONS = 12
_MENUS = 4


def import_form(t: Words, name: str) -> Form:
    fields = [
        Field("text", t("char-form-text"), hint=t("char-form-hint"), required=False),
        Field("name", t("char-form-name"), name, required=False, long=False, limit=MAX_NAME),
        file_field(t),
    ]
    return Form(t("char-form-import"), address("char.import", t), fields)


async def _from_file(request: Request, file: Attachment, name: str) -> Reply:
    data = await file.read(MAX_FILE_BYTES)
    return await import_characters(request, data, name, PurePath(file.name).stem)


class FileCommands(Importing):
    @property
    def importers(self) -> list[Importer]:
        return [Importer("character", import_characters, is_character)]

    @command("import", private=True)
    async def import_(
        self, request: Request, file: Upload | None = None, name: EntryName = ""
    ) -> Reply | Form:
        if file is None:
            return import_form(request.words, name)
        return await _from_file(request, file, name)

    @route("char.import")
    async def on_paste(
        self, request: Request, *, text: str, name: str, file: Attachment | None = None
    ) -> Reply:
        request.private = True
        if file := only_file(file, text):
            return await _from_file(request, file, name)
        await require_whole(request, "character", name, text)
        return await import_characters(request, text, name)

    @route("char.choose")
    async def on_choose(self, request: Request, key: str, place: int, *, picked: str = "") -> Reply:
        room = _ROOM.validate_json(await recall(request, key, owner_only=True))
        place = int(picked) if picked else place
        chosen = room if place < 0 else [room[place]]
        return await store(request, Import(characters=tuple(chosen)), "ask")

    @command(private=True)
    @completes(name=character_names)
    async def export(self, request: Request, name: EntryName = "") -> Reply:
        character, t = (await characters.find(request, name)).character, request.words
        headline = t("char-exported", name=escape(character.name))
        files = [view.character_file(character)]
        return Reply(headline, files=files, private=True, without_files=not_sent(t))


def _told_apart(room: list[Character]) -> list[Character]:
    seen: Counter[str] = Counter()
    named = []
    for character in room:
        name = character.name
        while seen[name_key(name)]:
            seen[name_key(character.name)] += 1
            name = f"{character.name[: MAX_NAME - 4]} {seen[name_key(character.name)]}"
        seen[name_key(name)] += 1
        named.append(character.but(name=name))
    return named


async def import_characters(
    request: Request, source: bytes | str, name: str = "", fallback: str = ""
) -> Reply:
    """Imports characters. `name` chooses among several, or renames one.

    Only `name` replaces a character unasked. One that has no name is called `fallback`, or else
    after the character in play.
    """
    request.private, name = True, one_line(name)
    if not name_key(fallback):
        fallback = (await played_sheet(request)).character.name or request.name
    imported = await request.compute(read_characters, source, name or one_line(fallback, MAX_NAME))
    room = _told_apart(imported.characters)
    if len(room) == 1:
        character = room[0].but(name=name or room[0].name).checked()
        wanted = Import(characters=(character,), is_only_a_palette=imported.is_only_a_palette)
        wanted = wanted.but(is_only_figures=imported.is_only_figures)
        return await store(request, wanted, "replace" if name else "ask")
    if chosen := tuple(each for each in room if name_key(each.name) == name_key(name)):
        return await store(request, Import(characters=chosen), "replace")
    return await _ask_which(request, room)


async def _ask_which(request: Request, room: list[Character]) -> Reply:
    t, key = request.words, None
    if len(room) <= _MENUS * MAX_CHOICES:
        key = await remember(request, _ROOM.dump_json(room).decode())
    if key is None:
        names = ", ".join(character.name for character in room[:10])
        raise Refusal("char-room-too-big", count=len(room), names=names)
    rows: list[Sequence[Button] | Menu] = []
    places = list(enumerate(character.name for character in room))
    if len(room) <= _BUTTONS:
        buttons = [Button(name, address("char.choose", t, key, place)) for place, name in places]
        rows += in_rows(buttons, 3)
    else:
        rows = [
            Menu(
                address("char.choose", t, key, start),
                [(n, str(p)) for p, n in places[start : start + MAX_CHOICES]],
            )
            for start in range(0, len(room), MAX_CHOICES)
        ]
    rows.append([Button(t("char-button-all"), address("char.choose", t, key, -1), Style.BEST)])
    return Reply(t("char-which-to-import", count=len(room)), buttons=rows, private=True)
