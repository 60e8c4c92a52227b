"""/mtg call: the GM sees everyone's chances, and the players get a button."""

import re
from contextlib import suppress
from dataclasses import replace

from bot.cogs.magic import service
from bot.cogs.magic.checks import Difficulty, make
from bot.cogs.magic.names import check_name, table_name
from bot.cogs.magic.service import MagicSeat
from bot.cogs.magic.table.service import game_of
from bot.common.calling import Calling
from bot.common.scene.state import Scene
from bot.interactions.cog import command, route
from bot.interactions.request import Request
from bot.presentation.i18n import Words
from bot.presentation.replies import Button, Menu, Reply, Style, Tone, address
from bot.presentation.text import escape, joined, percent, whole_percent
from rules.errors import Refusal
from rules.magic.cards import Colour
from rules.magic.odds import SHEET_DIFFICULTIES, CheckOdds, DeckOdds
from rules.text import tidy

_COLOUR_AND_DIFFICULTY = re.compile(r"(\D+?) ?(-?\d{1,2})")
_COLOURS = {each.value: each for each in Colour} | {"colorless": Colour.COLOURLESS}
_COLOURS |= dict(zip(("白", "青", "黒", "赤", "緑", "無色"), Colour, strict=True))


def _odds(seat: MagicSeat, colour: Colour, difficulty: int) -> CheckOdds | None:
    """Returns the odds of their next check, or None if it needs a cell that the table lacks."""
    with suppress(Refusal):
        return DeckOdds(seat.upcoming(), seat.table).check(colour, 0, difficulty)
    return None


def _row(cells: list[str]) -> str:
    return f"`{''.join(cell.rjust(4) for cell in cells)}`"


def _player_lines(name: str, odds: CheckOdds | None, difficulty: int | None, t: Words) -> list[str]:
    if odds is None:
        return [t("mtg-call-no-cell", name=name)]
    called = "" if difficulty is None else f" **{percent(odds.chance(difficulty))}**"
    return [name + called, _row([whole_percent(odds.chance(n))[:-1] for n in SHEET_DIFFICULTIES])]


def _posted(request: Request, colour: Colour, difficulty: int, seat: MagicSeat) -> Reply:
    t = request.message_words
    about = t("mtg-check", check=check_name(colour, t, seat.table), difficulty=difficulty)
    call = colour, difficulty, request.id
    if seat.game:
        where = address("mtg.answer", t, *call, seat.game.id)
    else:
        where = address("mtg.reveal", t, *call)
    return Reply(
        t("mtg-called", name=escape(request.name), check=about),
        tone=Tone.OPEN,
        buttons=[[Button(t("mtg-button-reveal"), where, Style.BEST)]],
    )


class CallCommands(Calling):
    async def take_call(
        self, request: Request, scene: Scene, dice: str, label: str
    ) -> Reply | None:
        match = _COLOUR_AND_DIFFICULTY.fullmatch(tidy(dice).lower())
        if not (match and (colour := _COLOURS.get(match[1]))):
            return None
        reply = _posted(request, colour, int(match[2]), await service.load_seat(request))
        return replace(reply, headline=joined(reply.headline, escape(label)))

    @command(private=True)
    async def call(
        self, request: Request, colour: Colour, difficulty: Difficulty | None = None
    ) -> Reply:
        request.require_install()
        seats, t = await service.seats(request), request.words
        lines = [t("mtg-call-key"), _row(list(map(str, SHEET_DIFFICULTIES)))]
        for seat in seats:
            user, quick = seat.user, service.is_small(seat.deck)
            odds = await request.aside(_odds, seat, colour, difficulty or 0, quick=quick)
            name = escape(seat.library.player) or (f"<@{user}>" if user else t("mtg-call-newcomer"))
            lines += _player_lines(name, odds, difficulty, t)
        lines.append(t("mtg-call-others"))
        own = await service.load_seat(request)
        table = own.table
        choices = [(f"{t('mtg-difficulty')} {n}", str(n)) for n in SHEET_DIFFICULTIES]
        menu = Menu(address("mtg.call", t, colour), choices, t("mtg-call-choose"))
        return Reply(
            f"🎯 **{check_name(colour, t, table)}**",
            lines,
            buttons=[menu] if difficulty is None else [],
            footer=table_name(table, t),
            private=True,
            then=[] if difficulty is None else [_posted(request, colour, difficulty, own)],
        )

    @route("mtg.call")
    async def on_difficulty(self, request: Request, colour: str, *, picked: str) -> Reply:
        return _posted(request, Colour(colour), int(picked), await service.load_seat(request))

    @route("mtg.reveal")
    async def on_reveal(self, request: Request, colour: str, difficulty: int, call: int) -> Reply:
        return await make(request, Colour(colour), difficulty, call=call)

    @route("mtg.answer")
    async def on_answer(
        self, request: Request, colour: str, difficulty: int, call: int, game: int
    ) -> Reply:
        await game_of(request, game)
        return await make(request, Colour(colour), difficulty, call=call)
