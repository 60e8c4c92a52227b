"""Reads the package's tree of a rule: all of it, or none.

Trees are often wrong, so a rule that rests on one is off until the player turns it on.
"""

import hashlib
import json
from collections.abc import Iterator
from itertools import product
from typing import Any

from rules.warhammer.abilities.model import Clause, Rule
from rules.warhammer.abilities.reading import BadRule, read_rule

Tree = dict[str, Any]

_OWN = {"unit": "unit", "attached-unit": "unit", "self": "model", "bearer": "model"}
_OWN |= {"all-friendly": "unit"}
_ROLLS = ("hit", "wound", "damage", "save", "attacks", "any", "all")
_STATS = {"A": "A", "S": "S", "D": "damage", "Damage": "damage", "BS": "BS", "WS": "BS"}
_DEFENCES = ("feel-no-pain", "invulnerable-save", "damage-reduction")
_PAINS = {
    None: ["FNP {}+"],
    "mortal": ["FNP {}+ against mortal wounds"],
    "psychic": ["FNP {}+ against psychic"],
    "psychic-and-mortal": ["FNP {}+ against mortal wounds", "FNP {}+ against psychic"],
}
_NO_ODDS = ("assault", "pistol", "lone operative", "battleline", "close quarters")
_SITUATIONS = {
    "charged-this-turn": "?charged",
    "remained-stationary": "?stationary",
    "advanced-this-turn": "?advanced",
    "disembarked-from-transport": "?disembarked",
    "within-range-of-objective": "?on objective",
    "is-battle-shocked": "?battle-shocked",
    "unit-below-starting-strength": "?below strength",
    "unit-below-half-strength": "?below half",
    "is-attached": "led",
    "model-is-leader": "led",
}
_PHASES = {"shooting": "ranged", "ranged": "ranged", "fight": "melee", "melee": "melee"}
# When a rule is used is for the player who turns it on.
_TIMINGS = ("timing-is", "player-turn-is")


class _NotUnderstood(Exception):
    pass


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:6]


def read_tree(name: str, tree: Tree, conditions: tuple[str, ...] = ()) -> Rule:
    """Returns an unchecked rule. If any part is not understood, all of it is beyond the odds."""
    try:
        options = tree["options"] if tree.get("type") == "choice" and _bears(tree) else []
        parts = [f"choose {'/'.join(str(n + 1) for n in range(len(options)))}"] if options else []
        for number, option in enumerate(options or [tree], 1):
            parts += _clauses(option, [*conditions, *([f"?{number}"] if options else [])])
        rule = read_rule(name, "; ".join(parts)).only_when_named()
    except (_NotUnderstood, BadRule):
        roles = {_defends(node) for node in _nodes(tree) if _touches(node)}
        clauses = (Clause("unit", "defends" if r else "attacks", is_beyond=True) for r in roles)
        rule = Rule(name, tuple(sorted(clauses)))
    return rule._replace(is_checked=False)


def _nodes(value: Any) -> Iterator[Tree]:
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for inner in value:
            yield from _nodes(inner)


def _bears(tree: Tree) -> bool:
    return any(map(_touches, _nodes(tree)))


def _keywords(how: Tree) -> list[str]:
    named = how.get("keywords") or [how.get("keyword", "")]
    spelled = (each.lower().replace("-hits", " hits") for each in named)
    return [each for each in spelled if each.replace("-", " ") not in _NO_ODDS]


def _touches(node: Tree) -> bool:
    kind, how = node.get("type"), node.get("modifier") or {}
    if kind in ("roll-modifier", "re-roll", "auto-result"):
        return any(roll in str(how.get("roll")).lower() for roll in _ROLLS)
    if kind == "stat-modifier":
        return how.get("stat") in (*_STATS, "AP", "T", "W", "Sv")
    if kind == "keyword-grant":
        return bool(_keywords(how))
    return kind in (*_DEFENCES, "bs-modifier") or how.get("ability_id") == "benefit-of-cover"


def _defends(node: Tree) -> bool:
    how = node.get("modifier") or {}
    is_incoming = node.get("target") == "attacker" or bool(how.get("incoming"))
    is_own = how.get("stat") in ("T", "W", "Sv") or how.get("roll") == "save"
    return is_incoming or is_own or node.get("type") in (*_DEFENCES, "ability-grant")


def _clauses(node: Tree, conditions: list[str]) -> Iterator[str]:
    if not _bears(node):
        return
    if node["type"] in ("sequence", "rules-bundle"):
        for step in node["steps"]:
            yield from _clauses(step, conditions)
    elif node["type"] == "conditional":
        for more in _alternatives(node["condition"]):
            yield from _clauses(node["effect"], [*conditions, *more])
    elif node.keys() <= {"type", "target", "modifier"}:
        yield _clause(node, conditions)
    else:
        raise _NotUnderstood


def _alternatives(condition: Tree) -> list[list[str]]:
    """Returns lists of conditions, of which any one list must hold."""
    operands = [_alternatives(each) for each in condition.get("operands", [])]
    match condition.get("operator"), operands:
        case "or", _:
            return [each for operand in operands for each in operand]
        case "and", _:
            return [[test for part in parts for test in part] for parts in product(*operands)]
        case "not", [[[test]]]:
            return [[f"not {test}"]]
        case None, _:
            tests = _tests(condition["type"], condition.get("parameters", {}))
            return [[f"not {test}" for test in tests] if condition.get("negated") else tests]
    raise _NotUnderstood


def _tests(kind: str, given: Tree) -> list[str]:
    values = tuple(value for _, value in sorted(given.items()))
    if kind in _TIMINGS or (kind, values) == ("disposition-matches", ("friendly",)):
        return []
    if kind in _SITUATIONS and values in ((), ("target",)):
        return [("enemy " if values else "") + _SITUATIONS[kind]]
    if kind in ("phase-is", "attack-is-type") and len(values) == 1 and values[0] in _PHASES:
        return [_PHASES[values[0]]]
    if kind in ("unit-has-keyword", "target-has-keyword") and given.keys() == {"keyword"}:
        return [f"{'is' if kind == 'unit-has-keyword' else 'enemy is'} {values[0]}"]
    if (kind, values) == ("attack-stat-compare", ("S", "greater-than", "T")):
        return ["stronger"]
    raise _NotUnderstood


def _clause(node: Tree, conditions: list[str]) -> str:
    how, defends = dict(node["modifier"]), _defends(node)
    reach = "unit" if node["target"] == "attacker" else _OWN.get(node["target"])
    conditions = list(conditions)
    for key in ("attack_type", "weapon_type"):
        conditions += [_PHASES.get(how.pop(key), "unknown")] if key in how else []
    for key in ("weapon", "weapon_name"):
        conditions += [f"weapon {how.pop(key)}"] if key in how else []
    if "weapon_keyword" in how:
        conditions.append(f"with {how.pop('weapon_keyword').lower()}")
    if how.get("applies_when") == "attacker-strength-greater-than-toughness":
        conditions.append("stronger")
        del how["applies_when"]
    how.pop("incoming", None)
    effects = _effects(node["type"], how, defends=defends)
    if how or not reach:  # something is left that was not read
        raise _NotUnderstood
    waits = f" if {', '.join(conditions)}" if conditions else ""
    return f"{reach} {'defends' if defends else 'attacks'}: {', '.join(effects)}{waits}"


def _effects(kind: str, how: Tree, *, defends: bool) -> list[str]:
    """Takes what it reads out of `how`."""
    if kind == "keyword-grant":
        words, level = _keywords(how), how.pop("value", 1)
        for key in ("keywords", "keyword", "scope"):
            how.pop(key, None)
        return [f"{each} {level}" if each == "sustained hits" else each for each in words]
    if kind == "re-roll":
        how.pop("result_scope", None)
        is_ones = how.pop("subset", "") == "ones"
        return [f"reroll {how.pop('roll')}{' 1s' if is_ones else ''}"]
    if kind == "feel-no-pain" and how.get("scope") in _PAINS:
        need = how.pop("threshold", 0)
        return [each.format(need) for each in _PAINS[how.pop("scope", None)]]
    if kind == "invulnerable-save":
        return [f"{how.pop('invuln_sv', 0) or how.pop('threshold', 0)}++"]
    if kind == "damage-reduction":
        less = how.pop("reduction", 0)
        return ["half damage" if less == "half" else f"-{less} damage"]
    if kind == "ability-grant":
        del how["ability_id"]
        return ["cover"]
    return [_modifier(how.pop("roll", "") or how.pop("stat", ""), how, defends=defends)]


def _modifier(stat: str, how: Tree, *, defends: bool) -> str:
    operation, amount = how.pop("operation", ""), how.pop("value", None)
    if (operation, stat) == ("ignore-modifiers", "hit"):
        return "ignores hit modifiers"
    if not isinstance(amount, int) or operation not in ("add", "improve", "subtract", "worsen"):
        raise _NotUnderstood
    if stat == "AP":  # whose sign the trees do not agree on
        return f"{'-' if defends else '+'}{abs(amount)} AP"
    amount = amount if operation in ("add", "improve") else -amount
    if stat in ("hit", "wound") and (amount < 0) == defends:
        return f"{amount:+} {stat}"
    if stat in ("T", "W") or (stat in _STATS and amount > 0 and not defends):
        return f"{amount:+} {_STATS.get(stat, stat)}"
    if stat in _STATS and amount < 0 and defends:
        return f"{amount} damage" if _STATS[stat] == "damage" else f"enemy {amount} {_STATS[stat]}"
    raise _NotUnderstood
