"""/char action."""

from collections.abc import Iterable
from functools import partial

from bot.cogs.characters import service, view
from bot.cogs.characters.sheets import EntryName, character_names
from bot.common.characters import service as characters
from bot.common.characters.service import NOBODY, played_sheet
from bot.common.memos import memo_button, memo_values
from bot.common.moves import damage_notes
from bot.common.scene import service as scenes
from bot.interactions.cog import command, completes, route
from bot.interactions.errors import Offer
from bot.interactions.options import Label, matching
from bot.interactions.request import Request
from bot.presentation.i18n import Words
from bot.presentation.replies import Field, Form, Reply, address
from bot.presentation.text import code, escape
from rules.characters.actions import Draft, as_draft, one_roll, with_action
from rules.characters.assault import in_both_languages
from rules.characters.character import MAX_NAME, entry_key, short_id
from rules.characters.saving_throws import read_save, save_text
from rules.characters.sheet import Sheet
from rules.errors import Refusal
from rules.notation.line import Setting
from rules.text import tidy

_LONGEST = 100
_HINTS = Draft("", "Melee+10, CC<=60, 1d20+5>=14", "2d6+9", "1d8+3", "MP 3")


async def _action_names(request: Request, typed: str) -> Iterable[str]:
    own = (await played_sheet(request)).character.actions
    return dict.fromkeys([typed, *matching(own, typed)])


def _form(t: Words, character: str, draft: Draft) -> Form:
    fields = [
        Field(
            name,
            t(f"char-form-action-{name}"),
            text,
            hint or None,
            required=name == "name",
            long=False,
            limit=MAX_NAME if name == "name" else _LONGEST,
        )
        for name, text, hint in zip(Draft._fields, draft, _HINTS, strict=True)
    ]
    return Form(t("char-form-action"), address("char.action", t, character), fields)


def _saved_draft(sheet: Sheet, name: str) -> Draft:
    for own, action in sheet.character.actions.items():
        if entry_key(own) == entry_key(name):
            return as_draft(own, action)
    return Draft(name)


async def _save(request: Request, sheet: Sheet, draft: Draft) -> Reply:
    t, scene, was = request.words, await scenes.look(request), _saved_draft(sheet, draft.name)
    system = request.channel.system or ""
    how = partial(with_action, draft=draft, system=system, in_session=bool(scene.session))
    if sheet is NOBODY:
        _, after = await service.amend(request, how)
    else:
        after = await service.rewrite(request, sheet.name, how, renames=False)
    name = tidy(draft.name)
    action = after.actions[name]
    lines = [view.action_text(action, t)]
    if action.damage and action.check:
        sheet = await request.aside(Sheet, after)
        setting = Setting(in_both_languages(sheet.under(system)), system, is_amount=True)
        lines += damage_notes([one_roll(action.damage, setting)], t)
    if any(was[1:]):
        lines.append(t("char-was", text=code(" · ".join(filter(None, was[1:])))))
    if action.check.startswith("AE(") and not draft.check.upper().startswith("AE"):
        lines.append(t("char-action-is-assault"))
    lines.append(t("char-action-how", line=code(f"/roll dice:{name}")))
    return Reply(f"⚡ **{escape(name)}** · {escape(after.name)}", lines, private=True)


class ActionCommands:
    @command(private=True)
    @completes(name=_action_names, character=character_names)
    async def action(
        self,
        request: Request,
        name: EntryName,
        check: Label = "",
        damage: Label = "",
        heal: Label = "",
        cost: Label = "",
        character: EntryName = "",
        save: Label = "",
    ) -> Reply | Form:
        if save and check:
            raise Refusal("d20-save-needs-damage")
        check = check or (save and save_text(read_save(save)))
        sheet = await (characters.find(request, character) if character else played_sheet(request))
        if check or damage or heal or cost:
            was = _saved_draft(sheet, name)
            effects = (damage, heal) if damage or heal else (was.damage, was.heal)
            draft = Draft(name, check or was.check, *effects, cost or was.cost)
            return await _save(request, sheet, draft)
        return _form(request.words, short_id(sheet.name), _saved_draft(sheet, name))

    @route("char.action")
    async def on_action(
        self,
        request: Request,
        character: str,
        *,
        name: str,
        check: str,
        damage: str,
        heal: str,
        cost: str,
    ) -> Reply:
        request.private, draft = True, Draft(name, check, damage, heal, cost)
        is_nobody = character == short_id(NOBODY.name)
        sheet = NOBODY if is_nobody else await characters.by_short_id(request, character)
        try:
            return await _save(request, sheet, draft)
        except Refusal as refusal:
            label = request.words("button-edit")
            again = await memo_button(request, label, "char.reaction", character, *draft)
            raise Offer(refusal, again) from None

    @route("char.reaction")
    async def on_action_again(self, request: Request, key: str) -> Form:
        character, *fields = await memo_values(request, key)
        return _form(request.words, character, Draft(*fields))
