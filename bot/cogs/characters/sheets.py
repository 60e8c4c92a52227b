"""/char use, list, show, set, unset and delete."""

from collections.abc import Iterable
from functools import partial
from typing import TypeAlias

from bot.cogs.characters import service, view
from bot.common.characters import service as characters
from bot.common.characters.service import is_small, played_sheet
from bot.common.counting import check_notes
from bot.common.rolling.phrases import say
from bot.common.rolling.reading import suggesting_names
from bot.common.scene import service as scenes
from bot.interactions.cog import command, completes
from bot.interactions.options import Range, matching
from bot.interactions.request import Request
from bot.presentation.replies import Reply
from bot.presentation.text import code, escape
from rules.characters.assault import pool_of_will
from rules.characters.changes import with_value, without_entry
from rules.characters.character import MAX_NAME, entry_key
from rules.characters.games.cthulhu_names import MYTHOS
from rules.characters.games.knowing import keys
from rules.characters.investigator import is_sanity
from rules.characters.pools import is_hp_or_mp
from rules.characters.sheet import Sheet
from rules.notation.forms.sanity import over_its_most
from rules.notation.tree import MAX_LENGTH
from rules.text import name_key, tidy

EntryName: TypeAlias = Range[str, 1, MAX_NAME]

_NO_ONE = "none"


async def character_names(request: Request, typed: str) -> Iterable[str]:
    return matching(await characters.names(request), typed)


async def _characters_or_none(request: Request, typed: str) -> Iterable[str]:
    return matching([*await characters.names(request), _NO_ONE], typed)


async def _entry_names(request: Request, typed: str) -> Iterable[str]:
    entries = (await played_sheet(request)).matching(typed, rolls_only=False)
    return dict.fromkeys(entry.name for entry in entries)


async def _new_or_old_names(request: Request, typed: str) -> Iterable[str]:
    return dict.fromkeys([typed, *await _entry_names(request, typed)])


async def _will_notes(request: Request, sheet: Sheet) -> list[str]:
    """Gives a seated player's Will, since their sheet says only what they start with."""
    seat = (await scenes.look(request)).seat_of(request.user_id)
    if not seat or sheet.name != (await played_sheet(request)).name:
        return []
    return [request.words("char-will-at-table", will=seat.will, last=seat.last_will)]


class SheetCommands:
    @command(private=True)
    @completes(name=_characters_or_none)
    async def use(self, request: Request, name: EntryName) -> Reply:
        t = request.words
        if name_key(name) == _NO_ONE and _NO_ONE not in map(
            name_key, await characters.names(request)
        ):
            await service.use(request, "")
            return Reply(t("char-playing-nobody"), private=True)
        character = (await characters.find(request, name)).character
        await service.use(request, character.name)
        headline = t("char-playing", name=escape(character.name))
        return Reply(headline, view.counter_lines(character), private=True)

    @command("list", private=True)
    async def list_characters(self, request: Request) -> Reply:
        t, names = request.words, await characters.names(request)
        played = (await played_sheet(request)).character.name
        lines = [f"▶️ **{escape(n)}**" if n == played else f"▫️ {escape(n)}" for n in names]
        return Reply(t("char-list", count=len(names)), lines or [t("char-none")], private=True)

    @command(private="private")
    @completes(name=character_names)
    async def show(self, request: Request, name: EntryName = "", private: bool = True) -> Reply:
        sheet = await characters.find(request, name)
        quick = is_small(sheet.character)
        lines = await request.aside(view.sheet_lines, sheet, request.words, private, quick=quick)
        lines += await _will_notes(request, sheet)
        return Reply(f"👤 **{escape(sheet.character.name)}**", lines, private=private)

    @command("set", private=True)
    @completes(name=_new_or_old_names)
    async def set_value(
        self, request: Request, name: EntryName, value: Range[str, 1, MAX_LENGTH]
    ) -> Reply:
        t, old = request.words, await played_sheet(request)
        _, after = await service.amend(request, partial(with_value, name=name, text=value))
        key = entry_key(name)
        was = old.value_named(name) or next(iter(old.fitting(name)), None)
        sheet = await characters.find(request, after.name)
        entry = sheet.value_named(name) or next(iter(sheet.fitting(name)), None)
        now = str(after.counters.get(entry.name, entry.text)) if entry else value
        lines = [t("char-was", text=code(was.text))] if was else []
        if was and was.is_counter and tidy(value)[0] in "+-":
            lines.append(t("char-set-not-changed", change=code(f":{was.name}{tidy(value)}")))
        lines += await _will_notes(request, sheet) if pool_of_will(name) else []
        lines += check_notes(request, sheet, [name])
        if is_sanity(name) or key in keys(MYTHOS):
            lines += [say(note, t) for note in over_its_most(sheet)] if sheet.game else []
        order = await scenes.running(request) if is_hp_or_mp(name) else None
        if order and any(
            (f.maker, f.character) == (request.user_id, after.name) for f in order.fighters
        ):
            lines.append(t("char-figure-differs"))
        await scenes.redraw(request)
        headline = f"✏️ **{escape(name)}** = {code(now)} · {escape(after.name)}"
        return Reply(headline, lines, private=True)

    @command(private=True)
    @completes(name=_entry_names)
    async def unset(self, request: Request, name: EntryName) -> Reply:
        t, sheet = request.words, await characters.find(request, "")
        with suggesting_names(sheet, t):
            before, after = await service.amend(request, lambda c: without_entry(c, name)[0])
        _, text = await request.aside(without_entry, before, name, quick=is_small(before))
        await scenes.redraw(request)
        headline = t("char-unset", name=escape(name), character=escape(after.name))
        return Reply(headline, [t("char-was", text=code(text))], private=True)

    @command(private=True)
    @completes(name=character_names)
    async def delete(self, request: Request, name: EntryName) -> Reply:
        """By its whole name, and with a copy that imports back."""
        character = await service.delete(request, name)
        await scenes.redraw(request)
        headline = request.words("char-deleted", name=escape(character.name))
        return Reply(headline, files=[view.character_file(character)], private=True)
