"""Attacks by units that are given by name."""

from typing import NamedTuple

from rules.warhammer.armies.accounts import Account, account
from rules.warhammer.armies.engagement import Sides, engage
from rules.warhammer.armies.fielded import Fielded
from rules.warhammer.armies.sheets import Party
from rules.warhammer.notation.attack_parser import parse_attack
from rules.warhammer.notation.target_parser import parse_unit

MARINES = parse_unit("10x T4 3+ W2 [infantry]")
TANK = parse_unit("T10 3+ W12 [vehicle]")
GUNS = parse_attack("12x A2 3+ S5 AP-2 Dam2").attack


class Met(NamedTuple):
    attack: tuple
    unit: tuple
    account: Account  # the attacker's, if it is named


def meet(attacker=GUNS, target=MARINES, phase=None, edition=11):
    sides = (
        [Fielded(each, role) if isinstance(each, Party) else each]
        for each, role in ((attacker, "attacks"), (target, "defends"))
    )
    met = engage(Sides(*sides), phase, edition)
    return Met(met.attack, met.unit, account([*met.attackers, *met.defenders][0], met, edition))
