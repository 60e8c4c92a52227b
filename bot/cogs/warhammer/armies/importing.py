"""An army list, from a file, a form or a message, into a stored army."""

from pathlib import PurePath

from bot.cogs.warhammer import army_view as view
from bot.cogs.warhammer.armies import service
from bot.cogs.warhammer.armies.service import MAX_NAME
from bot.cogs.warhammer.named_view import credit_lines
from bot.common.pasting import file_field
from bot.interactions.options import Attachment
from bot.interactions.request import Request
from bot.presentation.i18n import Words
from bot.presentation.replies import Button, Field, Form, Reply, Tone, address
from bot.presentation.text import escape, one_line
from rules.errors import Refusal
from rules.text import name_key
from rules.warhammer.armies.importing import MAX_FILE_BYTES, mustered, read_listing
from rules.warhammer.armies.sheets import Army


def form(t: Words, name: str) -> Form:
    fields = [
        Field("text", t("wh-form-list"), hint=t("wh-form-list-hint"), required=False),
        Field("name", t("wh-form-name"), name, required=False, long=False, limit=MAX_NAME),
        file_field(t),
    ]
    return Form(t("wh-form-army"), address("40k.army", t), fields)


def checked_name(name: str) -> str:
    """Refuses a `;`, which would divide a side where the army is named."""
    if not name_key(name := one_line(name, MAX_NAME)) or ";" in name_key(name):
        raise Refusal("wh-bad-army-name", name=name)
    return name


async def from_file(request: Request, file: Attachment, name: str) -> Reply:
    return await take_in(request, await file.read(MAX_FILE_BYTES), name, PurePath(file.name).stem)


async def take_in(request: Request, source: bytes | str, name: str, fallback: str = "") -> Reply:
    """Only a `name` that the player gave may replace an army."""
    listing, t = await request.compute(read_listing, source), request.words
    found = (listing.name or fallback or t("wh-army-unnamed")).replace(";", ",")
    catalogue = await request.services.datasheets.catalogue()
    army, notes = await request.compute(mustered, listing, catalogue, checked_name(name or found))
    army, has_replaced, namesake = await service.store(request, army, may_replace=bool(name))
    lines, buttons = await replaced_lines(request, army) if has_replaced else [], []
    if namesake:
        lines.append(t("wh-army-kept-both", name=escape(namesake.name)))
        where = address("40k.army.replace", t, namesake.stamp, request.id)
        buttons.append([Button(t("wh-button-replace", name=namesake.name), where)])
    lines += await request.aside(view.note_lines, notes, t, quick=len(notes) < 50)
    lines += [*view.army_lines(army, t, with_gear=False), t("wh-army-next")]
    lines += credit_lines([squad.sheet for squad in army.squads], t)
    tone = Tone.OPEN if any(note.kind == "unit" for note in notes) else Tone.GOOD
    return Reply(view.army_headline(army, t), lines, tone, buttons, private=True)


async def replaced_lines(request: Request, army: Army) -> list[str]:
    is_shared = await service.is_shared(request, army.name)
    return [request.words("wh-army-replaced", shared=str(is_shared))]
