"""From what a player typed, saved names included, to the plans that the rules work on."""

import json
from dataclasses import dataclass
from typing import Literal, TypeAlias

from rules.warhammer.attack_parser import parse_attack
from rules.warhammer.plan import Plan, plan_attack
from rules.warhammer.profiles import Attack, Unit
from rules.warhammer.remarks import Remark, unit_remarks
from rules.warhammer.spelling import spell_attack, spell_unit
from rules.warhammer.target_parser import parse_unit
from storage.repositories.profiles import Saved, Side

Edition: TypeAlias = Literal[10, 11]


@dataclass(frozen=True, slots=True)
class Matchup:
    attack: Attack
    unit: Unit
    edition: int
    plans: list[Plan]
    remarks: tuple[Remark, ...]
    attack_name: str = ""

    @property
    def models(self) -> int:
        return sum(model.count for model in self.unit)

    def memo(self) -> str:
        """Spelled out in full, since whoever clicks may not have the same saved names."""
        attack = spell_attack(self.attack, separator="\n")
        return json.dumps(
            [attack, spell_unit(self.unit, separator="\n"), self.edition], ensure_ascii=False
        )


def read_matchup(attack: str, target: str, edition: int, saved: Saved) -> Matchup:
    reading = parse_attack(attack, saved.get(Side.ATTACK))
    unit = parse_unit(target, saved.get(Side.TARGET))
    plans = plan_attack(reading.attack, unit, edition)
    remarks, name = (*reading.remarks, *unit_remarks(unit)), reading.name or reading.attack[0].name
    return Matchup(reading.attack, unit, edition, plans, remarks, name)
