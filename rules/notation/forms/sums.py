"""Dice and arithmetic, perhaps compared with something: `2d6+3>=8`."""

import re
from dataclasses import dataclass, replace
from functools import partial

from rules.dice import Dice
from rules.notation.form import Chances, Form, Notation, Phrase
from rules.notation.instructions import Instruction, Kind
from rules.notation.odds import summarise
from rules.notation.operations import divided, map_pools, rebuilt, with_advantage
from rules.notation.parser import Parser
from rules.notation.rolling import Rolled, roll, value_of
from rules.notation.signs import DICE, FLAGS
from rules.notation.tree import D66, Expression, Node, Pool

_CALCULATION = re.compile(r"c(?=[\d(])", FLAGS)
_D20_SYSTEMS = ("DungeonsAndDragons", "Pathfinder")
_DIVISORS = {Kind.HALF: 2, Kind.HARD: 2, Kind.EXTREME: 5, Kind.REGULAR: 1}
_ORDERS = {Kind.RISING: 1, Kind.FALLING: -1}


def _sorted(pool: Pool, kind: Kind) -> Pool:
    """A listed pool's comparison must stay last, so the sign goes before it."""
    if pool.order or pool.size == 1 or pool.faces == D66:  # whose `s` sorts its digits
        return pool
    dice, *test = re.split("(?=[<>=]|!=)", pool.text, maxsplit=1) if pool.is_listed else [pool.text]
    return pool._replace(text="".join([dice, kind.value, *test]), order=_ORDERS[kind])


@dataclass
class Sum(Form):
    expression: Expression
    is_calculation: bool = False  # `C(7/2)`, which is meant to have no dice

    opening = re.compile(rf"[-+*/(\d]*?{DICE}|[(\d]*\dd|\([-+*/\d]+\)[db]\d|c\(", FLAGS)
    has_quick_odds = False

    def __post_init__(self) -> None:
        text = self.expression.text
        self.text = f"C{text}" if self.is_calculation else text

    @classmethod
    def read(cls, parser: Parser, system: str) -> "Sum":
        is_calculation = bool(parser.take(_CALCULATION))
        return cls(parser.expression(), is_calculation)

    def roll(self, dice: Dice) -> Rolled:
        return roll(self.expression, dice)

    def odds(self) -> Chances:
        summary, pools = summarise(self.expression), self.expression.pools
        rows = [Phrase("dice-odds-highest")] if self.expression.only_lists else []
        cut_offs = {pool.text: pool.explosions for pool in pools if pool.explosions > 1}
        rows += [
            Phrase("dice-cut-off", dice=Notation(text), times=n) for text, n in cut_offs.items()
        ]
        return Chances(summary.chance, summary, rows)

    def effort(self) -> float:
        return len(self.text) + sum(pool.throws for pool in self.expression.pools)

    def has_verdict(self) -> bool:
        return self.expression.comparison is not None

    def target(self) -> int | None:
        _, total, comparison, against, pools, _ = self.expression
        if comparison != "<=" or against is None or len(pools) != 1 or not isinstance(total, Pool):
            return None
        return value_of(against, [])

    def continued(self, parser: Parser) -> "Sum":
        return replace(self, expression=parser.expression(self.expression))

    def obeying(self, instruction: Instruction) -> "Sum | None":
        _, total, _, against, pools, _ = self.expression
        if instruction.kind is Kind.ADVANTAGE:  # the nearer side takes it
            if against is not None and (side := with_advantage(against, instruction.dice)):
                return self.with_sides(total, side)
            side = with_advantage(total, instruction.dice)
            return self.with_sides(side, against) if side else None
        if instruction.kind in _ORDERS:
            side = map_pools(total, partial(_sorted, kind=instruction.kind))
            return self.with_sides(side, against) if side != total else None
        divisor, target = _DIVISORS.get(instruction.kind), self.target()
        if divisor and target is not None and (pools[0].size, len(pools[0].faces)) == (1, 100):
            return self.with_sides(total, target // divisor)
        return None

    def overrules(self, system: str) -> bool:
        return system.startswith(_D20_SYSTEMS)  # which add nothing to plain dice

    def has_dice_in_target(self) -> bool:
        against = self.expression.against
        return against is not None and map_pools(against, lambda _: 0) != against

    def halved(self) -> "Sum":
        _, total, comparison, against, _, _ = self.expression
        if comparison in ("<", "<=") and against is not None:
            return self.with_sides(total, divided(against, 2))
        return self.with_sides(divided(total, 2), against)

    def with_sides(self, total: Node, against: Node | None) -> "Sum":
        changed = self.expression._replace(total=total, against=against)
        return replace(self, expression=rebuilt(changed))
