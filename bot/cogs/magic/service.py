"""One transaction per change to a library, a table or a player's decks."""

from dataclasses import dataclass

from bot.request import Request
from rules.errors import Refusal
from rules.magic.cards import Colour, Deck
from rules.magic.checks import Check, make_check
from rules.magic.library import Library
from rules.magic.sample import SAMPLE_DECK
from rules.magic.tables import Ruleset, Table
from rules.text import name_key
from storage.database import Transaction

SAMPLE_NAME = "sample"


@dataclass(frozen=True, slots=True)
class Seat:
    deck: Deck
    library: Library
    table: Table


async def seat_in(transaction: Transaction, request: Request) -> Seat:
    deck, library, table = await transaction.magic.seat(request.user_id, request.channel_id)
    return Seat(deck or SAMPLE_DECK, library, table)


async def load_seat(request: Request) -> Seat:
    async with request.read() as transaction:
        return await seat_in(transaction, request)


async def deck_in(transaction: Transaction, request: Request, name: str) -> Deck:
    """The named deck, or with no name the active one."""
    if not name:
        return (await seat_in(transaction, request)).deck
    deck = await transaction.magic.deck(request.user_id, name)
    if deck is None and name_key(name) != SAMPLE_NAME:
        raise Refusal("mtg-no-such-deck", name=name)
    return deck or SAMPLE_DECK


async def with_free_name(transaction: Transaction, request: Request, deck: Deck, base: str) -> Deck:
    """The deck under a name that replaces no different deck."""
    deck, number = deck.but(name=base), 1
    while await transaction.magic.deck(request.user_id, deck.name) not in (None, deck):
        number += 1
        deck = deck.but(name=f"{base} {number}")
    return deck


async def load_deck(request: Request, name: str) -> Deck:
    async with request.read() as transaction:
        return await deck_in(transaction, request, name)


async def check(request: Request, colour: Colour, difficulty: int) -> tuple[Seat, Check]:
    async with request.change() as transaction:
        seat = await seat_in(transaction, request)
        library, made = make_check(
            seat.deck, seat.library, seat.table, colour, difficulty, request.bot.dice
        )
        await transaction.magic.save_library(request.user_id, request.channel_id, library)
    return seat, made


async def shuffle(request: Request) -> Deck:
    async with request.change() as transaction:
        seat = await seat_in(transaction, request)
        library = seat.library.holding(seat.deck, ())
        await transaction.magic.save_library(request.user_id, request.channel_id, library)
    return seat.deck


async def change_table(
    request: Request, rules: Ruleset | None, cell: tuple[Colour, Colour, int] | None
) -> tuple[Table, Table]:
    """The table before and after. Choosing a ruleset starts again from its own cells."""
    request.require_install()
    if not request.may_manage:
        raise Refusal("mtg-managers-only")
    async with request.change() as transaction:
        before = (await seat_in(transaction, request)).table
        table = Table(rules=rules) if rules else before
        if cell:
            table = table.with_cell(*cell)
        await transaction.magic.save_table(request.channel_id, table)
    return before, table
