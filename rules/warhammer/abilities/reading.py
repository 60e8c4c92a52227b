"""Reads a rule from the line that states it. docs/datasheets.md gives the grammar."""

import re
from collections.abc import Callable
from typing import cast

from rules.errors import Refusal
from rules.warhammer.abilities.model import WEAPON_TESTS, Clause, Condition, Reach, Role, Rule, Test
from rules.warhammer.naming import plain
from rules.warhammer.notation.attack_parser import words_for_weapons
from rules.warhammer.notation.stats import Stats
from rules.warhammer.notation.target_parser import words_for_models

STEP = re.compile(r"([+-]\d) (T|W|Sv)")  # a positive one is for the better
# By the fields of a Weapon, and the words that change no odds.
WEAPON_ABILITIES = (
    *("psychic", "anti", "torrent", "heavy", "blast", "rapid fire", "melta", "lance", "indirect"),
    *("lethal", "sustained", "devastating", "twin linked", "precision", "ignores cover"),
    *("pistol", "assault", "hazardous", "extra attacks"),
)

_CLAUSE = re.compile(r"(model|unit|friend)(?:\((.+)\))? (attacks|defends): (.+?)(?: if (.+))?")
_CONDITION = re.compile(
    r"(?P<negated>not )?(?P<enemy>enemy )?(?:\?(?P<situation>.*)"
    r"|(?P<stat>S|D|T|wounds|models)(?P<sign><=|>=)(?P<number>\d+)"
    r"|(?P<named>is|model is|carries|weapon|with) (?P<names>.+)"
    r"|within (?P<inches>\d+)|(?P<word>melee|ranged|led|stronger|weaker))"
)
# A defence that depends on the weapon is put on the weapon.
_AS_WEAPON_WORDS = {"-1 hit": "-1 hit", "-1 wound": "-1 wound", "-1 AP": "worse AP by 1"}
_STRONGER = Condition("stronger")


class BadRule(ValueError):
    pass


def read_rule(name: str, line: str) -> Rule:
    rule, clauses = Rule(name), []
    for part in filter(None, map(str.strip, line.split(";"))):
        word, _, rest = part.partition(" ")
        if part == "once":
            rule = rule._replace(is_once=True)
        elif word == "choose":
            rule = rule._replace(options=tuple(_situation(name, each) for each in rest.split("/")))
        elif word == "gear":
            rule = rule._replace(gear=rest)
        else:
            clauses.append(_clause(name, part))
    return rule._replace(clauses=tuple(clauses))


def _situation(rule: str, text: str) -> str:
    """Names a rule's own switch, and its options that have only numbers."""
    return f"{rule} #{text}" if text.isdecimal() else text or rule


def _clause(rule: str, text: str) -> Clause:
    if not (found := _CLAUSE.fullmatch(text)):
        raise BadRule(f"not a clause: {text}")
    reach, model, role, listed, tests = found.groups(default="")
    conditions = [_condition(rule, each) for each in tests.split(", ") if each]
    effects, is_guard = listed.split(", "), role == "defends"
    if is_guard and effects == ["-1 wound"] and _STRONGER in conditions:
        # The odds know this one, and so follow a Toughness that changes as models die.
        effects = ["-1 wound if stronger"]
        conditions.remove(_STRONGER)
    is_by_weapon = any(each.test in WEAPON_TESTS for each in conditions)
    weapons, models = [], []
    for effect in (each for each in effects if each != "other"):
        words = effect.removeprefix("enemy ")
        if is_guard and is_by_weapon and effect in _AS_WEAPON_WORDS:
            weapons.append(_AS_WEAPON_WORDS[effect])
        elif is_guard == (words != effect):
            weapons.append(_known(words, words_for_weapons))
        elif is_by_weapon:
            raise BadRule(f"cannot depend on the weapon: {effect}")
        else:
            models.append(words if STEP.fullmatch(words) else _known(words, words_for_models))
    return Clause(
        cast(Reach, reach),
        cast(Role, role),
        tuple(conditions),
        tuple(weapons),
        tuple(models),
        is_beyond="other" in effects,
        model=plain(model),
    )


def _known(words: str, read: Callable[[str], Stats]) -> str:
    try:
        fields = read(words).values.keys()
    except Refusal:
        raise BadRule(f"not an effect: {words}") from None
    if not fields or fields & {"loose_ap", "mortals", "count", "uncounted", "keywords"}:
        raise BadRule(f"not an effect: {words}")
    return words


def _condition(rule: str, text: str) -> Condition:
    if not (found := _CONDITION.fullmatch(text)):
        raise BadRule(f"not a condition: {text}")
    is_opposite = found["sign"] == ">=" or found["word"] == "ranged"
    if found["situation"] is not None:
        condition = Condition("stated", (_situation(rule, found["situation"]),))
    elif found["stat"]:
        most = int(found["number"]) - (1 if is_opposite else 0)
        condition = Condition(cast(Test, found["stat"]), most=most)
    elif found["named"] == "with":
        condition = Condition("with", tuple(found["names"].split("/")))
        if not set(condition.names) <= set(WEAPON_ABILITIES):
            raise BadRule(f"not a weapon's ability: {text}")
    elif found["named"]:
        names = tuple(map(plain, found["names"].split("/")))
        condition = Condition(cast(Test, found["named"]), names)
    elif found["inches"]:
        condition = Condition("within", most=int(found["inches"]))
    else:
        condition = Condition(cast(Test, found["word"].replace("ranged", "melee")))
    is_negated = bool(found["negated"]) != is_opposite
    return condition._replace(is_negated=is_negated, is_enemys=bool(found["enemy"]))
