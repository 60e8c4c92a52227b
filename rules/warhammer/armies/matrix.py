"""Each of several attackers against each of several targets."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from rules.errors import Refusal
from rules.warhammer.armies.engagement import Sides, engage
from rules.warhammer.armies.fielded import Fielded
from rules.warhammer.armies.sheets import Party, Phase
from rules.warhammer.notation.target_parser import words_for_models
from rules.warhammer.odds.around import is_hazardous
from rules.warhammer.odds.chances import attack_losses
from rules.warhammer.odds.estimate import worth
from rules.warhammer.plan import Plan, plan_attack
from rules.warhammer.profiles import Unit
from rules.warhammer.units import total_wounds

MAX_UNITS = 30  # different ones, on each side

_SHARE = 1 / 20  # of one request's work, for a cell


class Cell(NamedTuple):
    phase: Phase
    slain: float
    wipe: float
    wounds: float
    share_lost: float  # of the target's wounds
    is_approximate: bool
    is_hazardous: bool


def alike(parties: Sequence[Party]) -> list[list[int]]:
    """Groups the places of parties that are fielded alike."""
    found: dict[object, list[int]] = {}
    for place, party in enumerate(parties):
        squads = [
            (s.sheet.name, s.points, s.extras, s.models, s.started, s.wounds_left)
            for s in party.squads
        ]
        said = party.switches, party.words, party.aimed, party.denied, party.ruled_out
        found.setdefault(repr((squads, said, party.wielded, party.phase)), []).append(place)
    if len(found) > MAX_UNITS:
        raise Refusal("wh-matrix-too-big", limit=MAX_UNITS)
    return list(found.values())


def distinct(parties: Sequence[Party]) -> list[Party]:
    return [parties[places[0]] for places in alike(parties)]


def _cell(sides: Sides, phases: Sequence[Phase], edition: int) -> Cell | None:
    """Attacks in the better phase. Returns None if it cannot, or that is too much work."""
    options: list[tuple[Phase, list[Plan]]] = []
    for phase in phases:
        with suppress(Refusal):
            met = engage(sides, phase, edition)
            options.append((phase, plan_attack(met.attack, met.unit, edition)))
    if options:
        phase, plans = max(options, key=lambda option: sum(map(worth, option[1])))
        with suppress(Refusal):
            lost = attack_losses(plans, _SHARE)
            wounds = lost.wounds_lost.mean
            share = wounds / total_wounds(plans[0].unit)
            risks = any(is_hazardous(plan.weapon) for plan in plans)
            return Cell(
                phase, lost.slain.mean, lost.wipe, wounds, share, lost.is_approximate, risks
            )
    return None


def rows(
    attackers: Sequence[Party],
    targets: Sequence[Sequence[Party | Unit]],
    phase: Phase | None,
    edition: int,
) -> list[list[Cell | None]]:
    units = [
        [Fielded(part, "defends") if isinstance(part, Party) else part for part in parts]
        for parts in targets
    ]
    for side in (each for unit in units for each in unit if isinstance(each, Fielded)):
        if side.party.words:
            words_for_models(side.party.words)  # whose refusal a cell would hide
    phases: list[Phase] = [phase] if phase else ["shooting", "melee"]
    return [
        [_cell(Sides([attacker], unit), phases, edition) for unit in units]
        for attacker in (Fielded(party, "attacks") for party in attackers)
    ]
