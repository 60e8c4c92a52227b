"""/char new, empty or from a game's sheet."""

from typing import Literal

from bot.cogs.characters import service, view
from bot.cogs.characters.sheets import EntryName
from bot.common.characters import service as characters
from bot.common.memos import Question, question_button
from bot.interactions.cog import command, route
from bot.interactions.errors import Offer
from bot.interactions.request import Request
from bot.presentation.i18n import Words
from bot.presentation.replies import Field, Form, Reply, address
from bot.presentation.text import escape, one_line
from rules.characters import assault
from rules.characters.character import MAX_NAME, Character
from rules.errors import Refusal
from rules.text import name_key


class SheetDraft(Question):
    name: str
    values: str
    text: str


def _assault_form(t: Words, name: str, values: str, text: str = "") -> Form:
    fields = [
        Field("values", t("char-form-figures"), values, required=False),
        Field(
            "text", t("char-form-sheet-text"), text, "charasheet.vampire-blood.net", required=False
        ),
        Field("name", t("char-form-name"), name, long=False, limit=MAX_NAME),
    ]
    return Form(t("char-form-assault"), address("char.assault", t), fields)


class MakingCommands:
    @command(private=True)
    async def new(
        self, request: Request, name: EntryName, sheet: Literal["ae"] | None = None
    ) -> Reply | Form:
        name, t = one_line(name), request.words
        if sheet:
            if name_key(name) in map(name_key, await characters.names(request)):
                raise Refusal("char-exists", name=name)  # before anything is typed
            return _assault_form(t, name, assault.blank_form(japanese=t.japanese))
        await service.create(request, Character(name=name))
        return Reply(t("char-playing", name=escape(name)), [t("char-how-to-set")], private=True)

    @route("char.assault")
    async def on_sheet(self, request: Request, *, values: str, text: str, name: str) -> Reply:
        request.private, t = True, request.words
        try:
            character = await request.aside(assault.from_form, one_line(name), values, text)
            await service.create(request, character)
        except Refusal as refusal:
            draft = SheetDraft(name=name, values=values, text=text)
            again = await question_button(request, t("button-edit"), "char.refill", draft)
            raise Offer(refusal, again) from None
        sheet = await characters.find(request, character.name)
        lines = [*view.sheet_lines(sheet, t), *view.assault_lines(sheet, t)]
        return Reply(t("char-playing", name=escape(character.name)), lines, private=True)

    @route("char.refill")
    async def on_sheet_again(self, request: Request, key: str) -> Form:
        draft = await SheetDraft.recall(request, key)
        return _assault_form(request.words, draft.name, draft.values, draft.text)
