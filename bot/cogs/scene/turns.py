"""/init next, reroll, show, gm, undo and end."""

from dataclasses import replace

from bot.cogs.scene.initiative import rerolled
from bot.common.assault import people
from bot.common.scene import service
from bot.common.scene.actors import as_figure
from bot.common.scene.pad import pad
from bot.common.scene.stage import Stage
from bot.common.scene.view import listing
from bot.common.undo import undo_last
from bot.interactions.cog import command, route
from bot.interactions.options import Player
from bot.interactions.request import Request
from bot.presentation.replies import Reply
from bot.presentation.text import escape
from rules.assault.actions import HandOver
from rules.errors import Refusal
from rules.scene import turns
from rules.scene.journal import Happening
from rules.scene.order import NOBODY, Figure, Note, TurnOrder

_NOTES_TOLD = 8


def _pass_turn(
    stage: Stage, order: TurnOrder, initiatives: dict[int, int]
) -> list[tuple[Figure, Note]]:
    stage.order, over = turns.advance(order, initiatives)
    if initiatives:
        stage.tell(Happening.REROLLED)
        stage.is_chance = True
    stage.tell(Happening.TURN, stage.order.active, amount=stage.order.round)
    for figure, note in over:
        stage.tell(Happening.RAN_OUT, figure, label=note.text, author=note.author)
    return over


async def _announce(
    request: Request,
    stage: Stage,
    news: list[str],
    over: list[tuple[Figure, Note]],
    *,
    was_clicked: bool = False,
) -> Reply:
    """Tells the next player; or hands whoever runs the scene the pad of the enemy that is up."""
    t, active = request.words, stage.require_order().active
    assert stage.board and active
    news += [
        t("init-ran-out", name=escape(f.name), note=escape(n.text)) for f, n in over[:_NOTES_TOLD]
    ]
    reply = service.tracker(request, stage.board, news, was_clicked=was_clicked)
    if (user := active.user or stage.runner) not in (NOBODY, request.user_id):
        return replace(reply, headline=f"{reply.headline} · <@{user}>", pings=user)
    if active.user is None and user == request.user_id:
        own = pad(stage.board, active, await as_figure(request, stage.board.scene, active), t)
        reply.then = [own] if own else []
    return reply


async def _advance(request: Request, shown: tuple[int, int] | None) -> Reply:
    seen = await service.running(request)
    initiatives = await rerolled(request, seen) if seen and turns.rerolls_next(seen) else {}
    async with service.step(request) as stage:
        order = stage.require_order()
        if shown not in (None, (order.id, order.turns)) or (order.rerolls and order != seen):
            raise Refusal("init-stale")
        stage.require_a_say(request, or_owner_of=order.active)
        over = _pass_turn(stage, order, initiatives)
    news = [request.words("happening-rerolled")] if initiatives else []
    return await _announce(request, stage, news, over, was_clicked=bool(shown))


async def _reroll_now(request: Request) -> Reply:
    """Starts this round again if it has only just begun, and else the next."""
    seen = (await service.look(request)).require_order()
    if not (initiatives := await rerolled(request, seen)):
        raise Refusal("init-nothing-rolled")
    async with service.step(request) as stage:
        order, news = stage.require_order(), [request.words("happening-rerolled")]
        stage.require_a_say(request)
        if order != seen:
            raise Refusal("init-stale")
        if order.round:
            first = next((each for each in order.fighters if not each.has_fallen), None)
            last_round = order.round - 1 if order.active == first else order.round
            over = _pass_turn(stage, order.but(current=None, round=last_round), initiatives)
        else:
            stage.order, stage.is_chance = turns.with_initiatives(order, initiatives), True
            stage.tell(Happening.REROLLED)
    if not order.round:
        return await service.shown(request, stage, news)
    return await _announce(request, stage, news, over)


class TurnCommands:
    @command("next")
    async def next_turn(self, request: Request) -> Reply:
        return await _advance(request, None)

    @route("init.next")
    async def on_next(self, request: Request, order: int, turns: int) -> Reply:
        return await _advance(request, (order, turns))

    @command()
    async def reroll(self, request: Request, each_round: bool | None = None) -> Reply:
        if each_round is None:
            return await _reroll_now(request)
        async with service.step(request) as stage:
            stage.require_a_say(request)
            stage.order = stage.require_order().but(rerolls=each_round)
            stage.tell(Happening.REROLLING, label=(when := "always" if each_round else "never"))
        news = request.words("happening-rerolling", label=when)
        return await service.shown(request, stage, [news])

    @command(private="private")
    async def show(
        self, request: Request, private: bool = False, hidden: bool | None = None
    ) -> Reply:
        if hidden is not None:
            async with service.step(request) as stage:
                order = stage.require_order()
                stage.require_runner(request)
                figures = (
                    each if each.user else each.but(hidden=hidden) for each in order.fighters
                )
                stage.order = order.but(fighters=tuple(figures))
                stage.tell(Happening.HID if hidden else Happening.SHOWED)
        board = await service.board(request)
        if not private:
            return service.tracker(request, board)
        is_runner = request.user_id == board.scene.runner
        return replace(listing(board, request.words, shows_hidden=is_runner), private=True)

    @command()
    async def gm(self, request: Request, player: Player | None = None) -> Reply:
        actor = await people.person_of(request)
        heir = await people.named(request, player) or actor
        async with service.step(request, restages=True) as stage:
            if not stage.is_running:
                raise Refusal("init-none")
            if not (request.may_manage or stage.runner == NOBODY):
                stage.require_runner(request)
            if stage.session:
                await stage.act(actor, HandOver(player=heir))
            else:
                stage.tell(Happening.TOOK_OVER, name=heir.own_name, user=heir.user)
                stage.take_chair(heir.user, heir.own_name)
            stage.is_final = True
        news = request.words("init-runs-it", name=escape(heir.own_name))
        return await service.shown(request, stage, [news]) if stage.order else Reply(news)

    @command()
    async def undo(self, request: Request) -> Reply:
        return await undo_last(request)

    @route("init.undo")
    async def on_undo(self, request: Request, order: int, revision: int) -> Reply:
        """Answers buttons that were posted when only the order's own steps could be undone."""
        return await undo_last(request, order_shown=(order, revision))

    @command()
    async def end(self, request: Request) -> Reply:
        async with service.step(request) as stage:
            stage.require_order()
            if not request.may_manage:  # who may end one that its runner has left
                stage.require_a_say(request)
            stage.end_order()
        return await service.shown(request, stage)
