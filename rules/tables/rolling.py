"""Rolls a table, with the dice and the other tables in its rows, under one budget."""

import re
from bisect import bisect_right
from collections.abc import Generator
from contextlib import suppress
from typing import NamedTuple

from rules.dice import Dice
from rules.errors import Refusal
from rules.notation.clashes import partly_changed
from rules.notation.form import Phrase
from rules.notation.labels import Doubt
from rules.notation.line import folded
from rules.notation.parser import parse
from rules.notation.rolling import roll
from rules.notation.tree import Expression
from rules.tables.table import Table

MAX_DRAWS = 100  # tables and dice, in all
MAX_NESTING = 10

_MOST_DICE = 2000
_MOST_TEXT = 20_000
# This only finds where dice might be. The parser says how much of that is a roll.
_NUMBER = r"\d+(?:,\d{3})*(?![,.]?\d|st\b|nd\b|rd\b|th\b|%|-[a-z]{2})"
_AVERAGE = r" \(\d+\)(?= ?[x×])"  # as in 4d6 (14) x 100
_UPWARD = r"(?:端数は?)?(?:切り?上げ|round(?:ed|ing)? up)"
_ROUNDED_UP = rf"(?<=[/÷]\d) ?\({_UPWARD}\)"
# In `1d4 +1 arrows` the 1 is the arrows'.
_ARMS = (
    "arrow|bolt|bullet|dart|ammo|ammunition|weapon|sword|dagger|axe|bow|javelin|spear|mace"
    "|ring|wand|cloak|armou?r|shield"
)
_MAGIC = rf"[123] (?:\w+ )?\w*(?:{_ARMS})"
_VALUED = r" ?[\d,]+ ?[gsc]p (?:gem|art|jewel|stone|pearl)"  # as in 2d6 x 50 gp gems
_SIGN = (
    rf"[-+ー/÷]| [+/÷] (?=[\dd])| \+(?!{_MAGIC})| -(?=\d(?!\d))"
    rf"| - (?!\d\d)|(?:{_AVERAGE})? ?[*x×] ?(?!{_VALUED})"
)
_MORE = rf"(?:{_ROUNDED_UP}|(?:{_SIGN})(?:\d*d\d[a-z\d!]*|{_NUMBER}))*"
_POOL = r"(?:\d*d[\d%](?:(?!x\d)[a-z\d!])*|\d+d(?=[+*×]\d))"
_DICE = (
    rf"\({_POOL}{_MORE}\)(?= ?[*x×] ?\d){_MORE}"
    rf"|(?:^\d+ (?=d\d)|\d+(?:[+*×]| [+*x×] ))?{_POOL}{_MORE}"
)
_INSIDE = re.compile(
    rf"(?:\[\[?|\{{)?(?<![a-z\d])(?!(?<=room |area )d\d)(?P<dice>{_DICE})(?:\]\]?|\}})?"
    r"|[\[{【]\[?(?P<name>[^\[\]{}【】]{1,60})\]?[\]}】]",
    re.I | re.A,
)
_INLINE = re.compile(r"\[\[([^\[\]]{1,100})\]\]")
_NARROW = {point: point - 0xFEE0 for point in range(ord("！"), ord("～") + 1)} | dict.fromkeys(
    map(ord, "−–"), "-"
)
_TERM_ENDS = re.compile(r"(?<=[\d%!)])(?![a-z]*\d|,\d)|(?<=[a-z])(?<!min)(?<!\dk)$", re.I | re.A)
_SUM_THEN_TIMES = re.compile(r"^([^(*x×]*[-+] ?[^ ]+)(?= [*x×])", re.I)  # as in 1d4+1 x 10
_LOSSES = re.compile(r"(?<![\dd+])[\dd+]{1,12} ?/ ?\d{0,3}d\d[\d+]*", re.I)
_HARM = (
    r"\b(?:piercing|slashing|bludgeoning|fire|cold|acid|poison|lightning|thunder|force|necrotic"
    r"|radiant|psychic|damage|dmg|versatile|heals?|restores?|hd|hit dice)\b"
    r"|ダメージ|威力|刺突|斬撃|殴打"
)
# A thing's own dice, as in `Dagger (1d4 piercing)`, or `a sword that deals 1d6 more`.
_DESCRIBES = re.compile(
    rf"\((?=[^()]{{0,60}}?(?:{_HARM})(?! (?:[a-z]{{3,20}}s|giant|elemental)\b))[^()]{{1,80}}\)"
    r"|\b(?:that|which) (?:deals?|does|do|heals?|restores?) (?:an? )?(?:extra |additional )?\+?\S+"
    r"|\bdamage: ?\S+",
    re.I | re.A,
)
_MAY_BE_MAGIC = re.compile(r"(?<! [-+]) (\+[123])$")  # as in `1d4 +1 wands`
_TWO_ROLLS = re.compile(r"/\d*d", re.I)  # as in 1d3/1d10, which is no division


class Thrown(NamedTuple):
    dice: str
    total: int
    doubt: Doubt | None = None


class Drawn(NamedTuple):
    table: str
    thrown: Thrown
    pieces: list["str | Thrown | Drawn"]


# It yields the name of a table that it may need, and is sent that table, or None.
Drawing = Generator[str, Table | None, Drawn]


class Drawer:
    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._draws = self._thrown = self._length = 0

    def _throw(self, text: str, expression: Expression) -> Thrown:
        self._thrown += sum(pool.size for pool in expression.pools)
        self._spend(0)
        doubt = partly_changed(expression.text, is_foreign=False)
        return Thrown(text, roll(expression, self._dice).total, doubt)

    def _spend(self, length: int) -> None:
        self._draws += 1
        self._length += length
        if self._draws > 2 * MAX_DRAWS or self._thrown > _MOST_DICE or self._length > _MOST_TEXT:
            raise Refusal("table-swells", limit=MAX_DRAWS)

    def _read(self, text: str, after: str) -> tuple[str, Expression] | None:
        if not (found := _longest_roll(text, after)):
            self._spend(0)  # it took as long as a roll
        return found

    def _inline(self, text: str) -> Thrown | None:
        """Rolls what Roll20 or Foundry has in `[[ ]]`, whole and as arithmetic, or not at all."""
        try:
            expression = None if re.search("[<>]", text) else parse(text)  # theirs mean ≤ and ≥
        except Refusal:
            expression = None
        if expression is None:
            self._spend(0)
            return None
        return self._throw(text, expression)

    def draw(self, table: Table, depth: int = 0) -> Drawing:
        if depth > MAX_NESTING:
            raise Refusal("table-too-deep", name=table.name, limit=MAX_NESTING)
        thrown = self._throw(table.dice, parse(folded(table.dice)))
        row = table.rows[bisect_right(table.rows, thrown.total, key=lambda row: row.low) - 1]
        self._spend(len(row.text))
        if len(row.text) <= 60 and (other := (yield row.text)) and other.name != table.name:
            return Drawn(table.name, thrown, [(yield from self.draw(other, depth + 1))])
        pieces: list[str | Thrown | Drawn] = []
        text, done, at = row.text.translate(_NARROW), 0, 0
        # Which of a sanity check's two losses is rolled depends on that check.
        as_written = [each.span() for each in _LOSSES.finditer(text)]
        as_written += [each.span() for each in _DESCRIBES.finditer(text)]
        while match := _INSIDE.search(text, at):
            piece: Thrown | Drawn | None = None
            start, at = match.span()
            if match["dice"] and any(low <= start < high for low, high in as_written):
                continue
            if match["name"] and (other := (yield match["name"])):
                piece = yield from self.draw(other, depth + 1)
            elif match["dice"] and (inline := _inline_around(text, match.start("dice"))):
                start, at = inline.span()
                piece = self._inline(inline[1].strip())
            elif match["dice"] and (found := self._read(match["dice"], text[at : at + 60])):
                piece = self._throw(*found)
                if (bonus := _MAY_BE_MAGIC.search(found[0])) and re.match(r" [^\W\d]", text[at:]):
                    piece = piece._replace(doubt=Doubt(Phrase("dice-added", text=bonus[1])))
                if len(found[0]) < len(match["dice"]):
                    start = match.start("dice")
                    at = start + len(found[0])
            if piece:
                pieces += [row.text[done:start], piece]
                done = at
        return Drawn(table.name, thrown, [*pieces, row.text[done:]])


def _inline_around(text: str, place: int) -> re.Match[str] | None:
    start = text.rfind("[[", max(0, place - 100), place)
    found = _INLINE.match(text, start) if start >= 0 else None
    return found if found and found.end() > place else None


def _longest_roll(text: str, after: str) -> tuple[str, Expression] | None:
    """Reads as much of the text as is one roll. What is none, such as 0d6, stays text."""
    text = _TWO_ROLLS.split(text[:100])[0]
    for end in [match.end() for match in _TERM_ENDS.finditer(text)][:-6:-1]:
        with suppress(Refusal):
            written = re.sub(_ROUNDED_UP, "U", re.sub(f"{_AVERAGE}|,", "", text[:end]))
            written = re.sub(r"^(\d+) d", r"\1d", written, flags=re.I)
            if re.search(r"[/÷]\d+$", written) and re.match(rf"\D{{0,30}}?{_UPWARD}", after, re.I):
                written += "U"  # as in `1d6/2 days (round up)`
            written = _SUM_THEN_TIMES.sub(r"(\1)", written)
            return text[:end], parse(written)
    return None
