"""Finds a word in the help's lines, and in the commands' descriptions in either language."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from bot.presentation.i18n import LANGUAGES, Words, words
from rules.text import name_key

_MOST = 5
_SMALL_WORDS = (
    *("how", "do", "i", "to", "a", "an", "the", "my", "what", "is", "can", "use"),
    *("in", "of", "on", "for", "with", "and", "me", "it"),
)
# Japanese has no spaces, so a word ends where its script does.
_WORD = re.compile(r"[ァ-ヶー]+|[一-龠々]+|[^\s?ぁ-ヶー一-龠々]+|^[ぁ-んー]+$")
_ENDINGS = "ing|ed|ies|es|s|e|y"
_ENDING = re.compile(rf"(?<=\w{{3}})(?:{_ENDINGS})$")


class Found(NamedTuple):
    commands: list[str]  # first any that has the word in its name
    lines: list[str]
    has_every_word: bool


def _pattern(names: Iterable[str]) -> str:
    stems = "|".join(re.escape(_ENDING.sub("", each)) for each in names)
    return rf"(?<![a-z])(?:{stems})(?:[bdglmnpt]?(?:ing|ed)|{_ENDINGS}|th)?(?![a-z])"


def _patterns(key: str) -> Iterator[str]:
    """Yields one for each word, which also finds the other names of the same thing."""
    synonyms = (words(each)("help-synonyms").splitlines() for each in LANGUAGES)
    for lines in zip(*synonyms, strict=True):
        names = [name_key(name) for name in ",".join(lines).split(",")]
        key, found = re.subn(_pattern(names), " ", key)
        if found:
            yield _pattern(names)
    yield from {_pattern([word]) for word in _WORD.findall(key) if word not in _SMALL_WORDS}


def _score(patterns: Iterable[str], *texts: str) -> int:
    """Counts the words that it has, whatever their endings."""
    text = name_key(" ".join(texts))
    return sum(bool(re.search(each, text)) for each in patterns)


def is_made_of(key: str, names: Collection[str]) -> bool:
    """Says whether it is one or more of the names, as `character sheet` is."""
    either = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return bool(key) and not re.sub(rf"(?:{either})s?|[\sの・]", "", key)


def description(command: str, t: Words) -> str:
    return t("-".join(["cmd", *command.split()]))


def _line_scores(sought: Sequence[str], topics: Sequence[str], t: Words) -> dict[str, int]:
    lines = (line for topic in topics for line in t(f"help-{topic}").splitlines()[1:])
    return {line: _score(sought, line) for line in lines}


def search(key: str, commands: Sequence[str], topics: Sequence[str], t: Words) -> Found:
    """Keeps what has the most words. Of lines that tie, it takes the reader's language."""
    sought, languages = list(_patterns(key)), list(map(words, LANGUAGES))
    of_commands = {
        name: _score(sought, name, *(description(name, each) for each in languages))
        for name in sorted(commands, key=lambda name: -_score(sought, name))
    }
    of_lines = max(
        (_line_scores(sought, topics, each) for each in (t, *languages)),
        key=lambda scores: max(scores.values()),
    )
    most = max(1, *of_commands.values(), *of_lines.values())
    return Found(
        [name for name, score in of_commands.items() if score == most][:_MOST],
        [line for line, score in of_lines.items() if score == most][:_MOST],
        most == len(sought),
    )
