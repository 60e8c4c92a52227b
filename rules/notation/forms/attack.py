"""A d20 attack, on which a natural 20 hits and doubles the dice, and a natural 1 misses."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from rules.dice import Dice
from rules.distribution import Floats, Integers
from rules.notation.forms.sums import Sum
from rules.notation.odds import distribution
from rules.notation.operations import map_pools, rebuilt, with_dice_doubled
from rules.notation.rolling import Rolled, natural, value_of
from rules.notation.tree import Brackets, Expression, Node, Operation, Pool, Tagged


class Prospects(NamedTuple):
    hits: Floats  # against each AC, criticals included
    critical: float
    on_hit: float  # the mean damage
    on_critical: float

    @property
    def means(self) -> Floats:
        return (self.hits - self.critical) * self.on_hit + self.critical * self.on_critical


def _added_d20(node: Node) -> Pool | None:
    if isinstance(node, Operation) and node.operator in ("+", "-"):
        return _added_d20(node.left) or (_added_d20(node.right) if node.operator == "+" else None)
    if isinstance(node, Brackets | Tagged):
        return _added_d20(node.inner)
    return node if isinstance(node, Pool) and node.is_lone_d20 and node.is_plain else None


def critical(damage: Expression) -> Expression:
    return rebuilt(damage._replace(total=with_dice_doubled(damage.total)))


def mean_damage(damage: Expression, divisor: int = 1) -> float:
    """Counts a total below 0 as none."""
    totals = distribution(damage)
    return float(totals.values.clip(0) // divisor @ totals.chances)


@dataclass
class Attack(Sum):
    hides_armour: bool = False

    @classmethod
    def of(cls, form: object) -> "Attack | None":
        """Takes a lone d20 and what is added to it, with a number to reach or no target."""
        if not isinstance(form, Sum):
            return None
        _, total, comparison, _, pools, _ = form.expression
        twenties = [pool for pool in pools if len(pool.faces) == 20]
        is_one = len(twenties) == 1 and _added_d20(total) and comparison in (None, ">=", ">")
        return cls(form.expression) if is_one and not form.has_dice_in_target() else None

    @property
    def armour(self) -> int | None:
        _, _, comparison, against, _, _ = self.expression
        return None if against is None else value_of(against, []) + (comparison == ">")

    def against(self, armour: int, *, hidden: bool) -> "Attack":
        aimed = rebuilt(self.expression._replace(comparison=">=", against=armour))
        attack = Attack(aimed, hides_armour=hidden)
        attack.text = self.text if hidden else attack.text
        return attack

    def roll(self, dice: Dice) -> Rolled:
        rolled = super().roll(dice)
        if face := natural(rolled):
            rolled = rolled._replace(succeeded=face == 20)
        if self.hides_armour:
            bare = self.expression._replace(comparison=None, against=None)
            rolled = rolled._replace(expression=bare, against=None)
        return rolled._replace(is_attack=True)

    def overrules(self, system: str) -> bool:
        return True

    def prospects(self, damage: Expression, armours: Integers) -> Prospects:
        die = _added_d20(self.expression.total)
        assert die
        faces = distribution(self.expression._replace(total=die))
        chances = np.bincount(faces.values, faces.chances, 21)
        rest = map_pools(self.expression.total, lambda pool: 0 if pool == die else pool)
        bonus = distribution(self.expression._replace(total=rest))
        ordinary = bonus.at_least(armours[:, None] - np.arange(2, 20)) @ chances[2:20]
        twenty = float(chances[20])
        return Prospects(ordinary + twenty, twenty, *map(mean_damage, (damage, critical(damage))))
