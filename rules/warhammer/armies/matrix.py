"""Each of several attackers against each of several targets."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from rules.errors import Refusal
from rules.warhammer.armies.profiling import as_attack, as_target
from rules.warhammer.armies.sheets import Party, Phase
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
    share_lost: float  # of the target's wounds
    is_approximate: bool


def distinct(parties: Sequence[Party]) -> list[Party]:
    """Keeps the first of each set of parties that are fielded alike."""
    found: dict[object, Party] = {}
    for party in parties:
        key = [(s.sheet.name, s.points, [tuple(each) for each in s.models]) for s in party.squads]
        found.setdefault(repr(key), party)
    if len(found) > MAX_UNITS:
        raise Refusal("wh-matrix-too-big", limit=MAX_UNITS)
    return list(found.values())


def _cell(party: Party, unit: Unit, phases: Sequence[Phase], edition: int) -> Cell | None:
    """Attacks in the better phase. Returns None if it cannot, or that is too much work."""
    options: list[tuple[Phase, list[Plan]]] = []
    for phase in phases:
        with suppress(Refusal):
            attack, _ = as_attack(party, phase, unit, edition)
            options.append((phase, plan_attack(attack, unit, edition)))
    if options:
        phase, plans = max(options, key=lambda option: sum(map(worth, option[1])))
        with suppress(Refusal):
            lost = attack_losses(plans, _SHARE)
            share = lost.wounds_lost.mean / total_wounds(unit)
            return Cell(phase, lost.slain.mean, lost.wipe, share, lost.is_approximate)
    return None


def rows(
    attackers: Sequence[Party], targets: Sequence[Party | Unit], phase: Phase | None, edition: int
) -> list[list[Cell | None]]:
    units = [as_target(each)[0] if isinstance(each, Party) else each for each in targets]
    phases: list[Phase] = [phase] if phase else ["shooting", "melee"]
    return [[_cell(party, unit, phases, edition) for unit in units] for party in attackers]
