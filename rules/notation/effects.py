"""What a line says of the damage or healing that follows an action's check."""

import re
from typing import NamedTuple

_DAMAGE = re.compile(
    r"(?<!avoid )(?<!resist )(?<!against )(?<!vs )(?:damage|\bdmg\b)|ダメージ(?!軽減|回避)", re.I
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


class OnEffect(NamedTuple):
    bonus: str = ""  # arithmetic, as it was typed
    wrappers: tuple[str, ...] = ()  # `crit` and `half`
    on_check: str = ""  # arithmetic that went on the check, with no word to say so


def is_damage(label: str) -> bool:
    return bool(_DAMAGE.search(label))


def is_healing(label: str) -> bool:
    return bool(_HEALING.search(label))


def is_a_check(label: str) -> bool:
    return bool(_CHECK.search(label))


def other_counter(label: str) -> str:
    """Finds the name of a number besides HP, which dealing a roll would not change."""
    return match[0] if (match := _OTHER_COUNTER.search(label)) else ""
