"""Finds a word in the help's lines, and in the commands' descriptions in either language."""

import re
from collections.abc import Iterable, Sequence

from bot.presentation.i18n import LANGUAGES, Words, words
from rules.text import name_key

_MOST = 5
_SMALL_WORDS = ("how", "do", "i", "to", "a", "an", "the", "my", "what", "is", "can", "use")
# Japanese has no spaces, so a word ends where its script does.
_WORD = re.compile(r"[ァ-ヶー]+|[一-龠々]+|[^\s?ぁ-ヶー一-龠々]+|^[ぁ-んー]+$")
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|ies|es|s|e|y)$")


def _score(key: str, texts: Iterable[str]) -> int:
    """Counts the words that it has, whatever their endings."""
    text = name_key(" ".join(texts))
    stems = {_ENDING.sub("", word) for word in _WORD.findall(key) if word not in _SMALL_WORDS}
    return sum(bool(re.search(rf"(?<![a-z]){re.escape(each)}", text)) for each in stems)


def _best(scores: dict[str, int]) -> list[str]:
    most = max(scores.values(), default=0)
    return [each for each, score in scores.items() if score == most > 0][:_MOST]


def _message(name: str) -> str:
    return "-".join(["cmd", *name.split()])


def commands_about(key: str, names: Sequence[str], t: Words) -> list[tuple[str, str]]:
    """Returns commands with their descriptions, and first any that has the word in its name."""
    scores = {
        name: _score(key, [name, *(words(each)(_message(name)) for each in LANGUAGES)])
        for name in sorted(names, key=lambda name: -_score(key, [name]))
    }
    return [(name, t(_message(name))) for name in _best(scores)]


def lines_about(key: str, topics: Sequence[str], t: Words) -> list[str]:
    lines = (line for topic in topics for line in t(f"help-{topic}").splitlines()[1:])
    return _best({line: _score(key, [line]) for line in lines})
