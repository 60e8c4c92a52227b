"""An investigator's entries: each one's names, English first, and each skill's base chance."""

from typing import NamedTuple

CHARACTERISTICS = (
    ("STR", "Strength", "筋力"),
    ("CON", "Constitution"),
    ("POW", "Power", "精神力"),
    ("DEX", "Dexterity", "敏捷性", "敏捷"),
    ("APP", "Appearance", "外見"),
    ("SIZ", "Size", "体格"),
    ("INT", "Intelligence", "知性"),
    ("EDU", "Education", "教育"),
)
SANITY = ("SAN", "SAN値", "Sanity", "正気度", "正気度ポイント", "現在SAN値", "現在正気度")
HIT_POINTS = ("HP", "Hit Points", "耐久力", "ヒット・ポイント", "ヒットポイント")
MAGIC_POINTS = ("MP", "Magic Points", "マジック・ポイント", "マジックポイント")
LUCK = ("Luck", "幸運")
IDEA: tuple[str, ...] = ("Idea", "アイデア", "アイディア")
KNOW = ("Know", "知識", "Knowledge")
MYTHOS = ("Cthulhu Mythos", "クトゥルフ神話", "Mythos", "クトゥルフ神話技能", "神話技能")
CREDIT = ("Credit Rating", "信用", "Credit")
DODGE = ("Dodge", "回避")
OWN_LANGUAGE = ("Own Language", "母国語", "Language (Own)")
DAMAGE_BONUS = ("DB", "Damage Bonus", "ダメージボーナス", "ダメージ・ボーナス")
RIFLE: tuple[str, ...] = (
    "Rifle",
    "ライフル",
    "Firearms (Rifle/Shotgun)",
    "射撃(ライフル/ショットガン)",
)
RIFLE += ("Rifle/Shotgun", "ライフル/ショットガン", "Firearms (Rifle)", "射撃(ライフル)")
SHOTGUN = ("Shotgun", "ショットガン", "Firearms (Shotgun)", "射撃(ショットガン)")


class Skill(NamedTuple):
    names: tuple[str, ...]
    sixth: int | None  # None if that edition lacks it
    seventh: int | None
    is_combat: bool = False


def _skill(names: str, sixth: int | None, seventh: int | None, *, combat: bool = False) -> Skill:
    return Skill(tuple(names.split("|")), sixth, seventh, combat)


SKILLS = (
    _skill("Accounting|経理", 10, 5),
    _skill("Anthropology|人類学", 1, 1),
    _skill("Appraise|鑑定", None, 5),
    _skill("Archaeology|考古学", 1, 1),
    _skill("Art|芸術|Art/Craft|芸術/製作", 5, 5),
    _skill("Astronomy|天文学", 1, None),
    _skill("Bargain|値切り", 5, None),
    _skill("Biology|生物学", 1, None),
    _skill("Brawl|格闘|Fighting (Brawl)|近接戦闘(格闘)|Fighting|近接戦闘", None, 25, combat=True),
    _skill("Charm|魅惑", None, 15),
    _skill("Chemistry|化学", 1, None),
    _skill("Climb|登攀", 40, 20),
    _skill("Computer Use|コンピューター|コンピュータ", 1, 5),
    _skill("Conceal|隠す", 15, None),
    _skill("Craft|製作", 5, None),
    Skill(CREDIT, 15, 0),
    Skill(MYTHOS, 0, 0),
    _skill("Disguise|変装", 1, 5),
    _skill("Drive Auto|運転(自動車)|Drive|運転", 20, 20),
    _skill("Electrical Repair|電気修理|Elec. Repair", 10, 10),
    _skill("Electronics|電子工学", 1, 1),
    _skill("Fast Talk|言いくるめ", 5, 5),
    _skill("First Aid|応急手当|応急手当て", 30, 30),
    _skill(
        "Fist|こぶし|Punch|Fist/Punch|こぶし(パンチ)|こぶし/パンチ|パンチ|拳", 50, None, combat=True
    ),
    _skill("Geology|地質学", 1, None),
    _skill("Grapple|組み付き|組みつき", 25, None, combat=True),
    _skill("Handgun|拳銃|Firearms (Handgun)|射撃(拳銃)", 20, 20, combat=True),
    _skill("Head Butt|頭突き", 10, None, combat=True),
    _skill("Hide|隠れる", 10, None),
    _skill("History|歴史", 20, 5),
    _skill("Intimidate|威圧", None, 15),
    _skill("Jump|跳躍", 25, 20),
    _skill("Kick|キック", 25, None, combat=True),
    _skill("Law|法律", 5, 5),
    _skill("Library Use|図書館|Library", 25, 20),
    _skill("Listen|聞き耳", 25, 20),
    _skill("Locksmith|鍵開け", 1, 1),
    _skill("Machine Gun|マシンガン", 15, None, combat=True),
    _skill("Martial Arts|マーシャルアーツ", 1, None),
    _skill("Mechanical Repair|機械修理|Mech. Repair", 20, 10),
    _skill("Medicine|医学", 5, 1),
    _skill("Natural History|博物学", 10, None),
    _skill("Natural World|自然", None, 10),
    _skill("Navigate|ナビゲート", 10, 10),
    _skill("Occult|オカルト", 5, 5),
    _skill("Operate Heavy Machinery|重機械操作", 1, 1),
    _skill("Persuade|説得", 15, 10),
    _skill("Pharmacy|薬学", 1, None),
    _skill("Photography|写真術", 10, None),
    _skill("Physics|物理学", 1, None),
    _skill("Pilot|操縦", 1, 1),
    _skill("Psychoanalysis|精神分析", 1, 1),
    _skill("Psychology|心理学", 5, 10),
    _skill("Ride|乗馬", 5, 5),
    Skill(RIFLE, 25, 25, is_combat=True),
    _skill("Science|科学", None, 1),
    Skill(SHOTGUN, 30, None, is_combat=True),
    _skill("Sleight of Hand|手さばき", None, 10),
    _skill("Sneak|忍び歩き", 10, None),
    _skill("Spot Hidden|目星|Spot", 25, 25),
    _skill("Stealth|隠密", None, 20),
    _skill("Submachine Gun|サブマシンガン|SMG", 15, None, combat=True),
    _skill("Survival|サバイバル", None, 10),
    _skill("Swim|水泳", 25, 20),
    _skill("Throw|投擲", 25, 20),
    _skill("Track|追跡", 10, 10),
)
SYNONYMS = (
    *CHARACTERISTICS,
    *(HIT_POINTS, MAGIC_POINTS, SANITY, LUCK, IDEA, KNOW, DODGE, OWN_LANGUAGE, DAMAGE_BONUS),
    *(skill.names for skill in SKILLS),
)
