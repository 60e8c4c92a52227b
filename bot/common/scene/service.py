"""One transaction for each step of a channel's scene."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial

from bot.common.scene import view
from bot.common.scene.board import Board, load_board
from bot.common.scene.stage import Stage
from bot.common.scene.state import Scene
from bot.interactions.request import Request
from bot.interactions.transactions import change, glance, if_reachable, read
from bot.presentation.i18n import Words
from bot.presentation.replies import Reply
from rules.assault.actions import Deed
from rules.magic.game import Game
from rules.scene.journal import Event, Happening, Step
from rules.scene.order import TurnOrder
from storage.database import Scope
from storage.errors import StorageError
from storage.repositories.assault import Sessions
from storage.repositories.journal import Entry, Journal, Reversal, Span
from storage.repositories.turns import Outline, TurnOrders

NO_SCENE = Scene()
_NOTHING = Outline()


async def _outline(request: Request) -> Outline:
    if request.visiting:
        return _NOTHING
    statements = glance(request, Scope.scene(request.channel_id))
    return await TurnOrders(statements).outline(request.channel_id)


async def game(request: Request) -> Game | None:
    return (await _outline(request)).game


async def running(request: Request) -> TurnOrder | None:
    return (await _outline(request)).order


async def look(request: Request) -> Scene:
    """Finds no scene if the database is out, since plain rolls must go on."""
    with if_reachable(request):
        order, has_session, game = await _outline(request)
        if has_session:
            return Scene(order, await Sessions(glance(request)).live(request.channel_id), game)
        if order or game:
            return Scene(order, None, game)
    return NO_SCENE


@asynccontextmanager
async def step(
    request: Request,
    *users: int,
    restages: bool = False,
    is_secret: bool = False,
    may_open: bool = True,
) -> AsyncIterator[Stage]:
    """Yields the scene, and saves all that is done to it as one step.

    It may change those `users`' sheets, and those of the figures. One that `restages` may start
    or end a turn order or a session, or change who runs it. Unless it `may_open` one, a step
    outside any scene reads none.
    """
    if restages:
        request.require_install()
    channel_id, seen = request.channel_id, await _outline(request)
    scopes = {Scope.channel(channel_id), *map(Scope.user, users)}
    # With no fight and no game, the usual step leaves the outline as it is, and so in the cache.
    if has_order := restages or seen.order or seen.game or (may_open and not seen.has_session):
        owners = [each.user for each in seen.order.fighters if each.user] if seen.order else []
        owners += seen.game.users if seen.game else []
        scopes |= {Scope.scene(channel_id), *map(Scope.user, owners)}
    board = None
    async with change(request, *scopes) as transaction:
        stored, has_session, game = None, seen.has_session, None
        if has_order:
            stored, has_session, game = await TurnOrders(transaction).stored(channel_id)
        session = await Sessions(transaction).live(channel_id) if has_session else None
        game = game if restages or seen.game else None  # else its players' scopes are not held
        stage = Stage(request, transaction, scopes, stored, session, game)
        yield stage
        if await stage.save(is_secret=is_secret):
            board = await load_board(transaction, channel_id, stage.scene)
    if stage.opens:
        request.footnote = request.words("log-begins")
    if board:
        stage.board = board
        request.amends.append(view.redrawn(channel_id, board))


async def record(request: Request, events: Sequence[Event]) -> None:
    """Logs a public roll that changed nothing, if a scene is running."""
    with if_reachable(request):
        if not request.missed and await _outline(request) != _NOTHING:
            step = Step(person=request.name, events=tuple(events))
            async with change(request, Scope.channel(request.channel_id)) as transaction:
                await Journal(transaction).append(
                    request.channel_id, request.id, request.user_id, step, None
                )


async def board(request: Request) -> Board:
    scene = await look(request)
    if request.missed:
        raise request.missed
    async with read(request) as transaction:
        return await load_board(transaction, request.channel_id, scene)


async def redraw(request: Request) -> None:
    """Brings the order's message up to date, after a sheet has been edited."""
    with suppress(StorageError):
        if (order := await running(request)) and order.figures_of(request.user_id):
            request.amends.append(view.redrawn(request.channel_id, await board(request)))


def tracker(
    request: Request, board: Board, news: Sequence[str] = (), *, was_clicked: bool = False
) -> Reply:
    """Posts the order at the foot of the channel, and retires its earlier messages."""
    reply, channel_id = (
        view.tracker(request.channel_id, board, request.words, news),
        request.channel_id,
    )
    retired = view.retired(channel_id, board.post)
    request.amends[:] = [*(e for e in request.amends if e.subject != retired.subject), retired]
    if was_clicked and request.message_id:
        request.amends.append(view.retired(channel_id, (request.message_id, "en")))
    return replace(reply, posted=partial(_remember_post, request))


async def shown(request: Request, stage: Stage, news: Sequence[str] = ()) -> Reply:
    """Posts the order after a step, even one that left it as it was."""
    return tracker(request, stage.board or await board(request), news)


async def _remember_post(request: Request, message_id: int, t: Words) -> None:
    scope = Scope.channel(request.channel_id)
    with suppress(StorageError):
        async with request.services.database.write(scope) as transaction:
            await TurnOrders(transaction).save_post(request.channel_id, message_id, t.language)


async def to_undo(request: Request) -> tuple[Entry, Reversal] | None:
    return await Journal(glance(request)).to_undo(request.channel_id)


async def was_rolled_apart(request: Request) -> bool:
    """Says whether the latest Assault Engine check was none of the session's, as an enemy's is."""
    for entry in await Journal(glance(request)).latest(request.channel_id):
        for event in reversed(entry.step.events if entry.step and not entry.is_undone else ()):
            if event.kind is Happening.MOVE and event.code in (Deed.ROLL, Deed.CALL, Deed.REROLL):
                return False
            if event.kind is Happening.ROLL and event.dice.startswith("AE"):
                return True
    return False


async def stored_order(request: Request) -> TurnOrder | None:
    return await TurnOrders(glance(request)).find(request.channel_id)


async def scenes(request: Request) -> list[Span]:
    return await Journal(glance(request)).scenes(request.channel_id)


def entries(request: Request, first: int, last: int) -> AsyncIterator[Entry]:
    return Journal.entries(request.services.database, request.channel_id, first, last)
