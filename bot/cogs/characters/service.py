"""Making, choosing, changing and deleting a player's characters."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal

from bot.common.characters.service import (
    CHARACTERS,
    is_small,
    played_in,
)
from bot.common.memos import revision_of
from bot.interactions.request import Request
from bot.interactions.transactions import change, glance
from rules.characters.changes import loses_something
from rules.characters.character import MAX_NAME, Character
from rules.characters.games.knowing import with_bonuses
from rules.errors import Refusal
from rules.scene.people import renamed
from rules.text import name_key
from storage.database import Scope
from storage.repositories.characters import Characters
from storage.repositories.journal import Journal
from storage.repositories.turns import TurnOrders

Clash = Literal["ask", "replace", "keep both"]  # what an import does about a name that is taken


class WouldReplace(Exception):
    def __init__(self, revisions: dict[str, str]) -> None:
        super().__init__()
        self.revisions = revisions  # by name


async def create(request: Request, character: Character) -> None:
    name = character.name
    async with change(request, Scope.user(request.user_id)) as transaction:
        characters = Characters(transaction)
        if await characters.find(request.user_id, name):
            raise Refusal("char-exists", name=name)
        CHARACTERS.require_room(await characters.names(request.user_id), name)
        await characters.save(request.user_id, character.checked())
        await characters.use(request.user_id, request.channel_id, name, request.id)


async def use(request: Request, name: str) -> None:
    async with change(request, Scope.user(request.user_id)) as transaction:
        characters = Characters(transaction)
        if name and not await characters.find(request.user_id, name):
            raise CHARACTERS.missing(name)
        await characters.use(request.user_id, request.channel_id, name, request.id)


async def amend(
    request: Request, how: Callable[[Character], Character]
) -> tuple[Character, Character]:
    """Changes the character in play, and returns it before and after.

    Someone who has none gets one, under their name.
    """
    async with change(request, Scope.user(request.user_id)) as transaction:
        characters, user = Characters(transaction), request.user_id
        played = await played_in(transaction, request)
        before = (
            played
            or await characters.find(user, request.name)
            or Character(name=request.name or "?")
        )
        after = await request.aside(how, before, quick=is_small(before))
        if not played:
            CHARACTERS.require_room(await characters.names(user), after.name)
        await characters.save(user, after)
        if not played:
            await characters.use(user, request.channel_id, after.name, request.id)
    return before, after


async def rewrite(
    request: Request, old_name: str, how: Callable[[Character], Character], *, renames: bool
) -> Character:
    """Changes a character as it stands now, and returns it."""
    scenes: set[Scope] = set()
    if renames:
        for repository in (TurnOrders, Journal):
            scenes.update(await repository(glance(request)).scopes_of(request.user_id))
    async with change(request, Scope.user(request.user_id), *scenes) as transaction:
        characters, user = Characters(transaction), request.user_id
        if not (old := await characters.find(user, old_name)):
            raise CHARACTERS.missing(old_name)
        character = await request.aside(how, old)
        if name_key(character.name) != name_key(old_name):
            if await characters.find(user, character.name):
                raise Refusal("char-exists", name=character.name)
            await characters.rename(user, old_name, character.name)
        await characters.save(user, character)
        orders = TurnOrders(transaction)
        for kind, channel_id in scenes:
            if kind == "channel":
                await Journal(transaction).follow_rename(channel_id, user, old_name, character.name)
            elif order := await orders.find(channel_id):
                await orders.save(channel_id, renamed(order, user, old_name, character.name))
    return character


async def _with_free_name(
    characters: Characters, user: int, character: Character, taken: Sequence[Character]
) -> Character:
    """Numbers the name. A copy that is there already will do, so a double click makes one."""
    own, others = await characters.names(user), {name_key(each.name) for each in taken}
    number = 1
    while True:
        number += 1
        copy = character.but(name=f"{character.name[: MAX_NAME - 4].rstrip()} {number}")
        key = name_key(copy.name)
        if key not in others and (key not in own or await characters.find(user, key) == copy):
            return copy


async def store(
    request: Request,
    imported: Sequence[Character],
    clash: Clash,
    *,
    keeps_values: bool,
    agreed: Mapping[str, str],
) -> tuple[list[Character], list[Character]]:
    """Saves them and puts the first in play. Returns them as saved, and those they replaced.

    `agreed` has the revisions that the player has been asked about.
    """
    saved: list[Character] = []
    replaced: list[Character] = []
    async with change(request, Scope.user(request.user_id)) as transaction:
        characters, user = Characters(transaction), request.user_id
        own, at_risk = await characters.names(user), {}
        if clash == "ask" and any(name_key(name) not in own for name in agreed):
            raise Refusal("char-gone")
        for character in imported:
            old, new = await characters.find(user, character.name), character
            if old and keeps_values:  # a palette alone does not say that they have gone
                values = old.values | character.values
                new = old.but(palette=character.palette, values=values).checked()
            if old:  # other tools' sheets have no actions or ticks
                new = new.but(actions=old.actions | character.actions, dawn=old.dawn)
                new = new.but(game=new.game or old.game, marks=old.marks | new.marks)
                new = with_bonuses(new).checked()
            if old and loses_something(old, new):
                if clash == "keep both":
                    new = await _with_free_name(characters, user, character, [*imported, *saved])
                else:
                    replaced.append(old)
                    at_risk[old.name] = revision_of(old)
            saved.append(new)
        if clash == "ask" and not at_risk.items() <= agreed.items():
            raise WouldReplace(at_risk)
        CHARACTERS.require_room(own, *(each.name for each in saved))
        for character in saved:
            await characters.save(user, character)
        await characters.use(user, request.channel_id, saved[0].name, request.id)
    return saved, replaced


async def delete(request: Request, name: str) -> Character:
    async with change(request, Scope.user(request.user_id)) as transaction:
        characters = Characters(transaction)
        character = await CHARACTERS.load(request, characters, name)
        await characters.delete(request.user_id, name)
    return character
