"""/mtg hand, and the buttons and menus of the pad."""

from dataclasses import replace

from bot.cogs.magic.table import answers, moves, service, view
from bot.cogs.magic.table.moves import Move
from bot.interactions.cog import command, route
from bot.interactions.request import Request
from bot.presentation.replies import Reply
from rules.errors import Refusal
from rules.magic.library import singles
from rules.magic.zones import Zone


async def play_move(request: Request, place: int, game: int = 0) -> Move:
    cards = singles((await service.own_sitting(request, game)).hand.deck)
    names = [row.card.name for row in cards[place : place + 1]]
    kinds = [kind for _, kind in (await service.card_types(request, names)).values()]
    is_spell = any({"Instant", "Sorcery"} & set(kind.split()) for kind in kinds)
    return moves.cast(request, place, is_spell=is_spell)


class PadCommands:
    @command(private=True)
    async def hand(self, request: Request) -> Reply:
        return await answers.hand(request)

    @route("mtg.hand")
    async def on_hand(self, request: Request, game: int) -> Reply:
        is_on_a_pad = request.private
        await service.game_of(request, game)
        return replace(await answers.hand(request), replaces=is_on_a_pad)

    @route("mtg.do")
    async def on_do(self, request: Request, game: int, revision: int, kind: str) -> Reply:
        move = {
            "draw": moves.draw(request, 1),
            "scry": moves.scry(request),
            "mulligan": moves.mulligan(request),
            "untap": moves.untap,
        }[kind]
        return await answers.clicked(request, game, moves.as_shown(revision, move))

    @route("mtg.play")
    async def on_play(self, request: Request, game: int, *, picked: str) -> Reply:
        return await answers.clicked(request, game, await play_move(request, int(picked), game))

    @route("mtg.discard")
    async def on_discard(self, request: Request, game: int, *, picked: str) -> Reply:
        move = moves.move_card(request, int(picked), Zone.HAND, Zone.GRAVEYARD)
        return await answers.clicked(request, game, move)

    @route("mtg.bottom")
    async def on_bottom(self, request: Request, game: int, *, picked: str) -> Reply:
        move = moves.move_card(request, int(picked), Zone.HAND, Zone.BOTTOM)
        return await answers.clicked(request, game, move)

    @route("mtg.tap")
    async def on_tap(self, request: Request, game: int, *, picked: str) -> Reply:
        permanent, was_tapped = map(int, picked.split())
        move = moves.tap(request, permanent, was_tapped=bool(was_tapped))
        return await answers.clicked(request, game, move)

    @route("mtg.open")
    async def on_open(self, request: Request, game: int, *, picked: str) -> Reply:
        own = await service.own_sitting(request, game)
        if picked == "again":
            return replace(await answers.hand(request, again=True), replaces=True)
        return replace(view.zone_page(own, picked, request.words), replaces=True)

    @route("mtg.card")
    async def on_card(
        self, request: Request, game: int, source: str, page: int, *, picked: str
    ) -> Reply:
        own, place = await service.own_sitting(request, game), int(picked)
        if place not in view.places_in(own, source):
            raise Refusal("mtg-pad-outdated")
        types = await service.card_types(request, [singles(own.hand.deck)[place].card.name])
        return replace(view.card_page(own, source, place, types, request.words), replaces=True)

    @route("mtg.put")
    async def on_put(
        self, request: Request, game: int, source: str, place: int, zone: str
    ) -> Reply:
        move = moves.move_card(request, place, source, zone)
        return await answers.clicked(request, game, move)
