"""What a button under an answer stores: the question, with its units and armies by id."""

from collections.abc import Sequence
from functools import reduce
from typing import Literal, NamedTuple

from bot.cogs.warhammer.armies import service as armies
from bot.cogs.warhammer.armies.service import ArmyId, HeldArmy
from bot.cogs.warhammer.matchup import Parsed, Parts
from bot.interactions.request import Request
from rules.errors import Refusal
from rules.model import Frozen
from rules.text import name_key
from rules.warhammer.armies.sheets import Models, Party, Phase, Squad
from rules.warhammer.mentions.dressing import switched_on
from rules.warhammer.mentions.situating import without
from storage.repositories.profiles import Saved, Side

Mode = Literal["odds", "roll"]

_AS_FIELDED = ("models", "points", "label", "extras", "leads", "started", "wounds_left")


class Read(NamedTuple):
    """One side of an attack, once its names have been found."""

    text: str  # as the Edit form shows it
    parts: Parts
    armies: Sequence[HeldArmy] = ()  # that its units may be from
    parsed: Parsed | None = None  # if it has no unit, and has been read already

    @property
    def parties(self) -> list[Party]:
        return [part for part in self.parts if isinstance(part, Party)]

    def switched_on(self, name: str, places: Sequence[int]) -> "Read":
        """Says it of the units at these places among its units, and in its text for Edit."""
        parts, pieces = list(self.parts), self.text.split(";")
        for place, party in self._at(places):
            parts[place] = switched_on(party, name, name)
            pieces[place if len(pieces) == len(parts) else 0] += f", {name}"
        return self._replace(text=";".join(pieces), parts=parts)

    def switched_off(self, name: str, places: Sequence[int]) -> "Read":
        parts, text = list(self.parts), self.text
        for place, party in self._at(places):
            text = without(text, party.said.get(name, ""))
            said = {each: typed for each, typed in party.said.items() if each != name}
            switches = tuple(each for each in party.switches if each != name)
            parts[place] = party.but(switches=switches, said=said)
        return self._replace(text=text, parts=parts)

    def unsaid(self, name: str) -> "Read":
        """Leaves a switch on, but out of the answer's title and doubts."""
        parts = [
            p.but(said={k: v for k, v in p.said.items() if k != name})
            if isinstance(p, Party)
            else p
            for p in self.parts
        ]
        return self._replace(parts=parts)

    def without_phase(self) -> "Read":
        text = reduce(without, (party.phase_said for party in self.parties), self.text)
        parts = [
            p.but(phase=None, phase_said="") if isinstance(p, Party) else p for p in self.parts
        ]
        return self._replace(text=text, parts=parts)

    def _at(self, places: Sequence[int]) -> list[tuple[int, Party]]:
        parties = [(n, part) for n, part in enumerate(self.parts) if isinstance(part, Party)]
        return [parties[place] for place in places]


class SquadId(Frozen):
    """Where a datasheet is, and how it is fielded."""

    army: ArmyId | None = None
    faction: str = ""
    id: str  # the datasheet's; or in an army, the label of a squad that has it
    models: tuple[Models, ...]
    points: int = 0
    label: str = ""
    extras: tuple[str, ...] = ()
    leads: str = ""
    started: int = 0
    wounds_left: int = 0


class PartyId(Frozen):
    squads: tuple[SquadId, ...]
    party: Party  # without its squads


class SideId(Frozen):
    text: str
    parts: tuple[str | PartyId, ...]


class Toggle(NamedTuple):
    side: Side
    name: str
    places: tuple[int, ...]  # among the side's named units
    is_on: bool


class Question(Frozen):
    mode: Mode
    attack: SideId
    target: SideId
    edition: int
    phase: Phase | None = None
    saved: Saved = {}  # noqa: RUF012 (pydantic copies it)
    switches: tuple[Toggle, ...] = ()  # that its buttons offer
    charge: int = 0  # the roll needed, if that was asked about


def _squad_id(squad: Squad, held: Sequence[HeldArmy]) -> SquadId:
    found = SquadId(
        faction=squad.sheet.faction,
        id=squad.sheet.id,
        **{name: getattr(squad, name) for name in _AS_FIELDED},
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
        return Squad(sheet=sheet, **{name: getattr(squad, name) for name in _AS_FIELDED})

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
