"""/char use, list, show, set, unset, edit and delete."""

import json
from collections.abc import Iterable
from functools import partial
from typing import TypeAlias

from bot.cogs.characters import service, view
from bot.common.characters.service import is_small, played_sheet
from bot.common.memos import recall, remember
from bot.common.rolling.reading import suggesting_names
from bot.interactions.cog import command, completes, route
from bot.interactions.errors import Offer
from bot.interactions.options import Range, matching
from bot.interactions.request import Request
from bot.presentation.i18n import Words
from bot.presentation.replies import MAX_FORM_TEXT, Button, Field, Form, Reply, address
from bot.presentation.text import code, escape, one_line
from rules.characters.changes import rewritten, value_lines, with_value, without_entry
from rules.characters.character import MAX_NAME, entry_key, short_id
from rules.errors import Refusal
from rules.notation.tree import MAX_LENGTH
from rules.text import name_key

EntryName: TypeAlias = Range[str, 1, MAX_NAME]

_NO_ONE = "none"
_PALETTE_FIELDS = ("palette", "palette2", "palette3")


async def character_names(request: Request, typed: str) -> Iterable[str]:
    return matching(await service.names(request), typed)


async def _characters_or_none(request: Request, typed: str) -> Iterable[str]:
    return matching([*await service.names(request), _NO_ONE], typed)


async def _entry_names(request: Request, typed: str) -> Iterable[str]:
    entries = (await played_sheet(request)).matching(typed, rolls_only=False)
    return dict.fromkeys([typed, *(entry.name for entry in entries)])


def _edit_form(t: Words, short_id: str, name: str, values: str, *palettes: str) -> Form:
    fields = [
        Field("name", t("char-form-name"), name, long=False, limit=MAX_NAME),
        Field("values", t("char-form-values"), values, "str = 3\nHP = 20/25", required=False),
        *(
            Field(field, t("char-form-palette"), text, "CCB<=70 Spot hidden", required=False)
            for field, text in zip(_PALETTE_FIELDS, palettes, strict=False)
        ),
    ]
    return Form(t("char-form-edit"), address("char.edit", t, short_id), fields)


def _in_fields(lines: Iterable[str]) -> list[str]:
    fields = [""]
    for line in lines:
        if len(fields[-1]) + len(line) >= MAX_FORM_TEXT:
            fields.append("")
        fields[-1] += line + "\n"
    return [field.rstrip("\n") for field in fields]


class SheetCommands:
    @command(private=True)
    @completes(name=_characters_or_none)
    async def use(self, request: Request, name: EntryName) -> Reply:
        t = request.words
        if name_key(name) == _NO_ONE and _NO_ONE not in map(name_key, await service.names(request)):
            await service.use(request, "")
            return Reply(t("char-playing-nobody"), private=True)
        character = (await service.find(request, name)).character
        await service.use(request, character.name)
        headline = t("char-playing", name=escape(character.name))
        return Reply(headline, view.counter_lines(character), private=True)

    @command("list", private=True)
    async def list_characters(self, request: Request) -> Reply:
        t, names = request.words, await service.names(request)
        played = (await played_sheet(request)).character.name
        lines = [f"▶️ **{escape(n)}**" if n == played else f"▫️ {escape(n)}" for n in names]
        return Reply(t("char-list", count=len(names)), lines or [t("char-none")], private=True)

    @command(private="private")
    @completes(name=character_names)
    async def show(self, request: Request, name: EntryName = "", private: bool = True) -> Reply:
        sheet = await service.find(request, name)
        quick = is_small(sheet.character)
        lines = await request.aside(view.sheet_lines, sheet, request.words, quick=quick)
        return Reply(f"👤 **{escape(sheet.character.name)}**", lines, private=private)

    @command("set", private=True)
    @completes(name=_entry_names)
    async def set_value(
        self, request: Request, name: EntryName, value: Range[str, 1, MAX_LENGTH]
    ) -> Reply:
        t, old = request.words, await played_sheet(request)
        _, after = await service.amend(request, partial(with_value, name=name, text=value))
        key = entry_key(name)
        was = old.values.get(key) or next(iter(old.fitting(name)), None)
        sheet = await service.find(request, after.name)
        entry = sheet.values.get(key) or next(iter(sheet.fitting(name)), None)
        now = str(after.counters.get(entry.name, entry.text)) if entry else value
        lines = [t("char-was", text=code(was.text))] if was else []
        headline = f"✏️ **{escape(name)}** = {code(now)} · {escape(after.name)}"
        return Reply(headline, lines, private=True)

    @command(private=True)
    @completes(name=_entry_names)
    async def unset(self, request: Request, name: EntryName) -> Reply:
        t, sheet = request.words, await service.find(request, "")
        with suggesting_names(sheet, t):
            before, after = await service.amend(request, lambda c: without_entry(c, name)[0])
        _, text = await request.aside(without_entry, before, name, quick=is_small(before))
        headline = t("char-unset", name=escape(name), character=escape(after.name))
        return Reply(headline, [t("char-was", text=code(text))], private=True)

    @command(private=True)
    @completes(name=character_names)
    async def edit(self, request: Request, name: EntryName = "") -> Form:
        character = (await service.find(request, name)).character
        values, palettes = "\n".join(value_lines(character)), _in_fields(character.palette)
        if len(values) > MAX_FORM_TEXT or len(palettes) > len(_PALETTE_FIELDS):
            raise Refusal("char-too-big-to-edit")
        return _edit_form(
            request.words, short_id(character.name), character.name, values, *palettes
        )

    @route("char.edit")
    async def on_edit(
        self,
        request: Request,
        short_id: str,
        *,
        name: str,
        values: str,
        palette: str,
        palette2: str = "",
        palette3: str = "",
    ) -> Reply:
        request.private, t = True, request.words
        old = (await service.by_short_id(request, short_id)).character
        palettes = [palette, *filter(None, (palette2, palette3))]
        try:
            new = await request.aside(rewritten, old, one_line(name), values, "\n".join(palettes))
            await service.rewrite(request, old.name, new)
        except Refusal as refusal:
            typed = json.dumps([short_id, name, values, *palettes], ensure_ascii=False)
            key = await remember(request, typed)
            again = [[Button(t("button-edit"), address("char.again", t, key))]] if key else []
            raise Offer(refusal, again) from None
        sheet = await service.find(request, new.name)
        lines = await request.aside(view.sheet_lines, sheet, t, quick=is_small(new))
        return Reply(t("char-saved", name=escape(new.name)), lines, private=True)

    @route("char.again")
    async def on_edit_again(self, request: Request, key: str) -> Form:
        return _edit_form(request.words, *json.loads(await recall(request, key, owner_only=True)))

    @command(private=True)
    @completes(name=character_names)
    async def delete(self, request: Request, name: EntryName) -> Reply:
        """By its whole name, and with a copy that imports back."""
        character = await service.delete(request, name)
        headline = request.words("char-deleted", name=escape(character.name))
        return Reply(headline, files=[view.character_file(character)], private=True)
