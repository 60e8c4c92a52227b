"""A melee attack, and the survivors' answer to it."""

from collections import defaultdict
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from rules.warhammer.abilities.situations import is_common
from rules.warhammer.armies.arming import NoWeapons
from rules.warhammer.armies.casualties import points_left
from rules.warhammer.armies.engagement import Sides, engage
from rules.warhammer.armies.fielded import Fielded
from rules.warhammer.armies.sheets import Party
from rules.warhammer.armies.survivors import survivors
from rules.warhammer.naming import plain
from rules.warhammer.odds.chances import attack_losses
from rules.warhammer.odds.mixed import end_states
from rules.warhammer.plan import Plan, plan_attack
from rules.warhammer.units import total_wounds

_NEGLIGIBLE = 1e-12
_SHARES = 4  # of one request's work, for all the ways that the survivors may be


class Toll(NamedTuple):
    """One side's mean losses."""

    wounds: float
    slain: float
    wipe: float
    points: float  # a wounded model counts for its share


class Exchange(NamedTuple):
    target: Toll
    attacker: Toll
    is_approximate: bool


def _plans(attacker: Fielded, defender: Fielded, edition: int) -> list[Plan]:
    met = engage(Sides([attacker], [defender]), "melee", edition)
    return plan_attack(met.attack, met.unit, edition)


def _after_the_blow(side: Fielded, first: Fielded, second: Fielded) -> Party:
    """Forgets what was said for the first blow alone, such as its words and its Oath."""
    spent = first.awaited - second.awaited
    kept = [name for name in side.party.switches if is_common(name) or plain(name) not in spent]
    return side.party.but(words="", switches=tuple(kept))


def turned_round(attacker: Party, target: Party) -> tuple[Party, Party]:
    """Returns the target as it strikes back, and the attacker as it is struck."""
    striking, struck = Fielded(attacker, "attacks"), Fielded(target, "defends")
    return (
        _after_the_blow(struck, striking, struck),
        _after_the_blow(striking, striking, Fielded(attacker, "defends")),
    )


def exchange(attacker: Party, target: Party, edition: int) -> Exchange:
    striking, struck = Fielded(attacker, "attacks"), Fielded(target, "defends")
    plans = _plans(striking, struck, edition)
    states, chances, is_exact = end_states(plans, 1)
    unit, lost = plans[0].unit, float(chances @ states.lost)
    slain = float(chances @ states.slain.sum(axis=1))
    first = Toll(lost, slain, float(chances[-1]), points_left(target) * lost / total_wounds(unit))

    answering, answered = (Fielded(each, "defends") for each in turned_round(attacker, target))
    is_lone, left = sum(kind.count for kind in unit) == 1, defaultdict[object, list[int]](list)
    for state in np.flatnonzero(chances[:-1] > _NEGLIGIBLE).tolist():
        left[state if is_lone else tuple(states.slain[state])].append(state)
    second = np.zeros(len(Toll._fields))
    for alike in left.values():
        dead, hurt = states.slain[alike[0]].tolist(), int(states.lost[alike[0]])
        party = survivors(answering, unit, dead, hurt)
        with suppress(NoWeapons):
            back = _plans(Fielded(party, "attacks"), answered, edition)
            losses = attack_losses(back, _SHARES / len(left))
            wounds, is_exact = losses.wounds_lost.mean, is_exact and not losses.is_approximate
            points = points_left(attacker) * wounds / total_wounds(back[0].unit)
            toll = Toll(wounds, losses.slain.mean, losses.wipe, points)
            second += chances[alike].sum() * np.array(toll)
    return Exchange(first, Toll(*second.tolist()), not is_exact)
