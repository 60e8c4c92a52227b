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


def _strength(text: str) -> int | Amount:
    rolled = amount(text)
    return rolled if rolled.dice else rolled.flat


def _amount_or_one(text: str = "1") -> Amount:
    return amount(text)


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
_MORTALS = r"(?:mortal(?: wounds?|s)?|mws?)"
_MORTALS_JA = "(?:致命的ダメージ|致命傷|モータル(?:ウーンズ)?)"
_PAIN = "(?:feel no pain|fnp|痛みを知らぬ者)"
_INVULNERABLE = rf"(?:inv(?:ulnerable|uln?)?(?: save)?|insv|スペシャル{_SAVE}|特防)"
_CRITICAL_WOUND = r"crit(?:ical)?(?: wound)?s?"

# Abilities of a single datasheet. They are accepted, and named as not counted.
_ONE_OFFS = (
    "blinding light|bubblechukka|dead choppy|defensive array|harpooned|hive defences|hooked|impaled"
    "|linked fire|overcharge|plasma warhead|psychic assassin|reverberating summons|snagged"
    "|sonic devastation"
)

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
            rf"{_RR} ?(?:(?:a )?{rolls} (?:of )?(?:1'?s?|ones)|(?:1'?s|ones) {rolls}|1 to {roll})(?! ?mortal)"
            rf"|{roll_pattern_ja}の?(?:出目)? ?1を? ?{_RR_JA}",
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


def _modifier(field: str, stat: str, stat_ja: str, english: str, japanese: str) -> Word:
    """Makes a stat's modifier. No number may follow a minus: `-1 S 4` is an AP and a Strength."""
    pattern = (
        rf"(\+\d) ?(?:to )?(?:{stat})(?![\d:=-])|(-\d) ?(?:to )?(?:{stat})(?! ?[:=]? ?d?\d)"
        rf"|(?:{stat}|{stat_ja}) ?([+-]\d)"
    )
    return Word(field, pattern, int, "{:+} " + english, japanese + "{:+}")


def _on_criticals(field: str, which: str, which_ja: str, english: str, japanese: str) -> Word:
    critical = rf"(?:(?:a|each) )?crit(?:ical)?s?{which}"
    pattern = (
        rf"(?:\+?{_X} ?)?{_MORTALS} (?:on|per|for) {critical}|{critical}:? ?\+?(?:{_X} ?)?{_MORTALS}"
        rf"|クリティカル{which_ja}で{_MORTALS_JA}{_X}点?|クリティカル{which_ja}で(?:{_X}点?の?)?{_MORTALS_JA}"
    )
    return Word(field, pattern, _amount_or_one, english, japanese)


def _pain(field: str, against: str, against_ja: str, english: str, japanese: str) -> Word:
    roll = rf"(?:{_PAIN}{_IS}{_N}\+{{0,3}}|{_N}\+\+\+)"
    pattern = (
        rf"{roll},? ?\(?(?:only )?(?:against|vs\.?|v) ?(?:{against})(?: only)?\)?"
        rf"|{roll} \(?(?:{against})(?: only)?\)?|(?:{against_ja})(?:に対する|に対して|への|限定の?){roll}"
    )
    return Word(
        field, pattern, int, f"FNP {{}}+ against {english}", f"{japanese}への痛みを知らぬ者{{}}+"
    )


def _invulnerable(field: str, against: str, japanese: str) -> Word:
    roll = rf"(?:{_INVULNERABLE}{_IS}{_N}\+{{0,2}}|{_N}\+\+)"
    pattern = (
        rf"{roll} ?\(?(?:(?:against|vs\.?|in) )?(?:{against})(?: attacks)?(?: only)?\)?"
        rf"|{_N}\+ ?\((?:{against})\)|{japanese}への{roll}"
    )
    english = f"{{}}++ against {against.partition('|')[0]}"
    return Word(field, pattern, int, english, f"{japanese}への特防{{}}+")


def _inert(english: str, japanese: str) -> Word:
    pattern = f"{re.sub('[ -]', '[ -]?', english)}|{japanese}"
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
    Word("unseen", r"unseen|not visible|(?:no|out of) (?:line of sight|los|sight)|視線なし|視認不可", True, "unseen", "視線なし"),
    Word("spotted", r"spotted|spotter|観測(?:あり)?", True, "spotted", "観測あり"),
    Word("points", r"(\d{1,4} ?(?:points|pts?|ポイント))", str),
]  # fmt: skip

# Where one word begins another, the longer comes first. The order is also the written order.
WEAPON_WORDS = [
    Word("uncounted", f"({_ONE_OFFS})", _one(str.title), "{}", "{}"),
    _on_criticals("hit_mortals", " hits?", "ヒット", "{} mortal on crit hits", "クリティカルヒットで致命的ダメージ{}"),
    _on_criticals("wound_mortals", "(?: wounds?)?", f"(?:{_WOUND})?", "{} mortal on crit wounds", "クリティカルウーンズで致命的ダメージ{}"),
    Word("mortals", rf"{_X} ?{_MORTALS}|{_MORTALS_JA}{_X}点?|{_X}点?の?{_MORTALS_JA}|mortal wound(?= on)", _amount_or_one),
    Word("on_roll", rf"on(?: a)? {_N}\+(?! ?crit)|{_N}\+で(?!クリティカル)", int),
    Word(
        "critical_ap",
        rf"{_CRITICAL_WOUND}:? ?(?:ap ?[+-] ?(\d)|[+-](\d) ?ap)|(?:ap ?[+-](\d)|[+-](\d) ?ap|(?:more|extra|better) ap) on {_CRITICAL_WOUND}"
        rf"|クリティカル(?:{_WOUND})?で貫通値?(?:強化|[+-])(\d)?",
        _or_one,
        "+{} AP on crit wounds",
        "クリティカルウーンズで貫通強化{}",
    ),
    Word("more_ap", r"\+(\d) ?ap(?![\d:=-])|ap ?\+(\d)|(?:better|extra|more|improved?) ap(?: by (\d))?|貫通?値?(?:強化|\+)(\d)?", _or_one, "+{} AP", "貫通強化{}"),
    Word("more_ap", r"wors(?:e|en(?:ed)?) ap(?: by (\d))?|貫通値?悪化(\d)?", lambda n="1": -int(n), "worse AP by {}", "貫通悪化{}"),
    _modifier("more_attacks", "attacks?|shots?|a", "攻撃回数|回", "A", "攻撃回数"),
    _modifier("better_skill", "bs|ws|skill", "(?:射撃|近接|白兵)?技能", "BS", "技能"),
    _modifier("more_strength", "strength|str|s", "攻撃力|攻", "S", "攻撃力"),
    Word("target_word", r"(?:damage|dmg) -\d"),
    Word("more_damage", r"\+(\d) ?(?:to )?(?:damage|dam|dmg|d)(?![\d:=])|(?:damage|dam|dmg|d|ダメージ量?|ダ) ?\+(\d)", int, "+{} damage", "ダメージ+{}"),
    Word("reroll_attacks", rf"{_RR} ?(?:the )?(?:number of )?(?:attacks|shots)|攻撃回数を?{_RR_JA}", True, "reroll attacks", "攻撃回数リロール"),
    Word("vague_reroll", rf"{_RR} ?(?:(?:damage|dmg)(?: rolls?)? (?:of )?(?:1'?s?(?! ?mortal)|ones)|(?:1'?s|ones)(?! (?:to )?(?:hit|wound)))"),
    Word("reroll_damage", rf"{_RR} ?(?:the )?(?:damage|dmg)(?: rolls?)?|ダメージ(?:量|ロール)?を?{_RR_JA}", True, "reroll damage", "ダメージリロール"),
    Word("reroll_one_hit", rf"{_RR} ?(?:one|1|a|a single) (?:failed )?hit(?: roll)?(?!(?: roll)? of)|(?:one|single) hit {_RR}|{_HIT}を?(?:1[回個]|一回)(?:だけ)?{_RR_JA}", True, "reroll one hit", "ヒット1個リロール"),
    Word("reroll_one_wound", rf"{_RR} ?(?:one|1|a|a single) (?:failed )?wound(?: roll)?(?!(?: roll)? of)|(?:one|single) wound {_RR}|{_WOUND}を?(?:1[回個]|一回)(?:だけ)?{_RR_JA}", True, "reroll one wound", "ウーンズ1個リロール"),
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
    Word("cleave", rf"(?:cleave|クリーヴ|蹂躙) ?{_N}", int, "Cleave {}", "蹂躙{}"),
    Word("rapid_fire", rf"(?:rapid[ -]?fire|rf|ラピッドファイア){_IS}{_X}", amount, "Rapid Fire {}", "ラピッドファイア{}"),
    Word("melta", rf'(?:melta|メルタ){_IS}{_N}(?!")', int, "Melta {}", "メルタ{}"),
    Word("heavy", r"heavy|ヘヴィー?|ヘビー", True, "Heavy", "ヘヴィ"),
    Word("lance", r"lance|ランス", True, "Lance", "ランス"),
    Word("indirect", r"indirect(?: fire)?|間接射撃", True, "Indirect Fire", "間接射撃"),
    Word("ignores_cover", r"ignores?[ -]?cover|遮蔽無効", True, "Ignores Cover", "遮蔽無効"),
    Word("ignores_modifiers", r"ignores? (?:hit )?mod(?:ifier)?s|(?:ヒット)?修正無視", True, "ignores hit modifiers", "ヒット修正無視"),
    Word("ignores_roll_modifiers", r"ignores? hit roll mod(?:ifier)?s|ヒットロール修正無視", True, "ignores hit roll modifiers", "ヒットロール修正無視"),
    Word("psychic", r"psychic|サイキック", True, "Psychic", "サイキック"),
    Word("precision", r"precision|精密攻撃", True, "Precision", "精密攻撃"),
    Word("conversion", r'conversion(?: ?\d\d"(?=[,\])]|$))?|コンバージョン|変換', True, "Conversion", "コンバージョン"),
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
    _inert("Close-quarters", "至近"),
    _inert("Extra Attacks", "追加攻撃"),
    _inert("One Shot", "単発"),
    _inert("Point-blank Blast", "零距離ブラスト"),
    Word("no_skill", rf"(?:(?:bs|ws){_IS})?n/a"),
    Word("loose_ap", rf"-{_N}ap(?![-\d])", int),
    Word("ap", rf"(?:ap|貫通値?|貫){_IS}-? ?{_N}|{_N}ap(?![-\d])", int),
    Word("ap", r"(?:ap|貫通値?) ?-(?! ?\d)", 0),
    Word("attacks", rf"(?:attacks?|shots|a|攻撃回数|回){_IS}{_X}回?|{_X}(?: ?回|a(?!\d))", amount),
    Word("skill", rf"(?:bs|射撃技能|技能|射){_IS}{_ROLL}", int),
    Word("melee_skill", rf"(?:ws|近接技能|白兵技能|接){_IS}{_ROLL}", int),
    Word("strength", rf"(?:strength|str|s|攻撃力|攻){_IS}{_X}|{_N}s(?!\d)", _strength),
    Word("damage", rf"(?:damage|dam|dmg|ダメージ量?|ダ){_IS}{_X}点?|d(?: ?[:=] ?| |(?=d)){_X}|{_N}d(?!\d)", _damage),
    Word("melee", rf"(?:range{_IS})?melee|白兵戦?|近接"),
    Word("range", rf"(?:range|射程){_IS}\d+(?:\"|''|mv)?|\d+ ?(?:\"|''|mv|in(?:ch(?:es)?)?|インチ)"),
    Word("bare_roll", rf"{_N}\+(?!\+)", int),
    Word("bare_negative", rf"- ?{_N}(?![\"+])", int),
    Word("bare_amount", rf"{_X}(?!\+)", str),
    Word("dash", r"-(?![\w+])"),
]  # fmt: skip

TARGET_WORDS = [
    _pain("pain_mortal", r"mortal(?: wounds?|s)?|mws?|dev(?:astating)?(?: wounds)?", _MORTALS_JA, "mortal wounds", "致命的ダメージ"),
    _pain("pain_psychic", r"psychic(?: attacks?)?", "サイキック(?:攻撃)?", "psychic attacks", "サイキック攻撃"),
    _invulnerable("invulnerable_ranged", "ranged|shooting", "射撃"),
    _invulnerable("invulnerable_melee", "melee", "白兵"),
    Word("ap_reduction", r"-(\d) ?ap|ap ?-(\d)|(?:wors(?:e|ens?)|reduces?) ap(?: by (\d))?|armou?r of contempt|aoc|貫通値?(?:軽減|悪化|-)(\d)?", _or_one, "-{} AP", "貫通軽減{}"),
    Word(
        "resists_stronger",
        r"-1 ?(?:to )?(?:be )?wound(?:s|ed)? (?:if|when|vs\.?|against) (?:stronger|(?:higher|greater) s(?:trength)?|s(?:trength)? ?> ?t(?:oughness)?|s(?:trength)? is (?:higher|greater))"
        rf"|攻撃力が(?:上|高い)なら{_WOUND}-1",
        True,
        "-1 wound if stronger",
        "攻撃力が上ならウーンズ-1",
    ),
    Word(
        "wounds_fail_up_to",
        rf"(?:unmodified )?wound(?: roll)?s? (?:of )?1 ?(?:-|to) ?(\d) (?:always )?fails?|(?:unmodified )?1-(\d) (?:always )?fails? to wound|transhuman|{_WOUND}の?1[-~〜](\d)は?失敗",
        lambda highest="3": int(highest),
        "wound rolls of 1-{} fail",
        "ウーンズ1-{}失敗",
    ),
    Word(
        "ignores_first_save",
        rf"(?:ignores?|blanks?) (?:the )?first failed save|(?:the )?first failed save(?: is)? ignored|最初の{_SAVE}失敗を?無効",
        True,
        "first failed save ignored",
        "最初のセーヴ失敗無効",
    ),
    *_rerolls("save_reroll", "save", f"{_SAVE}(?:ロール)?", "セーヴ")[:2],
    Word("keywords", rf"({_KEYWORD})", _one(_keyword), "{}", "{}"),
    Word("leader", "leader|リーダー|指揮官"),
    Word("cover", r"(?:in |benefit of )?cover|遮蔽物?(?:あり)?|カバー", True, "cover", "遮蔽"),
    Word("stealth", r"stealth|隠密(?:能力)?", True, "stealth", "隠密能力"),
    Word("half_damage", r"halve?(?:s|d)? ?(?:damage|dam|dmg)|half ?(?:damage|dam|dmg)|ダメージ半減", True, "half damage", "ダメージ半減"),
    Word("damage_reduction", rf"-{_N} ?(?:damage|dam|dmg|d)|(?:damage|dam|dmg|ダメージ量?) ?-{_N}", int, "-{} damage", "ダメージ-{}"),
    Word("better_save", rf"([+-]\d) ?(?:to )?(?:armou?r )?(?:saves?|sv)|{_SAVE}([+-]\d)", int),
    Word("more_toughness", r"([+-]\d) ?(?:to )?(?:toughness|t)(?! ?\d)|耐久力?([+-]\d)", int),
    *_SHARED,
    Word("feel_no_pain", rf"{_PAIN}{_IS}{_N}\+{{0,3}}|{_N}\+\+\+", int),
    Word("invulnerable", rf"{_INVULNERABLE}{_IS}{_N}\+{{0,2}}|{_N}\+\+", int),
    Word("toughness", rf"(?:toughness|t|耐久力?|耐){_IS}{_N}", int),
    Word("save", rf"(?:armou?r(?: save)?|save|sv|(?:アーマー|基礎)?{_SAVE}|防){_IS}(?!\d+ ?\"){_ROLL}", int),
    Word("save", rf"no save|sv ?-|{_SAVE}なし", NO_SAVE),
    Word("wounds", rf"(?:wounds?|w|負傷限界|傷){_IS}{_N}|{_N}w(?!\d)", int),
    Word("inert", rf'((?:m|ld|oc|移動力?|統率?力?|確保力?){_IS}\d+(?:\+?"|mv|\+)?)', _one(str.upper)),
    Word("inert", r"(grenades|smoke|tacticus|gravis|phobos|dedicated)", _one(str.title)),
    Word("has_footnote", r"†", True, "†", "†"),
    Word("move", r"\d+\+? ?(?:\"\+?|''|mv)"),
    Word("bare_roll", rf"{_N}\+", int),
    Word("bare_amount", _N, str),
    Word("dash", r"-(?![\w+])"),
]  # fmt: skip
