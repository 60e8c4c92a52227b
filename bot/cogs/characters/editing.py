"""/char edit."""

import json
from collections.abc import Iterable, Sequence
from functools import partial

from bot.cogs.characters import service, view
from bot.cogs.characters.sheets import EntryName, character_names
from bot.common.characters import service as characters
from bot.common.characters.service import is_small
from bot.common.memos import Question, question_button, recall, remember, revision_of
from bot.common.scene import service as scenes
from bot.interactions.cog import command, completes, route
from bot.interactions.errors import Offer
from bot.interactions.request import Request
from bot.presentation.i18n import Words
from bot.presentation.replies import MAX_FORM_TEXT, Field, File, Form, Reply, Tone, address
from bot.presentation.text import escape, one_line
from rules.characters.character import MAX_NAME, Character, short_id
from rules.characters.editing import Edit, edited, value_lines
from rules.errors import Refusal

_PALETTE_FIELDS = ("palette", "palette2", "palette3")


class Draft(Question):
    """The form's text, and the character that it was opened on."""

    character: str
    revision: str
    opened: str  # the key of a memo of the character as it was, unless that was too large
    name: str
    values: str
    palettes: tuple[str, ...]

    def form(self, t: Words) -> Form:
        hint = "str = 3\nHP = 20/25"
        fields = [
            Field("name", t("char-form-name"), self.name, long=False, limit=MAX_NAME),
            Field("values", t("char-form-values"), self.values, hint, required=False),
            *(
                Field(field, t("char-form-palette"), text, "CCB<=70 Spot hidden", required=False)
                for field, text in zip(_PALETTE_FIELDS, self.palettes, strict=False)
            ),
        ]
        where = address("char.save", t, self.character, self.revision, self.opened)
        return Form(t("char-form-edit"), where, fields)


def _in_fields(lines: Iterable[str]) -> list[str]:
    fields = [""]
    for line in lines:
        if len(fields[-1]) + len(line) >= MAX_FORM_TEXT:
            fields.append("")
        fields[-1] += line + "\n"
    return [field.rstrip("\n") for field in fields]


async def _draft(
    request: Request, character: Character, name: str, values: str, palettes: Sequence[str]
) -> Draft:
    return Draft(
        character=short_id(character.name),
        revision=revision_of(character),
        opened=await remember(request, character.but(carried={}).model_dump_json()) or "",
        name=name,
        values=values,
        palettes=tuple(palettes),
    )


async def _save(request: Request, draft: Draft) -> Reply:
    request.private, t = True, request.words
    edit = Edit(one_line(draft.name), draft.values, "\n".join(draft.palettes))
    opened = (await characters.by_short_id(request, draft.character)).character
    own_name = opened.name
    if revision_of(opened) != draft.revision:
        if not draft.opened:
            typed = File("form.txt", "\n\n".join(edit).encode())
            return Reply(f"⚠️ {t('char-form-outdated')}", [], Tone.OPEN, files=[typed], private=True)
        opened = Character.model_validate_json(await recall(request, draft.opened, owner_only=True))
    try:
        how = partial(edited, opened=opened, edit=edit)
        new = await service.rewrite(request, own_name, how, renames=edit.name != opened.name)
    except Refusal as refusal:
        again = await question_button(request, t("button-edit"), "char.retry", draft)
        raise Offer(refusal, again) from None
    await scenes.redraw(request)
    sheet = await characters.find(request, new.name)
    lines = await request.aside(view.sheet_lines, sheet, t, quick=is_small(new))
    return Reply(t("char-saved", name=escape(new.name)), lines, private=True)


class EditCommands:
    @command(private=True)
    @completes(name=character_names)
    async def edit(self, request: Request, name: EntryName = "") -> Form:
        character = (await characters.find(request, name)).character
        values, palettes = "\n".join(value_lines(character)), _in_fields(character.palette)
        if len(values) > MAX_FORM_TEXT or len(palettes) > len(_PALETTE_FIELDS):
            raise Refusal("char-too-big-to-edit")
        draft = await _draft(request, character, character.name, values, palettes)
        return draft.form(request.words)

    @route("char.save")
    async def on_save(
        self,
        request: Request,
        character: str,
        revision: str,
        opened: str,
        *,
        name: str,
        values: str,
        palette: str,
        palette2: str = "",
        palette3: str = "",
    ) -> Reply:
        draft = Draft(
            character=character,
            revision=revision,
            opened=opened,
            name=name,
            values=values,
            palettes=(palette, *filter(None, (palette2, palette3))),
        )
        return await _save(request, draft)

    @route("char.retry")
    async def on_retry(self, request: Request, key: str) -> Form:
        draft = await Draft.recall(request, key)
        await characters.by_short_id(request, draft.character)  # to refuse before anything is typed
        return draft.form(request.words)

    # Forms and buttons that were posted with no revision in them: all of their text counts.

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
        request.private = True
        character = (await characters.by_short_id(request, short_id)).character
        palettes = [palette, *filter(None, (palette2, palette3))]
        return await _save(request, await _draft(request, character, name, values, palettes))

    @route("char.again")
    async def on_edit_again(self, request: Request, key: str) -> Form:
        wanted, name, values, *palettes = json.loads(await recall(request, key, owner_only=True))
        character = (await characters.by_short_id(request, wanted)).character
        return (await _draft(request, character, name, values, palettes)).form(request.words)
