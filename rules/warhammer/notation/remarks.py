"""What a player should know about how their input was read or applied."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.warhammer.plan import Plan, converts, fires_blind, is_close, is_spotted
from rules.warhammer.profiles import Unit
from rules.warhammer.units import UNIT_WIDE, leader_of


class Remark(NamedTuple):
    code: str
    word: str = ""
    number: int = 0


def rule_remarks(plans: Sequence[Plan]) -> list[Remark]:
    """Notes abilities that do nothing for want of a word, and choices made for the player."""
    remarks: list[Remark] = []
    single_rerolls = sum(p.weapon.reroll_one_hit or p.weapon.reroll_one_wound for p in plans)
    for plan in plans:
        weapon, target, eleventh = plan.weapon, plan.target, plan.edition == 11
        close, blind = is_close(weapon, target), fires_blind(weapon, target)
        reduced = any(model.half_damage or model.damage_reduction for model in plan.unit)
        is_guided = weapon.stationary and is_spotted(weapon, target)
        on_criticals = weapon.sustained or weapon.lethal or weapon.hit_mortals
        applies = {
            "needs-half-range": (weapon.rapid_fire or weapon.melta) and not close,
            "needs-stationary": weapon.heavy and not weapon.stationary,
            "needs-charged": weapon.lance and not weapon.charged,
            "needs-unseen": weapon.indirect and not blind,
            "needs-spotter": eleventh and blind and not is_guided,
            "needs-models": (weapon.blast or weapon.cleave) and target.count == 1,
            "needs-character": weapon.precision and not leader_of(plan.unit),
            "converted": converts(weapon, target),
            "one-reroll-each": single_rerolls > 1 and plan.unit is plans[0].unit,
            "lethal-taken": eleventh and plan.lethal,
            "lethal-declined": weapon.lethal and plan.hit and not plan.lethal,
            "unconfirmed-overwatch": eleventh and weapon.overwatch and on_criticals,
            "unconfirmed-reduction": eleventh and weapon.devastating and reduced,
        }
        remarks += [Remark(code) for code, holds in applies.items() if holds]
        if not set(target.keywords) - {"character"}:
            missing = [keyword for keyword, _ in weapon.anti if keyword not in target.keywords]
            remarks += [Remark("needs-keyword", keyword) for keyword in missing]
        remarks += [Remark("not-counted", name) for name in weapon.uncounted]
    return list(dict.fromkeys(remarks))


def unit_remarks(unit: Unit) -> list[Remark]:
    applies = {
        "unit-wide": any(len({getattr(model, name) for model in unit}) > 1 for name in UNIT_WIDE),
        "footnote": any(model.has_footnote for model in unit),
    }
    return [Remark(code) for code, holds in applies.items() if holds]
