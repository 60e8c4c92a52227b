"""English for the words that BCDice's Japanese systems use in a verdict."""

import re

from rules.text import normalise

_WORDS = {
    "成功数": "successes", "成功度": "degree", "成功レベル": "success level", "達成値": "total",
    "難易度": "difficulty", "目標値": "target", "差分": "margin", "ダメージ": "damage",
    "成功": "Success", "失敗": "Failure", "判定成功": "Success", "判定失敗": "Failure",
    "大成功": "Great success", "大失敗": "Great failure", "完全成功": "Full success",
    "自動成功": "Automatic success", "自動的成功": "Automatic success", "絶対成功": "Sure success",
    "自動失敗": "Automatic failure", "自動的失敗": "Automatic failure", "絶対失敗": "Sure failure",
    "決定的成功": "Critical success", "致命的失敗": "Fatal failure",
    "部分的成功": "Partial success",
    "効果的成功": "Effective success", "通常成功": "Regular success", "貫通": "Impale",
    "クリティカル": "Critical", "ファンブル": "Fumble", "スペシャル": "Special",
    "ダブル": "Double", "トリプル": "Triple", "ミラクル": "Miracle", "カタストロフ": "Catastrophe",
    "グリッチ": "Glitch", "命中": "Hit", "ゾロ目": "Doubles", "リミット超過": "over the limit",
    "失敗度": "degree", "失敗数": "failures", "レベル": "level", "シフト": "shift",
    "判定成功なら": "if it wins:", "判定失敗なら": "if it fails:", "アクシデント": "Accident",
    "小成功": "Marginal success", "小失敗": "Marginal failure", "不完全成功": "Incomplete success",
    "良成功": "Good success", "優成功": "Excellent success", "最良成功": "Extraordinary success",
    "1ゾロ": "Double ones", "目標値以上!": "", "目標値未満...": "",
    "必殺発動可能": "Finishing move ready",
}  # fmt: skip
_A_WORD = re.compile("|".join(map(re.escape, sorted(_WORDS, key=len, reverse=True))))


def _translated(text: str) -> str:
    """Translates a text if it knows every word of it."""
    english = _A_WORD.sub(lambda word: f" {_WORDS[word[0]]} ", re.sub("[【】]", " ", text))
    english = re.sub(r" (?=[!:,=\])])|(?<=[\[(]) ", "", " ".join(english.split()))
    is_known = english and english.isascii() and not text.isascii()
    return re.sub(r"(?<![<>!])=", " ", english) if is_known else text


def in_english(text: str) -> str:
    """Translates what comes before any bracket or ampersand, and then the rest if it can."""
    head, *rest = re.split("(?=[(&])", normalise(text), maxsplit=1)
    if (english := _translated(head)) == head and not head.isascii():
        return text
    whole = " ".join([english.strip(), *map(_translated, rest)]).strip()
    return whole if _A_WORD.search(text) else text
