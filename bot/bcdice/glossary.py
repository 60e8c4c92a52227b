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
}  # fmt: skip
_A_WORD = re.compile("|".join(sorted(_WORDS, key=len, reverse=True)))


def in_english(text: str) -> str:
    """Translates what comes before any bracket, if it knows every word of that."""
    head, bracket, rest = normalise(text).partition("(")
    english = " ".join(_A_WORD.sub(lambda word: f" {_WORDS[word[0]]} ", head).split())
    english = re.sub(r" (?=[!:,=\]])|(?<=\[) ", "", english).replace("=", " ")
    if not (english and english.isascii()) or head.isascii():
        return text
    return f"{english} ({rest}" if bracket else english
