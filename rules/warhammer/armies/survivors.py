"""What is left of a named unit after an attack."""

from collections import defaultdict
from collections.abc import Sequence

from rules.warhammer.armies.casualties import started_with
from rules.warhammer.armies.fielded import Fielded
from rules.warhammer.armies.fielding import grouped
from rules.warhammer.armies.sheets import Models, Party
from rules.warhammer.profiles import Unit
from rules.warhammer.units import total_wounds


def survivors(side: Fielded, unit: Unit, slain: Sequence[int], lost: int) -> Party:
    """Removes the `slain` of each of the unit's kinds. A lone model keeps the wounds it `lost`.

    Somebody must be left.
    """
    party, dead = side.party, {False: 0, True: 0}
    for kind, count in zip(unit, slain, strict=True):
        dead[kind.is_character] += count
    left, wounded = defaultdict[int, list[Models]](list), dict[int, int]()
    for group in side.groups:
        gone = min(dead[group.is_chief], group.models.count)
        dead[group.is_chief] -= gone
        if gone < group.models.count:
            left[group.place].append(group.models.but(count=group.models.count - gone))
            wounded[group.place] = wounded.get(group.place) or group.wounds_left
    if lost and sum(kind.count for kind in unit) == 1:
        wounded[0] = total_wounds(unit) - lost
    places = list(left)
    squads = [
        squad.but(
            models=grouped(left[place]),
            started=started_with(squad),
            wounds_left=wounded[place],
        )
        for place, squad in enumerate(party.squads)
        if place in left
    ]
    rules = [
        held if held.squad is None else held._replace(squad=places.index(held.squad))
        for held in party.rules
        if held.squad is None or held.squad in left
    ]
    tags = tuple(party.tags[place] for place in places)
    return party.but(squads=tuple(squads), rules=tuple(rules), tags=tags)
