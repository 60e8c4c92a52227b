"""Finds a word in the help's lines, and in the commands' descriptions in either language."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence

from bot.presentation.i18n import LANGUAGES, Words, words
from rules.text import name_key

_MOST = 5
_SMALL_WORDS = ("how", "do", "i", "to", "a", "an", "the", "my", "what", "is", "can", "use")
# Japanese has no spaces, so a word ends where its script does.
_WORD = re.compile(r"[ァ-ヶー]+|[一-龠々]+|[^\s?ぁ-ヶー一-龠々]+|^[ぁ-んー]+$")
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|ies|es|s|e|y)$")


def _pattern(names: Iterable[str]) -> str:
    return "|".join(rf"(?<![a-z]){re.escape(_ENDING.sub('', each))}" for each in names)


def _patterns(key: str) -> Iterator[str]:
    """Yields one for each word, which also finds the other names of the same thing."""
    for lines in zip(
        *(words(each)("help-synonyms").splitlines() for each in LANGUAGES), strict=True
    ):
        names = [name_key(name) for name in ",".join(lines).split(",")]
        whole = "|".join(rf"(?<![a-z]){re.escape(name)}s?(?![a-z])" for name in names)
        key, found = re.subn(whole, " ", key)
        if found:
            yield _pattern(names)
    yield from {_pattern([word]) for word in _WORD.findall(key) if word not in _SMALL_WORDS}


def _score(patterns: Iterable[str], texts: Iterable[str]) -> int:
    """Counts the words that it has, whatever their endings."""
    text = name_key(" ".join(texts))
    return sum(bool(re.search(each, text)) for each in patterns)


def is_made_of(key: str, names: Collection[str]) -> bool:
    """Says whether it is one or more of the names, as `character sheet` is."""
    if key in names:
        return True
    either = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return bool(key) and not re.sub(rf"(?:{either})s?|[\sの・]", "", key)


def _best(scores: dict[str, int]) -> list[str]:
    most = max(scores.values(), default=0)
    return [each for each, score in scores.items() if score == most > 0][:_MOST]


def _message(name: str) -> str:
    return "-".join(["cmd", *name.split()])


def commands_about(key: str, names: Sequence[str], t: Words) -> list[tuple[str, str]]:
    """Returns commands with their descriptions, and first any that has the word in its name."""
    sought = list(_patterns(key))
    scores = {
        name: _score(sought, [name, *(words(each)(_message(name)) for each in LANGUAGES)])
        for name in sorted(names, key=lambda name: -_score(sought, [name]))
    }
    return [(name, t(_message(name))) for name in _best(scores)]


def lines_about(key: str, topics: Sequence[str], t: Words) -> list[str]:
    """Returns the reader's own language's, or else those of the language that has the word."""
    sought = list(_patterns(key))
    for each in (t, *map(words, LANGUAGES)):
        lines = (line for topic in topics for line in each(f"help-{topic}").splitlines()[1:])
        if found := _best({line: _score(sought, [line]) for line in lines}):
            return found
    return []
