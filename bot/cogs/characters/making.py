"""/char new, empty or from a game's sheet."""

from functools import partial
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
from rules.characters import assault, game_forms
from rules.characters.character import MAX_NAME, Character
from rules.errors import Refusal
from rules.notation.names import Game
from rules.text import name_key


class SheetDraft(Question):
    name: str
    values: str
    text: str
    game: Game | None = None


def _assault_form(t: Words, name: str, values: str, text: str = "") -> Form:
    fields = [
        Field("values", t("char-form-figures"), values, required=False),
        Field(
            "text", t("char-form-sheet-text"), text, "charasheet.vampire-blood.net", required=False
        ),
        Field("name", t("char-form-name"), name, long=False, limit=MAX_NAME),
    ]
    return Form(t("char-form-assault"), address("char.assault", t), fields)


def _game_form(t: Words, game: Game, name: str, values: str) -> Form:
    fields = [
        Field("values", t("char-form-figures"), values, required=False),
        Field("name", t("char-form-name"), name, long=False, limit=MAX_NAME),
    ]
    return Form(t(f"choice-{game}"), address("char.game", t, game), fields)


async def _made(request: Request, draft: SheetDraft) -> Reply:
    request.private, t, name = True, request.words, one_line(draft.name)
    try:
        if draft.game:
            make = partial(
                game_forms.from_form, draft.game, name, draft.values, japanese=t.japanese
            )
        else:
            make = partial(assault.from_form, name, draft.values, draft.text)
        await service.create(request, character := await request.aside(make))
    except Refusal as refusal:
        again = await question_button(request, t("button-edit"), "char.refill", draft)
        raise Offer(refusal, again) from None
    sheet = await characters.find(request, character.name)
    hints = (
        [t("char-game-next", game=draft.game.value)] if draft.game else view.assault_lines(sheet, t)
    )
    lines = [*view.sheet_lines(sheet, t), *hints]
    return Reply(t("char-playing", name=escape(character.name)), lines, private=True)


class MakingCommands:
    @command(private=True)
    async def new(
        self,
        request: Request,
        name: EntryName,
        sheet: Literal["ae", "coc6", "coc7", "d20"] | None = None,
    ) -> Reply | Form:
        name, t = one_line(name), request.words
        if sheet:
            if name_key(name) in map(name_key, await characters.names(request)):
                raise Refusal("char-exists", name=name)  # before anything is typed
            if sheet != "ae":
                blank = game_forms.blank_form(Game(sheet), japanese=t.japanese)
                return _game_form(t, Game(sheet), name, blank)
            return _assault_form(t, name, assault.blank_form(japanese=t.japanese))
        await service.create(request, Character(name=name))
        return Reply(t("char-playing", name=escape(name)), [t("char-how-to-set")], private=True)

    @route("char.assault")
    async def on_sheet(self, request: Request, *, values: str, text: str, name: str) -> Reply:
        return await _made(request, SheetDraft(name=name, values=values, text=text))

    @route("char.game")
    async def on_game_sheet(self, request: Request, game: str, *, values: str, name: str) -> Reply:
        return await _made(request, SheetDraft(name=name, values=values, text="", game=Game(game)))

    @route("char.refill")
    async def on_sheet_again(self, request: Request, key: str) -> Form:
        draft = await SheetDraft.recall(request, key)
        if draft.game:
            return _game_form(request.words, draft.game, draft.name, draft.values)
        return _assault_form(request.words, draft.name, draft.values, draft.text)
