"""Reads the save that a target makes against damage: `DEX 14`, `DC 14 dex save` and the like."""

import re
from contextlib import suppress

from rules.characters.character import SavingThrow, entry_key
from rules.characters.games.d20_names import ABILITIES
from rules.characters.games.knowing import keys
from rules.errors import Refusal
from rules.text import tidy

_SAVING = r"sav(?:e|ing throw)|セー(?:(?:ヴィ|ビ)ング・?スロー|[ヴブ])"
_NEGATES = (
    r"negates?|(?:or |for )?(?:nothing|none|no damage|no half)"
    r"|(?:成功)?で?(?:無効化?|ダメージ(?:なし|無し|0)|半減なし|ノーダメ(?:ージ)?)"
    r"|成功(?:で|時|なら) ?(?:0|ゼロ|なし|無し)|\b0 (?:damage )?on (?:a )?(?:success|save)"
)
_HALVES = r"(?:for )?half(?: damage)?|(?:成功)?で?半減"
_FILLING = (
    rf"dc|難易度|{_SAVING}|{_NEGATES}|{_HALVES}|\bon (?:a )?(?:success|save)|[\d>=≧:,、の() ]"
)
_ABILITY = "|".join(sorted((name for each in ABILITIES for name in each), key=len, reverse=True))
_A_SAVE = re.compile(rf"(?:{_FILLING}|(?<![a-z])(?:{_ABILITY})(?![a-z]))+", re.I)
_SAVE_WORD = re.compile(rf"(?<![a-z])(?:{_SAVING}|dc(?![a-z]))|難易度|\d\d (?:half|negat)", re.I)
_ABILITY_AND_DC = re.compile(rf"(?<![a-z])(?:{_ABILITY}) ?\d\d(?!\d)", re.I)
_ALREADY_ROLLED = re.compile(r"fail|no sav|失敗|セー[ヴブ](?:なし|不可)", re.I)
# Any of these, left over, may say what a success does, or how the save is rolled.
_MORE_TO_IT = re.compile(
    r"\b(?:adv|dis(?:ad|\b)|evasion|avoid|zero|or\b|succe|pass|made|makes|if\b|unless|full|take)"
    r"|[有不]利|無効|なし|無し|成功|回避|身かわし|なら",
    re.I,
)


def read_save(text: str) -> SavingThrow:
    rest, negates = re.subn(_NEGATES, " ", text := tidy(text), flags=re.I)
    numbers, name = re.findall(r"\d+", rest), re.sub(_FILLING, "", rest, flags=re.I)
    ability = next((each[0] for each in ABILITIES if entry_key(name) in keys(each)), None)
    if not ability or len(numbers) != 1 or len(numbers[0]) > 2:
        raise Refusal("d20-bad-save", text=text)
    return SavingThrow(ability, int(numbers[0]), bool(negates))


def says_it_negates(label: str) -> bool:
    return bool(re.search(_NEGATES, label, re.I))


def save_in(label: str) -> tuple[SavingThrow, str] | None:
    """Finds the save in the label of damage, with the label's other words. Refuses half of one."""
    if not (_SAVE_WORD.search(label) or _ABILITY_AND_DC.search(label)) or _ALREADY_ROLLED.search(
        label
    ):
        return None
    for found in _A_SAVE.finditer(label):
        rest = label.replace(found[0], " ")
        is_whole = not (_MORE_TO_IT.search(rest) or says_it_negates(rest))
        if is_whole and _SAVE_WORD.search(found[0]):
            with suppress(Refusal):
                return read_save(found[0]), rest
    raise Refusal("d20-save-in-label", label=label)


def save_text(save: SavingThrow) -> str:
    """Writes it as a check, since an action's form has no room for another field."""
    return f"DC {save.dc} {save.ability} save{' negates' * save.negates}"
