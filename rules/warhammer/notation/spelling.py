"""Writes profiles back in the notation, so that they read the same again."""

from dataclasses import fields

from rules.errors import Refusal
from rules.warhammer.notation.vocabulary import KEYWORDS, TARGET_WORDS, WEAPON_WORDS, Word
from rules.warhammer.profiles import MAX_TEXT, Amount, Attack, Target, Unit, Weapon

_DEFAULTS = {field.name: field.default for kind in (Weapon, Target) for field in fields(kind)}


def spell_attack(attack: Attack, *, japanese: bool = False, separator: str = "; ") -> str:
    return _within_limit(separator.join(spell_weapon(each, japanese=japanese) for each in attack))


def _within_limit(text: str) -> str:
    if len(text) > MAX_TEXT:  # it could not be read again
        raise Refusal("wh-too-long", limit=MAX_TEXT)
    return text


def spell_weapon(weapon: Weapon, *, japanese: bool = False) -> str:
    labels = (
        ("回", "射", "接", "攻", "貫", "ダ") if japanese else ("A", "BS", "WS", "S", "AP", "Dam")
    )
    attacks, ranged, melee, strength, ap, damage = labels
    if weapon.mortals:
        mortals, roll = (
            ("致命的ダメージ{}", "{}+で") if japanese else ("{} mortal wounds", "on {}+")
        )
        parts = [mortals.format(weapon.mortals)]
        if weapon.skill:
            parts.append(roll.format(weapon.skill))
        return _assemble(weapon, parts[::-1] if japanese else parts, WEAPON_WORDS, japanese)

    def stat(label: str, value: int | Amount, is_rolled: bool) -> str:
        return f"{label} {value}" if is_rolled and not japanese else f"{label}{value}"

    stats = [stat(attacks, weapon.attacks, bool(weapon.attacks.dice))]
    if weapon.skill:
        stats.append(f"{melee if weapon.melee else ranged}{weapon.skill}+")
    elif weapon.melee:
        stats.append("白兵戦" if japanese else "Melee")
    stats += [
        stat(strength, weapon.strength, isinstance(weapon.strength, Amount)),
        f"{ap}{-weapon.ap}",
        stat(damage, weapon.damage, bool(weapon.damage.dice)),
    ]
    return _assemble(weapon, stats, WEAPON_WORDS, japanese)


def spell_unit(unit: Unit, *, japanese: bool = False, separator: str = "; ") -> str:
    return _within_limit(separator.join(spell_target(model, japanese=japanese) for model in unit))


def spell_target(target: Target, *, japanese: bool = False) -> str:
    spellings = (
        ("耐{}", "防{}+", "特防{}+", "痛みを知らぬ者{}+", "傷{}")
        if japanese
        else ("T{}", "{}+", "{}++", "{}+++", "W{}")
    )
    values = target.toughness, target.save, target.invulnerable, target.feel_no_pain, target.wounds
    stats = [spelling.format(v) for spelling, v in zip(spellings, values, strict=True) if v]
    return _assemble(target, stats, TARGET_WORDS, japanese)


def spell_keyword(keyword: str, japanese: bool) -> str:
    return KEYWORDS[keyword].partition("|")[0] if japanese else keyword.title()


def spell_inert(ability: str, *, japanese: bool) -> str:
    spellings = {word.english: word.japanese for word in WEAPON_WORDS}
    return spellings.get(ability, ability) if japanese else ability


def _assemble(profile: Weapon | Target, stats: list[str], words: list[Word], japanese: bool) -> str:
    abilities = [text for word in words for text in _spell(profile, word, japanese)]
    count = f"{profile.count}x" if profile.count > 1 else ""
    name = f'"{profile.name}"' if profile.name else ""
    listed = "[" + ("、" if japanese else ", ").join(abilities) + "]" if abilities else ""
    return " ".join(filter(None, [count, name, *stats, listed]))


def _spell(profile: Weapon | Target, word: Word, japanese: bool) -> list[str]:
    spelling = word.japanese if japanese else word.english
    value = getattr(profile, word.field, None)
    if not spelling or value is None or value == _DEFAULTS[word.field]:
        return []
    match word.field:
        case "anti":
            return [spelling.format(spell_keyword(name, japanese), roll) for name, roll in value]
        case "keywords":
            return [spell_keyword(name, japanese) for name in value]
        case "inert":
            return [spelling] if word.english in value else []
        case "uncounted":
            return list(value)
        case "more_ap":
            is_better = word.english.startswith("+")
            text = spelling.format(abs(value)).removesuffix(" by 1")
            return [text] if is_better == (value > 0) else []
        case "better_skill" if getattr(profile, "melee", False):
            return [spelling.format(value).replace("BS", "WS")]
        case "hit_modifiers" | "wound_modifiers":
            return [spelling.format(modifier) for modifier in value]
        case "hit_reroll" | "wound_reroll" | "save_reroll":
            return [spelling] if value == word.value else []
        case "blast" if value == 1:
            return [spelling.format("").strip()]
    return [spelling.format(value)]
