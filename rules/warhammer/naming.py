"""Names as players write them: in any case, singular or plural, and without small words."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import TypeVar

from rules.caches import cached_when_short
from rules.text import normalise

Key = tuple[str, ...]

MOST_WORDS = 12  # of a name

WORD = re.compile(r"[^\W_]+(?:'[^\W_]*)*|[^\w\s'-]")
_PLURAL = re.compile(r"(?<=\w\w)(?:(?<=s)es|(?<=[cs]h)es|(?<=[^a]x)es|(?<!s)s|z)$")
_SPELLINGS = {"armor": "armour", "w": "with", "&": "and", "wolve": "wolf", "men": "man"}
_SMALL = ("the", "a", "an", "/", "(", ")", ".", "'", "!")

_Found = TypeVar("_Found")


@cached_when_short(4096)
def fold(word: str) -> str:
    """Returns a word's plain form, which is empty for a word that does not count."""
    plain = unicodedata.normalize("NFD", word.casefold().replace("'", ""))
    plain = "".join(letter for letter in plain if not "\u0300" <= letter <= "\u036f")
    plain = _PLURAL.sub("", re.sub("ies$", "y", plain))
    return "" if plain in _SMALL else _SPELLINGS.get(plain, plain)


@cached_when_short(4096)
def key_of(name: str) -> Key:
    return tuple(filter(None, map(fold, WORD.findall(normalise(name)))))


@cached_when_short(4096)
def plain(name: str) -> str:
    return " ".join(key_of(name))


def longest(
    words: Sequence[str], start: int, names: Mapping[Key, _Found]
) -> tuple[_Found, int] | None:
    """Finds what has the longest name from here in the folded words, and where that ends."""
    for end in range(min(len(words), start + MOST_WORDS), start, -1):
        if words[end - 1] and (key := tuple(filter(None, words[start:end]))) in names:
            return names[key], end
    return None
