"""The usual entries of an Assault Engine sheet, in either language."""

import re
from copy import copy

from rules.caches import cached_while_alive
from rules.characters.changes import rewritten
from rules.characters.character import Action, Character, Counter, entry_key
from rules.characters.sheet import Sheet
from rules.characters.vampire_blood import is_sheet_text, read_sheet_text
from rules.errors import Refusal
from rules.notation.effects import speaks_of_the_effect
from rules.notation.names import Entry
from rules.text import normalise

# The English name, the Japanese one, and any others that an entry answers to.
_SKILLS = (
    ("Body", "体"),
    ("Mind", "知"),
    ("Speed", "速", "敏"),
    ("Luck", "運"),
    ("Melee", "白兵", "白兵命中"),
    ("Ranged", "射撃", "射撃命中"),
    ("Melee evasion", "白兵回避"),
    ("Ranged evasion", "射撃回避"),
)
_OTHERS = (
    ("Melee attack", "白兵攻撃力"),
    ("Ranged attack", "射撃攻撃力"),
    ("Initiative", "行動値", "init", "イニシアチブ", "イニシアティブ"),
    ("Defence", "防御力", "Defense"),
    ("HP", "HP"),
    ("MP", "MP"),
    ("Will", "ウィル", "初期ウィル", "starting Will"),
    ("Will cap", "ウィル上限", "ウィル最大値"),
)
_NAMES = {names[0]: names for names in (*_SKILLS, *_OTHERS, ("Last Will", "ラストウィル"))}
_KEYS = {english: [entry_key(name) for name in names] for english, names in _NAMES.items()}
_FIGURE = re.compile(r"[-+]?\d{1,9}(?: ?/ ?\d{1,9})?", re.A)

_EVASION = re.compile(r"(?:eva(?:de|sion)?|dodge|回避|避け|よけ)(?![a-z])", re.I)

ATTACKS = {"Melee": "Melee attack", "Ranged": "Ranged attack"}
DAMAGE_DICE = "2D6"


def _name(names: tuple[str, ...], japanese: bool) -> str:
    return names[1] if japanese else names[0]


def entry(sheet: Sheet, english: str) -> Entry | None:
    return next(filter(None, map(sheet.values.get, _KEYS[english])), None)


def number(sheet: Sheet, english: str) -> int | None:
    found = entry(sheet, english)
    return int(found.text) if found and re.fullmatch(r"\d{1,3}", found.text, re.A) else None


def will_cap(sheet: Sheet) -> int | None:
    """Reads its own entry, or the second half of `Will 6/22`."""
    will = entry(sheet, "Will")
    counter = sheet.character.counters.get(will.name) if will else None
    return number(sheet, "Will cap") or (min(counter.most, 999) or None if counter else None)


def skills(sheet: Sheet) -> list[Entry]:
    """Lists its skills, if it has enough of them to be a sheet of this game."""
    found = [each for names in _SKILLS if (each := entry(sheet, names[0]))]
    is_this_game = len(found) > 2 or any(entry(sheet, n) for n in ("Will", *ATTACKS.values()))
    return [each for each in found if each.text.isdecimal()] if is_this_game else []


def attack_for(sheet: Sheet, name: str) -> str:
    """Names the entry that gives the damage of a hit with this skill, if the sheet has it."""
    skill = next((skill for skill in ATTACKS if entry_key(name) in _KEYS[skill]), None)
    return ATTACKS[skill] if skill and entry(sheet, ATTACKS[skill]) else ""


def as_attack(text: str, sheet: Sheet) -> str:
    """Makes `Melee+3` mean the melee attack, and not the chance to hit."""
    name, rest = re.split(r"(?=[-+*/×÷]|$)", text, maxsplit=1)
    skill = next((skill for skill in ATTACKS if entry_key(name) in _KEYS[skill]), None)
    if skill and not entry(sheet, ATTACKS[skill]):
        raise Refusal("char-unknown", name=_name(_NAMES[ATTACKS[skill]], not name.isascii()))
    name = ATTACKS[skill] if skill else name.strip()
    return (name if not name or name[0] in "0123456789({" else f"{{{name}}}") + rest


def with_attacks(damage: str, sheet: Sheet) -> str:
    """Makes the `Melee` of `2d6+Melee` mean the melee attack too."""

    def attack(term: re.Match[str]) -> str:
        found = entry(sheet, name) if (name := attack_for(sheet, term[0])) else None
        return found.name if found else term[0]

    return re.sub(r"[^-+*/×÷(){} ][^-+*/×÷(){}]*", attack, damage)


def attack_action(sheet: Sheet, skill: str) -> Action | None:
    """Returns the action that a hit with this skill is, if the sheet has its attack."""
    found = entry(sheet, name) if (name := attack_for(sheet, skill)) else None
    return Action(damage=f"{DAMAGE_DICE}+{{{found.name}}}") if found else None


def is_skill(name: str) -> bool:
    return any(entry_key(name) in _KEYS[names[0]] for names in _SKILLS)


def require_a_plain_check(sheet: Sheet, name: str, typed: str, label: str) -> None:
    """Refuses `Melee evasion` as a label, and `Melee+3 damage`, which would raise the target."""
    if not (label and is_skill(name)):
        return
    other = in_both_languages(sheet).value_named(name + label.split()[0])
    if other and is_skill(other.name):  # `Melee attack` is only what the check is for
        raise Refusal("ae-which-skill", name=name, other=other.name)
    skill = next((skill for skill in ATTACKS if entry_key(name) in _KEYS[skill]), None)
    if skill and re.search(r"[-+＋－]", typed) and speaks_of_the_effect(label):
        raise Refusal("ae-bonus-is-the-checks")
    if skill and (evasion := _EVASION.match(label)):
        if other := entry(sheet, f"{skill} evasion"):
            raise Refusal("ae-which-skill", name=name, other=other.name)
        raise Refusal("ae-no-such-value", character=sheet.name, name=f"{name} {evasion[0]}")


def pool_of_will(name: str) -> str:
    """Returns "Will" or "Last Will" for a name of either, and else nothing."""
    pools = {"Will": _KEYS["Will"][:2], "Last Will": _KEYS["Last Will"]}
    return next((pool for pool, keys in pools.items() if entry_key(name) in keys), "")


def skill_names(*, japanese: bool) -> list[str]:
    return [_name(names, japanese) for names in _SKILLS]


@cached_while_alive
def in_both_languages(sheet: Sheet) -> Sheet:
    """Adds each entry's other names, so that a GM who calls for 速 gets a player's Speed."""
    both = copy(sheet)
    both.token = object()
    others = {
        key: own for name, keys in _KEYS.items() if (own := entry(sheet, name)) for key in keys
    }
    both.values = sheet.values | {k: own for k, own in others.items() if k not in sheet.values}
    return both


def blank_form(*, japanese: bool) -> str:
    return "\n".join(f"{_name(names, japanese)} = " for names in (*_SKILLS, *_OTHERS))


def from_form(name: str, typed: str, pasted: str) -> Character:
    """Makes a character, with what was typed over what was pasted."""
    if is_sheet_text(typed):
        typed, pasted = "", typed
    own = rewritten(Character(name=name), name, normalise(typed).replace("%", ""), "")
    figures = read_sheet_text(pasted)[1] if pasted.strip() else {}
    for filled, text in (own.values | {n: str(c) for n, c in own.counters.items()}).items():
        keys = next((keys for keys in _KEYS.values() if entry_key(filled) in keys), [])
        if text and keys and not _FIGURE.fullmatch(text):
            raise Refusal("char-needs-a-number", name=filled, text=text)
        if text:
            figures = {n: v for n, v in figures.items() if entry_key(n) not in keys} | {
                filled: text
            }
    return with_figures(name, figures)


def with_figures(name: str, figures: dict[str, str]) -> Character:
    lines = "\n".join(f"{each} = {text}" for each, text in figures.items())
    character = rewritten(Character(name=name), name, lines, "")
    pools = {
        each: Counter(value=int(text), most=int(text))
        for each, text in character.values.items()
        if entry_key(each) in ("hp", "mp") and text.isdecimal()
    }
    values = {each: text for each, text in character.values.items() if each not in pools}
    return character.but(values=values, counters=pools | character.counters)
