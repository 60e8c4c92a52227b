"""What a line says of the damage or healing that follows an action's check."""

import re
from typing import NamedTuple

from rules.errors import Refusal

_DAMAGE = re.compile(
    r"(?<!avoid )(?<!resist )(?<!against )(?<!vs )(?:damage|\bdmg\b)|ダメージ(?!軽減|回避)|ダメ$",
    re.I,
)
_HEALING = re.compile(
    r"(?<!no )\b(?:heal(?:s|ing|ed)?|cure|second wind|first aid|lay on hands|regen\w*)\b"
    r"|\bhit dic?e\b|(?:回復|ヒール|キュア|治療|治癒|応急手当)(?!不可|無効)",
    re.I,
)
_CHECK = re.compile(
    r"\b(?:to[- ]hit|attack roll|check|saving throw|initiative)\b|命中|回避|判定|行使|抵抗力", re.I
)
_OTHER_COUNTER = re.compile(
    r"(?<![a-z])(?:mp|mana|san(?:c|ity)?|will|luck|temp(?:orary)?|thp|max hp"
    r"|ac|str|dex|con|pow)(?![-a-z]| sav)"
    r"|正気度|ウィル|マナ(?![ァ-ヶー])|精神点|マジック・?ポイント|幸運|一時的?HP|最大HP",
    re.I,
)
_ARMOUR = re.compile(r"\b(?:armou?r|defen[cs]e|dr|soak|resist\w*|db)\b|装甲|防護|防御|軽減", re.I)
_BOON = re.compile(
    r"bless|bane|guidance|inspir|cover|flank|precision|archery|prof|vs|ブレス|援護|修正|補正", re.I
)
_KINDS = (
    "acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing"
    "|thunder|斬撃|刺突|殴打|冷気|電撃|雷鳴|光輝|死霊|力場|精神|[酸火炎毒]"
)
_KINDS_OF_DAMAGE = re.compile(rf"(?:{_KINDS}|magic(?:al)?|damage|dmg|ダメージ|[ ,()])*", re.I)
_RIDERS = "(?:divine )?smite|sneak|hex|hunter'?s mark|急所"
_WHICH_ROLL = re.compile("to[- ]hit|check|roll|attack|heal(?:ing)?|命中|判定|回復", re.I)
_RIDER = re.compile(rf" ?\+ ?\d*d\d+ (?:{_KINDS}|{_RIDERS})(?![a-z])", re.I)
_SUM = r"[-+] ?\d*d?\d+(?: ?[-+] ?\d*d?\d+)*"
_NEXT = r"[,、]?(?: (?=[-+] ?\w)|(?=[-+]\d|\+\w))"  # and not the hyphen of Half-Orc
_WORDED_BONUS = re.compile(
    rf" ?(?P<sum>{_SUM}) ?(?P<words>to-hit|[^\W\d][^-+*/,、#<>=\d]+?){_NEXT}", re.I
)
_ADVANTAGE_FIRST = re.compile(rf"( (?:adv|dis|[有不]利))(?:(?:adv)?antage)?{_NEXT}", re.I)
_LAST_AND_BARE = re.compile(rf"{_SUM}(?: (?:at|on|vs) .*)?", re.I)
_TWO_BONUSES = re.compile(r"[-+] ?\d+ ?[-+]")  # as in `-5+10 damage`, where the first is to hit
_TRADE = re.compile(r"- ?5 ?\+ ?10(?!\d)|\+ ?10 ?- ?5(?!\d)")  # as Great Weapon Master's
_COVER = re.compile(r"\+ ?\d+ [^-+]*(?:cover|遮蔽|\bac\b)", re.I)
_PLAIN_BONUS = re.compile(r"(?:[-+ー ]|\d*d4\b|\d+(?![\dd]))+", re.I)


class OnEffect(NamedTuple):
    bonus: str = ""  # arithmetic, as it was typed
    wrappers: tuple[str, ...] = ()  # `crit` and `half`
    on_check: str = ""  # arithmetic that went on the check, with no word to say so


class Bonus(NamedTuple):
    text: str
    is_for_the_effect: bool
    end: int  # of its words


def first_of_several(rest: str) -> Bonus | None:
    """Takes the `+1d4 bless` off `+1d4 bless +1d6 hex`, since each has its own roll to go on."""
    if advantage := _ADVANTAGE_FIRST.match(rest):
        return Bonus(advantage[1], False, advantage.end())
    if not (first := _WORDED_BONUS.match(rest)):
        return None
    words = first["words"]
    is_effects = is_damage(words) or is_healing(words) or is_a_rider(first[0])
    if is_effects == bool(is_a_check(words) or _BOON.search(words)) or is_cover(first[0]):
        raise Refusal("char-action-which-roll", bonus=first["sum"])
    if is_effects and _LAST_AND_BARE.fullmatch(rest, first.end()):
        raise Refusal("char-action-which-roll", bonus=rest[first.end() :].strip())
    return Bonus(first["sum"], is_effects, first.end())


def is_cover(bonus: str) -> bool:
    """Says so of `+2 cover`, which is meant for the AC."""
    return bool(_COVER.search(bonus))


def misplaced(on_effect: OnEffect) -> str:
    """Finds arithmetic that holds a bonus for each roll, and has gone whole on one of them."""
    if _BOON.search(on_effect.bonus) or _TWO_BONUSES.match(on_effect.bonus):
        return on_effect.bonus
    return on_effect.on_check if _TRADE.search(on_effect.on_check) else ""


def is_damage(label: str) -> bool:
    return bool(_DAMAGE.search(label))


def is_a_kind_of_damage(label: str) -> bool:
    return bool(_KINDS_OF_DAMAGE.fullmatch(label))


def says_only_which_roll(label: str) -> bool:
    return is_a_kind_of_damage(_WHICH_ROLL.sub("", label))


def names_its_bonus(label: str, on_effect: OnEffect | None) -> bool:
    """Says so of the `hex` of `+1d6 hex`, which chose the roll that the bonus went on."""
    has_one = on_effect and (on_effect.bonus or on_effect.on_check)
    return bool(has_one and re.fullmatch(f"(?:{_RIDERS}|{_BOON.pattern})(?: attack)?", label, re.I))


def is_a_rider(bonus: str) -> bool:
    """Says so of `+2d8 smite`, which can only be damage."""
    return bool(_RIDER.match(bonus))


def is_healing(label: str) -> bool:
    return bool(_HEALING.search(label))


def is_a_check(label: str) -> bool:
    return bool(_CHECK.search(label))


def is_armour(name: str) -> bool:
    return name.casefold() != "db" and bool(name.casefold() == "ac" or _ARMOUR.search(name))


def speaks_of_the_effect(text: str) -> bool:
    return is_damage(text) or is_healing(text) or bool(_ARMOUR.search(text))


def may_be_for_the_effect(bonus: str, label: str, *, rolls_under: bool) -> bool:
    """Doubts arithmetic on a check that an effect follows, unless it is plainly the check's."""
    words = f"{bonus} {label}"
    if not bonus or is_a_check(words):
        return False
    if speaks_of_the_effect(words):
        return True
    if rolls_under or _BOON.search(words):  # a target takes no dice, and is often halved
        return False
    return bool(label) or not _PLAIN_BONUS.fullmatch(bonus)


def other_counter(label: str) -> str:
    """Finds the name of a number besides HP, which dealing a roll would not change."""
    return match[0] if (match := _OTHER_COUNTER.search(label)) else ""
