"""The buttons of a figure's pad."""

from dataclasses import replace

from bot.common.characters.service import played_sheet
from bot.common.roller import roll
from bot.common.rolling.asking import RollRequest
from bot.common.rolling.systems import channel_system
from bot.common.scene import service
from bot.common.scene.actors import Actor, as_figure
from bot.common.scene.pad import entries_of, pad, revision_in
from bot.common.scene.state import Scene
from bot.interactions.cog import route
from bot.interactions.request import Request
from bot.presentation.replies import Reply
from rules.characters.character import short_id
from rules.errors import Refusal
from rules.scene.order import Figure


async def _figure(request: Request, order_id: int, figure_id: int) -> tuple[Figure, Actor]:
    scene = await service.look(request)
    figure = scene.order.figure(figure_id) if scene.order and scene.order.id == order_id else None
    if figure is None:
        raise Refusal("init-pad-gone")
    return figure, await as_figure(request, scene, figure)


async def _pad(request: Request, figure: Figure, actor: Actor) -> Reply:
    if own := pad(await service.board(request), figure, actor, request.words):
        return own
    raise Refusal("char-nothing-to-roll", name=figure.name)


async def _own_figure(request: Request, scene: Scene) -> Figure:
    """Finds the figure that is up, if it is theirs to play, and else their own."""
    order = scene.require_order()
    if order.active and request.user_id == (order.active.user or scene.runner):
        return order.active
    own, played = order.figures_of(request.user_id), await played_sheet(request)
    if not own:
        raise Refusal("init-no-figure", runs=str(scene.runner == request.user_id))
    return next((each for each in own if each.character == played.name), own[0])


async def _tap(
    request: Request, figure: Figure, actor: Actor, wanted: str, revision: str, target: int
) -> Reply:
    entry = next((each for each in entries_of(actor.sheet) if short_id(each.name) == wanted), None)
    if entry is None or revision != revision_in(actor.sheet, entry):
        raise Refusal("init-pad-changed")
    if figure.has_fallen:
        raise Refusal("init-has-fallen", name=figure.name)
    request.private, system = False, channel_system(request)
    asked = RollRequest(entry.name, system=system, who=figure.name, at=target or "", is_check=True)
    return await roll(request, asked, actor, entry=entry)


class PadButtons:
    @route("scene.pad")
    async def on_pad(self, request: Request, order: int) -> Reply:
        request.private, scene = True, await service.look(request)
        if not (scene.order and scene.order.id == order):
            raise Refusal("init-stale")
        figure = await _own_figure(request, scene)
        return await _pad(request, figure, await as_figure(request, scene, figure))

    @route("scene.tap")
    async def on_tap(
        self, request: Request, order: int, figure: int, entry: str, revision: str, target: int
    ) -> Reply:
        rolled = await _tap(
            request, *await _figure(request, order, figure), entry, revision, target
        )
        return replace(rolled, keeps_prompt=True)

    @route("scene.pick")
    async def on_pick(
        self, request: Request, order: int, figure: int, menu: str, *, picked: str
    ) -> Reply:
        """Draws the pad again too, since a menu does not send the same choice twice running."""
        entry, revision, target = picked.split(":")
        own, actor = await _figure(request, order, figure)
        rolled = await _tap(request, own, actor, entry, revision, int(target))
        again = await _pad(request, own, actor)
        return replace(again, replaces=True, then=[rolled, *rolled.then], amends=rolled.amends)
