"""Words after a roll that can mean only one thing, and so are obeyed."""

import re
from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

_BONUS = r"bonus|ボーナス|ぼーなす|ボダ"
_PENALTY = r"penalty|ペナルティー?|ペナルテイ|ぺなるてぃー?|ペナ"
_DIE = r"(?:[ ・]?(?:dice|die|ダイス|d(?![a-z])))?"
_COUNTS = {"one": 1, "two": 2, "一": 1, "二": 2}
_COUNT = rf"[1-9]|{'|'.join(_COUNTS)}"

_ALONE = r"(?:で|あり)?(?![^\x00-\x7f])"  # 有利なし and 不利益 are labels
_EITHER = rf"(?:(adv(?:antage)?|有利{_ALONE})|dis(?:adv(?:antage)?)?|不利{_ALONE})([1-9])?"
# Alone, or before arithmetic. Only the short words, in lower case, may have a label after them.
ADVANTAGE = re.compile(
    rf" ?(?:with |w/ ?)?{_EITHER}"
    r"(?=$|[^\x00-\x7f]| ?(?:[-+*/] ?[\d(dD]|[<>=≦≧≤≥;,#\[)])|(?-i:(?<=adv)|(?<=dis)|(?<=\d)) "
    r"| (?:at|on|against|vs\.?) |(?<=[利で]) (?!なし|無))",
    re.I,
)
_BRACKETED_ADVANTAGE = re.compile(rf" ?\((?:with )?{_EITHER}\)", re.I)
_LAST_ADVANTAGE = re.compile(r"(?= (?:adv|dis|with (?:dis)?advantage|[有不]利で?) ?$)", re.I)
# It is denied, or is somebody else's.
_NOT_THIS_ROLLS = re.compile(
    r"\b(?:no|not|without|w/o|lost|lose|ignor\w+|cancel\w*|has|have|gets?|gives?|grants?|of)"
    r"(?: (?:my|more|him|her|them))?$",
    re.I,
)
# In `目星 +1 bonus die` the 1 counts dice, and is not added to the target.
COUNTED_DICE = re.compile(
    rf" [-+][12] ?(?:{_BONUS}|{_PENALTY})"
    rf"|(?:\+[12] ?(?:{_BONUS})|-[12] ?(?:{_PENALTY}))[ ・]?(?:dice|die|ダイス)",
    re.I,
)
BARE_BONUS = re.compile(rf"[ (]*(?:{_BONUS}|{_PENALTY})で?\)?", re.I)


class Kind(Enum):
    ADVANTAGE = "advantage"
    BONUS = "bonus"
    HALF = "half"
    REGULAR = "r"
    HARD = "h"
    EXTREME = "e"
    FALLING = "sd"
    RISING = "s"


class Instruction(NamedTuple):
    kind: Kind
    dice: int = 0  # how many more, and negative if the worst is kept


_SUCCESS = r"(?: (?:success|difficulty|check|roll)|・?(?:成功|判定|ロール|難易度))?"
_WORDS = {
    Kind.HARD: rf"(?:hard|ハード|はーど){_SUCCESS}",
    Kind.EXTREME: rf"(?:extreme|[イエ]ク?キ?ストリーム|[いえ]くすとりーむ){_SUCCESS}",
    Kind.REGULAR: rf"(?:regular|レギュラー){_SUCCESS}",
    Kind.HALF: r"half|halved|の?半分|はんぶん|半減|ハーフ|[2二]分の[1一]",
    Kind.FALLING: r"sort(?:ed)? (?:desc(?:ending)?|high to low)|(?:降|大きい|高い)順",
    Kind.RISING: r"sort(?:ed)?(?: asc(?:ending)?| low to high)?|(?:昇|小さい|低い)順|ソート",
    Kind.BONUS: rf"(?:[-+]?(?P<before>{_COUNT})[個つ]?の? ?)?"
    rf"(?:{_BONUS}|(?P<penalty>{_PENALTY})){_DIE}"
    rf"(?: ?(?:[+x×*:]|(?(penalty)-|\+))? ?(?P<after>{_COUNT})[個つ]?{_DIE}|あり|付き)?"
    r"|(?P<letter>[bp])(?:d|(?=[1-9]))(?P<digit>[1-9])?",
}
_ANY_WORD = "|".join(f"(?P<{kind.name}>{words})" for kind, words in _WORDS.items())
_FIRST_LETTERS = r"ハード|[イエ]クストリーム|半分|半減|ボーナス|ペナ|の半分"
_IN_BRACKETS = "hard|extreme|half|bonus|penalty|secret|シークレット"
# What may follow a name with no space, as in `目星ハード` and `Listen(hard)`.
ATTACHED = rf"{_FIRST_LETTERS}|シークレット|[(\[【](?i:{_FIRST_LETTERS}|{_IN_BRACKETS})"
_INSTRUCTION = re.compile(
    rf"(?:^|[ ,、・]{{1,3}}|(?<=】))[(\[【]?(?:(?:with|at) )?(?:an? )?(?:難易度:? ?)?"
    rf"(?:{_ANY_WORD})で?[)\]】]?"
    rf"(?=$|[ ,、・;]|{_FIRST_LETTERS})",
    re.I,
)
# `hard drive` and `bonus 10` are labels.
_NOT_ASKED = re.compile(r"\b(?:no|not|without|w/o|ignore|damage|proficiency)(?: an?)?$", re.I)
_MORE_OF_A_PHRASE = re.compile(r" [a-z]", re.I)
_AN_AMOUNT = re.compile(r" ?[-+]?\d")


def extra_d20s(word: re.Match[str]) -> int:
    count = int(word[2] or 1)
    return count if word[1] else -count


def instructions_in(label: str) -> Iterator[tuple[Instruction, re.Match[str]]]:
    """Finds each instruction in the part of a label that is not marked as one."""
    last = _LAST_ADVANTAGE.search(label)
    if last and _NOT_THIS_ROLLS.search(label, 0, last.start()):
        last = None
    if (
        word := ADVANTAGE.match(label)
        or _BRACKETED_ADVANTAGE.match(label)
        or (label.endswith(")") and _BRACKETED_ADVANTAGE.fullmatch(label, label.rfind(" (")))
        or (last and ADVANTAGE.match(label, last.start()))
    ):
        yield Instruction(Kind.ADVANTAGE, extra_d20s(word)), word
    for word in _INSTRUCTION.finditer(label):
        kind, rest = next(kind for kind in _WORDS if word[kind.name]), label[word.end() :]
        if _NOT_ASKED.search(label, 0, word.start()):
            continue
        if label.count("【", 0, word.start()) > label.count("】", 0, word.start()):
            continue
        if kind is Kind.BONUS:
            if not _AN_AMOUNT.match(rest) or _INSTRUCTION.match(rest):
                yield Instruction(kind, _bonus_dice(word)), word
        elif not (word[0].isascii() and _MORE_OF_A_PHRASE.match(rest)) or _INSTRUCTION.match(rest):
            yield Instruction(kind), word


def _bonus_dice(word: re.Match[str]) -> int:
    count = (word["before"] or word["after"] or word["digit"] or "1").lower()
    dice = _COUNTS.get(count) or int(count)
    return -dice if word["penalty"] or word["letter"] in ("p", "P") else dice
