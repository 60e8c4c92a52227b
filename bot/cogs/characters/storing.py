"""Saves what was imported, and asks first if that would cost the player a character."""

import io
import zipfile
from dataclasses import replace

from bot.cogs.characters import service, view
from bot.common.characters import service as characters
from bot.common.memos import Question, remember
from bot.common.scene import service as scenes
from bot.interactions.cog import route
from bot.interactions.request import Request
from bot.presentation.replies import Button, File, Reply, Style, Tone, address
from bot.presentation.text import code, escape
from rules.characters.character import Character
from rules.characters.surveying import survey

_NAMES_SHOWN = 10


class Import(Question):
    characters: tuple[Character, ...]
    is_only_a_palette: bool = False
    replaces: dict[str, str] = {}  # noqa: RUF012 - the revision of each that was asked about
    is_only_figures: bool = False


async def store(request: Request, wanted: Import, clash: service.Clash) -> Reply:
    t, notes = request.words, []
    try:
        return await _store(request, wanted, clash)
    except service.WouldReplace as found:
        if wanted.replaces:
            notes.append(t("char-changed-since"))
        wanted = wanted.but(replaces=found.revisions)
    if (key := await remember(request, wanted.model_dump_json())) is None:
        reply = await _store(request, wanted, "keep both")
        return replace(reply, lines=[t("char-kept-both"), *reply.lines])
    names = [escape(name) for name in wanted.replaces]
    shown = t.join([*names[:_NAMES_SHOWN], "…"] if len(names) > _NAMES_SHOWN else names)
    question = "char-ask-palette" if wanted.is_only_a_palette else "char-ask-replace"
    buttons = [
        Button(t("char-button-replace"), address("char.replace", t, key), Style.DANGER),
        Button(t("char-button-keep-both"), address("char.keep", t, key), Style.BEST),
        Button(t("button-cancel"), address("cancel", t)),
    ]
    return Reply(t(question, names=shown), notes, Tone.OPEN, [buttons], private=True)


def _handed_back(replaced: list[Character]) -> list[File]:
    if len(replaced) <= 1:
        return [view.character_file(each, "replaced-character.json") for each in replaced]
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, character in enumerate(replaced, 1):
            archive.writestr(f"character-{number}.json", view.character_file(character).data)
    return [File("replaced-characters.zip", packed.getvalue())]


async def _store(request: Request, wanted: Import, clash: service.Clash) -> Reply:
    t, keeps_values = request.words, wanted.is_only_a_palette
    saved, replaced = await service.store(
        request, wanted.characters, clash, keeps_values=keeps_values, agreed=wanted.replaces
    )
    await scenes.redraw(request)
    sheet = await characters.find(request, saved[0].name)  # first, so that its index is shared
    found = await request.aside(survey, saved[0])
    system, chosen = request.services.bcdice.systems.by_id.get(found.system), request.channel.system
    has_system = bool(chosen) and (not system or chosen.partition(":")[0] == system.id)
    lines = [*view.counter_lines(saved[0]), *view.survey_lines(found, t, has_system=has_system)]
    if found.need_a_system and not request.services.bcdice.is_installed:
        lines.append(t("bcdice-missing"))
    if not sheet.rolls and (hint := view.assault_lines(sheet, t)):
        lines = [*await request.aside(view.sheet_lines, sheet, t), *hint]
    if wanted.is_only_figures:
        lines.append(t("char-only-figures"))
    buttons = []
    if found.system and not has_system:
        lines.append(t("char-made-for", system=code(found.system, 60)))
    if system and not has_system:
        where = address("system.choose", t, system.id)
        buttons = [[Button(t("button-use-system", name=system.name), where)]]
    if len(saved) > 1:
        others = t.join([escape(character.name) for character in saved[1:]])
        lines.append(t("char-also-imported", names=others))
    if replaced:
        lines.append(t("char-palette-replaced") if keeps_values else t("char-replaced"))
    headline = t("char-imported", name=escape(saved[0].name))
    files = await request.aside(_handed_back, replaced, quick=len(replaced) <= 1)
    return Reply(headline, lines, Tone.GOOD, buttons, files=files, private=True)


class StoringButtons:
    @route("char.replace")
    async def on_replace(self, request: Request, key: str) -> Reply:
        reply = await store(request, await Import.recall(request, key), "ask")
        return replace(reply, replaces=True)

    @route("char.keep")
    async def on_keep_both(self, request: Request, key: str) -> Reply:
        reply = await store(request, await Import.recall(request, key), "keep both")
        return replace(reply, replaces=True)
