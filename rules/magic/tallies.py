"""A token's or a counter's name and count, as players type them."""

import re
from collections.abc import Collection

from rules.errors import Refusal
from rules.text import tidy

_LONGEST = 40
_ENGLISH = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_KANJI = "一二三四五六七八九十"
_IN_WORDS = re.compile(
    rf"^({'|'.join(_ENGLISH)}|an?) |(?<![{_KANJI}])([{_KANJI}])(?=[体個枚つ])", re.I
)
_LONG_MINUS = re.compile(r"(?:^|(?<=[ /]))[ー−](?=\d)")
_REMOVING = re.compile(
    r"^(?:remove|sacrifice|sac|lose|kill|destroy|exile|spend) "
    r"| (?:dies?|died|removed?|destroy(?:ed)?)$"
    r"|[をが]?(?:減らす|取り除く|消す|生け贄|除去|破壊|追放|死亡|消費)(?:する)?$",
    re.I,
)
_ADDING = re.compile(r"^(?:add|create|make|put) |を?(?:増やす|出す|置く|生成|追加)$", re.I)
_COUNTED = re.compile(
    r"(?P<first>[-+]?\d{1,3})(?: ?[x×] | |[体個枚つ]の?)(?P<after>.+)"
    r"|(?P<before>.*(?:[^-+/\d x×を]|\d(?= )))"
    r" ?(?:を|[x×])? ?(?P<last>[-+]?\d{1,3})(?:[体個枚つ]|(?<=[x×]\d)|(?<= [-+]\d))"
)
_SIZE = re.compile(r"^\d+/\d+の? ?(?=\D)| \d+/\d+$")
_ITS_KIND = re.compile(r"(?<=\S) (?:token|counter)s?$|(?<=.)・?(?:トークン|カウンター?)$", re.I)


def _in_figures(word: re.Match[str]) -> str:
    if word[2]:
        return str(_KANJI.index(word[2]) + 1)
    return f"{_ENGLISH.index(word[1].lower()) + 1 if word[1][2:] else 1} "


def counted(typed: str, count: int) -> tuple[str, int]:
    """Takes the count out of `2 Zombies`, `狼二体` or `remove Treasure`, unless one was given."""
    name, removals = _REMOVING.subn("", _ADDING.sub("", tidy(typed)))
    name = _LONG_MINUS.sub("-", name)
    if count == 1 and (found := _COUNTED.fullmatch(_IN_WORDS.sub(_in_figures, name))):
        name, count = found["before"] or found["after"], int(found["first"] or found["last"])
    name = _ITS_KIND.sub("", name.strip())[:_LONGEST]
    if re.fullmatch(r"[-+]?\d*", name):
        raise Refusal("mtg-needs-a-name")
    return name, -abs(count) if removals else count


def _key(name: str) -> str:
    return re.sub(r"(?:ves|f|e?s|e)$", "", tidy(name).casefold())


def known_as(name: str, names: Collection[str]) -> str | None:
    """Finds the same name, in the singular or the plural; or the only `2/2 Wolf`, for `Wolf`."""
    sized = [each for each in names if _key(_SIZE.sub("", each)) == _key(name)]
    same = (each for each in names if _key(each) == _key(name))
    return next(same, sized[0] if len(sized) == 1 else None)
