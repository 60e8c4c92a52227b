"""`choice[tea,milk]`: picks from a list, without replacement."""

import re
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from math import comb

from rules.dice import Dice
from rules.errors import Refusal
from rules.notation.form import Chances, Form, Phrase, Result, Value
from rules.notation.parser import Parser
from rules.notation.secrecy import SECRET, may_be_secret

MAX_ITEMS = 100

_START = re.compile(r"choice(\d{0,9})(?![a-z\d])", re.I | re.A)
_LIST = re.compile(r" ?(?:\[([^\]]*)\]|\(([^)]*)\))| (?![\[(])")
# A list with no brackets runs to the end of its roll.
_BARE_LIST = re.compile(rf".+?(?= ?;| #|(?: (?:{SECRET})| ?\((?:{SECRET})\))?$)", re.I)
_BETWEEN = re.compile(r" ?(?:, |、 ?)(?:or |and )?| (?:or|and|か|または) ", re.I)
_RANGE = re.compile(r"(\d{1,9})[-~〜](\d{1,9})|([a-z])-([a-z])|([A-Z])-([A-Z])", re.A)


@dataclass
class Choice(Form):
    text: str
    items: tuple[str, ...]
    picks: int

    opening = re.compile(r"choice\d*(?:[\[(]| \S+ \S)", re.I)
    misread = ""

    @classmethod
    def read(cls, parser: Parser, system: str) -> "Choice | None":
        if not (start := parser.take(_START)):
            return None
        if not (listed := parser.take(_LIST)):
            raise Refusal("dice-bad-choice")
        if listed.lastindex:
            words = re.split("[,、]", listed[listed.lastindex])
        else:
            words = _bare_items(parser)
        items = [word.strip() for word in words if word.strip()]
        if len(items) == 1:
            items = _expanded(items[0])
        picks = int(start[1] or 1)
        if len(items) > MAX_ITEMS:
            raise Refusal("dice-too-many-items", limit=MAX_ITEMS)
        if not 1 <= picks <= len(items):
            raise Refusal("dice-bad-choice")
        return cls(parser.as_typed(), tuple(items), picks)

    def roll(self, dice: Dice) -> Result:
        left = list(self.items)
        picked: list[Value] = [left.pop(dice.roll(1, len(left))[0] - 1) for _ in range(self.picks)]
        return Result([[Phrase("dice-figure", figure=picked)]], picked)

    def chances(self) -> dict[str, Fraction]:
        """Returns the chance that each item is picked, at least once if it is listed twice."""
        size, ways = len(self.items), comb(len(self.items), self.picks)
        return {
            item: 1 - Fraction(comb(size - copies, self.picks), ways)
            for item, copies in Counter(self.items).items()
        }

    def odds(self) -> Chances:
        ranked = sorted(self.chances().items(), key=lambda pair: -pair[1])
        rows = [Phrase("dice-odds-item", chance=chance, item=item) for item, chance in ranked]
        if ranked[0][1] == ranked[-1][1]:
            rows = [Phrase("dice-odds-each-item", count=len(ranked))]
        return Chances(ranked[0][1], rows=rows)

    def effort(self) -> float:
        return 20 + self.picks

    def footer(self) -> Phrase:
        return Phrase("dice-chosen-from", count=len(self.items), items=" / ".join(self.items))

    def overrules(self, system: str) -> bool:
        return True


def _bare_items(parser: Parser) -> list[str]:
    """Reads a list with no brackets, and leaves a label or a word for secrecy unread."""
    start, bare = parser.at, match[0] if (match := parser.take(_BARE_LIST)) else ""
    first, *others = bare.split(" ")
    if (
        re.fullmatch(r"\d", first)
        and len(others) > 1
        and not any(re.search(r"\d", w) for w in others)
    ):
        raise Refusal("dice-bad-choice")  # `choice 2 a b c` has lost its count
    if "," in first[:-1] and not any("," in word for word in others):
        bare = first
    elif (
        len(others) > 1 and len(last := others[-1]) > 1 and (last[-1] == "?" or may_be_secret(last))
    ):
        bare = bare.rpartition(" ")[0]
    parser.at = start + len(bare)
    is_spaced = " " in bare and len([word for word in bare.split() if "," in word]) != 1
    return re.split(_BETWEEN if _BETWEEN.search(bare) else " " if is_spaced else ",", bare)


def _expanded(item: str) -> list[str]:
    """Lists the items of a range, which is what a lone item must be."""
    if not (match := _RANGE.fullmatch(item)):
        return []
    first, last = filter(None, match.groups())
    if match[1]:
        return [str(number) for number in range(int(first), int(last) + 1)[: MAX_ITEMS + 1]]
    return [chr(point) for point in range(ord(first), ord(last) + 1)]
