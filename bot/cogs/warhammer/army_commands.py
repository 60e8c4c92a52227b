"""/40k unit, and /40k army."""

from collections.abc import Iterable

from bot.cogs.warhammer import army_view as view
from bot.cogs.warhammer.again import offering, repeatable
from bot.cogs.warhammer.armies import importing, service
from bot.cogs.warhammer.completion import unit_names
from bot.cogs.warhammer.named_view import credit_lines, sheets_of, taken_notes
from bot.cogs.warhammer.odds_view import note_line
from bot.cogs.warhammer.rules_view import datasheet_lines
from bot.common.pasting import Importer, Importing, only_file, require_whole
from bot.interactions.cog import command, completes, group, route
from bot.interactions.options import Attachment, Label, Name, Upload, matching
from bot.interactions.request import Request
from bot.presentation.replies import MAX_FORM_TEXT, Form, Reply, Tone
from bot.presentation.text import escape, joined
from rules.errors import Refusal
from rules.names import meant
from rules.text import name_key, tidy
from rules.warhammer.armies.importing import is_army_list, with_leader
from rules.warhammer.armies.sheets import Army, Squad
from rules.warhammer.mentions.finding import Known, army_keys, number_of
from rules.warhammer.mentions.loose_names import own_units
from rules.warhammer.mentions.sides import read_party
from rules.warhammer.naming import key_of
from storage.repositories.armies import ArmySummary


async def army_names(request: Request, typed: str) -> Iterable[str]:
    return matching([each.name for each in await service.own(request)], typed)


async def visible_armies(request: Request, typed: str) -> Iterable[str]:
    return matching(
        map(service.title, [*await service.own(request), *await service.shared(request)]), typed
    )


async def _squad_labels(request: Request, typed: str) -> Iterable[str]:
    return dict.fromkeys(matching(await service.unit_labels(request), typed))


@repeatable
async def datasheet(request: Request, *, name: str) -> Reply:
    known = Known(
        await request.services.datasheets.catalogue(), *await service.named_in(request, name)
    )
    party, t = await request.aside(read_party, name, known), request.words
    if party is None or party.words:
        raise Refusal("wh-no-such-unit", name=party.words if party else name)
    lines: list[str] = []
    for place, squad in enumerate(party.squads):
        if lines:
            lines.append(f"**{escape(squad.label or squad.sheet.name)}**")
        lines += await request.aside(view.sheet_lines, squad, t)
        lines += datasheet_lines([held.rule for held in party.rules if held.squad == place], t)
    about = [f"📄 **{escape(party.name, 200)}**", escape(party.army)]
    if party.points:
        about.append(t("wh-points", points=str(party.points)))
    lines[:0] = note_line(taken_notes([party], t)) + credit_lines(sheets_of([party]), t)
    return Reply(joined(*about), lines, private=request.private)


def _squad(army: Army, name: str) -> Squad:
    found = [each for each in army.squads if name_key(each.label) == name_key(name)]
    found = found or [each for each in army.squads if key_of(name) in army_keys(each.label)]
    found = found or [each for each in army.squads if set(key_of(name)) <= set(key_of(each.label))]
    found = found or [squad for _, squad in own_units(key_of(name), [army])]
    if not found and name.endswith("#1"):  # which its label leaves out
        first = [each for each in army.squads if number_of(each.label) == 1]
        return _squad(army.but(squads=tuple(first)), name.removesuffix("#1"))
    if len(found) != 1:
        names = ", ".join(each.label for each in (found or army.squads)[:3])
        raise Refusal("wh-which-squad", name=name, names=names)
    return found[0]


async def _shared_name(request: Request, name: str) -> str:
    """Finds the army to stop sharing. Its reply is public, so it must be one that was shared."""
    names = {name_key(each.name): each.name for each in await service.shared_here(request)}
    if not names:
        raise Refusal("wh-none-shared")
    if (key := meant(name_key(name), names, by_start=True)) is None:
        raise Refusal("wh-which-shared", names=request.words.join(list(names.values())))
    return names[key]


class ArmyCommands(Importing):
    army = group("army")

    @property
    def importers(self) -> list[Importer]:
        return [Importer("army", importing.take_in, is_army_list)]

    @command(private="private")
    @completes(name=unit_names)
    async def unit(self, request: Request, name: Label, private: bool = False) -> Reply | Form:
        return await offering(request, datasheet, name=tidy(name))

    @command("import", group=army, private=True)
    async def import_army(
        self, request: Request, file: Upload | None = None, name: Name = ""
    ) -> Reply | Form:
        if file:
            return await importing.from_file(request, file, name)
        return importing.form(request.words, name)

    @route("40k.army")
    async def on_list(
        self,
        request: Request,
        *,
        text: str,
        name: str,
        text2: str = "",
        text3: str = "",
        file: Attachment | None = None,
    ) -> Reply:
        """Takes the form. An earlier release's had two more boxes."""
        request.private = True
        if file := only_file(file, text):
            return await importing.from_file(request, file, name)
        *first, last = list(filter(None, (text, text2, text3)))
        start = "".join(f"{part}\n" if len(part) < MAX_FORM_TEXT else part for part in first)
        await require_whole(request, "army", name, last, whole=start + last)
        return await importing.take_in(request, start + last, name)

    @route("40k.army.replace")
    async def on_replace(self, request: Request, old: int, new: int) -> Reply:
        army, t = await service.replace(request, old, new), request.words
        lines = await importing.replaced_lines(request, army)
        return Reply(view.army_headline(army, t), lines, Tone.GOOD, private=True, replaces=True)

    @command(group=army, private=True)
    @completes(name=army_names)
    async def rename(self, request: Request, name: Name, new_name: Name) -> Reply:
        new_name = importing.checked_name(new_name)
        army = await service.rename(request, name, new_name)
        text = request.words("wh-army-renamed", old=escape(army.name), name=escape(new_name))
        return Reply(text, private=True)

    @command("show", group=army, private="private")
    @completes(name=visible_armies)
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
        here = {each.stamp for each in await service.shared_here(request)}

        def lines(listed: list[ArmySummary]) -> list[str]:
            return [
                joined(
                    t("wh-army-listed", name=escape(service.title(e)), units=len(e.labels)),
                    t("wh-army-is-shared") if e.stamp in here else "",
                )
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
        name = await _shared_name(request, name) if stop else name
        army, t = await service.find_own(request, name), request.words
        await service.share(request, army.name, is_shared=not stop)
        if stop:
            return Reply(t("wh-army-unshared", name=escape(army.name)))
        return Reply(
            t("wh-army-shared", name=escape(army.name), by=escape(request.name)),
            [t("wh-army-shared-next")],
        )
