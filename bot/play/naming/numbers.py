"""Numbers and rolls that say which option they are for."""

import re
from itertools import pairwise

from bot.play.errors import LineError
from bot.play.naming.spare import is_free, is_last_spare
from bot.play.options import BOOLEAN, INTEGER, Option, is_text
from bot.play.scanning import Word, joined, runs
from bot.play.sense import Judge, Kind, Sense
from rules.text import name_key

_STATS = {
    "hp": "hp",
    "init": "initiative",
    "initiative": "initiative",
    "行動値": "initiative",
    "dex": "initiative",
    "先制": "initiative",
}
_ALIASES = _STATS | {"判定": "check", "ダメージ": "damage", "回復": "heal", "コスト": "cost"}
_SHORT_VALUES = ("check", "damage", "heal", "cost")  # which end where another's name begins
_STAT = re.compile(rf"({'|'.join(_STATS)})(\d[\d/]*)|(\d+)(hp)")
_COUNTED = re.compile(r"(.+)×(\d{1,2})")
_COUNT = re.compile(r"[x×](\d{1,2})|(\d{1,2})[体人匹]")


def _without_colons(judge: Judge, words: list[Word]) -> list[Word]:
    """As in `/init add Wolf hp 11` and `/ae odds 46 will 6`, where a value follows its name."""
    free = {name for name in judge.options if is_free(judge, words, name)}
    has_into = any(word.text.lower() == "into" for word in words)
    texts = {name for name, option in judge.options.items() if is_text(option)}
    run_names = [run[0].name if run[0].name in texts else "" for run in runs(words) for _ in run]
    for place, (word, value) in enumerate(pairwise(words)):
        key = name_key(word.text)
        name = key if key in judge.options else _ALIASES.get(key, "")
        if word.name or word.is_quoted or value.name or name not in free:
            continue
        option, first = judge.options[name], next(iter(judge.options.values()))
        is_in_text = "dice" in judge.options or run_names[place] not in (
            "",
            *_SHORT_VALUES,
            *_STATS,
        )
        if is_in_text or (not place and first.get("required")):
            continue
        if judge.kind(option) is Kind.UNIT and has_into:
            continue  # as in `dwk vowed target into rhino`
        if option["type"] == BOOLEAN and value.text.isdecimal() and len(value.text) > 1:
            return [*words[:place], *words[place + 1 :], Word("true", name)]
        if name == "cost" or _is_its_value(judge, option, value):
            named = value._replace(name=name, is_quoted=name not in (*_SHORT_VALUES, "target"))
            return _without_colons(judge, [*words[:place], named, *words[place + 2 :]])
    return words


def _only_a_target(judge: Judge, words: list[Word]) -> list[Word]:
    """As in `/40k save tank T10 3+ W12`, which gives no attack."""
    is_loose = judge.command == "40k save" and not any(w.name or w.is_quoted for w in words)
    start = next((n for n, w in enumerate(words[1:], 1) if re.search(r"\d", w.text)), 0)
    if is_loose and start and re.match(r"(?:\d+x )?T\d+ ", joined(words[start:]), re.I):
        return [*words[:start], words[start]._replace(name="target"), *words[start + 1 :]]
    return words


def _stat_block(judge: Judge, words: list[Word]) -> list[Word]:
    """As in `/init add Wolf HP11`."""
    for place, word in enumerate(words[1:], 1):
        is_loose = judge.command == "init add" and not (word.name or word.is_quoted)
        if is_loose and re.fullmatch(r"(?:ac|mp|装甲|防護点?)\d*", name_key(word.text)):
            raise LineError("play-no-such-stat", word=word.text)
        stat = None if word.name or word.is_quoted else _STAT.fullmatch(name_key(word.text))
        if stat and is_free(judge, words, name := _STATS[stat[1] or stat[4]]):
            named = Word(stat[2] or stat[3], name, is_quoted=True)
            return _stat_block(judge, [*words[:place], named, *words[place + 1 :]])
    return words


def _times_as_count(judge: Judge, words: list[Word]) -> list[Word]:
    """As in `/init add Goblin x3`, `ゴブリン 3体` or `3 Goblins`."""
    for place, word in enumerate(words if is_free(judge, words, "count", INTEGER) else []):
        if word.name or word.is_quoted:
            continue
        times = _COUNT.fullmatch(name_key(word.text))
        if times and place:
            return [*words[:place], *words[place + 1 :], Word(times[1] or times[2], "count")]
        if not place and judge.command == "init add" and (both := _COUNTED.fullmatch(word.text)):
            return [word._replace(text=both[1]), *words[1:], Word(both[2], "count")]
        leads = judge.command == "init add" and not place and words[1:] and not words[1].name
        if leads and re.fullmatch(r"\d{1,2}x?", word.text) and words[1].text.isalpha():
            return [*words[1:], Word(word.text.rstrip("x"), "count")]
    return words


def _signed_as_modifier(judge: Judge, words: list[Word]) -> list[Word]:
    """As in `/mtg check red 3 climb +2`."""
    is_signed = is_last_spare(judge, words) and re.fullmatch(r"[-+]\d+", name_key(words[-1].text))
    has_difficulty = any(re.search(r"\d", word.text) for word in words[:-1])
    if is_free(judge, words, "difficulty", INTEGER) and not has_difficulty:
        return words  # as in `/mtg odds blue -1`
    if is_signed and is_free(judge, words, "modifier", INTEGER):
        return [*words[:-1], words[-1]._replace(name="modifier")]
    for place, word in enumerate(words[1:], 1):  # or straight after the difficulty
        is_signed = not (word.name or word.is_quoted) and re.fullmatch(
            r"[-+]\d+", name_key(word.text)
        )
        if (
            is_signed
            and words[place - 1].text.isdecimal()
            and is_free(judge, words, "modifier", INTEGER)
        ):
            return [*words[:place], word._replace(name="modifier"), *words[place + 1 :]]
    return words


def _is_its_value(judge: Judge, option: Option, word: Word) -> bool:
    if judge.kind(option) is Kind.UNIT:
        return bool(option["name"] == "target")  # an Attack Bike is a unit
    if judge.kind(option) not in (None, Kind.AMOUNT) or option["type"] == BOOLEAN:
        return False
    return judge.accepts(option, [word]) and judge.fit(option, [word]).senses[0] > Sense.FREE


RULES = (_without_colons, _only_a_target, _stat_block, _times_as_count, _signed_as_modifier)
