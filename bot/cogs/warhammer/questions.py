"""What a button under an answer stores: the question, with its units and armies by id."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from bot.cogs.warhammer.armies import service as armies
from bot.cogs.warhammer.armies.service import ArmyId, HeldArmy
from bot.cogs.warhammer.matchup import Parts
from bot.interactions.request import Request
from rules.errors import Refusal
from rules.model import Frozen
from rules.text import name_key
from rules.warhammer.armies.sheets import Models, Party, Phase, Squad
from storage.repositories.profiles import Saved, Side

Mode = Literal["odds", "roll"]


class Read(NamedTuple):
    """One side of an attack, once its names have been found."""

    text: str  # as the Edit form shows it
    parts: Parts
    armies: Sequence[HeldArmy] = ()  # that its units may be from


class SquadId(Frozen):
    """Where a datasheet is, and how it is fielded."""

    army: ArmyId | None = None
    faction: str = ""
    id: str  # the datasheet's; or in an army, the label of a squad that has it
    models: tuple[Models, ...]
    points: int = 0
    label: str = ""
    extras: tuple[str, ...] = ()


class PartyId(Frozen):
    squads: tuple[SquadId, ...]
    party: Party  # without its squads


class SideId(Frozen):
    text: str
    parts: tuple[str | PartyId, ...]

    def switched_on(self, ability: str) -> "SideId":
        """Switches an ability on for its one named unit."""
        parts, pieces = list(self.parts), self.text.split(";")
        for place, part in enumerate(parts):
            if isinstance(part, PartyId):
                switches = (*part.party.switches, ability)
                parts[place] = part.but(party=part.party.but(switches=switches))
                pieces[place if len(pieces) == len(parts) else 0] += f", {ability}"
        return self.but(text=";".join(pieces), parts=tuple(parts))


class Question(Frozen):
    mode: Mode
    attack: SideId
    target: SideId
    edition: int
    phase: Phase | None = None
    saved: Saved = {}  # noqa: RUF012 (pydantic copies it)
    switches: tuple[tuple[Side, str], ...] = ()  # that its buttons offer


def _squad_id(squad: Squad, held: Sequence[HeldArmy]) -> SquadId:
    found = SquadId(
        faction=squad.sheet.faction,
        id=squad.sheet.id,
        models=squad.models,
        points=squad.points,
        label=squad.label,
        extras=squad.extras,
    )
    for army in held:
        for own in army.squads:
            if own.sheet is squad.sheet:
                return found.but(army=army.id, faction="", id=own.label)
    return found


def side_id(side: Read) -> SideId:
    parts = [
        part
        if isinstance(part, str)
        else PartyId(
            squads=tuple(_squad_id(squad, side.armies) for squad in part.squads),
            party=part.but(squads=()),
        )
        for part in side.parts
    ]
    return SideId(text=side.text, parts=tuple(parts))


def profiles_in(sides: Sequence[Read], saved: Saved) -> Saved:
    """Copies the saved profiles that the sides may name, and no others."""
    typed = " ".join(part for side in sides for part in side.parts if isinstance(part, str))
    text = name_key(typed).replace("-", " ")
    return {
        side: {name: profile for name, profile in own.items() if name.replace("-", " ") in text}
        for side, own in saved.items()
    }


async def found_again(request: Request, side: SideId) -> Read:
    """Finds a side's units. Its armies come back with only those, since anyone may click."""
    named = [squad for part in side.parts if isinstance(part, PartyId) for squad in part.squads]
    held: dict[ArmyId, HeldArmy] = {}
    for key in {squad.army for squad in named if squad.army}:
        army = await armies.by_id(request, key)
        labels = {squad.id for squad in named if squad.army == key}
        held[key] = army.but(squads=tuple(each for each in army.squads if each.label in labels))

    async def squad_of(squad: SquadId) -> Squad:
        if squad.army:
            sheet = next(own.sheet for own in held[squad.army].squads if own.label == squad.id)
        else:
            catalogue = await request.services.datasheets.catalogue()
            if not (listed := catalogue.by_id.get((squad.faction, squad.id))):
                raise Refusal("wh-datasheet-gone")
            sheet = catalogue.sheet(listed)
        fielded = {"points": squad.points, "label": squad.label, "extras": squad.extras}
        return Squad(sheet=sheet, models=squad.models).but(**fielded)

    parts: Parts = [
        part
        if isinstance(part, str)
        else part.party.but(squads=tuple([await squad_of(squad) for squad in part.squads]))
        for part in side.parts
    ]
    return Read(side.text, parts, list(held.values()))


async def open_to_edit(request: Request, side: Read, typed: str) -> list[HeldArmy]:
    """Returns the armies that an edit may name. Of another's, only the answer's units."""
    found = []
    for army in side.armies:
        if army.id.is_shared or army.id.owner == request.user_id:
            found.append(await armies.by_id(request, army.id))
        elif "#" in typed or "#" not in side.text:  # without its number, it is another unit
            found.append(army)
    return found
