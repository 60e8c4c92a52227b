"""A guess at an ability's words from its structured effect, with its conditions left out.

That is only good enough for a switch, which the player turns on knowing the rule.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from rules.errors import Refusal
from rules.warhammer.armies.sheets import Ability, Phase
from rules.warhammer.notation.attack_parser import words_for_weapons
from rules.warhammer.notation.target_parser import words_for_models

_PHASES: dict[str, Phase] = {
    "shooting": "shooting",
    "ranged": "shooting",
    "fight": "melee",
    "melee": "melee",
}
_STATS = {"A": "A", "S": "S", "D": "damage"}
_PAINS = {"mortal": " against mortal wounds", "psychic": " against psychic"}


def _nodes(value: Any) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for inner in value:
            yield from _nodes(inner)


def _words(node: dict[str, Any]) -> tuple[str, str]:
    """Returns an effect's words for an attack, and for a target."""
    how = node.get("modifier") or {}
    roll, amount, operation = how.get("roll"), how.get("value"), how.get("operation")
    is_own = node.get("target") in ("unit", "self", "bearer", "attached-unit")
    match node.get("type"):
        case "keyword-grant" if is_own:
            keywords = how.get("keywords") or [how.get("keyword", "")]
            return ", ".join(keywords).replace("-hits", " hits"), ""
        case "re-roll" if is_own and roll in ("hit", "wound", "damage"):
            is_ones = how.get("subset") == "ones" and roll != "damage"
            return f"reroll {roll} 1s" if is_ones else f"reroll {roll}", ""
        case "roll-modifier" if roll in ("hit", "wound"):
            if operation == "add" and is_own:
                return f"+{amount} {roll}", ""
            if operation == "subtract" and node.get("target") == "attacker":
                return "", f"-{amount} {roll}"
        case "stat-modifier" if (
            is_own and operation in ("add", "improve") and isinstance(amount, int)
        ):
            if (stat := how.get("stat")) == "AP":
                return f"+{abs(amount)} AP", ""
            if stat in _STATS and "weapon_name" not in how:
                return f"+{amount} {_STATS[stat]}", ""
        case "feel-no-pain":
            return "", f"FNP {how.get('threshold')}+{_PAINS.get(how.get('scope', ''), '')}"
        case "invulnerable-save":
            return "", f"{how.get('invuln_sv') or how.get('threshold')}++"
        case "damage-reduction":
            reduction = how.get("reduction")
            return "", "half damage" if reduction == "half" else f"-{reduction} damage"
    return "", ""


def guessed(name: str, effect: dict[str, Any]) -> Ability:
    nodes, attack, target = list(_nodes(effect)), list[str](), list[str]()
    for node in nodes:
        for words, kept, read in zip(
            _words(node), (attack, target), (words_for_weapons, words_for_models), strict=True
        ):
            if words and words not in kept:
                with suppress(Refusal):
                    if read(", ".join([*kept, words])).values.keys() - {"inert"}:
                        kept.append(words)
    named = (node.get(key) for node in nodes for key in ("phase", "attack_type", "weapon_type"))
    phases = {_PHASES[each] for each in named if isinstance(each, str) and each in _PHASES}
    is_led = any(node.get("type") in ("is-attached", "model-is-leader") for node in nodes)
    return Ability(
        name=name,
        attack=", ".join(attack),
        target=", ".join(target),
        phase=phases.pop() if len(phases) == 1 else None,
        scope="led" if is_led else "own",
    )
