"""What was typed for one unit, as words. Each is used up as it is understood."""

import re
from functools import cached_property
from typing import NamedTuple

from rules.errors import Refusal
from rules.text import Rewrite, rewritten
from rules.warhammer.abilities.model import Role
from rules.warhammer.abilities.situations import situations_in
from rules.warhammer.mentions.nicknames import NICKNAMES
from rules.warhammer.naming import WORD, Key, fold
from rules.warhammer.notation.scanner import MAX_WORDS, Token
from rules.warhammer.notation.stats import TARGETS, WEAPONS

JOINERS = ("+", "with", "and", "led", "by", "plu", ",")
_SMALL = ("of", "for", "in", "on", "to", "at", "from", "is", "da")
LINKS = (*JOINERS, *_SMALL)  # that neither start nor end a name

_COUNT = re.compile(r"(\d{1,4})(?:x|体|人)?|x(\d{1,4})")
_SAVE = re.compile(r"(?<![\dx×])[2-7](\+{1,3})(?![\w+])")
_TAKEN = "\0"
_UNREAD = ("unknown", "name")
_MOST_LOOSE_WORDS = 5

# Tidies what is left once names are taken out, each of their letters leaving a NUL.
LEFTOVERS = (
    Rewrite("a name's place", re.compile(r"\0(?:[\s'_-]*\0)*"), " ", "\0\0-\0cover", " cover"),
    Rewrite("two commas", re.compile(r",(?:\s*,)+"), ",", "a, , b", "a, b"),
    Rewrite("a loose plus", re.compile(r"(?<!\S)\+ (?=\d )"), "+", "+ 1 hit", "+1 hit"),
    Rewrite("a joiner", re.compile(r"(?i)(?:^|(?<=[ ,]))(?:with|and)(?= )"), "", "and AP", " AP"),
)


class Doubt(NamedTuple):
    """Words that could mean several things, or nearly mean one."""

    left: int  # in the text
    right: int
    meanings: list[str]
    is_slip: bool = False


class Phrase:
    def __init__(self, text: str, role: Role) -> None:
        self.role = role
        self.text, self.spans = text, [found.span() for found in WORD.finditer(text)]
        if len(self.spans) > MAX_WORDS:
            raise Refusal("wh-too-many-words", limit=MAX_WORDS)
        saves = {place for found in _SAVE.finditer(text) for place in range(*found.span(1))}
        # The plus of a save joins nothing.
        self.words = ["++" if a in saves else fold(text[a:b]) for a, b in self.spans]
        self.doubts: list[Doubt] = []
        self.taken: list[tuple[str, str]] = []  # words that are not a whole name, and the name

    def typed(self, start: int, end: int) -> str:
        return self.text[self.spans[start][0] : self.spans[end - 1][1]]

    def key(self, start: int, end: int) -> Key:
        return tuple(filter(None, self.words[start:end]))

    def is_used(self, place: int) -> bool:
        return place >= len(self.words) or self.words[place] == _TAKEN

    def use(self, start: int, end: int) -> None:
        while start < end < len(self.words) and self.typed(end, end + 1) in "!.')":
            end += 1  # as in Waaagh!
        self.words[start:end] = [_TAKEN] * (end - start)

    def word_at(self, letter: int) -> int:
        """Returns the first word that starts at or after a place in the text."""
        return sum(start < letter for start, _ in self.spans)

    def doubt(self, start: int, end: int, meanings: list[str], *, is_slip: bool = False) -> None:
        self.doubts.append(Doubt(self.spans[start][0], self.spans[end - 1][1], meanings, is_slip))

    def past_joiners(self, place: int) -> int:
        while place < len(self.words) and self.words[place] in (*JOINERS, ""):
            place += 1
        return place

    def count_at(self, place: int) -> tuple[int | None, int]:
        found = _COUNT.fullmatch(self.words[place]) if place < len(self.words) else None
        if not found or any(a < self.spans[place][0] < b for a, b in self._situations):
            return None, place  # the 9 of `within 9` counts nothing
        is_spaced = self.words[place + 1 : place + 2] in (["x"], ["×"])
        return int(found[1] or found[2]) or None, place + (2 if is_spaced else 1)

    def name_ends(self, start: int) -> list[int]:
        """Returns where a name that starts here could end, the furthest first."""
        ends = []
        for place in range(start, min(len(self.words), start + _MOST_LOOSE_WORDS)):
            word = self.words[place]
            if (word.isalpha() or word in NICKNAMES) and word not in LINKS:
                ends.append(place + 1)
            elif self.typed(place, place + 1) == "(" or word not in ("", "with", *_SMALL):
                break
        return ends[::-1]

    def is_in_a_longer_word(self, start: int, end: int) -> bool:
        """Says whether they are only a part of `armour of contempt`, or of `half range`."""
        left, right = self.spans[start][0], self.spans[end - 1][1]
        return any(a <= left and right <= b and b - a > right - left for a, b in self._notation)

    @cached_property
    def tokens(self) -> list[Token]:
        return (WEAPONS if self.role == "attacks" else TARGETS).scan(self.text)

    @cached_property
    def _notation(self) -> list[tuple[int, int]]:
        spans = [(each.start, each.end) for each in self.tokens if each.field not in _UNREAD]
        return spans + self._situations

    @cached_property
    def _situations(self) -> list[tuple[int, int]]:
        said = situations_in(self.text, self.role).situations.values()
        return [(left := self.text.find(typed), left + len(typed)) for typed in said]

    def rest(self) -> str:
        letters = list(self.text)
        for (start, end), word in zip(self.spans, self.words, strict=True):
            if word == _TAKEN:
                letters[start:end] = _TAKEN * (end - start)
        return " ".join(rewritten("".join(letters), LEFTOVERS).split()).strip(", ")


def is_notation(text: str) -> bool:
    return WEAPONS.knows(text) or TARGETS.knows(text)
