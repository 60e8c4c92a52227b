"""A player's armies, and those shared in the channel."""

from collections.abc import Callable, Sequence
from itertools import islice

from bot.common.saved import SavedKind
from bot.interactions.request import Request
from bot.interactions.transactions import change, glance, if_reachable
from rules.errors import Refusal
from rules.names import meant
from rules.text import name_key
from rules.warhammer.armies.mentions import Known, army_keys
from rules.warhammer.armies.naming import key_of
from rules.warhammer.armies.sheets import Army
from storage.database import Scope
from storage.repositories.armies import Armies, ArmySummary

MAX_ARMIES = 30
MAX_BYTES = 500_000  # of one, as it is stored

_ARMIES = SavedKind("wh-no-such-army", "wh-too-many-armies", MAX_ARMIES)
_SEARCHED = 4  # of a player's armies that have a unit of the name typed


def title(listed: ArmySummary) -> str:
    """Returns the army's name, with its owner's if it is another player's."""
    return f"{listed.name} · {listed.shared_by}" if listed.shared_by else listed.name


async def own(request: Request, user: int = 0) -> list[ArmySummary]:
    return await Armies(glance(request)).own(user or request.user_id)


async def shared(request: Request, user: int = 0) -> list[ArmySummary]:
    """Returns the armies that other players have shared here."""
    listed = await Armies(glance(request)).shared(request.channel_id)
    return [each for each in listed if each.user_id != (user or request.user_id)]


async def unit_labels(request: Request) -> list[str]:
    return [label for army in (await own(request))[:_SEARCHED] for label in army.labels]


async def load(request: Request, listed: ArmySummary) -> Army:
    if (army := await Armies(glance(request)).find(listed.user_id, listed.name)) is None:
        raise _ARMIES.missing(listed.name)
    return army.but(name=title(listed))


def named(listed: Sequence[ArmySummary], name: str) -> ArmySummary | None:
    key = name_key(name)
    return next(
        (each for each in listed if key in (name_key(each.name), name_key(title(each)))), None
    )


async def find_own(request: Request, name: str, user: int = 0) -> Army:
    """Finds an army by its name or a start that only it has; with no name, the latest."""
    if not (listed := await own(request, user)):
        raise Refusal("wh-no-armies")
    if not name:
        return await load(request, listed[0])
    by_key = {name_key(each.name): each for each in listed}
    if user not in (0, request.user_id) and not meant(name_key(name), by_key, by_start=True):
        raise _ARMIES.missing(name)  # a suggestion would give away another player's armies
    names = {key: each.name for key, each in by_key.items()}
    return await load(request, by_key[_ARMIES.resolve(name, names, request.words, by_start=True)])


async def known(request: Request, text: str, user: int = 0) -> Known:
    """Returns the datasheets, and the armies that the text may be naming."""
    words = f" {' '.join(key_of(text[:1000]))} "

    def is_named(listed: ArmySummary) -> bool:
        return f" {' '.join(key_of(title(listed)))} " in words

    def has_unit(listed: ArmySummary) -> bool:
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
    """Saves the army, and returns whether it replaced one."""
    if len(army.model_dump_json(exclude_defaults=True)) > MAX_BYTES:
        raise Refusal("wh-too-long", limit=MAX_BYTES)
    async with change(request, Scope.user(request.user_id)) as transaction:
        armies = Armies(transaction)
        names = await armies.names(request.user_id)
        _ARMIES.require_room(names, army.name)
        await armies.save(request.user_id, army, request.id)
    return name_key(army.name) in names


async def amend(request: Request, name: str, how: Callable[[Army], Army]) -> Army:
    async with change(request, Scope.user(request.user_id)) as transaction:
        army = await _ARMIES.load(request, Armies(transaction), name)
        await Armies(transaction).save(request.user_id, army := how(army), request.id)
    return army


async def share(request: Request, name: str, *, is_shared: bool) -> None:
    async with change(request, Scope.user(request.user_id)) as transaction:
        by = request.name if is_shared else None
        await Armies(transaction).share(request.user_id, name, request.channel_id, by)


async def delete(request: Request, name: str) -> Army:
    async with change(request, Scope.user(request.user_id)) as transaction:
        army = await _ARMIES.load(request, Armies(transaction), name)
        await Armies(transaction).delete(request.user_id, name)
    return army
