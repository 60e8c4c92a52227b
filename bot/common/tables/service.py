"""A player's own tables, and then their server's."""

from typing import NamedTuple

from bot.interactions.request import Request
from bot.interactions.transactions import glance, if_reachable
from rules.names import NEAR, resembling
from rules.tables.rolling import Drawer, Drawn
from rules.tables.table import Table
from rules.text import name_key
from storage.database import Scope
from storage.repositories.tables import tables_of


class Place(NamedTuple):
    owner: Scope
    name: str

    @property
    def is_shared(self) -> bool:
        return self.owner.kind == "server"


async def shelves(request: Request) -> list[dict[str, Place]]:
    """Returns the player's own tables by key, and then the server's if there is one."""
    owners = [Scope.user(request.user_id)]
    owners += [Scope.server(request.guild_id)] if request.guild_id else []
    found = []
    for owner in owners:
        names = await tables_of(owner, glance(request)).names(owner.id)
        found.append({key: Place(owner, name) for key, name in names.items()})
    return found


async def reachable_shelves(request: Request) -> list[dict[str, Place]]:
    """Returns the shelves, or none if the database is out: the line may well be no table."""
    with if_reachable(request):
        return await shelves(request)
    return [{}]


def first_of(found: list[dict[str, Place]]) -> dict[str, Place]:
    return found[0] | found[-1] | found[0]


def nearest(name: str, places: dict[str, Place]) -> list[str]:
    return [places[key].name for key in resembling(name_key(name), places, at_least=NEAR)]


async def load(request: Request, place: Place) -> Table | None:
    return await tables_of(place.owner, glance(request)).find(place.owner.id, place.name)


async def draw(
    request: Request,
    place: Place,
    found: list[dict[str, Place]],
    times: int,
    at_hand: Table | None = None,
) -> list[Drawn]:
    """Rolls on a table. A server's table names only the server's, and so no roller's own."""
    places = found[-1] if place.is_shared else first_of(found)
    loaded: dict[Place, Table | None] = {place: at_hand} if at_hand else {}

    async def find(name: str) -> Table | None:
        if (wanted := places.get(name_key(name))) and wanted not in loaded:
            loaded[wanted] = await load(request, wanted)
        return loaded[wanted] if wanted else None

    drawer = Drawer(request.dice)
    results: list[Drawn] = []
    while len(results) < times and (table := await find(place.name)):
        drawing = drawer.draw(table)
        try:
            name = next(drawing)
            while True:
                name = drawing.send(await find(name))
        except StopIteration as done:
            results.append(done.value)
    return results
