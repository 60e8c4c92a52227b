"""Every word of the profile notation, as it is read and as it is written back."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from rules.errors import Refusal
from rules.warhammer.profiles import NO_SAVE, Amount, Reroll


class Word(NamedTuple):
    field: str  # of Weapon or Target, or else a role that the parser knows
    pattern: str
    value: Any = True  # or a function of the groups that matched
    english: str = ""  # `{}` stands for the value
    japanese: str = ""


def amount(text: str) -> Amount:
    dice, is_dice, rest = text.lower().replace(" ", "").partition("d")
    if not is_dice:
        return Amount(int(dice))
    sides, _, flat = rest.partition("+")
    if int(sides) not in (3, 6) or dice.startswith("0"):
        raise Refusal("wh-bad-die", word=text)
    return Amount(int(flat or 0), int(dice or 1), int(sides))


def _damage(text: str) -> Amount:
    # "Damage D2" is as clear as "D2".
    return Amount(int(text[1:])) if re.fullmatch(r"d(?![36]$)\d+", text, re.I) else amount(text)


def _or_one(number: str = "1") -> int:
    return int(number)


def _one(read: Callable[..., Any]) -> Callable[..., tuple[Any]]:
    return lambda *groups: (read(*groups),)


_N = r"(\d{1,9})"
_DICE = r"\d{0,4}d\d{1,4}(?:(?:\+| \+ )\d{1,4})?"
_X = rf"({_DICE}|\d{{1,9}})"
_IS = r" ?[:=]? ?"
_ROLL = rf"{_N} ?\+?"
_SIGNED = r"([+-]\d{1,2})"
_SAVE = "セー[ブヴ]"
_WOUND = "ウーンズ?(?:ロール)?"
_HIT = "ヒット(?:ロール)?"
_RR = r"(?:re-?rolls?|rr)"
_RR_JA = "(?:リロール|リロ|振り直し)"

KEYWORDS = {
    "infantry": "インファントリー|歩兵",
    "vehicle": "ビークル|ヴィークル",
    "monster": "モンスター",
    "character": "キャラクター",
    "fly": "飛行|フライ",
    "psyker": "サイカー",
    "titanic": "巨大兵器|タイタニック",
    "walker": "ウォーカー",
    "mounted": "騎乗|マウンテッド",
    "beast": "ビースト",
    "swarm": "スウォーム",
    "aircraft": "航空機",
    "fortification": "フォーティフィケーション",
    "epic hero": "エピックヒーロー",
    "chaos": "ケイオス",
    "daemon": "ディーモン",
    "imperium": "インペリウム",
    "tyranids": "ティラニッド",
    "xenos": "ゼノ",
    "battleline": "バトルライン",
    "transport": "トランスポート|兵員輸送",
}
_KEYWORD = "|".join(f"{english}s?|{japanese}" for english, japanese in KEYWORDS.items())


def _keyword(text: str) -> str:
    return next(
        english
        for english, japanese in KEYWORDS.items()
        if re.fullmatch(f"{english}s?|{japanese}", text, re.I)
    )


def _rerolls(field: str, roll: str, roll_pattern_ja: str, roll_ja: str) -> list[Word]:
    rolls = rf"(?:to )?{roll}(?: rolls?|s)?"
    return [
        Word(
            field,
            rf"{_RR} ?(?:{rolls} (?:of )?(?:1'?s?|ones)|(?:1'?s?|ones) {rolls})"
            rf"|{roll_pattern_ja}の? ?1を? ?{_RR_JA}",
            Reroll.ONES,
            f"reroll {roll} 1s",
            f"{roll_ja}1リロール",
        ),
        Word(
            field,
            rf"(?:full )?{_RR} ?(?:all |failed )?{rolls}|(?:full )?{roll} {_RR}"
            rf"|{roll_pattern_ja}を? ?(?:全て?)?{_RR_JA}",
            Reroll.FAILURES,
            f"reroll {roll}s",
            f"{roll_ja}リロール",
        ),
        Word(
            field,
            rf"fish(?:ing)? (?:for )?(?:crit(?:ical)? )?{rolls}|{roll_pattern_ja}の?クリティカル狙い",
            Reroll.FISH,
            f"fish {roll}s",
            f"{roll_ja}クリティカル狙い",
        ),
    ]


def _inert(english: str, japanese: str) -> Word:
    pattern = f"{english.replace(' ', '[ -]?')}|{japanese}"
    return Word("inert", pattern, (english,), english, japanese)


_SHARED = [
    Word("name", r'"([^"]{1,200})"|「([^」]{1,200})」', str.strip),
    Word("count", rf"{_N} ?[x×](?![a-z]{{2}})|[x×] ?{_N}|{_N} ?(?:models?|[体丁人]の?)|(?<=\(){_N}(?=\))", int),
    Word(
        "hit_modifiers",
        rf"{_SIGNED} ?(?:to )?(?:be )?hits?|(?:to )?hit ?{_SIGNED}|{_HIT}に? ?{_SIGNED}",
        _one(int),
        "{:+} hit",
        "ヒット{:+}",
    ),
    Word(
        "wound_modifiers",
        rf"{_SIGNED} ?(?:to )?(?:be )?wound(?:s|ed)?|(?:to )?wound ?{_SIGNED}|{_WOUND}に? ?{_SIGNED}",
        _one(int),
        "{:+} wound",
        "ウーンズ{:+}",
    ),
    Word("half_range", r"(?:at |within )?half[ -]?range|半分射程|射程半分", True, "half range", "半分射程"),
    Word("unseen", r"unseen|not visible|視線なし|視認不可", True, "unseen", "視線なし"),
]  # fmt: skip

# Where one word begins another, the longer comes first. The order is also the written order.
WEAPON_WORDS = [
    Word("sustained", rf"(?:sustained(?: hits?)?|sus|sh|連続命中){_IS}{_X}", amount, "Sustained Hits {}", "連続命中{}"),
    Word("lethal", r"lethal(?: ?hits?|s)?|lh|会心ヒット", True, "Lethal Hits", "会心ヒット"),
    Word("devastating", r"dev(?:astating)?(?: ?wounds?|s)?|dw|会心ウーンズ", True, "Devastating Wounds", "会心ウーンズ"),
    Word("twin_linked", r"twin[ -]?linked|tl|ツインリンク", True, "Twin-linked", "ツインリンク"),
    Word(
        "anti",
        rf"anti[ -]?({_KEYWORD}) ?{_ROLL}|({_KEYWORD})特[効攻] ?{_ROLL}",
        _one(lambda keyword, roll: (_keyword(keyword), int(roll))),
        "Anti-{} {}+",
        "{}特効{}+",
    ),
    Word("torrent", r"torrent|噴射", True, "Torrent", "噴射"),
    Word("blast", r'(?:blast|ブラスト)(?: ?(\d)(?![\dd"+x]| \d+\+))?', _or_one, "Blast {}", "ブラスト{}"),
    Word("cleave", rf"(?:cleave|クリーヴ) ?{_N}", int, "Cleave {}", "クリーヴ{}"),
    Word("rapid_fire", rf"(?:rapid[ -]?fire|rf|ラピッドファイア){_IS}{_X}", amount, "Rapid Fire {}", "ラピッドファイア{}"),
    Word("melta", rf'(?:melta|メルタ){_IS}{_N}(?!")', int, "Melta {}", "メルタ{}"),
    Word("heavy", r"heavy|ヘヴィー?|ヘビー", True, "Heavy", "ヘヴィ"),
    Word("lance", r"lance|ランス", True, "Lance", "ランス"),
    Word("indirect", r"indirect(?: fire)?|間接射撃", True, "Indirect Fire", "間接射撃"),
    Word("ignores_cover", r"ignores?[ -]?cover|遮蔽無効", True, "Ignores Cover", "遮蔽無効"),
    Word("psychic", r"psychic|サイキック", True, "Psychic", "サイキック"),
    *_rerolls("hit_reroll", "hit", _HIT, "ヒット"),
    *_rerolls("wound_reroll", "wound", _WOUND, "ウーンズ"),
    Word("critical_wound", rf"crit(?:ical)? ?wounds?(?: on)? ?{_ROLL}|クリティカルウーンズ ?{_ROLL}", int, "crit wounds {}+", "クリティカルウーンズ{}+"),
    Word("critical_hit", rf"crit(?:ical)?s?(?: hits?)?(?: on)? ?{_ROLL}|クリティカル(?:ヒット)? ?{_ROLL}|{_N}\+で?クリティカル|{_N}\+ crit(?:ical)?s(?! ?(?:on )?\d)", int, "crit {}+", "クリティカル{}+"),
    *_SHARED,
    Word("stationary", r"(?:remained )?stationary|静止", True, "stationary", "静止"),
    Word("charged", r"charged?|charging|突撃後?", True, "charged", "突撃"),
    Word("overwatch", r"overwatch|警戒射撃|オーバーウォッチ", True, "overwatch", "警戒射撃"),
    _inert("Assault", "アサルト"),
    _inert("Pistol", "ピストル"),
    _inert("Hazardous", "暴発"),
    _inert("Precision", "精密攻撃"),
    _inert("Extra Attacks", "追加攻撃"),
    _inert("One Shot", "単発"),
    Word("no_skill", rf"(?:(?:bs|ws){_IS})?n/a"),
    Word("ap", rf"(?:ap|貫通値?|貫){_IS}-? ?{_N}|-?{_N}ap(?![-\d])", int),
    Word("ap", r"(?:ap|貫通値?) ?-(?! ?\d)", 0),
    Word("attacks", rf"(?:attacks?|shots|a|攻撃回数|回){_IS}{_X}回?|{_X}(?: ?回|a(?!\d))", amount),
    Word("skill", rf"(?:bs|射撃技能|技能|射){_IS}{_ROLL}", int),
    Word("melee_skill", rf"(?:ws|近接技能|白兵技能|接){_IS}{_ROLL}", int),
    Word("strength", rf"(?:strength|str|s|攻撃力|攻){_IS}{_N}|{_N}s(?!\d)", int),
    Word("damage", rf"(?:damage|dam|dmg|ダメージ量?|ダ){_IS}{_X}点?|d(?: ?[:=] ?| |(?=d)){_X}|{_N}d(?!\d)", _damage),
    Word("melee", rf"(?:range{_IS})?melee|白兵戦?|近接"),
    Word("range", rf"(?:range|射程){_IS}\d+(?:\"|''|mv)?|\d+ ?(?:\"|''|mv|in(?:ch(?:es)?)?|インチ)"),
    Word("bare_roll", rf"{_N}\+(?!\+)", int),
    Word("bare_negative", rf"- ?{_N}(?![\"+])", int),
    Word("bare_amount", rf"{_X}(?!\+)", str),
    Word("dash", r"-(?![\w+])"),
]  # fmt: skip

TARGET_WORDS = [
    Word("keywords", rf"({_KEYWORD})", _one(_keyword), "{}", "{}"),
    Word("cover", r"(?:in |benefit of )?cover|遮蔽物?(?:あり)?|カバー", True, "cover", "遮蔽"),
    Word("stealth", r"stealth|隠密(?:能力)?", True, "stealth", "隠密能力"),
    Word("half_damage", r"halve?(?:s|d)? ?(?:damage|dam|dmg)|half ?(?:damage|dam|dmg)|ダメージ半減", True, "half damage", "ダメージ半減"),
    Word("damage_reduction", rf"-{_N} ?(?:damage|dam|dmg|d)|(?:damage|dam|dmg|ダメージ量?) ?-{_N}", int, "-{} damage", "ダメージ-{}"),
    *_SHARED,
    Word("feel_no_pain", rf"(?:feel no pain|fnp|痛みを知らぬ者){_IS}{_N}\+{{0,3}}|{_N}\+\+\+", int),
    Word("invulnerable", rf"(?:inv(?:ulnerable|uln?)?(?: save)?|スペシャル{_SAVE}|特防){_IS}{_N}\+{{0,2}}|{_N}\+\+", int),
    Word("toughness", rf"(?:toughness|t|耐久力?|耐){_IS}{_N}", int),
    Word("save", rf"(?:armou?r(?: save)?|save|sv|(?:アーマー|基礎)?{_SAVE}|防){_IS}{_ROLL}", int),
    Word("save", rf"no save|sv ?-|{_SAVE}なし", NO_SAVE),
    Word("wounds", rf"(?:wounds?|w|負傷限界|傷){_IS}{_N}|{_N}w(?!\d)", int),
    Word("inert", rf'((?:m|ld|oc|移動力?|統率?力?|確保力?){_IS}\d+(?:\+?"|mv|\+)?)', _one(str.upper)),
    Word("inert", r"(grenades|smoke|tacticus|gravis|phobos|dedicated)", _one(str.title)),
    Word("move", r"\d+\+? ?(?:\"|''|mv)"),
    Word("bare_roll", rf"{_N}\+", int),
    Word("bare_amount", _N, str),
]  # fmt: skip
