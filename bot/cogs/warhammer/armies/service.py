"""A player's armies, and those shared in the channel."""

from collections.abc import Callable, Sequence
from itertools import islice

from bot.interactions.request import Request
from bot.interactions.transactions import change, glance, if_reachable
from rules.errors import Refusal
from rules.text import name_key
from rules.warhammer.armies.mentions import Known, army_keys
from rules.warhammer.armies.naming import key_of
from rules.warhammer.armies.sheets import Army
from storage.database import Scope
from storage.repositories.armies import Armies, Listed

MAX_ARMIES = 30
MAX_BYTES = 500_000  # of one, as it is stored

_SEARCHED = 4  # of a player's armies that have a unit of the name typed


def title(listed: Listed) -> str:
    """Another player's goes with their name."""
    return f"{listed.name} · {listed.shared_by}" if listed.shared_by else listed.name


async def own(request: Request, user: int = 0) -> list[Listed]:
    return await Armies(glance(request)).own(user or request.user_id)


async def shared(request: Request, user: int = 0) -> list[Listed]:
    """By others."""
    listed = await Armies(glance(request)).shared(request.channel_id)
    return [each for each in listed if each.user_id != (user or request.user_id)]


async def unit_labels(request: Request) -> list[str]:
    return [label for army in (await own(request))[:_SEARCHED] for label in army.labels]


async def _require(armies: Armies, user: int, name: str) -> Army:
    if (army := await armies.find(user, name)) is None:
        raise Refusal("wh-no-such-army", name=name)
    return army


async def load(request: Request, listed: Listed) -> Army:
    army = await _require(Armies(glance(request)), listed.user_id, listed.name)
    return army.but(name=title(listed))


def named(listed: Sequence[Listed], name: str) -> Listed | None:
    key = name_key(name)
    return next(
        (each for each in listed if key in (name_key(each.name), name_key(title(each)))), None
    )


async def find_own(request: Request, name: str, user: int = 0) -> Army:
    """By its name, or a start that only one has. With no name, the latest."""
    if not (listed := await own(request, user)):
        raise Refusal("wh-no-armies")
    starting = [each for each in listed if name_key(each.name).startswith(name_key(name))]
    found = named(listed, name) or (starting[0] if len(starting) == 1 or not name else None)
    if found is None:
        raise Refusal("wh-no-such-army", name=name)
    return await load(request, found)


async def known(request: Request, text: str, user: int = 0) -> Known:
    """The datasheets, and the armies that the text may be naming."""
    words = f" {' '.join(key_of(text[:1000]))} "

    def is_named(listed: Listed) -> bool:
        return f" {' '.join(key_of(title(listed)))} " in words

    def has_unit(listed: Listed) -> bool:
        return any(
            f" {' '.join(key)} " in words for label in listed.labels for key in army_keys(label)
        )

    mine, theirs = [], []
    with if_reachable(request):
        mine = sorted(await own(request, user), key=lambda each: not is_named(each))
        theirs = list(filter(is_named, await shared(request, user))) if "(" in text else []
    mine, theirs = list(islice(filter(has_unit, mine), _SEARCHED)), theirs[:_SEARCHED]
    return Known(
        await request.services.datasheets.catalogue(),
        [await load(request, each) for each in mine],
        [await load(request, each) for each in theirs],
    )


async def store(request: Request, army: Army) -> bool:
    """Whether it replaced one."""
    if len(army.model_dump_json(exclude_defaults=True)) > MAX_BYTES:
        raise Refusal("wh-too-long", limit=MAX_BYTES)
    async with change(request, Scope.user(request.user_id)) as transaction:
        armies = Armies(transaction)
        listed = await armies.own(request.user_id)
        is_replaced = named(listed, army.name) is not None
        if not is_replaced and len(listed) >= MAX_ARMIES:
            raise Refusal("wh-too-many-armies", limit=MAX_ARMIES)
        await armies.save(request.user_id, army, request.id)
    return is_replaced


async def amend(request: Request, name: str, how: Callable[[Army], Army]) -> Army:
    async with change(request, Scope.user(request.user_id)) as transaction:
        army = await _require(Armies(transaction), request.user_id, name)
        await Armies(transaction).save(request.user_id, army := how(army), request.id)
    return army


async def share(request: Request, name: str, *, is_shared: bool) -> None:
    async with change(request, Scope.user(request.user_id)) as transaction:
        by = request.name if is_shared else None
        await Armies(transaction).share(request.user_id, name, request.channel_id, by)


async def delete(request: Request, name: str) -> Army:
    async with change(request, Scope.user(request.user_id)) as transaction:
        army = await _require(Armies(transaction), request.user_id, name)
        await Armies(transaction).delete(request.user_id, name)
    return army
