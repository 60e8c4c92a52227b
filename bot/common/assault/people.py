"""Players, as the characters that they play."""

from bot.common.characters.service import NOBODY, played_sheet
from bot.interactions.options import Player, User
from bot.interactions.request import Request
from rules.assault.actions import Build, Person
from rules.assault.state import Session
from rules.caches import cached_while_alive
from rules.characters import assault
from rules.characters.sheet import Sheet
from rules.errors import Refusal


@cached_while_alive
def _build(sheet: Sheet) -> Build:
    return Build(
        starting_will=assault.number(sheet, "Will"),
        cap=assault.will_cap(sheet),
        last_will=assault.number(sheet, "Last Will"),
    )


def as_person(
    user: int, name: str, sheet: Sheet, may_manage: bool = False, in_character: bool = False
) -> Person:
    person = Person(
        user=user, name=name, may_manage=may_manage, own_name=name, in_character=in_character
    )
    return person if sheet is NOBODY else person.but(name=sheet.name, build=_build(sheet))


def person_as(request: Request, sheet: Sheet, *, in_character: bool = False) -> Person:
    return as_person(request.user_id, request.name, sheet, request.may_manage, in_character)


async def person_of(
    request: Request, sheet: Sheet | None = None, *, in_character: bool = False
) -> Person:
    """Returns whoever asked. `sheet` is the one that they play, if it is at hand."""
    return person_as(request, sheet or await played_sheet(request), in_character=in_character)


async def with_sheet(request: Request, player: Player) -> tuple[Person, Sheet]:
    if player.is_bot:
        raise Refusal("ae-bots-do-not-play")
    sheet = await played_sheet(request, player.id)
    return as_person(player.id, player.name, sheet), sheet


async def person(request: Request, player: Player) -> Person:
    return (await with_sheet(request, player))[0]


async def named(request: Request, player: Player | None) -> Person | None:
    return await person(request, player) if player else None


async def seated(request: Request, session: Session | None) -> list[tuple[Person, Sheet]]:
    return [
        await with_sheet(request, User(seat.user, seat.own_name or seat.name, is_bot=False))
        for seat in (session.players if session else [])
        if seat.user is not None
    ]
