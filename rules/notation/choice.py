"""`choice[tea,milk]`: picks from a list, without replacement."""

import re
from collections import Counter
from fractions import Fraction
from math import comb
from typing import NamedTuple

from rules.dice import Dice
from rules.errors import Refusal

MAX_ITEMS = 100

_START = re.compile(r"choice(\d{0,9})(?![a-z\d])", re.I | re.A)
_LIST = re.compile(r" ?(?:\[([^\]]*)\]|\(([^)]*)\))| (?![\[(])(.+)")
_RANGE = re.compile(r"(\d{1,9})-(\d{1,9})|([a-z])-([a-z])|([A-Z])-([A-Z])", re.A)


class Choice(NamedTuple):
    text: str
    items: tuple[str, ...]
    picks: int
    rest: str

    def roll(self, dice: Dice) -> list[str]:
        left = list(self.items)
        return [left.pop(dice.roll(1, len(left))[0] - 1) for _ in range(self.picks)]

    def chances(self) -> dict[str, Fraction]:
        """That each item is picked, at least once if it is listed twice."""
        size, ways = len(self.items), comb(len(self.items), self.picks)
        return {
            item: 1 - Fraction(comb(size - copies, self.picks), ways)
            for item, copies in Counter(self.items).items()
        }


def read_choice(text: str) -> Choice | None:
    if not (start := _START.match(text)):
        return None
    if not (listed := _LIST.match(text, start.end())):
        raise Refusal("dice-bad-choice")
    words = listed[3].split() if listed[3] else re.split("[,、]", listed[1] or listed[2] or "")
    items = [word.strip() for word in words if word.strip()]
    if len(items) == 1:
        items = _expanded(items[0])
    picks = int(start[1] or 1)
    if len(items) > MAX_ITEMS:
        raise Refusal("dice-too-many-items", limit=MAX_ITEMS)
    if not 1 <= picks <= len(items):
        raise Refusal("dice-bad-choice")
    return Choice(text[: listed.end()], tuple(items), picks, text[listed.end() :])


def _expanded(item: str) -> list[str]:
    """A lone item must be a range."""
    if not (match := _RANGE.fullmatch(item)):
        return []
    first, last = filter(None, match.groups())
    if match[1]:
        return [str(number) for number in range(int(first), int(last) + 1)[: MAX_ITEMS + 1]]
    return [chr(point) for point in range(ord(first), ord(last) + 1)]
