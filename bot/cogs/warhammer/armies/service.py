"""A player's armies, and those shared in the channel."""

from collections.abc import Callable, Sequence
from itertools import count, islice
from typing import NamedTuple

from bot.common.saved import SavedKind
from bot.interactions.request import Request
from bot.interactions.transactions import change, glance, if_reachable
from rules.errors import Refusal
from rules.text import name_key
from rules.warhammer.armies.sheets import Army
from rules.warhammer.mentions.finding import words_meant
from rules.warhammer.naming import key_of
from storage.database import Scope
from storage.repositories.armies import Armies, ArmySummary

MAX_ARMIES = 30
MAX_NAME = 40
MAX_BYTES = 500_000  # of one, as it is stored

_ARMIES = SavedKind("wh-no-such-army", "wh-too-many-armies", MAX_ARMIES)
_SEARCHED = 4  # of a player's armies that have a unit of the name typed


class ArmyId(NamedTuple):
    owner: int
    stamp: int  # which any change to it changes
    title: str
    is_shared: bool  # and so to be found only while it still is


class HeldArmy(Army):
    """An army under its title, with the id that a button finds it by."""

    id: ArmyId


class Stored(NamedTuple):
    army: Army
    has_replaced: bool
    namesake: ArmySummary | None  # whose name it would have had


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


async def shared_here(request: Request) -> list[ArmySummary]:
    """Returns those of the player's own armies that are shared here."""
    listed = await Armies(glance(request)).shared(request.channel_id)
    return [each for each in listed if each.user_id == request.user_id]


async def is_shared(request: Request, name: str) -> bool:
    return await Armies(glance(request)).is_shared(request.user_id, name)


async def load(request: Request, listed: ArmySummary) -> HeldArmy:
    if request.saved_before and listed.stamp > request.saved_before:
        raise Refusal("wh-army-outdated")
    if (army := await Armies(glance(request)).find(listed.user_id, listed.name)) is None:
        raise _ARMIES.missing(listed.name)
    request.others.add(listed.user_id)
    key = ArmyId(listed.user_id, listed.stamp, title(listed), is_shared=bool(listed.shared_by))
    return HeldArmy(**{**dict(army), "name": key.title}, id=key)


async def by_id(request: Request, key: ArmyId) -> HeldArmy:
    """Finds an army as a button knew it, or says what has become of it."""
    listed = await own(request, key.owner)
    if key.is_shared:
        here = await Armies(glance(request)).shared(request.channel_id)
        listed = [each for each in here if each.user_id == key.owner]
    if found := next((each for each in listed if each.stamp == key.stamp), None):
        return await load(request, found)
    if named(listed, key.title):
        raise Refusal("wh-army-changed", name=key.title)
    raise Refusal("wh-army-not-shared" if key.is_shared else "wh-army-gone", name=key.title)


def named(listed: Sequence[ArmySummary], name: str) -> ArmySummary | None:
    key = name_key(name)
    return next(
        (each for each in listed if key in (name_key(each.name), name_key(title(each)))), None
    )


async def find_own(request: Request, name: str, user: int = 0) -> HeldArmy:
    """Finds an army by its name or a start that only it has; with no name, the latest."""
    if not (listed := await own(request, user)) and not request.saved_before:
        raise Refusal("wh-no-armies")
    if listed and not name:
        return await load(request, listed[0])
    by_key = {name_key(each.name): each for each in listed}
    if request.saved_before and name_key(name) not in by_key:
        raise Refusal("wh-army-gone", name=name)  # a button's name is whole, and hints at no other
    names = {key: each.name for key, each in by_key.items()}
    return await load(request, by_key[_ARMIES.resolve(name, names, request.words, by_start=True)])


async def named_in(
    request: Request, text: str, user: int = 0, sheets: Sequence[str] = ()
) -> tuple[list[HeldArmy], list[HeldArmy]]:
    """Returns the armies that the text may be naming: the player's own, and shared ones.

    `sheets` are the names of datasheets that it is known to mean.
    """
    words, typed = f" {' '.join(key_of(text[:1000]))} ", name_key(text[:1000])
    meant, keys = words_meant(key_of(text[:1000])), set(map(key_of, sheets))

    def is_named(listed: ArmySummary) -> bool:
        name = title(listed)
        is_bracketed = any(f"({name_key(each)})" in typed for each in (name, listed.name))
        return is_bracketed or f" {' '.join(key_of(name))} " in words

    def has_unit(listed: ArmySummary) -> bool:
        labels = list(map(key_of, listed.labels))
        return any(each in keys or not meant.isdisjoint(each) for each in labels)

    mine, theirs = [], []
    with if_reachable(request):
        mine = sorted(await own(request, user), key=lambda each: not is_named(each))
        theirs = list(filter(is_named, await shared(request, user))) if "(" in text else []
    mine, theirs = list(islice(filter(has_unit, mine), _SEARCHED)), theirs[:_SEARCHED]
    return [await load(request, e) for e in mine], [await load(request, e) for e in theirs]


async def store(request: Request, army: Army, *, may_replace: bool) -> Stored:
    """Saves the army. Unless it `may_replace` one of its name, it is given a free name."""
    if len(army.model_dump_json(exclude_defaults=True)) > MAX_BYTES:
        raise Refusal("wh-too-long", limit=MAX_BYTES)
    async with change(request, Scope.user(request.user_id)) as transaction:
        armies = Armies(transaction)
        names, before = (
            await armies.names(request.user_id),
            await armies.find(request.user_id, army.name),
        )
        namesake = None
        if before and not may_replace and not _is_same(before, army):
            namesake = named(await armies.own(request.user_id), army.name)
            numbered = (f"{army.name[: MAX_NAME - 3]} {number}" for number in count(2))
            army = army.but(name=next(name for name in numbered if name_key(name) not in names))
        elif before:
            army = with_leaders_of(before, army)
        _ARMIES.require_room(names, army.name)
        await armies.save(request.user_id, army, request.id)
    return Stored(army, bool(before and not namesake), namesake)


def with_leaders_of(old: Army, new: Army) -> Army:
    """Keeps leaders where they were attached, unless the new list attaches any itself."""
    if any(each.leads for each in new.squads):
        return new
    labels = {each.label for each in new.squads}
    leads = {each.label: each.leads for each in old.squads if each.leads in labels}
    return new.but(squads=tuple(each.but(leads=leads.get(each.label, "")) for each in new.squads))


def _is_same(stored: Army, imported: Army) -> bool:
    """Says whether importing it again would lose nothing, such as a leader that was attached."""
    return stored.squads == imported.squads and stored.detachments in ((), imported.detachments)


async def rename(request: Request, name: str, new_name: str) -> Army:
    async with change(request, Scope.user(request.user_id)) as transaction:
        armies = Armies(transaction)
        army = await _ARMIES.load(request, armies, name)
        if name_key(new_name) in (await armies.names(request.user_id)).keys() - {name_key(name)}:
            raise Refusal("wh-army-exists", name=new_name)
        await armies.rename(request.user_id, army, new_name, request.id)
    return army


async def replace(request: Request, old_stamp: int, new_stamp: int) -> Army:
    """Puts one of the player's armies in the place of another, whose name and sharing it takes."""
    async with change(request, Scope.user(request.user_id)) as transaction:
        armies = Armies(transaction)
        names = {each.stamp: each.name for each in await armies.own(request.user_id)}
        if old_stamp not in names or new_stamp not in names:
            raise Refusal("wh-army-outdated")
        army = (await _ARMIES.load(request, armies, names[new_stamp])).but(name=names[old_stamp])
        army = with_leaders_of(await _ARMIES.load(request, armies, army.name), army)
        await armies.delete(request.user_id, names[new_stamp])
        await armies.save(request.user_id, army, request.id)
    return army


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
