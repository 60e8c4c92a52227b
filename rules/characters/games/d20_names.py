"""A d20 sheet's entries: each one's names, English first. The skills are the 5e SRD's."""

from itertools import product

ABILITIES = (
    ("STR", "筋力", "Strength"),
    ("DEX", "敏捷力", "Dexterity", "敏捷"),
    ("CON", "耐久力", "Constitution", "耐久"),
    ("INT", "知力", "Intelligence"),
    ("WIS", "判断力", "Wisdom", "判断"),
    ("CHA", "魅力", "Charisma"),
)
ARMOUR = ("AC", "アーマー・クラス", "アーマークラス", "Armor Class", "Armour Class")
HIT_POINTS = ("HP", "Hit Points", "ヒット・ポイント", "ヒットポイント")
TEMPORARY = ("Temp HP", "一時HP", "THP", "Temporary HP", "Temp", "一時的HP")
INITIATIVE = ("Initiative", "イニシアチブ", "Init", "イニシアティブ")

_SAVING = [" save", " saves", " saving", " saving throw", " saving throws", " sv", " st"]
_SAVING += ["セーヴ", "セーブ"]
_SAVING += [a + b for a in ("セーヴィング", "セービング") for b in ("", "スロー", "・スロー")]
# Each with the ability that it falls back on.
SAVES = {
    (
        f"{names[0]} save",
        f"{names[1]}セーヴ",
        *(name + word for name in names for word in _SAVING),
        f"save {names[0]}",
    ): names[0]
    for names in ABILITIES
}
_SKILLS = {
    ("Acrobatics", "軽業"): "DEX",
    ("Animal Handling", "動物使い"): "WIS",
    ("Arcana", "魔法学"): "INT",
    ("Athletics", "運動"): "STR",
    ("Deception", "ペテン"): "CHA",
    ("History", "歴史"): "INT",
    ("Insight", "看破"): "WIS",
    ("Intimidation", "威圧"): "CHA",
    ("Investigation", "捜査"): "INT",
    ("Medicine", "医術"): "WIS",
    ("Nature", "自然"): "INT",
    ("Perception", "知覚"): "WIS",
    ("Performance", "芸能"): "CHA",
    ("Persuasion", "説得"): "CHA",
    ("Religion", "宗教"): "INT",
    ("Sleight of Hand", "手先の早業"): "DEX",
    ("Stealth", "隠密"): "DEX",
    ("Survival", "生存"): "WIS",
}


def _with_its_ability(names: tuple[str, ...], ability: str) -> tuple[str, ...]:
    """Adds a book's `Dexterity (Stealth)`, and a sheet's `Stealth (Dex)`."""
    pairs = list(product(next(each for each in ABILITIES if each[0] == ability), names))
    return (*names, *(f"{a} ({b})" for pair in pairs for a, b in (pair, pair[::-1])))


SKILLS = {_with_its_ability(names, ability): ability for names, ability in _SKILLS.items()}
CHECKS = (*ABILITIES, INITIATIVE, *SAVES, *SKILLS)
SYNONYMS = (*CHECKS, ARMOUR, HIT_POINTS, TEMPORARY)
