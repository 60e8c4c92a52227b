"""Saving, deleting and dealing tables."""

from typing import NamedTuple

from bot.common.memos import revision_of
from bot.common.rolling.shown import Rolls, Shown
from bot.common.saved import SavedKind
from bot.common.scene import service as scenes
from bot.common.scene.telling import roll_events
from bot.common.tables.service import Place
from bot.interactions.request import Request
from bot.interactions.transactions import change
from bot.presentation.text import escape
from rules.characters.character import short_id
from rules.errors import Refusal
from rules.tables import decks
from rules.tables.decks import Drawn
from rules.tables.table import MAX_TABLES, Row, Table
from storage.database import Scope
from storage.repositories.draws import Draws
from storage.repositories.tables import OwnTables, tables_of

TABLES = SavedKind("table-no-such", "table-too-many", MAX_TABLES)


class NameTaken(Exception):
    def __init__(self, name: str, revisions: str) -> None:
        super().__init__()
        self.name, self.revisions = name, revisions


def owner_for(request: Request, *, shared: bool) -> Scope:
    if not shared:
        return Scope.user(request.user_id)
    request.require_install()
    if request.guild_id is None or not request.may_manage_server:
        raise Refusal("table-managers-only")
    return Scope.server(request.guild_id)


async def save(request: Request, table: Table, *, shared: bool) -> Table | None:
    """Returns any other table that it replaces."""
    owner = owner_for(request, shared=shared)
    async with change(request, owner) as transaction:
        tables = tables_of(owner, transaction)
        TABLES.require_room(await tables.names(owner.id), table.name)
        replaced = await tables.find(owner.id, table.name)
        await tables.save(owner.id, table)
    return replaced if replaced != table else None


async def give_to_server(request: Request, wanted: str, agreed: str) -> tuple[Table, Table | None]:
    """Moves the player's table of that short id. Returns it, and any other that it replaces.

    `agreed` has the revisions of both, if the player has been asked about them.
    """
    server, user = owner_for(request, shared=True), request.user_id
    async with change(request, server, Scope.user(user)) as transaction:
        own, shared = OwnTables(transaction), tables_of(server, transaction)
        name = next((key for key in await own.names(user) if short_id(key) == wanted), "")
        if (table := await own.find(user, name)) is None:
            raise Refusal("table-gone")
        TABLES.require_room(await shared.names(server.id), name)
        other = await shared.find(server.id, name)
        other = other if other != table else None
        revisions = revision_of(table) + (revision_of(other) if other else "")
        if other and revisions != agreed:
            raise NameTaken(table.name, revisions)
        if agreed and not agreed.startswith(revision_of(table)):
            raise Refusal("table-changed")
        await shared.save(server.id, table)
        await own.delete(user, name)
    return table, other


class Dealt(NamedTuple):
    cards: list[Row]
    left: int
    was_changed: bool  # since it was last drawn from, and so it was shuffled


def _deck_key(request: Request, place: Place | None, table: Table) -> tuple[int, int, str]:
    owner = place.owner.id if place and not place.is_shared else 0
    return request.channel_id, owner, short_id(table.name) if place else table.name


async def deal(request: Request, place: Place | None, table: Table, count: int) -> Dealt:
    key, fresh = _deck_key(request, place, table), Drawn(revision=revision_of(table))
    async with scenes.step(request, is_secret=request.private) as stage:
        draws = Draws(stage.transaction)
        stored = await draws.find(*key) or fresh
        was_changed = stored.revision != fresh.revision
        drawn, cards = decks.draw(table, fresh if was_changed else stored, count, request.dice)
        await draws.save(*key, drawn, request.id)
        shown = f"🃏 {escape(', '.join(card.text for card in cards), 200)}"
        rolls = [Rolls(table.name, [Shown(shown, shown)])]
        stage.events += roll_events(rolls, request.name, request.user_id)
    return Dealt(cards, sum(decks.cards_left(table, drawn)), was_changed and bool(stored.rows))


async def shuffle(request: Request, place: Place | None, table: Table) -> int:
    """Returns every card to the deck, and counts them."""
    fresh = Drawn(revision=revision_of(table))
    async with change(request, Scope.channel(request.channel_id)) as transaction:
        await Draws(transaction).save(*_deck_key(request, place, table), fresh, request.id)
    return sum(decks.cards_left(table, fresh))


async def delete(request: Request, place: Place) -> None:
    owner = owner_for(request, shared=place.is_shared)
    async with change(request, owner) as transaction:
        await tables_of(owner, transaction).delete(owner.id, place.name)
