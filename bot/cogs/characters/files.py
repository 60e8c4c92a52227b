"""/char import and export."""

import io
import zipfile
from collections import Counter
from collections.abc import Sequence
from pathlib import PurePath

from pydantic import TypeAdapter

from bot.cogs.characters import service, view
from bot.cogs.characters.sheets import EntryName, character_names
from bot.common.characters.service import played_sheet
from bot.common.downloads import not_sent
from bot.common.memos import recall, remember
from bot.interactions.cog import command, completes, route
from bot.interactions.options import MAX_CHOICES, Upload
from bot.interactions.request import Request
from bot.presentation.replies import (
    Button,
    Field,
    File,
    Form,
    Menu,
    Reply,
    Style,
    Tone,
    address,
    in_rows,
)
from bot.presentation.text import code, escape, one_line
from rules.characters.character import MAX_NAME, Character
from rules.characters.importing import MAX_FILE_BYTES, read_characters, survey
from rules.errors import Refusal
from rules.text import name_key

_ROOM = TypeAdapter(list[Character])
_BUTTONS = 12
_MENUS = 4


class FileCommands:
    @command("import", private=True)
    async def import_(
        self, request: Request, file: Upload | None = None, name: EntryName = ""
    ) -> Reply | Form:
        t = request.words
        if file:
            data = await file.read(MAX_FILE_BYTES)
            return await _import(request, data, name, one_line(PurePath(file.name).stem, MAX_NAME))
        fields = [
            Field("text", t("char-form-text"), hint=t("char-form-hint")),
            Field("name", t("char-form-name"), name, required=False, long=False, limit=MAX_NAME),
        ]
        return Form(t("char-form-import"), address("char.import", t), fields)

    @route("char.import")
    async def on_paste(self, request: Request, *, text: str, name: str) -> Reply:
        request.private = True
        played = (await played_sheet(request)).character.name
        return await _import(request, text, name, played or request.name)

    @route("char.choose")
    async def on_choose(self, request: Request, key: str, place: int, *, picked: str = "") -> Reply:
        room = _ROOM.validate_json(await recall(request, key, owner_only=True))
        place = int(picked) if picked else place
        return await _store(request, room if place < 0 else [room[place]])

    @command(private=True)
    @completes(name=character_names)
    async def export(self, request: Request, name: EntryName = "") -> Reply:
        character, t = (await service.find(request, name)).character, request.words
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


async def _import(request: Request, source: bytes | str, name: str, fallback: str) -> Reply:
    """Imports characters. `name` chooses among several, or renames one."""
    name = one_line(name)
    imported = await request.compute(read_characters, source, name or fallback)
    room = _told_apart(imported.characters)
    if len(room) == 1:
        character = room[0].but(name=name or room[0].name)
        return await _store(request, [character], keeps_values=imported.is_only_a_palette)
    if chosen := [each for each in room if name_key(each.name) == name_key(name)]:
        return await _store(request, chosen)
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


def _handed_back(replaced: list[Character]) -> list[File]:
    if len(replaced) <= 1:
        return [view.character_file(each, "replaced-character.json") for each in replaced]
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, character in enumerate(replaced, 1):
            archive.writestr(f"character-{number}.json", view.character_file(character).data)
    return [File("replaced-characters.zip", packed.getvalue())]


async def _store(request: Request, room: list[Character], *, keeps_values: bool = False) -> Reply:
    t = request.words
    saved, replaced = await service.store(request, room, keeps_values=keeps_values)
    found = await request.aside(survey, saved[0])
    lines = [*view.counter_lines(saved[0]), *view.survey_lines(found, t)]
    sheet = await service.find(request, saved[0].name)
    if not sheet.rolls and (hint := view.assault_lines(sheet, t)):
        lines = [*await request.aside(view.sheet_lines, sheet, t), *hint]
    if system := saved[0].carried.get("dicebot"):
        lines.append(t("char-made-for", system=code(str(system), 60)))
    if len(saved) > 1:
        others = t.join([escape(character.name) for character in saved[1:]])
        lines.append(t("char-also-imported", names=others))
    if replaced:
        lines.append(t("char-palette-replaced") if keeps_values else t("char-replaced"))
    headline = t("char-imported", name=escape(saved[0].name))
    files = await request.aside(_handed_back, replaced, quick=len(replaced) <= 1)
    return Reply(headline, lines, Tone.GOOD, files=files, private=True)
