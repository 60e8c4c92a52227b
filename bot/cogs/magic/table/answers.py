"""Makes a move, and answers with its line for the table and the pad as it now is."""

from dataclasses import replace
from functools import partial

from bot.cogs.magic.service import player_name
from bot.cogs.magic.table import service, view
from bot.cogs.magic.table.moves import Move, Outdated
from bot.cogs.magic.table.service import Sitting
from bot.common.magic_posts import board_subject, move_subject
from bot.common.scene import service as scenes
from bot.common.scene.telling import magic_line
from bot.interactions.request import Request
from bot.presentation.replies import Amendment, Reply
from bot.presentation.text import escape
from rules.magic.game import Game
from rules.magic.library import singles
from rules.magic.play import Hand
from rules.magic.zones import Zone
from rules.scene.journal import Event

_LONGEST_LABEL = 1500  # twenty milled cards
_QUIET = ("tap", "untap-one")  # on the board and in the log, but worth no message


async def hands(request: Request, game: Game) -> dict[int, Hand]:
    found = {user: await service.sitting_of(request, game, user) for user in game.users}
    return {user: own.hand for user, own in found.items() if own}


async def redraw_board(request: Request) -> None:
    subject = board_subject(request.channel_id)
    if subject in request.services.on_show and (game := await scenes.game(request)):
        render = partial(view.board, request.channel_id, game, await hands(request, game))
        request.amends.append(Amendment(subject, render))


async def pad(request: Request, own: Sitting) -> Reply:
    cards, held = singles(own.hand.deck), own.hand.zones.of(Zone.HAND)
    types = await service.card_types(request, (cards[place].card.name for place in held))
    is_other = (await service.active_deck(request)).entries != own.hand.deck.entries
    return view.pad(own, types, request.words, has_other_deck=is_other)


def told(request: Request, event: Event, own: Sitting | None = None) -> Reply:
    t, label = request.words, escape(event.label, _LONGEST_LABEL)
    rows = own.hand.deck.entries if own and label else ()
    name = event.label.removesuffix(" 🔑")
    if card := next((e.card for e in rows if name in (e.card.name, e.card.japanese)), None):
        label = view.link(card, event.label)
    return Reply(magic_line(event, t, label), subject=move_subject(request.id))


async def hand(request: Request, *, again: bool = False) -> Reply:
    """Shows the pad, and deals first if the player has no cards yet."""
    request.private = True
    own = None if again else await service.sitting_of(request, await service.game_of(request))
    if own:
        return await pad(request, own)
    own, event = await service.deal(request, await player_name(request), again=again)
    await redraw_board(request)
    return replace(await pad(request, own), then=[told(request, event)] if again else [])


async def typed(request: Request, move: Move, *, shows_pad: bool = False) -> Reply:
    own, event = await service.move(request, move)
    await redraw_board(request)
    line = told(request, event, own)
    return replace(await pad(request, own), then=[line]) if shows_pad else line


async def clicked(request: Request, game: int, move: Move) -> Reply:
    request.private = True
    try:
        own, event = await service.move(request, move, game)
    except Outdated:
        again = await pad(request, await service.own_sitting(request, game))
        return replace(again, lines=[request.words("mtg-pad-redrawn"), *again.lines], replaces=True)
    await redraw_board(request)
    then = [] if event.code in _QUIET else [told(request, event, own)]
    return replace(await pad(request, own), replaces=True, then=then)
