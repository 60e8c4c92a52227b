"""One transaction for each step of a channel's turn order."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from bot.interactions.request import Request
from bot.interactions.transactions import change, read
from rules.assault.state import Session
from rules.characters.character import Character, Counter
from rules.characters.counting import counted, number_named, with_number
from rules.errors import Refusal
from rules.turns import order as rules
from rules.turns.order import Fighter, TurnOrder, Wound
from storage.database import Scope, Transaction
from storage.errors import Fault, StorageError
from storage.repositories.assault import Sessions
from storage.repositories.characters import Characters
from storage.repositories.turns import TurnOrders

_HP_NAMES = ("HP", "hit points", "耐久力", "生命点", "体力")


@dataclass(slots=True)
class Scene:
    """An order, who runs it, and each fighter's HP as it stands."""

    order: TurnOrder
    runner: int
    session: Session | None  # of Assault Engine
    health: dict[int, Counter] = field(default_factory=dict)
    wound: Wound | None = None
    is_undone: bool = False

    def require_runner(self, request: Request, *, or_owner_of: Fighter | None = None) -> None:
        if request.user_id not in (self.runner, or_owner_of.user if or_owner_of else None):
            raise Refusal("init-runner-only")


def hp_of(character: Character | None) -> tuple[str, Counter] | None:
    if character is None:
        return None
    for name in _HP_NAMES:
        if found := number_named(character, name):
            return found
    return None


async def _scene(transaction: Transaction, request: Request, order: TurnOrder) -> Scene:
    session = await Sessions(transaction).live(request.channel_id)
    gm = session.seats[session.gm].user if session and session.gm is not None else None
    return Scene(order, gm or order.starter, session)


async def scene_in(transaction: Transaction, request: Request) -> Scene:
    order = await TurnOrders(transaction).find(request.channel_id)
    if order is None or order.ended:
        raise Refusal("init-none")
    scene = await _scene(transaction, request, order)
    await _fill_in_health(transaction, scene)
    return scene


async def _fill_in_health(transaction: Transaction, scene: Scene) -> None:
    for each in scene.order.fighters:
        own = None
        if each.user and each.character:
            own = hp_of(await Characters(transaction).find(each.user, each.character))
        if own:
            scene.health[each.id] = own[1]
        elif each.hp is not None:
            scene.health[each.id] = Counter(value=each.hp, most=each.most)


async def running(request: Request) -> TurnOrder | None:
    async with read(request) as transaction:
        order = await TurnOrders(transaction).find(request.channel_id)
    return order if order and not order.ended else None


async def look(request: Request) -> Scene:
    async with read(request) as transaction:
        return await scene_in(transaction, request)


@asynccontextmanager
async def open_step(
    request: Request, *users: int, starts: bool = False, revives: bool = False
) -> AsyncIterator[tuple[Transaction, Scene]]:
    request.require_install()
    scopes = Scope.channel(request.channel_id), *map(Scope.user, users)
    async with change(request, *scopes) as transaction:
        before = await TurnOrders(transaction).find(request.channel_id)
        if before is None or (before.ended and not revives):
            if not starts:
                raise Refusal("init-none")
            before = TurnOrder(id=request.id, starter=request.user_id)
        scene = await _scene(transaction, request, before)
        yield transaction, scene
        if not scene.is_undone:
            scene.order = rules.stepped(before, scene.order, scene.wound)
        await TurnOrders(transaction).save(request.channel_id, scene.order)
        await _fill_in_health(transaction, scene)


@asynccontextmanager
async def step(request: Request, *, starts: bool = False) -> AsyncIterator[Scene]:
    """Yields the scene, and saves the order set on it. Nothing inside may wait for anything."""
    async with open_step(request, starts=starts) as (_, scene):
        yield scene


async def _count_on_character(
    transaction: Transaction,
    user: int,
    name: str,
    amount: int,
    *,
    sets: bool,
    exactly: bool = False,
) -> tuple[Counter, Counter] | None:
    character = await Characters(transaction).find(user, name)
    if not (character and (own := hp_of(character))):
        return None
    counter, before = own
    after = (
        before.but(value=before.value + amount) if exactly else counted(before, amount, sets=sets)
    )
    await Characters(transaction).save(user, with_number(character, counter, after.value))
    return before, after


class Hit(NamedTuple):
    """A damage roll, as its buttons carry it."""

    order: int
    roll: int
    roller: int
    fighter: int

    def victim(self, order: TurnOrder) -> Fighter:
        found = next((each for each in order.fighters if each.id == self.fighter), None)
        if found is None or order.id != self.order:
            raise Refusal("init-stale")
        return found


async def change_hp(
    request: Request, whom: str | Hit, amount: int, *, sets: bool = False
) -> tuple[Scene, Fighter, Counter]:
    """Changes a fighter's HP. Returns the scene, the fighter, and its HP before."""
    find = whom.victim if isinstance(whom, Hit) else partial(TurnOrder.named, name=whom)
    if (seen := await running(request)) is None:
        raise Refusal("init-none")
    owner = find(seen).user
    async with open_step(request, *filter(None, [owner])) as (transaction, scene):
        fighter = find(scene.order)
        # A player may deal their own roll to an enemy, but not to another's character.
        if not (isinstance(whom, Hit) and whom.roller == request.user_id and not fighter.user):
            scene.require_runner(request, or_owner_of=fighter)
        if isinstance(whom, Hit):
            scene.order = rules.with_hit(scene.order, whom.roll, fighter)
        if fighter.user != owner:
            raise StorageError(Fault.CONFLICT, "the order changed under us")
        own = owner and await _count_on_character(
            transaction, owner, fighter.character, amount, sets=sets
        )
        if owner and own:
            before, change_ = own[0], own[1].value - own[0].value
            scene.wound = Wound(user=owner, character=fighter.character, amount=change_)
        else:
            most = amount if fighter.hp is None and sets else fighter.most
            before = Counter(value=fighter.hp or 0, most=max(most, 0))
            after = counted(before, amount, sets=sets)
            scene.order = scene.order.with_fighter(fighter.but(hp=after.value, most=after.most))
    return scene, fighter, before


async def undo(request: Request, shown: tuple[int, int] | None) -> Scene:
    """Takes back the last step. A button gives the id and revision that it showed."""
    async with read(request) as transaction:
        seen = await TurnOrders(transaction).find(request.channel_id)
    users = [seen.wound.user] if seen and seen.wound else []
    async with open_step(request, *users, revives=True) as (transaction, scene):
        order = scene.order
        scene.require_runner(request)
        if order != seen or shown not in (None, (order.id, order.revision)):
            raise Refusal("init-stale")
        scene.order, scene.is_undone = rules.undo(order), True
        if wound := order.wound:
            await _count_on_character(
                transaction, wound.user, wound.character, -wound.amount, sets=False, exactly=True
            )
    return scene
