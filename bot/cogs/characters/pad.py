"""/char palette: a private pad, on which one tap rolls in public."""

from collections.abc import Sequence
from dataclasses import replace

from bot.cogs.characters import view
from bot.cogs.characters.sheets import EntryName
from bot.common.characters import service as characters
from bot.common.characters.service import played_sheet
from bot.common.memos import revision_of
from bot.common.roller import roll
from bot.common.rolling.asking import RollRequest
from bot.common.rolling.systems import channel_system
from bot.common.scene import service as scenes
from bot.common.scene.actors import acting, actor_names, as_sheet
from bot.common.scene.pad import fits, pad
from bot.interactions.cog import command, completes, route
from bot.interactions.options import MAX_CHOICES
from bot.interactions.request import Request
from bot.presentation.i18n import Words
from bot.presentation.replies import Button, Menu, Reply, address, in_rows
from bot.presentation.text import escape
from rules.characters import assault
from rules.characters.character import entry_key, short_id
from rules.characters.sheet import Sheet
from rules.errors import Refusal
from rules.notation.names import Entry

_ACROSS = 4
_ALL_ON_BUTTONS = 20
_PAGE = _ACROSS + 3 * MAX_CHOICES  # a row of buttons and three menus leave a row for turning pages


def _identity(entry: Entry) -> tuple[str, str]:
    return short_id(entry.name), revision_of(entry.text)


def _pad(sheet: Sheet, page: int, t: Words) -> Reply:
    character, entries = short_id(sheet.character.name), list(sheet.rolls.values())
    if not entries and not assault.skills(sheet):
        raise Refusal("char-nothing-to-roll", name=sheet.character.name)
    # An Assault Engine check keeps the books, so its button is that game's own.
    checks = [
        Button(
            f"{skill.name} {skill.text}", address("ae.skill", t, character, entry_key(skill.name))
        )
        for skill in assault.skills(sheet)
    ][: max(0, _ALL_ON_BUTTONS - len(entries))]
    pages = max(1, -(-len(entries) // _PAGE))
    page = min(max(page, 0), pages - 1)
    shown = entries[page * _PAGE : (page + 1) * _PAGE]
    on_buttons = len(shown) if len(entries) <= _ALL_ON_BUTTONS else _ACROSS
    buttons = checks + [
        Button(entry.name, address("char.tap", t, character, *_identity(entry)))
        for entry in shown[:on_buttons]
    ]
    rows: list[Sequence[Button] | Menu] = []
    rows += in_rows(buttons, _ACROSS)
    for start in range(on_buttons, len(shown), MAX_CHOICES):
        some = shown[start : start + MAX_CHOICES]
        options = [(f"{entry.name} · {entry.text}", ":".join(_identity(entry))) for entry in some]
        rows.append(Menu(address("char.pick", t, character, page, start), options))
    if pages > 1:
        turns = (("◀", page - 1, page == 0), ("▶", page + 1, page == pages - 1))
        rows.append(
            [Button(s, address("char.page", t, character, n), disabled=off) for s, n, off in turns]
        )
    headline = t("char-pad", name=escape(sheet.character.name), page=page + 1, pages=pages)
    lines = view.counter_lines(sheet.character)
    return Reply(headline, lines, buttons=rows, private=True, replaces=True)


async def _roll_entry(
    request: Request, sheet: Sheet, wanted: str, revision: str, *, secret: bool = False
) -> Reply:
    """Rolls an entry as it stands, and says so if that is not as it was offered."""
    entry = next((e for e in sheet.rolls.values() if short_id(e.name) == wanted), None)
    if entry is None:
        raise Refusal("char-roll-gone")
    request.private, t = secret, request.words
    order = RollRequest(entry.name, system=channel_system(request))
    reply = await roll(request, order, await as_sheet(request, sheet), entry=entry)
    if revision not in ("", revision_of(entry.text)):
        reply.lines = [t("char-roll-changed"), *reply.lines]
    # The usual button would read the name as a line, and for whichever character is in play.
    whose = request.user_id, short_id(sheet.character.name)
    where = address("char.repeat", t, int(reply.private), *whose, *_identity(entry))
    again = Button(t("button-roll-again"), where)
    reply.buttons = [
        row if isinstance(row, Menu) else [again if b.label == again.label else b for b in row]
        for row in reply.buttons
    ]
    return reply


async def _fight_pad(request: Request, name: str) -> Reply | None:
    """Returns an enemy's pad; or a player's, if their figure has attacks to aim."""
    actor, board = await acting(request, name), await scenes.board(request)
    if actor.enemy:
        if own := pad(board, actor.enemy, actor, request.words):
            return own
        raise Refusal("char-nothing-to-roll", name=actor.name)
    figures = [
        f for f in board.order.figures_of(request.user_id) if f.character == actor.sheet.name
    ]
    return pad(board, figures[0], actor, request.words) if figures and fits(actor.sheet) else None


class PadCommands:
    @command(private=True)
    @completes(name=actor_names)
    async def palette(self, request: Request, name: EntryName = "") -> Reply:
        if await scenes.running(request) and (fighting := await _fight_pad(request, name)):
            return fighting
        return _pad(await characters.find(request, name), 0, request.words)

    @route("char.page")
    async def on_page(self, request: Request, character: str, page: int) -> Reply:
        return _pad(await characters.by_short_id(request, character), page, request.message_words)

    @route("char.tap")
    async def on_tap(self, request: Request, character: str, entry: str, revision: str) -> Reply:
        sheet = await characters.by_short_id(request, character)
        return replace(await _roll_entry(request, sheet, entry, revision), keeps_prompt=True)

    @route("char.roll")
    async def on_plain_tap(self, request: Request, character: str, entry: str) -> Reply:
        """Answers buttons that were posted with no revision in them."""
        sheet = await characters.by_short_id(request, character)
        return replace(await _roll_entry(request, sheet, entry, ""), keeps_prompt=True)

    @route("char.repeat", private="secret")
    async def on_again(
        self, request: Request, secret: int, owner: int, character: str, entry: str, revision: str
    ) -> Reply:
        """Rolls the same character's entry; or for anyone else, their own of that name."""
        if request.user_id == owner:
            sheet = await characters.by_short_id(request, character)
        else:
            sheet, revision = await played_sheet(request), ""
        return await _roll_entry(request, sheet, entry, revision, secret=bool(secret))

    @route("char.pick")
    async def on_pick(
        self, request: Request, character: str, page: int, start: int, *, picked: str
    ) -> Reply:
        """Draws the pad again too, since a menu does not send the same choice twice running."""
        sheet = await characters.by_short_id(request, character)
        entry, _, revision = picked.partition(":")
        rolled = await _roll_entry(request, sheet, entry, revision)
        again = _pad(sheet, page, request.message_words)
        return replace(again, then=[rolled, *rolled.then], amends=rolled.amends)
