"""Decides whether a clause holds: for a unit, for a model, and for a weapon."""

from typing import NamedTuple

from rules.warhammer.abilities.model import Clause, Condition
from rules.warhammer.abilities.situations import ENEMY, distances
from rules.warhammer.naming import plain
from rules.warhammer.profiles import Weapon

UNSEEN = ""  # waited for by a clause that needs to know what was not given


class Facts(NamedTuple):
    """What is known of one side. Every name is plain."""

    tags: frozenset[str]  # its keywords, and its datasheets' names
    stated: frozenset[str]
    models: int = 0
    toughness: int = 0
    is_led: bool = False
    gear: frozenset[str] = frozenset()


def waits_for(clause: Clause, own: Facts, enemy: Facts, is_melee: bool | None) -> list[str] | None:
    """Returns the situations that it still needs, or None if it cannot hold in this attack."""
    needed = []
    for condition in clause.conditions:
        holds = _holds(condition, enemy if condition.is_enemys else own, is_melee)
        if holds is None:
            needed.append(UNSEEN)
        elif holds == condition.is_negated:
            if holds or condition.test not in ("stated", "within"):
                return None
            needed.append(situation_of(condition))
    return needed


def situation_of(condition: Condition) -> str:
    if condition.test == "within":
        return f"within {condition.most}"
    return (ENEMY if condition.is_enemys else "") + condition.names[0]


def _holds(condition: Condition, facts: Facts, is_melee: bool | None) -> bool | None:
    """Ignores negation. Returns None where the fact is not known."""
    match condition.test:
        case "melee":
            return is_melee
        case "stated":
            return plain(condition.names[0]) in facts.stated
        case "is" if facts.tags or condition.is_negated:
            return not facts.tags.isdisjoint(condition.names)
        case "is":
            return None
        case "led":
            return facts.is_led
        case "carries":
            return any(name in gear for name in condition.names for gear in facts.gear)
        case "within":
            inches = distances(facts.stated, "within")
            return bool(is_melee) or any(each <= condition.most for each in inches)
        case "T":
            return facts.toughness <= condition.most if facts.toughness else None
        case "models":
            return facts.models <= condition.most if facts.models else None
    return not condition.is_negated  # it is a model's or a weapon's, and is asked of those


def fits_model(clause: Clause, tags: frozenset[str], wounds_left: int) -> bool:
    """`wounds_left` is 0 for a model that has lost none."""
    for condition in clause.conditions:
        if condition.test == "model is":
            holds = not tags.isdisjoint(condition.names)
        elif condition.test == "wounds":
            holds = 0 < wounds_left <= condition.most
        else:
            continue
        if holds == condition.is_negated:
            return False
    return True


def fits_weapon(clause: Clause, weapon: Weapon, toughness: int) -> bool:
    rolled = weapon.strength if isinstance(weapon.strength, int) else weapon.strength.mean
    strength = rolled + weapon.more_strength
    for condition in clause.conditions:
        match condition.test:
            case "weapon":
                holds = any(f" {name} " in f" {plain(weapon.name)} " for name in condition.names)
            case "with":
                holds = any(_has(weapon, name) for name in condition.names)
            case "stronger":
                holds = strength > toughness
            case "weaker":
                holds = strength < toughness
            case "S":
                holds = strength <= condition.most
            case "D":
                holds = weapon.damage.high + weapon.more_damage <= condition.most
            case _:
                continue
        if holds == condition.is_negated:
            return False
    return True


def _has(weapon: Weapon, ability: str) -> bool:
    words = {each.lower().replace("close-quarters", "pistol") for each in weapon.inert}
    return ability in words or bool(getattr(weapon, ability.replace(" ", "_"), False))
