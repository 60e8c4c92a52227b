"""/40k unit, and /40k army."""

from collections.abc import Iterable
from pathlib import PurePath

from bot.cogs.warhammer import army_view as view
from bot.cogs.warhammer.again import offering, repeatable
from bot.cogs.warhammer.armies import service
from bot.cogs.warhammer.completion import unit_names
from bot.cogs.warhammer.named_view import credit_lines
from bot.interactions.cog import command, completes, group, route
from bot.interactions.options import Label, Name, Upload, matching
from bot.interactions.request import Request
from bot.presentation.replies import MAX_FORM_TEXT, Field, Form, Reply, Tone, address
from bot.presentation.text import escape, joined, one_line
from rules.errors import Refusal
from rules.text import name_key, tidy
from rules.warhammer.armies.importing import MAX_FILE_BYTES, mustered, read_listing, with_leader
from rules.warhammer.armies.mentions import army_keys, read_party
from rules.warhammer.armies.naming import key_of
from rules.warhammer.armies.sheets import Army, Squad
from storage.repositories.armies import ArmySummary

_FORM_PARTS = ("text", "text2", "text3")
_LONGEST_NAME = 40


async def army_names(request: Request, typed: str) -> Iterable[str]:
    return matching([each.name for each in await service.own(request)], typed)


async def _squad_labels(request: Request, typed: str) -> Iterable[str]:
    return dict.fromkeys(matching(await service.unit_labels(request), typed))


@repeatable
async def datasheet(request: Request, *, name: str) -> Reply:
    party, t = read_party(name, await service.known(request, name)), request.words
    if party is None or party.words:
        raise Refusal("wh-no-such-unit", name=party.words if party else name)
    lines: list[str] = []
    for squad in party.squads:
        if lines:
            lines.append(f"**{escape(squad.label or squad.sheet.name)}**")
        lines += await request.aside(view.sheet_lines, squad, t)
    about = [f"📄 **{escape(party.name, 200)}**", escape(party.army)]
    if party.points:
        about.append(t("wh-points", points=str(party.points)))
    lines[:0] = credit_lines([squad.sheet for squad in party.squads], t)
    return Reply(joined(*about), lines, private=request.private)


async def _import(request: Request, source: bytes | str, name: str, fallback: str) -> Reply:
    listing, t = await request.compute(read_listing, source), request.words
    name = one_line(name or listing.name or fallback, _LONGEST_NAME)
    if not key_of(name) or ";" in name:
        raise Refusal("wh-bad-name", name=name)
    catalogue = await request.services.datasheets.catalogue()
    army, notes = await request.aside(mustered, listing, catalogue, name)
    is_replaced = await service.store(request, army)
    lines = [t("wh-army-replaced")] if is_replaced else []
    lines += view.note_lines(notes, t)
    lines += [*view.army_lines(army, t, with_gear=False), t("wh-army-next")]
    lines += credit_lines([squad.sheet for squad in army.squads], t)
    tone = Tone.OPEN if any(note.kind == "unit" for note in notes) else Tone.GOOD
    return Reply(view.army_headline(army, t), lines, tone, private=True)


def _squad(army: Army, name: str) -> Squad:
    found = [each for each in army.squads if name_key(each.label) == name_key(name)]
    found = found or [each for each in army.squads if key_of(name) in army_keys(each.label)]
    found = found or [each for each in army.squads if set(key_of(name)) <= set(key_of(each.label))]
    if len(found) != 1:
        names = ", ".join(each.label for each in (found or army.squads)[:3])
        raise Refusal("wh-which-squad", name=name, names=names)
    return found[0]


class ArmyCommands:
    army = group("army")

    @command(private="private")
    @completes(name=unit_names)
    async def unit(self, request: Request, name: Label, private: bool = False) -> Reply | Form:
        return await offering(request, datasheet, name=tidy(name))

    @command("import", group=army, private=True)
    async def import_army(
        self, request: Request, file: Upload | None = None, name: Name = ""
    ) -> Reply | Form:
        t = request.words
        if file:
            return await _import(
                request, await file.read(MAX_FILE_BYTES), name, PurePath(file.name).stem
            )
        fields = [Field("text", t("wh-form-list"), hint=t("wh-form-list-hint"))]
        fields.append(
            Field("name", t("wh-form-name"), name, required=False, long=False, limit=_LONGEST_NAME)
        )
        fields += [Field(part, t("wh-form-list-more"), required=False) for part in _FORM_PARTS[1:]]
        return Form(t("wh-form-army"), address("40k.army", t), fields)

    @route("40k.army")
    async def on_list(
        self, request: Request, *, text: str, name: str, text2: str, text3: str
    ) -> Reply:
        request.private, parts = True, list(filter(None, (text, text2, text3)))
        if parts and len(parts[-1]) >= MAX_FORM_TEXT:
            raise Refusal("wh-list-cut-short")
        whole = "".join(f"{part}\n" if len(part) < MAX_FORM_TEXT else part for part in parts)
        return await _import(request, whole, name, request.words("wh-army-unnamed"))

    @command("show", group=army, private="private")
    @completes(name=army_names)
    async def show_army(self, request: Request, name: Name = "", private: bool = True) -> Reply:
        theirs, t = service.named(await service.shared(request), name), request.words
        if theirs and not service.named(await service.own(request), name):
            army = await service.load(request, theirs)
        else:
            army = await service.find_own(request, name)
        lines = credit_lines([squad.sheet for squad in army.squads], t)
        lines += await request.aside(lambda: view.army_lines(army, t, with_gear=True))
        return Reply(view.army_headline(army, t), lines, private=private)

    @command("list", group=army, private=True)
    async def list_armies(self, request: Request) -> Reply:
        t, own, shared = request.words, await service.own(request), await service.shared(request)

        def lines(listed: list[ArmySummary]) -> list[str]:
            return [
                t("wh-army-listed", name=escape(service.title(e)), units=len(e.labels))
                for e in listed
            ]

        shown = lines(own) or [t("wh-no-armies")]
        if shared:
            shown += [t("wh-armies-shared"), *lines(shared)]
        return Reply(t("wh-armies"), shown, private=True)

    @command("delete", group=army, private=True)
    @completes(name=army_names)
    async def delete_army(self, request: Request, name: Name) -> Reply:
        army, t = await service.delete(request, name), request.words
        lines = await request.aside(lambda: view.army_lines(army, t, with_gear=True))
        return Reply(t("wh-deleted", name=escape(army.name)), lines, private=True)

    @command(group=army, private=True)
    @completes(leader=_squad_labels, unit=_squad_labels, name=army_names)
    async def attach(
        self, request: Request, leader: Label, unit: Label = "", name: Name = ""
    ) -> Reply:
        def led(army: Army) -> Army:
            return with_leader(army, _squad(army, leader), _squad(army, unit) if unit else None)

        army = await service.amend(request, (await service.find_own(request, name)).name, led)
        party, t = army.party(_squad(army, unit or leader)), request.words
        body, chief = party.squads[0].sheet, _squad(army, leader).sheet
        is_odd = unit and body.id and chief.id and body.id not in chief.leads
        warning = t("wh-not-its-leader", leader=escape(chief.name), name=escape(body.name))
        lines = [warning] if is_odd else []
        return Reply(f"🔗 **{escape(party.name, 200)}** · {escape(army.name)}", lines, private=True)

    @command(group=army)
    @completes(name=army_names)
    async def share(self, request: Request, name: Name = "", stop: bool = False) -> Reply:
        army, t = await service.find_own(request, name), request.words
        await service.share(request, army.name, is_shared=not stop)
        if stop:
            return Reply(t("wh-army-unshared", name=escape(army.name)))
        return Reply(
            t("wh-army-shared", name=escape(army.name), by=escape(request.name)),
            [t("wh-army-shared-next")],
        )
